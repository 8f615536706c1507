package persistence_test

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"

	"pgregory.net/rapid"
)

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, format := range []persistence.Format{persistence.Cells, persistence.Drawer, persistence.ASCII, persistence.Blocks, persistence.PBM, persistence.PNG} {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			m := mazetest.AnyMaze(t, 1)
			sheet, options := persistence.Sheet{Maze: m}, persistence.Options{}
			if rapid.Bool().Draw(t, "solved") {
				sheet = mazetest.Solved(m, model.Ends{Entry: mazetest.AnyCell(t, m), Exit: mazetest.AnyCell(t, m)})
			}
			perfect := rapid.Bool().Draw(t, "perfect")
			for i := 0; !perfect && i < 30; i++ {
				c, side := mazetest.AnyCell(t, m), model.Left<<(i%4)
				if m.Border(c)&side == 0 {
					m.SetWall(c, side, i%5 == 0)
				}
			}
			if format == persistence.PNG {
				options.CellSize = rapid.IntRange(2, 12).Draw(t, "cell")
				options.WallThickness = rapid.IntRange(1, options.CellSize-1).Draw(t, "wall")
			}
			file := mazetest.Written(t, format, sheet, options)
			// A row without any wall, once trimmed, looks like the space between two pictures.
			if format.IsText() && (m.Rows() == 1 || !regexp.MustCompile(`\n +\n`).MatchString(file)) && rapid.Bool().Draw(t, "trimmed by an editor") {
				for strings.Contains(file, " \n") {
					file = mazetest.Replaced(file, " \n", "\n")
				}
			}
			d, findings := mazetest.Read(file, "")
			if d.Maze == nil || !d.Maze.Equal(m) || d.Format != format || perfect && len(findings) > 0 {
				t.Fatalf("read as %q with %v from\n%.2000s", d.Format, findings, file)
			}
			if format == persistence.ASCII && !slices.Equal(d.Path, sheet.Path) {
				t.Fatalf("path %v, want %v, from\n%s", d.Path, sheet.Path, file)
			}
		}))
	}
}

func TestContentCountsBeforeTheName(t *testing.T) {
	d, _ := mazetest.Read(mazetest.Small, "maze_1_path_0_0_2_1.txt")
	if d.Kind != persistence.KindMaze || !mazetest.IsSmall(t, d) {
		t.Errorf("a maze was read as a %s", d.Kind)
	}
	d, _ = mazetest.Read("0 0\n0 1\n", "maze_1.txt")
	if d.Kind != persistence.KindPath {
		t.Errorf("a path was read as a %s", d.Kind)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestEveryFormatReportsAFailedWrite(t *testing.T) {
	for _, format := range persistence.Formats() {
		m := mazetest.Generate(3, 3, 1)
		if format == persistence.Tiles {
			m = mazetest.Must(model.NewTiles(3, 3, func(c model.Cell) bool { return c.X != 1 }))
		}
		if err := persistence.Write(t.Context(), fullDisk{}, format, persistence.Sheet{Maze: m}, persistence.Options{}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: %v", format, err)
		}
	}
}
