package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"maze/internal/course/results"
	"maze/model"
)

func shown(t *testing.T, format string, test Test) string {
	var text strings.Builder
	must(t, TestWriters[format](t.Context(), &text, test))
	return text.String()
}

func TestTheTextHasEachProblemOnceAndTheScoreLast(t *testing.T) {
	want := `hw1, tested for CS300

  part  Runs to the end    7.5 / 20
  part  Mazes are perfect   25 / 50
  fail  Paths are right      0 / 30

What is missing or cannot be judged earns nothing, so the problems below also
cost points in "Paths are right".

The numbers of an input are: mazes, rows, columns.

1. Crashes (in 2 of 4 runs)
   Input:        1 7 4  (tall)
   Found:        main.cpp:41: it crashed [crash]
   Where:        main.cpp:41:  return *top;
                 called from main.cpp:90:  pop();
   Likely cause: M and N are swapped
   Repeat it:    echo 1 7 4 | ./maze
   Last output:  Rows?
                     Columns?

2. Mazes have loops (in 1 of 4 runs)
   Input:        1 4 7  (wide)
   Found:        maze_1.txt: there is a loop [loop]
   Repeat it:    echo 1 4 7 | ./maze

The commands run your program as we build it, with its clock and chance set by
MAZE_SEED. "maze test FOLDER --keep runs" puts it in the folder runs.

Forgiven in the build:
  - Stack.h is included as stack.h.

Confined: time; memory
Not confined: UDP

Found 2 problems to mend in 4 runs.
Score: 32.5 / 100
`
	got := shown(t, "text", Test{Student: results.Student{Name: "hw1", Result: failing(t)}, Confinement: confinement})
	if got != want {
		t.Error(got)
	}
}

func TestAProgramWithItsOwnChanceIsToldSo(t *testing.T) {
	const caveat = "could not be fixed"
	result := failing(t)
	for _, format := range []string{"text", "html", "gradescope"} {
		result.IsRepeatable = true
		wantNone(t, shown(t, format, Test{Student: results.Student{Result: result}}), caveat)
		result.IsRepeatable = false
		wantAll(t, shown(t, format, Test{Student: results.Student{Result: result}}), caveat)
	}
}

func TestAWrongLineStandsAboveTheRightOne(t *testing.T) {
	result := failing(t)
	result.Problems[1].Finding.Written, result.Problems[1].Finding.Wanted = "x=0,y=1", "x=0 y=1"
	for format := range TestWriters {
		wantAll(t, shown(t, format, Test{Student: results.Student{Result: result}}), "x=0,y=1", "x=0 y=1", "return *top;", "pop();")
	}
}

func TestAStudentIsNotToldWhatIsLeftOpen(t *testing.T) {
	test := Test{Student: results.Student{Result: failing(t)}, Confinement: confinement}
	for _, format := range []string{"html", "gradescope"} {
		wantNone(t, shown(t, format, test), "UDP", "onfined")
	}
}

func TestAPassingProgramIsToldSo(t *testing.T) {
	for _, format := range []string{"text", "html", "gradescope"} {
		got := shown(t, format, Test{Student: results.Student{Result: passing()}})
		wantAll(t, got, "Passed: no problems in 2 runs.")
		wantNone(t, got, "Found", "Forgiven", "mend")
	}
}

func TestWithoutABuildTheCompilerIsQuotedAndNoRunIsListed(t *testing.T) {
	for _, format := range []string{"text", "html", "gradescope"} {
		got := shown(t, format, Test{Student: results.Student{Result: unbuilt()}, Confinement: confinement})
		wantAll(t, got, "Does not build", "expected ", "No program could be built")
		wantNone(t, got, "0 runs")
	}
}

func TestAnOverrideIsTheScoreInEveryFormat(t *testing.T) {
	test := Test{Student: results.Student{Result: failing(t), Override: &results.Override{Score: 61, Comment: "One slip."}}}
	for format, score := range map[string]string{"text": "Score: 61 / 100", "html": "<strong>61<", "json": "\n  \"score\": 61,", "gradescope": "\n  \"score\": 61,"} {
		wantAll(t, shown(t, format, test), score, "One slip.")
	}
}

func TestNoResultIsNotTested(t *testing.T) {
	for format := range TestWriters {
		got := strings.ToLower(shown(t, format, Test{Student: results.Student{Name: "hw1"}}))
		wantAll(t, got, "not tested")
		wantNone(t, got, "null")
	}
}

func TestOnlyTheEndOfALongOutputIsShown(t *testing.T) {
	result := unbuilt()
	result.Runs[0].Output = "first\n" + strings.Repeat("more\n", mostCompilerLines) + strings.Repeat("é", 10_000)
	got := shown(t, "text", Test{Student: results.Student{Result: result}})
	wantAll(t, got, " "+strings.Repeat("é", longestOutputLine)+"…\n")
	wantNone(t, got, "first")
}

