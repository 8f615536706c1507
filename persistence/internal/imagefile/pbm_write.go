package imagefile

import (
	"fmt"

	"maze/model"
	"maze/persistence/internal/output"
	"maze/persistence/internal/picture"
)

// WritePBM writes Netpbm's P4, with a pixel for each post, wall and cell. The ends may be nil.
func WritePBM(out *output.Buffer, m *model.Maze, ends *model.Ends) error {
	width, height := 2*m.Cols()+1, 2*m.Rows()+1
	out.Bytes = append(out.Bytes, "P4\n"...)
	if ends != nil {
		out.Bytes = fmt.Appendf(out.Bytes, "# %s\n", noteOn(m, ends))
	}
	out.Bytes = fmt.Appendf(out.Bytes, "%d %d\n", width, height)
	lines := picture.NewBitmap(width, 2)
	draw := drawBand
	if m.Rows()*m.Cols() > mostPlainCells {
		draw = drawBandFast
	}
	for band := range picture.Bands(m, picture.GapsAt(m, ends)) {
		draw(lines, band)
		if band.Y >= 0 {
			out.Bytes = append(out.Bytes, lines.Bits...)
		} else {
			out.Bytes = append(out.Bytes, lines.Bits[:picture.Stride(width)]...)
		}
		if err := out.Spill(m.Rows()-band.Y, m.Rows()); err != nil {
			return err
		}
	}
	return nil
}

// drawBand draws a band on two rows of pixels.
func drawBand(lines picture.Bitmap, band *picture.Band) {
	clear(lines.Bits)
	for x := range lines.Width/2 + 1 {
		lines.Set(2*x, 0) // the post
		if band.HasWallAbove(x) {
			lines.Set(2*x+1, 0)
		}
		if band.HasWallLeft(x) {
			lines.Set(2*x, 1)
		}
	}
}
