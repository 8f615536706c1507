package teststate

import (
	"path/filepath"
	"slices"

	"maze/internal/course/assignment"
)

// SuiteChoice is a course's built-in suite, a suite file, or the text in the editor.
type SuiteChoice struct {
	Course assignment.Course
	File   string
	Text   *string
}

// ParseSuiteChoice reads what String wrote. Anything else gives the first course.
func ParseSuiteChoice(text string) SuiteChoice {
	switch {
	case slices.Contains(assignment.Courses(), assignment.Course(text)):
		return SuiteChoice{Course: assignment.Course(text)}
	case filepath.IsAbs(text):
		return SuiteChoice{File: text}
	}
	return SuiteChoice{Course: assignment.Courses()[0]}
}

// String returns the course's name in flags, or the file's path.
func (c SuiteChoice) String() string { return string(c.Course) + c.File }

// Title names the choice for people.
func (c SuiteChoice) Title() string {
	if c.File != "" {
		return filepath.Base(c.File)
	}
	return c.Course.Title()
}

// load reads the file anew for each test, as its teacher may be editing it.
func (c SuiteChoice) load() (*assignment.Suite, error) {
	switch {
	case c.Text != nil:
		return assignment.Parse([]byte(*c.Text))
	case c.File != "":
		return assignment.ReadFile(c.File)
	}
	return assignment.BuiltIn(c.Course)
}

// Read returns the suite's text, whatever mistakes it has.
func (c SuiteChoice) Read() (string, error) {
	if c.File != "" {
		return assignment.ReadText(c.File)
	}
	text, err := assignment.Text(c.Course)
	return string(text), err
}

// About says in a line what a course asks for, or where a file is.
func (c SuiteChoice) About() string {
	s, err := assignment.BuiltIn(c.Course)
	if err != nil {
		return c.File
	}
	return s.About
}
