package results

import (
	"fmt"
	"testing"
)

func classOfTwo() Class {
	result := &Result{
		Rubric:  []Line{{Name: "Paths", Score: 70, Max: 80}, {Name: "Style", Max: 20, IsOpen: true}},
		Runs:    []Run{{Name: BuildRun}},
		Sources: []File{{Name: "a.c", Text: "int a;\nint b;\n"}},
		Look:    []string{"Odd."},
	}
	return Class{Students: []Student{{Folder: "ann", Work: "1", Result: result}, {Folder: "bo", Work: "2", Result: result, Late: true}}}
}

func standing(c Class) (text string) {
	for _, s := range c.Students {
		text += fmt.Sprintf("%v %v %d; ", s.Score(), s.IsFinal(), len(s.Look()))
	}
	return text
}

func TestMarkingByHand(t *testing.T) {
	c := classOfTwo()
	ann, bo := c.Students[0], c.Students[1]
	var history []Marking
	var wanted []string
	expect := func(m Marking, want string) Marking {
		history, wanted = append(history, m), append(wanted, want)
		return m
	}
	m := expect(Marking{}, "70 false 2; 70 false 3; ")
	m = expect(m.WithHand(ann, func(h *Hand) { h.Lines["Style"], h.Seen = Given{15, 20}, ann.Unseen() }), "85 true 0; 70 false 3; ")
	m, id := m.WithDeduction(Deduction{Name: "Magic numbers", Points: 2})
	for _, s := range c.Students {
		m = m.WithHand(s, func(h *Hand) { h.Deductions = append(h.Deductions, id) })
	}
	expect(m, "83 true 0; 68 false 3; ")
	m, _ = m.WithDeduction(Deduction{ID: id, Name: "Magic numbers", Points: 5})
	m.LatePercent = 10
	expect(m, "80 true 0; 55 false 3; ")
	m = expect(m.WithHand(bo, func(h *Hand) { h.DaysLate = new(9) }), "80 true 0; 0 false 2; ")
	m = expect(m.WithoutDeduction(id), "85 true 0; 0 false 2; ")
	expect(m.WithHand(ann, func(h *Hand) { h.Lines["Style"] = Given{5, 10} }), "70 false 1; 0 false 2; ")
	// Each is tried only now, as no change may have touched an earlier marking.
	for i, m := range history {
		if standing(c.WithMarking(m)) != wanted[i] {
			t.Errorf("step %d: %s, want %s", i, standing(c.WithMarking(m)), wanted[i])
		}
	}
}

func TestWhatWasGivenForEarlierWorkWaitsUntilItIsKept(t *testing.T) {
	c := classOfTwo()
	m := Marking{}.WithHand(c.Students[0], func(h *Hand) {
		h.Lines["Style"] = Given{20, 20}
		h.Comments = []Comment{{File: "a.c", Line: 2, Quote: "int b;", Text: "b?"}, {File: "a.c", Line: 1, Quote: "int a;", Text: "a?"}}
	})
	newer := *c.Students[0].Result
	newer.Sources = []File{{Name: "a.c", Text: "\n\n  int b;\n"}}
	c.Students[0].Work, c.Students[0].Result = "3", &newer
	ann := c.WithMarking(m).Students[0]
	if ann.Score() != 70 || ann.IsFinal() || !ann.HasEarlierHand() || ann.Hand().Comments != nil {
		t.Errorf("%v, %q", ann.Score(), ann.Look())
	}
	ann = c.WithMarking(m.WithEarlierHand(ann)).Students[0]
	if ann.Score() != 90 || !ann.IsFinal() || ann.Hand().Comments[0].Line != 3 || ann.Hand().Comments[1].Line != 0 {
		t.Errorf("%v, %+v", ann.Score(), ann.Hand())
	}
}
