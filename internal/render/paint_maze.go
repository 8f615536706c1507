package render

import (
	"encoding/binary"
	"image"

	"maze/model"
)

// floorOf returns which of the floor's colours a cell has.
func (s *Scene) floorOf(walls model.Walls, index int) int {
	switch {
	case walls&model.Missing != 0:
		return floorMissing
	case s.CutOff != nil && s.CutOff[index]:
		return floorCutOff
	case s.Shading.Levels != nil && s.Shading.Levels[index] != 0:
		return int(s.Shading.Levels[index])
	case s.Maze.HasCosts():
		return groundOf(s.Maze.CostAt(model.Cell{X: index % s.Maze.Cols(), Y: index / s.Maze.Cols()}))
	default:
		return 0
	}
}

// floorColours works out the colour of each kind of floor.
func (s *Scene) floorColours(palette *Palette) (floors [floorKinds]pixel) {
	for kind := range floors {
		floors[kind] = pack(palette.floor(kind, s.Shading.Ramp))
	}
	return floors
}

// tiles describes the cells in view. A cell's tile begins with its upper and left walls.
type tiles struct {
	size, wall int
	corner     image.Point     // the pixel at which the maze's top left tile begins
	inView     image.Rectangle // in cells, with y counted from the top
}

func (v *Viewport) tiles() tiles {
	t := tiles{size: int(v.Scale), wall: v.wall()}
	t.corner = v.bounds().Min.Sub(image.Pt(t.wall/2, t.wall/2))
	first, last := image.Point{}.Sub(t.corner).Div(t.size), image.Pt(v.Width, v.Height).Sub(t.corner).Div(t.size)
	t.inView = image.Rectangle{first, last.Add(image.Pt(1, 1))}.Intersect(image.Rect(0, 0, v.Cols, v.Rows))
	return t
}

// claims holds claimOf for every cell and side, since a frame can show half a million cells.
var claims = func() (table [256]struct{ left, right, up, down claim }) {
	for i := range table {
		c, walls := &table[i], model.Walls(i)
		c.left, c.right = claimOf(walls, model.Left), claimOf(walls, model.Right)
		c.up, c.down = claimOf(walls, model.Up), claimOf(walls, model.Down)
	}
	return table
}()

// paintCells draws walls and floors. A row of tiles has only two kinds of pixel row, one through
// the upper walls and one through the floors, so each is made once and copied.
func (p *Painter) paintCells() {
	t, m := p.view.tiles(), p.scene.Maze
	count := t.inView.Dx()
	var between [16]pixel
	for i := range between {
		between[i] = pack(p.palette.walls()[looks[i/4][i%4]])
	}
	orFloor := func(wall, floor pixel) pixel { return wall | floor&^pixel(int32(wall)>>31) } // a wall is opaque

	// Both rows of cells have a neighbour added at either end.
	above, row := make([]model.Walls, count+2), make([]model.Walls, count+2)
	editsInRow := map[int][]model.Cell{}
	for cell := range p.scene.Edits {
		if t.inView.Min.X-1 <= cell.X && cell.X <= t.inView.Max.X {
			editsInRow[cell.Y] = append(editsInRow[cell.Y], cell)
		}
	}
	load := func(into []model.Walls, y int) {
		for i := range into {
			into[i] = outside
		}
		if y >= 0 && y < m.Rows() {
			skip := max(0, 1-t.inView.Min.X)
			copy(into[skip:], m.Row(y)[t.inView.Min.X-1+skip:])
		}
		for _, cell := range editsInRow[y] {
			into[cell.X-t.inView.Min.X+1] = p.scene.Edits[cell]
		}
	}
	width := count*t.size + t.wall
	wallLine, floorLine := make([]byte, 4*width), make([]byte, 4*width)
	left, post := t.corner.X+t.inView.Min.X*t.size, pack(p.palette.Wall)

	load(row, m.Rows()-t.inView.Min.Y)
	for down := t.inView.Min.Y; down <= t.inView.Max.Y; down++ {
		y := m.Rows() - 1 - down
		above, row = row, above
		load(row, y)
		first := max(y, 0)*m.Cols() + t.inView.Min.X
		walls, floors := wallLine, floorLine
		for i := range count {
			own := &claims[row[i+1]]
			floor := p.floors[p.scene.floorOf(row[i+1], first+i)]
			upper := orFloor(between[(own.up*4+claims[above[i+1]].down)&15], floor)
			beside := orFloor(between[(own.left*4+claims[row[i]].right)&15], floor)
			walls = repeat(repeat(walls, post, t.wall), upper, t.size-t.wall)
			floors = repeat(repeat(floors, beside, t.wall), floor, t.size-t.wall)
		}
		repeat(walls, post, t.wall)
		repeat(floors, orFloor(between[claims[row[count+1]].left*4+claims[row[count]].right], p.floors[0]), t.wall)

		top := t.corner.Y + down*t.size
		p.copyLine(wallLine, image.Rect(left, top, left+width, top+t.wall))
		if down < t.inView.Max.Y {
			p.copyLine(floorLine, image.Rect(left, top+t.wall, left+width, top+t.size))
		}
	}
}

// copyLine fills a box with copies of one row of pixels.
func (p *Painter) copyLine(line []byte, box image.Rectangle) {
	shown := box.Intersect(p.Rect)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		copy(p.row(shown.Min.X, y)[:4*shown.Dx()], line[4*(shown.Min.X-box.Min.X):])
	}
}

// paintTexture draws a maze whose cells are too small for walls. Each pixel takes a tone from the walls
// of one cell. With no grid in the picture, nothing can beat against the grid of pixels.
func (p *Painter) paintTexture() {
	v, m := p.view, p.scene.Maze
	bounds := v.bounds()
	shown := bounds.Intersect(p.Rect)

	// The grain fades with distance, where it would only flicker.
	grain := 0.02 + 0.06*v.Scale
	var tones [floorKinds][4]pixel
	for kind, floor := range p.floors {
		base := floor.colour()
		for walls, weight := range [4]float64{-1, 0, 0, 1} {
			tones[kind][walls] = pack(Mix(base, p.palette.Wall, 0.16+weight*grain))
		}
	}
	columns := make([]int, shown.Dx())
	for i := range columns {
		columns[i] = min(int(float64(shown.Min.X+i-bounds.Min.X)/v.Scale), v.Cols-1)
	}
	// Most mazes have a plain floor, on which the tone follows from the cell's own byte.
	plain := p.scene.CutOff == nil && p.scene.Shading.Levels == nil && !m.HasCosts()
	toneOf := func(walls model.Walls, index int) pixel {
		return tones[p.scene.floorOf(walls, index)][walls&(model.Right|model.Up)>>1]
	}
	var plainTones [256]pixel
	for walls := range plainTones {
		plainTones[walls] = toneOf(model.Walls(walls), 0)
	}
	for line := shown.Min.Y; line < shown.Max.Y; line++ {
		y := max(v.Rows-1-int(float64(line-bounds.Min.Y)/v.Scale), 0)
		row, out := m.Row(y), p.row(shown.Min.X, line)
		if plain {
			for i, x := range columns {
				binary.LittleEndian.PutUint32(out[4*i:], uint32(plainTones[row[x]]))
			}
			continue
		}
		for i, x := range columns {
			binary.LittleEndian.PutUint32(out[4*i:], uint32(toneOf(row[x], y*v.Cols+x)))
		}
	}
	p.frame(bounds.Inset(-1), 1, p.palette.Wall)
}
