package imagefile

import (
	"maze/model"
	"maze/persistence/internal/picture"
)

// This file is only for speed. TestFastBandsAreThePlainOnes holds it to drawBand.

// A maze with no more cells gains nothing here.
const mostPlainCells = 100

// drawBandFast draws four cells, which make a byte of each line, at a time. With a cell in each byte of
// a word, one shift brings the same side of all four to the lowest bits.
func drawBandFast(lines picture.Bitmap, band *picture.Band) {
	const posts = 0b10101010
	stride := picture.Stride(lines.Width)
	postLine, cellLine := lines.Bits[:stride], lines.Bits[stride:2*stride]
	row, above := band.Row, band.Above
	var previous uint32
	for i := range postLine {
		four := fourCells(row[4*i : 4*i+4])
		ups := four / uint32(model.Up)
		downsAbove := fourCells(above[4*i:4*i+4]) / uint32(model.Down)
		lefts := four / uint32(model.Left)
		rightsBefore := (four<<8 | previous>>24) / uint32(model.Right)
		postLine[i] = posts | asOddPixels(ups|downsAbove)
		cellLine[i] = asOddPixels(lefts|rightsBefore) << 1
		previous = four
	}
	postLine[stride-1] &= 0xff << (8 - lines.Width%8)
}

func fourCells(c []model.Walls) uint32 {
	return uint32(c[3])<<24 | uint32(c[2])<<16 | uint32(c[1])<<8 | uint32(c[0])
}

// asOddPixels makes pixels 1, 3, 5 and 7 of the lowest bits of four bytes: the product has each of them
// in its place in the top byte.
func asOddPixels(four uint32) byte {
	return byte(four & 0x01010101 * (1<<30 | 1<<20 | 1<<10 | 1) >> 24)
}
