package replay

import (
	"fmt"
	"slices"
	"strconv"

	"maze/internal/render"
	"maze/model"
)

// search is the part of a structure that is a solver's queue, of any order, and the tree that it grows.
type search struct {
	waitingList
	distances []int32 // from the root of the cell's tree
	branches  []int32 // as Scene.Parents has them
	lastTaken int32
}

func newSearch(b *board) search {
	return search{
		waitingList: waitingList{usual: usual{b}},
		distances:   make([]int32, len(b.levels)),
		branches:    slices.Repeat([]int32{-1}, len(b.levels)),
	}
}

// distanceBy returns how far a step's cell is from its root, in steps or in costs as the solver counts, if it is reached by that step.
func (q *search) distanceBy(s step) int32 {
	if s.isStart() {
		return 0
	}
	if q.Solver.HeedsCosts() {
		return q.distances[s.from] + int32(q.maze.CostAt(q.cell(s.to)))
	}
	return q.distances[s.from] + 1
}

const enqueued wording = "{from} is open to unvisited {to}: enqueue"

func (q *search) enqueue(s step) wording {
	q.add(s.to)
	q.parents[s.to] = s.from
	q.distances[s.to] = q.distanceBy(s)
	if s.isStart() {
		return "Start: enqueue {to}"
	}
	q.branches[s.to] = s.from
	return enqueued
}

func (q *search) dequeue(s step) wording {
	q.remove(s.to)
	q.reach(s)
	q.lastTaken = s.to
	return "{to} {detail}: dequeue"
}

func (q *search) detail(step) string { return q.about.Turn }

func (q *search) legend() []LegendEntry {
	numbers := written("3", "distance")
	switch {
	case q.estimate != nil:
		numbers = written("9", "f, above g + h")
	case q.Solver.HeedsCosts():
		numbers = written("3", "g, the cost so far")
	}
	return []LegendEntry{thisStep, shade(render.Waiting, "in the queue"), branch("tree"), numbers, shade(render.Visited, "dequeued")}
}

func (q *search) draw(scene *render.Scene) {
	scene.TextOf = q.textOf
	scene.Parents = q.branches
}

// textOf writes a cell's distance into it or, where there is an estimate, f above g and h.
func (q *search) textOf(c model.Cell) render.CellText {
	if q.levels[q.index(c)] == 0 {
		return render.CellText{}
	}
	costs := q.costs(c)
	if q.estimate == nil {
		return render.CellText{Middle: strconv.Itoa(costs.G)}
	}
	return render.CellText{Middle: strconv.Itoa(costs.F), Below: fmt.Sprintf("%d+%d", costs.G, costs.H)}
}

// Costs are a cell's three numbers in a search.
type Costs struct {
	G int // the steps or the cost from the root of its tree
	H int // the fewest that the exit could still be away; 0 if the solver makes no estimate
	F int // their sum
}

func (q *search) costs(c model.Cell) Costs {
	costs := Costs{G: int(q.distances[q.index(c)])}
	if q.estimate != nil {
		costs.H = q.estimate(c)
	}
	costs.F = costs.G + costs.H
	return costs
}

// searching is any kind that embeds a search.
type searching interface{ costs(model.Cell) Costs }

// Costs returns the numbers of a cell that has joined a solver's queue.
func (r *Replay) Costs(c model.Cell) Costs { return r.structure.(searching).costs(c) }

// Taken returns the last few cells that have left a solver's queue, the latest first.
func (r *Replay) Taken(most int) (cells []model.Cell) {
	for _, s := range slices.Backward(r.steps[:r.position]) {
		if len(cells) >= most {
			break
		}
		if s.action == model.Dequeue {
			cells = append(cells, r.cell(s.to))
		}
	}
	return cells
}
