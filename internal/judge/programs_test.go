package judge

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"maze/internal/marks"
	"maze/internal/suite"
	"maze/model"
	"maze/persistence"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// program stands in for a student's. second is the clock's.
type program func(c suite.Case, second int64) Output

func tested(t *testing.T, course suite.Course, p program) *marks.Result {
	s := must(suite.BuiltIn(course))
	var trials []*Trial
	for _, c := range s.Cases {
		for second := range int64(c.Runs) {
			if c.Rows > 100 {
				c.Rows, c.Cols, c.Exit = 100, 100, [2]int{99, 99} // large enough, and quicker
			}
			trial := must(Judge(t.Context(), s, c, p(c, second)))
			trial.Name = c.Name
			trials = append(trials, trial)
		}
	}
	return Conclude(s, marks.Run{Name: marks.BuildRun}, trials)
}

func generate(algorithm model.Algorithm, rows, cols int, seed int64, number int) *model.Maze {
	return must(model.Generate(context.Background(), model.Spec{Algorithm: algorithm, Rows: rows, Cols: cols, Seed: seed, Number: number}, nil))
}

func solve(m *model.Maze, ends model.Ends) model.Path {
	solution, _ := model.Solve(context.Background(), m, model.Queue, ends.Entry, ends.Exit, nil)
	return solution.Path
}

func text(format persistence.Format, sheet persistence.Sheet) []byte {
	var file bytes.Buffer
	must(0, persistence.Write(context.Background(), &file, format, sheet, persistence.Options{}))
	return file.Bytes()
}

func pathName(c suite.Case) string { return persistence.PathName(mazeName(c.Solve), c.Ends()) }

// cs300With is a program that is right but for how it makes the maze with an ID.
func cs300With(makeMaze func(c suite.Case, second int64, id int) *model.Maze) program {
	return func(c suite.Case, second int64) Output {
		files := map[string][]byte{}
		for id := 1; id <= c.Count; id++ {
			m := makeMaze(c, second, id)
			files[mazeName(id)] = text(persistence.Cells, persistence.Sheet{Maze: m})
			if id == c.Solve {
				var path bytes.Buffer
				must(0, persistence.WritePath(context.Background(), &path, solve(m, c.Ends())))
				files[pathName(c)] = path.Bytes()
			}
		}
		return Output{Files: files}
	}
}

func rightMaze(c suite.Case, second int64, id int) *model.Maze {
	return generate(model.Backtracker, c.Rows, c.Cols, second, id)
}

var rightCS300 = cs300With(rightMaze)

// then changes what a program leaves.
func (p program) then(change func(c suite.Case, output *Output)) program {
	return func(c suite.Case, second int64) Output {
		output := p(c, second)
		change(c, &output)
		return output
	}
}

func (p program) renaming(rename func(name string) string) program {
	return p.then(func(_ suite.Case, output *Output) {
		files := map[string][]byte{}
		for name, text := range output.Files {
			files[rename(name)] = text
		}
		output.Files = files
	})
}

// given changes what a program takes its input to be.
func (p program) given(misread func(c *suite.Case)) program {
	return func(c suite.Case, second int64) Output {
		misread(&c)
		return p(c, second)
	}
}

// ecs60With prints the three parts of a right answer, as arrange puts them together.
func ecs60With(arrange func(maze, nodes, solved string) string) program {
	return func(c suite.Case, _ int64) Output {
		m := generate(model.Kruskal, c.Rows, c.Cols, c.Seed, 1)
		whole := text(persistence.ASCII, persistence.Sheet{Maze: m, Path: solve(m, persistence.ECS60Ends(m))})
		parts := strings.Split(string(whole), "\n\n")
		var output Output
		output.Stdout = []byte(arrange(parts[0]+"\n", parts[1]+"\n", parts[2]))
		return output
	}
}

var rightECS60 = ecs60With(func(maze, nodes, solved string) string { return maze + "\n" + nodes + "\n" + solved })

// expectation is the one problem that a program should be told of, and the lines that it should cost.
type expectation struct {
	program program
	problem string // "" for none; else the start of "severity code in run: cause"
	costs   string // aspects
}

func (want expectation) check(t *testing.T, course suite.Course) {
	result := tested(t, course, want.program)
	var problems, costs []string
	for _, p := range result.Problems {
		problems = append(problems, fmt.Sprintf("%s %s in %s: %s", p.Finding.Severity(), p.Finding.Code, result.Runs[p.Run].Name, p.Finding.Cause))
	}
	for _, line := range result.Rubric {
		if line.Score < line.Max {
			costs = append(costs, string(line.Aspect))
		}
	}
	got := strings.Join(problems, "\n")
	if len(problems) != min(1, len(want.problem)) || !strings.HasPrefix(got, want.problem) {
		t.Errorf("problems:\n%s\nwant: %s", got, want.problem)
	}
	if strings.Join(costs, " ") != want.costs || result.OK() != (want.costs == "") {
		t.Errorf("it costs %v, want %q; ok is %v", costs, want.costs, result.OK())
	}
}
