package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
)

// Solver names a way to find a path.
type Solver string

// The solvers. On a perfect maze all find the same path.
const (
	Stack Solver = "stack"
	Queue Solver = "queue"
	AStar Solver = "astar"

	Dijkstra      Solver = "dijkstra"
	Bidirectional Solver = "bidirectional"
	DeadEnd       Solver = "dead-end"
	WallFollower  Solver = "wall-follower"
)

// Shortest is the solver to ask for when the fewest steps are wanted, no matter how they are found.
// Maze.BestSolver also heeds costs.
const Shortest = Queue

// solver is a row in the table of solvers. Both forms stop early if cancelled, and visit the same cells.
type solver struct {
	plain func(b *board, entry, exit int) (path []int) // nil if there is none
	tuned func(s *search, entry, exit int)             // grows the search's tree until it holds the exit; may be nil

	isShortest   bool // also where loops give a choice, if the maze has no costs
	heedsCosts   bool // its path is a cheapest one; its twin knows no costs
	failsOnLoops bool // it may end without a path although there is one
}

var solvers = table[Solver, solver]{
	{
		name:        Stack,
		title:       "Depth first (stack)",
		description: "Follows one way, and turns back at dead ends",
		structure:   stackOfCells,
		lesson:      stackLesson,
		code:        solver{plain: solveWithStack, tuned: solveWithStackTuned},
	},
	{
		name:        Queue,
		title:       "Breadth first (queue)",
		description: "Breadth first; a shortest path",
		structure:   queueOfCells,
		lesson:      queueLesson,
		code:        solver{plain: solveWithQueue, tuned: solveWithQueueTuned, isShortest: true},
	},
	{
		name:        AStar,
		title:       "A*",
		description: "Heads for the exit; a cheapest path",
		structure:   Structure{Kind: PriorityQueue, Heading: "Priority queue of %s", Unit: "cell", First: "next", Turn: "has the lowest estimate", HasEstimate: true},
		lesson:      aStarLesson,
		code:        solver{plain: solveWithAStar, tuned: solveWithAStarTuned, isShortest: true, heedsCosts: true},
	},
	{
		name:        Dijkstra,
		title:       "Dijkstra",
		description: "Takes the cheapest cell first; a cheapest path",
		structure:   Structure{Kind: BinaryHeap, Heading: "Heap of %s", Unit: "cell", First: "root", Turn: "is the cheapest"},
		lesson:      dijkstraLesson,
		code:        solver{plain: solveWithDijkstra, isShortest: true, heedsCosts: true},
	},
	{
		name:        Bidirectional,
		title:       "From both ends",
		description: "Breadth first from both ends; a shortest path",
		structure:   queueOfCells,
		lesson:      bidirectionalLesson,
		code:        solver{plain: solveFromBothEnds, isShortest: true},
	},
	{
		name:        DeadEnd,
		title:       "Dead-end filling",
		description: "Fills dead ends until the path is left",
		structure:   Structure{Kind: FilledCells, Heading: "%s filled", Unit: "cell"},
		lesson:      deadEndLesson,
		code:        solver{plain: solveByFilling},
	},
	{
		name:        WallFollower,
		title:       "Wall follower",
		description: "One hand on the wall; loops can defeat it",
		structure:   Structure{Kind: Trail, Heading: "Trail of %s", Unit: "cell", First: "head"},
		lesson:      wallFollowerLesson,
		code:        solver{plain: solveAlongWall, failsOnLoops: true},
	},
}

// Solvers lists the solvers, the default first.
func Solvers() []Solver { return solvers.names() }

// Title is the solver's name for people.
func (s Solver) Title() string { return solvers.lookUp(s).title }

// Structure describes the data structure on which the solver works.
func (s Solver) Structure() Structure { return solvers.lookUp(s).structure }

// Description says in one line how the solver works.
func (s Solver) Description() string { return solvers.lookUp(s).description }

// IsShortest reports whether the solver's path is a shortest one in any maze without costs.
func (s Solver) IsShortest() bool { return solvers.lookUp(s).code.isShortest }

// HeedsCosts reports whether the solver's path is a cheapest one in any maze.
func (s Solver) HeedsCosts() bool { return solvers.lookUp(s).code.heedsCosts }

// FindsBestIn reports whether the solver's path through a maze is sure to be as good as BestSolver's.
func (s Solver) FindsBestIn(m *Maze) bool {
	if m.HasCosts() {
		return s.HeedsCosts()
	}
	return s.IsShortest()
}

// BestSolver returns the solver to ask for when the best path is wanted: the cheapest, which without
// costs is the shortest.
func (m *Maze) BestSolver() Solver {
	if m.HasCosts() {
		return Dijkstra
	}
	return Shortest
}

