package textpicture

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/scan"
	"maze/persistence/internal/symbolgrid"
)

// RunsPast reports whether the first picture in a text is still going on at an offset. This tells a huge
// picture from a small one that is printed again and again, or is followed by endless text.
func RunsPast(text []byte, offset int) bool {
	const fewestLines, slack = 8, 4
	head := text[:bytes.LastIndexAny(text[:offset], "\r\n")+1]
	lines := scan.CountLines(head)
	intoLine := offset - len(head)
	if intoLine > sampleLength && isForeignText(text[offset-sampleLength/2:offset]) {
		return false // such as a node list right below the picture
	}
	if lines < fewestLines || intoLine > offset/fewestLines {
		return LooksDrawn(text[offset:])
	}
	// A picture may be read only if it is cut after an odd number of lines.
	return lastLineRead(head) >= lines-slack || lastLineRead(withoutLastLine(head)) >= lines-slack
}

// lastLineRead returns the line on which the first picture in a text ends, or its reader gives up.
func lastLineRead(text []byte) (line int) {
	for _, read := range []func(*parsed.Result, []byte) error{ReadDrawer, ReadASCII, symbolgrid.Read} {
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

// sampleLength is how much of a long line is looked at.
const sampleLength = 1024

// LooksDrawn judges by its first characters a piece of a line that is too long to wait for.
func LooksDrawn(text []byte) bool {
	sample := text[:min(len(text), sampleLength)]
	hasWalls := bytes.ContainsAny(sample, "+|_#█") || bytes.Contains(sample, []byte("o-"))
	return hasWalls && !bytes.ContainsFunc(sample, isForeign) || symbolgrid.LooksDrawn(sample)
}

func isForeignText(sample []byte) bool {
	return bytes.ContainsFunc(sample, isForeign) && !symbolgrid.LooksDrawn(sample)
}

// isForeign reports whether no picture has a character, apart from the numbers of a drawing's rows.
func isForeign(r rune) bool {
	return r < utf8.RuneSelf && marks[r] == noMark && !strings.ContainsRune("+-|_# \r\n", r)
}
