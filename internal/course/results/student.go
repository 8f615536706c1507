package results

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"maze/internal/words"
)

// Student is one member of a class.
type Student struct {
	Name     string
	ID       string    // the course platform's, or ""
	Folder   string    // the name that the submission had, and that its feedback gets; no two are alike
	Work     string    // a digest of what they have handed in, or ""
	Result   *Result   // nil until the program has been tested
	Override *Override // nil unless the grader has set the mark
	Comment  string    // the grader's, where the rubric's mark stands
	Marking  Marking   // the class's

	// FeedbackName is what their platform wants their page called, if it takes no folders; or "".
	FeedbackName string

	Late             bool     // as the platform says
	DaysLateByRoster int      // with a day that has begun; 0 if that does not say
	Doubts           []string // about what they have handed in, a sentence each
	Trouble          string   // ours, which kept the program from being tested; or ""
	SetAside         string   // why the grader's mark no longer holds, in a sentence; or ""
}

// Override is a mark that a grader has put in place of the rubric's.
type Override struct {
	Score   float64 `json:"score"`
	Comment string  `json:"comment"`
}

// Hand returns what the grader has done to the student's work as it is now.
func (s Student) Hand() Hand {
	h := s.Marking.Students[s.Folder]
	if h.Work != s.Work {
		return Hand{DaysLate: h.DaysLate}
	}
	return h
}

// HasEarlierHand reports whether points or comments were given for other work, and are set aside.
func (s Student) HasEarlierHand() bool {
	h := s.Marking.Students[s.Folder]
	return h.Work != s.Work && len(h.Lines)+len(h.Deductions)+len(h.Comments)+len(h.Remark) > 0
}

// Rubric returns the result's rubric with the points that were given by hand. It is nil without a result.
func (s Student) Rubric() []Line {
	if s.Result == nil {
		return nil
	}
	lines := slices.Clone(s.Result.Rubric)
	for i, line := range lines {
		given, isGiven := s.Hand().Lines[line.Name]
		switch {
		case isGiven && given.OutOf == line.Max:
			lines[i].Score, lines[i].IsOpen, lines[i].IsByHand = given.Score, false, true
		case line.IsOpen && (line.Max == 0 || s.Result.Verdict() == NoSubmission):
			lines[i].IsOpen = false // there is nothing to give points for
		}
	}
	return lines
}

// DaysLate is what the grader has said, or else the roster, or else what the platform's "late" means at least.
func (s Student) DaysLate() int {
	switch {
	case s.Hand().DaysLate != nil:
		return *s.Hand().DaysLate
	case s.Late:
		return max(1, s.DaysLateByRoster)
	}
	return 0
}

// Deductions returns all that is taken off the rubric's sum. The one for lateness comes last, and has no ID.
func (s Student) Deductions() (taken []Deduction) {
	for _, d := range s.Marking.Deductions {
		if slices.Contains(s.Hand().Deductions, d.ID) {
			taken = append(taken, d)
		}
	}
	if s.Result == nil || s.DaysLate() == 0 || s.Marking.LatePercent == 0 {
		return taken
	}
	_, most := s.Result.Score()
	points := math.Round(most*min(100, s.Marking.LatePercent*float64(s.DaysLate()))) / 100
	return append(taken, Deduction{Name: words.Count(s.DaysLate(), "day") + " late", Points: points})
}

// ScoreByRubric returns the rubric's sum less the deductions, which is the mark unless that is overridden.
func (s Student) ScoreByRubric() float64 {
	score, _ := (&Result{Rubric: s.Rubric()}).Score()
	for _, d := range s.Deductions() {
		score -= d.Points
	}
	return max(0, score)
}

// Score returns the student's mark.
func (s Student) Score() float64 {
	if s.Override != nil {
		return s.Override.Score
	}
	return s.ScoreByRubric()
}

// IsFinal reports whether the mark waits for nobody, and so may be exported.
func (s Student) IsFinal() bool { return s.Override != nil || s.Result != nil && s.waitsFor() == nil }

// waitsFor says what keeps a tested student's mark open, a sentence each.
func (s Student) waitsFor() (reasons []string) {
	if s.SetAside != "" {
		reasons = append(reasons, s.SetAside)
	}
	if s.HasEarlierHand() {
		reasons = append(reasons, "The grader's points and comments were given for earlier work, so they are set aside.")
	}
	for _, line := range s.Rubric() {
		if line.IsOpen {
			reasons = append(reasons, fmt.Sprintf("%q waits for the grader's points.", line.Name))
		}
	}
	return reasons
}

// Look says why a person should look before the mark goes out, a sentence each. One who has set the mark has looked.
func (s Student) Look() (reasons []string) {
	if s.Override != nil {
		return nil
	}
	if s.Trouble != "" {
		reasons = append(reasons, "Not tested, through no fault of the student's: "+s.Trouble+".")
	}
	return slices.Concat(reasons, s.waitsFor(), s.Unseen())
}

// Unseen returns the reasons to look that need no more than that, and that are not in the Hand's Seen.
func (s Student) Unseen() (reasons []string) {
	if s.Late && s.Marking.LatePercent == 0 && s.Hand().DaysLate == nil {
		reasons = append(reasons, "It was handed in late. Nothing has been taken off for that.")
	}
	if s.Late && s.Marking.LatePercent > 0 && s.Hand().DaysLate == nil && s.DaysLateByRoster == 0 {
		reasons = append(reasons, "It was handed in late, and is taken to be one day late.")
	}
	reasons = append(reasons, s.Doubts...)
	if s.Result != nil {
		reasons = append(reasons, s.Result.Look...)
	}
	return slices.DeleteFunc(reasons, func(reason string) bool { return slices.Contains(s.Hand().Seen, reason) })
}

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
