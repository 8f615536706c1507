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

// fitsOddGrid reports whether an even line has all its posts, or an odd line all its cells clear.
func (b bitmap) fitsOddGrid(y int) bool {
	var want, mask, wrong byte = 0xaa, 0xaa, 0
	if y%2 == 1 {
		want, mask = 0, 0x55
	}
	row := b.row(y)
	last := len(row) - 1
	for _, eight := range row[:last] {
		wrong |= eight ^ want
	}
	wrong |= (row[last] ^ want) & (0xff << (8 - b.width%8))
	return wrong&mask == 0
}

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
	for y := range b.height {
		if !b.fitsOddGrid(y) {
			return lineError{lineOf(y), errNotOddGrid}
		}
	}
	// Each byte of the three lines around a row gives one side of four cells.
	padded := make([]model.Walls, (m.Cols()+3)/4*4)
	for y := range m.Rows() {
		line := b.height - 2 - 2*y
		above, beside, below := b.row(line-1), b.row(line), b.row(line+1)
		for i := range len(padded) / 4 {
			rights := beside[i]>>1<<2 | beside[min(i+1, len(beside)-1)]>>7
			four := oddPixels[beside[i]>>1]*uint32(model.Left) | oddPixels[rights]*uint32(model.Right) |
				oddPixels[above[i]]*uint32(model.Up) | oddPixels[below[i]]*uint32(model.Down)
			to := (*[4]model.Walls)(padded[4*i:])
			to[0], to[1], to[2], to[3] = model.Walls(four), model.Walls(four>>8), model.Walls(four>>16), model.Walls(four>>24)
		}
		copy(m.Row(y), padded)
	}
	d.Maze = m
	d.closeGaps()
	return nil
}
