// Package model generates, solves and checks mazes of squares, hexagons, triangles or rings.
//
// [Generate] makes the maze that a [Spec] describes, [Solve] finds a path in one, and [Check] and
// [CheckPath] say what is wrong with a maze or a path from elsewhere. An [Observer] is told each step.
// Long work stops when its context is cancelled, and says how far it is through [maze/model/progress].
//
// x is the column, y the row, and (0,0) is at the bottom left; on a round [Grid], y is the ring.
// Functions only read the mazes they are given, so a finished maze can be shared between goroutines.
//
// # Where to read
//
// Start with handout/cs300 or handout/ecs60: each is a whole assignment in one file. Then:
//
//	stack/, queue/, unionfind/       the data structures
//	backtracker.go, solve_stack.go   CS300's generator and solver
//	kruskal.go, solve_queue.go       ECS 60's generator and solver
//	generate*.go, solve*.go          the two tables of algorithms, and a file for each of the others
//	board*.go                        the few moves in which every algorithm is written
//	maze.go, cell.go, passage.go     a maze and its walls
//	costs.go, solve_dijkstra.go      mud and water, and the cheapest way through them
//	grids.go, mask*.go, tiles.go     mazes that are no plain rectangle
//	check*.go, finding.go            what is wrong with a maze or a path, and why
//	step.go, lesson*.go              what a class is shown of a running algorithm
//	tuned*.go                        faster twins for large rectangles, with the same results; skip them
package model
