package judge

import (
	"bytes"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"maze/internal/sandbox"
	"maze/internal/suite"
	"maze/model"

	"pgregory.net/rapid"
)

// Property tests draw the same cases on every run. With -rapid.seed=0 they draw new ones.
func init() { _ = flag.Set("rapid.seed", "1") }

// endsBadly makes a program end before it has written its path, in the cases that when picks.
func endsBadly(ending sandbox.Ending, when func(suite.Case) bool) program {
	return rightCS300.then(func(c suite.Case, output *Output) {
		if when(c) {
			output.Ending = ending
			output.Files[pathName(c)] = nil
		}
	})
}

func TestCS300Programs(t *testing.T) {
	for name, want := range map[string]expectation{
		"right": {program: rightCS300},
		"right, with debugging text and a drawing": {program: rightCS300.then(func(_ suite.Case, output *Output) {
			output.Stdout = []byte("x=0 y=0 pushed\n")
			output.Files["log.txt"], output.Files["mazeDrawn.txt"] = []byte("hello\n"), []byte("+-+\n| |\n+-+\n")
		})},
		"never seeds": {cs300With(func(c suite.Case, _ int64, id int) *model.Maze { return rightMaze(c, 0, id) }),
			"warning not-random in twelve mazes: the random generator is never seeded", ""},
		"seeds for each maze": {cs300With(func(c suite.Case, second int64, _ int) *model.Maze { return rightMaze(c, second, 1) }),
			"error not-random in square: the random generator is seeded again", "random"},
		"no chance": {cs300With(func(c suite.Case, _ int64, _ int) *model.Maze { return rightMaze(c, 0, 1) }),
			"error not-random in square: chance plays no part", "random"},
		"another algorithm": {cs300With(func(c suite.Case, second int64, id int) *model.Maze {
			return generate(model.Prim, c.Rows, c.Cols, second, id)
		}),
			"warning not-depth-first", ""},
		"one maze in a hundred": {cs300With(func(c suite.Case, second int64, id int) *model.Maze {
			m := rightMaze(c, second, id)
			if id == 77 && second == 2 {
				m.SetWall(model.Cell{X: 1, Y: 4}, model.Up, m.CanStep(model.Cell{X: 1, Y: 4}, model.Up))
			}
			return m
		}), "error", "maze"},
		"M and N swapped": {rightCS300.given(func(c *suite.Case) { c.Rows, c.Cols = c.Cols, c.Rows }),
			"error wrong-size in smallest wide: the rows and the columns are swapped", "size"},
		"a fixed size": {rightCS300.given(func(c *suite.Case) { c.Rows, c.Cols = 11, 11 }),
			"error wrong-size in 2x2: every maze has 11 rows and 11 columns", "size"},
		"no _path": {rightCS300.renaming(func(name string) string { return strings.Replace(name, "_path", "", 1) }),
			"error name in 2x2: the name lacks _path", "names"},
		"numbered from 0": {rightCS300.renaming(func(name string) string {
			var id int
			_, err := fmt.Sscanf(name, "maze_%d.txt", &id)
			if err != nil {
				return name
			}
			return mazeName(id - 1)
		}), "error name in 2x2: the mazes are numbered from 0", "names"},
		"commas": {rightCS300.then(func(c suite.Case, output *Output) {
			output.Files[pathName(c)] = bytes.ReplaceAll(output.Files[pathName(c)], []byte(" "), []byte(","))
		}), "error format in 2x2", "format"},
		"reversed": {rightCS300.then(func(c suite.Case, output *Output) {
			lines := slices.Collect(bytes.Lines(output.Files[pathName(c)]))
			slices.Reverse(lines)
			output.Files[pathName(c)] = bytes.Join(lines, nil)
		}), "error path-ends in 2x2: the path is reversed", "path"},
		"reads row and column": {rightCS300.given(func(c *suite.Case) {
			if c.Rows == c.Cols {
				c.Entry, c.Exit = [2]int{c.Entry[1], c.Entry[0]}, [2]int{c.Exit[1], c.Exit[0]}
			}
		}), "error missing-file in entry on the left: the entry and the exit are read as row and column", "path"},
		"no second phase": {rightCS300.then(func(c suite.Case, output *Output) { delete(output.Files, pathName(c)) }),
			"error missing-file in 2x2: that part of the handout is not done", "path"},
		"crashes unless square": {endsBadly(sandbox.Crashed, func(c suite.Case) bool { return c.Rows != c.Cols }),
			"error crash in smallest wide: it fails only when rows and columns differ", "ending path"},
		"crashes for the last maze": {endsBadly(sandbox.Crashed, func(c suite.Case) bool { return c.Solve == c.Count }),
			"error crash in smallest tall: it fails only for the last maze", "ending path"},
		"crashes if the entry is the exit": {endsBadly(sandbox.Crashed, func(c suite.Case) bool { return c.Entry == c.Exit }),
			"warning crash in entry is the exit", ""},
		"slow": {endsBadly(sandbox.TimedOut, func(c suite.Case) bool { return c.Rows >= 100 }),
			"error timeout in large: only large mazes are too slow", "ending path"},
		"waits at the end": {rightCS300.then(func(_ suite.Case, output *Output) { output.Ending = sandbox.TimedOut }),
			"error timeout in 2x2: all its output is right", "ending"},
		"the solver hangs": {endsBadly(sandbox.TimedOut, func(suite.Case) bool { return true }),
			"error timeout in 2x2: the mazes are written, so look in the solver", "ending path"},
	} {
		t.Run(name, func(t *testing.T) { want.check(t, suite.CS300) })
	}
}

