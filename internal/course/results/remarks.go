package results

import (
	"slices"
	"strings"
)

// Remarks returns all that the grader says of a student's work as a whole.
func (s Student) Remarks() string {
	comment := s.Comment
	if s.Override != nil {
		comment = s.Override.Comment
	}
	return strings.TrimSpace(comment + "\n" + s.Hand().Remark)
}

// IsOpen reports whether the mark lacks points that the grader has yet to give or to confirm.
func (s Student) IsOpen() bool {
	isOpen := func(line Line) bool { return line.IsOpen }
	return s.Override == nil && (s.HasEarlierHand() || slices.ContainsFunc(s.Rubric(), isOpen))
}
