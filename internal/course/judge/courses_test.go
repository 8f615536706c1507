package judge

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/model"
	"maze/persistence"

	"pgregory.net/rapid"
)

// answering is a program for any suite. It gives each run the answer that its preview shows, after a change.
func answering(s *assignment.Suite, change func(t *trial, text string) string) program {
	p := newPlan(s)
	trials := must(p.plannedTrials(0))
	return func(r Request) Output {
		t := trials[slices.IndexFunc(trials, func(t *trial) bool { return strings.HasPrefix(r.Folder, fmt.Sprintf("%02d-", t.place+1)) })]
		output := Output{Files: map[string][]byte{}}
		maps.Copy(output.Files, r.Files)
		texts := t.example()
		if !t.AsksForWork() {
			output.Status, texts = t.wantedStatus(), []Text{{Text: t.Expect + " (error)\n"}}
		}
		for _, text := range texts {
			if change != nil {
				text.Text = change(t, text.Text)
			}
			output.Files[text.File] = []byte(text.Text)
		}
		output.Stdout = output.Files[""]
		delete(output.Files, "")
		return output
	}
}

// withoutSign is a course's quick suite for a program that draws none.
func withoutSign(course assignment.Course) *assignment.Suite {
	s := quickSuite(course)
	for i, c := range s.Cases {
		s.Cases[i].Output.Maze.Rules = only(c.Output.Maze.Rules, func(rule assignment.Rule) bool { return rule != assignment.Sign })
		if c.Has(assignment.NoOpen3x3) {
			s.Cases[i].Output.Maze.Rules = append(s.Cases[i].Output.Maze.Rules, assignment.HasLoops)
		}
	}
	return s
}

func among(prompt, debugging string) func(*trial, string) string {
	return func(t *trial, text string) string {
		isInFile := t.Generates() && t.Output.Maze.IsFile() || t.Solves() && t.Output.Path.IsFile()
		if isInFile || t.Maze.NoLastLineEnd {
			return text
		}
		return strings.ReplaceAll(debugging+prompt+"\x1b[32m"+text+"\x1b[0m"+debugging, "\n", "\r\n")
	}
}

func TestEveryCourseGivesARightProgramFullMarksAndAnIdleOneNone(t *testing.T) {
	for _, course := range assignment.Courses()[2:] {
		t.Run(string(course), func(t *testing.T) {
			t.Parallel()
			s := withoutSign(course)
			open, err := Vet(s)
			if err != nil || open != nil {
				t.Fatal(open, err)
			}
			verdict{}.check(t, answering(s, nil).on(s))
			verdict{}.check(t, answering(s, among("Your file? ", "*** MAZE v1.0 ***\n----------\nsize 3 x 4, queue: 12\n")).on(s))
			for _, says := range []string{"", "no solution found No solution. No path could be found! Invalid maze.\n"} {
				for _, status := range []int{0, 1, 84} {
					score, _ := program(func(Request) Output { return Output{Outcome: sandbox.Outcome{Stdout: []byte(says), Status: status}} }).on(s).Score()
					if score > 0 {
						t.Errorf("%q with status %d earns %v", says, status, score)
					}
				}
			}
		})
	}
}

// marking changes the path in a solver's picture.
func marking(change func(t *trial) model.Path) func(*trial, string) string {
	return func(t *trial, text string) string {
		if !t.IsSupplied() || !t.Solves() || t.Output.Path.Form != "marks" {
			return text
		}
		lines := strings.Split(must(t.PathPicture().Write(persistence.Sheet{Maze: t.supplied.Maze, Ends: &t.supplied.Ends})), "\n")
		top := len(lines) - t.Rows - int(oneIf(!t.Maze.NoLastLineEnd))
		for _, c := range change(t) {
			line := &lines[top+t.Rows-1-c.Y]
			if !strings.Contains("SF", (*line)[c.X:c.X+1]) {
				*line = (*line)[:c.X] + t.Maze.Mark + (*line)[c.X+1:]
			}
		}
		return strings.Join(lines, "\n")
	}
}

func byStack(t *trial) model.Path {
	return must(model.Solve(context.Background(), t.supplied.Maze, model.Stack, t.supplied.Ends.Entry, t.supplied.Ends.Exit, nil)).Path
}

