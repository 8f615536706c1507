package model

import (
	"context"
	"slices"
)

// Census counts the cells with one way out, and those with three or four.
func Census(m *Maze) (deadEnds, junctions int) {
	var cellsBySides [AllWalls + 1]int // by the set of their open sides
	passages := make([]Walls, m.cols)
	for y := range m.rows {
		m.passagesOfRow(y, passages)
		for _, open := range passages {
			cellsBySides[open]++
		}
	}
	for open, cells := range cellsBySides {
		switch Walls(open).count() {
		case 1:
			deadEnds += cells
		case 3, 4:
			junctions += cells
		}
	}
	return deadEnds, junctions
}

// DistanceBands grades every cell, row by row, by its distance from a cell: 1 for that cell, 255 for
// the farthest, and 0 where there is no way. It also returns the greatest distance in steps.
func DistanceBands(ctx context.Context, m *Maze, from Cell) (bands []uint8, farthest int, err error) {
	if err := m.CheckCell(from); err != nil {
		return nil, 0, err
	}
	// Searching twice saves storing every distance until the greatest is known.
	s := newSearch(ctx, m)
	farthest = s.flood(m.index(from))
	s.forget()

	bands = make([]uint8, len(m.cells))
	for distance, wave := range s.waves(m.index(from)) {
		band := uint8(1 + 254*int64(distance)/int64(max(1, farthest)))
		for _, arrival := range wave {
			bands[arrival.cell()] = band
		}
	}
	return bands, farthest, ctx.Err()
}

// FarthestEnds returns the two border cells with the longest way between them. The border cell
// farthest from any cell is one of the two, and the one farthest from that is the other. This is
// exact for a perfect maze; for another, it is a long way within the region of (0,0).
func FarthestEnds(ctx context.Context, m *Maze) (entry, exit Cell, err error) {
	s := newSearch(ctx, m)
	entry = farthestOnBorder(s, Cell{})
	s.forget()
	exit = farthestOnBorder(s, entry)
	return entry, exit, ctx.Err()
}

func farthestOnBorder(s *search, from Cell) (farthest Cell) {
	m := s.maze
	isOnBorder := func(a arrival) bool { return m.Border(m.cell(a.cell())) != 0 }
	for _, wave := range s.waves(m.index(from)) {
		if i := slices.IndexFunc(wave, isOnBorder); i >= 0 {
			farthest = m.cell(wave[i].cell())
		}
	}
	return farthest
}
