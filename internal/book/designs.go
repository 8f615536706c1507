package book

import (
	"context"
	"image/color"
	"math"
	"slices"
	"sync"

	"maze/internal/render"
	"maze/model"
	"maze/model/grid"
)

// Design names a look for the cover. Book files hold these names.
type Design string

// The designs.
const (
	Rainbow Design = "rainbow"
	Night   Design = "night"
	Meadow  Design = "meadow"
)

// look is what a design is made of.
type look struct {
	title        string
	ground, text color.RGBA
	emblem       func() *model.Maze // none of the puzzles
	lift         float64            // how far the emblem stands above the pictures' feet, in their sides
	walls        color.RGBA
	floors       []color.RGBA // of the emblem, from its rim inward
	// sprinkle draws one of the small things that are strewn over the ground. It may be nil.
	sprinkle func(pen render.Pen, at point, radius float64)
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

var looks = map[Design]look{
	Rainbow: {
		title: "Rainbow", ground: rgb(0xfff5dc), text: colourInks.text, walls: colourInks.text,
		emblem: emblemOf(model.Spec{Grid: model.Round, Rows: 7, Seed: 3}, ""), lift: 0.5,
		floors: []color.RGBA{rgb(0x8ecdf5), rgb(0x93dfd8), rgb(0xb5e8a4), rgb(0xffe985), rgb(0xffc97d), rgb(0xffa99a), white},
	},
	Night: {
		title: "Starry night", ground: rgb(0x18204f), text: white, walls: rgb(0xffd43b),
		emblem: emblemOf(model.Spec{Grid: model.Hex, Rows: 19, Cols: 17, Seed: 1}, "star"), lift: 1.05,
		floors: []color.RGBA{rgb(0x303d8f), rgb(0x3f4bb0), rgb(0x5a4fc9), rgb(0x7c55d6)},
		sprinkle: func(pen render.Pen, at point, radius float64) {
			drawStar(pen, rgb(0x5663b8), at, radius, true)
		},
	},
	Meadow: {
		title: "Meadow", ground: rgb(0xdff3cf), text: rgb(0x1d5a32), walls: rgb(0x1d5a32),
		emblem: emblemOf(model.Spec{Rows: 14, Cols: 15, Seed: 4}, "heart"), lift: 0.35,
		floors: []color.RGBA{rgb(0xffa3b8), rgb(0xffbccb), rgb(0xffd3dc), rgb(0xffe8ec), white},
		sprinkle: func(pen render.Pen, at point, radius float64) {
			for petal := range 5 {
				sin, cos := math.Sincos(float64(petal) * 2 * math.Pi / 5)
				pen.Disc(white, along(at, point{X: sin, Y: -cos}, 0.6*radius), 0.4*radius)
			}
			pen.Disc(rgb(0xffd43b), at, 0.33*radius)
		},
	},
}

// Designs lists the designs, the usual one first.
func Designs() []Design { return []Design{Rainbow, Night, Meadow} }

// Title is the design's name for people.
func (d Design) Title() string { return looks[d].title }

// emblemOf makes a maze on first use, within the outline of some name, if there is one.
func emblemOf(spec model.Spec, outline string) func() *model.Maze {
	return sync.OnceValue(func() *model.Maze {
		spec.Algorithm, spec.Number = model.Backtracker, 1
		spec.Mask, _ = model.ShapeNamed(outline)
		m, _ := model.Generate(context.Background(), spec, nil) // the spec is valid
		return m
	})
}

// inBlack returns the look for a press that has no colours.
func (l look) inBlack() look {
	return look{ground: white, text: black, walls: black, emblem: l.emblem, lift: l.lift}
}

// strew spreads the look's small things over an area, as evenly as the golden ratio does, and off some boxes.
func (l look) strew(pen render.Pen, area box, unit float64, spared ...box) {
	const stepAcross, stepDown, unitsEach = 0.7548776662, 0.5698402910, 130
	if l.sprinkle == nil {
		return
	}
	area = area.Inset(3 * unit)
	for i := range int(area.Width() * area.Height() / (unitsEach * unit * unit)) {
		_, across := math.Modf(float64(i+1) * stepAcross)
		_, down := math.Modf(float64(i+1) * stepDown)
		at, radius := area.At(across, down), (1.1+0.55*float64(i%3))*unit
		if !slices.ContainsFunc(spared, render.BoxAround(at, 2*radius, 2*radius).Overlaps) {
			l.sprinkle(pen, at, radius)
		}
	}
}

// drawEmblem draws the maze, with a colour for each step inward from its rim, and a door at its top.
func (l look) drawEmblem(pen render.Pen, room box, star color.RGBA) {
	m := l.emblem()
	extent := render.BoxOf(m)
	cell := min(room.Width()/extent.Size().X, room.Height()/extent.Size().Y)
	corner := render.BoxAround(room.Middle(), cell*extent.Size().X, cell*extent.Size().Y).At(0, 0)
	maze := render.Print{Maze: m, Cell: cell, Wall: 0.17 * cell, WallColour: l.walls}
	top := model.Cell(m.Layout().CellAt(grid.Point{X: (extent.Min.X+extent.Max.X)/2 + 0.01, Y: extent.Max.Y - 0.5}))
	if m.Grid() == model.Round {
		maze.Doors = map[model.Cell]model.Walls{top: m.Outside().SidesOf(top)}
	}
	placed := render.Placed{Pen: pen, Corner: corner, Scale: 1}
	for depth, layer := range layersOf(m) {
		if l.floors != nil {
			maze.Fill(placed, l.floors[min(depth, len(l.floors)-1)], layer)
		}
	}
	maze.Draw(placed)
	if m.Grid() == model.Round {
		drawStar(pen, star, room.Middle(), 0.72*cell, true)
	}
}

// layersOf peels a maze: first all its cells, then those within its rim, and so on.
func layersOf(m *model.Maze) (layers [][]model.Cell) {
	isLeft := map[model.Cell]bool{}
	for c := range m.Cells() {
		isLeft[c] = true
	}
	for len(isLeft) > 0 {
		var layer, rim []model.Cell
		for c := range m.Cells() {
			if !isLeft[c] {
				continue
			}
			layer = append(layer, c)
			for side := range m.Sides(c).SidesAndSlants() {
				if !isLeft[m.Beside(c, side)] {
					rim = append(rim, c)
				}
			}
		}
		for _, c := range rim {
			delete(isLeft, c)
		}
		layers = append(layers, layer)
	}
	return layers
}
