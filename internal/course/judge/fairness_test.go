package judge

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/model"

	"pgregory.net/rapid"
)

// damage spoils a run's output. place picks where, and may be any number.
type damage func(output *Output, place int)

// inFile spoils one of a run's files, by its lines.
func inFile(spoil func(lines [][]byte, line int) [][]byte) damage {
	return func(output *Output, place int) {
		names := slices.Sorted(maps.Keys(output.Files))
		text := output.Stdout
		if len(names) > 0 {
			text = output.Files[names[place%len(names)]]
		}
		lines := slices.Collect(bytes.Lines(text))
		if len(lines) == 0 {
			return
		}
		text = bytes.Join(spoil(lines, place/7%len(lines)), nil)
		if len(names) > 0 {
			output.Files[names[place%len(names)]] = text
		} else {
			output.Stdout = text
		}
	}
}

func replacing(old, spoilt string) damage {
	return inFile(func(lines [][]byte, line int) [][]byte {
		lines[line] = bytes.Replace(lines[line], []byte(old), []byte(spoilt), 1)
		return lines
	})
}

// No damage here takes another back, which would be a repair. One can take itself back, as by making the
// second picture agree with the first again, so each is done only once.
var damages = map[string]damage{
	"cut short":      inFile(func(lines [][]byte, line int) [][]byte { return lines[:line] }),
	"a line is junk": inFile(func(lines [][]byte, line int) [][]byte { return slices.Replace(lines, line, line+1, []byte("junk\n")) }),
	"a wall is gone": replacing("r=1", "r=0"),
	"a bar is gone":  replacing(" |", "  "),
	"two spaces":     replacing(" y", "  y"),
	"a file is gone": func(output *Output, place int) {
		names := slices.Sorted(maps.Keys(output.Files))
		if len(names) > 0 {
			delete(output.Files, names[place%len(names)])
		}
	},
	"a file is misnamed": func(output *Output, place int) {
		names := slices.Sorted(maps.Keys(output.Files))
		if len(names) > 0 && strings.HasPrefix(names[place%len(names)], "maze") {
			name := names[place%len(names)]
			output.Files["M"+name[1:]] = output.Files[name]
			delete(output.Files, name)
		}
	},
	"nothing is left": func(output *Output, _ int) { output.Files, output.Stdout = nil, nil },
	"a crash":         func(output *Output, _ int) { output.Ending = sandbox.Crashed },
	"a hang":          func(output *Output, _ int) { output.Ending = sandbox.TimedOut },
	"a bad status":    func(output *Output, _ int) { output.Status = 1 },
}

// fewCases keeps a case of each kind, so that each carries enough points for a rise to show.
func fewCases(course assignment.Course) *assignment.Suite {
	s := withSmallCases(course)
	kept := []string{"2x2", "wide", "entry on the left", "one maze", "same seed twice", "another seed", "large"}
	s.Cases = only(s.Cases, func(c assignment.Case) bool { return slices.Contains(kept, c.Name) })
	for i := range s.Cases {
		s.Cases[i].Runs = min(2, s.Cases[i].Runs)
	}
	return s
}

func TestDamageToARightProgramsOutputNeverRaisesItsMark(t *testing.T) {
	for course, right := range map[assignment.Course]program{"cs300": cs300{}.run, "ecs60": ecs60{}.run} {
		t.Run(string(course), func(t *testing.T) {
			t.Parallel()
			s := fewCases(course)
			rapid.Check(t, func(t *rapid.T) {
				p, before := right, 100.0
				for _, name := range rapid.Permutation(slices.Sorted(maps.Keys(damages))).Draw(t, "damages")[:6] {
					place, every := rapid.IntRange(0, 9999).Draw(t, "place"), rapid.Uint32Range(1, 3).Draw(t, "in every so many runs")
					earlier := p
					p = func(r Request) Output {
						output := earlier(r)
						if r.Chance%every == 0 {
							damages[name](&output, place)
						}
						return output
					}
					result := p.on(s)
					score, most := result.Score()
					if score > before || result.OK() != (score == most) {
						t.Fatalf("from %v to %v, and ok is %v: %+v", before, score, result.OK(), result.Rubric)
					}
					before = score
				}
			})
		})
	}
}

func TestTheFirstRowOfAMazeEarnsNothing(t *testing.T) {
	firstRow := ecs60{prints: func(maze, _, _ string) string { return strings.Join(strings.SplitAfter(maze, "\n")[:3], "") }}
	result := program(firstRow.run).on(fewCases("ecs60"))
	score, _ := result.Score()
	if score != 0 {
		t.Errorf("%v points: %+v", score, result.Rubric)
	}
}

