package practice

import (
	"fmt"
	"slices"

	"maze/internal/learn/replay"
	"maze/model"
)

// stackRules are those of depth first, whether it makes a maze or solves one: any unvisited neighbour of
// the top may be pushed, and only a top without one is popped.
type stackRules struct{ run *replay.Replay }

func (r stackRules) isMaking() bool { return r.run.Ends() == nil }

func (r stackRules) ask() *question {
	stack := r.run.Structure().Cells
	if len(stack) == 0 || r.isMaking() && r.isAllVisited() {
		r.run.Finish()
		return nil
	}
	top := stack[0]
	if !r.isMaking() && top == r.run.Ends().Exit {
		r.run.Do(model.Arrive, top, top)
		r.run.Finish()
		return nil
	}

	ways := r.waysOn(top)
	q := &question{
		Question: Question{Text: fmt.Sprintf("%v is on top. Choose a cell to push, or pop.", top), Button: "Pop"},
		about:    markCell(top),
		rule:     "Push any unvisited neighbour that is open to the top. Pop only if it has none",
		shown:    fmt.Sprintf("%v is a dead end: pop", top),
		fault:    func(a Answer) string { return r.fault(stack, ways, a) },
		take: func(a Answer) (string, *question) {
			if a.IsButton {
				r.run.Do(model.Pop, top, top)
			} else {
				r.run.Do(model.Push, top, a.Cell)
			}
			return r.run.Sentence(), nil
		},
	}
	if r.isMaking() {
		q.rule = "Push any unvisited neighbour of the top, and the wall between falls. Pop only if it has none"
	}
	if len(ways) > 0 {
		q.shown = fmt.Sprintf("You can push %v", ways[0])
	}
	return q
}

func (r stackRules) isAllVisited() bool {
	for c := range r.run.Maze().Cells() {
		if !r.run.IsReached(c) {
			return false
		}
	}
	return true
}

// waysOn lists the cells that may be pushed on top of one.
func (r stackRules) waysOn(top model.Cell) []model.Cell {
	within := openNeighbours
	if r.isMaking() {
		within = neighbours
	}
	return slices.DeleteFunc(within(r.run.Maze(), top), r.run.IsReached)
}

// fault is given the stack from its top.
func (r stackRules) fault(stack, ways []model.Cell, a Answer) string {
	top, c := stack[0], a.Cell
	switch {
	case a.IsButton && len(ways) > 0:
		return fmt.Sprintf("It is too soon to pop: the top, %v, can still go on to an unvisited cell", top)
	case a.IsButton, slices.Contains(ways, c):
		return ""
	case c == top:
		return fmt.Sprintf("%v is on top already", c)
	case slices.Contains(stack, c):
		return fmt.Sprintf("%v is on the stack already, and no cell is pushed twice. The only way back is to pop", c)
	case r.run.IsReached(c):
		return fmt.Sprintf("%v was visited and popped. It stays visited, or the search would go round for ever", c)
	default:
		return whyOutOfReach(r.run.Maze(), top, "the top", c)
	}
}
