// Package compare sets someone's path beside the right one, finds where they part, and tells it step by step.
//
// A step is a place in a path, from 0. People are told its number from 1, as a file's lines are counted.
package compare

import (
	"context"
	"slices"
	"sort"

	"maze/model"
	"maze/model/progress"
)

// Paths is someone's path in a maze and, after Beside, the right one.
type Paths struct {
	Maze     *model.Maze
	Yours    model.Path
	IsSound  bool // Yours has no fault, though it may not be the shortest
	HasNodes bool // cells go by their ECS 60 numbers

	Right       model.Path // nil if there is none
	Shared      int        // how many steps the two begin with alike; so also the step at which they part
	IsBackwards bool
}

// Beside adds the right path. Where loops give several that are best, it takes the one that stays
// with yours the longest, so that no good step is blamed.
func (p Paths) Beside(ctx context.Context, best model.Path) (Paths, error) {
	if len(p.Yours) == 0 || len(best) == 0 {
		p.Right = best
		return p, nil
	}
	p.Right = p.closestTo(progress.Silent(ctx), best)
	p.Shared = sharedSteps(p.Yours, p.Right)
	first := slices.Index(p.Right, p.Yours[0])
	last := slices.Index(p.Right, p.Yours[len(p.Yours)-1])
	p.IsBackwards = last >= 0 && first > last
	return p, ctx.Err()
}

func sharedSteps(a, b model.Path) int {
	shared := 0
	for shared < len(a) && shared < len(b) && a[shared] == b[shared] {
		shared++
	}
	return shared
}

// closestTo returns a path as good as the given one, which begins with as many of your steps as can be.
func (p Paths) closestTo(ctx context.Context, best model.Path) model.Path {
	shared := sharedSteps(p.Yours, best)
	if shared == 0 {
		return best
	}
	least := p.Maze.CostOf(best)
	walkable := shared
	for walkable < min(len(p.Yours), least+1) && p.isOpenStep(walkable) { // no step is free
		walkable++
	}

	closest, exit := best, best[len(best)-1]
	isAstray := func(step int) bool {
		rest, err := model.Solve(ctx, p.Maze, p.Maze.BestSolver(), p.Yours[step], exit, nil)
		whole := slices.Concat(p.Yours[:step], rest.Path)
		if err != nil || p.Maze.CostOf(whole) > least {
			return true
		}
		closest = whole
		return false
	}
	// Without loops, the first step that differs is astray.
	if shared == walkable || isAstray(shared) {
		return best
	}
	// Every step after one that is astray is so too, which lets us halve the search each time.
	sort.Search(walkable-shared-1, func(i int) bool { return isAstray(shared + 1 + i) })
	return closest
}

func (p Paths) isOpenStep(step int) bool {
	from, to := p.Yours[step-1], p.Yours[step]
	return p.Maze.Contains(to) && from != to && p.Maze.AreJoined(from, to)
}

// Len is the number of steps in the longer path.
func (p Paths) Len() int { return max(len(p.Yours), len(p.Right)) }

// Part reports whether there is a right path, and yours differs from it.
func (p Paths) Part() bool { return p.Right != nil && p.Shared < p.Len() }

// At returns where a path that is not empty stands at a step. After its end, it stays in its last cell.
func At(path model.Path, step int) model.Cell { return path[min(step, len(path)-1)] }
