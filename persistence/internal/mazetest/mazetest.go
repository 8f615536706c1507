// Package mazetest has what the tests of all formats share. Only tests import it.
package mazetest

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"

	"pgregory.net/rapid"
)

// Property tests draw the same cases on every run. With -rapid.seed=0 they draw new ones.
func init() { _ = flag.Set("rapid.seed", "1") }

// Small is the cell file of this maze:
//
//	+-+-+-+
//	|   | |
//	+ +-+ +
//	|     |
//	+-+-+-+
const Small = `2 3
x=0 y=0 l=1 r=0 u=0 d=1
x=1 y=0 l=0 r=0 u=1 d=1
x=2 y=0 l=0 r=1 u=0 d=1
x=0 y=1 l=1 r=0 u=1 d=0
x=1 y=1 l=0 r=1 u=1 d=1
x=2 y=1 l=1 r=1 u=1 d=0
`

// SmallBlocks is the same maze as a picture of blocks.
const SmallBlocks = "#######\n#   # #\n# ### #\n#     #\n#######\n"

// Failer is what tests and property checks have in common.
type Failer interface {
	Helper()
	Fatal(...any)
}

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Generate returns a perfect maze.
func Generate(rows, cols int, seed int64) *model.Maze {
	spec := model.Spec{Algorithm: model.Kruskal, Rows: rows, Cols: cols, Seed: seed, Number: 1}
	return Must(model.Generate(context.Background(), spec, nil))
}

// AnyMaze draws a small perfect maze.
func AnyMaze(t *rapid.T, shortestSide int) *model.Maze {
	side := rapid.IntRange(shortestSide, 14)
	return Generate(side.Draw(t, "rows"), side.Draw(t, "cols"), rapid.Int64().Draw(t, "seed"))
}

// AnyCell draws a cell of a maze.
func AnyCell(t *rapid.T, m *model.Maze) model.Cell {
	return model.Cell{X: rapid.IntRange(0, m.Cols()-1).Draw(t, "x"), Y: rapid.IntRange(0, m.Rows()-1).Draw(t, "y")}
}

// Solved returns a sheet with the shortest path between two ends.
func Solved(m *model.Maze, ends model.Ends) persistence.Sheet {
	solution := Must(model.Solve(context.Background(), m, m.BestSolver(), ends.Entry, ends.Exit, nil))
	return persistence.Sheet{Maze: m, Path: solution.Path}
}

// Written returns a sheet's file.
func Written(t Failer, format persistence.Format, sheet persistence.Sheet, options persistence.Options) string {
	t.Helper()
	var file strings.Builder
	if err := persistence.Write(context.Background(), &file, format, sheet, options); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// Read reads and checks a file.
func Read(text, name string) (*persistence.Document, model.Findings) {
	d := Must(persistence.Read(context.Background(), strings.NewReader(text), name))
	return d, Must(d.Check(context.Background())).Findings
}

// Brief lists findings as code@line, for comparing.
func Brief(findings model.Findings) string {
	var parts []string
	for _, f := range findings {
		parts = append(parts, fmt.Sprintf("%s@%d", f.Code, f.Line))
	}
	return strings.Join(parts, " ")
}

// IsSmall reports whether a document holds the Small maze.
func IsSmall(t Failer, d *persistence.Document) bool {
	return d.Maze != nil && Written(t, persistence.Cells, persistence.Sheet{Maze: d.Maze}, persistence.Options{}) == Small
}

// Replaced replaces the first of each pair by the second.
func Replaced(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}

// MustShowSmall is given pictures by name, each with the entry and exit that it marks.
func MustShowSmall(t *testing.T, pictures map[string][2]string) {
	t.Helper()
	for name, test := range pictures {
		d, findings := Read(test[0], "")
		if !IsSmall(t, d) || len(findings) > 0 || fmt.Sprint(d.Entry, d.Exit) != test[1] {
			t.Errorf("%s: same maze %v, ends %v %v, findings %v", name, IsSmall(t, d), d.Entry, d.Exit, findings)
		}
	}
}

// MustRefuse is given files by name, each with a part of the reason why it holds no maze.
func MustRefuse(t *testing.T, files map[string][2]string) {
	t.Helper()
	for name, test := range files {
		d, _ := Read(test[0], "")
		if d.Err() == nil || !strings.Contains(d.Err().Error(), test[1]) {
			t.Errorf("%s: %v, want %q", name, d.Err(), test[1])
		}
	}
}

// Texts returns the files of a table of tests.
func Texts[T [2]string | [3]string](table map[string]T) (files []string) {
	for _, test := range table {
		files = append(files, test[0])
	}
	return files
}

// FuzzRead demands of any input an answer without a panic, and of any maze that it can be written again.
func FuzzRead(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	known, _ := Read(Small, "")
	f.Fuzz(func(t *testing.T, text string) {
		d, findings := Read(text, "maze_1_path_0_0_2_1.txt")
		if d.Maze == nil {
			if d.Err() == nil || d.Path == nil && findings.OK() {
				t.Fatalf("nothing was read, and no error says why: %v", findings)
			}
			Must(d.CheckPath(t.Context(), known.Maze))
			return
		}
		if d.Maze.Rows()*d.Maze.Cols() > 2000 {
			return
		}
		sheet := persistence.Sheet{Maze: d.Maze, Path: d.Path, Faults: model.Diagnosis{Findings: findings}}
		Written(t, persistence.SVG, sheet, persistence.Options{})
		format := persistence.Cells
		if !d.Maze.IsRectangle() {
			format = persistence.JSON // cells cannot hold a tile map
		}
		again, _ := Read(Written(t, format, sheet, persistence.Options{}), "")
		if findings.OK() && !again.Maze.Equal(d.Maze) {
			t.Fatal("the maze does not survive being saved")
		}
	})
}
