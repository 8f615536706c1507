package mazebook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"

	"maze/internal/book"
	"maze/internal/book/art"
	"maze/internal/book/puzzle"
	"maze/internal/masks"
	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"
)

// The most that is unpacked, in bytes. A maze takes under 60 for each of its cells.
const (
	largestIndex = 4 << 20
	largestImage = 16 << 20
	largestWhole = 70 * MostCells
)

// Open reads a book's file, and never changes it. An error begins with the file's name.
func Open(ctx context.Context, path string) (Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return Document{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return Document{}, err
	}
	d, err := Read(ctx, file, info.Size())
	if err != nil {
		return Document{}, fmt.Errorf("%s cannot be opened: %w", words.Printable(filepath.Base(path)), err)
	}
	return d, nil
}

// Read reads a whole book, or none of it.
func Read(ctx context.Context, file io.ReaderAt, size int64) (Document, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return Document{}, errors.New("it is no book's file, or it was cut short")
	}
	r := reader{archive: archive}
	contents, err := r.readIndex()
	if err != nil {
		return Document{}, err
	}
	d := Document{Settings: contents.Settings, Series: contents.Series}
	for i, name := range contents.Images {
		d.Settings.Images[i], err = r.readImage(name)
		if err != nil {
			return Document{}, err
		}
	}
	for i, e := range contents.Puzzles {
		if err := progress.Report(ctx, i, len(contents.Puzzles)); err != nil {
			return Document{}, err
		}
		p, err := r.readPuzzle(progress.Silent(ctx), e)
		if err != nil {
			return Document{}, cmp.Or(ctx.Err(), fmt.Errorf("puzzle %d: %w", i+1, err))
		}
		d.Puzzles = append(d.Puzzles, p)
	}
	return d, nil
}

// reader counts what it has read, so that a small file cannot fill the memory.
type reader struct {
	archive      *zip.Reader
	bytes, cells int64
}

// unpack returns a part of the file, whose checksum the zip reader has compared.
func (r *reader) unpack(name string, largest int64) ([]byte, error) {
	part, err := r.archive.Open(name)
	if err != nil {
		return nil, fmt.Errorf("its part %q is missing", name)
	}
	defer part.Close()
	info, _ := part.Stat() // a zip's part always has one
	r.bytes += info.Size()
	if info.Size() < 0 || info.Size() > largest || r.bytes > largestWhole {
		return nil, fmt.Errorf("its part %q is %w for a book", name, model.ErrTooLarge)
	}
	content, err := io.ReadAll(part)
	if err != nil {
		return nil, fmt.Errorf("its part %q is damaged", name)
	}
	return content, nil
}

func (r *reader) readIndex() (index, error) {
	text, err := r.unpack(indexName, largestIndex)
	if err != nil {
		return index{}, err
	}
	contents := index{Settings: book.Defaults()}
	err = json.Unmarshal(text, &contents)
	switch {
	case contents.Format == formatName && contents.Version > version:
		return index{}, fmt.Errorf("it has version %d of the format, which needs a newer Maze Workbench", contents.Version)
	case err != nil || contents.Format != formatName || contents.Version < 1:
		return index{}, fmt.Errorf("its part %q is damaged, or is not ours", indexName)
	case len(contents.Puzzles) < 1 || len(contents.Puzzles) > puzzle.MostPuzzles:
		return index{}, fmt.Errorf("a book has 1 to %d puzzles, and it has %d", puzzle.MostPuzzles, len(contents.Puzzles))
	}
	if err := contents.Settings.Validate(); err != nil {
		return index{}, fmt.Errorf("one of its settings cannot work: %s", err.Error())
	}
	return contents, nil
}

// readImage returns nil for no name.
func (r *reader) readImage(name string) (*image.RGBA, error) {
	if name == "" {
		return nil, nil
	}
	file, err := r.unpack(name, largestImage)
	if err != nil {
		return nil, err
	}
	picture, err := masks.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("its image %q cannot be read: %w", name, err)
	}
	return art.Prepare(picture), nil
}

func (r *reader) readPuzzle(ctx context.Context, e entry) (puzzle.Puzzle, error) {
	text, err := r.unpack(e.File, largestWhole)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	read, err := persistence.ReadOptions{}.Read(ctx, bytes.NewReader(text), "")
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	ends := read.Sheet().Ends
	if read.Format != persistence.JSON || read.Maze == nil || ends == nil {
		return puzzle.Puzzle{}, fmt.Errorf("its part %q is no maze with two ends", e.File)
	}
	r.cells += int64(read.Maze.CellCount())
	if r.cells > MostCells {
		return puzzle.Puzzle{}, fmt.Errorf("it makes the book %w: that has at most %s", model.ErrTooLarge, words.Count(MostCells, "cell"))
	}
	p, err := puzzle.Of(ctx, words.Printable(e.Name), read.Maze, ends)
	p.Name, p.Recipe, p.IsAlone, p.IsOwn = e.Name, e.Recipe, e.IsAlone, e.IsOwn
	return p, err
}
