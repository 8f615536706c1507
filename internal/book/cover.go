package book

import (
	"slices"

	"maze/internal/render"
)

// drawCover draws the cover that is the book's first page: a framed panel within the margins.
func (s Settings) drawCover(pen render.Pen, colours inks) {
	l := looks[s.CoverDesign]
	if s.BlackOnly {
		l = l.inBlack()
	}
	panel := s.frame(0).box
	unit := min(panel.Width(), panel.Height()) / 100
	outline := slices.Values(roundedOutline(panel.Inset(unit/2), 7*unit))
	pen.Area(l.ground, outline)
	pen.Curve(l.walls, unit, outline)
	s.drawFront(pen, panel.Inset(2*unit), l, colours)
}

// drawFront puts the title above the emblem or, on a wide page, beside it. The pictures stand at the emblem's feet.
func (s Settings) drawFront(pen render.Pen, area box, l look, colours inks) {
	unit := min(area.Width(), area.Height()) / 100
	colours.text = l.text
	inside := area.Inset(6 * unit)
	author := render.NewBox(inside.Left, inside.Bottom, inside.Right, inside.Bottom)
	if tidy(s.Author) != "" {
		author.Top -= 8 * unit
		inside.Bottom = author.Top - 2*unit
	}
	heading, picture := inside, inside
	switch {
	case tidy(s.Title+s.Subtitle) == "":
		heading.Bottom = heading.Top
	case inside.Width() > 1.2*inside.Height():
		picture.Left = inside.Right - min(inside.Height(), 0.52*inside.Width())
		heading.Right = picture.Left - 5*unit
	default:
		picture.Top = inside.Bottom - min(inside.Width(), 0.62*inside.Height())
		heading.Bottom = picture.Top - 3*unit
	}
	side := 0.27 * min(picture.Width(), picture.Height())
	feet := picture.Inset(side / 2)
	plates := [2]box{render.BoxAround(feet.At(0, 1), side, side), render.BoxAround(feet.At(1, 1), side, side)}
	if s.hasPictures() {
		picture.Bottom -= l.lift * side
	}

	l.strew(pen, area, unit, s.titlesBox(heading, unit), author.Inset(unit))
	s.drawTitles(pen, heading, unit, colours)
	l.drawEmblem(pen, picture, colours.star)
	for i, draw := range colours.pictures {
		if draw != nil {
			drawOnPlate(pen, draw, plates[i], l)
		}
	}
	s.drawAuthor(pen, author, unit, colours)
}

// drawOnPlate gives a picture the white ground that it was made for.
func drawOnPlate(pen render.Pen, draw func(render.Pen, box), plate box, l look) {
	outline := slices.Values(roundedOutline(plate, 0.24*plate.Width()))
	pen.Area(white, outline)
	pen.Curve(l.walls, 0.035*plate.Width(), outline)
	draw(pen, plate.Inset(0.11*plate.Width()))
}

// titleLines returns the title and the subtitle as they fit some room, and the height of the stars between them.
func (s Settings) titleLines(room box, unit float64) (title, subtitle []render.Label, stars float64) {
	title = largestLines(render.Label{Text: tidy(s.Title), Size: 19 * unit, IsBold: true}, room.Width(), 0.62*room.Height())
	subtitle = largestLines(render.Label{Text: tidy(s.Subtitle), Size: 5.5 * unit}, room.Width(), 0.2*room.Height())
	return title, subtitle, min(11*unit, 0.18*room.Height())
}

// titlesBox returns the part of some room that drawTitles takes.
func (s Settings) titlesBox(room box, unit float64) box {
	title, subtitle, stars := s.titleLines(room, unit)
	width := 4 * stars
	for _, line := range slices.Concat(title, subtitle) {
		width = max(width, line.Width())
	}
	return render.BoxAround(room.Middle(), width, heightOf(title)+stars+heightOf(subtitle))
}

