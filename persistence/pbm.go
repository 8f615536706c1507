package persistence

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"maze/model"
)

func writePBM(out *output, sheet Sheet, _ Options) error {
	m := sheet.Maze
	width, height := 2*m.Cols()+1, 2*m.Rows()+1
	gaps := gapsAt(m, sheet.ends())
	// load returns a row with its gaps open. Beyond the maze it has no walls.
	load := func(into []model.Walls, y int) []model.Walls {
		if clear(into); y >= 0 {
			copy(into, m.Row(y))
		}
		for c, side := range gaps {
			if c.Y == y {
				into[c.X] &^= side
			}
		}
		return into
	}
	out.buffer = fmt.Appendf(out.buffer, "P4\n%d %d\n", width, height)
	// Four cells make a byte, so rows are padded to a multiple of four.
	above, row := make([]model.Walls, 4*stride(width)), make([]model.Walls, 4*stride(width))
	level, upright := make([]byte, stride(width)), make([]byte, stride(width))
	for y := m.Rows() - 1; y >= -1; y-- {
		above, row = row, load(above, y)
		var before uint32
		for i := range level {
			four := fourCells(row[4*i:])
			ups, downsAbove := four>>2, fourCells(above[4*i:])>>3
			lefts, rightsBefore := four, (four<<8|before>>24)>>1
			level[i], upright[i] = 0xaa|asOddPixels(ups|downsAbove), asOddPixels(lefts|rightsBefore)<<1
			before = four
		}
		level[len(level)-1] &= 0xff << (8 - width%8)
		if out.buffer = append(out.buffer, level...); y >= 0 {
			out.buffer = append(out.buffer, upright...)
		}
		if out.full() && !out.flush(m.Rows()-y, m.Rows()) {
			break
		}
	}
	return nil
}

func fourCells(c []model.Walls) uint32 {
	return uint32(c[3])<<24 | uint32(c[2])<<16 | uint32(c[1])<<8 | uint32(c[0])
}

// asOddPixels undoes oddPixels: the product has each byte's lowest bit in its place in the top byte.
func asOddPixels(four uint32) byte {
	return byte(four & 0x01010101 * (1<<30 | 1<<20 | 1<<10 | 1) >> 24)
}

// readPBMHeader reads "P4", the width and the height, with the white space and comments around them.
func readPBMHeader(in *bufio.Reader) (width, height int, err error) {
	var fields [3][]byte
	for field, inComment := 0, false; field < len(fields); {
		char, err := in.ReadByte()
		switch {
		case err != nil || len(fields[field]) > 12:
			return 0, 0, errors.New("the PBM header is broken: it must be P4, the width and the height")
		case char == '#' || inComment:
			inComment = char != '\n'
		case !isIn(" \t\r\n", char):
			fields[field] = append(fields[field], char)
		case len(fields[field]) > 0:
			field++
		}
	}
	var measures [2]int
	if !onlyNumbers(fmt.Appendf(nil, "%s %s", fields[1], fields[2]), measures[:]) {
		return 0, 0, errors.New("the PBM header is broken: width and height must be numbers")
	}
	return measures[0], measures[1], checkOddGrid(measures[0], measures[1])
}

func decodePBM(d *Document, r io.Reader) error {
	in := bufio.NewReader(r)
	width, height, err := readPBMHeader(in)
	if err != nil {
		return err
	}
	// One byte more than is due shows a file that a change of line ends has shifted.
	due := stride(width) * height
	bits, err := io.ReadAll(io.LimitReader(in, int64(due)+1))
	if err != nil {
		return err
	}
	if len(bits) < due || len(bits) > due && bits[due] != '\n' {
		return fmt.Errorf("the PBM file is damaged: %d by %d pixels need exactly %d bytes", width, height, due)
	}
	return d.fillFromBitmap(bitmap{width, height, bits}, func(int) int { return 0 })
}