func TestNeitherTheOrderOfCasesNorTheWayOfFailingMatters(t *testing.T) {
	isUnlucky := func(a answers) bool { return a.Chance%2 == 0 }
	s := quickSuite("cs300")
	want := program(stopping(hang, isUnlucky).run).on(s).Rubric
	slices.Reverse(s.Cases)
	for _, how := range []sandbox.Outcome{hang, crash, {}, {Status: 1}, {Ending: sandbox.OutputLimit}} {
		got := program(stopping(how, isUnlucky).run).on(s).Rubric
		if !slices.Equal(got, want) || got[0].Score == got[0].Max {
			t.Errorf("%+v gives %v, and a hang in the other order %v", how, got, want)
		}
	}
}

const threeCases = `course = "cs300"
[[rubric]]
name = "Paths"
checks = "path"
points = 4
[[rubric]]
name = "Random"
checks = "random"
points = 6
[[case]]
rows = 4
cols = 4
exit = [3, 3]
seconds = 7
[[case]]
rows = 4
cols = 5
exit = [3, 3]
[[case]]
rows = 4
cols = 6
exit = [3, 3]
`

func TestALineIsRoundedDownAndOneThatNoCaseCanShowIsOpen(t *testing.T) {
	s := must(assignment.Parse([]byte(threeCases)))
	for lost, want := range map[int]float64{0: 4, 1: 2.5, 2: 1} { // two thirds are 2.67, and one third is 1.33
		result := program(stopping(crash, func(a answers) bool { return a.cols < 4+lost }).run).on(s)
		wantLines := []results.Line{{Name: "Paths", Aspect: results.Path, Score: want, Max: 4}, {Name: "Random", Aspect: results.Random, Max: 6, IsOpen: true}}
		if !slices.Equal(result.Rubric, wantLines) || len(result.Look) != 1 || !strings.Contains(result.Look[0], `"Random"`) {
			t.Errorf("with %d runs lost: %+v, %q", lost, result.Rubric, result.Look)
		}
	}
	s.Rubric[0].Aspect = "paths"
	_, err := Vet(s)
	if err == nil || !strings.Contains(err.Error(), `rubric "Paths": unknown check "paths": did you mean "path"?`) {
		t.Error(err)
	}
}

func TestTheBuiltInSuitesLeaveNoLineOpen(t *testing.T) {
	for _, course := range assignment.Courses() {
		open, err := Vet(must(assignment.BuiltIn(course)))
		if open != nil || err != nil {
			t.Error(course, open, err)
		}
	}
}

func TestACaseHasItsOwnTimeLimit(t *testing.T) {
	result := program(cs300{then: func(a answers, output *Output) {
		if a.TimeLimit != 7*time.Second {
			*output = Output{Outcome: hang}
		}
	}}.run).on(must(assignment.Parse([]byte(threeCases))))
	if !result.Runs[1].OK() || result.Runs[2].OK() {
		t.Errorf("%+v", result.Runs)
	}
}

func TestWithoutALineForSpeedSlownessCostsTheEnding(t *testing.T) {
	s := quickSuite("cs300")
	s.Rubric = only(s.Rubric, func(line assignment.Line) bool { return line.Aspect != results.Speed })
	slow := cs300{then: func(a answers, output *Output) {
		if isHugeRun(a) {
			*output = Output{Outcome: hang}
		}
	}}
	verdict{"ending 0.5", "timeout"}.check(t, program(slow.run).on(s))
}

func TestEachCrashIsAProblemOfItsOwn(t *testing.T) {
	top := results.Frame{File: "Stack.h", Line: 9}
	p := cs300{then: func(a answers, output *Output) {
		caller := results.Frame{File: "main.cpp", Line: 20 + int(oneIf(a.rows > a.cols))}
		if a.rows != a.cols {
			*output = Output{Outcome: crash, Examine: func(context.Context) Examination {
				return Examination{Trace: []results.Frame{top, caller}, What: "follows a null pointer"}
			}}
		}
	}}
	problems := program(p.run).on(quickSuite("cs300")).Problems
	if len(problems) != 2 || problems[0].Count != 8 || problems[0].Finding.Trace[1].Line != 21 || problems[1].Count != 6 {
		t.Errorf("%+v", problems)
	}
}

func TestChanceThatIsNotOursIsNoticed(t *testing.T) {
	runs := make(chan int64, 1000)
	for i := range cap(runs) {
		runs <- int64(i)
	}
	p := cs300{solves: straightLine, makes: func(a answers, id int) *model.Maze { return generate(model.Backtracker, a.rows, a.cols, <-runs, id) }}
	result := program(p.run).on(fewCases("cs300"))
	if result.IsRepeatable || !strings.Contains(strings.Join(result.Look, " "), "were not ours") {
		t.Errorf("repeatable: %v, with %q", result.IsRepeatable, result.Look)
	}
}
