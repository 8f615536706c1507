package model

import (
	"cmp"
	"iter"
	"slices"
)

// innerWall is the place between two neighbours.
type innerWall struct{ cell, neighbour int }

// wallsInRandomOrder yields every place between two cells once, whether a wall stands there or not.
func (b *board) wallsInRandomOrder() iter.Seq[innerWall] {
	if b.isRectangle() {
		return slices.Values(b.wallsByRank())
	}
	// A large honeycomb has many millions, so they are listed in half the room.
	walls := make([][2]int32, 0, 3*b.size())
	for cell := range b.size() {
		for _, neighbour := range b.neighbours(cell) {
			if cell < neighbour {
				walls = append(walls, [2]int32{int32(cell), int32(neighbour)})
			}
		}
	}
	shuffle(&b.random, walls)
	return func(yield func(innerWall) bool) {
		for _, wall := range walls {
			if !yield(innerWall{int(wall[0]), int(wall[1])}) {
				return
			}
		}
	}
}

// wallsByRank gives a rectangle's walls the random order that the tuned Kruskal can find tile by tile.
func (b *board) wallsByRank() []innerWall {
	type rankedWall struct {
		innerWall
		rank uint16
	}
	ranked := make([]rankedWall, 0, 2*b.size())
	for cell := range b.size() {
		inner := b.maze.innerSides(b.place(cell))
		rightRank, upRank := b.random.wallRanks(cell)
		if inner.has(Right) {
			ranked = append(ranked, rankedWall{innerWall{cell, cell + 1}, rightRank})
		}
		if inner.has(Up) {
			ranked = append(ranked, rankedWall{innerWall{cell, cell + b.maze.cols}, upRank})
		}
	}
	slices.SortFunc(ranked, func(v, w rankedWall) int {
		if v.rank != w.rank {
			return cmp.Compare(v.rank, w.rank)
		}
		return cmp.Or(cmp.Compare(v.cell, w.cell), cmp.Compare(v.neighbour, w.neighbour))
	})
	walls := make([]innerWall, len(ranked))
	for i, wall := range ranked {
		walls[i] = wall.innerWall
	}
	return walls
}
