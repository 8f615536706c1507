package render

import (
	"encoding/binary"
	"image"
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

// spotPainter paints a maze whose cells are too many to draw one by one. It goes pixel by pixel instead.
type spotPainter struct {
	*Painter
	rows      [][]model.Walls // with the edits in them
	isTexture bool            // cells are too small for walls
	wallInk   *shares
	// Whether each pixel of the row is on the maze, and of the row above, to find its outline.
	isOn, wasOn []bool
}

// paintSpots paints floors, walls and strokes. Its cost follows the pixels alone.
func (p *Painter) paintSpots(d *drawing) {
	v := p.view
	shown := v.bounds().Inset(-2).Intersect(p.Rect)
	s := spotPainter{Painter: p, rows: editedRows(d.Scene), isTexture: v.Scale < smallestDetail}
	s.wallInk = sharesOfLine(1, v.Scale, min(1, v.Scale/6))
	if s.isTexture {
		s.wallInk = sharesOfTexture(v.Scale)
	}
	s.isOn, s.wasOn = make([]bool, shown.Dx()), make([]bool, shown.Dx())
	strokeInks := make([]*shares, len(d.Strokes))
	for i, stroke := range d.Strokes {
		_, share := p.palette.stroke(stroke.Style)
		strokeInks[i] = sharesOfLine(share*max(v.Scale, 6*v.Density), v.Scale, 1)
	}

	scan, spots := scannerFor(d.Maze), make([]spot, shown.Dx())
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		scan(spots, d.point(Point{float64(shown.Min.X) + 0.5, float64(y) + 0.5}), 1/v.Scale)
		out := p.row(shown.Min.X, y)
		s.paintRow(out, spots)
		s.paintOutline(image.Pt(shown.Min.X, y), y == shown.Min.Y)
		if s.isTexture {
			continue
		}
		for i, stroke := range d.Strokes {
			s.paintStrokeRow(out, spots, stroke, strokeInks[i])
		}
	}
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

func (s *spotPainter) paintRow(out []byte, spots []spot) {
	rows, cols, scene := s.rows, s.view.Cols, s.scene
	ink, wallInk, isOn := pack(s.palette.Wall), s.wallInk, s.isOn[:len(spots)]
	for i := range spots {
		at := &spots[i]
		walls := model.Masked
		if uint(at.y) < uint(len(rows)) && uint(at.x) < uint(cols) {
			walls = rows[at.y][at.x]
		}
		isOn[i] = walls != model.Masked
		if walls == model.Masked {
			continue
		}
		share := uint32(wallInk[at.toWall])
		if walls&at.sides == 0 {
			share = 0
		}
		if s.isTexture {
			share = uint32(wallInk[walls])
		}
		floor := s.floors[scene.floorOf(walls, int(at.y)*cols+int(at.x))]
		binary.LittleEndian.PutUint32(out[4*i:], uint32(mixPixels(floor, ink, share)))
	}
}

// paintOutline darkens the pixels just off the maze, in the row that begins at a pixel and the one above.
// They show the outer half of the outer wall.
func (s *spotPainter) paintOutline(start image.Point, isFirstRow bool) {
	const share = 150
	ink := pack(s.palette.Wall)
	shade := func(x, y int) {
		repeat(s.row(start.X+x, y), mixPixels(pack(s.palette.Background), ink, share), 1)
	}
	isOn, wasOn := s.isOn, s.wasOn
	if isFirstRow {
		copy(wasOn, isOn)
	}
	for x := 1; x < len(isOn); x++ {
		switch {
		case isOn[x] == isOn[x-1] && isOn[x] == wasOn[x]:
		case !isOn[x]:
			shade(x, start.Y)
		default:
			if !isOn[x-1] {
				shade(x-1, start.Y)
			}
			if !wasOn[x] {
				shade(x, start.Y-1)
			}
		}
	}
	s.isOn, s.wasOn = wasOn, isOn
}

func (s *spotPainter) paintStrokeRow(out []byte, spots []spot, stroke Stroke, shareAt *shares) {
	colour, _ := s.palette.stroke(stroke.Style)
	ink, links := pack(colour), &stroke.Trail.links
	for i := range spots {
		at := &spots[i]
		if links.at(int(at.x), int(at.y))&at.sides != 0 {
			blend(out[4*i:], ink, uint32(shareAt[at.toPath]))
		}
	}
}
