package model

import (
	"context"
	"iter"
	"slices"
)

// search is the working copy of a maze on which solvers and checks grow a tree. A cell's low bits
// are the sides that can be crossed. Its high bits are 0 until it is reached, and then the side
// that leads back toward the root; the root has all four.
type search struct {
	job
	cells   []Walls
	reached int
	queue   [2][]int32 // kept between calls of waves, as a broken maze can have millions of regions
}

// newSearch opens a passage wherever CanStep holds.
func newSearch(ctx context.Context, m *Maze, observe Observer) *search {
	s := &search{job: newJob(ctx, m, observe), cells: make([]Walls, len(m.cells))}
	for y := range m.rows {
		// At the border any row will do for a neighbour, since inner masks that side off.
		row, above, below := m.Row(y), m.Row(min(y+1, m.rows-1)), m.Row(max(y-1, 0))
		inner := Left | Right | Down.If(y > 0) | Up.If(y < m.rows-1)
		out, left := s.cells[y*m.cols:][:len(row)], Missing
		for x, walls := range row {
			right := Missing
			if x+1 < len(row) {
				right = row[x+1]
			}
			facing := openSides[left]&Right | openSides[right]&Left | openSides[above[x]]&Down | openSides[below[x]]&Up
			out[x], left = openSides[walls]&facing.Opposite()&inner, walls
		}
	}
	return s
}

// openSides gives the sides without a wall; a missing cell has none.
var openSides = func() (table [256]Walls) {
	for walls := range Missing {
		table[walls] = AllWalls &^ walls
	}
	return table
}()

func (s *search) isReached(at int) bool { return s.cells[at] > AllWalls }

// reach adds a cell to the tree, with the side that leads back; AllWalls makes it a root.
func (s *search) reach(at int, back Walls) {
	s.cells[at] |= back << 4
	s.reached++
}

// parent returns the cell that at was reached from. A root is its own parent.
func (s *search) parent(at int) int { return at + s.offset[s.cells[at]>>4] }

// forget fells the tree and keeps the passages.
func (s *search) forget() {
	for at := range s.cells {
		s.cells[at] &= AllWalls
	}
	s.reached = 0
}

// pathTo returns the way from the root to a reached cell.
func (s *search) pathTo(end int) Path {
	length := 1
	for at := end; s.parent(at) != at; at = s.parent(at) {
		length++
	}
	path, cell := make(Path, length), s.maze.cell(end)
	for i := range slices.Backward(path) {
		path[i] = cell
		cell = cell.Next(s.cells[s.maze.index(cell)] >> 4)
	}
	return path
}

// waves grows a tree from root with a queue, breadth first. It yields each distance with the cells
// at that distance, which at that moment are the whole queue.
func (s *search) waves(root int) iter.Seq2[int, []int32] {
	return func(yield func(int, []int32) bool) {
		s.reach(root, AllWalls)
		s.step(Enqueue, root, root)
		wave, next := append(s.queue[0][:0], int32(root)), s.queue[1]
		for distance, due := 0, s.reached+1<<16; len(wave) > 0 && yield(distance, wave); distance++ {
			wave, next = s.expand(wave, next), wave
			if s.reached > due {
				if due = s.reached + 1<<16; s.report(s.reached) {
					break
				}
			}
		}
		s.queue = [2][]int32{wave, next}
	}
}

// expand takes each cell of a wave from the queue and adds its unreached neighbours to the next.
func (s *search) expand(wave, next []int32) []int32 {
	cells, length := s.cells, 0
	next = slices.Grow(next[:0], 4*len(wave)+1)[:4*len(wave)+1]
	for _, at := range wave {
		before, open := length, cells[at]
		// Which sides are open cannot be predicted, so this is arithmetic and not branches: a closed
		// side leads to the cell itself, and a neighbour is written to the queue but counted only if new.
		try := func(side, back Walls) {
			neighbour := int(at) + s.offset[open&side]
			isNew := (uint64(cells[neighbour]) - 16) >> 63
			cells[neighbour] |= back << 4 & -Walls(isNew)
			next[length] = int32(neighbour)
			length += int(isNew)
		}
		try(Left, Right)
		try(Right, Left)
		try(Up, Down)
		try(Down, Up)
		if s.observe != nil {
			s.announce(Dequeue, s.parent(int(at)), int(at))
			for _, neighbour := range next[before:length] {
				s.announce(Enqueue, int(at), int(neighbour))
			}
		}
	}
	s.reached += length
	return next[:length]
}

// flood reaches all that can be reached from root, and returns the greatest distance.
func (s *search) flood(root int) (farthest int) {
	for distance := range s.waves(root) {
		farthest = distance
	}
	return farthest
}
