package judge

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/model"
)

var (
	crash = sandbox.Outcome{Ending: sandbox.Crashed, Signal: "segmentation fault"}
	hang  = sandbox.Outcome{Ending: sandbox.TimedOut}
)

func inEveryRun(answers) bool { return true }

func isHugeRun(a answers) bool { return a.rows >= 50 }

// straightLine goes along the row, and then along the column.
func straightLine(a answers, _ []*model.Maze) model.Path {
	path := model.Path{a.ends.Entry}
	for c := a.ends.Entry; c != a.ends.Exit; path = append(path, c) {
		if c.X != a.ends.Exit.X {
			c.X += min(1, max(-1, a.ends.Exit.X-c.X))
		} else {
			c.Y += min(1, max(-1, a.ends.Exit.Y-c.Y))
		}
	}
	return path
}

// withWalls is a maze whose inner walls stand as a function says.
func withWalls(a answers, stands func() bool) *model.Maze {
	m := must(model.New(a.rows, a.cols, model.AllWalls))
	for c := range m.Cells() {
		for side := range (model.Right | model.Up).Sides() {
			if m.Contains(c.Next(side)) {
				m.SetWall(c, side, stands())
			}
		}
	}
	return m
}

// searchLog is every cell that a depth-first search visits on its way to the exit.
func searchLog(a answers, m *model.Maze, _ model.Path) (log model.Path) {
	for waiting := (model.Path{a.ends.Entry}); !slices.Contains(log, a.ends.Exit); {
		cell := waiting[len(waiting)-1]
		waiting, log = waiting[:len(waiting)-1], append(log, cell)
		for side := range model.AllWalls.Sides() {
			if m.CanStep(cell, side) && !slices.Contains(log, cell.Next(side)) {
				waiting = append(waiting, cell.Next(side))
			}
		}
	}
	return log
}

// returnToEntry first takes a wrong turn from the entry, where there is one.
func returnToEntry(a answers, m *model.Maze, path model.Path) model.Path {
	for side := range model.AllWalls.Sides() {
		next := a.ends.Entry.Next(side)
		if m.CanStep(a.ends.Entry, side) && !slices.Contains(path, next) {
			return append(model.Path{a.ends.Entry, next}, path...)
		}
	}
	return path
}

func reversed(path model.Path) model.Path {
	slices.Reverse(path)
	return path
}

func TestRightCS300ProgramsLoseNothing(t *testing.T) {
	for name, test := range map[string]struct {
		program  cs300
		warnings string
	}{
		"plain": {},
		"debugging text and a drawing": {program: cs300{then: func(_ answers, output *Output) {
			output.Stdout = []byte("\x1b[2Jx=0 y=0 pushed\n")
			output.Files["log.txt"], output.Files["mazeDrawn.txt"] = []byte("hello\n"), []byte("+-+\n| |\n+-+\n")
		}}},
		"cells in another order": {program: cs300{then: func(_ answers, output *Output) {
			lines := slices.Collect(bytes.Lines(output.Files[mazeName(1)]))
			slices.Reverse(lines[1:])
			output.Files[mazeName(1)] = bytes.Join(lines, nil)
		}}},
		"never seeds": {cs300{makes: func(a answers, id int) *model.Maze { return generate(model.Backtracker, a.rows, a.cols, 1, id) }}, "never-seeded?"},
		"another algorithm": {cs300{makes: func(a answers, id int) *model.Maze {
			return generate(model.Prim, a.rows, a.cols, int64(a.Chance), id)
		}}, "not-depth-first?"},
		"carves from the top": {changingMazes(func(a answers, m *model.Maze) {
			from := m.Clone()
			for c := range m.Cells() {
				m.SetWall(c, model.Right, from.At(model.Cell{X: c.X, Y: a.rows - 1 - c.Y})&model.Right != 0)
				m.SetWall(c, model.Up, from.At(model.Cell{X: c.X, Y: a.rows - 1 - c.Y})&model.Down != 0)
			}
		}), "starts-at-top?"},
		"crashes if the entry is the exit": {stopping(crash, func(a answers) bool { return a.ends.Entry == a.ends.Exit }), "crash?"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			verdict{"", test.warnings}.check(t, program(test.program.run).on(quickSuite("cs300")))
		})
	}
}

