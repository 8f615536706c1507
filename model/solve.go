package model

import (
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
)

// A solver grows the search's tree from the entry until it holds the exit or can grow no more.
var solvers = methods[Solver, func(s *search, entry, exit int)]{
	{Stack, "Depth first, with backtracking (CS300)", solveWithStack},
	{Queue, "Breadth first; a shortest path (ECS 60)", solveWithQueue},
	{AStar, "Heads for the exit; a shortest path", solveWithAStar},
}

// Solvers lists the solvers, the default first.
func Solvers() []Solver { return solvers.names() }

// Description says in one line how the solver works.
func (s Solver) Description() string { return solvers.lookUp(s).description }

// Validate returns an error if there is no such solver.
func (s Solver) Validate() error { return solvers.check("solver", s) }

// ErrNoPath is wrapped by the error for an exit that cannot be reached.
var ErrNoPath = errors.New("no path")

// Solution is what a solver found.
type Solution struct {
	Path    Path
	Visited int // the cells that the solver reached; set with ErrNoPath too
}

// CheckCell returns an error if c lies outside the maze.
func (m *Maze) CheckCell(c Cell) error {
	if !m.Contains(c) {
		return fmt.Errorf("%v is outside the maze, where x is 0 to %d and y is 0 to %d", c, m.cols-1, m.rows-1)
	}
	return nil
}

// Solve finds a path between any two cells. It crosses no wall that either neighbour has.
func Solve(ctx context.Context, m *Maze, solver Solver, entry, exit Cell, observe Observer) (Solution, error) {
	for _, err := range []error{solver.Validate(), m.CheckCell(entry), m.CheckCell(exit)} {
		if err != nil {
			return Solution{}, err
		}
	}
	s, goal := newSearch(ctx, m, observe), m.index(exit)
	solvers.lookUp(solver).run(s, m.index(entry), goal)
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	if !s.isReached(goal) {
		return Solution{Visited: s.reached}, fmt.Errorf("%w leads from %v to %v", ErrNoPath, entry, exit)
	}
	s.step(Arrive, goal, goal)
	return Solution{s.pathTo(goal), s.reached}, nil
}
