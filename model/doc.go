// Package model generates, solves and checks rectangular mazes.
//
// [Generate] makes the maze that a [Spec] describes, [Solve] finds a path in one, and [Check] and
// [CheckPath] say what is wrong with a maze or a path from elsewhere. An [Observer] is told each step
// of a generator or a solver. Long work stops when its context is cancelled, and says how far it is
// through package [maze/model/progress].
//
// There is one coordinate system: x is the column, y the row, and (0,0) is at the bottom left.
// Functions only read the mazes they are given, so a finished maze can be shared between goroutines.
//
// # Reading the algorithms
//
// Each algorithm has one plain file, written on the few primitives of board.go:
//
//	backtracker.go   CS300's generator, on a linked stack
//	solve_stack.go   CS300's solver, on a linked stack
//	kruskal.go       ECS 60's generator, on disjoint sets
//	solve_queue.go   ECS 60's solver, on a queue
//	prim.go, wilson.go, eller.go, division.go, solve_astar.go
//
// These are what runs when an observer watches or a maze is tiny. The files named *_tuned.go hold
// their twins for larger mazes, which give the same results faster. They can be left unread.
package model