func TestCS300ProgramsGetTheirPointsAndTheirCause(t *testing.T) {
	for name, test := range map[string]struct {
		program cs300
		verdict
	}{
		// Hollow work.
		"does nothing": {cs300{then: func(_ answers, output *Output) { output.Files = nil }},
			verdict{"ending 10, size 10, maze 25, random 10, path 30, format 5, names 5, speed 5", "missing-file missing-file"}},
		"an empty room": {cs300{solves: straightLine, makes: func(a answers, _ int) *model.Maze { return withWalls(a, func() bool { return false }) }},
			verdict{"ending 10, size 10, maze 25, random 10, path 30, format 0.5, names 0.5, speed 5", "loop"}},
		"tossed walls": {cs300{solves: straightLine, makes: func(a answers, id int) *model.Maze {
			coin := rand.New(rand.NewPCG(uint64(a.Chance), uint64(id)))
			return withWalls(a, func() bool { return coin.IntN(2) == 0 })
		}}, verdict{"ending 6.5, size 6.5, maze 23.5, random 10, path 27.5, speed 5", "unreachable loop path-wall"}},
		"always 2x2": {cs300{reads: func(n []int) []int { return []int{n[0], 2, 2, 1, 0, 0, 1, 1} }},
			verdict{"ending 9.5, size 10, maze 23, random 10, path 30, format 0.5, names 3, speed 5", "wrong-size path-ends? name?"}},

		// Part of the work.
		"never solves":                  {stopping(sandbox.Outcome{}, inEveryRun), verdict{"ending 10, path 30, format 2.5, names 2.5, speed 2.5", "missing-file"}},
		"the solver hangs":              {stopping(hang, inEveryRun), verdict{"ending 10, path 30, format 2.5, names 2.5, speed 2.5", "timeout"}},
		"ignores the walls":             {cs300{solves: straightLine}, verdict{"path 24, speed 2.5", "path-wall"}},
		"crashes unless square":         {stopping(crash, func(a answers) bool { return a.rows != a.cols }), verdict{"ending 5, path 14, format 1.5, names 1.5", "crash"}},
		"too slow to solve a huge maze": {stopping(hang, isHugeRun), verdict{"speed 2.5", "timeout"}},
		"slow everywhere": {cs300{then: func(a answers, output *Output) {
			if isHugeRun(a) || (a.rows == 20 && a.TimeLimit < 5*time.Second) {
				*output = Output{Outcome: hang}
			}
		}}, verdict{"speed 5", "timeout"}},
		"misnames only a huge maze's path": {renaming(func(name string) string { return strings.Replace(name, "_49.txt", "_49", 1) }), verdict{"names 0.5", "name"}},
		"one maze in a hundred": {cs300{makes: func(a answers, id int) *model.Maze {
			m := a.rightMaze(id)
			if id == 17 && a.Round == 2 {
				m.SetWall(model.Cell{X: 1, Y: 4}, model.Up, m.CanStep(model.Cell{X: 1, Y: 4}, model.Up))
			}
			return m
		}}, verdict{"maze 0.5", "unreachable"}},

		// Slips in the output.
		"returns 1":              {cs300{then: func(_ answers, output *Output) { output.Status = 1 }}, verdict{"ending 3.5", "crash"}},
		"waits at the end":       {cs300{then: func(_ answers, output *Output) { output.Outcome = hang }}, verdict{"ending 3.5", "timeout"}},
		"reversed":               {changingPath(func(_ answers, _ *model.Maze, p model.Path) model.Path { return reversed(p) }), verdict{"path 10", "reversed"}},
		"reversed, and no entry": {changingPath(func(_ answers, _ *model.Maze, p model.Path) model.Path { return reversed(p[1:]) }), verdict{"path 10", "reversed+no-entry"}},
		"the entry twice":        {changingPath(func(_ answers, _ *model.Maze, p model.Path) model.Path { return append(model.Path{p[0]}, p...) }), verdict{"path 10", "entry-twice"}},
		"the entry unmarked":     {changingPath(returnToEntry), verdict{"path 5.5", "entry-unmarked"}},
		"keeps dead ends":        {changingPath(searchLog), verdict{"path 12.5", "dead-ends"}},
		"starts at (0,0)": {changingPath(func(a answers, m *model.Maze, _ model.Path) model.Path {
			return solve(m, model.Ends{Exit: a.ends.Exit})
		}), verdict{"path 6", "from-origin"}},
		"solves the next maze": {cs300{solves: func(a answers, mazes []*model.Maze) model.Path { return solve(mazes[a.id%a.count], a.ends) }}, verdict{"path 9.5", "solves-next"}},
		"no _path":             {renaming(func(name string) string { return strings.Replace(name, "_path", "", 1) }), verdict{"names 2.5", "name"}},
		"numbered from 0": {renaming(func(name string) string {
			var id int
			_, err := fmt.Sscanf(name, "maze_%d.txt", &id)
			if err != nil {
				return name
			}
			return mazeName(id - 1)
		}), verdict{"names 2.5", "from-zero"}},
		"commas": {cs300{then: func(a answers, output *Output) {
			output.Files[a.pathName()] = bytes.ReplaceAll(output.Files[a.pathName()], []byte(" "), []byte(","))
		}}, verdict{"format 2.5", "format"}},
		"0 and 1 inverted": {cs300{then: func(a answers, output *Output) {
			for id := 1; id <= a.count; id++ {
				m := a.rightMaze(id)
				for c := range m.Cells() {
					m.Row(c.Y)[c.X] ^= model.AllWalls
				}
				output.Files[mazeName(id)] = cellFile(m)
			}
		}}, verdict{"maze 8.5", "inverted"}},
		"two mazes in turn": {cs300{makes: func(a answers, id int) *model.Maze { return generate(model.Backtracker, a.rows, a.cols, 1, 1+id%2) }}, verdict{"random 3.5", "no-chance"}},

		// Slips that only another input shows.
		"reads N before M":       {cs300{reads: func(n []int) []int { return slices.Concat([]int{n[0], n[2], n[1]}, n[3:]) }}, verdict{"size 5", "size-swapped"}},
		"reads K last":           {cs300{reads: func(n []int) []int { return slices.Concat([]int{n[2], n[0], n[1]}, n[3:]) }}, verdict{"size 10", "size-first"}},
		"reads the exit as y x":  {cs300{reads: func(n []int) []int { return append(n[:6], n[7], n[6]) }}, verdict{"path 8.5", "exit-swapped"}},
		"reads both ends as y x": {cs300{reads: func(n []int) []int { return append(n[:4], n[5], n[4], n[7], n[6]) }}, verdict{"path 8.5", "ends-swapped"}},
		"asks for no ID when K is 1": {cs300{reads: func(n []int) []int {
			if n[0] == 1 {
				return slices.Insert(n, 3, 1)
			}
			return n
		}}, verdict{"path 0.5", "no-id-for-one"}},
		"seeds for each maze": {cs300{makes: func(a answers, id int) *model.Maze {
			if a.HasHurriedClock {
				return a.rightMaze(id)
			}
			return a.rightMaze(1)
		}}, verdict{"random 7", "reseeded"}},
		"never resets the grid": {cs300{makes: func(a answers, id int) *model.Maze {
			m := a.rightMaze(id)
			for earlier := 1; earlier < id; earlier++ {
				old := a.rightMaze(earlier)
				for c := range m.Cells() {
					m.Row(c.Y)[c.X] &= old.At(c)
				}
			}
			return m
		}}, verdict{"maze 8.5, random 10", "not-reset"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test.check(t, program(test.program.run).on(quickSuite("cs300")))
		})
	}
}

