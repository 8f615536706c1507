package report

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"maze/internal/course/results"
)

func saved(t *testing.T, class results.Class) (folder string) {
	folder = filepath.Join(t.TempDir(), "marks")
	must(t, SaveClass(t.Context(), folder, class, false))
	return folder
}

func read(t *testing.T, folder, name string) string {
	content, err := os.ReadFile(filepath.Join(folder, name))
	must(t, err)
	return string(content)
}

func TestTheCSVHasARowForEachStudent(t *testing.T) {
	want := "\ufeff" + `name,id,score,max_score,Runs to the end,Mazes are perfect,Paths are right,verdict,comment,look,deducted
Student A,000,97.5,100,20,50,30,passed,,,2.5
Student B,001,,100,7.5,25,,failed,,"""Paths are right"" waits for the grader's points.",
Student C,002,60,100,7.5,25,0,failed,"One slip.
Well tried.",,
Student D,003,0,100,0,0,0,no build,,,
Student E,004,,100,,,,not tested,,"Not tested, through no fault of the student's: the compiler ran out of memory.",
`
	class := mixedClass(t)
	class.Students[1].Result.Rubric[2].IsOpen = true
	marking, id := results.Marking{}.WithDeduction(results.Deduction{Name: "Style", Points: 2.5})
	class = class.WithMarking(marking.WithHand(class.Students[0], func(h *results.Hand) { h.Deductions = []int{id} }))
	got := read(t, saved(t, class), "marks.csv")
	if got != want {
		t.Error(got)
	}
}

func openWorkbook(t *testing.T, folder string) *excelize.File {
	book, err := excelize.OpenReader(strings.NewReader(read(t, folder, "marks.xlsx")))
	must(t, err)
	return book
}

func openArchive(t *testing.T, folder string) *zip.Reader {
	content := strings.NewReader(read(t, folder, "feedback.zip"))
	archive, err := zip.NewReader(content, content.Size())
	must(t, err)
	return archive
}

func TestTheWorkbookHasNumbersAndText(t *testing.T) {
	book := openWorkbook(t, saved(t, mixedClass(t)))
	rows, err := book.GetRows(marksSheet)
	must(t, err)
	wantAll(t, fmt.Sprint(rows), "[[name id score max_score Runs", "[Student B 001 32.5 100 7.5 25 0 failed]", "[Student E 004  100    not tested  Not tested, ")
	for cell, want := range map[string]excelize.CellType{"B3": excelize.CellTypeSharedString, "C3": excelize.CellTypeUnset} {
		got, err := book.GetCellType(marksSheet, cell)
		if err != nil || got != want {
			t.Errorf("%s has the type %v, %v", cell, got, err)
		}
	}
	panes, err := book.GetPanes(marksSheet)
	if err != nil || !panes.Freeze || panes.YSplit != 1 {
		t.Errorf("the header is not frozen: %+v, %v", panes, err)
	}
}

func TestTheJSONOfAClass(t *testing.T) {
	text := read(t, saved(t, mixedClass(t)), "report.json")
	var class struct {
		Students []struct {
			Name, ID, Verdict string
			OK                bool
			Score             float64
		}
	}
	must(t, json.Unmarshal([]byte(text), &class))
	wantAll(t, fmt.Sprint(class), "{Student A 000 passed true 100}", "{Student C 002 failed false 60}", "{Student E 004 not tested false 0}")
	wantAll(t, strings.Join(strings.Fields(text), " "), `"passed_over": [ "notes.pdf" ]`, `"look": [ "Not tested, through no fault`)
	wantNone(t, text, "null")
}

func TestTheSummaryLeavesTheUntestedOutOfTheMean(t *testing.T) {
	want := `Homework 1, marked by the built-in CS300 suite
5 students: 1 passed, 2 failed, 1 no build, 1 not tested
Mean 48.13, median 46.25, out of 100

Commonest faults, by how many students have them:
    2  Crashes
    2  Mazes have loops
    1  Does not build

Look at these before their marks go out:
  - Student E: Not tested, through no fault of the student's: the compiler ran out of memory.

These files went to no student:
  - notes.pdf

Confined: time; memory
Not confined: UDP
`
	var got strings.Builder
	must(t, ClassSummary(&got, mixedClass(t)))
	if got.String() != want {
		t.Error(got.String())
	}
}

func TestTheIndexShowsTheClass(t *testing.T) {
	index := read(t, saved(t, mixedClass(t)), "index.html")
	wantAll(t, index, "Mean 48.13", "90 to 100: 1 student", "30 to 40: 1 student", "10 to 20: 0 students", "Crashes", `"mark part">7.5<`, "set by the grader", "UDP",
		"notes.pdf", "the compiler ran out of memory")
	wantNone(t, index, "<script", "ZgotmplZ")
}

func TestAnEmptyClassHasItsReports(t *testing.T) {
	folder := saved(t, classOf())
	wantAll(t, read(t, folder, "index.html"), "0 students", "Nobody has a mark")
	wantAll(t, read(t, folder, "report.json"), `"students": []`)
}

