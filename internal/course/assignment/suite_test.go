package assignment

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
)

func TestTheBuiltInSuitesHaveTheirPoints(t *testing.T) {
	var got []string
	for _, course := range Courses() {
		s, err := BuiltIn(course)
		if err != nil || s.Course != course || s.About == "" {
			t.Fatalf("%s: %v", course, err)
		}
		got = append(got, fmt.Sprint(course, " ", results.Class{Rubric: s.EmptyRubric()}.MaxScore()))
	}
	want := "cs300 100, ecs60 50, 42 100, dante 100, usc103 100, mopsolver 100, brown33 100, cs61b 100"
	if strings.Join(got, ", ") != want {
		t.Error(got)
	}
}

const smallest = `course = "cs300"
[[rubric]]
name = "Paths"
checks = "path"
points = 2.5
[[case]]
rows = 2
cols = 3
exit = [2, 1]
`

func TestASuiteAsPeopleSaveIt(t *testing.T) {
	want, err := Parse([]byte(smallest))
	if err != nil || want.Cases[0].Name != "case 1" || want.Cases[0].FixedEnds() != (model.Ends{Exit: model.Cell{X: 2, Y: 1}}) {
		t.Fatal(want, err)
	}
	path := filepath.Join(t.TempDir(), "suite.toml")
	text := "\ufeff" + strings.NewReplacer("\n", "\r\n\r\n", "cs300", "CS 300").Replace(smallest)
	if os.WriteFile(path, []byte(text), 0o666) != nil {
		t.Fatal("cannot write")
	}
	got, err := ReadFile(path)
	if err != nil || got.File != "suite.toml" {
		t.Fatal(got, err)
	}
	got.File, got.Text = "", smallest
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func parsed(t *testing.T, text string) *Suite {
	t.Helper()
	s, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestVersion1KeepsItsOwnLimitsAndZeros(t *testing.T) {
	s := parsed(t, strings.Replace(smallest, "exit = [2, 1]", "entry = [2, 1]\nseed = 0", 1))
	if s.Limits.Seconds != 2 || len(s.Cases) != 1 || s.Cases[0].FixedEnds() != (model.Ends{Entry: model.Cell{X: 2, Y: 1}}) || s.Build.Makefile {
		t.Errorf("%+v", s)
	}
	s = parsed(t, "version = 1\n"+strings.NewReplacer("cs300", "ecs60", "exit = [2, 1]", "").Replace(smallest))
	if *s.Cases[0].Seed != 0 || !s.Build.Makefile {
		t.Errorf("%+v", s)
	}
}

func TestOnlyTheCoursesOwnRubricOfVersion2HasItsRule(t *testing.T) {
	ownLines := `course = "cs300"` + "\n"
	for i := range 9 {
		ownLines += fmt.Sprintf("[[rubric]]\nname = 'line %d'\nchecks = 'path'\n", i)
	}
	for text, want := range map[string]bool{`course = "cs300"`: true, "version = 1\ncourse = 'cs300'": false, ownLines: false} {
		got := slices.ContainsFunc(parsed(t, text).Rubric, func(line Line) bool { return line.Rule != "" })
		if got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
}

func TestAFileTakesWhatItLeavesOutFromItsCourse(t *testing.T) {
	base := parsed(t, `course = "dante"`)
	s := parsed(t, "course = \"dante\"\n[maze]\nwall = \"#\"\n[task.solve.input]\nargs = [\"-f\", \"maze.txt\"]\n[limits]\nseconds = 7")
	last := s.Cases[len(s.Cases)-1]
	if len(s.Cases) != len(base.Cases) || !reflect.DeepEqual(s.Rubric, base.Rubric) || s.Limits.Seconds != 7 || s.Name != "Dante's Star" {
		t.Errorf("%+v", s)
	}
	if last.Maze.Wall != "#" || last.Maze.Floor != "*" || last.Input.Program != "solver/solver" || len(last.Input.Arguments) != 2 || len(last.Input.Files) != 1 {
		t.Errorf("%+v", last)
	}
	other := parsed(t, "course = \"brown33\"\n[maze]\nformat = \"lines\"").Cases[0].Maze
	if other != (notation.Format{Kind: notation.Lines}) {
		t.Errorf("another format keeps %+v", other)
	}
}

func TestACoursesCasesDoWithoutWhatTheProgramIsNoLongerTold(t *testing.T) {
	for _, c := range parsed(t, "course = \"cs300\"\n[input]\nstdin = \"{rows} {cols}\"").Cases {
		if c.Count != 1 || c.Solve != 1 || c.FixedEnds() != (model.Ends{Exit: model.Cell{X: c.Cols - 1, Y: c.Rows - 1}}) {
			t.Errorf("%+v", c)
		}
	}
}

const solver = `version = 2
[maze]
format = "tiles"
wall = "#"
floor = "."
[input]
stdin = "{maze}"
[output.path]
form = "letters"
[[rubric]]
name = "Paths"
checks = "path"
[[case]]
supply = "loops"
rows = 9
cols = 9
[[case]]
text = """
..#
#..
"""
`

func TestAMazeThatIsWrittenOutGivesItsSizeAndWhetherItHasAWay(t *testing.T) {
	c := parsed(t, solver).Cases[1]
	closed := parsed(t, strings.Replace(solver, "#..", "##.", 1)).Cases[1]
	if c.Rows != 2 || c.Cols != 3 || c.HasNoWay() || !closed.HasNoWay() {
		t.Errorf("%+v\n%+v", c, closed)
	}
}

func TestWindowsLineEndsAreNoPartOfAnInput(t *testing.T) {
	got := parsed(t, strings.ReplaceAll(solver, "\n", "\r\n")).Cases[1].Text
	if got != "..#\n#..\n" {
		t.Errorf("%q", got)
	}
}

func TestAMistakeInASuiteHasItsLineAndASuggestion(t *testing.T) {
	for _, test := range [][4]string{
		{smallest, "rows", "row", `line 7: unknown key "case.row": did you mean "rows"?`},
		{smallest, "cols", "width", `line 8: unknown key "case.width": did you mean "cols"?`},
		{smallest, "rows = 2", "rows = two", "line 7: text needs quotes"},
		{smallest, "rows = 2", `rows = "2"`, "line 7: rows must be a whole number, without quotes"},
		{smallest, `"Paths"`, "“Paths”", "line 3: a word processor"},
		{smallest, "[2, 1]", "[1, 2]", `line 9: case "case 1": [1, 2] is outside the maze`},
		{smallest, "[2, 1]", "[2, 1, 0]", "line 9: exit must be two numbers"},
		{smallest, "exit = [2, 1]", "", "line 6: case \"case 1\": entry and exit must differ"},
		{smallest, `"path"`, `"rule"`, `line 4: rubric "Paths": say which rule`},
		{smallest, `"path"`, "\"rule\"\nrule = \"linked_stack\"", `line 5: rubric "Paths": unknown rule "linked_stack": did you mean "linked-stack"?`},
		{smallest, `"path"`, "\"path\"\nforbid = [\"goto\"]", `line 5: rubric "Paths": forbid needs checks = "rule"`},
		{smallest, `"path"`, "\"rule\"\nforbid = [\"std:stack<T>\"]", `line 5: rubric "Paths": "std:stack<T>" is no name: did you mean "std::stack"?`},
		{smallest, `"path"`, "\"rule\"\nforbid = [\"a\"]\nrequire = [\"<stack>\"]", `line 6: rubric "Paths": "<stack>" is no name: write one`},
		{smallest, `"path"`, "\"rule\"\nforbid = [\"a\"]\nrequire = [\"a\"]", `line 6: rubric "Paths": "a" is both required and forbidden`},
		{smallest, "2.5", "nan", `line 5: rubric "Paths": points must be`},
		{smallest, "cs300", "ecs60", "line 9: case \"case 1\": the program is never told exit"},
		{smallest, "cs300", "cs30", `line 1: unknown course "cs30": did you mean "cs300"?`},
		{smallest, "cols = 3", "cols = 3\nsolve = 2", "line 9: case \"case 1\": solve must be"},
		{smallest, "cols = 3", "cols = 3\nwarn_only = true", "counts for points"},
		{smallest, "course", "version = 3\ncourse", "line 1: this is version 3"},
		{smallest, "[[rubric]]", "[limits]\nseconds = 0\n[[rubric]]", "line 3: seconds must be"},
		{smallest, "[[case]]", "[case]", "line 6: case must be written as [[case]]"},
		{solver, "{maze}", "{maze} {row}", `line 7: there is no {row}: did you mean "rows"?`},
		{solver, "{maze}", "{rows}", "line 6: the program is never given its maze"},
		{solver, `"letters"`, `"leters"`, `line 9: form cannot be "leters": did you mean "letters"?`},
		{solver, `"letters"`, `"marks"`, "line 9: marks need a picture"},
		{solver, `"letters"`, "\"letters\"\nends = \"gaps\"", `line 10: unknown key "output.path.ends": it belongs at the top`},
		{solver, `"loops"`, `"hard"`, "line 14: supply cannot be \"hard\": choose from perfect, loops"},
		{solver, `floor = "."`, "", "line 2: give the symbols"},
		{solver, `stdin = "{maze}"`, `files.maze.txt = "{maze}"`, "line 7: a file's name needs quotes"},
		{solver, `stdin = "{maze}"`, `files."../maze" = "{maze}"`, `line 7: "../maze" must be a plain name`},
		{solver, "rows = 9", "rows = 9\ntask = \"solve\"", `line 16: case "case 1": unknown task "solve"`},
		{solver, "#..", "#.", `line 18: case "case 2": the text is no maze of this format: in its line 2`},
		{solver, "rows = 9\ncols = 9", "rows = 3001\ncols = 3001", "line 15: case \"case 1\": "},
		{solver, "cols = 9", "", "give the maze's size"},
	} {
		_, err := Parse([]byte(strings.Replace(test[0], test[1], test[2], 1)))
		if err == nil || !strings.Contains(err.Error(), test[3]) {
			t.Errorf("%q for %q: %v", test[2], test[1], err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(smallest))
	f.Add([]byte(solver))
	f.Add([]byte("course = \"dante\"\ncase = [{task = \"solve\", supply = \"no-way\", rows = 3, cols = 4}]"))
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := Parse(text)
		if err != nil {
			return
		}
		for _, c := range s.Cases {
			if c.Cells() < 1 && !c.BadInput || c.Runs < 1 || s.TimeLimit(c) < 0 {
				t.Fatalf("%+v was accepted", c)
			}
		}
	})
}
