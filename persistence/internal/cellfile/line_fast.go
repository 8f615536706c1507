package cellfile

import (
	"encoding/binary"

	"maze/model"
	"maze/persistence/internal/scan"
)

// This file is only for speed. Nearly every line of a huge file is read here, and the rest by
// parseLine, to which FuzzFastAndTolerantCellsAgree holds it.

const wallsLength = len(" l=0 r=0 u=0 d=0")

// exactCell reads a cell in the handout's very spelling from the start of text. It returns the
// length read, or 0.
func exactCell(text []byte) (c model.Cell, walls model.Walls, length int) {
	if len(text) < len("x=0 y=0")+wallsLength || string(text[:2]) != "x=" {
		return c, 0, 0
	}
	x, afterX := exactNumber(text, 2)
	if afterX == 2 || string(text[afterX:afterX+3]) != " y=" {
		return c, 0, 0
	}
	y, afterY := exactNumber(text, afterX+3)
	if afterY == afterX+3 || len(text) < afterY+wallsLength {
		return c, 0, 0
	}
	walls, ok := exactWalls(text[afterY:])
	if !ok {
		return c, 0, 0
	}
	return model.Cell{X: x, Y: y}, walls, afterY + wallsLength
}

// exactNumber reads up to eight digits.
func exactNumber(text []byte, start int) (number, end int) {
	limit := min(len(text), start+8)
	for end = start; end < limit && scan.IsDigit(text[end]); end++ {
		number = number*10 + int(text[end]-'0')
	}
	return number, end
}

// exactWalls compares eight bytes, which hold two keys, at once. The characters 0 and 1 differ only in
// their lowest bit, so those two bits are the values, and no other may differ.
func exactWalls(text []byte) (walls model.Walls, ok bool) {
	const valueBits = 1<<24 | 1<<56
	lr := binary.LittleEndian.Uint64(text) ^ binary.LittleEndian.Uint64([]byte(" l=0 r=0"))
	ud := binary.LittleEndian.Uint64(text[8:]) ^ binary.LittleEndian.Uint64([]byte(" u=0 d=0"))
	return model.Walls(lr>>24 | lr>>55 | ud>>22 | ud>>53), (lr|ud)&^valueBits == 0
}
