package book

import (
	"math"

	"maze/internal/render"
	"maze/model"
)

// sign shows where a puzzle starts or finishes. At a door it is an arrow and a word, perhaps with a picture. An end with no
// door, such as the middle of rings, has a symbol in its cell, and the same symbol beside the word.
type sign struct {
	cell       model.Cell
	isStart    bool
	label      render.Label
	hasPicture bool
	size       float64 // that of the letters, unless a long word made them smaller

	side      model.Walls // 0 without a door
	near, far point       // the ends of the arrow
	head      float64     // the length of its head, and its width
	words     box
	flaw      float64 // how much worse than the best this place reads, as a share of the maze's size
}

// The measures of a sign, as shares of its size.
const (
	arrowLength = 1.55
	arrowHead   = 0.85
	signGap     = 0.3
	lineHeight  = 1.25 // holds accents above and tails below
	symbolRoom  = 1.3
	pictureSize = 3.2
)

// wordsSize returns the room for the word and the picture, side by side.
func (s sign) wordsSize() (width, height float64) {
	if !s.hasPicture {
		return s.label.Width(), lineHeight * s.size
	}
	return s.label.Width() + (signGap+pictureSize)*s.size, pictureSize * s.size
}

func (s sign) arrowBounds() box {
	return render.BoxAround(s.near, 0, 0).Union(render.BoxAround(s.far, 0, 0)).Grown(s.head / 2)
}

func (s sign) bounds() box {
	if s.side == 0 {
		return s.words
	}
	return s.words.Union(s.arrowBounds())
}

func (s sign) overlaps(other sign) bool {
	if s.side == 0 || other.side == 0 {
		return s.bounds().Grown(signGap * s.size).Overlaps(other.bounds())
	}
	words := s.words.Grown(2 * signGap * s.size)
	return words.Overlaps(other.words) || other.arrowMeets(words) || s.arrowMeets(other.words) || s.arrowMeets(other.arrowBounds())
}

// places lists where a sign could stand: at the doors that some sides of its cell allow, or apart.
func (s sign) places(b board, sides model.Walls) (places []sign) {
	for side := range sides.SidesAndSlants() {
		// In a notch, a longer or a slimmer arrow may reach the open paper.
		for i, shape := range []struct{ length, head float64 }{{1, 1}, {1, 0.6}, {2, 1}, {2, 0.6}, {3.5, 0.6}} {
			arrow := s.withArrow(b, side, shape.length*arrowLength*s.size, shape.head*arrowHead*s.size)
			arrow.flaw = 0.03 * float64(i)
			places = append(places, arrow.withWords(b)...)
		}
	}
	return append(places, s.apart(b)...)
}

func (s sign) withArrow(b board, side model.Walls, length, head float64) sign {
	door, outward := b.door(s.cell, side)
	s.side, s.head = side, head
	s.near = along(door, outward, b.reach()+signGap*s.size/2)
	s.far = along(s.near, outward, length)
	return s
}

// withWords lists the places for the word around the far end of an arrow.
func (s sign) withWords(b board) (places []sign) {
	width, height := s.wordsSize()
	_, outward := b.door(s.cell, s.side)
	anchor := along(s.far, outward, -0.55*s.size)
	aside := 0.55*s.size + signGap*s.size
	taller := max(0, height/2-(arrowLength-0.55-signGap)*s.size) // by which a picture would reach the maze
	inward := math.Copysign(1, b.bounds().Middle().X-anchor.X)
	add := func(flaw, right, down float64) {
		place := s
		place.words = render.BoxAround(point{X: anchor.X + right, Y: anchor.Y + down}, width, height)
		place.flaw += flaw
		places = append(places, place)
	}
	// Beside the arrow reads best, first toward the maze's middle; then come above it and below.
	for i, way := range []float64{inward, -inward} {
		flaw := 0.004 * float64(i)
		add(flaw, way*(aside+width/2), taller*outward.Y)
		add(flaw+0.002, way*(aside+width/2), (taller+0.5*s.size)*outward.Y)
	}
	for _, way := range []float64{-1, 1} {
		add(0.006, 0, way*(aside+height/2))
		add(0.008, -inward*(width/2-0.7*s.size), way*(aside+height/2))
	}
	return places
}