func replacingAll(pairs ...string) func(*trial, string) string {
	return func(t *trial, text string) string {
		if !t.AsksForWork() {
			return text
		}
		return strings.NewReplacer(pairs...).Replace(text)
	}
}

// inLastLine changes the moves of a path.
func inLastLine(change func(moves string) string) func(*trial, string) string {
	return func(t *trial, text string) string {
		start := strings.LastIndex(strings.TrimSpace(text), "\n") + 1
		if !t.AsksForWork() {
			return text
		}
		return text[:start] + change(strings.TrimSpace(text[start:])) + "\n"
	}
}

func backwards(moves string) string {
	letters := []byte(moves)
	slices.Reverse(letters)
	return string(letters)
}

func TestFaultsInOtherCoursesGetTheirPointsTheirCauseAndADrawing(t *testing.T) {
	for name, test := range map[string]struct {
		course assignment.Course
		change func(*trial, string) string
		verdict
		drawn model.Code
	}{
		"a stack for a queue":     {"usc103", marking(byStack), verdict{"shortest 25", "not-shortest"}, results.CodeNotShortest},
		"any path will do":        {"dante", marking(byStack), verdict{}, ""},
		"dead ends stay marked":   {"usc103", marking(func(t *trial) model.Path { return searchLog(answers{ends: t.supplied.Ends}, t.supplied.Maze, nil) }), verdict{"path 20.5, shortest 23, format 0.5, ending 1", "dead-ends not-shortest"}, model.CodePathRepeat},
		"every tile is marked":    {"usc103", marking(func(t *trial) model.Path { return slices.Collect(t.supplied.Maze.Cells()) }), verdict{"path 35, shortest 25, format 4, ending 6, speed 5", "dead-ends path-repeat"}, model.CodePathRepeat},
		"straight through walls":  {"usc103", marking(func(t *trial) model.Path { return straightLine(answers{ends: t.supplied.Ends}, nil) }), verdict{"path 35, shortest 25, ending 1, speed 5", "path-wall"}, model.CodePathWall},
		"a hole in the marks":     {"usc103", marking(func(t *trial) model.Path { return slices.Delete(slices.Clone(t.supplied.Way), 2, 3) }), verdict{"path 35, shortest 25, ending 6, speed 5", "path-ends"}, model.CodePathEnds},
		"the entry is not marked": {"dante", marking(func(t *trial) model.Path { return t.supplied.Way[1:] }), verdict{"path 9", "no-entry"}, model.CodePathEnds},
		"marks over the finish":   {"usc103", replacingAll("F", "*"), verdict{"path 12", "maze-changed"}, results.CodeMazeChanged},
		"another mark":            {"usc103", replacingAll("*", "+"), verdict{"format 4", "format"}, ""},
		"no size line":            {"usc103", func(_ *trial, text string) string { return regexp.MustCompile(`^\d+ \d+\n`).ReplaceAllString(text, "") }, verdict{"format 4", "header"}, ""},
		"a misspelt message":      {"usc103", func(_ *trial, text string) string { return strings.ReplaceAll(text, "found!", "found.") }, verdict{"no-path 4", "wrong-answer"}, ""},
		"a last line end":         {"dante", func(_ *trial, text string) string { return text + "\n" }, verdict{"format 3", "format format"}, ""},
		"moves for cells": {"mopsolver", func(t *trial, text string) string {
			return strings.Replace(text, fmt.Sprint("in ", len(t.supplied.Way)), fmt.Sprint("in ", len(t.supplied.Way)-1), 1)
		}, verdict{"path 8.5", "off-by-one"}, ""},
		"reversed moves":  {"42", inLastLine(backwards), verdict{"path 7", "moves-reversed"}, model.CodePathWall},
		"north for south": {"42", inLastLine(strings.NewReplacer("N", "S", "S", "N").Replace), verdict{"path 7", "north-south"}, model.CodePathOutside},
		"bits in another order": {"brown33", func(t *trial, text string) string {
			if !t.Generates() {
				return text
			}
			return strings.NewReplacer("4", "8", "5", "9", "6", "a", "7", "b", "8", "4", "9", "5", "a", "6", "b", "7").Replace(text)
		}, verdict{"maze 8", "bits-NSEW"}, model.CodeWallMismatch},
		"column before row": {"brown33", func(_ *trial, text string) string {
			return regexp.MustCompile(`(\d+), (\d+)`).ReplaceAllString(text, "$2, $1")
		}, verdict{"path 8.5, path 6", "row-first"}, model.CodePathWall},
		"a search that never steps back": {"brown33", func(t *trial, text string) string {
			if t.Task != "full" {
				return text
			}
			return t.Output.Path.Write(t.supplied.Way, t.Axes(t.Rows, t.Cols))
		}, verdict{"path 12", "missing-output"}, ""},
		"finds no path among loops": {"usc103", func(t *trial, text string) string {
			if t.Supply == "scattered" {
				return "No path could be found!"
			}
			return text
		}, verdict{"path 11, shortest 10.5, format 1.5, ending 2", "missing-output"}, ""},
		"never seeds": {"cs61b", func(t *trial, _ string) string {
			return must(t.Maze.Write(persistence.Sheet{Maze: generate(model.Kruskal, t.Rows, t.Cols, 1, 1)}))
		}, verdict{"random 20", "never-seeded"}, ""},
		"a comb": {"cs61b", func(t *trial, _ string) string {
			comb := withWalls(answers{rows: t.Rows, cols: t.Cols}, func() bool { return true })
			for c := range comb.Cells() {
				comb.SetWall(c, model.Up, c.Y == t.Rows-1)
				comb.SetWall(c, model.Right, c.Y > 0 || c.X == t.Cols-1)
			}
			return must(t.Maze.Write(persistence.Sheet{Maze: comb}))
		}, verdict{"size 15, maze 55, random 20, ending 10", "hollow-maze"}, ""},
		"the bare grid first, and wide cells": {"cs61b", func(t *trial, _ string) string {
			wide := t.Maze
			wide.Width = 3
			m := generate(model.Prim, t.Rows, t.Cols, int64(t.chance), 1)
			return must(wide.Write(persistence.Sheet{Maze: must(model.New(t.Rows, t.Cols, model.AllWalls))})) + "\n" + must(wide.Write(persistence.Sheet{Maze: m}))
		}, verdict{}, ""},
		"no walls at all": {"cs61b", func(_ *trial, text string) string {
			return regexp.MustCompile(`(?m) \|( )`).ReplaceAllString(text, "  $1")
		}, verdict{"size 15, maze 55, random 20, ending 10", "loop"}, model.CodeLoop},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := withoutSign(test.course)
			result := answering(s, test.change).on(s)
			test.check(t, result)
			if test.drawn == "" {
				return
			}
			sheet := must(result.Runs[result.Problems[0].Run].Drawing.Sheet(t.Context()))
			drawn := sheet.Faults.Findings.Only(test.drawn)
			if sheet.Maze == nil || len(drawn) == 0 || len(drawn[0].Cells) == 0 {
				t.Errorf("the drawing has %v", sheet.Faults.Findings)
			}
		})
	}
}

