package judge

import (
	"slices"

	"maze/internal/course/notation"
	"maze/model"
)

// attempt is a path while slips are undone in it.
type attempt struct {
	maze  *model.Maze
	ends  model.Ends
	steps model.Path

	axes      notation.Axes
	mayRepeat bool
	facing    notation.Heading
}

// attempt returns the trial's path as one through a maze.
func (t *trial) attempt(w *writtenMaze) attempt {
	a := attempt{maze: w.meant, ends: t.path.ends, steps: t.path.steps, mayRepeat: t.mayRepeat(), facing: t.Output.Path.Facing}
	a.axes = t.Axes(w.shape.rows, w.shape.cols)
	return a
}

// The forms of path in which a slip can be made.
var (
	lists    = []notation.Form{notation.Coordinates, notation.Nodes}
	letters  = []notation.Form{notation.Letters}
	cellWise = []notation.Form{notation.Coordinates, notation.Nodes, notation.Marks}
	anyForm  = []notation.Form{notation.Coordinates, notation.Nodes, notation.Marks, notation.Letters, notation.Turns}
)

// slip is a known mistake of solvers, and the way to take it back.
type slip struct {
	cause
	isOfWalks bool            // it is one only where cells may repeat
	forms     []notation.Form // lists, if there are none
	// undo returns no steps if the path cannot have this slip. One that shows only now and then leaves other paths alone.
	undo func(attempt) attempt
	// otherMaze, if it is set in place of undo, gives the place of the maze that was solved instead.
	otherMaze func(asked, count int) int
	isLarge   bool // undoing it does much of the solver's work, so it must show in most runs, and earns less
}

func (s *slip) canBeMade(t *trial) bool {
	forms := s.forms
	if forms == nil {
		forms = lists
	}
	if t.mayRepeat() && s.isLarge || !t.mayRepeat() && s.isOfWalks {
		return false
	}
	return slices.Contains(forms, t.Output.Path.Form)
}

