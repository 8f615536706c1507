// Package project is what all languages share: a student's sources going in, and a program coming out.
package project

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"
)

// A Language knows its files, and builds them.
type Language struct {
	Name                         string
	SourceEndings, HeaderEndings []string // in lower case, with their points
	// Outline says what can be seen in one file without a compiler.
	Outline func(text []byte) Outline
	// IsWhole reports whether there is a main, with all the files that it uses.
	IsWhole func(*Sources) bool
	// Toolchain gives the name and version of this machine's compiler, or a *NoToolchainError.
	Toolchain func() (string, error)
	// Build fails with a *Fault if that is the student's doing. Any other error is the machine's.
	Build func(context.Context, *Sources, Recipe) (*Program, error)
}

// Outline is a source file from afar.
type Outline struct {
	HasMain bool
	Uses    []string // the student's other files, as it names them
	// IsSurelyCode tells a program that has lost its extension from a text that only mentions a main.
	IsSurelyCode bool

	// These tell the program from other files with a main, in languages where any file may have one.
	MainClass  string
	ReadsInput bool
	IsTool     bool // it plots, tests or installs
}

// IsSource reports whether a file is named as one of the language's sources.
func (l *Language) IsSource(name string) bool {
	return slices.Contains(l.SourceEndings, Extension(name))
}

// IsHeader reports whether a file is named as one that sources include.
func (l *Language) IsHeader(name string) bool {
	return slices.Contains(l.HeaderEndings, Extension(name))
}

// IsMisnamedProgram finds a source that has lost its extension.
func (l *Language) IsMisnamedProgram(name string, text []byte) bool {
	isDocument := slices.Contains([]string{".md", ".html", ".rtf"}, Extension(name))
	isBinary := bytes.Contains(text[:min(len(text), 512)], []byte{0, 0})
	if isDocument || isBinary {
		return false
	}
	outline := l.Outline(text)
	return outline.HasMain && outline.IsSurelyCode
}

// A Recipe says how to build. The zero Recipe finds the sources and compiles them.
type Recipe struct {
	Command     string        // for the shell, in place of all our rules
	Program     string        // the file that Command or the Makefile makes, or else the name of a main; UsualProgram if empty
	Siblings    []string      // the suite's other programs
	RunMemory   int64         // how many bytes a run may use, which a virtual machine must be told
	TimeLimit   time.Duration // of processor time, for each command
	UseMakefile bool          // try the Makefile first
	// NeedsSources is for a class. An executable shows nothing of its student's work, so none is run or left for a Makefile.
	NeedsSources bool
	Cache        string // a folder for what a class's builds can share, or ""
}

// A Fault is the student's reason why there is no program. It holds none of this machine's paths.
type Fault struct {
	Reason string
	File   string // the first error's place, where it has one
	Line   int
	Log    string
	Doubt  string // why a person should look, in a sentence; or ""
}

// Refusal returns a fault that has only a reason.
func Refusal(format string, args ...any) *Fault { return &Fault{Reason: fmt.Sprintf(format, args...)} }

func (f *Fault) Error() string {
	if f.Line == 0 {
		return f.Reason
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Reason)
}

// NoSource is why a person should look at a submission from which no source could be had.
const NoSource = "No source file was found in what was handed in."

// A NoToolchainError says what to install. Work that needs it gets no mark.
type NoToolchainError struct{ Advice string }

func (e *NoToolchainError) Error() string { return e.Advice }