func TestACompilerIsQuotedFromItsFirstError(t *testing.T) {
	result := unbuilt()
	warnings, followers := strings.Repeat("warning: unused\n", 30), strings.Repeat("error: a follower\n", 30)
	result.Runs[0].Output = warnings + "In function main\nerror: the cause\n" + followers
	got := shown(t, "text", Test{Student: results.Student{Result: result}})
	wantAll(t, got, "In function main", "error: the cause")
	wantNone(t, got, "warning: unused")
}

func TestALongNoteIsWrappedBetweenWords(t *testing.T) {
	got := shown(t, "text", Test{Student: results.Student{Result: passing()}, Confinement: results.Confinement{Confined: slices.Repeat([]string{"the memory"}, 7)}})
	wantAll(t, got, "\nConfined:"+strings.Repeat(" the memory;", 5)+" the\n  memory; the memory\n")
}

func TestTheLegendHasNoEndsThatAreNotDrawn(t *testing.T) {
	result := failing(t)
	wantAll(t, shown(t, "html", Test{Student: results.Student{Result: result}}), "exit</li>")
	result.Runs[2].Drawing.Ends.Exit.Y = 6
	wantNone(t, shown(t, "html", Test{Student: results.Student{Result: result}}), "exit</li>")
}

func TestAMazeOfTheWrongSizeIsDrawnWithoutItsPath(t *testing.T) {
	result := failing(t)
	result.Problems[1].Finding.Aspect = results.Size
	page := shown(t, "html", Test{Student: results.Student{Result: result}})
	wantAll(t, page, "<svg xmlns")
	wantNone(t, page, "your path", "a jump", "cannot be drawn")
}

func TestTheJSONOfATest(t *testing.T) {
	got := strings.Join(strings.Fields(shown(t, "json", Test{Student: results.Student{Result: failing(t)}, Confinement: confinement})), " ")
	wantAll(t, got,
		`{ "course": "cs300", "ok": false, "verdict": "failed", "score": 32.5, "max_score": 100,`,
		`"rubric": [ { "name": "Runs to the end", "score": 7.5, "max_score": 20, "open": false },`,
		`"runs": [ { "name": "build", "input": "", "ok": true, "findings": [] },`,
		`"findings": [ { "file": "main.cpp", "code": "crash", "severity": "error", "line": 41, "message": "it crashed. Likely cause: M and N are swapped",`,
		`"code": "loop", "severity": "error", "x": 0, "y": 1,`,
		`"title": "Crashes", "count": 2, "run": "tall", "input": "1 7 4", "command": "echo 1 7 4 | ./maze",`,
		`"look": [], "repeatable": true,`, `"not_confined": [ "UDP" ]`)
	wantNone(t, shown(t, "json", Test{Student: results.Student{Result: passing()}}), "null")
}

func TestATestsSeverityIsNotACheck(t *testing.T) {
	result := passing()
	result.Runs[1].Findings = []results.Finding{{Finding: model.Finding{Code: model.CodeName}}}
	wantAll(t, shown(t, "json", Test{Student: results.Student{Result: result}}), `"severity": "error"`)
}

func TestGradescopeHasEachProblemUnderItsLine(t *testing.T) {
	var file struct {
		Score  float64
		Output string
		Tests  []struct {
			Name, Output string
			Score        float64
			Max          float64 `json:"max_score"`
		}
	}
	must(t, json.Unmarshal([]byte(shown(t, "gradescope", Test{Student: results.Student{Result: failing(t)}})), &file))
	wantAll(t, fmt.Sprint(file.Score, file.Tests), "32.5 [{Runs to the end 1. Crashes",
		" 7.5 20} {Mazes are perfect 2. Mazes have loops", "{Paths are right Another problem")
	wantAll(t, file.Output, "Found 2 problems to mend in 4 runs.", "stack.h")
	wantNone(t, file.Output, "Crashes")
}

func TestAPageDrawsTheFaultsAndStandsAlone(t *testing.T) {
	page := shown(t, "html", Test{Student: results.Student{Name: "hw1", Result: failing(t)}})
	wantAll(t, page, "1 7 4", "echo 1 7 4 | ./maze", "M and N are swapped", "<svg xmlns", "4 rows and 7 columns", "a loop</li>", "cut off</li>", "a jump</li>")
	wantNone(t, page, "<script", "src=", "href=", "url(", "ZgotmplZ", "not in the file")
}

func TestLargeDrawingsMakeNoLargePage(t *testing.T) {
	jumping := brokenDrawing(t, 40, 40)
	jumping.PathText = strings.Repeat("0 0\n39 39\n", 500)
	for caption, drawing := range map[string]results.Drawing{"too large to draw": brokenDrawing(t, 200, 200), "path cannot be drawn": jumping} {
		result := failing(t)
		result.Runs[2].Drawing = drawing
		page := shown(t, "html", Test{Student: results.Student{Result: result}})
		if len(page) > 50_000 {
			t.Fatalf("the page has %d bytes", len(page))
		}
		wantAll(t, page, caption)
	}
}
