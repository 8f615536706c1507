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

	for at, ok := entry, true; ok && at != exit; {
		untried := s.cells[at] & AllWalls
		if untried == 0 {
			trail.Pop()
			s.step(Pop, at, at)
			at, ok = trail.Top()
			continue
		}
		side := untried & -untried
		s.cells[at] &^= side
		if next, back := at+s.offset[side], side.Opposite(); !s.isReached(next) {
			s.cells[next] &^= back
			s.reach(next, back)
			trail.Push(next)
			s.step(Push, at, next)
			at, ok = next, !s.cancelledAt(s.reached)
		}
	}
}
