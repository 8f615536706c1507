package roster

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maze/internal/course/results"
)

// classOf has a student for each "name#id". The first has 37.5 of 50 and a comment, the second is open, and the others have 50.
func classOf(roster string, students ...string) results.Class {
	class := results.Class{Rubric: []results.Line{{Name: "Paths", Max: 50}}, Roster: results.Roster{Name: "r.csv", Text: roster}}
	for i, who := range students {
		name, id, _ := strings.Cut(who, "#")
		line := results.Line{Name: "Paths", Score: 50, Max: 50, IsOpen: i == 1}
		student := results.Student{Name: name, ID: id, Folder: who}
		if i == 0 {
			line.Score, student.Comment = 37.5, "Use <b>,\nnot \\"
		}
		student.Result = &results.Result{Rubric: []results.Line{line}, Runs: []results.Run{{}}}
		class.Students = append(class.Students, student)
	}
	return class
}

func filled(t *testing.T, class results.Class) string {
	t.Helper()
	f, err := Of(class)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	err = f.Fill(&text)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(text.String(), "\uFEFF")
}

const worksheet = `Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Feedback comments"
"Participant 11","Ayşe Yılmaz","Submitted for grading - 2 days 3 hours late",,10.00,Yes,<p>Old.</p>
"Participant 12","Bo Li",Submitted,4.00,10.00,Yes,a\
"Participant 13","Cem Ak",Submitted,,10.00,No,
"Participant 14","Dan Ray","No submission",,10.00,Yes,
`

var moodlers = []string{"Ayse Yilmaz#11", "Bo Li#12", "Cem Ak#13", "Eve Left#19"}

func TestAWorksheetGetsTheFinalMarksScaledAndKeepsTheRest(t *testing.T) {
	const want = `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 11,Ayşe Yılmaz,Submitted for grading - 2 days 3 hours late,7.5,10.00,Yes,"<p>Old.</p><p>Use &lt;b&gt;,<br>not \</p>"
Participant 12,Bo Li,Submitted,4.00,10.00,Yes,a\ 
Participant 13,Cem Ak,Submitted,10,10.00,No,
Participant 14,Dan Ray,No submission,,10.00,Yes,
`
	for name, text := range map[string]string{
		"as it comes":    worksheet,
		"filled in":      want,
		"saved again":    "Homework 1;;\r\n;;\r\n" + strings.NewReplacer(",", ";", "\n", "\r\n\r\n").Replace(worksheet),
		"for an old Mac": strings.ReplaceAll(worksheet, "\n", "\r"),
		"with tabs":      strings.ReplaceAll(worksheet, ",", "\t"),
	} {
		got := filled(t, classOf(text, moodlers...))
		if got != want {
			t.Errorf("%s:\n%s", name, got)
		}
	}
	class := classOf(worksheet, moodlers...)
	r := ReturnOf(class)
	wantNotes := []string{"not final: Bo Li.", "given no mark: Dan Ray.", "typed in: Eve Left.", "their marks: Cem Ak."}
	if !slices.EqualFunc(r.Notes, wantNotes, strings.HasSuffix) || !strings.Contains(r.Steps[0], `column "Grade", out of 10`) {
		t.Errorf("%q", r)
	}
	f, _ := Of(class)
	if f.DaysLate()["Ayse Yilmaz#11"] != 3 || f.DaysLate()["Bo Li#12"] != 0 {
		t.Error(f.DaysLate())
	}
}

func TestTeamsInAnotherLanguageGoByTheirGroupAndNeverByNumber(t *testing.T) {
	const sheet = `ID;Vollständiger Name;Gruppe;Bewertung;Bestwertung;Bewertung kann geändert werden
Teilnehmer/in1;Ann;Team B;20,00;20,00;Ja
Teilnehmer/in2;Bob;Team A;20,00;20,00;Ja
Teilnehmer/in3;Cem;Team A;20,00;20,00;Ja
`
	rows, _ := csv.NewReader(strings.NewReader(filled(t, classOf(sheet, "Team A#1", "Team B#2")))).ReadAll()
	got := rows[1][3] + " " + rows[2][3] + " " + rows[3][3]
	if got != "20,00 15 15" {
		t.Error(rows)
	}
}

