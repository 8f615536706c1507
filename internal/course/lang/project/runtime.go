package project

import (
	"fmt"
	"os"
	"slices"
	"time"

	"maze/internal/course/sandbox"
)

// A Runtime is an interpreter or a virtual machine. It is given a program's path, and then the run's arguments.
type Runtime struct {
	Command  []string // its full path, and our options
	Typed    []string // what a person types in place of that
	Readable []string // its own files
	// SeedSetting names a setting from which it takes chance of its own as it starts, or is "".
	SeedSetting string
	Allowance   Allowance
}

// An Allowance is added to a suite's limits, which are meant for compiled programs.
type Allowance struct {
	Slowness  int // so many times the time limit
	StartTime time.Duration
	Memory    int64
	Threads   int
}

// Sentence states the allowance of time, for a build's log.
func (a Allowance) Sentence(language string) string {
	return fmt.Sprintf("A %s program gets %d times each time limit, and %g s more to start.\n", language, a.Slowness, a.StartTime.Seconds())
}

func (a Allowance) addTo(limits sandbox.Limits) sandbox.Limits {
	limits.CPU = limits.CPU*time.Duration(a.Slowness) + a.StartTime
	if limits.Memory > 0 {
		limits.Memory += a.Memory
	}
	if limits.Processes > 0 {
		limits.Processes += a.Threads
	}
	return limits
}

// Command starts the program in a folder.
func (p *Program) Command(folder string, arguments []string, chance Chance, limits sandbox.Limits) sandbox.Command {
	c := sandbox.Command{
		Path: p.Path, Args: arguments, Dir: folder, Env: slices.Concat(p.Env, p.Settings(chance)),
		Readable: []string{p.Path}, Limits: limits, ReadsOwnProc: p.ReadsOwnProc,
	}
	if p.Runtime != nil {
		c.Path = p.Runtime.Command[0]
		c.Args = slices.Concat(p.Runtime.Command[1:], []string{PlainPath(p.Path)}, arguments)
		c.Readable = append(c.Readable, p.Runtime.Readable...)
		c.Limits = p.Runtime.Allowance.addTo(limits)
	}
	return c
}

// Settings give the program a chance.
func (p *Program) Settings(chance Chance) []string {
	if p.Runtime == nil || p.Runtime.SeedSetting == "" {
		return chance.Env()
	}
	return append(chance.Env(), fmt.Sprint(p.Runtime.SeedSetting, "=", chance.Seed))
}

// Existing returns those of some paths that are there.
func Existing(paths ...string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
}
