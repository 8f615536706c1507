package cellfile

import (
	"encoding/binary"

	"maze/model"
	"maze/persistence/internal/scan"
)

// This file is only for speed. Nearly every line of a huge file is read here, and the rest by
// parseLine, to which FuzzFastAndTolerantCellsAgree and FuzzExactRow hold it.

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

// exactRow reads exact lines for as long as they are those of the cells from first to the right. It
// knows how each must begin, and so compares where exactCell has to parse. It fills walls, and returns
// how many cells and bytes it read.
func exactRow(text []byte, first model.Cell, walls []model.Walls) (count, length int) {
	// Within these, the start of a line fits into a piece, and x into its first eight bytes.
	const mostX, mostY = 100_000, 100_000
	if first.X < 0 || first.Y < 0 || first.Y >= mostY {
		return 0, 0
	}
	var start lineStart
	for x := first.X; x < mostX; x = first.X + count {
		if count == 0 || x == 10 || x%100 == 0 {
			start.set(x, first.Y)
		} else {
			start.nextTen()
		}
		due := min(10-x%10, len(walls)-count)
		read := start.matchTen(text[length:], walls[count:count+due])
		count += read
		length += read * (start.length + wallsLength)
		if read < 10-x%10 {
			break
		}
	}
	return count, length
}

// matchTen reads the line that begins as s does, and those after it in which the last digit of x counts
// up. It returns how many of the walls it filled.
func (s *lineStart) matchTen(text []byte, walls []model.Walls) int {
	wallsAt := s.length - 1
	lineLength := s.length + wallsLength
	wantFront := binary.LittleEndian.Uint64(s.text[:])
	wantBack := binary.LittleEndian.Uint64(s.text[8:])
	backMask := uint64(1)<<(8*(s.length-8)) - 1
	oneUnit := uint64(1) << (8 * s.unitsAt)
	for i := range walls {
		if len(text) < lineLength {
			return i
		}
		front := binary.LittleEndian.Uint64(text)
		back := binary.LittleEndian.Uint64(text[8:])
		read, ok := exactWalls(text[wallsAt:])
		if !ok || front != wantFront || (back^wantBack)&backMask != 0 || text[lineLength-1] != '\n' {
			return i
		}
		walls[i] = read
		wantFront += oneUnit
		text = text[lineLength:]
	}
	return len(walls)
}