// apart lists the places for a symbol and its word: in a free corner, or in one of two lines below the maze.
func (s sign) apart(b board) (places []sign) {
	const flaw = 1 // any door is better
	maze := b.bounds()
	width, height := s.wordsSize()
	width += symbolRoom * s.size
	x := maze.Right - width/2
	if s.isStart {
		x = maze.Left + width/2
	}
	for line, y := range []float64{maze.Bottom - height/2, maze.Bottom + height, maze.Bottom + 2.3*height} {
		s.words, s.flaw = render.BoxAround(point{X: x, Y: y}, width, height), flaw+0.001*float64(line)
		places = append(places, s)
	}
	return places
}

// isClear reports whether the sign keeps off the maze, and its word off its arrow.
func (s sign) isClear(b board) bool {
	gap := signGap * s.size
	lines := render.Around(s.words.Grown(b.reach() + gap/2).Corners()...)
	if s.side != 0 {
		if s.arrowMeets(s.words) {
			return false
		}
		// The two edges of the strip in which the arrow lies.
		_, outward := b.door(s.cell, s.side)
		across := point{X: -outward.Y, Y: outward.X}
		for _, offset := range []float64{-s.head/2 - b.reach(), 0, s.head/2 + b.reach()} {
			lines = append(lines, render.Piece{From: along(s.near, across, offset), To: along(along(s.far, outward, gap+b.reach()), across, offset)})
		}
	}
	return !b.touches(lines, gap/2)
}

func (s sign) arrowMeets(other box) bool {
	const steps = 8.0
	for i := 0.0; i <= steps; i++ {
		if render.BoxAround(along(s.near, along(s.far, s.near, -1), i/steps), s.head, s.head).Overlaps(other) {
			return true
		}
	}
	return false
}

func (s sign) draw(pen render.Pen, b board, colours inks) {
	label := s.label
	label.Colour, label.Align = colours.finish, render.AlignEnd
	label.At = point{X: s.words.Right, Y: s.words.Middle().Y}
	from, to := s.near, s.far
	if s.isStart {
		label.Colour, from, to = colours.start, to, from
	}
	if s.hasPicture {
		label.At.X -= s.drawPicture(pen, colours)
	}
	if label.Text != "" {
		pen.Text(label)
	}
	if s.side != 0 {
		drawArrow(pen, label.Colour, from, to, s.head)
		return
	}
	s.drawInCell(pen, b, colours)
	if label.Text != "" || s.hasPicture {
		s.drawSymbol(pen, colours, point{X: s.words.Left + s.size/2, Y: label.At.Y}, s.size/2)
	}
}

// drawPicture puts it at that end of the words which is nearer the arrow, and returns how much it takes of the right one.
func (s sign) drawPicture(pen render.Pen, colours inks) (taken float64) {
	side := pictureSize * s.size
	place := render.BoxAt(s.words.Right-side, s.words.Top, side, side)
	taken = side + signGap*s.size
	if s.side != 0 && s.far.X < s.words.Middle().X {
		place, taken = render.BoxAt(s.words.Left, s.words.Top, side, side), 0
	}
	picture := colours.pictures[1]
	if s.isStart {
		picture = colours.pictures[0]
	}
	picture(pen, place)
	return taken
}

func (s sign) drawInCell(pen render.Pen, b board, colours inks) {
	centre := b.Maze.Centre(s.cell)
	nearestSide := 0.5 // but less in a narrow cell of a ring
	for side := range b.Maze.Sides(s.cell).SidesAndSlants() {
		nearestSide = min(nearestSide, b.Maze.Edge(s.cell, side).Middle.Distance(centre))
	}
	s.drawSymbol(pen, colours, b.place(centre), 0.85*(nearestSide*b.cell-b.reach()))
}

func (s sign) drawSymbol(pen render.Pen, colours inks, middle point, radius float64) {
	if s.isStart {
		pen.Disc(colours.start, middle, 0.8*radius)
	} else {
		drawStar(pen, colours.finish, middle, radius, true)
	}
}
