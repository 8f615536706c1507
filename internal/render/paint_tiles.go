package render

import (
	"image"
	"math"

	"maze/model"
)

const (
	smallestRuled = 10 // display units a tile, from which the floor shows where its tiles meet
	ruleShare     = 22 // of 256: how much of a wall's colour such a line has
)

// paintTileMap paints a tile map at any zoom.
func (p *Painter) paintTileMap() {
	v := p.view
	colours := p.floors
	colours[floorMissing] = pack(p.palette.tile)
	p.frame(v.bounds().Inset(-1), 1, p.palette.rim())
	p.paintTiles(p.scene, &colours, v.bounds(), Point{v.Scale, v.Scale})
	if v.Scale >= smallestRuled*v.Density {
		p.ruleTiles()
	}
}

// paintTilesInSmall paints the overview of a tile map, paler than the map itself.
func (p *Painter) paintTilesInSmall(box image.Rectangle, scale Point) {
	var colours [floorKinds]pixel
	for kind := range colours {
		colours[kind] = pack(p.palette.Floor)
	}
	colours[floorMissing] = pack(Mix(p.palette.Floor, p.palette.tile, 0.5))
	p.paintTiles(&Scene{Maze: p.scene.Maze, Edits: p.scene.Edits}, &colours, box, scale)
}

// paintTiles fills a box with a scene's tiles. A pixel that covers several has their mean colour.
func (p *Painter) paintTiles(scene *Scene, colours *[floorKinds]pixel, box image.Rectangle, scale Point) {
	shown := box.Intersect(p.Rect)
	if shown.Empty() {
		return
	}
	rows, cols := editedRows(scene), scene.Maze.Cols()
	across, down := newSampling(scale.X, cols), newSampling(scale.Y, len(rows))
	columns := make([]int, shown.Dx())
	for i := range columns {
		columns[i] = across.firstAt(shown.Min.X + i - box.Min.X)
	}
	lastTop := -1
	for line := shown.Min.Y; line < shown.Max.Y; line++ {
		out := p.row(shown.Min.X, line)[:4*shown.Dx()]
		top := down.firstAt(line - box.Min.Y)
		if top == lastTop {
			copy(out, p.row(shown.Min.X, line-1))
			continue
		}
		lastTop = top
		for _, left := range columns {
			var sum colourSum
			for y := len(rows) - top - down.count; y < len(rows)-top; y++ {
				for i, walls := range rows[y][left : left+across.count] {
					sum += sumOf(colours[scene.floorOf(walls, y*cols+left+i)])
				}
			}
			out = repeat(out, sum.mean(across.count*down.count), 1)
		}
	}
}

// sampling says which tiles give a pixel its colour, in one direction.
type sampling struct {
	scale        float64
	count, tiles int // for one pixel, and in all
}

// newSampling takes one tile, two or four. An odd number would beat against corridors and walls
// that take turns, and with no more than four a frame's cost follows its pixels.
func newSampling(scale float64, tiles int) sampling {
	count := 4
	if scale >= 1 {
		count = 1
	} else if scale >= 1.0/3 {
		count = 2
	}
	return sampling{scale, min(count, tiles), tiles}
}

// firstAt returns the first of the tiles for a pixel, both counted from the map's edge.
func (s sampling) firstAt(pixel int) int {
	first := int(math.Floor((float64(pixel)+0.5)/s.scale - float64(s.count-1)/2))
	return min(max(first, 0), s.tiles-s.count)
}

// colourSum adds up red, green and blue at once, in 16 bits each.
type colourSum uint64

func sumOf(p pixel) colourSum {
	return colourSum(p&0xff) | colourSum(p&0xff00)<<8 | colourSum(p&0xff0000)<<16
}

func (s colourSum) mean(count int) pixel {
	channel := func(shift int) pixel { return pixel(uint16(s>>shift)) / pixel(count) }
	return channel(0) | channel(16)<<8 | channel(32)<<16 | 0xff<<24
}

// ruleTiles draws faint lines between the tiles. They have the walls' colour, so only the floor shows them.
func (p *Painter) ruleTiles() {
	box, size, ink := p.view.bounds(), int(p.view.Scale), pack(p.palette.tile)
	shown := box.Intersect(p.Rect)
	firstLine := shown.Min.X + (size-(shown.Min.X-box.Min.X)%size)%size
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		first, step := firstLine, size
		if (y-box.Min.Y)%size == 0 {
			first, step = shown.Min.X, 1
		}
		for x := first; x < shown.Max.X; x += step {
			blend(p.row(x, y), ink, ruleShare)
		}
	}
}

// fillsItsBox reports whether a maze is drawn as one whole rectangle of squares.
func fillsItsBox(m *model.Maze) bool { return m.IsRectangle() || m.IsTiles() }
