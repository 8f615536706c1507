package textpicture

import (
	"maze/model"
	"maze/persistence/internal/output"
	"maze/persistence/internal/picture"
)

// glyphs are the characters of a picture that is 2N+1 wide and 2M+1 high.
type glyphs struct{ post, level, upright byte }

// writeGrid writes such a picture, with floor giving the character in each cell.
func writeGrid(out *output.Buffer, m *model.Maze, g glyphs, gaps []picture.Gap, floor func(model.Cell) byte) error {
	for band := range picture.Bands(m, gaps) {
		out.Bytes = g.appendPosts(out.Bytes, band, m.Cols())
		if band.Y >= 0 {
			out.Bytes = g.appendCells(out.Bytes, band, m.Cols(), floor)
		}
		if err := out.Spill(m.Rows()-band.Y, m.Rows()); err != nil {
			return err
		}
	}
	return nil
}

func (g glyphs) appendPosts(text []byte, band *picture.Band, cols int) []byte {
	for x := range cols {
		text = append(text, g.post, wallOrSpace(g.level, band.HasWallAbove(x)))
	}
	return append(text, g.post, '\n')
}

func (g glyphs) appendCells(text []byte, band *picture.Band, cols int, floor func(model.Cell) byte) []byte {
	for x := range cols {
		text = append(text, wallOrSpace(g.upright, band.HasWallLeft(x)), floor(model.Cell{X: x, Y: band.Y}))
	}
	return append(text, wallOrSpace(g.upright, band.HasWallLeft(cols)), '\n')
}

// wallOrSpace looks the character up, since a branch would be guessed wrong at every other wall.
func wallOrSpace(wall byte, stands bool) byte {
	index := 0
	if stands {
		index = 1
	}
	return [2]byte{' ', wall}[index]
}
