package render

import (
	"encoding/binary"
	"image"
	"math"
	"math/bits"
	"slices"

	"maze/model"
)

// shares holds, for each value of a byte, how much of an ink covers a pixel, from 0 to 256.
type shares [256]uint16

// sharesOfLine returns the shares of a line some pixels wide, by a spot's distance from its middle.
func sharesOfLine(width, scale, strength float64) *shares {
	var s shares
	for distance := range s {
		s[distance] = uint16(256 * strength * toShare(width/2+0.5-float64(distance)/256*scale))
	}
	return &s
}

// sharesOfTexture returns the share of a wall's colour by a cell's walls, as paintTexture has it.
func sharesOfTexture(scale float64) *shares {
	var s shares
	for walls := range s {
		weight := float64(bits.OnesCount8(uint8(model.Walls(walls)&(model.Right|model.Up))) - 1)
		s[walls] = uint16(256 * (0.16 + weight*(0.02+0.05*scale)))
	}
	return &s
}

// spotPainter paints a maze whose cells are too many to draw one by one. It goes pixel by pixel instead,
// in a few short loops over each row.
type spotPainter struct {
	*Painter
	rows    [][]model.Walls // with the edits in them
	wallInk *shares
	plain   [257]pixel // the plain floor under each share of a wall's colour

	spots        []spot        // of the row of pixels at hand
	walls, above []model.Walls // of the cell at each pixel of that row, and of the row before
	inked        []uint16      // each pixel's share of a wall's colour
	isPartlyOff  bool          // some of the row is off the maze
}

// paintSpots paints floors, walls and strokes. Its cost follows the pixels alone.
func (p *Painter) paintSpots(d *drawing) {
	v := p.view
	shown := v.bounds().Inset(-2).Intersect(p.Rect)
	s := p.newSpotPainter(shown.Dx())
	var strokeInks []*shares // none from afar, where paintBlocks draws them
	if v.Scale >= smallestDetail {
		for _, stroke := range d.Strokes {
			_, share := p.palette.stroke(stroke.Style)
			strokeInks = append(strokeInks, sharesOfLine(share*max(v.Scale, 7*v.Density), v.Scale, 1))
		}
	}
	scan := scannerFor(d.Maze)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		scan(s.spots, d.point(Point{float64(shown.Min.X) + 0.5, float64(y) + 0.5}), 1/v.Scale)
		s.above, s.walls = s.walls, s.above
		s.findWalls()
		if y == shown.Min.Y {
			copy(s.above, s.walls)
		}
		out := p.row(shown.Min.X, y)
		s.findInk()
		s.paintRow(out)
		s.paintOutline(image.Pt(shown.Min.X, y))
		for i, ink := range strokeInks {
			s.paintStrokeRow(out, d.Strokes[i], ink)
		}
	}
}

func (p *Painter) newSpotPainter(width int) *spotPainter {
	scale := p.view.Scale
	s := &spotPainter{Painter: p, rows: editedRows(p.scene), wallInk: sharesOfTexture(scale)}
	if scale >= smallestDetail {
		s.wallInk = sharesOfLine(float64(p.view.wall()), scale, min(1, scale/6))
	}
	for share := range s.plain {
		s.plain[share] = mixPixels(p.floors[0], pack(p.palette.Wall), uint32(share))
	}
	s.spots, s.inked = make([]spot, width), make([]uint16, width)
	s.walls, s.above = make([]model.Walls, width), make([]model.Walls, width)
	return s
}

// editedRows returns the rows of a scene's maze. It copies only those that have edits.
func editedRows(scene *Scene) [][]model.Walls {
	rows := make([][]model.Walls, scene.Maze.Rows())
	for y := range rows {
		rows[y] = scene.Maze.Row(y)
	}
	isCopy := map[int]bool{}
	for c, walls := range scene.Edits {
		if !isCopy[c.Y] {
			rows[c.Y], isCopy[c.Y] = slices.Clone(rows[c.Y]), true
		}
		rows[c.Y][c.X] = walls
	}
	return rows
}

