package book

import (
	"context"
	"image/color"
	"slices"
	"sync"

	"maze/internal/render"
	"maze/model"
	"maze/model/grid"
)

var (
	coverGround = color.RGBA{0xff, 0xf5, 0xdc, 0xff}
	// coverRings run from the rim to the middle.
	coverRings = []color.RGBA{
		{0x8e, 0xcd, 0xf5, 0xff}, {0x93, 0xdf, 0xd8, 0xff}, {0xb5, 0xe8, 0xa4, 0xff}, {0xff, 0xe9, 0x85, 0xff},
		{0xff, 0xc9, 0x7d, 0xff}, {0xff, 0xa9, 0x9a, 0xff}, white,
	}
)

// emblem is the maze on the cover. It is none of the puzzles, and has a door at the top.
var emblem = sync.OnceValue(func() render.Print {
	rings := len(coverRings)
	spec := model.Spec{Algorithm: model.Backtracker, Grid: model.Round, Rows: rings, Seed: 3, Number: 1}
	m, _ := model.Generate(context.Background(), spec, nil) // the spec is valid
	top := model.Cell(m.Layout().CellAt(grid.Point{X: float64(rings) + 0.01, Y: 2*float64(rings) - 0.5}))
	return render.Print{Maze: m, Doors: map[model.Cell]model.Walls{top: m.Outside().SidesOf(top)}}
})

// drawCover draws a framed panel with the title above the emblem or, on a wide page, beside it.
func (s Settings) drawCover(pen render.Pen) {
	panel := s.frame(0).box
	unit := min(panel.Width(), panel.Height()) / 100
	outline := slices.Values(roundedOutline(panel.Inset(unit/2), 7*unit))
	if !s.BlackOnly {
		pen.Area(coverGround, outline)
	}
	pen.Curve(s.inks().text, unit, outline)

	inside := panel.Inset(8 * unit)
	heading, picture := inside, inside
	switch {
	case tidy(s.Title+s.Subtitle) == "":
	case inside.Width() > 1.2*inside.Height():
		picture.Left = inside.Right - min(inside.Height(), 0.52*inside.Width())
		heading.Right = picture.Left - 5*unit
	default:
		picture.Top = inside.Bottom - min(inside.Width(), 0.6*inside.Height())
		heading.Bottom = picture.Top - 5*unit
	}
	s.drawTitles(pen, heading, unit)
	s.drawEmblem(pen, picture)
}

// drawTitles centres the title, a row of stars and the subtitle in some room.
func (s Settings) drawTitles(pen render.Pen, room box, unit float64) {
	if tidy(s.Title+s.Subtitle) == "" {
		return
	}
	colours := s.inks()
	title := largestLines(render.Label{Text: tidy(s.Title), Size: 19 * unit, IsBold: true, Colour: colours.text}, room.Width(), 0.62*room.Height())
	subtitle := largestLines(render.Label{Text: tidy(s.Subtitle), Size: 5.5 * unit, Colour: colours.text}, room.Width(), 0.2*room.Height())
	stars := min(11*unit, 0.18*room.Height())
	height := stars
	for _, line := range slices.Concat(title, subtitle) {
		height += lineHeight * line.Size
	}
	at := point{X: room.Middle().X, Y: room.Middle().Y - height/2}
	at = drawLines(pen, title, at)
	for i, share := range []float64{0.18, 0.25, 0.34, 0.25, 0.18} {
		drawStar(pen, colours.star, point{X: at.X + float64(i-2)*0.75*stars, Y: at.Y + stars/2}, share*stars, true)
	}
	drawLines(pen, subtitle, point{X: at.X, Y: at.Y + stars})
}

// drawLines writes lines downward from a point, and returns the point below them.
func drawLines(pen render.Pen, lines []render.Label, at point) point {
	for _, line := range lines {
		line.At = point{X: at.X, Y: at.Y + lineHeight*line.Size/2}
		pen.Text(line)
		at.Y += lineHeight * line.Size
	}
	return at
}

func (s Settings) drawEmblem(pen render.Pen, room box) {
	radius, middle := min(room.Width(), room.Height())/2, room.Middle()
	maze := emblem()
	maze.Cell = radius / float64(len(coverRings))
	maze.Wall, maze.WallColour = 0.17*maze.Cell, s.inks().text
	for i := 0; !s.BlackOnly && i < len(coverRings); i++ {
		pen.Disc(coverRings[i], middle, radius-float64(i)*maze.Cell)
	}
	maze.Draw(render.Placed{Pen: pen, Corner: point{X: middle.X - radius, Y: middle.Y - radius}, Scale: 1})
	drawStar(pen, s.inks().star, middle, 0.72*maze.Cell, true)
}

// drawInsideCover draws the back of the cover, which has only the title, in small letters.
func (s Settings) drawInsideCover(pen render.Pen) {
	f := s.frame(1)
	title := largestLines(render.Label{Text: tidy(s.Title), Size: 1.4 * f.text, IsBold: true, Colour: s.inks().text}, f.Width(), f.Height()/4)
	below := drawLines(pen, title, f.Middle())
	drawStar(pen, s.inks().star, point{X: below.X, Y: below.Y + 1.2*f.text}, 0.7*f.text, true)
}
