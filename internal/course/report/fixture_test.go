package report

import (
	"fmt"
	"strings"
	"testing"

	"maze/internal/course/results"
	"maze/model"
	"maze/persistence"
)

var confinement = results.Confinement{Confined: []string{"time", "memory"}, NotConfined: []string{"UDP"}}

func rubric(ending, maze, path float64) []results.Line {
	return []results.Line{
		{Name: "Runs to the end", Aspect: results.Ending, Score: ending, Max: 20},
		{Name: "Mazes are perfect", Aspect: results.Maze, Score: maze, Max: 50},
		{Name: "Paths are right", Aspect: results.Path, Score: path, Max: 30},
	}
}

// brokenDrawing is a comb of corridors with a loop, a walled-in cell, and a path that crosses a wall and jumps.
func brokenDrawing(t testing.TB, rows, cols int) results.Drawing {
	maze, err := model.New(rows, cols, model.AllWalls)
	must(t, err)
	for y := range rows {
		for x := range cols - 1 {
			maze.SetWall(model.Cell{X: x, Y: y}, model.Right, y == rows-1 && x == cols-2)
		}
		maze.SetWall(model.Cell{Y: y}, model.Down, y == 0)
	}
	maze.SetWall(model.Cell{X: 1, Y: 2}, model.Down, false)
	var text strings.Builder
	must(t, persistence.Write(t.Context(), &text, persistence.Cells, persistence.Sheet{Maze: maze}, persistence.Options{}))
	ends := &model.Ends{Exit: model.Cell{X: 5, Y: 2}}
	return results.Drawing{MazeFile: "maze_1.txt", MazeText: text.String(), PathText: "0 0\n1 0\n2 0\n3 0\n3 1\n5 2\n", Ends: ends}
}

func passing() *results.Result {
	runs := []results.Run{{Name: results.BuildRun}, {Name: "square", Input: "1 2 2"}, {Name: "wide", Input: "1 4 7"}}
	return &results.Result{Course: "cs300", CourseTitle: "CS300", Rubric: rubric(20, 50, 30), Runs: runs, IsRepeatable: true}
}

// failing crashes in two runs, makes a loop in one, and so never gets to a path.
func failing(t testing.TB) *results.Result {
	crash := results.Finding{File: "main.cpp", Aspect: results.Ending,
		Finding: model.Finding{Code: results.CodeCrash, Message: "it crashed", Line: 41, Cause: "M and N are swapped"},
		Trace:   []results.Frame{{File: "main.cpp", Line: 41, Text: "return *top;"}, {File: "main.cpp", Line: 90, Text: "pop();"}}}
	loop := results.Finding{File: "maze_1.txt", Aspect: results.Maze,
		Finding: model.Finding{Code: model.CodeLoop, Message: "there is a loop", Cells: model.Path{{X: 0, Y: 1}}}}
	return &results.Result{
		Course: "cs300", CourseTitle: "CS300", Rubric: rubric(7.5, 25, 0), Forgiven: []string{"Stack.h is included as stack.h."}, IsRepeatable: true,
		Runs: []results.Run{
			{Name: results.BuildRun},
			{Name: "square", Input: "1 2 2"},
			{Name: "wide", Input: "1 4 7", InputKey: "mazes, rows, columns", Command: "echo 1 4 7 | ./maze", Findings: []results.Finding{loop}, Output: "chatter", Drawing: brokenDrawing(t, 4, 7)},
			{Name: "tall", Input: "1 7 4", Command: "echo 1 7 4 | ./maze", Findings: []results.Finding{crash}, Output: "Rows?\r\n\tColumns?\n"},
			{Name: "taller", Input: "1 9 4", Findings: []results.Finding{crash}},
		},
		Problems: []results.Problem{{Title: "Crashes", Finding: crash, Run: 3, Count: 2}, {Title: "Mazes have loops", Finding: loop, Run: 2, Count: 1}},
	}
}

func unbuilt() *results.Result {
	finding := results.Finding{Finding: model.Finding{Code: results.CodeBuild, Message: "the compiler refused it"}}
	return &results.Result{
		Course: "cs300", CourseTitle: "CS300", Rubric: rubric(0, 0, 0), IsRepeatable: true,
		Runs:     []results.Run{{Name: results.BuildRun, Findings: []results.Finding{finding}, Output: "expected ';'"}},
		Problems: []results.Problem{{Title: "Does not build", Finding: finding, Count: 1}},
	}
}

// classOf has Student A, Student B and so on.
func classOf(tested ...*results.Result) results.Class {
	class := results.Class{Name: "Homework 1", Course: "cs300", CourseTitle: "CS300", Suite: "the built-in CS300 suite", Rubric: rubric(0, 0, 0), Confinement: confinement}
	for i, result := range tested {
		name := fmt.Sprintf("Student %c", 'A'+i)
		class.Students = append(class.Students, results.Student{Name: name, ID: fmt.Sprintf("%03d", i), Folder: name + "_file", Result: result})
	}
	return class
}

// mixedClass has marks of 100, 32.5, 60 by an override, 0, and none.
func mixedClass(t testing.TB) results.Class {
	class := classOf(passing(), failing(t), failing(t), unbuilt(), nil)
	class.Students[2].Override = &results.Override{Score: 60, Comment: "One slip.\nWell tried."}
	class.Students[4].Trouble = "the compiler ran out of memory"
	class.PassedOver = []string{"notes.pdf"}
	return class
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantAll(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("there is no %q in:\n%s", want, text)
		}
	}
}

func wantNone(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("there is %q in:\n%s", part, text)
		}
	}
}
