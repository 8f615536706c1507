package persistence

import (
	"errors"
	"fmt"

	"maze/model"
)

// bitmap has a bit a pixel, set for a wall, in PBM's order: rows from the top, each in whole bytes
// with the leftmost pixel in the highest bit.
type bitmap struct {
	width, height int
	bits          []byte
}

func stride(width int) int { return (width + 7) / 8 }

func newBitmap(width, height int) bitmap {
	return bitmap{width, height, make([]byte, stride(width)*height)}
}

func (b bitmap) row(y int) []byte { return b.bits[y*stride(b.width):][:stride(b.width)] }
func (b bitmap) set(x, y int)     { b.row(y)[x/8] |= 0x80 >> (x % 8) }
func (b bitmap) at(x, y int) bool { return b.row(y)[x/8]&(0x80>>(x%8)) != 0 }

func checkOddGrid(width, height int) error {
	if width < 3 || height < 3 || width%2 == 0 || height%2 == 0 {
		return fmt.Errorf("not a grid maze: it is %d wide and %d high, where N columns and M rows make 2N+1 and 2M+1", width, height)
	}
	return model.CheckSize(height/2, width/2)
}

var errNotOddGrid = errors.New("not a grid maze: walls must meet at posts on even positions, and cells at odd positions must be clear")

// fillFromBitmap makes the maze of a bitmap that checkOddGrid accepts.
func (d *Document) fillFromBitmap(b bitmap, lineOf func(y int) int) error {
	m, err := model.New(b.height/2, b.width/2, 0)
	if err != nil {
		return err
	}
	// Of every byte, the even pixels are posts or upright walls, and the odd ones level walls or cells.
	const even, odd = 0xaa, 0x55
	for y := range b.height {
		row := b.row(y)
		for i, eight := range row {
			wrong := ^eight & even
			if y%2 == 1 {
				wrong = eight & odd
			}
			if i == len(row)-1 {
				wrong &= 0xff << (8 - b.width%8)
			}
			if wrong != 0 {
				return lineError{lineOf(y), errNotOddGrid}
			}
		}
	}
	for y := range m.Rows() {
		line := b.height - 2 - 2*y
		above, beside, below := b.row(line-1), b.row(line), b.row(line+1)
		row := m.Row(y)
		for x := range row {
			shift := 6 - 2*uint(x)%8
			right := beside[(x+1)/4] >> (7 - 2*uint(x+1)%8) & 1
			row[x] = model.Walls(beside[x/4]>>shift>>1&1 | right<<1 | above[x/4]>>shift&1<<2 | below[x/4]>>shift&1<<3)
		}
	}
	d.Maze = m
	d.closeGaps()
	return nil
}
