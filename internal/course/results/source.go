package results

import "strings"

// File is a text of the student's: a source, or what a run was given or has written.
type File struct {
	Name  string // as findings and frames name it
	Text  string // valid UTF-8, with \n for every line end
	IsCut bool   // it goes on
}

// NewFile keeps the start of a file.
func NewFile(name, text string, most int) File {
	start := strings.ToValidUTF8(text[:min(len(text), most)], "\uFFFD")
	return File{Name: name, Text: strings.ReplaceAll(start, "\r\n", "\n"), IsCut: len(text) > most}
}

// Pair is two students whose sources are alike. It never changes a mark, and never reaches a student.
type Pair struct {
	A, B     int       // their places in the class
	Share    float64   // how much of the shorter work is also in the other, from 0 to 1
	Passages []Passage // the longest that they share, in the order of A's sources
}

// Percent returns the share as people read it. Only the whole is 100.
func (p Pair) Percent() int { return int(100 * p.Share) }

// Passage is code that both students of a pair have.
type Passage struct{ A, B Span }

// Span is some lines of one of a student's sources.
type Span struct {
	File        string
	First, Last int // from 1
}
