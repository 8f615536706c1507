// The tuned twin of solve_stack.go, for large rectangles that nobody watches.

package model

import (
	"runtime/debug"

	"maze/model/stack"
)

// solveWithStackTuned pushes only the cells that have a way left to try, so one pop leaves a whole
// dead end. The cells between are in the search's tree.
func solveWithStackTuned(s *search, entry, exit int) {
	followForks(s, entry, exit)

	// A huge maze's stack can be several times as large as the maze, and the collector would come
	// only after the path had been placed beside it.
	const hugeMaze = 1 << 22
	if len(s.cells) > hugeMaze {
		debug.FreeOSMemory()
	}
}

func followForks(s *search, entry, exit int) {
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
				return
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
		}
		back := side.Opposite()
		at, untried = next, s.passages(next)&^back
		s.reach(at, back)
		if s.reached%reportEvery == 0 && s.report(s.reached) {
			return
		}
	}
}
