// Package runaway tells the output of a program that never stops from a file that is merely huge.
// Size cannot tell them apart, so each limit grows with what the file has brought that is of use.
package runaway

import "maze/model"

const (
	// MostOtherText is how many bytes may be neither cells, steps nor a picture.
	MostOtherText = 16 << 20
	// Each cell or step earns some more, for empty lines and comments between them.
	otherTextPerCell = 16

	mostRepeats = 1 << 20
	// A search that logs every move comes back to a cell once for each side.
	repeatsPerCell = 4

	mostStrays = 2 << 20
)

// TooMuchText reports whether so many bytes of other text are too many beside so many cells.
func TooMuchText(length, cells int) bool { return length > MostOtherText+otherTextPerCell*cells }

// TextFinding is for the line on which reading stops because of TooMuchText.
func TextFinding(line int) model.Finding {
	return model.Finding{
		Code:    model.CodeTooLarge,
		Line:    line,
		Message: "reading stops here, after more than 16 MiB of text that is no part of a maze or a path",
		Cause:   "a loop that prints never ends",
	}
}

// StrayFinding is for the line on which reading stops because a Tally has TooManyStrays.
func StrayFinding(line int) model.Finding {
	return model.Finding{
		Code:    model.CodeTooLarge,
		Line:    line,
		Message: "reading stops here, after more than 2,000,000 cells that are out of place",
		Cause:   "the loop that writes them never ends",
	}
}
