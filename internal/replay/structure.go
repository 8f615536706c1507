package replay

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"maze/internal/words"
	"maze/model"
)

// Structure is the algorithm's data structure at the moment.
type Structure struct {
	Title  string
	First  string       // what the first of Cells is called
	Cells  []model.Cell // the first few
	More   int          // cells beyond those
	Linked bool         // a linked list, whose nodes point to the next
	Roots  []Root       // the two that were last compared
}

// Structure returns the data structure, with at most limit of its cells.
func (r *Replay) Structure(limit int) Structure {
	s := Structure{First: r.structure.First, Linked: r.structure.Kind == model.LinkedStack}
	size := 0
	switch r.structure.Kind {
	case model.LinkedStack, model.RandomWalk, model.RunOfCells, model.Trail:
		size = len(r.chain)
		s.Cells = r.endOfChain(min(limit, size))
		s.More = size - len(s.Cells)
	case model.PlainQueue:
		size = r.waitingCount
		s.Cells = r.stillWaiting(slices.All(r.everWaiting), min(limit, size))
		s.More = size - len(s.Cells)
	case model.PriorityQueue, model.FrontierList, model.ActiveList:
		size = r.waitingCount
		s.Cells = r.stillWaiting(slices.Backward(r.everWaiting), min(limit, size))
		s.More = size - len(s.Cells)
	case model.DisjointSets:
		size = r.setCount
	case model.BuiltWalls:
		size = r.wallsBuilt
	case model.CellsLeft:
		size = r.cellCount - r.reached
	case model.Arrows:
		size = r.cellCount - r.reached + r.waitingCount
	case model.FilledCells:
		size = r.filled
	}
	s.Title = r.heading(size)
	return s
}

func (r *Replay) heading(size int) string {
	amount := strconv.Itoa(size)
	if r.structure.Unit != "" {
		amount = words.Count(size, r.structure.Unit)
	}
	return fmt.Sprintf(r.structure.Heading, amount)
}

// endOfChain returns some cells of the stack or the walk, the newest first.
func (r *Replay) endOfChain(count int) (cells []model.Cell) {
	for i := range count {
		cells = append(cells, r.cell(r.chain[len(r.chain)-1-i]))
	}
	return cells
}

// stillWaiting returns the first few of some cells that have not left the queue or the frontier.
func (r *Replay) stillWaiting(candidates iter.Seq2[int, int32], count int) (cells []model.Cell) {
	for _, at := range candidates {
		if len(cells) == count {
			break
		}
		if r.isWaiting(at) {
			cells = append(cells, r.cell(at))
		}
	}
	return cells
}
