package replay

import (
	"fmt"
	"math/bits"
	"slices"

	"maze/internal/words"
	"maze/model"
	heaps "maze/model/queue"
)

// heap is a search whose queue is shown as the binary heap that it is. It is the solver's own type of heap,
// and is given the same cells, so its array is the solver's.
type heap struct {
	search
	array heaps.Priority[int32]
	moved int32 // the cell that the last step let rise or sink
}

func newHeap(b *board) structure { return &heap{search: newSearch(b)} }

func (h *heap) take(s step) wording {
	if s.action == model.Dequeue {
		h.visited++
		h.takeOut(s.to)
		return h.dequeue(s)
	}
	said := h.enqueue(s)
	h.array.Enqueue(s.to, int(h.distances[s.to]))
	h.moved = s.to
	if s.isStart() {
		return said
	}
	return "{from} is open to {to}: {detail}"
}

// takeOut removes the root or, if someone has chosen another cell that is as cheap, that one.
func (h *heap) takeOut(at int32) {
	var passedOver []int32
	for {
		h.moved = h.array.At(h.array.Len() - 1)
		root, _ := h.array.Dequeue()
		if root == at {
			break
		}
		passedOver = append(passedOver, root)
	}
	for _, other := range slices.Backward(passedOver) {
		h.array.Enqueue(other, int(h.distances[other]))
	}
}

func (h *heap) isEvent(_, s step) bool {
	return s.action == model.Dequeue && h.distances[s.to] > h.distances[h.lastTaken]
}

// cells lists them as they lie in the array.
func (h *heap) cells() []model.Cell {
	cells := make([]model.Cell, h.array.Len())
	for place := range cells {
		cells[place] = h.cell(h.array.At(place))
	}
	return cells
}

// sifted returns the places between which the last step moved a cell, or -1 for both if it moved none.
func (h *heap) sifted() (upper, lower int) {
	place := slices.Index(h.cells(), h.cell(h.moved))
	switch {
	case h.position == 0 || place < 0 || h.lastStep().action == model.Arrive:
		return -1, -1
	case h.lastStep().action == model.Enqueue:
		return place, h.array.Len() - 1
	default:
		return 0, place
	}
}

func (h *heap) detail(s step) string {
	if s.action == model.Dequeue {
		return h.about.Turn
	}
	before := h.distances[s.from]
	said := fmt.Sprintf("enqueue it with g = %d + %d", before, h.distances[s.to]-before)
	upper, lower := h.sifted()
	levels := LevelInHeap(lower) - LevelInHeap(upper)
	if levels == 0 {
		return said
	}
	return said + ". It rises " + words.Count(levels, "level")
}

// LevelInHeap returns how far below the root a place of a heap's array lies.
func LevelInHeap(place int) int { return bits.Len(uint(place+1)) - 1 }

// Sifted returns the two places of a run's binary heap between which the last step let a cell rise or
// sink. Both are -1 if there is no such cell.
func (r *Replay) Sifted() (upper, lower int) { return r.structure.(*heap).sifted() }