func TestFeedbackNamesNoClassmate(t *testing.T) {
	class := mixedClass(t)
	archive := openArchive(t, saved(t, class))
	if len(archive.File) != 4 {
		t.Errorf("%d pages, though one of five marks is not final", len(archive.File))
	}
	for _, student := range class.Students[:4] {
		page, err := fs.ReadFile(archive, student.Folder+"/feedback.html")
		must(t, err)
		names := slices.Compact(regexp.MustCompile(`Student [A-Z]`).FindAllString(string(page), -1))
		if !slices.Equal(names, []string{student.Name}) {
			t.Errorf("%s's page names %q", student.Name, names)
		}
	}
}

func TestCanvasGetsFlatPagesAndARosterThatNoLongerFitsIsTakenAway(t *testing.T) {
	class := mixedClass(t)
	class.Students = class.Students[:1]
	class.Students[0].FeedbackName = "a_000_7_feedback.html"
	class.Roster = results.Roster{Name: "g.csv", Text: "Student,ID,Mazes (1)\nPoints Possible,,10\nA,000,\nZed,9,\n"}
	folder := saved(t, class)
	wantAll(t, read(t, folder, "gradebook.csv"), "\nA,000,10\n")
	wantAll(t, read(t, folder, "index.html"), "Re-Upload Submissions", "Handed in nothing, and given no mark: Zed.")
	if openArchive(t, folder).File[0].Name != "a_000_7_feedback.html" {
		t.Error(openArchive(t, folder).File[0].Name)
	}
	class.Students[0].ID = "001"
	must(t, SaveClass(t.Context(), folder, class, false))
	wantAll(t, read(t, folder, "index.html"), "g.csv does not fit this class")
	_, err := os.Stat(filepath.Join(folder, "gradebook.csv"))
	if !os.IsNotExist(err) {
		t.Error("the old marks are still there: ", err)
	}
}

func TestEveryNameLeadsToItsOwnPageInsideTheFolder(t *testing.T) {
	folders := []string{"Çağ_1_", "a#b?c%20", "x:y", "x_y", "X_Y", "..", "../../up", `..\up`, "", "a\x00\xff", strings.Repeat("é", 300)}
	class := classOf(make([]*results.Result, len(folders))...)
	for i, folder := range folders {
		class.Students[i].Folder, class.Students[i].Override = folder, &results.Override{}
	}
	folder := saved(t, class)
	links := regexp.MustCompile(`href="(feedback/[^/"]+/feedback.html)">([^<]+)`).FindAllStringSubmatch(read(t, folder, "index.html"), -1)
	entries := openArchive(t, folder).File
	if len(links) != len(folders) || len(entries) != len(folders) {
		t.Fatalf("%d links and %d entries", len(links), len(entries))
	}
	for i, link := range links {
		address, err := url.Parse(html.UnescapeString(link[1]))
		must(t, err)
		wantAll(t, read(t, folder, address.Path), link[2])
		if !fs.ValidPath(entries[i].Name) || strings.Count(entries[i].Name, "/") != 1 {
			t.Errorf("the archive has %q", entries[i].Name)
		}
	}
}

// classSaying has a text in every place that a student, a grader or a suite can fill.
func classSaying(t *testing.T, text string) results.Class {
	result := failing(t)
	result.Rubric[0].Name, result.Forgiven[0], result.Look = text, text, []string{text}
	result.Runs[2].Drawing.MazeFile = text
	run, problem := &result.Runs[3], &result.Problems[0]
	run.Name, run.Input, run.Command, run.Output = text, text, text, text
	problem.Title, problem.Finding.File, problem.Finding.Message, problem.Finding.Cause = text, text, text, text
	problem.InCommon, problem.Finding.Written, problem.Finding.Wanted = text, text, text
	problem.Finding.Trace = []results.Frame{{File: text, Line: 1, Text: text}}
	student := results.Student{Name: text, ID: text, Folder: "folder", Result: result, Override: &results.Override{Comment: text}}
	return results.Class{Name: text, Rubric: result.Rubric, Students: []results.Student{student}, Suite: text, PassedOver: []string{text}, Notes: []string{text}}
}

func TestOtherPeoplesTextStaysText(t *testing.T) {
	class := classSaying(t, "=1+1\"><script>\x1b[2J\x00\r\u202e\xff")
	student := class.Students[0]
	folder := saved(t, class)
	var summary strings.Builder
	must(t, ClassSummary(&summary, class))
	rows, err := openWorkbook(t, folder).GetRows(marksSheet)
	must(t, err)
	csv := read(t, folder, "marks.csv")
	index, page := read(t, folder, "index.html"), read(t, folder, "feedback/folder/feedback.html")
	terminal := shown(t, "text", Test{Student: results.Student{Name: student.Name, Result: student.Result, Override: student.Override}})

	for _, text := range []string{summary.String(), fmt.Sprint(rows), csv, index, page, terminal} {
		wantAll(t, text, `\x1b[2J\x00\r\u202e`)
		wantNone(t, text, "\x1b", "\x00", "\r", "\u202e")
		if !utf8.ValidString(text) {
			t.Errorf("this is not UTF-8: %q", text)
		}
	}
	wantNone(t, index+page, "<script", `+1">`)
	wantNone(t, csv, `"=1+1`)
	formula, err := openWorkbook(t, folder).GetCellFormula(marksSheet, "A2")
	if err != nil || formula != "" || !strings.HasPrefix(rows[1][0], "=1+1") {
		t.Errorf("the name is %q, with the formula %q, %v", rows[1][0], formula, err)
	}
}
