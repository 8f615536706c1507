package model

import (
	"cmp"
	"context"
	"slices"

	"maze/model/unionfind"
)

// joinParts gives back to a masked maze as few cells of the whole grid as it takes to make it one piece.
//
// All parts spread over the masked places at once, a step at a time. Where two of them meet, a corridor
// could be, and as in Kruskal's algorithm the shortest that join two parts are taken.
func joinParts(m, whole *Maze) {
	b := newBoard(context.Background(), whole, 0, nil)
	isKept := func(cell int) bool { return m.Contains(b.place(cell)) }

	parts := unionfind.New(b.size())
	cameFrom := make([]int32, b.size())
	distance := make([]int32, b.size())
	var reached []int32
	for cell := range b.size() {
		if isKept(cell) {
			b.visit(cell)
			reached = append(reached, int32(cell))
		}
	}

	var meetings []innerWall
	for i := 0; i < len(reached); i++ {
		cell := int(reached[i])
		for _, next := range b.neighbours(cell) {
			root, otherRoot := parts.Find(cell), parts.Find(next)
			switch {
			case root == otherRoot:
			case !b.isVisited(next):
				b.visit(next)
				cameFrom[next], distance[next] = int32(cell), distance[cell]+1
				reached = append(reached, int32(next))
				parts.Union(root, otherRoot)
			case distance[cell] == 0 && distance[next] == 0:
				parts.Union(root, otherRoot)
			default:
				meetings = append(meetings, innerWall{cell, next})
			}
		}
	}

	length := func(w innerWall) int32 { return distance[w.cell] + distance[w.neighbour] }
	slices.SortStableFunc(meetings, func(v, w innerWall) int { return cmp.Compare(length(v), length(w)) })
	for _, meeting := range meetings {
		root, otherRoot := parts.Find(meeting.cell), parts.Find(meeting.neighbour)
		if root == otherRoot {
			continue
		}
		parts.Union(root, otherRoot)
		for _, end := range []int{meeting.cell, meeting.neighbour} {
			for cell := end; !isKept(cell); cell = int(cameFrom[cell]) {
				m.cells[m.index(b.place(cell))] = whole.At(b.place(cell))
			}
		}
	}
}
