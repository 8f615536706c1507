package testpage

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/internal/course"
	"maze/internal/course/gradebook"
	"maze/internal/course/results"
)

func TestARosterIsFilledInOrRefusedWithItsCause(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.tester.students = 2
	u.test.marking.Grade = func(ctx context.Context, how course.Grading) (results.Class, error) {
		class, err := u.tester.grade(ctx, how)
		book, openErr := gradebook.Open(how.Folder)
		extras, extrasErr := book.Extras()
		class.Roster = extras.Roster
		return class, errors.Join(err, openErr, extrasErr)
	}
	u.dropToTest(u.putClass())
	filled := filepath.Join(u.test.marking.Class.Folder, "gradebook.csv")
	const header = "Student,ID,Quiz (1),Mazes (2)\nPoints Possible,,5,10\n"

	u.test.asking.useRoster(u.Put("other.csv", header+"Ann Lee,1,,\n"), "Mazes")
	u.Settle()
	_, err := os.Stat(filled)
	said, _ := u.InDialog()
	u.Expect(strings.Contains(said, "lacks 2 of the 2 students") && os.IsNotExist(err), said)
	u.test.asking.Dialogs.CloseAll()

	u.test.asking.useRoster(u.Put("class.csv", header+"Öğrenci 01,1,,\nÖğrenci 02,2,,\nAbsent Al,3,,\n"), "")
	u.Settle()
	u.Canvas().Focused().(*kit.Select).SetSelected("Mazes (2)")
	u.Press("Fill it in")
	text, err := os.ReadFile(filled)
	u.Expect(err == nil && strings.Contains(string(text), "Mazes (2)\nÖğrenci 01,1,8\n"), string(text), err)
	said, _ = u.InDialog()
	u.Expect(strings.Contains(said, "given no mark: Absent Al"), said)
}
