package model

// solveWithAStar always takes the cell with the lowest estimate: the steps so far, plus the steps
// to the exit if there were no walls. A step toward the exit keeps the estimate and any other
// raises it by 2, so two lists make the whole priority queue.
func solveWithAStar(s *search, entry, exit int) {
	type candidate struct {
		at   int32
		back Walls
	}
	goal := s.maze.cell(exit)
	best, later := []candidate{{int32(entry), AllWalls}}, []candidate(nil)
	s.step(Enqueue, entry, entry)

	for len(best)+len(later) > 0 && !s.isReached(exit) && !s.cancelled(s.reached) {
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
		s.step(Dequeue, s.parent(at), at)

		c := s.maze.cell(at)
		toward := Left.If(goal.X < c.X) | Right.If(goal.X > c.X) | Down.If(goal.Y < c.Y) | Up.If(goal.Y > c.Y)
		for side := range s.cells[at].Sides() {
			next := at + s.offset[side]
			if s.isReached(next) {
				continue
			}
			list := &later
			if side&toward != 0 {
				list = &best
			}
			*list = append(*list, candidate{int32(next), side.Opposite()})
			s.step(Enqueue, at, next)
		}
	}
}
