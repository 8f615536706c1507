package model

import "maze/model/stack"

// solveWithStack is CS300's solver. It pushes an unvisited neighbour of the top cell, and pops where
// there is none, until the exit is on top.
func solveWithStack(s *search, entry, exit int) {
	var trail stack.Stack[int]
	trail.Push(entry)
	s.reach(entry, AllWalls)
	s.step(Push, entry, entry)

	for at, ok := entry, true; ok && at != exit && !s.cancelled(s.reached); at, ok = trail.Top() {
		side := s.sideToUnreached(at)
		if side == 0 {
			trail.Pop()
			s.step(Pop, at, at)
			continue
		}
		next := at + s.offset[side]
		s.reach(next, side.Opposite())
		trail.Push(next)
		s.step(Push, at, next)
	}
}

func (s *search) sideToUnreached(at int) Walls {
	for side := range s.cells[at].Sides() {
		if !s.isReached(at + s.offset[side]) {
			return side
		}
	}
	return 0
}
