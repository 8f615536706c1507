package textpicture

import (
	"bytes"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/scan"
)

// RunsPast reports whether the first picture in a text is still going on at an offset. This tells a huge
// picture from a small one that is printed again and again, or is followed by endless text.
func RunsPast(text []byte, offset int) bool {
	const fewestLines, slack = 8, 4
	head := text[:bytes.LastIndexAny(text[:offset], "\r\n")+1]
	lines := scan.CountLines(head)
	isInLongLine := offset-len(head) > offset/fewestLines
	if lines < fewestLines || isInLongLine {
		return looksDrawn(text[offset:])
	}
	// A picture of blocks can be read only if it is cut after an odd number of lines.
	return lastLineRead(head) >= lines-slack || lastLineRead(withoutLastLine(head)) >= lines-slack
}

// lastLineRead returns the line on which the first picture in a text ends, or its reader gives up.
func lastLineRead(text []byte) (line int) {
	for _, read := range []func(*parsed.Result, []byte) error{ReadDrawer, ReadASCII, ReadBlocks} {
		var trial parsed.Result
		err := read(&trial, text)
		if err != nil {
			line = max(line, parsed.Refusal(err).Line)
		} else {
			line = max(line, trial.CellLine(model.Cell{}))
		}
	}
	return line
}

func withoutLastLine(text []byte) []byte {
	text = bytes.TrimRight(text, " \t\r\n")
	return text[:bytes.LastIndexAny(text, "\r\n")+1]
}

// looksDrawn judges by its characters alone a picture whose lines are too long to wait for.
func looksDrawn(text []byte) bool {
	const sampleLength = 1024
	sample := text[:min(len(text), sampleLength)]
	isForeign := func(r rune) bool {
		return r < 128 && marks[r] == noMark && !bytes.ContainsRune([]byte("+-|_# \r\n"), r)
	}
	hasWalls := bytes.ContainsAny(sample, "+|_#█") || bytes.Contains(sample, []byte("o-"))
	return hasWalls && !bytes.ContainsFunc(sample, isForeign)
}