// drawTitles centres the title, a row of stars and the subtitle in some room.
func (s Settings) drawTitles(pen render.Pen, room box, unit float64, colours inks) {
	if tidy(s.Title+s.Subtitle) == "" {
		return
	}
	title, subtitle, stars := s.titleLines(room, unit)
	for _, lines := range [][]render.Label{title, subtitle} {
		for i := range lines {
			lines[i].Colour = colours.text
		}
	}
	at := drawLines(pen, title, s.titlesBox(room, unit).At(0.5, 0))
	for i, share := range []float64{0.18, 0.25, 0.34, 0.25, 0.18} {
		drawStar(pen, colours.star, point{X: at.X + float64(i-2)*0.75*stars, Y: at.Y + stars/2}, share*stars, true)
	}
	drawLines(pen, subtitle, point{X: at.X, Y: at.Y + stars})
}

func (s Settings) drawAuthor(pen render.Pen, strip box, unit float64, colours inks) {
	if tidy(s.Author) != "" {
		pen.Text(render.Label{Text: tidy(s.Author), Size: 5.5 * unit, IsBold: true, Colour: colours.text}.In(strip))
	}
}

// wrapCover returns the cover for an inside of so many pages. It is in colour, as a shop prints it so anyway.
func (s Settings) wrapCover(pages int) *Book {
	const safety = 6.4 // between the cut and anything that matters
	s.BlackOnly = false
	l, colours, paper := looks[s.CoverDesign], s.inks(), s.paper()
	back := render.BoxAt(bleed, bleed, paper.Width, paper.Height)
	spine := render.BoxAt(back.Right, bleed, float64(pages+pages%2)*pageThickness, paper.Height)
	front := render.BoxAt(spine.Right, bleed, paper.Width, paper.Height)
	whole := back.Union(front).Grown(bleed)

	cover := &Book{title: tidy(s.Title), paper: Paper{whole.Width(), whole.Height()}, thinnest: thinnestLine}
	cover.addPages(func(pen render.Pen) {
		pen.Polygon(l.ground, whole.Grown(1).Corners()...)
		s.drawBack(pen, back.Inset(safety), l, colours)
		s.drawSpine(pen, spine, l)
		s.drawFront(pen, front.Inset(safety), l, colours)
	})
	return cover
}

// drawBack shows a solved puzzle, and leaves the corner free where the shop puts its barcode.
func (s Settings) drawBack(pen render.Pen, area box, l look, colours inks) {
	const barcodeWidth, barcodeHeight = 2 * mmPerInch, 1.2 * mmPerInch
	unit := min(area.Width(), area.Height()) / 100
	barcode := render.NewBox(area.Right-barcodeWidth, area.Bottom-barcodeHeight, area.Right, area.Bottom)
	above := render.NewBox(area.Left, area.Top, area.Right, max(barcode.Top, area.Middle().Y)).Inset(8 * unit)
	heading, card := between(above, 0, 0.3), between(above, 0.34, 1)
	colours.text = l.text
	l.strew(pen, area, unit, barcode.Grown(unit), s.titlesBox(heading, 0.6*unit))
	s.drawTitles(pen, heading, 0.6*unit, colours)

	outline := slices.Values(roundedOutline(card, 6*unit))
	pen.Area(white, outline)
	pen.Curve(l.walls, unit, outline)
	room := card.Inset(6 * unit)
	s.Wall = 1.2 * unit
	solved := s.fit(example(), room, signSize(room), smallestCell)
	colours.pathShare /= 2
	solved.draw(pen, room, colours, solved.Path)
}

// drawSpine writes the title and the author downward, if the spine is thick enough for the smallest letters.
func (s Settings) drawSpine(pen render.Pen, spine box, l look) {
	const clearance = 0.0625 * mmPerInch // on each side, as the fold may stray
	text := tidy(s.Title)
	if text != "" && tidy(s.Author) != "" {
		text += "  ·  "
	}
	label := render.Label{Text: text + tidy(s.Author), At: spine.Middle(), IsBold: true, Colour: l.text, IsDownward: true}
	label.Size = min((spine.Width()-2*clearance)/lineHeight, 8)
	label = label.Within(0.85 * spine.Height())
	if label.Size >= smallestText && label.Text != "" {
		pen.Text(label)
	}
}
