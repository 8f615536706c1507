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
		text := out.Bytes
		for x := range m.Cols() {
			text = append(text, g.post, wallOrSpace(g.level, band.HasWallAbove(x)))
		}
		text = append(text, g.post, '\n')
		if band.Y >= 0 {
			for x := range m.Cols() {
				text = append(text, wallOrSpace(g.upright, band.HasWallLeft(x)), floor(model.Cell{X: x, Y: band.Y}))
			}
			text = append(text, wallOrSpace(g.upright, band.HasWallLeft(m.Cols())), '\n')
		}
		out.Bytes = text
		if err := out.Spill(m.Rows()-band.Y, m.Rows()); err != nil {
			return err
		}
	}
	return nil
}

func wallOrSpace(wall byte, stands bool) byte {
	char := byte(' ')
	if stands {
		char = wall
	}
	return char
}
