// The tuned twin of solve_stack.go, for large rectangles that nobody watches.

package model

import (
	"runtime/debug"

	"maze/model/stack"
)

// solveWithStackTuned pushes only the cells that have a way left to try, so one pop leaves a whole
// dead end. The cells between are in the search's tree.
func solveWithStackTuned(s *search, entry, exit int) {
	const hugeStack = 1 << 20
	deepest := followForks(s, entry, exit)
	// A huge stack is several times as large as its maze, and the collector would come only after
	// the path had been placed beside it.
	if deepest > hugeStack {
		debug.FreeOSMemory()
	}
}

// followForks returns the greatest depth of its stack.
func followForks(s *search, entry, exit int) (deepest int) {
	type fork struct {
		at      int32
		untried Walls
	}
	var forks stack.Stack[fork]
	s.reach(entry, AllWalls)

	at, untried := entry, s.passages(entry)
	for at != exit {
		if untried == 0 {
			last, ok := forks.Pop()
			if !ok {
				break
			}
			at, untried = int(last.at), last.untried
		}
		side := untried & -untried // its lowest bit
		untried &^= side
		next := s.neighbour(at, side)
		if s.isReached(next) {
			continue
		}
		if untried != 0 {
			forks.Push(fork{int32(at), untried})
			deepest = max(deepest, forks.Len())
		}
		back := side.Opposite()
		at, untried = next, s.passages(next)&^back
		s.reach(at, back)
		if s.reached%reportEvery == 0 && s.report(s.reached) {
			break
		}
	}
	return deepest
}
