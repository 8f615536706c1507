package report

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"maze/internal/course/results"
	"maze/internal/course/tokens"
)

// markedByHand has crashed on line 41 of its source, and is two days late. One line of its rubric is open.
func markedByHand(t *testing.T) Test {
	lines := strings.Split(strings.Repeat("step();\n", 100), "\n")
	lines[4], lines[39], lines[40], lines[89] = `say("<b>");`, "\t// "+strings.Repeat("long ", 100), "\treturn *top;", "pop();"
	result := failing(t)
	result.Sources, result.Notes = []results.File{{Name: "main.cpp", Text: strings.Join(lines, "\n")}}, []string{"It leaks 64 bytes."}
	result.Rubric = append(result.Rubric,
		results.Line{Name: "Own stack", Aspect: results.Rule, Score: 5, Max: 5, Evidence: "it has a class Stack", Place: results.Frame{File: "main.cpp", Line: 20}},
		results.Line{Name: "Style", Aspect: results.Manual, Max: 5, IsOpen: true})
	student := results.Student{Name: "Ann", Folder: "ann", Result: result}
	student.Marking = results.Marking{LatePercent: 5, Deductions: []results.Deduction{{ID: 1, Name: "Globals <i>", Points: 2}, {ID: 2, Name: "Copied from Bob", Points: 9}}}
	student.Marking = student.Marking.WithHand(student, func(h *results.Hand) {
		h.Lines["Paths are right"] = results.Given{Score: 12, OutOf: 30}
		h.Deductions, h.DaysLate = []int{1}, new(2)
		h.Comments = []results.Comment{{File: "main.cpp", Line: 5, Text: "Why <u>this?", Deduction: 1}, {File: "main.cpp", Quote: " old();", Text: "Slow."}}
	})
	return Test{Student: student}
}

func TestEveryFormatTellsWhatWasMarkedByHand(t *testing.T) {
	test := markedByHand(t)
	for format := range TestWriters {
		text := shown(t, format, test)
		wantAll(t, text, "2 days late", "Globals", "this?", "has a class Stack", "It leaks 64 bytes.", "36.5", "old();")
		wantNone(t, text, "Bob", "cost points in", "Another problem has cost")
	}
	wantAll(t, shown(t, "gradescope", test), "not final", "The grader gave these points.")
	wantAll(t, shown(t, "text", test), "12 / 30  (given by the grader)", "  - Globals <i>: 2 points\n  - 2 days late: 11 points",
		">   41 |     return *top;\n", "called from main.cpp:90\n", ">   90 | pop();\n", "   44 | step();", "long lon…\n",
		"  Deduction: Globals <i>\n  Why <u>this?\n  main.cpp:5\n       4 | step();\n  >    5 | say(\"<b>\");", ">   20 | step();",
		"This mark is not final: it waits for the grader.\nScore: 36.5 / 110")

	page := shown(t, "html", test)
	wantAll(t, page, `<span class="row lit" data-line="41">    <span class="keyword">return</span> *top;`, `<span class="row lit" data-line="90">`,
		`<span class="literal">&#34;&lt;b&gt;&#34;</span>`, "−11", "given by the grader", "not final", "110 so far")
	wantNone(t, page, "<b>", "<u>", "<i>", `data-line="45"`)

	var got jsonTest
	must(t, json.Unmarshal([]byte(shown(t, "json", test)), &got))
	isRight := !got.Final && got.Rubric[2].ByHand && got.Rubric[3].Place.Line == 20 && got.Comments[1].Deduction == "Globals <i>"
	if !isRight || got.Deductions[1] != (jsonDeduction{"2 days late", 11}) {
		t.Errorf("the JSON holds %+v", got)
	}

	test.Marking = test.Marking.WithHand(test.Student, func(h *results.Hand) { h.Lines["Style"] = results.Given{Score: 5, OutOf: 5} })
	wantNone(t, shown(t, "html", test)+shown(t, "text", test), "not final", "so far")
}

func TestABuildErrorHasAnExcerptAndALinePastTheEndHasNone(t *testing.T) {
	result := unbuilt()
	result.Sources = []results.File{{Name: "a.py", Text: "one\ntwo\n"}}
	test, finding := Test{Student: results.Student{Result: result}}, &result.Problems[0].Finding
	finding.File, finding.Line = "a.py", 2
	wantAll(t, shown(t, "text", test), ">    2 | two")
	finding.Line = 3
	wantNone(t, shown(t, "text", test), "Where:")
}

func TestColoursGoOnOverLinesAndTabsKeepTheirStops(t *testing.T) {
	got := Coloured("a.c", "/* a\n*/\tx\t7\n")
	want := [][]Span{{{tokens.Comment, "/* a"}}, {{tokens.Comment, "*/"}, {tokens.Symbol, "  x   "}, {tokens.Number, "7"}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABrokenRuleAloneSpeaksOfNoCommand(t *testing.T) {
	result := failing(t)
	result.IsRepeatable, result.Kept = true, "kept"
	test := Test{Student: results.Student{Result: result}}
	wantAll(t, shown(t, "text", test), "MAZE_SEED sets")
	for i := range result.Problems {
		result.Problems[i].Finding.Aspect = results.Rule
	}
	wantNone(t, shown(t, "text", test), "MAZE_SEED sets", "Repeat it:")
}
