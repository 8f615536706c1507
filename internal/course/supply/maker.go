package supply

import (
	"context"
	"math/rand/v2"

	"maze/internal/course/notation"
	"maze/model"
)

// maker makes one maze after another for an order.
type maker struct {
	Order
	random *rand.Rand
}

func (m maker) make() (made Maze, err error) {
	if m.Format.Kind == notation.Tiles {
		made.Ends = m.chooseEnds(m.lattice())
		made.Maze, err = m.makeTiles(made.Ends)
	} else {
		made.Ends = m.chooseEnds(lattice{step: 1, rows: m.Rows, cols: m.Cols, top: m.Rows - 1})
		made.Maze, err = m.makeCells(m.Rows, m.Cols)
	}
	if err == nil && m.Kind == NoWay {
		made.Maze, err = part(made.Maze, made.Ends)
	}
	if err != nil {
		return Maze{}, err
	}
	if m.Place == notation.AtGaps && !made.Maze.IsTiles() {
		openOuterWall(made.Maze, made.Ends.Entry)
		openOuterWall(made.Maze, made.Ends.Exit)
	}
	made.Way = way(made.Maze, made.Ends, model.Shortest)
	return made, nil
}

// lattice is the places where corridors meet, counted from the top left.
type lattice struct {
	step, rows, cols int
	left, top        int // the first place
}

func (l lattice) at(row, col int) model.Cell {
	return model.Cell{X: l.left + l.step*col, Y: l.top - l.step*row}
}

func (m maker) lattice() lattice {
	border := 0
	if m.Format.Border || m.Place == notation.AtGaps {
		border = 1
	}
	across := func(tiles int) int { return max(1, (tiles+1)/2-border) }
	return lattice{step: 2, rows: across(m.Rows), cols: across(m.Cols), left: border, top: m.Rows - 1 - border}
}

func (m maker) chooseEnds(l lattice) model.Ends {
	if m.Ends != nil {
		return *m.Ends
	}
	row, col := m.random.IntN(l.rows), m.random.IntN(l.cols)
	if m.Place == notation.AtGaps {
		return model.Ends{Entry: model.Cell{Y: l.at(row, 0).Y}, Exit: model.Cell{X: m.Cols - 1, Y: l.at(m.random.IntN(l.rows), 0).Y}}
	}
	// Half of the maze lies between them, in both directions.
	return model.Ends{Entry: l.at(row, col), Exit: l.at((row+l.rows/2)%l.rows, (col+l.cols/2)%l.cols)}
}

func (m maker) makeCells(rows, cols int) (*model.Maze, error) {
	spec := model.Spec{Algorithm: model.Backtracker, Rows: rows, Cols: cols, Seed: m.random.Int64(), Number: 1}
	if m.Kind != Perfect {
		spec.Braid = 60
	}
	maze, err := model.Generate(context.Background(), spec, nil)
	if err != nil || m.Kind != Scattered {
		return maze, err
	}
	for cell := range maze.Cells() {
		for side := range (model.Right | model.Up).Sides() {
			if maze.Contains(cell.Next(side)) {
				maze.SetWall(cell, side, m.random.IntN(100) < 35)
			}
		}
	}
	return maze, nil
}

func (m maker) makeTiles(ends model.Ends) (*model.Maze, error) {
	l := m.lattice()
	cells, err := m.makeCells(l.rows, l.cols)
	if err != nil {
		return nil, err
	}
	floor := make([]bool, m.Rows*m.Cols)
	tile := func(c model.Cell) *bool { return &floor[c.Y*m.Cols+c.X] }
	for cell := range cells.Cells() {
		place := l.at(l.rows-1-cell.Y, cell.X)
		*tile(place) = true
		for side := range (model.AllWalls &^ cells.At(cell)).Sides() {
			*tile(place.Next(side)) = true
		}
	}
	if m.Kind == Scattered {
		for y := l.left; y <= l.top; y++ {
			for x := l.left; x < m.Cols-l.left; x++ {
				*tile(model.Cell{X: x, Y: y}) = m.random.IntN(100) >= 30
			}
		}
	}
	for _, end := range []model.Cell{ends.Entry, ends.Exit} {
		for _, c := range l.wayFrom(end) {
			*tile(c) = true
		}
	}
	return model.NewTiles(m.Rows, m.Cols, func(c model.Cell) bool { return *tile(c) })
}

// wayFrom returns the tiles to dig from an end to the nearest place of the lattice.
func (l lattice) wayFrom(end model.Cell) model.Path {
	row, col := min(max(0, (l.top-end.Y)/2), l.rows-1), min(max(0, (end.X-l.left)/2), l.cols-1)
	goal, dug := l.at(row, col), model.Path{end}
	for c := end; c != goal; dug = append(dug, c) {
		if c.X != goal.X {
			c.X += min(1, max(-1, goal.X-c.X))
		} else {
			c.Y += min(1, max(-1, goal.Y-c.Y))
		}
	}
	return dug
}

func openOuterWall(m *model.Maze, c model.Cell) {
	for _, side := range []model.Walls{model.Left, model.Right, model.Up, model.Down} {
		if !m.Contains(c.Next(side)) {
			m.Row(c.Y)[c.X] &^= side
			return
		}
	}
}

// part closes every way from the entry where it is half as long as the shortest way to the exit.
func part(m *model.Maze, ends model.Ends) (*model.Maze, error) {
	half := len(way(m, ends, model.Shortest)) / 2
	reached, front := map[model.Cell]bool{ends.Entry: true}, []model.Cell{ends.Entry}
	for range half {
		var next []model.Cell
		for _, cell := range front {
			for side := range model.AllWalls.Sides() {
				if m.CanStep(cell, side) && !reached[cell.Next(side)] {
					reached[cell.Next(side)] = true
					next = append(next, cell.Next(side))
				}
			}
		}
		front = next
	}
	if m.IsTiles() {
		isClosed := map[model.Cell]bool{}
		for _, cell := range front {
			isClosed[cell] = cell != ends.Entry && cell != ends.Exit
		}
		return model.NewTiles(m.Rows(), m.Cols(), func(c model.Cell) bool { return m.Contains(c) && !isClosed[c] })
	}
	for _, cell := range front {
		for side := range model.AllWalls.Sides() {
			if reached[cell.Next(side)] {
				m.SetWall(cell, side, true)
			}
		}
	}
	return m, nil
}
