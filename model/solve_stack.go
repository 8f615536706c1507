package model

import "maze/model/stack"

// solveWithStack is CS300's solver. It pushes an unvisited neighbour of the top cell, and pops where
// there is none, until the exit is on top. A passage is struck from its cell once it has been tried.
func solveWithStack(s *search, entry, exit int) {
	defer s.reclaim()
	var trail stack.Stack[int]
	trail.Push(entry)
	s.reach(entry, AllWalls)
	s.step(Push, entry, entry)

	cells := s.cells
	for at, untried := entry, cells[entry]&AllWalls; at != exit; {
		for untried == 0 {
			trail.Pop()
			s.step(Pop, at, at)
			if trail.Len() == 0 {
				return
			}
			at, _ = trail.Top()
			untried = cells[at] & AllWalls
		}
		side := untried & -untried
		next, back := at+s.offset[side&AllWalls], side.Opposite()
		cells[at] &^= side
		if s.isReached(next) {
			untried &^= side
			continue
		}
		untried = cells[next] &^ back
		cells[next] = untried
		s.reach(next, back)
		trail.Push(next)
		s.step(Push, at, next)
		if at = next; s.cancelledAt(s.reached) {
			return
		}
	}
}
