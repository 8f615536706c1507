package imagefile

import (
	"math/bits"

	"maze/persistence/internal/picture"
)

// Eight pixels of one kind.
const floorByte, wallByte byte = 0x00, 0xff

// nextFast returns the first x, from some x on, with a pixel of the wanted kind, or else the view's end.
// It looks at eight pixels at a time.
func (v view) nextFast(wanted byte, x, y int) int {
	row := v.walls.Bits[y*picture.Stride(v.walls.Width):]
	for x < v.xs.to {
		matches := ^(row[x/8] ^ wanted) << (x % 8)
		if matches != 0 {
			return min(x+bits.LeadingZeros8(matches), v.xs.to)
		}
		x += 8 - x%8
	}
	return v.xs.to
}

// turnFast swaps x and y. It moves squares of 8 by 8 pixels, each held in one number.
func turnFast(walls picture.Bitmap) picture.Bitmap {
	turned := picture.NewBitmap(walls.Height, walls.Width)
	stride, turnedStride := picture.Stride(walls.Width), picture.Stride(walls.Height)
	for down := range turnedStride {
		for across := range stride {
			var square uint64
			for i := range min(8, walls.Height-8*down) {
				square |= uint64(walls.Bits[(8*down+i)*stride+across]) << (56 - 8*i)
			}
			square = turnSquare(square)
			for i := range min(8, walls.Width-8*across) {
				turned.Bits[(8*across+i)*turnedStride+down] = byte(square >> (56 - 8*i))
			}
		}
	}
	return turned
}

// turnSquare swaps single pixels across the diagonal, then blocks of 2 by 2, then blocks of 4 by 4.
func turnSquare(square uint64) uint64 {
	swap := func(mask uint64, distance int) {
		differences := (square ^ square>>distance) & mask
		square ^= differences | differences<<distance
	}
	swap(0x00aa00aa00aa00aa, 7)
	swap(0x0000cccc0000cccc, 14)
	swap(0x00000000f0f0f0f0, 28)
	return square
}