// ownSuite is an assignment in any format, for a generator or a solver, with any form of path.
func ownSuite(t *rapid.T) string {
	pick := func(what string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, what) }
	format := pick("format", "tiles", "blocks", "lines", "hex", "cells")
	hasSymbols := format != "hex" && format != "cells"
	supply := pick("supply", "", "perfect", "loops", "scattered")
	ends, form := "corners", pick("form", "coordinates", "letters", "turns", "length", "marks")
	if !hasSymbols && form == "marks" {
		form = "letters"
	}
	maze := map[string]string{
		"tiles":  pick("symbols", "wall='#'\nfloor='.'", "wall='1'\nfloor='0'\nseparator=' '", "wall='█'\nfloor=' '\nwidth=2\nborder=true", "wall='X'\nfloor='_'\nsize_line='columns'"),
		"blocks": pick("blocks", "wall='#'\nfloor=' '", "wall='@'\nfloor='.'\nsize_line='rows'"),
		"lines":  pick("width", "", "width=2", "width=3"),
		"hex":    pick("bits", "bits='NESW'", "bits='WSEN'\nlower_case=true"),
	}[format]
	if hasSymbols {
		ends, maze = pick("ends", "corners", "marks", "gaps"), maze+"\nmark='o'"
	}
	if ends == "marks" {
		maze += "\nstart='A'\nfinish='B'"
	}
	text := map[string]string{"coordinates": pick("cell", "{x} {y}", "({y},{x})", "{node}", "r{y}c{x}"), "length": pick("length", "{moves}", "It takes {cells} steps")}[form]
	input, supplied := "args=['{rows}','{cols}']", ""
	if supply != "" {
		input, supplied = "stdin='{maze}'", "supply='"+supply+"'"
	}
	return fmt.Sprintf(`ends='%s'
origin='%s'
counts_from=%s
input.%s
output.maze.from='%s'
output.path={form='%s', text='%s', kind='shortest', from='%s', facing='%s'}
rubric=[{name='a', checks='path', points=9}, {name='b', checks='format', points=3}, {name='c', checks='ending', points=1}]
[maze]
format='%s'
%s
[[case]]
rows=%d
cols=%d
%s
`, ends, pick("origin", "top-left", "bottom-left"), pick("first", "0", "1"), input, pick("maze from", "stdout", "m.txt"),
		form, text, pick("path from", "stdout", "p.txt"), pick("facing", "east", "north"), format, maze,
		rapid.IntRange(5, 12).Draw(t, "rows"), rapid.IntRange(5, 12).Draw(t, "cols"), supplied)
}

