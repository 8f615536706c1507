package diagram

import (
	"math"

	"maze/internal/diagram/forest"
	"maze/internal/render"
	"maze/internal/replay"
)

// Structure is the algorithm's data structure at the moment.
type Structure struct {
	Run           *replay.Replay
	Width, Height int
	TextSize      float64
	Palette       *render.Palette
}

// Size implements render.Picture.
func (s Structure) Size() (width, height int) { return s.Width, s.Height }

// Draw implements render.Picture.
func (s Structure) Draw(pen render.Pen) {
	if s.Run.HasSets() {
		forest.Picture(s).Draw(pen)
		return
	}
	paper := sheet{pen, s.Palette, s.TextSize}
	content := s.Run.Structure(math.MaxInt)
	row, rest := areaAt(0, 0, float64(s.Width), float64(s.Height)).cut(2 * s.TextSize)
	paper.write(paper.strong(content.Title), render.AlignStart, row)
	for _, c := range content.Cells[:min(len(content.Cells), 40)] {
		row, rest = rest.cut(1.5 * s.TextSize)
		paper.write(paper.plain(c.String()), render.AlignStart, row)
	}
}
