package replay

import (
	"maze/internal/render"
	"maze/model"
)

// LegendEntry explains one thing that is drawn on the maze.
type LegendEntry struct {
	Name   string
	Swatch Swatch
	Ramp   render.Ramp // of SwatchShade
	Level  uint8       // of SwatchShade
	Text   string      // of SwatchText
	Cost   int         // of SwatchGround
}

// Swatch says how a legend shows an entry.
type Swatch uint8

// The swatches.
const (
	SwatchShade  Swatch = iota // a colour of the floor
	SwatchWalker               // the mark on a cell
	SwatchWall                 // the mark on a wall
	SwatchLine                 // the stroke through cells
	SwatchBranch               // a branch of Scene.Parents
	SwatchText                 // what is written in a cell
	SwatchGround               // mud or water
)

func shade(level uint8, name string) LegendEntry {
	return LegendEntry{Name: name, Ramp: render.RampProgress, Level: level}
}

// The marks of the last step.
var (
	thisStep = LegendEntry{Name: "this step", Swatch: SwatchWalker}
	thisWall = LegendEntry{Name: "this wall", Swatch: SwatchWall}
)

func stroke(name string) LegendEntry { return LegendEntry{Name: name, Swatch: SwatchLine} }

func branch(name string) LegendEntry { return LegendEntry{Name: name, Swatch: SwatchBranch} }

func written(text, name string) LegendEntry {
	return LegendEntry{Name: name, Swatch: SwatchText, Text: text}
}

// legendWith puts a structure's own entries between those for what the board shows.
func (b *board) legendWith(own ...LegendEntry) []LegendEntry {
	entries := append([]LegendEntry{thisStep}, own...)
	if b.isGenerator() {
		return append(entries, shade(render.Untouched, "not yet in the maze"))
	}
	return append(entries, shade(render.Visited, "visited"))
}

// Legend explains the colours and marks of the run's scenes. It is the same at every moment.
func (r *Replay) Legend() []LegendEntry {
	entries := r.structure.legend()
	if r.maze.HasCosts() {
		entries = append(entries, LegendEntry{Name: "what it costs to enter", Swatch: SwatchGround, Cost: model.WaterCost})
	}
	return entries
}

// Level returns a cell's level of render.RampProgress, so that a diagram can give it the colour that
// it has in the maze.
func (r *Replay) Level(c model.Cell) uint8 { return r.levels[r.index(c)] }