// slipStages lists the slips in the order in which they are undone. A path has at most one from each stage.
var slipStages = [][]*slip{
	{
		{cause: wrongMaze("next", "the maze after the chosen one is solved; IDs start at 1, but an array's places at 0"),
			otherMaze: func(asked, count int) int { return (asked + 1) % count }},
		{cause: wrongMaze("first", "the first maze is solved, whichever is chosen"),
			otherMaze: func(int, int) int { return 0 }},
		{cause: wrongMaze("last", "the last maze is solved, whichever is chosen"),
			otherMaze: func(_, count int) int { return count - 1 }},
	},
	{
		{cause: cause{id: "row-first", title: "Swaps x and y in the path", words: model.CauseRowFirst,
			ofNodes: "nodes are numbered column by column; they count row by row", inGeneral: "the path's rows and columns are swapped"},
			undo: movingEach(func(_ notation.Axes, p notation.Point) notation.Point { return swapped(p) })},
		{cause: cause{id: "path-from-one", title: "Counts the path from another number", words: model.CauseCountedFrom1,
			inGeneral: "the path's rows and columns are all off by one; see whether the handout counts from 0 or from 1"},
			undo: movingEach(func(a notation.Axes, p notation.Point) notation.Point {
				shift := 2*a.First - 1
				return notation.Point{X: p.X + shift, Y: p.Y + shift}
			})},
		{cause: cause{id: "y-from-top", title: "Counts rows from the wrong side", words: model.CauseYFromTop,
			ofNodes: "nodes are numbered from the bottom row; node 0 is at the top left", inGeneral: "the path's rows are counted from the wrong side"},
			undo: movingEach(func(a notation.Axes, p notation.Point) notation.Point {
				return notation.Point{X: p.X, Y: a.Rows - 1 + 2*a.First - p.Y}
			})},
		{cause: cause{id: "north-south", title: "Swaps north and south", words: "north and south are swapped; north is towards the first line of the maze"},
			forms: letters, undo: changingMoves(func(move model.Cell) model.Cell { return model.Cell{X: move.X, Y: -move.Y} })},
		{cause: cause{id: "east-west", title: "Swaps east and west", words: "east and west are swapped; east is to the right"},
			forms: letters, undo: changingMoves(func(move model.Cell) model.Cell { return model.Cell{X: -move.X, Y: move.Y} })},
		{cause: cause{id: "moves-opposite", title: "Every move is the opposite one", words: "each move is named for the way back; with the opposite letters the path is right"},
			forms: letters, undo: changingMoves(opposite)},
		{cause: cause{id: "left-right", title: "Swaps left and right", words: "left and right are swapped; they are the walker's own, who faces along the path"},
			forms: []notation.Form{notation.Turns}, undo: swapTurns},
	},
	{
		{cause: cause{id: "reversed", title: "The path is reversed", words: model.CauseReversed,
			ofNodes: "the node list is reversed; following the parents gives the finish first", inGeneral: "the path is reversed; it starts at the entry"},
			undo: reverse},
		{cause: cause{id: "moves-reversed", title: "The moves are reversed", words: "the moves are in the reverse order; following the parents gives the last one first"},
			forms: letters, undo: reverseMoves},
	},
	{
		{cause: cause{id: "no-entry", title: "The path lacks its entry", words: model.CauseNoEntry,
			ofNodes: "the start is left out; the list holds both its ends"},
			forms: cellWise, undo: addEntry},
		{cause: cause{id: "entry-twice", title: "Writes the entry twice", words: "the entry is written twice; without one of them the path is right"},
			undo: dropFirstEntry},
		{cause: cause{id: "entry-unmarked", title: "Comes back to the entry", words: "the entry is never marked visited, so the solver steps onto it again"},
			undo: dropReturnToEntry},
		{cause: cause{id: "from-origin", title: "Ignores the entry", words: "the solver starts at (0,0), whatever the entry is"},
			undo: startAtOrigin},
	},
	{
		{cause: cause{id: "no-exit", title: "The path lacks its exit", words: model.CauseNoExit,
			ofNodes: "the finish is left out; the list holds both its ends"},
			forms: cellWise, undo: addExit},
		{cause: cause{id: "no-last-move", title: "The path stops a move short", words: "the last move, onto the exit, is left out"},
			forms: []notation.Form{notation.Letters, notation.Turns}, undo: addExit},
	},
	{
		{cause: cause{id: "cell-twice", title: "Writes cells twice", words: "a cell is written more than once in a row; without the repeats the path is right"},
			undo: dropRepeats},
		{cause: cause{id: "dead-ends", title: "The path keeps its dead ends", words: model.CauseDeadEnds,
			ofNodes:   "the list has every node that the search reached; follow the parents back from the finish instead",
			inGeneral: "the path keeps its dead ends; give only the cells that lead from the entry to the exit"},
			forms: anyForm, undo: dropDeadEnds, isLarge: true},
		{cause: cause{id: "no-steps-back", title: "Leaves out the steps back", words: "the steps back are left out: each cell stands once, where the search first reaches it"},
			isOfWalks: true, undo: dropDeadEnds},
	},
}

func wrongMaze(which, words string) cause {
	return cause{id: causeID("solves", which), title: "Solves another maze", words: words}
}

func movingEach(move func(notation.Axes, notation.Point) notation.Point) func(attempt) attempt {
	return func(a attempt) attempt {
		a.steps = slices.Clone(a.steps)
		for i, cell := range a.steps {
			a.steps[i] = a.axes.Cell(move(a.axes, a.axes.Point(cell)))
		}
		return a
	}
}

// changingMoves changes the way from the first cell to each other, as it would each single move.
func changingMoves(change func(move model.Cell) model.Cell) func(attempt) attempt {
	return func(a attempt) attempt {
		start := a.steps[0]
		a.steps = slices.Clone(a.steps)
		for i, cell := range a.steps {
			move := change(model.Cell{X: cell.X - start.X, Y: cell.Y - start.Y})
			a.steps[i] = model.Cell{X: start.X + move.X, Y: start.Y + move.Y}
		}
		return a
	}
}

func opposite(move model.Cell) model.Cell { return model.Cell{X: -move.X, Y: -move.Y} }

// swapTurns mirrors a path in the line along which it first faces.
func swapTurns(a attempt) attempt {
	return changingMoves(func(move model.Cell) model.Cell {
		if a.facing == "north" || a.facing == "south" {
			return model.Cell{X: -move.X, Y: move.Y}
		}
		return model.Cell{X: move.X, Y: -move.Y}
	})(a)
}

// reverseMoves makes the last move first, from the same start.
func reverseMoves(a attempt) attempt {
	first, last := a.steps[0], a.steps[len(a.steps)-1]
	a = reverse(a)
	for i, cell := range a.steps {
		a.steps[i] = model.Cell{X: first.X + last.X - cell.X, Y: first.Y + last.Y - cell.Y}
	}
	return a
}

