// The tuned twin of solve_astar.go, for large rectangles that nobody watches.

package model

// solveWithAStarTuned needs no heap. On squares, a step toward the exit keeps the estimate and any
// other raises it by 2, so two lists make the whole priority queue.
func solveWithAStarTuned(s *search, entry, exit int) {
	type candidate struct {
		at   int32
		back Walls
	}
	goal := s.maze.cell(exit)
	best := []candidate{{int32(entry), AllWalls}}
	var later []candidate

	for len(best)+len(later) > 0 && !s.isReached(exit) {
		if s.cancelledAfter(1, s.reached) {
			return
		}
		if len(best) == 0 {
			best, later = later, best
		}
		taken := best[len(best)-1]
		best = best[:len(best)-1]
		at := int(taken.at)
		if s.isReached(at) {
			continue
		}
		s.reach(at, taken.back)

		c := s.maze.cell(at)
		toward := Left.If(goal.X < c.X) | Right.If(goal.X > c.X) | Down.If(goal.Y < c.Y) | Up.If(goal.Y > c.Y)
		onward := s.passages(at) &^ taken.back.If(at != entry)
		for side := range onward.Sides() {
			next := candidate{int32(s.neighbour(at, side)), side.Opposite()}
			switch {
			case s.isReached(int(next.at)):
			case toward.has(side):
				best = append(best, next)
			default:
				later = append(later, next)
			}
		}
	}
}
