package judge

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/model"
	"maze/persistence"
)

// Property tests draw the same cases on every run. With -rapid.seed=0 they draw new ones.
func init() { _ = flag.Set("rapid.seed", "1") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// quickSuite is a built-in suite for programs that have no source. The points of its rule go to the work.
func quickSuite(course assignment.Course) *assignment.Suite {
	s := withSmallCases(course)
	s.Rubric = only(s.Rubric, func(line assignment.Line) bool { return line.Aspect != results.Rule })
	more := map[assignment.Course]map[results.Aspect]float64{
		"cs300": {results.Maze: 5, results.Path: 5},
		"ecs60": {results.Size: 2, results.Maze: 3},
	}
	for i, line := range s.Rubric {
		s.Rubric[i].Points += more[course][line.Aspect]
	}
	return s
}

// withSmallCases is a built-in suite with smaller large cases.
func withSmallCases(course assignment.Course) *assignment.Suite {
	s := must(assignment.BuiltIn(course))
	for i := range s.Cases {
		c := &s.Cases[i]
		if c.Rows > 100 && c.Exit == nil {
			c.Rows, c.Cols = 51, 61
		}
		if c.Rows > 100 {
			c.Rows, c.Cols, c.Exit = 50, 50, &[2]int{49, 49}
		}
		if c.Count > 100 {
			c.Count, c.Solve = 30, 30
		}
	}
	return s
}

func mazeName(id int) string { return persistence.MazeName(id, persistence.Cells) }

// program stands in for a student's.
type program func(Request) Output

func (p program) on(s *assignment.Suite) *results.Result {
	run := func(_ context.Context, r Request) (Output, error) { return p(r), nil }
	return must(Mark(context.Background(), s, Program{Run: run, HasOurChance: true}, 0))
}

func generate(algorithm model.Algorithm, rows, cols int, seed int64, number int) *model.Maze {
	return must(model.Generate(context.Background(), model.Spec{Algorithm: algorithm, Rows: rows, Cols: cols, Seed: seed, Number: number}, nil))
}

func solve(m *model.Maze, ends model.Ends) model.Path { return shortestPath(m, ends) }

func text(format persistence.Format, sheet persistence.Sheet) []byte {
	var file bytes.Buffer
	must(0, persistence.Write(context.Background(), &file, format, sheet, persistence.Options{}))
	return file.Bytes()
}

// cs300 is a program in four steps. Each that is nil is done right.
type cs300 struct {
	reads  func(numbers []int) []int // returns K, M, N, the ID and the ends
	makes  func(a answers, id int) *model.Maze
	solves func(a answers, mazes []*model.Maze) model.Path
	then   func(a answers, output *Output)
}

// answers is what a program has read.
type answers struct {
	Request
	count, rows, cols, id int
	ends                  model.Ends
}

func (a answers) pathName() string { return persistence.PathName(mazeName(a.id), a.ends) }

func (a answers) rightMaze(id int) *model.Maze {
	return generate(model.Backtracker, a.rows, a.cols, int64(a.Chance), id)
}

func (a answers) rightPath(mazes []*model.Maze) model.Path { return solve(mazes[a.id-1], a.ends) }

func (c cs300) run(r Request) Output {
	var n []int
	for _, word := range strings.Fields(r.Stdin + " 0 0") {
		n = append(n, must(strconv.Atoi(word)))
	}
	if c.reads != nil {
		n = c.reads(n)
	}
	a := answers{r, n[0], n[1], n[2], n[3], model.Ends{Entry: model.Cell{X: n[4], Y: n[5]}, Exit: model.Cell{X: n[6], Y: n[7]}}}
	if c.makes == nil {
		c.makes = answers.rightMaze
	}
	if c.solves == nil {
		c.solves = answers.rightPath
	}
	output := Output{Files: map[string][]byte{}}
	var mazes []*model.Maze
	for id := 1; id <= a.count; id++ {
		mazes = append(mazes, c.makes(a, id))
		output.Files[mazeName(id)] = cellFile(mazes[id-1])
	}
	if a.id < 1 || a.id > a.count || !mazes[0].Contains(a.ends.Entry) || !mazes[0].Contains(a.ends.Exit) {
		output.Ending = sandbox.Crashed
		return output
	}
	output.Files[a.pathName()] = []byte{}
	for _, cell := range c.solves(a, mazes) {
		output.Files[a.pathName()] = fmt.Appendln(output.Files[a.pathName()], cell.X, cell.Y)
	}
	if c.then != nil {
		c.then(a, &output)
	}
	return output
}

// cellFile writes any walls, however wrong.
func cellFile(m *model.Maze) []byte {
	file := fmt.Appendln(nil, m.Rows(), m.Cols())
	for c := range m.Cells() {
		wall := func(side model.Walls) int { return int(oneIf(m.At(c)&side != 0)) }
		file = fmt.Appendf(file, "x=%d y=%d l=%d r=%d u=%d d=%d\n", c.X, c.Y, wall(model.Left), wall(model.Right), wall(model.Up), wall(model.Down))
	}
	return file
}

// changingPath is a program whose right path is changed.
func changingPath(change func(a answers, m *model.Maze, path model.Path) model.Path) cs300 {
	return cs300{solves: func(a answers, mazes []*model.Maze) model.Path { return change(a, mazes[a.id-1], a.rightPath(mazes)) }}
}

// changingMazes is a program whose right mazes are changed before they are solved.
func changingMazes(change func(a answers, m *model.Maze)) cs300 {
	return cs300{makes: func(a answers, id int) *model.Maze {
		m := a.rightMaze(id)
		change(a, m)
		return m
	}}
}

func renaming(rename func(name string) string) cs300 {
	return cs300{then: func(_ answers, output *Output) {
		files := map[string][]byte{}
		for name, text := range output.Files {
			files[rename(name)] = text
		}
		output.Files = files
	}}
}

// stopping is a program that ends in some way before it has written its path, in the runs that when picks.
func stopping(how sandbox.Outcome, when func(answers) bool) cs300 {
	return cs300{then: func(a answers, output *Output) {
		if when(a) {
			output.Outcome = how
			delete(output.Files, a.pathName())
		}
	}}
}

// ecs60 is a program in three steps. Each that is nil is done right.
type ecs60 struct {
	reads  func(r Request, n []int) []int
	makes  func(m *model.Maze)
	prints func(maze, nodes, solved string) string
}

func (e ecs60) run(r Request) Output {
	n := []int{must(strconv.Atoi(r.Arguments[0])), must(strconv.Atoi(r.Arguments[1])), must(strconv.Atoi(r.Arguments[2]))}
	if e.reads != nil {
		n = e.reads(r, n)
	}
	m := generate(model.Kruskal, n[0], n[1], int64(n[2]), 1)
	if e.makes != nil {
		e.makes(m)
	}
	whole := string(text(persistence.ASCII, persistence.Sheet{Maze: m, Path: solve(m, persistence.ECS60Ends(m))}))
	if e.prints != nil {
		parts := strings.Split(whole, "\n\n")
		whole = e.prints(parts[0]+"\n", parts[1]+"\n", parts[2])
	}
	return Output{Outcome: sandbox.Outcome{Stdout: []byte(whole)}}
}

// verdict is what a program should get: the points that each line loses, and its problems.
type verdict struct {
	loses    string // as in "path 10, speed 2.5"
	problems string // each as its cause's ID, or else its code, and ? for a warning
}

func (want verdict) check(t *testing.T, result *results.Result) {
	t.Helper()
	var lost, problems []string
	cost := 0.0
	for _, line := range result.Rubric {
		if line.Score < line.Max {
			lost = append(lost, fmt.Sprint(line.Aspect, " ", line.Max-line.Score))
		}
	}
	for _, p := range result.Problems {
		name := string(p.Finding.CauseID)
		if name == "" {
			name = string(p.Finding.Code)
		}
		if p.Finding.IsWarning {
			name += "?"
		}
		if (p.Finding.Cause == "") != (p.Finding.CauseID == "") {
			t.Errorf("%s has the cause %q", name, p.Finding.Cause)
		}
		problems, cost = append(problems, name), cost+p.Cost
	}
	got := verdict{strings.Join(lost, ", "), strings.Join(problems, " ")}
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	score, most := result.Score()
	if result.OK() != (score == most) || fmt.Sprintf("%.3f", score+cost) != fmt.Sprintf("%.3f", most) {
		t.Errorf("%v of %v, with problems that cost %v; ok is %v", score, most, cost, result.OK())
	}
	isByCost := slices.IsSortedFunc(result.Problems, func(a, b results.Problem) int { return int(1000 * (b.Cost - a.Cost)) })
	if !isByCost {
		t.Error("the costliest problem is not the first")
	}
}
