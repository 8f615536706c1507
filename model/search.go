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
		inner, out := eightOf(Left|Right|Down.If(y > 0)|Up.If(y < m.rows-1)), s.cells[y*m.cols:]
		for x := 0; x < len(row); x++ {
			if x == 0 || x+9 > len(row) {
				for side := range (AllWalls &^ row[x]).Sides() {
					out[x] |= side.If(m.CanStep(Cell{x, y}, side))
				}
				continue
			}
			facing := (openSides(row[x-1:])&eightOf(Right)|openSides(above[x:])&eightOf(Down))>>1 |
				(openSides(row[x+1:])&eightOf(Left)|openSides(below[x:])&eightOf(Up))<<1
			putEight(out[x:], openSides(row[x:])&facing&inner)
			x += 7
		}
	}
	return s
}

// Eight cells are handled at once, as the bytes of one number.

func eightOf(w Walls) uint64 { return uint64(w) * 0x0101010101010101 }

// openSides gives the sides without a wall for eight cells. A missing cell has none.
func openSides(c []Walls) uint64 {
	_ = c[7]
	walls := uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 | uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
	return ^(walls | walls>>4&0x0101010101010101*uint64(AllWalls))
}

func putEight(c []Walls, v uint64) {
	_ = c[7]
	c[0], c[1], c[2], c[3] = Walls(v), Walls(v>>8), Walls(v>>16), Walls(v>>24)
	c[4], c[5], c[6], c[7] = Walls(v>>32), Walls(v>>40), Walls(v>>48), Walls(v>>56)
}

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
		cell, end = cell.Next(s.cells[end]>>4), s.parent(end)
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

// expand takes each cell of a wave from the queue, and returns their unreached neighbours in next.
func (s *search) expand(wave, next []int32) []int32 {
	cells, cols, count := s.cells, int32(s.maze.cols), int32(0)
	next = slices.Grow(next[:0], 4*len(wave))[:4*len(wave)]
	// Which sides are open cannot be predicted, so this has no branches: all four neighbours are written,
	// each with its way back in the low bits, but only those behind an open side are counted.
	for _, at := range wave {
		onward := int32(cells[at] &^ (cells[at] >> 4).If(cells[at]>>4 != AllWalls))
		next[count] = (at-1)<<4 | int32(Right)
		count += onward & 1
		next[count] = (at+1)<<4 | int32(Left)
		count += onward >> 1 & 1
		next[count] = (at+cols)<<4 | int32(Down)
		count += onward >> 2 & 1
		next[count] = (at-cols)<<4 | int32(Up)
		count += onward >> 3 & 1
	}
	fresh := next[:0]
	for _, neighbour := range next[:count] {
		if at := neighbour >> 4; cells[at] <= AllWalls {
			cells[at] |= Walls(neighbour) << 4
			fresh = append(fresh, at)
		}
	}
	if s.reached += len(fresh); s.observe != nil {
		s.announceWave(wave, fresh)
	}
	return fresh
}

func (s *search) announceWave(wave, fresh []int32) {
	for _, at := range wave {
		s.announce(Dequeue, s.parent(int(at)), int(at))
		for ; len(fresh) > 0 && s.parent(int(fresh[0])) == int(at); fresh = fresh[1:] {
			s.announce(Enqueue, int(at), int(fresh[0]))
		}
	}
}

// flood reaches all that can be reached from root, and returns the greatest distance.
func (s *search) flood(root int) (farthest int) {
	for distance := range s.waves(root) {
		farthest = distance
	}
	return farthest
}
