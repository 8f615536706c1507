package teststate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/gradebook"
	"maze/internal/course/results"
	"maze/internal/words"
)

// What a grader does by hand is stored before it is shown, so the window never shows a mark that could be lost.

// step is one thing that the grader has done.
type step struct {
	what       string // "the points"
	student    results.Student
	undo, redo func() error
}

// ParseNumber reads what a grader has typed, with a decimal point or a decimal comma.
func ParseNumber(text string, most float64) (float64, error) {
	number, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	isInRange := 0 <= number && number <= most
	if err != nil || !isInRange {
		return 0, fmt.Errorf("type a number from 0 to %s", words.Points(most))
	}
	return max(0, number), nil // -0 is 0
}

// SetMarking stores a marking that was made from the class's, while the grader looked at a student.
func (c *Class) SetMarking(student results.Student, what string, after results.Marking) error {
	before := c.Marking
	return c.do(step{what, student, func() error { return c.storeMarking(before) }, func() error { return c.storeMarking(after) }})
}

// ChangeHand changes what the grader has done to one student.
func (c *Class) ChangeHand(student results.Student, what string, change func(*results.Hand)) error {
	return c.SetMarking(student, what, c.Marking.WithHand(student, change))
}

// SetOverride puts a mark in place of the rubric's. Nil takes it back.
func (c *Class) SetOverride(student results.Student, override *results.Override) error {
	store := func(mark *results.Override) func() error {
		return func() error { return c.storeOverride(student, mark) }
	}
	err := c.do(step{"the override", student, store(student.Override), store(override)})
	// A mark that was set aside, or a comment without a mark, cannot be stored as such again.
	if err == nil && (student.SetAside != "" || student.Comment != "") {
		c.done = nil
		c.changed()
	}
	return err
}

func (c *Class) storeMarking(marking results.Marking) error {
	err := gradebook.SaveMarking(c.Folder, c.Marking, marking)
	if err == nil {
		c.marking = &marking
	}
	return err
}

func (c *Class) storeOverride(student results.Student, override *results.Override) error {
	err := gradebook.SetOverride(c.Folder, student, override)
	if err == nil {
		c.overrides[student.Folder] = override
	}
	return err
}

func (c *Class) do(s step) error {
	err := s.redo()
	if err != nil {
		return fmt.Errorf("this change was not made, as it could not be saved: %w", err)
	}
	c.done, c.undone = append(c.done, s), nil
	c.showStep("Saved", s)
	return nil
}

// CanUndo reports whether the grader has done anything since the grading began.
func (c *Class) CanUndo() bool { return len(c.done) > 0 }

// CanRedo reports whether anything has just been undone.
func (c *Class) CanRedo() bool { return len(c.undone) > 0 }

// Undo takes the last step back, and opens its student.
func (c *Class) Undo() error { return c.move("Undid", c.done[len(c.done)-1].undo, &c.done, &c.undone) }

// Redo does the last undone step again, and opens its student.
func (c *Class) Redo() error {
	return c.move("Redid", c.undone[len(c.undone)-1].redo, &c.undone, &c.done)
}

func (c *Class) move(verb string, store func() error, from, to *[]step) error {
	err := store()
	if err != nil {
		return err
	}
	last := len(*from) - 1
	s := (*from)[last]
	*from, *to = (*from)[:last], append(*to, s)
	c.opened = s.student.Folder
	c.showStep(verb, s)
	return nil
}

func (c *Class) showStep(verb string, s step) {
	c.show(c.Class)
	c.marked(words.Printable(fmt.Sprintf("%s %s for %s", verb, s.what, s.student.Name)))
}

// ToggleDeduction gives a student a deduction, or takes it from them.
func (c *Class) ToggleDeduction(student results.Student, d results.Deduction) error {
	if slices.Contains(student.Hand().Deductions, d.ID) {
		return c.ChangeHand(student, "the removal of “"+d.Name+"”", func(h *results.Hand) { h.Drop(d.ID) })
	}
	return c.ChangeHand(student, "“"+d.Name+"”", func(h *results.Hand) { h.Deductions = append(h.Deductions, d.ID) })
}

// CountWith returns how many students have a deduction.
func (c *Class) CountWith(id int) (count int) {
	for _, student := range c.Students {
		if slices.Contains(student.Hand().Deductions, id) {
			count++
		}
	}
	return count
}

// CommentAt returns a student's comment on a line, or an empty one for that line, and its place among theirs or -1.
// Line 0 has those whose lines are gone, perhaps with their files.
func CommentAt(student results.Student, file string, line int) (results.Comment, int) {
	comments := student.Hand().Comments
	place := slices.IndexFunc(comments, func(c results.Comment) bool { return c.Line == line && (c.File == file || line == 0) })
	if place >= 0 {
		return comments[place], place
	}
	lines := strings.Split(student.Result.Source(file).Text, "\n")
	return results.Comment{File: file, Line: line, Quote: lines[min(max(line, 1), len(lines))-1]}, place
}

// SetComment puts a comment in place of the one on its line, and an empty one removes that.
// A deduction comes with the first comment that names it, and goes with the last.
func (c *Class) SetComment(student results.Student, comment results.Comment) error {
	old, place := CommentAt(student, comment.File, comment.Line)
	return c.ChangeHand(student, "the comment", func(h *results.Hand) {
		if place >= 0 {
			h.Comments = slices.Delete(h.Comments, place, place+1)
		}
		if comment.Text != "" || comment.Deduction != 0 {
			h.Comments = append(h.Comments, comment)
		}
		if !slices.ContainsFunc(h.Comments, func(other results.Comment) bool { return other.Deduction == old.Deduction }) {
			h.Drop(old.Deduction)
		}
		if comment.Deduction != 0 && !slices.Contains(h.Deductions, comment.Deduction) {
			h.Deductions = append(h.Deductions, comment.Deduction)
		}
	})
}
