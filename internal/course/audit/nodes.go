package audit

import (
	"slices"

	"maze/internal/course/lang/project"
)

// nodes are the blocks that some class templates have made in a run.
type nodes struct {
	count, turns int
	busiest      class // the one that has made most
}

func nodesOf(blocks []project.Blocks, lists []class) nodes {
	n, most := nodes{busiest: lists[0]}, 0
	for _, b := range blocks {
		place := slices.IndexFunc(lists, func(k class) bool { return k.name == b.Template })
		if place < 0 {
			continue
		}
		n.count += b.Made
		n.turns += b.Turns
		if b.Made > most {
			n.busiest, most = lists[place], b.Made
		}
	}
	return n
}

// none stands for a share that no run shows.
const none = -1

// tally sums up the nodes of all runs.
type tally struct {
	nodes             // of the run with most
	total     int     // in all runs
	perCell   float64 // the fewest for each cell that a run has made
	perStep   float64 // likewise for each step of a path, in runs that only solve
	mostTurns int
}

func tallyOf(runs []Run, lists []class) tally {
	t := tally{nodes: nodes{busiest: lists[0]}, perCell: none, perStep: none}
	for _, run := range runs {
		n := nodesOf(run.Blocks, lists)
		t.total += n.count
		t.mostTurns = max(t.mostTurns, n.turns)
		if n.count > t.count {
			t.nodes = n
		}
		switch {
		case run.Cells > 0:
			t.perCell = lower(t.perCell, float64(n.count)/float64(run.Cells))
		case run.Steps > 0:
			t.perStep = lower(t.perStep, float64(n.count)/float64(run.Steps))
		}
	}
	return t
}

func lower(least, share float64) float64 {
	if least == none {
		return share
	}
	return min(least, share)
}

// solvingTakes reports whether, in every run, the solver has made just so many nodes for each step of its path.
// The rest then falls evenly on the run's K mazes, which by chance it does in only one run of K.
func solvingTakes(perStep int, runs []Run, lists []class) bool {
	const clearOdds = 1e6
	odds := 1.0
	for _, run := range runs {
		if run.Steps == 0 || run.Mazes == 0 {
			continue
		}
		rest := nodesOf(run.Blocks, lists).count - perStep*run.Steps
		if rest%run.Mazes != 0 {
			return false
		}
		odds *= float64(run.Mazes)
	}
	return odds >= clearOdds
}

// changesWithExit shows that nodes are made in solving, as the mazes are the same for any exit.
func changesWithExit(p Program, lists []class) bool {
	for first, second := range p.OtherExits {
		if nodesOf(first, lists).count != nodesOf(second, lists).count {
			return true
		}
	}
	return false
}
