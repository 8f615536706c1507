package gradebook

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/submission"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// download has a student for each word, which is "folder=work" or "folder#id=work".
func download(name, students string) Download {
	d := Download{Name: name, Path: "/downloads/" + name}
	for word := range strings.FieldsSeq(students) {
		who, work, _ := strings.Cut(word, "=")
		folder, id, _ := strings.Cut(who, "#")
		d.Students = append(d.Students, HandedIn{submission.Submission{Name: folder, Folder: folder, ID: id}, work})
	}
	return d
}

var (
	outOf100 = must(assignment.BuiltIn("cs300"))
	outOf50  = must(assignment.BuiltIn("ecs60"))
)

func enrol(root string, d Download, s *assignment.Suite, merge Merge) (*Book, error) {
	b, err := Open(root)
	if err == nil {
		_, err = b.Enrol(d, s, merge)
	}
	return b, err
}

// sketch tells a class as "folder=work", with ":mark" for the grader's, and "?" for one that is set aside.
func sketch(b *Book) string {
	var students []string
	for _, e := range b.Entries() {
		student, text := b.Student(e, nil), e.Folder+"="+e.Work
		if student.Override != nil {
			text += fmt.Sprint(":", student.Override.Score)
		}
		if len(student.Look()) > 0 {
			text += "?"
		}
		students = append(students, text)
	}
	return strings.Join(students, " ")
}

func wantClass(t *testing.T, root string, d Download, s *assignment.Suite, merge Merge, want string) {
	t.Helper()
	b, err := enrol(root, d, s, merge)
	if err != nil || sketch(b) != want {
		t.Fatalf("got %s (%v), want %s", sketch(b), err, want)
	}
}

func give(root, folder string, score float64) {
	must(0, SetOverride(root, results.Student{Folder: folder}, &results.Override{Score: score}))
}

var firstHomework = download("hw1", "ann=a bob=b cem=c")

func TestAGradingThatWouldLoseMarksIsRefused(t *testing.T) {
	root := t.TempDir()
	wantClass(t, root, firstHomework, outOf100, SameClass, "ann=a bob=b cem=c")
	give(root, "bob", 60)
	for reason, d := range map[string]Download{
		"lacks 3 of its 3 students, such as ann": download("late", "dan=d"),
		"lacks 1 of its 3 students, such as cem": download("hw1", "ann=a bob=b"),
		"has other work for 3 of its 3":          download("hw2", "ann=x bob=y cem=z"),
	} {
		_, err := enrol(root, d, outOf100, SameClass)
		_, isConflict := errors.AsType[*ConflictError](err)
		if !isConflict || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %s", err, reason)
		}
	}
	wantClass(t, root, download("hw1 (1)", "ann=a2 bob=b cem=c dan=d"), outOf100, SameClass, "ann=a2 bob=b:60 cem=c dan=d")
}

func TestAddedWorkOutlivesTheNextGradingOfTheFirstDownload(t *testing.T) {
	root := t.TempDir()
	must(enrol(root, firstHomework, outOf100, SameClass))
	wantClass(t, root, download("late", "bob=b2 dan=d"), outOf100, Add, "ann=a bob=b2 cem=c dan=d")
	wantClass(t, root, firstHomework, outOf100, SameClass, "ann=a bob=b2 cem=c dan=d")
}

func TestAReplacedClassIsPutAsideWithItsOverrides(t *testing.T) {
	root := t.TempDir()
	must(enrol(root, firstHomework, outOf100, SameClass))
	give(root, "bob", 60)
	wantClass(t, root, download("hw2", "bob=y"), outOf100, Replace, "bob=y")
	aside := must(filepath.Glob(filepath.Join(root, replacedFolder, "*")))
	wantClass(t, aside[0], firstHomework, outOf100, SameClass, "ann=a bob=b:60 cem=c")
}

func TestAnOverrideBelongsToItsWorkAndItsTotal(t *testing.T) {
	root := t.TempDir()
	must(enrol(root, firstHomework, outOf100, SameClass))
	give(root, "ann", 0)
	give(root, "bob", 40)
	wantClass(t, root, download("hw1", "ann=a bob=b2 cem=c"), outOf100, SameClass, "ann=a:0 bob=b2? cem=c")
	wantClass(t, root, firstHomework, outOf50, SameClass, "ann=a? bob=b? cem=c")
	wantClass(t, root, download("hw1", "anne=a bob=b cem=c"), outOf100, SameClass, "anne=a:0 bob=b:40 cem=c")
	must(0, SetOverride(root, results.Student{Folder: "anne"}, nil))
	wantClass(t, root, download("hw1", "anne=a bob=b cem=c"), outOf100, SameClass, "anne=a bob=b:40 cem=c")
}

func TestTwoStudentsWithOneIDHaveTheirOwnOverrides(t *testing.T) {
	root, twins := t.TempDir(), download("hw1", "ann#7=a bob#7=b")
	must(enrol(root, twins, outOf100, SameClass))
	give(root, "bob", 55)
	wantClass(t, root, twins, outOf100, SameClass, "ann=a bob=b:55")
}

func TestAClassKeepsItsSuite(t *testing.T) {
	root, own := t.TempDir(), *outOf50
	own.File, own.Text = "p3.toml", `course = "ecs60"`
	must(enrol(root, firstHomework, &own, SameClass))
	course, file, err := must(Open(root)).Suite()
	if err != nil || course != "ecs60" || string(must(os.ReadFile(file))) != own.Text {
		t.Error(course, file, err)
	}
}

func TestARollThatPointsOutsideIsRefused(t *testing.T) {
	b := &Book{root: t.TempDir()}
	must(0, b.saveJSON(rollName, roll{Version: rollVersion, Students: []*Entry{{Folder: "../elsewhere"}}}))
	_, err := Open(b.root)
	if err == nil || !strings.Contains(err.Error(), "outside") {
		t.Error(err)
	}
}