const gradebook = `Student,ID,SIS User ID,Section,Quiz (77),Mazes (98765),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,"1,000.00",(read only)
"Lee, Ann",101,a1,S1,3.00,,60
"Li, Bo",102,b2,S1,4.00,2.00,80
"Ray, Dan",104,d4,S1,,,
`

func TestAGradebookGetsOneColumnAndOnlyTheRowsThatAreMarked(t *testing.T) {
	class := classOf(gradebook, "leeann#101", "libo#102")
	_, err := Of(class)
	choice, isAsked := errors.AsType[*ColumnError](err)
	if !isAsked || !slices.Equal(choice.Columns, []string{"Quiz (77)", "Mazes (98765)"}) {
		t.Fatal(err)
	}
	byName := classOf(gradebook, "ann_lee", "Bo Li")
	for _, column := range []string{"mazes", "98765", "Mazes (98765)"} {
		class.Roster.Column, byName.Roster.Column = column, column
		const want = "Student,ID,SIS User ID,Section,Mazes (98765)\n\"Lee, Ann\",101,a1,S1,750\n"
		if filled(t, class) != want || filled(t, byName) != want {
			t.Error(filled(t, class), filled(t, byName))
		}
	}
}

func TestARosterThatDoesNotFitIsRefusedWithItsCause(t *testing.T) {
	oneColumn := strings.ReplaceAll(gradebook, "Quiz (77)", "Quiz")
	for want, class := range map[string]results.Class{
		"neither Moodle's":                        classOf("name,mark\nAnn,\n", "Ann"),
		"is no identifier":                        classOf(strings.Replace(worksheet, "\n", "\nkey,-,-,-,10,-,-\n", 1), moodlers...),
		"graded on a scale":                       classOf(strings.Replace(worksheet, "Maximum Grade", "Scale", 1), moodlers...),
		"no one column has the maximum":           classOf("Kennung,Name,Bewertung,Skala\nTeilnehmer 1,Ann,,gut\n", "Ann#1"),
		"lacks 2 of the 3 students, such as Gus":  classOf(worksheet, "Bo Li#12", "Gus#21", "Hal#22"),
		"the number 12 to Bo Li, and the":         classOf(worksheet, "Gus Oak#12"),
		"would both get the row of Bo Li":         classOf(worksheet, "Bo Li#12", "Li, Bo"),
		"two of its rows could be those of Bo Li": classOf(strings.Replace(worksheet, "Cem Ak", "Bo Li", 1), "Bo Li"),
		"more cells than the header":              classOf(worksheet+"Participant 15,Eve,,,10,Yes,,stray\n", moodlers...),
		"no points for Mazes":                     classOf(strings.Replace(oneColumn, "1,000.00", "", 1), "leeann#101"),
		"is anonymous":                            classOf(oneColumn, "anon_a1#a1"),
		"from Moodle, and the roster from Canvas": classOf(oneColumn, "Ann_assignsubmission_file#5"),
	} {
		_, err := Of(class)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
	path := filepath.Join(t.TempDir(), "r.csv")
	err := os.WriteFile(path, []byte(strings.Replace(worksheet, "ş", "\xfe", 1)), 0o666)
	if err == nil {
		_, err = ReadFile(path, "")
	}
	if err == nil || !strings.Contains(err.Error(), "not in UTF-8") {
		t.Error(err)
	}
}

func FuzzRoster(f *testing.F) {
	f.Add(worksheet)
	f.Add(strings.ReplaceAll(gradebook, "Quiz (77)", "Quiz"))
	f.Fuzz(func(t *testing.T, text string) {
		class := classOf(text, "Ayse Yilmaz#11", "Bo Li#12", "Cem Ak#13")
		fit, err := Of(class)
		if err != nil || fit == nil {
			return
		}
		_, err = csv.NewReader(strings.NewReader(filled(t, class))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
	})
}
