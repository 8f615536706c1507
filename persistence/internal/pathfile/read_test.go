package pathfile_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"

	"pgregory.net/rapid"
)

var pathFiles = map[string][2]string{
	"plain":          {"0 0\r\n1 0\r\n2 0\r\n2 1", ""},
	"brackets":       {"(0,0)\n(1, 0)\n(2,0)\n(2,1)\n", "format@1"},
	"one line":       {"(0,0) -> (1,0) -> (2,0) -> (2,1)\n", "format@1"},
	"dashes":         {"0-0\n1-0\n2-0\n2-1\n", "format@1"},
	"keys, y first":  {"y=0 x=0\ny=0 x=1\ny=0 x=2\ny=1 x=2\n", "format@1"},
	"columns y, x":   {"y;x\n0;0\n0;1\n0;2\n1;2\n", "format@1"},
	"title and end":  {"Path 1 of 5\n0 0\n1 0\n2 0\n2 1\nDone\n", "format@1"},
	"empty lines":    {"0 0\n\n1 0\n2 0\n2 1\n\n", "format@2"},
	"broken step":    {"0 0\n1\n2 0\n2 1\n", "syntax@2"},
	"jump":           {"0 0\n\n2 0\n2 1\n", "format@2 path-jump@3"},
	"through a wall": {"0 0\n1 0\n1 1\n2 1\n", "path-wall@3 path-wall@4"},
	"outside":        {"0 0\n1 0\n2 0\n3 0\n2 1\n", "path-outside@4"},
	"stops early":    {"0 0\n", "path-ends@1"},
	"text between":   {"0 0\nhere\n1 0\n\n2 0\n2 1\n3\n", "syntax@2 format@4 syntax@7"},
	"several a line": {"0 0 1 0\n0 0\n1 0 2 0 2 1\n", "format@1 path-repeat@2 path-repeat@3"},
	"needless zeros": {"0 0\n1 0\n02 0\n2 1\n", "format@3"},
	"empty":          {"\n", "syntax@0"},
}

func TestPathFiles(t *testing.T) {
	maze, _ := mazetest.Read(mazetest.Small, "")
	for name, test := range pathFiles {
		d, _ := mazetest.Read(test[0], "maze_1_path_0_0_2_1.txt")
		findings := mazetest.Must(d.CheckPath(t.Context(), maze.Maze))
		if d.Kind != persistence.KindPath || mazetest.Brief(findings) != test[1] || findings.OK() && fmt.Sprint(d.Path) != "[(0,0) (1,0) (2,0) (2,1)]" {
			t.Errorf("%s: %s %v with %s, want %q", name, d.Kind, d.Path, mazetest.Brief(findings), test[1])
		}
	}
}

func TestAPathReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.AnyMaze(t, 1)
		ends := model.Ends{Entry: mazetest.AnyCell(t, m), Exit: mazetest.AnyCell(t, m)}
		path := mazetest.Solved(m, ends).Path
		var file strings.Builder
		if err := persistence.WritePath(context.Background(), &file, path); err != nil {
			t.Fatal(err)
		}
		d, _ := mazetest.Read(file.String(), persistence.PathName("maze_1.txt", ends))
		findings := mazetest.Must(d.CheckPath(context.Background(), m))
		if !slices.Equal(d.Path, path) || *d.Sheet().Ends != ends || len(findings) > 0 {
			t.Fatalf("%v with %v, want %v", d.Path, findings, path)
		}
	})
}

func FuzzPath(f *testing.F) { mazetest.FuzzRead(f, mazetest.Texts(pathFiles)...) }

// snake runs to and fro through the rows of a maze with 1000 columns.
func snake(length int) model.Path {
	path := make(model.Path, length)
	for i := range path {
		path[i] = model.Cell{X: i % 1000, Y: i / 1000}
		if path[i].Y%2 == 1 {
			path[i].X = 999 - path[i].X
		}
	}
	return path
}

func TestAHugePathIsReadWhole(t *testing.T) {
	path := snake(2_500_000) // more text than is ever held
	var file strings.Builder
	if err := persistence.WritePath(t.Context(), &file, path); err != nil {
		t.Fatal(err)
	}
	d, findings := mazetest.Read(file.String(), "")
	if !slices.Equal(d.Path, path) || len(findings) > 0 {
		t.Errorf("%d cells were read, with %v", len(d.Path), findings)
	}
}

func TestAPathOnOneLineIsReadInParts(t *testing.T) {
	path := snake(300_000)
	for _, spelling := range []string{"%d %d ", "%d-%d-", "(%d,%d)->", "y=%[2]d x=%[1]d;"} {
		var file strings.Builder
		for _, cell := range path {
			fmt.Fprintf(&file, spelling, cell.X, cell.Y)
		}
		d, findings := mazetest.Read(file.String()+"\n7\n", "")
		if !slices.Equal(d.Path, path) || mazetest.Brief(findings) != "format@1 syntax@2" {
			t.Errorf("as %q, %d cells were read, with %v", spelling, len(d.Path), findings)
		}
	}
}