func TestAnyAssignmentTakesTheAnswerThatItsPreviewShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := ownSuite(t)
		s, err := assignment.Parse([]byte(text))
		if err != nil {
			t.Fatal(text, err)
		}
		result := answering(s, nil).on(s)
		score, most := result.Score()
		if score != most || len(result.Problems) > 0 {
			t.Fatalf("%s\n%+v\nearns %v: %+v", text, must(PreviewOf(s, 0)), score, result.Problems)
		}
	})
}

func TestDamageNeverRaisesAMarkInAnyAssignment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := must(assignment.Parse([]byte(ownSuite(t))))
		p, before := answering(s, nil), 13.0
		for _, name := range rapid.Permutation(slices.Sorted(maps.Keys(damages))).Draw(t, "damages")[:4] {
			place, earlier := rapid.IntRange(0, 9999).Draw(t, "place"), p
			p = func(r Request) Output {
				output := earlier(r)
				maps.DeleteFunc(output.Files, func(name string, _ []byte) bool { return r.Files[name] != nil })
				damages[name](&output, place)
				return output
			}
			result := p.on(s)
			score, most := result.Score()
			if score > before || result.OK() && score < most {
				t.Fatalf("%s\nfrom %v to %v after %s, and ok is %v: %+v", s.Text, before, score, name, result.OK(), result.Problems)
			}
			before = score
		}
	})
}

func TestAProgramFitsItsOwnCourseAlone(t *testing.T) {
	for own, p := range map[assignment.Course]program{"cs300": cs300{}.run, "ecs60": ecs60{}.run} {
		run := func(_ context.Context, r Request) (output Output, _ error) {
			defer func() { _ = recover() }() // it cannot read another course's input
			return p(r), nil
		}
		for _, course := range assignment.Courses() {
			if must(Fits(t.Context(), quickSuite(course), Program{Run: run})) != (course == own) {
				t.Errorf("a program for %s, under %s", own, course)
			}
		}
	}
}

func FuzzAnswerInAnyCourse(f *testing.F) {
	var suites []*assignment.Suite
	for _, course := range assignment.Courses()[2:] {
		s := must(assignment.BuiltIn(course))
		for _, c := range only(s.Cases, func(c assignment.Case) bool { return c.Cells() <= 300 && c.AsksForWork() }) {
			one := *s
			c.Runs, one.Rubric = 1, []assignment.Line{{Name: "Ends", Aspect: results.Ending, Points: 1}}
			one.Cases = []assignment.Case{c}
			f.Add(uint8(len(suites)), must(PreviewOf(&one, 0)).Example[0].Text)
			suites = append(suites, &one)
		}
	}
	f.Fuzz(func(t *testing.T, place uint8, answer string) {
		s := suites[int(place)%len(suites)]
		result := answering(s, func(*trial, string) string { return answer }).on(s)
		score, _ := result.Score()
		if result.OK() && score < 1 {
			t.Fatalf("%q has no fault, and earns %v", answer, score)
		}
		must(result.Runs[1].Drawing.Sheet(t.Context()))
	})
}
