// Tuned code: the tree that the solvers' twins, the checks and the measures grow on a rectangle.

package model

import (
	"context"
	"iter"
	"slices"
)

// search is the working copy of a maze, at a byte a cell. In place of its walls a cell has the sides
// that can be crossed. Its note is empty until it is reached, and then the side that leads back
// toward the root; the root has all four.
type search struct {
	job
	cells   []Walls
	offsets [16]int
	reached int

	// For waves. The lists are kept between calls, as a broken maze can have millions of regions.
	onward                [16]onward
	wave                  []int32
	arrivals, newArrivals []arrival
}

// arrival packs the index of a cell above the side that leads back from it.
type arrival int32

func (a arrival) cell() int   { return int(a >> noteShift) }
func (a arrival) back() Walls { return Walls(a) & AllWalls }

// onward is a set of up to three sides, as the arrivals that they give from index 0.
type onward struct {
	arrivals [3]arrival
	count    int32
}

// arrivalThrough returns the arrival of a step from a cell.
func (s *search) arrivalThrough(at int, side Walls) arrival {
	return arrival(s.neighbour(at, side)<<noteShift) | arrival(side.Opposite())
}

// newSearch opens a passage wherever CanStep holds.
func newSearch(ctx context.Context, m *Maze) *search {
	s := &search{job: job{ctx: ctx, maze: m}, cells: make([]Walls, len(m.cells)), offsets: m.offsets()}
	for y := range m.rows {
		m.passagesOfRow(y, s.cells[y*m.cols:])
	}
	for sides := Walls(1); sides < AllWalls; sides++ {
		first := sides.first()
		rest := &s.onward[sides&^first]
		arrivals := [3]arrival{s.arrivalThrough(0, first), rest.arrivals[0], rest.arrivals[1]}
		s.onward[sides] = onward{arrivals, 1 + rest.count}
	}
	return s
}

// passages returns the sides of a cell that can be crossed.
func (s *search) passages(at int) Walls { return s.cells[at] & AllWalls }

// open lets one more side of a cell be crossed.
func (s *search) open(at int, side Walls) { s.cells[at] |= side }

func (s *search) neighbour(at int, side Walls) int { return at + s.offsets[side&AllWalls] }

func (s *search) isReached(at int) bool { return s.cells[at] > AllWalls }

// reach adds a cell to the tree, with the side that leads back; AllWalls makes it a root.
func (s *search) reach(at int, back Walls) {
	s.cells[at] |= back.asNote()
	s.reached++
}

// parent returns the cell that at was reached from. A root is its own parent.
func (s *search) parent(at int) int { return s.neighbour(at, s.cells[at].note()) }

// forget fells the tree and keeps the passages.
func (s *search) forget() {
	rest := s.cells
	for ; len(rest) >= 8; rest = rest[8:] {
		storeEight(rest, loadEight(rest)&eightOf(AllWalls))
	}
	for at := range rest {
		rest[at] &= AllWalls
	}
	s.reached = 0
}

// pathTo returns the way from the root to a reached cell.
func (s *search) pathTo(end int) Path {
	length := 1
	for at := end; s.parent(at) != at; at = s.parent(at) {
		length++
	}
	path := make(Path, length)
	at, cell := end, s.maze.cell(end)
	for i := range slices.Backward(path) {
		path[i] = cell
		cell = cell.Next(s.cells[at].note())
		at = s.parent(at)
	}
	return path
}

// waves grows a tree from root, breadth first. It yields each distance with the cells at that
// distance, in the order of the plain queue, when they have been reached and no others have.
func (s *search) waves(root int) iter.Seq2[int, []int32] {
	return func(yield func(int, []int32) bool) {
		s.startWaves(root)
		for distance := 0; len(s.wave) > 0; distance++ {
			if !yield(distance, s.wave) || s.cancelledAfter(len(s.wave), s.reached) {
				return
			}
			s.nextWave()
		}
	}
}

func (s *search) startWaves(root int) {
	s.reach(root, AllWalls)
	s.wave = append(s.wave[:0], int32(root))
	s.arrivals = s.arrivals[:0]
	for side := range s.passages(root).Sides() {
		s.arrivals = append(s.arrivals, s.arrivalThrough(root, side))
	}
}

// nextWave reaches the cells at which the last wave arrives, and lists where those lead.
func (s *search) nextWave() {
	most := len(s.arrivals)
	if cap(s.wave) < most || cap(s.newArrivals) < 3*most {
		s.wave = make([]int32, 2*most+16)
		s.newArrivals = make([]arrival, 3*len(s.wave))
	}
	cells, wave, next := s.cells, s.wave[:most], s.newArrivals[:3*most]
	size, count := 0, 0
	for _, a := range s.arrivals {
		at := a.cell()
		open := cells[at]
		if open > AllWalls { // reached by another way, which takes a loop
			continue
		}
		cells[at] = open | a.back().asNote()
		wave[size] = int32(at)
		size++

		// How many ways lead on cannot be guessed, so three are written and only the real ones counted.
		o := &s.onward[open&^a.back()&AllWalls]
		here := a &^ arrival(AllWalls)
		next[count+2] = here + o.arrivals[2]
		next[count+1] = here + o.arrivals[1]
		next[count] = here + o.arrivals[0]
		count += int(o.count)
	}
	s.reached += size
	s.wave = wave[:size]
	s.arrivals, s.newArrivals = next[:count], s.arrivals
}

// flood reaches all that can be reached from root, and returns the greatest distance.
func (s *search) flood(root int) (farthest int) {
	for distance := range s.waves(root) {
		farthest = distance
	}
	return farthest
}
