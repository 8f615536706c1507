package picture

import "maze/model"

// This file is only for speed. TestFourCellsAtOnceAreThePlainOnes holds it to wallsAround.

// oddPixelsApart moves pixels 1, 3, 5 and 7 of a byte into the lowest bit of a byte each.
var oddPixelsApart = func() (table [256]uint32) {
	for pixels := range uint32(256) {
		table[pixels] = pixels>>6&1 | pixels>>4&1<<8 | pixels>>2&1<<16 | pixels&1<<24
	}
	return table
}()

// readFours fills a row of cells, four at a time, from the row of pixels at y and the two beside it:
// a byte of each gives one side of four cells. It returns how many it filled, and leaves at most three.
func (b Bitmap) readFours(row []model.Walls, y int) int {
	fours := len(row) / 4
	above, middle, below := b.row(y - 1)[:fours], b.row(y)[:fours+1], b.row(y + 1)[:fours]
	for i := range fours {
		lefts := oddPixelsApart[middle[i]>>1]
		rights := lefts>>8 | uint32(middle[i+1]>>7)<<24
		four := lefts*uint32(model.Left) | rights*uint32(model.Right) |
			oddPixelsApart[above[i]]*uint32(model.Up) | oddPixelsApart[below[i]]*uint32(model.Down)
		to := (*[4]model.Walls)(row[4*i:])
		to[0], to[1], to[2], to[3] = model.Walls(four), model.Walls(four>>8), model.Walls(four>>16), model.Walls(four>>24)
	}
	return 4 * fours
}
