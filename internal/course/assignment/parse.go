package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/model"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	version   = 1
	mostBytes = 1 << 20
	mostRuns  = 1000       // in a suite
	mostMazes = 1000       // in a case
	mostCells = 10_000_000 // in a case
	mostMB    = 1 << 20
	// A day, which keeps every limit far from overflow.
	mostSeconds = 24 * 60 * 60
)

// ReadFile reads a suite from a file.
func ReadFile(path string) (*Suite, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), mostBytes+1))
	if err != nil {
		return nil, err
	}
	s, err := Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.File = filepath.Base(path)
	return s, nil
}

// Parse reads a suite. A key that it does not know is an error, since a misspelt limit would otherwise be no limit.
// Package judge knows the checks, and vets the rubric.
func Parse(text []byte) (*Suite, error) {
	if len(text) > mostBytes {
		return nil, errors.New("a suite may take 1 MiB at most")
	}
	s := &Suite{
		Text:    string(text),
		Version: version,
		Build:   Build{Seconds: 120},
		Limits:  Limits{Seconds: 2, MemoryMB: 1024, OutputMB: 64, Processes: 16},
	}
	read, err := toml.Decode(s.Text, s)
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if s.Version != version {
		return nil, fmt.Errorf("this is version %d of the suite format, and this program reads version %d", s.Version, version)
	}
	if len(read.Undecoded()) > 0 {
		return nil, fmt.Errorf("unknown key %q: 'maze suite' prints a suite with every key", read.Undecoded()[0].String())
	}
	s.Course = Course(strings.ToLower(strings.ReplaceAll(string(s.Course), " ", "")))
	s.Build.Makefile = s.Build.Makefile || s.Course == ECS60
	s.fillInCases()
	return s, cmp.Or(s.Course.Validate(), s.validateLimits(), s.validateRubric(), s.validateCases())
}

func (s *Suite) fillInCases() {
	for i := range s.Cases {
		c := &s.Cases[i]
		c.Name = cmp.Or(c.Name, fmt.Sprint("case ", i+1))
		c.Runs = cmp.Or(c.Runs, 1)
		if s.Course == CS300 {
			c.Count, c.Solve = cmp.Or(c.Count, 1), cmp.Or(c.Solve, 1)
		}
	}
}

// Validate refuses a name that is no course's.
func (c Course) Validate() error {
	if !slices.Contains(Courses(), c) {
		return fmt.Errorf("unknown course %q: choose cs300 or ecs60", c)
	}
	return nil
}

func isTimeLimit(seconds float64) bool { return 0 < seconds && seconds <= mostSeconds }

func (s *Suite) validateLimits() error {
	l := s.Limits
	switch {
	case !isTimeLimit(l.Seconds) || !isTimeLimit(s.Build.Seconds):
		return errors.New("seconds must be above 0, and a day at most")
	case min(l.MemoryMB, l.OutputMB, int64(l.Processes)) < 1 || max(l.MemoryMB, l.OutputMB, int64(l.Processes)) > mostMB:
		return errors.New("memory_mb, output_mb and processes must be from 1 to 1,048,576")
	case s.Build.Command != "" && s.Build.Program == "":
		return errors.New("build.program must name the file that build.command makes")
	}
	return nil
}

func (s *Suite) validateRubric() error {
	if len(s.Rubric) == 0 {
		return errors.New("there is no [[rubric]]")
	}
	for i, line := range s.Rubric {
		hasSameName := func(other Line) bool { return other.Name == line.Name }
		isNumber := 0 <= line.Points && line.Points <= 1e6
		switch {
		case line.Name == "" || slices.ContainsFunc(s.Rubric[:i], hasSameName):
			return fmt.Errorf("line %d of the rubric needs a name of its own", i+1)
		case !isNumber:
			return fmt.Errorf("rubric %q: points must be from 0 to 1,000,000", line.Name)
		}
	}
	return nil
}

func (s *Suite) validateCases() error {
	runs := 0
	for i, c := range s.Cases {
		err := s.validateCase(c)
		if c.Name == results.BuildRun || slices.ContainsFunc(s.Cases[:i], func(other Case) bool { return other.Name == c.Name }) {
			err = errors.New("it needs a name of its own")
		}
		if err != nil {
			return fmt.Errorf("case %q: %w", c.Name, err)
		}
		runs += c.Runs
		if runs > mostRuns {
			return errors.New("a suite may have 1,000 runs at most")
		}
	}
	if !slices.ContainsFunc(s.Cases, func(c Case) bool { return !c.WarnOnly }) {
		return errors.New("there is no [[case]] that counts for points")
	}
	return nil
}

func (s *Suite) validateCase(c Case) error {
	err := model.CheckSize(c.Rows, c.Cols)
	switch {
	case err != nil:
		return err
	case c.Count < 0 || c.Count > mostMazes || c.Cells() > mostCells:
		return errors.New("a case may ask for 1 to 1,000 mazes, with 10,000,000 cells in all")
	case c.Runs < 1 || c.Runs > mostRuns:
		return errors.New("runs must be from 1 to 1,000")
	case c.Seconds != 0 && !isTimeLimit(c.Seconds):
		return errors.New("seconds must be above 0, and a day at most")
	case s.Course == ECS60 && (c.Count != 0 || c.Solve != 0 || c.Ends() != model.Ends{}):
		return errors.New("mazes, solve, entry and exit are for cs300")
	case s.Course == ECS60:
		return nil
	case c.Seed != 0:
		return errors.New("seed is for ecs60")
	case c.Solve < 1 || c.Solve > c.Count:
		return fmt.Errorf("solve must be a maze's ID, from 1 to %d", c.Count)
	case c.Entry == c.Exit && !c.WarnOnly:
		return errors.New("entry and exit must differ, unless the case is warn_only")
	}
	for _, end := range [][2]int{c.Entry, c.Exit} {
		x, y := end[0], end[1]
		if x < 0 || x >= c.Cols || y < 0 || y >= c.Rows {
			return fmt.Errorf("[%d, %d] is outside the maze, where x is 0 to %d and y is 0 to %d", x, y, c.Cols-1, c.Rows-1)
		}
	}
	return nil
}
