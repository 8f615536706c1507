package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/notation"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	version   = 2
	mostBytes = 1 << 20
)

var errTooLarge = errors.New("a suite may take 1 MiB at most")

// ReadText reads a suite's file, whatever mistakes it has.
func ReadText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), mostBytes+1))
	if len(text) > mostBytes {
		return "", fmt.Errorf("%s: %w", path, errTooLarge)
	}
	return string(text), err
}

// ReadFile reads a suite from a file.
func ReadFile(path string) (*Suite, error) {
	text, err := ReadText(path)
	if err != nil {
		return nil, err
	}
	s, err := Parse([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.File = filepath.Base(path)
	return s, nil
}

// file is all that may stand in a suite.
type file struct {
	Suite
	Job
	Tasks map[string]Case `toml:"task"`
}

// Parse reads a suite. A mistake in it is a *Mistake. Package judge knows the checks, and vets the rubric.
//
// A case is made in layers, each of which covers those before it: the course's top and its task, the file's
// own top and its task, and the case itself.
func Parse(text []byte) (*Suite, error) {
	if len(text) > mostBytes {
		return nil, errTooLarge
	}
	own, err := readLayer(text)
	if err != nil {
		return nil, err
	}
	base, err := own.base()
	if err != nil {
		return nil, err
	}
	s := &Suite{Build: Build{Seconds: 120}, Limits: Limits{Seconds: 2, MemoryMB: 1024, OutputMB: 64, Processes: 16}}
	for _, l := range []*layer{base, own} {
		cover(s, l.table)
	}
	s.Text, s.Version, s.Course = string(text), version, own.Course
	withCases := base
	if own.table["case"] != nil {
		withCases = own
	}
	for i, table := range withCases.tables("case") {
		s.Cases[i] = makeCase(base, own, table)
		s.Cases[i].Name = cmp.Or(s.Cases[i].Name, fmt.Sprint("case ", i+1))
		s.Cases[i].Input.Program = cmp.Or(s.Cases[i].Input.Program, s.Build.Program)
	}
	v := validator{suite: s, own: own, tasks: slices.Sorted(maps.Keys(merged(base.Tasks, own.Tasks)))}
	return s, v.validate()
}

func merged(a, b map[string]Case) map[string]Case {
	both := map[string]Case{}
	maps.Copy(both, a)
	maps.Copy(both, b)
	return both
}

// base returns what a file takes from its course.
func (l *layer) base() (*layer, error) {
	l.Course = Course(strings.ToLower(strings.ReplaceAll(string(l.Course), " ", "")))
	if l.Course == "" && l.Version != 1 {
		return &layer{}, nil
	}
	text, err := Text(l.Course)
	if err != nil {
		return nil, l.mistake(err, "course")
	}
	base, err := readLayer(text)
	if err != nil || !l.isVersion1() {
		return base, err
	}
	// Version 1 has limits of its own, and its cases leave out zeros.
	delete(base.table, "limits")
	// Nor does it know rules on the source.
	base.table["rubric"] = slices.DeleteFunc(base.table["rubric"].([]any), func(line any) bool { return line.(table)["checks"] == "rule" })
	base.defaults = table{"entry": []any{int64(0), int64(0)}, "exit": []any{int64(0), int64(0)}, "seed": int64(0)}
	return base, nil
}

// isVersion1 is also true of a whole file that does not say its version, as version 1 need not.
func (l *layer) isVersion1() bool {
	return l.Version == 1 || l.Version == 0 && len(l.Rubric) > 0 && len(l.Cases) > 0 && l.table["input"] == nil && l.table["task"] == nil
}

func makeCase(base, own *layer, itself table) Case {
	c := Case{Job: Job{Origin: notation.TopLeft, Ends: notation.InCorners}}
	c.Output.Maze.Rules, c.Output.Path.Kind = []Rule{Perfect}, Simple
	task, _ := itself["task"].(string)
	cover(&c, base.defaults)
	for _, l := range []*layer{base, own} {
		cover(&c.Job, l.table)
		cover(&c, l.task(task))
	}
	cover(&c, itself)
	c.Runs, c.Count, c.Solve = cmp.Or(c.Runs, 1), cmp.Or(c.Count, 1), cmp.Or(c.Solve, 1)
	c.Output.Maze.From = cmp.Or(c.Output.Maze.From, Stdout)
	if c.IsSupplied() {
		c.Output.Path.From = cmp.Or(c.Output.Path.From, Stdout)
	}
	c.Output.Path.From = cmp.Or(c.Output.Path.From, strings.ReplaceAll(c.Output.Maze.From, "{n}", "{solve}"))
	return c
}

// Mistake is what is wrong in a suite's file.
type Mistake struct {
	Line int // 0 if the file has no line for it
	Err  error
}

func (m *Mistake) Error() string {
	if m.Line == 0 {
		return m.Err.Error()
	}
	return "line " + strconv.Itoa(m.Line) + ": " + m.Err.Error()
}

// MistakeInCheck returns an error for a line of the rubric whose check is none of some.
func (s *Suite) MistakeInCheck(place int, known []string) error {
	line := s.Rubric[place]
	err := fmt.Errorf("rubric %q: unknown check %q%s", line.Name, line.Aspect, suggest(string(line.Aspect), known))
	own, _ := readLayer([]byte(s.Text)) // it has been read before
	return own.mistake(err, key("rubric", place, "checks"))
}
