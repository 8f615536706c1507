package results

import (
	"cmp"
	"slices"
)

// Class is the test of every student's program.
type Class struct {
	Name                string // of the download or the folder
	Course, CourseTitle string
	Suite               string    // its title
	Rubric              []Line    // with no scores
	Students            []Student // sorted by name
	Confinement         Confinement
	Roster              Roster
	Marking             Marking
	Similar             []Pair   // the likest first
	PassedOver          []string // the download's files that went to no student
	Notes               []string // what else the grader should know, a sentence each
}

// Roster is a course platform's list of the class, as the teacher has exported it. The zero Roster is none.
type Roster struct {
	Name   string `json:"name"` // of its file
	Text   string `json:"text"`
	Column string `json:"column,omitempty"` // which of a gradebook's assignments takes the marks
}

// Confinement says, a phrase each, what programs were kept from on this system, and what not.
type Confinement struct {
	Confined    []string `json:"confined"`
	NotConfined []string `json:"not_confined"`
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

// Done returns how many students have had their turn, whether or not they could be tested.
func (c Class) Done() int {
	count := c.Tested()
	for _, student := range c.Students {
		if student.Result == nil && student.Trouble != "" {
			count++
		}
	}
	return count
}

// ToLookAt returns the places of the students whom a person should look at.
func (c Class) ToLookAt() (places []int) {
	for place, student := range c.Students {
		if len(student.Look()) > 0 {
			places = append(places, place)
		}
	}
	return places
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
