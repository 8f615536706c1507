package svg

import (
	"encoding/xml"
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
