package gradebook

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/course/results"
)

func TestMarkingByHandFollowsItsStudentAndItsClass(t *testing.T) {
	root := t.TempDir()
	b := must(enrol(root, download("hw", "ann=1 bob=2 cem=3"), outOf100, SameClass))
	marking, id := results.Marking{}.WithDeduction(results.Deduction{Name: "Style", Points: 2})
	for _, student := range b.Class(outOf100).Students[:2] {
		marking = marking.WithHand(student, func(h *results.Hand) { h.Deductions = []int{id} })
	}
	must(0, SaveMarking(root, results.Marking{}, marking))
	err := SaveMarking(root, results.Marking{}, results.Marking{LatePercent: 5})
	if !errors.Is(err, ErrMarkedElsewhere) {
		t.Errorf("a second window's save gives %v", err)
	}

	// Ann's folder is renamed, and Bob hands in again.
	class := must(enrol(root, download("hw", "anna=1 bob=9 cem=3"), outOf100, SameClass)).Class(outOf100)
	anna, bob := class.Students[0], class.Students[1]
	if len(anna.Deductions()) != 1 || len(bob.Deductions()) != 0 || !bob.HasEarlierHand() {
		t.Errorf("%+v", class.Marking)
	}
	must(0, SaveMarking(root, class.Marking, class.Marking.WithEarlierHand(bob)))
	if len(must(Open(root)).Class(outOf100).Students[1].Deductions()) != 1 {
		t.Error("Bob's deduction was not kept")
	}

	class = must(enrol(root, download("hw2", "anna=1"), outOf100, Replace)).Class(outOf100)
	aside := must(filepath.Glob(filepath.Join(root, replacedFolder, "*", markingName)))
	if len(class.Students[0].Deductions()) != 0 || len(aside) != 1 {
		t.Errorf("another assignment has %+v, and %q is put aside", class.Marking, aside)
	}
}

func TestADamagedMarkingIsRefusedAndLeftAsItIs(t *testing.T) {
	root := t.TempDir()
	must(enrol(root, download("hw", "ann=1"), outOf100, SameClass))
	for text, want := range map[string]string{
		`{"version": 1, "students": {`: "is damaged",
		`{"version": 2}`:               "of format 2",
		`{"version": 1, "deductions": [{"id": 1, "name": "x", "points": -5}]}`:             "points from 0 up",
		`{"version": 1, "students": {"ann": {"lines": {"a": {"score": 9, "out_of": 5}}}}}`: "must be from 0 to 5",
		`{"version": 1, "students": {"ann": {"deductions": [3]}}}`:                         "none with that ID",
	} {
		must(0, os.WriteFile(filepath.Join(root, markingName), []byte(text), 0o666))
		err := SaveMarking(root, results.Marking{}, results.Marking{})
		if err == nil || !strings.Contains(err.Error(), want) || string(must(os.ReadFile(filepath.Join(root, markingName)))) != text {
			t.Errorf("%s: %v", text, err)
		}
	}
}
