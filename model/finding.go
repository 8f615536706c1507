package model

import (
	"fmt"
	"slices"
)

// Code names a kind of finding.
type Code string

// The kinds of finding. The last five are warnings, and the others errors.
const (
	CodeSyntax        Code = "syntax"
	CodeTooLarge      Code = "too-large"
	CodeHeader        Code = "header"
	CodeMissingCell   Code = "missing-cell"
	CodeDuplicateCell Code = "duplicate-cell"
	CodeWallMismatch  Code = "wall-mismatch"
	CodeOpenBorder    Code = "open-border"
	CodeLoop          Code = "loop"
	CodeUnreachable   Code = "unreachable"
	CodePathOutside   Code = "path-outside"
	CodePathJump      Code = "path-jump"
	CodePathWall      Code = "path-wall"
	CodePathRepeat    Code = "path-repeat"
	CodePathEnds      Code = "path-ends"
	CodeNoMaze        Code = "no-maze"
	CodeFormat        Code = "format"
	CodeName          Code = "name"
	CodeDuplicateMaze Code = "duplicate-maze"
	CodeNoPath        Code = "no-path"
	CodeStalePath     Code = "stale-path"
)

var codeTitles = map[Code]string{
	CodeSyntax:        "The file cannot be read",
	CodeTooLarge:      "The maze is too large",
	CodeHeader:        "The size and the cells disagree",
	CodeMissingCell:   "Cells are missing",
	CodeDuplicateCell: "Cells are written twice",
	CodeWallMismatch:  "Neighbours disagree about walls",
	CodeOpenBorder:    "The outer wall has gaps",
	CodeLoop:          "The maze has loops",
	CodeUnreachable:   "Cells are cut off",
	CodePathOutside:   "The path leaves the maze",
	CodePathJump:      "The path jumps",
	CodePathWall:      "The path goes through walls",
	CodePathRepeat:    "The path repeats cells",
	CodePathEnds:      "The path has the wrong ends",
	CodeNoMaze:        "The maze is missing",
	CodeFormat:        "Not spelled as in the handout",
	CodeName:          "Not named as in the handout",
	CodeDuplicateMaze: "Another file has this maze",
	CodeNoPath:        "The path's file is missing",
	CodeStalePath:     "The path is from an earlier run",
}

// Title says in a few words what a code stands for. It is "" for a code of another package.
func (c Code) Title() string { return codeTitles[c] }

// IsError tells an error from a warning.
func (c Code) IsError() bool {
	switch c {
	case CodeFormat, CodeName, CodeDuplicateMaze, CodeNoPath, CodeStalePath:
		return false
	}
	return true
}

// Finding is one thing that is wrong with a maze, a path or the file that holds it.
type Finding struct {
	Code      Code
	Message   string
	Cause     string // the mistake that explains this fault and those that it stands for, if one is known
	Wanted    string // what its line should be, where that is known
	Line      int    // 0 if it has none
	OtherLine int    // a second line that the message names
	Cells     Path   // where it is, first; then the other cell of a wall or step, or the rest of a ring
	More      int    // further findings that this one stands for
}

// String returns the message with its count and its cause.
func (f Finding) String() string {
	text := f.Message
	if f.More > 0 {
		text += fmt.Sprintf(" (and %d more like it)", f.More)
	}
	if f.Cause != "" {
		text += ". Likely cause: " + f.Cause
	}
	return text
}

// Findings is a list that sums up a flood.
type Findings []Finding

const listedPerCode = 5

// Add lists the first five findings with a code, and counts later ones without describing them.
func (fs *Findings) Add(code Code, describe func() Finding) {
	listed := 0
	for i := range *fs {
		f := &(*fs)[i]
		if f.Code != code {
			continue
		}
		listed++
		if listed == listedPerCode {
			f.More++
			return
		}
	}
	f := describe()
	f.Code = code
	*fs = append(*fs, f)
}

// OK reports whether none of the findings is an error.
func (fs Findings) OK() bool {
	return !slices.ContainsFunc(fs, func(f Finding) bool { return f.Code.IsError() })
}

// Count returns the number of findings, with those that are only counted.
func (fs Findings) Count() int {
	count := len(fs)
	for _, f := range fs {
		count += f.More
	}
	return count
}

// Explain returns one finding in place of a list that is not empty and has a single cause.
func (fs Findings) Explain(cause string) Findings {
	first := fs[0]
	first.Cause = cause
	first.More = fs.Count() - 1
	return Findings{first}
}

// ExplainOnly is Explain for the findings with some codes and no cause yet. The others stay as they are.
func (fs Findings) ExplainOnly(cause string, codes ...Code) Findings {
	isExplained := func(f Finding) bool { return f.Cause == "" && slices.Contains(codes, f.Code) }
	first := slices.IndexFunc(fs, isExplained)
	if first < 0 {
		return fs
	}
	others := fs.filter(func(f Finding) bool { return !isExplained(f) })
	return slices.Insert(others, first, fs.filter(isExplained).Explain(cause)...)
}

// WithCause gives a cause to the findings with some codes, and leaves each of them listed.
func (fs Findings) WithCause(cause string, codes ...Code) Findings {
	fs = slices.Clone(fs)
	for i, f := range fs {
		if f.Cause == "" && slices.Contains(codes, f.Code) {
			fs[i].Cause = cause
		}
	}
	return fs
}

// Only returns the findings with some codes, or nil.
func (fs Findings) Only(codes ...Code) Findings {
	return fs.filter(func(f Finding) bool { return slices.Contains(codes, f.Code) })
}

// Without returns the findings with other codes, or nil.
func (fs Findings) Without(codes ...Code) Findings {
	return fs.filter(func(f Finding) bool { return !slices.Contains(codes, f.Code) })
}

// Unexplained returns the findings that have no cause, or nil.
func (fs Findings) Unexplained() Findings {
	return fs.filter(func(f Finding) bool { return f.Cause == "" })
}

func (fs Findings) filter(keep func(Finding) bool) (kept Findings) {
	for _, f := range fs {
		if keep(f) {
			kept = append(kept, f)
		}
	}
	return kept
}

func (fs Findings) onePerCode() (firsts Findings) {
	for _, f := range fs {
		i := slices.IndexFunc(firsts, func(first Finding) bool { return first.Code == f.Code })
		if i >= 0 {
			firsts[i].More += 1 + f.More
		} else {
			firsts = append(firsts, f)
		}
	}
	return firsts
}

// onLine is the phrase that follows a cell's name, if the cell came from a file.
func onLine(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprintf(" on line %d", line)
}
