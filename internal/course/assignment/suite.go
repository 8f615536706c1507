// Package assignment is what a program is tested on: cases, limits, points and the build command.
// A suite is a TOML file, so that a teacher can print, edit and hand it out.
package assignment

import (
	"cmp"
	"embed"
	"time"

	"maze/internal/course/results"
	"maze/model"
)

// Course names a handout.
type Course string

// The courses.
const (
	CS300 Course = "cs300"
	ECS60 Course = "ecs60"
)

// Courses lists the courses, the default first.
func Courses() []Course { return []Course{CS300, ECS60} }

// Title is the course's name for people.
func (c Course) Title() string {
	if c == ECS60 {
		return "ECS 60"
	}
	return "CS300"
}

// Suite is one TOML file.
type Suite struct {
	Version int    `toml:"version"`
	Course  Course `toml:"course"`
	Build   Build  `toml:"build"`
	Limits  Limits `toml:"limits"`
	Rubric  []Line `toml:"rubric"`
	Cases   []Case `toml:"case"`

	// Where it came from, which a class's folder remembers.
	Text string `toml:"-"`
	File string `toml:"-"` // its name alone; "" for a built-in suite
}

// Title names the suite for people.
func (s *Suite) Title() string { return cmp.Or(s.File, s.Course.Title()) }

// Build says how sources become a program.
type Build struct {
	Command  string  `toml:"command"`  // "" to find the sources and forgive what can be forgiven
	Program  string  `toml:"program"`  // the file that Command makes
	Makefile bool    `toml:"makefile"` // the submission's own is tried first
	Seconds  float64 `toml:"seconds"`
}

// Programs names the programs that the cases start, each once.
func (s *Suite) Programs() []string { return []string{cmp.Or(s.Build.Program, "maze")} }

// Limits hold for each run.
type Limits struct {
	Seconds   float64 `toml:"seconds"` // of processor time
	MemoryMB  int64   `toml:"memory_mb"`
	OutputMB  int64   `toml:"output_mb"`
	Processes int     `toml:"processes"`
}

// Line is a line of the rubric.
type Line struct {
	Name   string         `toml:"name"`
	Aspect results.Aspect `toml:"checks"`
	Points float64        `toml:"points"`
}

// Case is one input.
type Case struct {
	Name string `toml:"name"`
	Rows int    `toml:"rows"`
	Cols int    `toml:"cols"`

	// For CS300.
	Count int    `toml:"mazes"`
	Solve int    `toml:"solve"` // the ID of the maze to find a path in
	Entry [2]int `toml:"entry"`
	Exit  [2]int `toml:"exit"`
	// For ECS 60.
	Seed int64 `toml:"seed"`

	Runs     int     `toml:"runs"`      // each with another clock, and other chance
	Seconds  float64 `toml:"seconds"`   // 0 for the suite's limit
	WarnOnly bool    `toml:"warn_only"` // the handout does not ask for it, so it costs no points
}

// Ends returns the entry and the exit of a CS300 case.
func (c Case) Ends() model.Ends {
	return model.Ends{Entry: model.Cell{X: c.Entry[0], Y: c.Entry[1]}, Exit: model.Cell{X: c.Exit[0], Y: c.Exit[1]}}
}

// Cells returns how many cells the case asks for, in all its mazes.
func (c Case) Cells() int { return max(1, c.Count) * c.Rows * c.Cols }

// TimeLimit returns the processor time that a case may take.
func (s *Suite) TimeLimit(c Case) time.Duration { return seconds(cmp.Or(c.Seconds, s.Limits.Seconds)) }

// TimeLimit returns the processor time that a build may take.
func (b Build) TimeLimit() time.Duration { return seconds(b.Seconds) }

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

// EmptyRubric returns the rubric with no points scored.
func (s *Suite) EmptyRubric() []results.Line {
	lines := make([]results.Line, len(s.Rubric))
	for i, line := range s.Rubric {
		lines[i] = results.Line{Name: line.Name, Aspect: line.Aspect, Max: line.Points}
	}
	return lines
}

//go:embed *.toml
var builtIn embed.FS

// Text returns a course's built-in suite as it is handed out.
func Text(course Course) ([]byte, error) {
	err := course.Validate()
	if err != nil {
		return nil, err
	}
	return builtIn.ReadFile(string(course) + ".toml")
}

// BuiltIn returns a course's built-in suite.
func BuiltIn(course Course) (*Suite, error) {
	text, err := Text(course)
	if err != nil {
		return nil, err
	}
	return Parse(text)
}
