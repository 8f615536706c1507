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

// oddPixels moves pixels 1, 3, 5 and 7 of a byte into a byte each.
var oddPixels = func() (table [256]uint32) {
	for pixels := range uint32(256) {
		table[pixels] = pixels>>6&1 | pixels>>4&1<<8 | pixels>>2&1<<16 | pixels&1<<24
	}
	return table
}()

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
	// Each byte of the three lines around a row gives one side of four cells.
	for y := range m.Rows() {
		line, row := b.height-2-2*y, m.Row(y)
		above, beside, below := b.row(line-1), b.row(line), b.row(line+1)
		for i := range (len(row) + 3) / 4 {
			rights := beside[i]>>1<<2 | beside[min(i+1, len(beside)-1)]>>7
			four := oddPixels[beside[i]>>1]*uint32(model.Left) | oddPixels[rights]*uint32(model.Right) |
				oddPixels[above[i]]*uint32(model.Up) | oddPixels[below[i]]*uint32(model.Down)
			for x := 4 * i; x < min(4*i+4, len(row)); x++ {
				row[x], four = model.Walls(four), four>>8
			}
		}
	}
	d.Maze = m
	d.closeGaps()
	return nil
}