func TestECS60Programs(t *testing.T) {
	for name, want := range map[string]expectation{
		"right": {program: rightECS60},
		"right, with words and no empty lines": {program: ecs60With(func(maze, nodes, solved string) string {
			return "My maze\n" + maze + "Path: " + nodes + solved + "Bye\n"
		})},
		"right, with Windows' line ends": {program: ecs60With(func(maze, nodes, solved string) string {
			return strings.ReplaceAll(maze+"\n\n"+nodes+"\n\n"+solved, "\n", "\r\n")
		})},
		"right, with no posts at the open corners": {program: ecs60With(func(maze, nodes, solved string) string {
			open := func(picture string) string { return " " + picture[1:len(picture)-3] + "\n" }
			return open(maze) + nodes + open(solved)
		})},
		"no list":   {ecs60With(func(maze, _, solved string) string { return maze + solved }), "error missing-output in 2x2", "path"},
		"no solved": {ecs60With(func(maze, nodes, _ string) string { return maze + nodes }), "error missing-output in 2x2", "solved-picture"},
		"no marks":  {ecs60With(func(maze, nodes, _ string) string { return maze + nodes + maze }), "error path-jump in 2x2", "solved-picture"},
		"zeros for marks": {ecs60With(func(maze, nodes, solved string) string { return maze + nodes + strings.ReplaceAll(solved, "O", "0") }),
			"error syntax in 2x2", "solved-picture"},
		"no first node": {ecs60With(func(maze, nodes, solved string) string { return maze + nodes[2:] + solved }), "error path-ends in 2x2", "path"},
		"swapped": {rightECS60.given(func(c *suite.Case) { c.Rows, c.Cols = c.Cols, c.Rows }),
			"error wrong-size in smallest wide: the rows and the columns are swapped", "size"},
		"one seed": {rightECS60.given(func(c *suite.Case) { c.Seed = 1 }), "error not-random in another seed", "random"},
		"the clock": {func(c suite.Case, second int64) Output {
			c.Seed = second
			return rightECS60(c, second)
		}, "error not-repeatable in same seed twice", "random"},
	} {
		t.Run(name, func(t *testing.T) { want.check(t, suite.ECS60) })
	}
}

// wallsJoinAncestors is the textbook rule: in a depth-first tree, every other edge leads to an ancestor.
func wallsJoinAncestors(m *model.Maze) bool {
	isAncestor := func(a, b model.Cell) bool { return slices.Contains(solve(m, model.Ends{Exit: b}), a) }
	for y := range m.Rows() {
		for x := range m.Cols() {
			c := model.Cell{X: x, Y: y}
			for side := range (model.Right | model.Up).Sides() {
				next := c.Next(side)
				if m.Contains(next) && !isAncestor(c, next) && !isAncestor(next, c) {
					return false
				}
			}
		}
	}
	return true
}

func TestDepthFirstMazesAreToldFromOthers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		algorithm, side := rapid.SampledFrom(model.Algorithms()).Draw(t, "algorithm"), rapid.IntRange(1, 5)
		m := generate(algorithm, side.Draw(t, "rows"), side.Draw(t, "cols"), rapid.Int64().Draw(t, "seed"), 1)
		got := isDepthFirstFrom(m, model.Cell{})
		if got != wallsJoinAncestors(m) || (algorithm == model.Backtracker && !got) {
			t.Fatalf("%s is depth first: %v", algorithm, got)
		}
	})
}

func FuzzECS60Output(f *testing.F) {
	s := must(suite.BuiltIn(suite.ECS60))
	f.Add(rightECS60(s.Cases[0], 0).Stdout)
	f.Add([]byte("++\n   \nX00X1000\n++"))                                      // no picture, but readable as a path
	f.Add([]byte("  +-+\n X X|\n+ +-+\n|X X \n+-+  \n0 2 3 \n  + +\n    \n++")) // the second is only a scrap
	f.Fuzz(func(t *testing.T, stdout []byte) {
		var output Output
		output.Stdout = stdout
		trial := must(Judge(t.Context(), s, s.Cases[0], output))
		if trial.OK() && bytes.Count(stdout, []byte("+")) < 18 {
			t.Fatalf("%q passes without two pictures", stdout)
		}
	})
}
