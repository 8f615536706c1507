package marks

import (
	"cmp"
	"slices"
)

// Class is the test of every student's program.
type Class struct {
	Name        string // of the download or the folder
	Course      string
	Rubric      []Line    // with no scores
	Students    []Student // sorted by name
	Confinement Confinement
}

// Confinement says, a phrase each, what programs were kept from on this system, and what not.
type Confinement struct{ Confined, NotConfined []string }

// Student is one member of a class.
type Student struct {
	Name     string
	ID       string    // the course platform's, or ""
	Folder   string    // the name that the submission had, and that its feedback gets; no two are alike
	Result   *Result   // nil until the program has been tested
	Override *Override // nil unless the grader has set the mark
}

// Override is a mark that a grader has put in place of the rubric's.
type Override struct {
	Score   float64 `json:"score"`
	Comment string  `json:"comment"`
}

// Score returns the student's mark.
func (s Student) Score() float64 {
	switch {
	case s.Override != nil:
		return s.Override.Score
	case s.Result == nil:
		return 0
	}
	score, _ := s.Result.Score()
	return score
}

// Tested returns how many students have a result.
func (c Class) Tested() int {
	count := 0
	for _, student := range c.Students {
		if student.Result != nil {
			count++
		}
	}
	return count
}

// MaxScore returns the most that a student can get.
func (c Class) MaxScore() float64 {
	_, most := (&Result{Rubric: c.Rubric}).Score()
	return most
}

// Fault is a problem that students have in common.
type Fault struct {
	Title     string
	IsWarning bool
	Students  []int // places in the class's list
}

// CommonFaults lists the class's problems, the commonest first.
func (c Class) CommonFaults() []Fault {
	var faults []Fault
	for place, student := range c.Students {
		if student.Result == nil {
			continue
		}
		for _, problem := range student.Result.Problems {
			isIt := func(f Fault) bool { return f.Title == problem.Title && f.IsWarning == problem.Finding.IsWarning }
			i := slices.IndexFunc(faults, isIt)
			if i < 0 {
				i = len(faults)
				faults = append(faults, Fault{Title: problem.Title, IsWarning: problem.Finding.IsWarning})
			}
			if !slices.Contains(faults[i].Students, place) {
				faults[i].Students = append(faults[i].Students, place)
			}
		}
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(len(b.Students), len(a.Students)) })
	return faults
}
