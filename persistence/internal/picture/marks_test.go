package picture

import (
	"fmt"
	"testing"

	"maze/model"
	"maze/persistence/internal/parsed"
)

func TestEndMarksAlongACorridor(t *testing.T) {
	for marks, want := range map[string]string{
		"a  b":  "(0,0) (3,0) A to B",
		"GG S":  "(3,0) (1,0) S to the nearest of 2 G",
		"SXXE":  "(0,0) (3,0) S to E",
		"SXX ":  "(0,0) (2,0) S to the end of the X path",
		"SX X":  "(0,0) (1,0) S to the nearest of 2 X",
		" XX ":  "<nil> <nil> ",
		"s Sx?": "(0,0) (3,0) the first of 2 S to X",
	} {
		m, _ := model.NewTiles(1, len(marks), func(model.Cell) bool { return true })
		var found EndMarks
		for x, char := range marks {
			found.Add(model.Cell{X: x}, char)
		}
		result := parsed.Result{Maze: m}
		found.SetEnds(&result)
		got := fmt.Sprint(result.Entry, " ", result.Exit, " ", result.Reading)
		if got != want {
			t.Errorf("%q: got %q, want %q", marks, got, want)
		}
	}
}