func (s *spotPainter) findWalls() {
	rows, spots, walls := s.rows, s.spots, s.walls[:len(s.spots)]
	for i := range spots {
		x, y := uint(spots[i].x), uint(spots[i].y)
		walls[i] = model.Masked
		if y < uint(len(rows)) && x < uint(len(rows[y])) {
			walls[i] = rows[y][x]
		}
	}
}

func (s *spotPainter) findInk() {
	spots, inked, wallInk := s.spots[:len(s.walls)], s.inked[:len(s.walls)], s.wallInk
	if s.view.Scale < smallestDetail {
		for i, walls := range s.walls {
			inked[i] = wallInk[walls]
		}
		return
	}
	for i, walls := range s.walls {
		// All ones if the wall stands. A branch would be guessed wrong every few pixels.
		stands := uint16(-int32(walls&spots[i].sides) >> 31)
		inked[i] = wallInk[spots[i].toWall] & stands
	}
	if !s.view.isWeave {
		return
	}
	// The rails of a bridge stand in from its sides, which tells them from walls.
	railInset := int(math.Round(256 * weaveInset))
	for i, walls := range s.walls {
		if walls.IsCrossing() && walls&spots[i].sides != 0 {
			fromRail := int(spots[i].toWall) - railInset
			inked[i] = wallInk[max(fromRail, -fromRail)]
		}
	}
}

func (s *spotPainter) paintRow(out []byte) {
	scene, cols, ink := s.scene, s.view.Cols, pack(s.palette.Wall)
	spots, inked := s.spots[:len(s.walls)], s.inked[:len(s.walls)]
	isPlain := scene.CutOff == nil && scene.Shading.Levels == nil && !scene.Maze.HasCosts()
	for i, walls := range s.walls {
		switch {
		case isPlain && walls&model.Missing == 0:
			binary.LittleEndian.PutUint32(out[4*i:4*i+4], uint32(s.plain[inked[i]]))
		case walls != model.Masked:
			floor := s.floors[scene.floorOf(walls, int(spots[i].y)*cols+int(spots[i].x))]
			binary.LittleEndian.PutUint32(out[4*i:4*i+4], uint32(mixPixels(floor, ink, uint32(inked[i]))))
		}
	}
}

// paintOutline darkens the pixels just off the maze, in the row that begins at a pixel and the one above.
// They show the outer half of the outer wall.
func (s *spotPainter) paintOutline(start image.Point) {
	walls, above := s.walls, s.above[:len(s.walls)]
	wasPartlyOff := s.isPartlyOff
	s.isPartlyOff = slices.Contains(walls, model.Masked)
	if !s.isPartlyOff && !wasPartlyOff {
		return
	}
	ink := pack(Mix(s.palette.Background, s.palette.Wall, 0.6))
	for x := 1; x < len(walls); x++ {
		isOff, isLeftOff, isAboveOff := walls[x] == model.Masked, walls[x-1] == model.Masked, above[x] == model.Masked
		switch {
		case isOff == isLeftOff && isOff == isAboveOff:
		case isOff:
			repeat(s.row(start.X+x, start.Y), ink, 1)
		default:
			if isLeftOff {
				repeat(s.row(start.X+x-1, start.Y), ink, 1)
			}
			if isAboveOff {
				repeat(s.row(start.X+x, start.Y-1), ink, 1)
			}
		}
	}
}

func (s *spotPainter) paintStrokeRow(out []byte, stroke Stroke, shareAt *shares) {
	colour, _ := s.palette.stroke(stroke.Style)
	ink, trail, spots := pack(colour), stroke.Trail.links, s.spots
	for i := range spots {
		at := &spots[i]
		links := packedSides(trail.at(int(at.x), int(at.y)))
		if links == 0 {
			continue
		}
		nearest := uint32(255)
		for ; links != 0; links &= links - 1 {
			nearest = min(nearest, uint32(at.toPath[bits.TrailingZeros8(links)]))
		}
		blend(out[4*i:4*i+4], ink, uint32(shareAt[nearest]))
	}
}
