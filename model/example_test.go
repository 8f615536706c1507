package model_test

import (
	"context"
	"fmt"
	"log"

	"maze/model"
)

func Example() {
	ctx := context.Background()
	m, err := model.Generate(ctx, model.Spec{Algorithm: model.Kruskal, Rows: 3, Cols: 3, Seed: 7, Number: 1}, nil)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := model.Solve(ctx, m, model.Queue, model.Cell{X: 0, Y: 0}, model.Cell{X: 2, Y: 2}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Path)
	// Output: [(0,0) (0,1) (1,1) (1,2) (2,2)]
}

func ExampleGenerate() {
	spec := model.Spec{Algorithm: model.Backtracker, Rows: 3, Cols: 6, Seed: 1, Number: 1}
	m, err := model.Generate(context.Background(), spec, nil)
	if err != nil {
		log.Fatal(err)
	}
	// Row 0 is at the bottom, so it is printed last.
	fmt.Println("._._._._._._.")
	for y := m.Rows() - 1; y >= 0; y-- {
		line := "|"
		for _, walls := range m.Row(y) {
			floor, right := " ", "."
			if walls&model.Down != 0 {
				floor = "_"
			}
			if walls&model.Right != 0 {
				right = "|"
			}
			line += floor + right
		}
		fmt.Println(line)
	}
	// Output:
	// ._._._._._._.
	// | ._._. |_. |
	// | | ._|_._. |
	// |_|_._._._._|
}

// In a maze with loops, only some solvers find a shortest path.
func ExampleSolve() {
	room, err := model.New(4, 4, 0) // no walls at all
	if err != nil {
		log.Fatal(err)
	}
	for _, solver := range model.Solvers() {
		solution, err := model.Solve(context.Background(), room, solver, model.Cell{X: 0, Y: 0}, model.Cell{X: 0, Y: 3}, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: a path of %d cells, %d visited\n", solver.Title(), len(solution.Path), solution.Visited)
	}
	// Output:
	// Depth first (stack): a path of 16 cells, 16 visited
	// Breadth first (queue): a path of 4 cells, 10 visited
	// A*: a path of 4 cells, 4 visited
	// Dijkstra: a path of 4 cells, 7 visited
	// From both ends: a path of 4 cells, 8 visited
	// Dead-end filling: a path of 16 cells, 16 visited
	// Wall follower: a path of 10 cells, 10 visited
}

func ExampleCheck() {
	m, err := model.New(2, 2, model.AllWalls)
	if err != nil {
		log.Fatal(err)
	}
	m.SetWall(model.Cell{X: 0, Y: 0}, model.Right, false)
	m.SetWall(model.Cell{X: 0, Y: 0}, model.Up, false)

	diagnosis, err := model.Check(context.Background(), m, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range diagnosis.Findings {
		fmt.Printf("%s: %v\n", finding.Code, finding)
	}
	// Output: unreachable: (1,1) is walled in on all sides; one of its walls must fall
}

func ExampleCheckPath() {
	m, err := model.New(1, 3, model.AllWalls)
	if err != nil {
		log.Fatal(err)
	}
	m.SetWall(model.Cell{X: 0, Y: 0}, model.Right, false)

	path := model.Path{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 2, Y: 0}}
	findings, err := model.CheckPath(context.Background(), m, path, nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(findings.OK(), findings)
	// Output: false [the step from (1,0) to (2,0) goes through a wall]
}

func ExampleObserver() {
	watch := func(step model.Step) {
		switch step.Action {
		case model.Push:
			fmt.Println("push", step.To)
		case model.Pop:
			fmt.Println("pop", step.To)
		}
	}
	spec := model.Spec{Algorithm: model.Backtracker, Rows: 2, Cols: 3, Seed: 4, Number: 1}
	if _, err := model.Generate(context.Background(), spec, watch); err != nil {
		log.Fatal(err)
	}
	// Output:
	// push (0,0)
	// push (1,0)
	// push (1,1)
	// push (0,1)
	// pop (0,1)
	// push (2,1)
	// push (2,0)
}

// On other grids than squares, the maze says what lies beside a cell.
func ExampleGenerate_hexagons() {
	spec := model.Spec{Algorithm: model.HuntAndKill, Grid: model.Hex, Rows: 4, Cols: 5, Seed: 1, Number: 1}
	m, err := model.Generate(context.Background(), spec, nil)
	if err != nil {
		log.Fatal(err)
	}
	cell := model.Cell{X: 2, Y: 1}
	for side := range m.Sides(cell).SidesAndSlants() {
		fmt.Println(m.Beside(cell, side), "open:", m.CanStep(cell, side))
	}
	// Output:
	// (1,1) open: false
	// (3,1) open: false
	// (2,2) open: false
	// (2,0) open: true
	// (3,2) open: true
	// (3,0) open: false
}

func ExampleNewMask() {
	letterL := model.NewMask("L", 1, func(x, y float64) bool { return x < 0.5 || y < 0.5 })
	spec := model.Spec{Algorithm: model.Backtracker, Mask: letterL, Rows: 4, Cols: 4, Seed: 1, Number: 1}
	m, err := model.Generate(context.Background(), spec, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.CellCount(), "cells")
	fmt.Println(m.CheckCell(model.Cell{X: 3, Y: 3}))
	// Output:
	// 12 cells
	// (3,3) is outside the maze's shape
}
