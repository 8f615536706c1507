// Package textpicture reads and writes mazes that are drawn in characters: mazeDrawer's drawing, pictures
// with posts such as ECS 60's, and pictures of blocks.
package textpicture

import (
	"bytes"

	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

// row is a line of a picture.
type row struct {
	number int
	text   []byte
}

// at reads the row as if editors had not trimmed the spaces from its end.
func (r row) at(column int) byte {
	if column < len(r.text) {
		return r.text[column]
	}
	return ' '
}

func (r row) hasBar() bool { return bytes.IndexByte(r.text, '|') >= 0 }

func isSpace(char byte) bool { return char == ' ' || char == '\t' }

func trimStart(line []byte) []byte {
	for len(line) > 0 && isSpace(line[0]) {
		line = line[1:]
	}
	return line
}

func trimEnd(line []byte) []byte {
	for len(line) > 0 && isSpace(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	return line
}

// appendRow doubles the room when it is full. The small steps of append would leave garbage of four
// times the rows' size.
func appendRow(rows []row, r row) []row {
	if len(rows) == cap(rows) {
		rows = append(make([]row, 0, 2*len(rows)+8), rows...)
	}
	return append(rows, r)
}

func linesOf(rows []row) picture.LineNumbers {
	numbers := make(picture.LineNumbers, len(rows))
	for i, row := range rows {
		numbers[i] = int32(row.number)
	}
	return numbers
}

// cursor stands on a line of a text. To look ahead, move a copy.
type cursor struct {
	row
	rest  []byte
	ended bool // it stands past the last line, and keeps that one's number
}

func firstLineOf(text []byte) cursor { return cursor{rest: text}.next() }

func (c cursor) next() cursor {
	if len(c.rest) == 0 {
		return cursor{row: row{number: c.number}, ended: true}
	}
	line, rest := scan.CutLine(c.rest)
	return cursor{row: row{c.number + 1, line}, rest: rest}
}

// filled moves on to the first line that is not blank, which may be this one.
func (c cursor) filled() cursor {
	for !c.ended && scan.IsBlank(c.text) {
		c = c.next()
	}
	return c
}
