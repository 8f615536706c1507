package persistence

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, format := range []Format{Cells, Drawer, ASCII, Blocks, PBM, PNG} {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			m := anyMaze(t, 1)
			sheet, options := Sheet{Maze: m}, Options{}
			if rapid.Bool().Draw(t, "solved") {
				sheet = solved(m, model.Ends{Entry: anyCell(t, m), Exit: anyCell(t, m)})
			}
			perfect := rapid.Bool().Draw(t, "perfect")
			for i := 0; !perfect && i < 30; i++ {
				if c, side := anyCell(t, m), model.Left<<(i%4); m.Border(c)&side == 0 {
					m.SetWall(c, side, i%5 == 0)
				}
			}
			if format == PNG {
				options.CellSize = rapid.IntRange(2, 12).Draw(t, "cell")
				options.WallThickness = rapid.IntRange(1, options.CellSize-1).Draw(t, "wall")
			}
			file := written(t, format, sheet, options)
			// A row without any wall, once trimmed, looks like the space between two pictures.
			if format.IsText() && (m.Rows() == 1 || !regexp.MustCompile(`\n +\n`).MatchString(file)) && rapid.Bool().Draw(t, "trimmed by an editor") {
				for strings.Contains(file, " \n") {
					file = replaced(file, " \n", "\n")
				}
			}
			d, findings := read(file, "")
			if d.Maze == nil || !d.Maze.Equal(m) || d.Format != format || perfect && len(findings) > 0 {
				t.Fatalf("read as %q with %v from\n%.2000s", d.Format, findings, file)
			}
			if format == ASCII && !slices.Equal(d.Path, sheet.Path) {
				t.Fatalf("path %v, want %v, from\n%s", d.Path, sheet.Path, file)
			}
		}))
	}
}

func TestACellFileIsSpelledAsTheHandoutSays(t *testing.T) {
	for _, size := range []size{{1, 1}, {12, 101}, {1001, 3}, {2, 30_000}} {
		m := generate(size.rows, size.cols, 1)
		var want strings.Builder
		fmt.Fprintf(&want, "%d %d\n", size.rows, size.cols)
		for y := range size.rows {
			for x, w := range m.Row(y) {
				fmt.Fprintf(&want, "x=%d y=%d l=%d r=%d u=%d d=%d\n", x, y, w&model.Left, w&model.Right/2, w&model.Up/4, w&model.Down/8)
			}
		}
		got := written(t, Cells, Sheet{Maze: m}, Options{})
		if got != want.String() || Cells.Size(size.rows, size.cols) != int64(len(got)) {
			t.Errorf("%v: %d bytes, foretold %d, want %d", size, len(got), Cells.Size(size.rows, size.cols), want.Len())
		}
		// This crosses many of the reader's buffers, and so splits some CRLF between two.
		if d, findings := read(replaced(got, "\n", "\r\n"), ""); !d.Maze.Equal(m) || len(findings) > 0 {
			t.Errorf("%v: %v", size, findings)
		}
	}
}

func TestAPathReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMaze(t, 1)
		ends := model.Ends{Entry: anyCell(t, m), Exit: anyCell(t, m)}
		path := solved(m, ends).Path
		var file strings.Builder
		if err := WritePath(context.Background(), &file, path); err != nil {
			t.Fatal(err)
		}
		d, _ := read(file.String(), PathName("maze_1.txt", ends))
		if findings := must(d.CheckPath(context.Background(), m)); !slices.Equal(d.Path, path) || *d.Sheet().Ends != ends || len(findings) > 0 {
			t.Fatalf("%v with %v, want %v", d.Path, findings, path)
		}
	})
}