// UsualSolver returns the solver to show to someone who has chosen none: the handout's, unless there are
// costs, or loops give a choice of paths. Either way its path is the best.
func (m *Maze) UsualSolver() Solver {
	if m.AllowsLoops() || m.HasCosts() {
		return m.BestSolver()
	}
	diagnosis, _ := Check(context.Background(), m, nil)
	if len(diagnosis.Findings.Only(CodeLoop)) > 0 {
		return Shortest
	}
	return Stack
}

// Validate returns an error if there is no such solver.
func (s Solver) Validate() error { return solvers.check("solver", s) }

// ErrNoPath is wrapped by the error for an exit that cannot be reached.
var ErrNoPath = errors.New("no path")

// ErrGaveUp is wrapped by the error of a solver that a loop has defeated. There may still be a path.
var ErrGaveUp = errors.New("gave up")

// Solution is what a solver found.
type Solution struct {
	Path    Path
	Visited int // the cells that the solver reached; set with ErrNoPath and ErrGaveUp too
}

// CheckCell returns an error if c lies outside the maze.
func (m *Maze) CheckCell(c Cell) error {
	switch {
	case m.Contains(c):
		return nil
	case m.isTiles && m.isInBox(c):
		return fmt.Errorf("%v is a wall tile", c)
	case m.isOnGrid(c):
		return fmt.Errorf("%v is outside the maze's shape", c)
	case m.grid == Round && 0 <= c.Y && c.Y < m.rows:
		return fmt.Errorf("%v is outside the maze, where ring %d has x from 0 to %d", c, c.Y, m.layout.RowLength(c.Y)-1)
	case m.grid == Round:
		return fmt.Errorf("%v is outside the maze, where the ring y is 0 to %d", c, m.rows-1)
	default:
		return fmt.Errorf("%v is outside the maze, where x is 0 to %d and y is 0 to %d", c, m.cols-1, m.rows-1)
	}
}

// Solve finds a path between any two cells. It crosses no wall that either neighbour has.
func Solve(ctx context.Context, m *Maze, solver Solver, entry, exit Cell, observe Observer) (Solution, error) {
	if err := cmp.Or(solver.Validate(), m.CheckCell(entry), m.CheckCell(exit)); err != nil {
		return Solution{}, err
	}
	code := solvers.lookUp(solver).code
	var solution Solution
	gaveUp := false
	needsCosts := code.heedsCosts && m.HasCosts()
	if code.tuned != nil && !needsCosts && suitsTunedTwin(m, 1, observe) {
		solution = code.runTuned(ctx, m, Ends{entry, exit})
	} else {
		solution, gaveUp = code.runPlain(ctx, m, Ends{entry, exit}, observe)
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	if gaveUp {
		return solution, fmt.Errorf("%s %w: a loop led it back to %v before it found %v; the solver %s is not misled by loops",
			solver, ErrGaveUp, entry, exit, Shortest)
	}
	if solution.Path == nil {
		return solution, fmt.Errorf("%w leads from %v to %v", ErrNoPath, entry, exit)
	}
	return solution, nil
}

func (code solver) runPlain(ctx context.Context, m *Maze, ends Ends, observe Observer) (_ Solution, gaveUp bool) {
	b := newBoard(ctx, m, 0, observe)
	entry, exit := b.number(ends.Entry), b.number(ends.Exit)
	cells := code.plain(b, entry, exit)
	if ctx.Err() != nil {
		return Solution{}, false
	}
	if cells == nil {
		gaveUp = code.failsOnLoops && hasUntriedWay(b)
		if gaveUp {
			b.step(GiveUp, entry, entry)
		}
		return Solution{Visited: b.visitedCount}, gaveUp
	}
	b.step(Arrive, exit, exit)
	path := make(Path, len(cells))
	for i, cell := range cells {
		path[i] = b.place(cell)
	}
	return Solution{Path: path, Visited: b.visitedCount}, false
}

// hasUntriedWay reports whether a solver has passed by a cell. If not, it has been wherever it could go.
func hasUntriedWay(b *board) bool {
	for cell := range b.size() {
		if b.isVisited(cell) && len(b.unvisitedOpenNeighbours(cell)) > 0 {
			return true
		}
	}
	return false
}

func (code solver) runTuned(ctx context.Context, m *Maze, ends Ends) Solution {
	s := newSearch(ctx, m)
	entry, exit := m.index(ends.Entry), m.index(ends.Exit)
	code.tuned(s, entry, exit)
	if !s.isReached(exit) || ctx.Err() != nil {
		return Solution{Visited: s.reached}
	}
	return Solution{Path: s.pathTo(exit), Visited: s.reached}
}
