package model

import (
	"context"
	"math/bits"
	"slices"
)

// Census counts the cells with one way out, and those with three or four.
func Census(m *Maze) (deadEnds, junctions int) {
	var withExits [5]int
	for _, open := range newSearch(context.Background(), m).cells {
		withExits[bits.OnesCount8(uint8(open))]++
	}
	return withExits[1], withExits[3] + withExits[4]
}

// DistanceBands grades every cell, row by row, by its distance from a cell: 1 for that cell, 255 for
// the farthest, and 0 where there is no way. It also returns the greatest distance in steps.
func DistanceBands(ctx context.Context, m *Maze, from Cell) (bands []uint8, farthest int, err error) {
	if err := m.CheckCell(from); err != nil {
		return nil, 0, err
	}
	s := newSearch(ctx, m)
	farthest = s.flood(m.index(from))
	s.forget()
	bands = make([]uint8, len(m.cells))
	for distance, wave := range s.waves(m.index(from)) {
		band := uint8(1 + 254*int64(distance)/int64(max(1, farthest)))
		for _, at := range wave {
			bands[at] = band
		}
	}
	return bands, farthest, ctx.Err()
}

// FarthestEnds returns the two border cells with the longest way between them. The border cell
// farthest from any cell is one of the two, and the one farthest from that is the other. This is
// exact for a perfect maze; for another, it is a long way within the region of (0,0).
func FarthestEnds(ctx context.Context, m *Maze) (entry, exit Cell, err error) {
	s := newSearch(ctx, m)
	onBorder := func(at int32) bool { return m.Border(m.cell(int(at))) != 0 }
	farthestFrom := func(start Cell) (end Cell) {
		s.forget()
		for _, wave := range s.waves(m.index(start)) {
			if i := slices.IndexFunc(wave, onBorder); i >= 0 {
				end = m.cell(int(wave[i]))
			}
		}
		return end
	}
	entry = farthestFrom(Cell{})
	return entry, farthestFrom(entry), ctx.Err()
}
