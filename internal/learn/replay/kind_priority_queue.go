package replay

import (
	"cmp"
	"slices"

	"maze/model"
)

// priorityQueue is a search that takes the cell of lowest f, and among equals the newest.
type priorityQueue struct {
	search
	arrivals []int32 // the position at which the cell joined the queue at its distance
}

func newPriorityQueue(b *board) structure {
	return &priorityQueue{search: newSearch(b), arrivals: make([]int32, len(b.levels))}
}

func (q *priorityQueue) take(s step) wording {
	if s.action == model.Dequeue {
		q.visited++
		return q.dequeue(s)
	}
	// A cell can be enqueued twice. Only the entry that will leave first matters, as the solver skips the other.
	if q.isWaiting(s.to) && q.distanceBy(s) > q.distances[s.to] {
		return enqueued
	}
	q.arrivals[s.to] = int32(q.position)
	return q.enqueue(s)
}

func (q *priorityQueue) isEvent(_, s step) bool {
	return s.action == model.Dequeue && s.from != q.lastTaken
}

// cells lists them in the order in which they would leave, unless someone has to work that out.
func (q *priorityQueue) cells() []model.Cell {
	cells := q.search.cells()
	if q.isOpen {
		return cells
	}
	slices.SortFunc(cells, func(a, b model.Cell) int {
		byCost := cmp.Compare(q.costs(a).F, q.costs(b).F)
		byAge := cmp.Compare(q.arrivals[q.index(b)], q.arrivals[q.index(a)])
		return cmp.Or(byCost, byAge)
	})
	return cells
}
