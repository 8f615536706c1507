package imagefile

import (
	"image"
	"image/color"

	"maze/internal/render"
	"maze/model"
	"maze/persistence/internal/parsed"
)

// markColours are those of an entry and an exit, and how far from them a pixel may be.
type markColours struct {
	entry, exit colour
	tolerance   float64
}

// Ours come first, then the usual green and red.
var usualMarks = []markColours{
	{colourOf(render.Paper.Entry), colourOf(render.Paper.Exit), 65},
	{colour{20, 190, 20}, colour{235, 25, 25}, 85},
}

// findMarkedEnds gives a result its ends, if just one cell has the entry's colour and just one the exit's.
func findMarkedEnds(result *parsed.Result, decoded image.Image, l lattice) (found bool) {
	rows := newRowReader(decoded, render.Paper.Floor)
	entries, exits := make([]markedCells, len(usualMarks)), make([]markedCells, len(usualMarks))
	for y := range l.down.cells {
		row := rows.row(l.down.middle(2*y + 1))
		for x := range l.across.cells {
			inner := l.across.cell(x)
			pixels := row[4*inner.from : 4*inner.to]
			if isGrey(pixels) {
				continue
			}
			cell := model.Cell{X: x, Y: l.down.cells - 1 - y}
			for i, marks := range usualMarks {
				entries[i].addIf(shows(pixels, marks.entry, marks.tolerance), cell)
				exits[i].addIf(shows(pixels, marks.exit, marks.tolerance), cell)
			}
		}
	}
	for i := range usualMarks {
		if entries[i].count == 1 && exits[i].count == 1 {
			result.Entry, result.Exit = &entries[i].last, &exits[i].last
			return true
		}
	}
	return false
}

type markedCells struct {
	count int
	last  model.Cell
}

func (m *markedCells) addIf(isMarked bool, cell model.Cell) {
	if isMarked {
		m.count++
		m.last = cell
	}
}

func isGrey(pixels []byte) bool {
	for i := 0; i < len(pixels); i += 4 {
		if pixels[i] != pixels[i+1] || pixels[i] != pixels[i+2] {
			return false
		}
	}
	return true
}

// shows reports whether a fair part of some RGBA pixels is near a colour.
func shows(pixels []byte, mark colour, tolerance float64) bool {
	near := 0
	for i := 0; i < len(pixels); i += 4 {
		pixel := colourOf(color.RGBA{R: pixels[i], G: pixels[i+1], B: pixels[i+2]})
		if pixel.distance(mark) <= tolerance {
			near++
		}
	}
	return 6*near >= len(pixels)/4
}
