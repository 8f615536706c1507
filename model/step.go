package model

import (
	"context"
	"runtime/debug"

	"maze/model/progress"
)

// Action is what an algorithm did in one step.
type Action uint8

// The actions. Where a step concerns one cell, From and To are both that cell.
const (
	Push     Action = iota // To went on the stack, reached from From; a generator removed the wall between
	Pop                    // To left the stack
	Enqueue                // To joined the queue, reached from From
	Dequeue                // To, reached from From, left the queue
	Join                   // the sets of From and To were united, and the wall between removed
	Keep                   // the wall stays, because From and To are in one set
	Frontier               // To became a candidate for joining the maze
	Walk                   // a random walk moved from From to To
	Carve                  // To joined the maze, and the wall between it and From was removed
	Clear                  // every inner wall was removed
	Build                  // a wall was built between From and To
	Arrive                 // a solver reached the exit, To
)

// Step is one move of a generator or a solver.
type Step struct {
	Action   Action
	From, To Cell
}

// An Observer is told every step of an algorithm, in order. It may be nil.
type Observer func(Step)

// job is what every algorithm has at hand. Algorithms name cells by their index.
type job struct {
	ctx     context.Context
	maze    *Maze
	offset  [16]int
	observe Observer
	ticks   uint16
}

func newJob(ctx context.Context, m *Maze, observe Observer) job {
	return job{ctx: ctx, maze: m, offset: m.offsets(), observe: observe}
}

// step is small enough to be inlined, so that it costs one comparison when nobody watches.
func (j *job) step(action Action, from, to int) {
	if j.observe != nil {
		j.announce(action, from, to)
	}
}

func (j *job) announce(action Action, from, to int) {
	j.observe(Step{action, j.maze.cell(from), j.maze.cell(to)})
}

// cancelled is for inner loops. Once in 65,536 calls it reports the cells done and looks at the context.
func (j *job) cancelled(done int) bool {
	j.ticks++
	return j.ticks == 0 && j.report(done)
}

// cancelledAt is cheaper still, for a loop in which done goes up by one.
func (j *job) cancelledAt(done int) bool { return uint16(done) == 0 && j.report(done) }

func (j *job) report(done int) bool { return progress.Report(j.ctx, done, len(j.maze.cells)) != nil }

// reclaim gives back a huge maze's stack at once. It is several times as large as the maze, and the
// collector would otherwise come only after the next large slice has been placed beside it.
func (j *job) reclaim() {
	if len(j.maze.cells) > 1<<22 {
		debug.FreeOSMemory()
	}
}