func TestECS60ProgramsGetTheirPointsAndTheirCause(t *testing.T) {
	printing := func(prints func(maze, nodes, solved string) string) ecs60 { return ecs60{prints: prints} }
	for name, test := range map[string]struct {
		program ecs60
		verdict
	}{
		"right": {},
		"right, with words and no empty lines": {program: printing(func(maze, nodes, solved string) string {
			return "My maze\n" + maze + "Path: " + nodes + solved + "Bye\n"
		})},
		"right, with debugging text": {program: printing(func(maze, nodes, solved string) string {
			return "Height: 3 Width: 4 Seed: 1\nunion 3 4\n" + maze + "\nSolving...\n" + nodes + "\n" + solved + "Took 12 ms\n"
		})},
		"right, with the path's length": {program: printing(func(maze, nodes, solved string) string {
			return maze + fmt.Sprintf("\nThe path has %d nodes:\n", len(strings.Fields(nodes))) + nodes + "\n" + solved
		})},
		"right, with Windows' line ends": {program: printing(func(maze, nodes, solved string) string {
			return strings.ReplaceAll(maze+"\n\n"+nodes+"\n\n"+solved, "\n", "\r\n")
		})},
		"right, in colour on a cleared screen": {program: printing(func(maze, nodes, solved string) string {
			return "\x1b[2J\x1b[H" + maze + nodes + strings.ReplaceAll(solved, "O", "\x1b[1;31mO\x1b[0m")
		})},
		"right, with no posts at the open corners": {program: printing(func(maze, nodes, solved string) string {
			open := func(picture string) string { return " " + picture[1:len(picture)-3] + "\n" }
			return open(maze) + nodes + open(solved)
		})},
		"part 1 only": {printing(func(maze, _, _ string) string { return maze }), verdict{"path 11, solved-picture 7, ending 2", "missing-output missing-output"}},
		"stops in the solved picture": {printing(func(maze, nodes, solved string) string {
			return maze + nodes + strings.Join(strings.SplitAfter(solved, "\n")[:2], "")
		}), verdict{"solved-picture 7", "missing-output"}},
		"no top wall in the solved picture": {printing(func(maze, nodes, solved string) string {
			_, belowTop, _ := strings.Cut(solved, "\n")
			return maze + nodes + belowTop
		}), verdict{"solved-picture 7", "syntax"}},
		"no top wall there, and a node a line": {printing(func(maze, nodes, solved string) string {
			_, belowTop, _ := strings.Cut(solved, "\n")
			return maze + strings.ReplaceAll(nodes, " ", "\n") + belowTop
		}), verdict{"solved-picture 7", "syntax"}},
		"no list":  {printing(func(maze, _, solved string) string { return maze + solved }), verdict{"path 11, ending 2", "missing-output"}},
		"no marks": {printing(func(maze, nodes, _ string) string { return maze + nodes + maze }), verdict{"solved-picture 7", "missing-output"}},
		"zeros for marks": {printing(func(maze, nodes, solved string) string { return maze + nodes + strings.ReplaceAll(solved, "O", "0") }),
			verdict{"solved-picture 2.5", "other-mark"}},
		"no first node": {printing(func(maze, nodes, solved string) string { return maze + nodes[2:] + solved }), verdict{"path 4", "no-entry"}},
		"an empty room": {ecs60{makes: func(m *model.Maze) {
			*m = *withWalls(answers{rows: m.Rows(), cols: m.Cols()}, func() bool { return false })
		}},
			verdict{"size 8, maze 15, random 7, path 11, solved-picture 7, ending 2", "loop"}},
		"swapped":   {ecs60{reads: func(_ Request, n []int) []int { return []int{n[1], n[0], n[2]} }}, verdict{"size 4.5", "size-swapped"}},
		"one seed":  {ecs60{reads: func(_ Request, n []int) []int { return []int{n[0], n[1], 1} }}, verdict{"random 7", "not-random"}},
		"the clock": {ecs60{reads: func(r Request, n []int) []int { return []int{n[0], n[1], int(r.Chance)} }}, verdict{"random 7", "seeded-by-clock"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test.check(t, program(test.program.run).on(quickSuite("ecs60")))
		})
	}
}

