// Package assignment is what a program is tested on: its input, its answers, cases, limits and points.
// A suite is a TOML file, so that a teacher can print, edit and hand it out. The built-in courses are such files.
package assignment

import (
	"cmp"
	"slices"
	"time"

	"maze/internal/course/results"
)

// Suite is one TOML file, with all that it takes from its course.
type Suite struct {
	Version int    `toml:"version"`
	Course  Course `toml:"course"` // "" for an assignment of a teacher's own
	Name    string `toml:"title"`
	About   string `toml:"about"` // in a line
	Build   Build  `toml:"build"`
	Limits  Limits `toml:"limits"`
	Rubric  []Line `toml:"rubric"`
	Cases   []Case `toml:"case"`

	// Where it came from, which a class's folder remembers.
	Text string `json:"-"`
	File string `json:"-"` // its name alone; "" for a built-in suite
}

// Title names the suite for people.
func (s *Suite) Title() string { return cmp.Or(s.File, s.Name) }

// CourseTitle names the assignment for its students.
func (s *Suite) CourseTitle() string { return cmp.Or(s.Name, s.File) }

// Build says how sources become a program.
type Build struct {
	Command  string  `toml:"command"`  // "" to find the sources and forgive what can be forgiven
	Program  string  `toml:"program"`  // the one that a case starts, unless its input names another
	Makefile bool    `toml:"makefile"` // the submission's own is tried first
	Seconds  float64 `toml:"seconds"`
}

// Programs names the programs that the cases start, each once.
func (s *Suite) Programs() (programs []string) {
	for _, c := range s.Cases {
		if !slices.Contains(programs, c.Input.Program) {
			programs = append(programs, c.Input.Program)
		}
	}
	return programs
}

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
	Tasks  []string       `toml:"tasks"` // whose cases count for it; none for all

	// These say what checks = "rule" demands of the source.
	Rule    SourceRule `toml:"rule"`
	Forbid  []string   `toml:"forbid"`  // names that it must not use
	Require []string   `toml:"require"` // and those that it must
}

// Covers reports whether a case is of the line's tasks.
func (l Line) Covers(c Case) bool { return len(l.Tasks) == 0 || slices.Contains(l.Tasks, c.Task) }

// TimeLimit returns the processor time that a case may take.
func (s *Suite) TimeLimit(c Case) time.Duration { return seconds(cmp.Or(c.Seconds, s.Limits.Seconds)) }

// TimeLimit returns the processor time that a build may take.
func (b Build) TimeLimit() time.Duration { return seconds(b.Seconds) }

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

// EmptyRubric returns the rubric with no points scored.
func (s *Suite) EmptyRubric() []results.Line {
	lines := make([]results.Line, len(s.Rubric))
	for i, line := range s.Rubric {
		lines[i] = results.Line{Name: line.Name, Aspect: line.Aspect, Max: line.Points, IsOpen: line.Aspect == results.Manual}
	}
	return lines
}
