// The tuned twin of solve_queue.go, for large rectangles that nobody watches.

package model

// solveWithQueueTuned takes a whole level of the tree at a time, as a wave.
func solveWithQueueTuned(s *search, entry, exit int) {
	for range s.waves(entry) {
		if s.isReached(exit) {
			return
		}
	}
}
