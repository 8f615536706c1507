package pathfile

import (
	"maze/model"
	"maze/persistence/internal/scan"
)

// This file is only for speed. Nearly every line of a huge path is read here, and the rest by
// parseSteps, to which FuzzFastAndTolerantStepsAgree holds it.

// exactStep reads a line in the handout's very spelling from the start of text. It returns the length
// of the line with its LF or CRLF, or 0 if the text begins in any other way.
func exactStep(text []byte) (c model.Cell, length int) {
	x, afterX := exactNumber(text, 0)
	if afterX == 0 || text[afterX] != ' ' {
		return c, 0
	}
	y, end := exactNumber(text, afterX+1)
	if end == 0 {
		return c, 0
	}
	if text[end] == '\r' && end+1 < len(text) {
		end++
	}
	if text[end] != '\n' {
		return c, 0
	}
	return model.Cell{X: x, Y: y}, end + 1
}

// exactNumber reads up to eight digits with no needless zero, and with some byte after them. If there
// is no such number, end is 0.
func exactNumber(text []byte, start int) (number, end int) {
	for end = start; end < len(text) && scan.IsDigit(text[end]); end++ {
		number = number*10 + int(text[end]-'0')
	}
	digits := end - start
	if digits == 0 || digits > 8 || end == len(text) || digits > 1 && text[start] == '0' {
		return 0, 0
	}
	return number, end
}
