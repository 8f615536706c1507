package project

import (
	"context"
	"fmt"

	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

// A Program is ready to run. Package course starts it.
type Program struct {
	Path         string   // an executable, or the file or folder that its runtime is given
	Runtime      *Runtime // nil for an executable
	Env          []string
	ReadsOwnProc bool // as the sandbox has it

	Forgiven []string // what had to be put right to build it, a sentence each
	Doubts   []string // on whether this is the program that the student meant, a sentence each
	Log      string   // what the compiler said

	HasSources   bool // we have built it
	IsUnproven   bool // a Makefile or a command has come by it without calling a compiler of ours
	HasOurChance bool // it heeds a Chance
	ReadsLines   bool // it may care how its input is broken into lines

	// These are nil for an executable that was handed in.
	Debugger *Debugger
	Code     func() Code
}

// A Debugger reads what a program's runs leave on standard error. Only one goroutine at a time may look into traces.
type Debugger struct {
	// Untangle parts what the program itself wrote from its traces.
	Untangle func(stderr []byte) (own []byte, traces string)
	// Ending tells an exception that nothing caught from an exit status. It is nil where the system does that.
	Ending func(outcome sandbox.Outcome, traces string) sandbox.Outcome
	Locate func(traces string) Crash
	// Profile says where a slow run spent its time: the line, and then its callers.
	Profile func(traces string) []results.Frame
	// Blocks says what a run has made with new, if that was counted. It is nil in a language without delete.
	Blocks func(traces string) (all []Blocks, isCounted bool)
	// Checked builds a slower form of the program that stops at the first thing that it does wrong.
	// Its whole standard error is its trace. It is nil where every run is checked.
	Checked func(context.Context) (*Program, error)
}

// A Crash is where and why a program crashed.
type Crash struct {
	Frames []results.Frame // the student's line, and then its callers; empty if it was not found
	What   string          // in plain words: "reads past the end of an array"

	IsStackOverflow bool
	IsLateEffect    bool // the heap or the stack was found damaged, which some earlier line has done
}

// Chance is all that a program which we have built can seed its random numbers from.
type Chance struct {
	Seed      uint32
	IsHurried bool // a second passes whenever the program looks at the clock
}

// Env returns the settings that give a program this chance, as in MAZE_SEED=7.
func (c Chance) Env() []string {
	settings := []string{fmt.Sprint("MAZE_SEED=", c.Seed)}
	if c.IsHurried {
		settings = append(settings, "MAZE_HURRY=1")
	}
	return settings
}
