// Package model generates, solves and checks mazes of squares, hexagons, triangles or rings.
//
// [Generate] makes the maze that a [Spec] describes, [Solve] finds a path in one, and [Check] and
// [CheckPath] say what is wrong with a maze or a path from elsewhere. An [Observer] is told each step
// of a generator or a solver. Long work stops when its context is cancelled, and says how far it is
// through package [maze/model/progress].
//
// There is one coordinate system: x is the column, y the row, and (0,0) is at the bottom left.
// On a round [Grid], y is the ring and x the place in it. A [Mask] cuts a shape out of any grid.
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
//	prim.go, wilson.go, eller.go, division.go, huntandkill.go, aldousbroder.go,
//	growingtree.go, binarytree.go, sidewinder.go, originshift.go
//	solve_astar.go, solve_bidirectional.go, solve_deadend.go, solve_wallfollower.go
//	weave.go, braid.go   what may follow a generator
//
// These are what runs when an observer watches, or a maze is tiny or no plain rectangle. The files named
// *_tuned.go hold twins of some for larger rectangles, which give the same results faster. They can be left unread.
package model
