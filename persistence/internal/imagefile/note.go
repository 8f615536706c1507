package imagefile

import (
	"bytes"
	"fmt"

	"maze/model"
	"maze/persistence/internal/parsed"
)

// A file that we write has a line of text for what its pixels may not show.
const (
	noteStart    = "Maze Workbench: "
	noteOfShaped = "no plain rectangle"
	noteOfCosts  = "with costs"
	noteOfSize   = "%d rows, %d columns"
	noteOfEnds   = noteOfSize + ", entry %d,%d, exit %d,%d"
)

// noteOn returns that line. The ends may be nil.
func noteOn(m *model.Maze, ends *model.Ends) string {
	switch {
	case !m.IsRectangle():
		return noteStart + noteOfShaped
	case m.HasCosts():
		return noteStart + noteOfCosts
	case ends == nil:
		return noteStart + fmt.Sprintf(noteOfSize, m.Rows(), m.Cols())
	default:
		return noteStart + fmt.Sprintf(noteOfEnds, m.Rows(), m.Cols(), ends.Entry.X, ends.Entry.Y, ends.Exit.X, ends.Exit.Y)
	}
}

// note is what such a line says. The zero note is that of another program's file.
type note struct {
	isShaped   bool
	hasCosts   bool
	rows, cols int
	ends       *model.Ends
}

// readNote looks for the line in a file's first bytes.
func readNote(head []byte) (n note) {
	_, text, found := bytes.Cut(head, []byte(noteStart))
	if !found {
		return n
	}
	n.isShaped = bytes.HasPrefix(text, []byte(noteOfShaped))
	n.hasCosts = bytes.HasPrefix(text, []byte(noteOfCosts))
	var ends model.Ends
	_, err := fmt.Sscanf(string(text), noteOfEnds, &n.rows, &n.cols, &ends.Entry.X, &ends.Entry.Y, &ends.Exit.X, &ends.Exit.Y)
	isInside := func(c model.Cell) bool { return 0 <= c.X && c.X < n.cols && 0 <= c.Y && c.Y < n.rows }
	if err == nil && isInside(ends.Entry) && isInside(ends.Exit) {
		n.ends = &ends
	}
	return n
}

// isAbout reports whether the note fits a size of maze. An editor may keep the note and crop the image.
func (n note) isAbout(rows, cols int) bool { return n.rows == rows && n.cols == cols }

// giveEnds gives a result the note's ends, if it has any for a maze of this size.
func (n note) giveEnds(result *parsed.Result, rows, cols int) (given bool) {
	if n.ends == nil || !n.isAbout(rows, cols) {
		return false
	}
	result.Entry, result.Exit = &n.ends.Entry, &n.ends.Exit
	return true
}
