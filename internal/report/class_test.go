package report

import (
	"os"
	"path/filepath"
	"testing"

	"maze/internal/marks"
)

func saved(t *testing.T, class marks.Class) (folder string) {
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
	want := "\ufeff" + `name,id,score,max_score,Runs to the end,Mazes are perfect,Paths are right,verdict,comment
Student A,000,100,100,20,50,30,passed,
Student B,001,32.5,100,7.5,25,0,failed,
Student C,002,60,100,7.5,25,0,failed,"One slip.
Well tried."
Student D,003,0,100,0,0,0,no build,
Student E,004,,100,,,,not tested,
`
	got := read(t, saved(t, mixedClass(t)), "marks.csv")
	if got != want {
		t.Error(got)
	}
}
