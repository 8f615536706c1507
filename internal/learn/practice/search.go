package practice

import (
	"fmt"
	"slices"

	"maze/internal/learn/replay"
	"maze/model"
)

// searchRules are those of the three searches with a queue. The cell that left it last has its neighbours
// enqueued, in any order. Then the next leaves: the front, or any that has the lowest key.
type searchRules struct{ run *replay.Replay }

// turn is a search between two moves.
type turn struct {
	searchRules
	current model.Cell   // the cell that was dequeued last, or the entry
	waiting []model.Cell // a plain queue's from the front
	due     []model.Cell // the neighbours that are still to be enqueued
}

func (r searchRules) isPlain() bool { return r.run.Structure().Kind == model.PlainQueue }

func (r searchRules) hasEstimate() bool { return r.run.Structure().HasEstimate }

// keyName is that of the number by which a priority queue is ordered.
func (r searchRules) keyName() string {
	if r.hasEstimate() {
		return "f"
	}
	return "g"
}

func (r searchRules) keyOf(c model.Cell) int { return r.run.Costs(c).F }

func (r searchRules) ask() *question {
	t := turn{searchRules: r, current: r.run.Ends().Entry, waiting: r.run.Structure().Cells}
	exit := r.run.Ends().Exit
	// The first way to a cell is a shortest one, but only one that is dequeued is sure to be the cheapest.
	if r.run.IsReached(exit) && (r.isPlain() || !slices.Contains(t.waiting, exit)) {
		r.run.Do(model.Arrive, exit, exit)
		r.run.Finish()
		return nil
	}
	taken := r.run.Taken(1)
	if len(taken) > 0 {
		t.current = taken[0]
		t.due = slices.DeleteFunc(openNeighbours(r.run.Maze(), t.current), t.hasNothingToGain)
	}
	if len(t.waiting)+len(t.due) == 0 {
		r.run.Finish()
		return nil
	}

	q := &question{
		Question: Question{Text: "Choose the cell that is enqueued or dequeued next."},
		rule:     t.rule(),
		fault:    t.fault,
		take:     t.take,
	}
	if len(taken) > 0 {
		q.Text = fmt.Sprintf("%v was dequeued last. %s", t.current, q.Text)
		q.about = markCell(t.current)
	}
	if len(t.due) > 0 {
		q.shown = fmt.Sprintf("You can enqueue %v", t.due[0])
	} else {
		q.shown = fmt.Sprintf("You can dequeue %v", t.best())
	}
	return q
}

// gThroughCurrent is what a neighbour costs from the entry, by way of the current cell.
func (t turn) gThroughCurrent(c model.Cell) int {
	return t.run.Costs(t.current).G + t.run.Maze().CostAt(c)
}

// hasNothingToGain reports whether a neighbour has been reached by a way that is no worse.
func (t turn) hasNothingToGain(c model.Cell) bool {
	return t.run.IsReached(c) && (t.isPlain() || t.run.Costs(c).G <= t.gThroughCurrent(c))
}

// best returns a cell that may be dequeued.
func (t turn) best() model.Cell {
	if t.isPlain() {
		return t.waiting[0]
	}
	return slices.MinFunc(t.waiting, func(a, b model.Cell) int { return t.keyOf(a) - t.keyOf(b) })
}

func (t turn) rule() string {
	switch {
	case len(t.due) > 0 && t.isPlain():
		return fmt.Sprintf("First enqueue every open neighbour of %v that has never been in the queue", t.current)
	case len(t.due) > 0:
		return fmt.Sprintf("First enqueue every open neighbour of %v that is new, or is cheaper by this way", t.current)
	case t.isPlain():
		return "No neighbour is left to enqueue, so dequeue the cell that has waited longest"
	default:
		return "No neighbour is left to enqueue, so dequeue a cell with the lowest " + t.keyName()
	}
}

func (t turn) fault(a Answer) string {
	c := a.Cell
	isWaiting := slices.Contains(t.waiting, c)
	switch {
	case slices.Contains(t.due, c):
		return ""
	case isWaiting && len(t.due) > 0:
		return fmt.Sprintf("%v is in the queue already, and nothing leaves it while %v has a neighbour left to enqueue", c, t.current)
	case isWaiting:
		return t.whyNotNext(c)
	case t.run.IsReached(c):
		return fmt.Sprintf("%v has been dequeued, and no later way to it can be better", c)
	case t.run.Position() == 1:
		return fmt.Sprintf("Only the neighbours of a dequeued cell are enqueued, and %v is still in the queue", t.current)
	default:
		return whyOutOfReach(t.run.Maze(), t.current, "the cell that was dequeued last", c)
	}
}

func (t turn) whyNotNext(c model.Cell) string {
	best := t.best()
	switch {
	case t.isPlain() && c != best:
		return fmt.Sprintf("%v is in the queue, but %v went in first", c, best)
	case !t.isPlain() && t.keyOf(c) > t.keyOf(best):
		return fmt.Sprintf("%v has %s = %d, but %v is waiting with only %d", c, t.keyName(), t.keyOf(c), best, t.keyOf(best))
	default:
		return ""
	}
}

func (t turn) take(a Answer) (string, *question) {
	c := a.Cell
	switch {
	case len(t.due) == 0:
		t.run.Do(model.Dequeue, t.run.ParentOf(c), c)
	case t.isPlain():
		t.run.Do(model.Enqueue, t.current, c)
	default:
		return fmt.Sprintf("%v is to be enqueued", c), t.askKey(c)
	}
	return t.run.Sentence(), nil
}

// askKey asks with which number a cell joins a priority queue.
func (t turn) askKey(c model.Cell) *question {
	before, step := t.run.Costs(t.current).G, t.run.Maze().CostAt(c)
	g, h := before+step, t.run.Costs(c).H
	q := &question{
		Question: Question{Text: fmt.Sprintf("What is g for %v: the cost from the entry, by way of %v?", c, t.current), Numbers: numbersAround(g + h)},
		about:    markCell(c),
		rule:     fmt.Sprintf("Add what it costs to enter %v to the g of %v. Plain floor costs 1", c, t.current),
		shown:    fmt.Sprintf("g = %d + %d = %d", before, step, g),
	}
	if t.hasEstimate() {
		q.Text = fmt.Sprintf("What is f = g + h for %v, by way of %v?", c, t.current)
		q.rule += ". Then add h, the steps to the exit if there were no walls"
		q.shown += fmt.Sprintf(" and h = %d, so f = %d", h, g+h)
	}
	q.fault = func(a Answer) string {
		switch {
		case a.Number == g+h:
			return ""
		case h > 0 && a.Number == g:
			return fmt.Sprintf("%d is its g. Add h: the steps to the exit if there were no walls", g)
		case step > model.PlainCost && a.Number == before+1+h:
			return fmt.Sprintf("That counts the step as 1, but %v costs %d to enter", c, step)
		case t.hasEstimate():
			return fmt.Sprintf("Not %d: %v has g = %d, entering %v costs %d, and h from there is %d", a.Number, t.current, before, c, step, h)
		default:
			return fmt.Sprintf("Not %d: %v has g = %d, and entering %v costs %d", a.Number, t.current, before, c, step)
		}
	}
	q.take = func(Answer) (string, *question) {
		t.run.Do(model.Enqueue, t.current, c)
		return t.run.Sentence(), nil
	}
	return q
}

// numbersAround returns a row of numbers in which the right one has no telling place.
func numbersAround(right int) (numbers []int) {
	const count = 8
	first := max(0, right/4*4-2)
	for i := range count {
		numbers = append(numbers, first+i)
	}
	return numbers
}
