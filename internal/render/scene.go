// Package render draws mazes: as pixels for the window's canvas, and as shapes for images and print.
package render

import "maze/model"

// Scene is a maze and all that is drawn on it.
type Scene struct {
	Maze *model.Maze
	// Edits are cells that the window shows in place of the maze's own, so that no edit waits for a copy of it.
	Edits   map[model.Cell]model.Walls
	Shading Shading
	CutOff  []bool   // row by row; may be nil
	Strokes []Stroke // the last is on top
	Marks   []Mark
	// NodeNumbers numbers the cells as ECS 60 does. In the window, they take the place of the x and y axes.
	NodeNumbers bool
	// HidesAxes is for a maze whose cells are not counted from the bottom left, as the axes count them.
	HidesAxes bool
	// TextOf gives what is written in a cell, where cells are large enough for it. It may be nil.
	TextOf func(model.Cell) CellText
	// Parents is a tree, drawn as thin branches. It runs row by row, has -1 for a cell without a parent, and may be nil.
	Parents []int32
}

// CellText is a few characters for the middle of a cell, and smaller ones below them.
type CellText struct{ Middle, Below string }

// Shading colours the floor. Levels runs row by row and may be nil; level 0 is the plain floor.
type Shading struct {
	Levels []uint8
	Ramp   Ramp
}

// Ramp says what the levels of a Shading mean.
type Ramp uint8

// The ramps.
const (
	RampDistance Ramp = iota // 1 is near and 255 far
	RampSets                 // each level is a set with a hue of its own
	RampProgress             // Untouched, Waiting or Visited
)

// The levels of RampProgress.
const (
	Untouched uint8 = iota + 1
	Waiting
	Visited
)

// Stroke is a line through cells.
type Stroke struct {
	Trail *Trail
	Style Style
}

// Style says what a stroke stands for.
type Style uint8

// The styles.
const (
	StylePath      Style = iota
	StylePreview         // a path that is not yet chosen
	StyleReference       // the right path, as a wide band under a student's
	StyleLoop
	StyleBackwards // a path that runs from the exit to the entry
)

// Mark is a symbol on a cell. With Toward, it stands on that wall of the cell.
type Mark struct {
	Cell   model.Cell
	Symbol Symbol
	Toward model.Walls
	// IsSmall leaves the rim of a cell to what is written or drawn there.
	IsSmall bool
}

// Symbol says what a mark stands for.
type Symbol uint8

// The symbols.
const (
	SymbolEntry Symbol = iota
	SymbolExit
	SymbolFault
	SymbolChosenFault
	SymbolCursor   // where the pointer or the keyboard is
	SymbolWalker   // the player, or the cell that an algorithm works on
	SymbolWall     // with Toward: the wall in question, framed so that it stays in sight
	SymbolGuide    // how far the right path has come
	SymbolArrow    // with Toward: a path leaves the cell by that side
	SymbolWrongWay // the same, on a path that runs backwards
	SymbolWrong    // a cell that was chosen by mistake
)

func (s Symbol) isArrow() bool { return s == SymbolArrow || s == SymbolWrongWay }

// AddEnds marks the entry and the exit, where they are not nil.
func (s *Scene) AddEnds(entry, exit *model.Cell) {
	if entry != nil {
		s.Marks = append(s.Marks, Mark{Cell: *entry, Symbol: SymbolEntry})
	}
	if exit != nil {
		s.Marks = append(s.Marks, Mark{Cell: *exit, Symbol: SymbolExit})
	}
}

// AddFaults draws a diagnosis: loops as rings, cut-off regions shaded, and a mark at each other fault.
func (s *Scene) AddFaults(diagnosis model.Diagnosis) {
	if diagnosis.CutOff != nil {
		s.CutOff = diagnosis.CutOff
	}
	var rings []model.Path
	for _, finding := range diagnosis.Findings {
		if finding.Code == model.CodeLoop {
			rings = append(rings, finding.Cells, model.Path{finding.Cells[len(finding.Cells)-1], finding.Cells[0]})
		}
		if len(finding.Cells) > 0 {
			s.Marks = append(s.Marks, FaultMark(s.Maze, finding, SymbolFault))
		}
	}
	if rings != nil {
		s.Strokes = append(s.Strokes, Stroke{NewTrail(s.Maze, rings...), StyleLoop})
	}
}

// FaultMark places a symbol on the cell or wall of a finding that has a place.
func FaultMark(m *model.Maze, finding model.Finding, symbol Symbol) Mark {
	mark := Mark{Cell: finding.Cells[0], Symbol: symbol}
	switch finding.Code {
	case model.CodeWallMismatch, model.CodePathWall, model.CodeLoop:
		mark.Toward = m.SideTo(mark.Cell, finding.Cells[len(finding.Cells)-1])
	case model.CodeOpenBorder:
		for side := range (m.Border(mark.Cell) &^ m.At(mark.Cell)).SidesAndSlants() {
			mark.Toward = side
		}
	}
	// What lies outside the maze is marked on the nearest part of the outer wall.
	c := mark.Cell
	switch {
	case m.Contains(c):
	case !fillsItsBox(m):
		place := centreOf(m, c)
		mark.Cell = nearestCell(m, BoxOf(m).Nearest(place))
		mark.Toward, _ = nearestSide(m, mark.Cell, place)
	default:
		mark.Cell = model.Cell{X: min(max(c.X, 0), m.Cols()-1), Y: min(max(c.Y, 0), m.Rows()-1)}
		mark.Toward = model.Left.If(c.X < 0) | model.Right.If(c.X >= m.Cols()) | model.Down.If(c.Y < 0) | model.Up.If(c.Y >= m.Rows())
	}
	return mark
}
