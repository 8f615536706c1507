package judge

import (
	"context"
	"testing"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
)

// withSource marks a program by the built-in rubric, as if it had been built from some text.
func (p program) withSource(text string) *results.Result {
	run := func(_ context.Context, r Request) (Output, error) { return p(r), nil }
	code := func(string) project.Code {
		return project.Code{Files: []results.File{{Name: "main.cpp", Text: text}}, IsAll: true}
	}
	return must(Mark(context.Background(), withSmallCases("cs300"), Program{Run: run, HasOurChance: true, Code: code}, 0))
}

func TestARuleEarnsOnlyAsFarAsItsWorkWasDone(t *testing.T) {
	const (
		broken   = "\nstd::stack<int> s;"
		doubtful = "template<class T> class Pile { std::list<T> all; }; Pile<int> p;"
	)
	neverSolves := cs300{then: func(a answers, output *Output) { delete(output.Files, a.pathName()) }}
	silent := program(func(Request) Output { return Output{} })
	for name, test := range map[string]struct {
		result *results.Result
		want   verdict
		looks  int
	}{
		"broken":             {program(cs300{}.run).withSource(broken), verdict{"rule 10", "rule"}, 0},
		"in doubt":           {program(cs300{}.run).withSource(doubtful), verdict{"", "rule-unsure?"}, 1},
		"fails now and then": {program(stopping(crash, func(a answers) bool { return a.rows == 20 }).run).withSource(doubtful), verdict{"ending 0.5, path 1, format 0.5, names 0.5", "crash rule-unsure?"}, 1},
		"half done":          {program(neverSolves.run).withSource(doubtful), verdict{"ending 10, path 25, rule 5, format 2.5, names 2.5, speed 2.5", "missing-file rule-unsure?"}, 1},
		"half done, broken":  {program(neverSolves.run).withSource(broken), verdict{"ending 10, path 25, rule 10, format 2.5, names 2.5, speed 2.5", "missing-file rule"}, 0},
		"no work to look at": {silent.withSource(doubtful), verdict{"ending 10, size 10, maze 20, random 10, path 25, rule 10, format 5, names 5, speed 5", "missing-file missing-file"}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			test.want.check(t, test.result)
			if len(test.result.Look) != test.looks {
				t.Error(test.result.Look)
			}
		})
	}
}

func TestABrokenRuleHasItsPlaceAndIsNoFailedBuild(t *testing.T) {
	result := program(cs300{}.run).withSource("\nstd::stack<int> s;")
	line, problem := result.Rubric[5], result.Problems[0]
	place := results.Frame{File: "main.cpp", Line: 2, Text: "std::stack<int> s;"}
	if line.Place != place || line.Evidence != "it uses std::stack, and no linked stack of its own" || result.Verdict() != results.Failed {
		t.Errorf("%s: %+v", result.Verdict(), line)
	}
	if result.Runs[problem.Run].Findings[0].Message != line.Evidence || problem.Finding.Trace[0] != place {
		t.Errorf("%+v", problem)
	}
}
