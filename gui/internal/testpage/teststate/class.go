package teststate

import (
	"slices"
	"strings"

	"maze/internal/course/results"

	"golang.org/x/text/language"
	"golang.org/x/text/search"
)

// Class is the marks so far, and which of the students the grader is looking at.
type Class struct {
	results.Class
	Folder   string          // for the reports, the overrides and the cache
	Faults   []results.Fault // the commonest first
	Looks    results.Fault   // stands for every reason to look, so that it lists its students as a fault does
	Tested   int             // how many students have had their turn
	Rows     []int           // the places of the students that are listed
	Search   string          // the text that listed students have in their name or ID
	Revision int             // goes up whenever the grid changes

	changed      func()
	marked       func(notice string) // after a change by hand
	done, undone []step
	// overrides were made since the grading began, so its snapshots lack them. Nil takes one back.
	overrides map[string]*results.Override
	marking   *results.Marking // likewise, or nil
	// version counts the changes to the marks.
	version, savedVersion int

	opened string         // a student's Folder, or ""
	fault  *results.Fault // the one that listed students must have, or nil
}

func (c *Class) show(snapshot results.Class) {
	if c.marking != nil {
		snapshot = snapshot.WithMarking(*c.marking)
	}
	c.Class, c.Tested = snapshot, snapshot.Done()
	c.Students = slices.Clone(snapshot.Students)
	for i, student := range c.Students {
		override, isNewer := c.overrides[student.Folder]
		if isNewer {
			c.Students[i].Override, c.Students[i].SetAside, c.Students[i].Comment = override, "", ""
		}
	}
	c.Faults = c.CommonFaults()
	c.Looks = results.Fault{Title: "Need a look", IsWarning: true, Students: c.ToLookAt()}
	c.version++
	c.listRows()
}

func (c *Class) listRows() {
	// A grader who types "sahin" finds Şahin. The dotless ı is a letter of its own, and no i with an accent.
	dotted := strings.NewReplacer("ı", "i").Replace
	pattern := search.New(language.Und, search.Loose).CompileString(dotted(c.Search))
	isFound := func(student results.Student) bool {
		if c.Search == "" {
			return true
		}
		start, _ := pattern.IndexString(dotted(student.Name + " " + student.ID))
		return start >= 0
	}
	faults := append([]results.Fault{c.Looks}, c.Faults...)
	chosen := slices.IndexFunc(faults, c.IsChosen)
	c.Rows = nil
	for place, student := range c.Students {
		hasFault := chosen < 0 || slices.Contains(faults[chosen].Students, place)
		if hasFault && isFound(student) {
			c.Rows = append(c.Rows, place)
		}
	}
	c.Revision++
	c.changed()
}

// IsComplete reports whether every student has had their turn.
func (c *Class) IsComplete() bool { return c.Tested > 0 && c.Tested == len(c.Students) }

// IsSaved reports whether the reports in the folder show the marks as they are now.
func (c *Class) IsSaved() bool { return c.version > 0 && c.savedVersion == c.version }

// Mean returns the mean mark of the students who have been tested.
func (c *Class) Mean() float64 {
	sum := 0.0
	for _, student := range c.Students {
		if student.Result != nil {
			sum += student.Score()
		}
	}
	return sum / float64(max(1, c.Class.Tested()))
}

// SetSearch lists only the students with a text in their name or ID.
func (c *Class) SetSearch(text string) {
	c.Search = strings.TrimSpace(text)
	c.listRows()
}

// IsChosen reports whether only the students with a fault are listed.
func (c *Class) IsChosen(fault results.Fault) bool {
	return c.fault != nil && c.fault.Title == fault.Title && c.fault.IsWarning == fault.IsWarning
}

// ToggleFault lists only the students with a fault, or all of them again.
func (c *Class) ToggleFault(fault results.Fault) {
	if c.IsChosen(fault) {
		c.fault = nil
	} else {
		c.fault = &fault
	}
	c.listRows()
}

// Opened returns the student whose result is on show in place of the grid.
func (c *Class) Opened() (student results.Student, isOpen bool) {
	place := c.openedPlace()
	if place < 0 {
		return results.Student{}, false
	}
	return c.Students[place], true
}

func (c *Class) openedPlace() int {
	return slices.IndexFunc(c.Students, func(s results.Student) bool { return s.Folder == c.opened })
}

// OpenRow opens the student in a row, if there is such a row.
func (c *Class) OpenRow(row int) {
	if 0 <= row && row < len(c.Rows) {
		c.opened = c.Students[c.Rows[row]].Folder
		c.changed()
	}
}

// ShowGrid closes the student.
func (c *Class) ShowGrid() {
	c.opened = ""
	c.changed()
}

// Neighbour returns the row of the listed student after the open one, or for -1 the one before; or -1.
// The open student may have left the list, by no longer needing a look.
func (c *Class) Neighbour(step int) int {
	row, isListed := slices.BinarySearch(c.Rows, c.openedPlace())
	if isListed || step < 0 {
		row += step
	}
	if row >= len(c.Rows) {
		return -1
	}
	return row
}

// OpenNextToLookAt goes round the class to the next student who needs a look, and reports whether there is one.
func (c *Class) OpenNextToLookAt() bool {
	places := c.Looks.Students
	if len(places) == 0 {
		return false
	}
	next, _ := slices.BinarySearch(places, c.openedPlace()+1)
	c.opened = c.Students[places[next%len(places)]].Folder
	c.changed()
	return true
}
