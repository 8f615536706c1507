package persistence

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"maze/model"
)

const identifyingBytes = 4 << 10

// Identify says, from its start and its name, whether a file in a folder is worth reading. The kind is
// "" for source code, notes and the like. A file that has a maze's or a path's name and cannot be read
// is of that kind, so that its fault gets reported. The format of a path or a broken file is "".
func Identify(ctx context.Context, path string) (Kind, Format) {
	return IdentifyFS(ctx, os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

// IdentifyFS is Identify for a file of any file system, such as an archive.
func IdentifyFS(ctx context.Context, files fs.FS, path string) (Kind, Format) {
	base := filepath.Base(path)
	name, named := ParseName(base), Kind("")
	if extension := strings.ToLower(filepath.Ext(base)); name.Ends != nil {
		named = KindPath
	} else if name.IsMaze() && extension == ".txt" && !strings.Contains(strings.ToLower(base), "path") {
		named = KindMaze
	}
	head, whole, err := readHead(files, path)
	if err != nil {
		return named, ""
	}
	if format := binaryFormat(head); format != nil {
		return KindMaze, format.name
	}
	if end := bytes.LastIndexAny(head, "\r\n"); !whole && end > 0 && bytes.IndexByte(head, 0) < 0 {
		head = head[:end]
	}
	d, err := Read(ctx, bytes.NewReader(head), base)
	if err == nil && !whole && d.Format != Cells && d.Format != "" && strings.HasPrefix(name.Maze, "maze") && name.Maze != "mazedrawn" {
		d, err = ReadFS(ctx, files, path) // the cells may follow a large drawing
	}
	switch {
	case err != nil:
		return named, ""
	case d.Format == Cells && named == "" && d.prose >= 0:
		return "", "" // an example in a README, or variables in a program
	case d.Format != "":
		return KindMaze, d.Format
	case d.Path != nil && (named == KindPath || strings.Contains(strings.ToLower(base), "path") || mostlyNeighbours(d.Path)):
		return KindPath, ""
	}
	return named, ""
}

func readHead(files fs.FS, path string) (head []byte, whole bool, err error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, false, err
	}
	defer file.Close()
	head, err = io.ReadAll(io.LimitReader(file, identifyingBytes))
	return head, len(head) < identifyingBytes, err
}

// mostlyNeighbours tells a path from other pairs of numbers, such as a program's saved input.
func mostlyNeighbours(path model.Path) bool {
	steps := 0
	for i, cell := range path[1:] {
		if cell.SideTo(path[i]) != 0 {
			steps++
		}
	}
	return steps > 1 && 3*steps >= 2*(len(path)-1)
}
