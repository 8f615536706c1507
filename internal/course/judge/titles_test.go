package judge

import (
	"testing"

	"maze/internal/course/results"
	"maze/model"
)

func TestATitleSaysWhetherTheMazeOrThePathIsAtFault(t *testing.T) {
	for want, f := range map[string]results.Finding{
		"Mazes cannot be read":        finding(results.Maze, model.CodeSyntax, "no maze"),
		"The path cannot be read":     finding(results.Path, model.CodeSyntax, "no steps"),
		"The path goes through walls": finding(results.Path, model.CodePathWall, "a wall"),
	} {
		if title(f) != want {
			t.Errorf("the title is %q, want %q", title(f), want)
		}
	}
}