func TestWithoutACauseAProblemSaysWhatItsRunsHaveInCommon(t *testing.T) {
	for want, p := range map[string]cs300{
		"it shows only where rows and columns differ in number; the mazes had been written by then, but no path": stopping(crash, func(a answers) bool { return a.rows != a.cols }),
		"it shows only where the maze has 640 cells or more; the mazes had been written by then, but no path":    stopping(crash, func(a answers) bool { return a.rows >= 20 }),
		"the mazes had been written by then, but no path":                                                        stopping(crash, func(a answers) bool { return a.Chance%3 == 0 }),
	} {
		problem := program(p.run).on(quickSuite("cs300")).Problems[0]
		if problem.InCommon != want || problem.Finding.Cause != "" {
			t.Errorf("got %q with the cause %q, want %q", problem.InCommon, problem.Finding.Cause, want)
		}
	}
}

func TestAWrongLineStandsBesideTheRightOne(t *testing.T) {
	for _, test := range []struct{ file, old, new, written, wanted string }{
		{"maze_1.txt", "2 2\n", "2  2\n", "2  2", "2 2"},
		{"maze_1.txt", "x=0 y=0", "x=0, y=0", "x=0, y=0 l=1 r=", "x=0 y=0 l=1 r="},
		{"maze_1_path_0_0_1_1.txt", "0 0\n", "(0,0)\n", "(0,0)", "0 0"},
	} {
		p := cs300{then: func(a answers, output *Output) {
			if a.rows == 2 && a.cols == 2 {
				output.Files[test.file] = bytes.Replace(output.Files[test.file], []byte(test.old), []byte(test.new), 1)
			}
		}}
		f := program(p.run).on(quickSuite("cs300")).Problems[0].Finding
		if f.Aspect != results.Format || !strings.HasPrefix(f.Written, test.written) || !strings.HasPrefix(f.Wanted, test.wanted) {
			t.Errorf("%s: %q beside %q", f.Aspect, f.Written, f.Wanted)
		}
	}
}

