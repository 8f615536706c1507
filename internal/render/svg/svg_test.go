package svg

import (
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"maze/internal/render"
	"maze/model"
)

// pathsOf draws a maze, and returns the commands of each path element.
func pathsOf(t *testing.T, rows, cols int) []string {
	t.Helper()
	m, err := model.Generate(t.Context(), model.Spec{Algorithm: model.Kruskal, Rows: rows, Cols: cols, Number: 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pathsOfMaze(t, m)
}

func pathsOfMaze(t *testing.T, m *model.Maze) []string {
	t.Helper()
	var file strings.Builder
	if err := Write(&file, &render.Figure{Scene: render.Scene{Maze: m}, Cell: 24, Wall: 2}); err != nil {
		t.Fatal(err)
	}
	var drawing struct {
		Paths []struct {
			Commands string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal([]byte(file.String()), &drawing); err != nil {
		t.Fatal(err)
	}
	var paths []string
	for _, path := range drawing.Paths {
		paths = append(paths, path.Commands)
	}
	return paths
}

func TestWallsAreMergedIntoLongLines(t *testing.T) {
	corridor := strings.Join(pathsOf(t, 1, 500), "")
	if lines := strings.Count(corridor, "M"); lines != 4 {
		t.Errorf("a corridor has %d lines, want 4", lines)
	}
}

func TestALargeMazeIsSeveralPathsThatEachBeginWithAMove(t *testing.T) {
	paths := pathsOf(t, 150, 150)
	if len(paths) < 2 {
		t.Fatalf("there are %d paths", len(paths))
	}
	for i, path := range paths {
		if moves := strings.Count(path, "M"); path[0] != 'M' || moves > piecesPerPath {
			t.Errorf("path %d begins with %c and has %d moves", i, path[0], moves)
		}
	}
}

func TestARoundMazeHasTrueArcs(t *testing.T) {
	m, err := model.NewOnGrid(model.Round, 4, 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	walls := strings.Join(pathsOfMaze(t, m), "")
	for _, radius := range []string{"24", "48", "72", "96"} {
		if arcs := strings.Count(walls, "A"+radius+" "+radius+" 0 0 0 "); arcs != 6 {
			t.Errorf("the circle of radius %s has %d arcs, want 6", radius, arcs)
		}
	}
}

func TestWallsInLineAreMergedOnEveryGrid(t *testing.T) {
	isCell := func(c model.Cell) bool { return c != model.Cell{} }
	// With every wall standing, the lines run right across the maze.
	for grid, most := range map[model.Grid]int{model.Square: 44, model.Triangle: 80} {
		m, err := model.NewOnGrid(grid, 20, 20, isCell)
		if err != nil {
			t.Fatal(err)
		}
		walls := strings.Join(pathsOfMaze(t, m), "")
		if lines := strings.Count(walls, "h") + strings.Count(walls, "v") + strings.Count(walls, "l"); lines > most {
			t.Errorf("%s: there are %d lines, want %d at most", grid, lines, most)
		}
	}
}

func TestHundredthsAreWrittenAsDecimals(t *testing.T) {
	for number, want := range map[int64]string{0: "0", 5: "0.05", -50: "-0.5", 1200: "12", -1207: "-12.07"} {
		if got := string(appendHundredths(nil, number)); got != want {
			t.Errorf("%d hundredths are %q, want %q", number, got, want)
		}
	}
}

// BenchmarkHoneycomb generates 269,361 hexagons and writes them.
func BenchmarkHoneycomb(b *testing.B) {
	for b.Loop() {
		m, err := model.Generate(b.Context(), model.Spec{Algorithm: model.Backtracker, Grid: model.Hex, Rows: 519, Cols: 519, Number: 1}, nil)
		if err != nil {
			b.Fatal(err)
		}
		if err := Write(io.Discard, &render.Figure{Scene: render.Scene{Maze: m}, Cell: 24, Wall: 2}); err != nil {
			b.Fatal(err)
		}
	}
}
