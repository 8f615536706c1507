package results

import (
	"maps"
	"slices"
	"strings"
)

// Marking is all that a grader has done by hand in a class, but for whole marks. It is never changed in
// place: each change gives a new one, so an old one is what undo needs.
type Marking struct {
	Deductions  []Deduction     `json:"deductions,omitempty"`
	LatePercent float64         `json:"late_percent,omitempty"` // of the total, for each day
	Students    map[string]Hand `json:"students,omitempty"`     // by folder
}

// Deduction costs the same for every student who has it.
type Deduction struct {
	ID     int     `json:"id"` // from 1
	Name   string  `json:"name"`
	Points float64 `json:"points"`
}

// Hand is what a grader has done to one student's work.
type Hand struct {
	Work       string           `json:"work"`                 // the digest of the work that it is about
	Lines      map[string]Given `json:"lines,omitempty"`      // by the names of the rubric's lines
	Deductions []int            `json:"deductions,omitempty"` // their IDs
	Comments   []Comment        `json:"comments,omitempty"`
	Remark     string           `json:"remark,omitempty"`    // on the whole work
	DaysLate   *int             `json:"days_late,omitempty"` // nil for 1 if the platform says late, and else 0
	Seen       []string         `json:"seen,omitempty"`      // the reasons to look that the grader has dealt with
}

// Given is the points for a line of the rubric. They hold as long as the line is worth the same.
type Given struct {
	Score float64 `json:"score"`
	OutOf float64 `json:"out_of"`
}

// Comment is about a line of the source.
type Comment struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Quote     string `json:"quote"` // that line, by which it is found again in newer work
	Text      string `json:"text,omitempty"`
	Deduction int    `json:"deduction,omitempty"` // the ID of one that it shows the reason for, or 0
}

// WithHand returns the marking with a student's part changed, for their work as it is now. change is given a copy of
// their Hand.
func (m Marking) WithHand(s Student, change func(*Hand)) Marking {
	s.Marking = m
	h := s.Hand()
	h.Lines, h.Deductions, h.Comments, h.Seen = cloned(h.Lines), slices.Clone(h.Deductions), slices.Clone(h.Comments), slices.Clone(h.Seen)
	change(&h)
	h.Work = s.Work
	m.Students = cloned(m.Students)
	m.Students[s.Folder] = h
	return m
}

// cloned is never nil.
func cloned[V any](old map[string]V) map[string]V {
	fresh := map[string]V{}
	maps.Copy(fresh, old)
	return fresh
}

// WithDeduction returns the marking with a deduction changed or, if its ID is 0, added; and its ID.
func (m Marking) WithDeduction(d Deduction) (Marking, int) {
	m.Deductions = slices.Clone(m.Deductions)
	highest := 0
	for i, known := range m.Deductions {
		highest = max(highest, known.ID)
		if known.ID == d.ID {
			m.Deductions[i] = d
			return m, d.ID
		}
	}
	d.ID = highest + 1
	m.Deductions = append(m.Deductions, d)
	return m, d.ID
}

// WithoutDeduction returns the marking with a deduction taken from every student. Its comments stay, if they say more.
func (m Marking) WithoutDeduction(id int) Marking {
	m.Deductions = slices.DeleteFunc(slices.Clone(m.Deductions), func(d Deduction) bool { return d.ID == id })
	m.Students = cloned(m.Students)
	for folder, h := range m.Students {
		h.Drop(id)
		m.Students[folder] = h
	}
	return m
}

// Drop takes a deduction from a student.
func (h *Hand) Drop(id int) {
	h.Deductions = slices.DeleteFunc(slices.Clone(h.Deductions), func(has int) bool { return has == id })
	var kept []Comment
	for _, comment := range h.Comments {
		if comment.Deduction == id {
			comment.Deduction = 0
		}
		if comment.Text != "" || comment.Deduction != 0 {
			kept = append(kept, comment)
		}
	}
	h.Comments = kept
}

// Deduction returns the one with an ID.
func (m Marking) Deduction(id int) (d Deduction, isKnown bool) {
	place := slices.IndexFunc(m.Deductions, func(d Deduction) bool { return d.ID == id })
	if place < 0 {
		return Deduction{}, false
	}
	return m.Deductions[place], true
}

// WithEarlierHand returns the marking with what was done to a student's earlier work holding for the new. Each
// comment moves to the nearest line that still reads the same.
func (m Marking) WithEarlierHand(s Student) Marking {
	earlier := m.Students[s.Folder]
	return m.WithHand(s, func(h *Hand) {
		h.Lines, h.Deductions, h.Remark = earlier.Lines, earlier.Deductions, earlier.Remark
		for _, comment := range earlier.Comments {
			h.Comments = append(h.Comments, comment.movedTo(s.Result))
		}
	})
}

// movedTo has line 0 if its line is gone.
func (c Comment) movedTo(result *Result) Comment {
	old := c.Line
	distance := func(line int) int { return max(line-old, old-line) }
	c.Line = 0
	for i, text := range strings.Split(result.Source(c.File).Text, "\n") {
		if strings.TrimSpace(text) == strings.TrimSpace(c.Quote) && (c.Line == 0 || distance(i+1) < distance(c.Line)) {
			c.Line = i + 1
		}
	}
	return c
}

// WithMarking returns the class as a marking has it.
func (c Class) WithMarking(m Marking) Class {
	c.Marking, c.Students = m, slices.Clone(c.Students)
	for i := range c.Students {
		c.Students[i].Marking = m
	}
	return c
}