func FuzzECS60Output(f *testing.F) {
	s := must(assignment.BuiltIn("ecs60"))
	s.Cases = s.Cases[:1]
	f.Add(ecs60{}.run(Request{Arguments: []string{"2", "2", "1"}}).Stdout)
	f.Add([]byte("++\n   \nX00X1000\n++"))                                      // no picture, but readable as a path
	f.Add([]byte("  +-+\n X X|\n+ +-+\n|X X \n+-+  \n0 2 3 \n  + +\n    \n++")) // the second is only a scrap
	f.Fuzz(func(t *testing.T, stdout []byte) {
		result := program(func(Request) Output { return Output{Outcome: sandbox.Outcome{Stdout: stdout}} }).on(s)
		if result.OK() && bytes.Count(stdout, []byte("+")) < 18 {
			t.Fatalf("%q passes without two pictures", stdout)
		}
	})
}

func FuzzCS300Files(f *testing.F) {
	s := must(assignment.BuiltIn("cs300"))
	s.Cases, s.Rubric = s.Cases[:1], s.Rubric[:3]
	right := cs300{}.run(Request{Stdin: "2 2 2 1 0 0 1 1"}).Files
	f.Add(right["maze_1.txt"], right["maze_1_path_0_0_1_1.txt"])
	f.Add([]byte("3 3\nx=1 y=1 l=1 r=1 u=0 d=1\nx=2 y=2 l=1 r=1 u=1 d=0"), []byte("-1 7\n1 1"))
	f.Fuzz(func(t *testing.T, maze, path []byte) {
		files := map[string][]byte{"maze_1.txt": maze, "maze_2.txt": right["maze_2.txt"], "maze_1_path_0_0_1_1.txt": path}
		result := program(func(Request) Output { return Output{Files: files} }).on(s)
		score, most := result.Score()
		if score < 0 || score > most || (result.OK() && score < most) {
			t.Fatalf("%v of %v, and ok is %v", score, most, result.OK())
		}
	})
}