func reverse(a attempt) attempt {
	a.steps = slices.Clone(a.steps)
	slices.Reverse(a.steps)
	return a
}

func addEntry(a attempt) attempt {
	if !areJoined(a.maze, a.ends.Entry, a.steps[0]) {
		return attempt{}
	}
	a.steps = append(model.Path{a.ends.Entry}, a.steps...)
	return a
}

func addExit(a attempt) attempt {
	if !areJoined(a.maze, a.steps[len(a.steps)-1], a.ends.Exit) {
		return attempt{}
	}
	a.steps = append(slices.Clone(a.steps), a.ends.Exit)
	return a
}

func dropFirstEntry(a attempt) attempt {
	if a.steps[0] != a.ends.Entry {
		return attempt{}
	}
	a.steps = a.steps[1:]
	return a
}

// dropReturnToEntry is for a solver that takes one step, and then finds the entry unvisited.
func dropReturnToEntry(a attempt) attempt {
	if len(a.steps) > 2 && a.steps[2] == a.steps[0] && areJoined(a.maze, a.steps[0], a.steps[1]) {
		a.steps = a.steps[2:]
	}
	return a
}

func startAtOrigin(a attempt) attempt {
	first, _ := a.axes.Corners()
	a.ends.Entry = a.axes.Cell(first)
	return a
}

func dropRepeats(a attempt) attempt {
	a.steps = slices.Compact(slices.Clone(a.steps))
	return a
}

// dropDeadEnds is for the log of a correct search: each cell is reached from an earlier one, the exit is
// among them, and some lie off the way.
func dropDeadEnds(a attempt) attempt {
	if a.steps[0] != a.ends.Entry {
		return a
	}
	reached := map[model.Cell]bool{a.ends.Entry: true}
	for _, cell := range a.steps {
		for side := range model.AllWalls.Sides() {
			if a.maze.CanStep(cell, side) && reached[cell.Next(side)] {
				reached[cell] = true
			}
		}
		if !reached[cell] {
			return a
		}
	}
	way := shortestPath(a.maze, a.ends)
	if reached[a.ends.Exit] && len(reached) > len(way) {
		a.steps = way
	}
	return a
}

// slips are some that are made together. None at all is a right path.
type slips []*slip

// With more slips than this, a wrong path would too often fit by chance.
const mostSlips = 3

func (s slips) isLarge() bool {
	return slices.ContainsFunc(s, func(one *slip) bool { return one.isLarge })
}

func (s slips) credit() float64 {
	switch {
	case len(s) == 0:
		return 1
	case s.isLarge():
		return partCredit
	}
	return slipCredit
}

// maze returns the one that a trial with these slips has solved.
func (s slips) maze(t *trial) *writtenMaze {
	if len(s) > 0 && s[0].otherMaze != nil {
		return &t.mazes[s[0].otherMaze(t.solved, len(t.mazes))]
	}
	return &t.mazes[t.solved]
}

// fittingSlips returns each way to undo slips that makes the trial's path right.
func (t *trial) fittingSlips() []slips {
	if t.path.fitting != nil || t.path.steps == nil {
		return t.path.fitting
	}
	t.path.fitting = []slips{}
	t.tryInMaze(nil)
	if t.given.id != t.Solve || t.IsSupplied() {
		return t.path.fitting // there is no other maze, or it would only take back an experiment with the ID
	}
	for _, other := range slipStages[0] {
		t.tryInMaze(slips{other})
	}
	return t.path.fitting
}

func (t *trial) tryInMaze(undone slips) {
	w := undone.maze(t)
	if w.shape.hasWalls() {
		t.tryStages(t.attempt(w), undone, slipStages[1:])
	}
}

// tryStages tries each slip of the first stage, and also none, with all that the later stages offer.
func (t *trial) tryStages(a attempt, undone slips, stages [][]*slip) {
	if len(a.steps) == 0 || len(undone) > mostSlips {
		return
	}
	if len(stages) == 0 {
		if !a.isRight() {
			return
		}
		t.path.fitting = append(t.path.fitting, undone)
		if t.path.mended.steps == nil && !undone.isLarge() {
			t.path.mended = a
		}
		return
	}
	t.tryStages(a, undone, stages[1:])
	for _, s := range stages[0] {
		if s.canBeMade(t) {
			t.tryStages(s.undo(a), append(slices.Clone(undone), s), stages[1:])
		}
	}
}
