// Package pathfile reads and writes CS300's path files: "x y" a line, from entry to exit.
package pathfile

import (
	"bytes"
	"errors"
	"strconv"

	"maze/model"
	"maze/persistence/internal/scan"
)

// appendStep spells a step as the handout does, without the line end.
func appendStep(line []byte, c model.Cell) []byte {
	line = strconv.AppendInt(line, int64(c.X), 10)
	line = append(line, ' ')
	return strconv.AppendInt(line, int64(c.Y), 10)
}

// ParseCell reads one cell in any spelling that a path file may have.
func ParseCell(text string) (model.Cell, error) {
	cells := parseSteps(nil, []byte(text), false)
	if len(cells) != 1 {
		return model.Cell{}, errors.New("a cell is two whole numbers, x and y, such as 3,4")
	}
	return cells[0], nil
}

// parseSteps is the tolerant grammar: pairs of numbers, which may have the keys x and y. Keys, or else
// yFirst, give the order. It returns a line's cells in the space of room, and none if the line holds
// anything else.
func parseSteps(room []model.Cell, line []byte, yFirst bool) []model.Cell {
	cells := room[:0]
	first, hasFirst := 0, false
	for token := range scan.Tokens(line) {
		switch {
		case token.Word == nil && !hasFirst:
			first = token.Number
			hasFirst = true
		case token.Word == nil:
			cell := model.Cell{X: first, Y: token.Number}
			if yFirst {
				cell.X, cell.Y = cell.Y, cell.X
			}
			cells = append(cells, cell)
			hasFirst = false
		case token.IsOneOf("x"):
			yFirst = hasFirst
		case token.IsOneOf("y"):
			yFirst = !hasFirst
		default:
			return cells[:0]
		}
	}
	if hasFirst {
		return cells[:0]
	}
	return cells
}

// wholeSteps returns the length of the whole pairs at the start of a line.
func wholeSteps(part []byte) (length int) {
	numbers := 0
	for token := range scan.Tokens(part) {
		if token.Word != nil {
			continue
		}
		numbers++
		if numbers%2 == 0 {
			length = token.End
		}
	}
	return length
}

// namesYFirst reports whether a title line is the column names "y x".
func namesYFirst(line []byte) bool {
	var names []byte
	for token := range scan.Tokens(line) {
		if len(names) == 2 || len(token.Word) != 1 {
			return false
		}
		names = append(names, token.Word...)
	}
	return bytes.EqualFold(names, []byte("yx"))
}

// beginsLikeAStep tells a last step that is broken from a closing remark.
func beginsLikeAStep(line []byte) bool {
	line = bytes.TrimLeft(line, " \t([")
	return len(line) > 0 && scan.IsDigit(line[0])
}
