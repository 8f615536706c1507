package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"maze/internal/course/results"
)

const (
	mostRuns  = 1000       // in a suite
	mostMazes = 1000       // in a case
	mostCells = 10_000_000 // in a case
	mostMB    = 1 << 20
	// A day, which keeps every limit far from overflow.
	mostSeconds = 24 * 60 * 60
)

// validator finds the first mistake in a suite, and its line in the suite's own file.
type validator struct {
	suite *Suite
	own   *layer
	tasks []string
}

func (v validator) validate() error {
	return cmp.Or(v.validateLimits(), v.validateCases(), v.validateRubric())
}

func (v validator) refuse(whole, format string, arguments ...any) error {
	return v.own.mistake(fmt.Errorf(format, arguments...), whole)
}

func isTimeLimit(seconds float64) bool { return 0 < seconds && seconds <= mostSeconds }

const timeLimitRange = "seconds must be above 0, and a day at most"

func (v validator) validateLimits() error {
	l := v.suite.Limits
	for _, limit := range []struct {
		name  string
		value int64
	}{{"memory_mb", l.MemoryMB}, {"output_mb", l.OutputMB}, {"processes", int64(l.Processes)}} {
		if limit.value < 1 || limit.value > mostMB {
			return v.refuse("limits."+limit.name, "%s must be from 1 to 1,048,576", limit.name)
		}
	}
	switch {
	case !isTimeLimit(l.Seconds):
		return v.refuse("limits.seconds", timeLimitRange)
	case !isTimeLimit(v.suite.Build.Seconds):
		return v.refuse("build.seconds", timeLimitRange)
	case v.suite.Build.Command != "" && slices.Contains(v.suite.Programs(), ""):
		return v.refuse("build.command", "build.program must name the file that build.command makes")
	}
	return nil
}

func (v validator) validateRubric() error {
	rubric := v.suite.Rubric
	if len(rubric) == 0 {
		return errors.New("there is no [[rubric]]: add one with a name, checks and points")
	}
	names := map[string]bool{"": true}
	for i, line := range rubric {
		isNumber := 0 <= line.Points && line.Points <= 1e6
		switch {
		case names[line.Name]:
			return v.refuse(key("rubric", i, "name"), "line %d of the rubric needs a name of its own", i+1)
		case !isNumber:
			return v.refuse(key("rubric", i, "points"), "rubric %q: points must be from 0 to 1,000,000", line.Name)
		}
		names[line.Name] = true
		for _, task := range line.Tasks {
			if !slices.Contains(v.tasks, task) {
				return v.refuse(key("rubric", i, "tasks"), "rubric %q: unknown task %q%s", line.Name, task, suggest(task, v.tasks))
			}
		}
		err := v.validateRule(i)
		if err != nil {
			return err
		}
	}
	return nil
}

func (v validator) validateCases() error {
	runs, names := 0, map[string]bool{results.BuildRun: true}
	for i := range v.suite.Cases {
		c := caseValidator{validator: v, Case: &v.suite.Cases[i], place: i}
		if names[c.Name] {
			return c.refuse("name", "it needs a name of its own")
		}
		names[c.Name] = true
		err := c.validate()
		if err != nil {
			return err
		}
		runs += c.Runs
		if runs > mostRuns {
			return c.refuse("runs", "a suite may have 1,000 runs at most")
		}
	}
	if !slices.ContainsFunc(v.suite.Cases, func(c Case) bool { return !c.WarnOnly }) {
		return errors.New("there is no [[case]] that counts for points")
	}
	return nil
}
