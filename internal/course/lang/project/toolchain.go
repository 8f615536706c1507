package project

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"maze/internal/course/sandbox"
)

// Ask returns what a tool prints, or "" if it fails.
func Ask(tool string, arguments ...string) string {
	answer, err := QuietCommand(tool, arguments...).Output()
	if err != nil {
		return ""
	}
	return strings.TrimSpace(string(answer))
}

// Remembered searches until it has found, so that a tool installed while the window is open is seen.
func Remembered[Tool any](search func() *Tool) func() *Tool {
	var mutex sync.Mutex
	var found *Tool
	return func() *Tool {
		mutex.Lock()
		defer mutex.Unlock()
		if found == nil {
			found = search()
		}
		return found
	}
}

// Homebrew returns Homebrew's folder, if a tool lies in it. Its tools load libraries from all over that folder.
func Homebrew(tool string) []string {
	for _, folder := range []string{"/opt/homebrew", "/usr/local"} {
		if strings.HasPrefix(tool, folder+"/") {
			return []string{folder}
		}
	}
	return nil
}

// MostBuildOutput is how many bytes one command of a build may write.
const MostBuildOutput = 256 << 20

// Limits hold for each command of a build.
func (r Recipe) Limits() sandbox.Limits {
	return sandbox.Limits{CPU: cmp.Or(r.TimeLimit, time.Minute), Memory: 2 << 30, Output: MostBuildOutput, Processes: 64}
}

// Stopped says why a command of a build did not end by itself, or is nil. It is a *Fault, unless it is the machine's.
func (r Recipe) Stopped(outcome sandbox.Outcome, log string) error {
	switch outcome.Ending {
	case sandbox.TimedOut, sandbox.Overslept:
		return &Fault{Reason: fmt.Sprintf("the build took more than %g s", r.Limits().CPU.Seconds()), Log: Shorten(log)}
	case sandbox.OutputLimit:
		return &Fault{Reason: "the build wrote too much", Log: Shorten(log)}
	case sandbox.MemoryLimit:
		return errors.New("the compiler ran out of memory")
	case sandbox.Crashed:
		return errors.New("the build was stopped: " + outcome.Signal)
	}
	return nil
}

// Shorten cuts a log to what a result keeps.
func Shorten(log string) string {
	const mostBytes = 16 << 10
	if len(log) <= mostBytes {
		return log
	}
	return strings.ToValidUTF8(log[:mostBytes], "") + "\n…\n"
}
