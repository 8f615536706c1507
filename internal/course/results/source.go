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
	A, B  int     // their places in the class
	Share float64 // from 0 to 1
}
