package model

import (
	"context"

	"maze/model/progress"
)

// reportEvery is the number of turns of an inner loop between two looks at the context.
const reportEvery = 1 << 16

// job is one run of an algorithm on a maze. It reports progress, and notices when it is cancelled.
type job struct {
	ctx   context.Context
	maze  *Maze
	turns int // since the last report
}

// cancelledAfter counts some turns of a loop. When enough have passed it reports the cells that are
// done, and says whether the work is to stop.
func (j *job) cancelledAfter(turns, done int) bool {
	j.turns += turns
	return j.turns >= reportEvery && j.report(done)
}

// report tells the cells that are done, and says whether the work is to stop.
func (j *job) report(done int) (cancelled bool) {
	if progress.Report(j.ctx, done, len(j.maze.cells)) != nil {
		return true // the turns stay counted, so that an outer loop gets the same answer
	}
	j.turns = 0
	return false
}
