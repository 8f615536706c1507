package assignment

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// sure ends a test at an edit that fails.
func sure(t *testing.T) func(*Draft, error) *Draft {
	return func(d *Draft, err error) *Draft {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
}

func suiteOf(t *testing.T, d *Draft) *Suite {
	t.Helper()
	s, err := Parse([]byte(d.Text))
	if err != nil {
		t.Fatal(err, " in\n", d.Text)
	}
	s.Text = ""
	return s
}

// forEachDraft goes through each course: as it is handed out, with Windows' line ends, and as a file that only names it.
func forEachDraft(t *testing.T, check func(*testing.T, *Draft)) {
	for _, course := range Courses() {
		whole, _ := Text(course)
		for form, text := range map[string]string{
			"whole": string(whole), "CRLF": strings.ReplaceAll(string(whole), "\n", "\r\n"), "named": fmt.Sprintf("course = %q # ours", course),
		} {
			t.Run(string(course)+"/"+form, func(t *testing.T) { check(t, sure(t)(NewDraft(text))) })
		}
	}
}

func TestAnEditChangesOneValueAndNothingElse(t *testing.T) {
	const typed = "a \"b\" \\n\t# '''\n\"\"\"\r\n[[case]] é\x7f\""
	forEachDraft(t, func(t *testing.T, d *Draft) {
		want, edited := suiteOf(t, d), d
		for i := range want.Cases {
			edited = sure(t)(edited.Set(Item(CaseList, i).With("look"), typed))
			want.Cases[i].Look = typed
		}
		for i := range want.Rubric {
			edited = sure(t)(edited.Set(Item(RubricList, i).With("points"), float64(i)+0.5))
			want.Rubric[i].Points = float64(i) + 0.5
		}
		if !reflect.DeepEqual(suiteOf(t, edited), want) {
			t.Error("another suite:\n", edited.Text)
		}
		for line := range strings.Lines(d.Text) {
			_, comment, _ := strings.Cut(line, "# ")
			if !strings.Contains(edited.Text, comment) {
				t.Error("lost the comment ", comment)
			}
		}
		if strings.Contains(d.Text, "\r") && strings.Count(edited.Text, "\r\n") != strings.Count(edited.Text, "\n") {
			t.Error("the line ends are mixed")
		}
	})
}

func TestACopyIsAlikeAndItsRemovalRestoresTheText(t *testing.T) {
	forEachDraft(t, func(t *testing.T, d *Draft) {
		for _, i := range []int{0, d.Count(CaseList) / 2, d.Count(CaseList) - 1} {
			longer, want := sure(t)(d.Duplicate(CaseList, i)), suiteOf(t, d)
			want.Cases = slices.Insert(want.Cases, i+1, want.Cases[i])
			want.Cases[i+1].Name += " 2"
			if !reflect.DeepEqual(suiteOf(t, longer), want) {
				t.Error("no copy of case ", i, " in\n", longer.Text)
			}
			restored := sure(t)(longer.Remove(CaseList, i+1))
			if restored.Text != sure(t)(d.owning(CaseList)).Text {
				t.Error("not restored:\n", restored.Text)
			}
		}
	})
}

func TestASharedKeyChangesTheCasesOfItsHomeAlone(t *testing.T) {
	stdin := Key{"input", "stdin"}
	forEachDraft(t, func(t *testing.T, d *Draft) {
		for _, i := range []int{0, d.Count(CaseList) / 2, d.Count(CaseList) - 1} {
			edited := sure(t)(d.Set(d.Home(i, stdin).With(stdin...), "new\n"))
			for other := range d.Count(CaseList) {
				want := d.Case(other)
				if slices.Equal(d.Home(other, stdin), d.Home(i, stdin)) {
					want.Input.Stdin = "new\n"
				}
				if !reflect.DeepEqual(edited.Case(other), want) {
					t.Fatalf("after an edit of case %d, case %d has %+v", i, other, edited.Case(other).Input)
				}
			}
		}
	})
}

func TestEditsKeepTheFormOfTheFile(t *testing.T) {
	type edit func(*Draft) (*Draft, error)
	set := func(value any, k ...string) edit { return func(d *Draft) (*Draft, error) { return d.Set(k, value) } }
	duplicate := func(d *Draft) (*Draft, error) { return d.Duplicate(CaseList, 0) }
	remove := func(d *Draft) (*Draft, error) { return d.Remove(CaseList, 0) }
	add := func(d *Draft) (*Draft, error) { return d.Add(CaseList, "a") }
	for _, c := range []struct {
		before string
		edit   edit
		after  string
	}{
		{"[[case]]\n  Rows  =  3 # few\n", set(int64(4), "case", "0", "rows"), "[[case]]\n  Rows  =  4 # few\n"},
		{"[[case]]\n  rows = 3 # few\ncols = 2", set(nil, "case", "0", "rows"), "[[case]]\n  # few\ncols = 2"},
		{"[[case]]\r\n  rows = 3 \r\ncols = 2", set(nil, "case", "0", "rows"), "[[case]]\r\ncols = 2"},
		{"[[case]]\nrows = 3", set([]any{int64(1), int64(2)}, "case", "0", "exit"), "[[case]]\nrows = 3\nexit = [1, 2]\n"},
		{"input.args = [\n'a', # one\n]\n[maze]", set("x", "input", "stdin"), "input.args = [\n'a', # one\n]\ninput.stdin = \"x\"\n[maze]"},
		{"[input]\n\n# next\n[maze]", set("a\nb", "input", "files", "m.txt"), "[input]\nfiles.\"m.txt\" = \"\"\"\na\nb\"\"\"\n\n# next\n[maze]"},
		{"[output.path]\n", set("m", "output", "maze", "from"), "output.maze.from = \"m\"\n[output.path]\n"},
		{"output.path = { from = 'a', nth = 2 }", set("b", "output", "path", "from"), `output.path = { from = "b", nth = 2 }`},
		{"output = { path.nth = 2 }", set("b", "output", "path", "from"), `output = { path.from = "b", path.nth = 2 }`},
		{"input = {}", set("b", "input", "stdin"), `input = { stdin = "b"}`},
		{"case = [{ rows = 1, cols = 2 }]", set(nil, "case", "0", "rows"), "case = [{ cols = 2 }]"},
		{"case = [{ rows = 1, cols = 2 }]", set(nil, "case", "0", "cols"), "case = [{ rows = 1 }]"},
		{"case = [{name = 'a}'}, # one\n{}]", duplicate, "case = [{name = 'a}'}, {name = \"a} 2\"}, # one\n{}]"},
		{"case = [{name = 'a'}, # one\n{}]", remove, "case = [# one\n{}]"},
		{"case = [{name = 'a'}]", add, `case = [{name = 'a'}, { name = "a 2" }]`},
		{"title = 'T'", add, "title = 'T'\n\n[[case]]\nname = \"a\"\n"},
		{"[[case]]\n[case.input]\nstdin = ''", duplicate, "[[case]]\n[case.input]\nstdin = ''\n\n[[case]]\n[case.input]\nstdin = ''\n"},
		{"# all\n[[case]]\n[maze]\n[case.input]\nstdin = ''\n[[case]]\n", remove, "# all\n[maze]\n[[case]]\n"},
		{"course = 'cs300'\n[[rubric]]\n[[case]]\n", set("x", "input", "stdin"), "course = 'cs300'\ninput.stdin = \"x\"\nversion = 1\n[[rubric]]\n[[case]]\n"},
	} {
		got := sure(t)(c.edit(sure(t)(NewDraft(c.before)))).Text
		if got != c.after {
			t.Errorf("%q became\n%q, not\n%q", c.before, got, c.after)
		}
	}
}

func TestCopiedCasesLeaveOutWhatTheProgramIsNotTold(t *testing.T) {
	d := sure(t)(NewDraft("course = 'cs300'\ninput.stdin = '{rows} {cols}'"))
	want := suiteOf(t, d)
	want.Cases[0].Name = "ours"
	edited := sure(t)(d.Set(Item(CaseList, 0).With("name"), "ours"))
	if !reflect.DeepEqual(suiteOf(t, edited), want) {
		t.Error(edited.Text)
	}
}

func TestAValueHasPlainLineEnds(t *testing.T) {
	got := sure(t)(NewDraft("about = \"\"\"\r\na\r\nb\"\"\"\r\n")).Value(Key{"about"})
	if got != "a\nb" {
		t.Errorf("%q", got)
	}
}

func TestTheLastItemStays(t *testing.T) {
	// Without it, all of the course's would come back.
	_, err := sure(t)(NewDraft("course = 'cs300'\n[[case]]")).Remove(CaseList, 0)
	if fmt.Sprint(err) != "a suite needs at least one [[case]]" {
		t.Error(err)
	}
}

func TestADraftMayHaveAnyMistakeButInItsTOML(t *testing.T) {
	d := sure(t)(NewDraft("course = 'none'\ncase = [3, {rows = 'x', cols = 4}]"))
	if d.Count(CaseList) != 2 || d.Case(0).Runs != 1 || d.Case(1).Cols != 4 || d.Value(Item(CaseList, 1).With("rows")) != "x" {
		t.Error(d.Case(0), d.Case(1))
	}
	_, err := NewDraft("\ntitle = wide")
	if !strings.HasPrefix(fmt.Sprint(err), "line 2: text needs quotes") {
		t.Error(err)
	}
}

func TestReadTextTakesNotepadsEncodingAndRefusesTooMuch(t *testing.T) {
	path := filepath.Join(t.TempDir(), "suite.toml")
	for content, want := range map[string]string{"\xff\xfea\x00=\x00": "a=", strings.Repeat("#", mostBytes+1): ""} {
		err := os.WriteFile(path, []byte(content), 0o666)
		if err != nil {
			t.Fatal(err)
		}
		got, err := ReadText(path)
		if got != want || (err == nil) != (want != "") {
			t.Errorf("%.20q, %v", got, err)
		}
	}
}
