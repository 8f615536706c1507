package model

import (
	"context"
	"fmt"
	"slices"
)

// Algorithm names a way to generate a maze.
type Algorithm string

// The generators.
const (
	Backtracker Algorithm = "backtracker"
	Kruskal     Algorithm = "kruskal"
	Prim        Algorithm = "prim"
	Wilson      Algorithm = "wilson"
	Eller       Algorithm = "eller"
	Division    Algorithm = "division"
)

var generators = methods[Algorithm, func(*carver)]{
	{Backtracker, "Long winding corridors, on a stack (CS300)", backtracker},
	{Kruskal, "Joins sets at random, by union-find (ECS 60)", kruskal},
	{Prim, "Grows outward, with many short dead ends", prim},
	{Wilson, "Random walks; every maze is equally likely", wilson},
	{Eller, "Builds row by row, keeping one row of sets", eller},
	{Division, "Splits rooms with long straight walls", division},
}

// Algorithms lists the generators, the default first.
func Algorithms() []Algorithm { return generators.names() }

// Description says in one line how the algorithm works.
func (a Algorithm) Description() string { return generators.lookUp(a).description }

// Spec holds everything that a generated maze depends on.
type Spec struct {
	Algorithm  Algorithm
	Rows, Cols int
	Seed       int64
	Number     int // the maze's place in its batch, from 1
}

// Validate returns an error if the maze cannot be generated.
func (s Spec) Validate() error {
	if err := generators.check("algorithm", s.Algorithm); err != nil {
		return err
	}
	if err := CheckSize(s.Rows, s.Cols); err != nil {
		return err
	}
	if s.Algorithm == Wilson && max(s.Rows, s.Cols) > wilsonLongestSide {
		return fmt.Errorf("%dx%d is %w for wilson, which allows at most 20,000 cells a side", s.Rows, s.Cols, ErrTooLarge)
	}
	return nil
}

// Generate returns the perfect maze that spec describes: the same one on every platform.
func Generate(ctx context.Context, spec Spec, observe Observer) (*Maze, error) {
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	m, err := New(spec.Rows, spec.Cols, AllWalls)
	if err != nil {
		return nil, err
	}
	generators.lookUp(spec.Algorithm).run(&carver{newJob(ctx, m, observe), newRandom(spec.Seed, spec.Number)})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

// carver is a generator's job. It starts with every wall standing, and stops early if cancelled.
// A generator may keep notes in the four high bits of a cell, if it clears them by the end.
type carver struct {
	job
	random random
}

// carve removes the wall on one side of a cell, and returns the neighbour behind it.
func (c *carver) carve(at int, side Walls) int {
	next := at + c.offset[side&AllWalls]
	c.maze.cells[at] &^= side
	c.maze.cells[next] &^= side.Opposite()
	return next
}

// inner returns the sides on which a cell has a neighbour.
func (c *carver) inner(at int) Walls { return AllWalls &^ c.maze.Border(c.maze.cell(at)) }

// method is a row in the table of generators or of solvers.
type method[Name ~string, Run any] struct {
	name        Name
	description string
	run         Run
}

type methods[Name ~string, Run any] []method[Name, Run]

func (table methods[Name, Run]) names() []Name {
	names := make([]Name, len(table))
	for i, m := range table {
		names[i] = m.name
	}
	return names
}

func (table methods[Name, Run]) lookUp(name Name) method[Name, Run] {
	if i := slices.Index(table.names(), name); i >= 0 {
		return table[i]
	}
	return method[Name, Run]{}
}

func (table methods[Name, Run]) check(kind string, name Name) error {
	if !slices.Contains(table.names(), name) {
		return fmt.Errorf("unknown %s %q: choose one of %v", kind, name, table.names())
	}
	return nil
}
