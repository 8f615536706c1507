package model

// solveWithQueue is ECS 60's solver. It grows a tree from the entry, nearest cells first, so the
// branch that reaches the exit is a shortest path.
func solveWithQueue(s *search, entry, exit int) {
	for range s.waves(entry) {
		if s.isReached(exit) {
			return
		}
	}
}
