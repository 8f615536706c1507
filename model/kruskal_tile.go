package model

import "maze/model/unionfind"

// tile is the memory for carving one tile. Its cells are numbered row by row from 0. Cell n has
// wall 2n on its right and wall 2n+1 above it.
type tile struct {
	*tiling
	corner        Cell
	width, height int

	keys  []uint32 // a wall's rank and then its number, so that keys sort as rankedWalls do
	fates []fate
	home  []uint16 // the cell that stands for a cell in sets, once the certain walls have fallen
	rim   []int32  // for a root, some rim cell of its set, or -1
	sets  *unionfind.Sets

	undecided, spare []uint32
}

type fate uint8

const (
	undecided fate = iota
	falls
	stays
)

func newTile(t *tiling) *tile {
	cells := t.width * t.height
	return &tile{tiling: t, keys: make([]uint32, 2*cells), fates: make([]fate, 2*cells), home: make([]uint16, cells),
		rim: make([]int32, cells), sets: unionfind.New(cells), undecided: make([]uint32, 2*cells), spare: make([]uint32, 2*cells)}
}

// carve removes the walls that are certain to fall in the tile with this corner, and returns those
// left for the last pass.
func (t *tile) carve(corner Cell) []lateWall {
	t.corner, t.width, t.height = corner, min(t.tiling.width, t.maze.cols-corner.X), min(t.tiling.height, t.maze.rows-corner.Y)
	late := t.rankWalls()
	t.decideByNeighbours()

	t.sets.Reset()
	for _, key := range t.sortUndecided() {
		wall := int(uint16(key))
		one, other := t.cellsAt(wall)
		a, b := t.sets.Find(int(t.home[one])), t.sets.Find(int(t.home[other]))
		if a == b {
			continue
		}
		rimA, rimB := t.rim[a], t.rim[b]
		if t.rim[t.sets.Union(a, b)] = max(rimA, rimB); rimA|rimB < 0 {
			t.fates[wall] = falls
		} else {
			place := t.maze.index(Cell{corner.X + one%t.width, corner.Y + one/t.width})
			late = append(late, lateWall{packWall(uint16(key>>16), place, Right<<(wall&1)), rimA, rimB})
		}
	}
	t.store()
	return late
}

func (t *tile) cellsAt(wall int) (one, other int) { return wall >> 1, wall>>1 + 1 + wall&1*(t.width-1) }

// rankWalls also finds the tile's rim, and returns its walls to the next tiles.
func (t *tile) rankWalls() (late []lateWall) {
	clear(t.fates)
	for y := range t.height {
		first, place := y*t.width, t.maze.index(Cell{t.corner.X, t.corner.Y + y})
		keys, home, rim := t.keys[2*first:][:2*t.width], t.home[first:][:t.width], t.rim[first:][:t.width]
		for x := range home {
			right, up := t.ranks(place + x)
			wall := uint32(2 * (first + x))
			keys[2*x], keys[2*x+1] = uint32(right)<<16|wall, uint32(up)<<16|wall+1
			home[x], rim[x] = uint16(first+x), -1
		}
		step := max(1, t.width-1) // from the left edge straight to the right
		if y == 0 || y == t.height-1 {
			step = 1
		}
		for x := 0; x < t.width; x += step {
			cell := Cell{t.corner.X + x, t.corner.Y + y}
			edges := Left.If(x == 0) | Right.If(x == t.width-1) | Down.If(y == 0) | Up.If(y == t.height-1)
			seams := edges &^ t.maze.Border(cell)
			if seams != 0 {
				rim[x] = t.rimNumber(cell)
			}
			for side := range (edges & (Right | Up)).Sides() {
				if t.fates[2*(first+x)+int(side/Up)] = stays; seams&side != 0 {
					late = append(late, lateWall{t.rankWall(place+x, side), rim[x], t.rimNumber(cell.Next(side))})
				}
			}
		}
	}
	return late
}

// decideByNeighbours settles seven walls in ten without sorting or sets. A cell's first wall in rank
// order falls, as the cell is still alone. The last of the four walls around a post stays, as the
// other three have joined its cells by then.
func (t *tile) decideByNeighbours() {
	keys, fates, home, up := t.keys, t.fates, t.home[:t.width*t.height], 2*t.width
	for y := range t.height - 1 {
		for wall := y * up; wall < (y+1)*up-2; wall += 2 {
			fates[uint16(max(keys[wall], keys[wall+1], keys[wall+3], keys[wall+up]))] = stays
		}
	}
	// Cells on the edge are left out, so each group that this joins has at most one of them, as its home.
	for y := 1; y < t.height-1; y++ {
		for at := y*t.width + 1; at < (y+1)*t.width-1; at++ {
			first := int(uint16(min(keys[2*at], keys[2*at+1], keys[2*at-2], keys[2*at+1-up])))
			one, other := t.cellsAt(first)
			fates[first], home[at] = falls, uint16(one+other-at)
		}
	}
	// Each cell now points at a neighbour. Pointers are followed, doubling their reach, until they rest.
	for moved := uint16(1); moved != 0; {
		moved = 0
		for at, next := range home {
			home[at] = home[next]
			moved |= home[at] ^ next
		}
	}
}

// sortUndecided is a radix sort on the two bytes of the rank, which keeps walls of equal rank in order.
func (t *tile) sortUndecided() []uint32 {
	count, isUndecided := 0, [4]int{undecided: 1}
	for wall, fate := range t.fates[:2*t.width*t.height] {
		t.undecided[count] = t.keys[wall]
		count += isUndecided[fate&3]
	}
	from, to := t.undecided[:count], t.spare[:count]
	for _, shift := range [...]uint{16, 24} {
		var next [256]int32
		for _, key := range from {
			next[uint8(key>>shift)]++
		}
		sum := int32(0)
		for digit, count := range next {
			next[digit], sum = sum, sum+count
		}
		for _, key := range from {
			digit := uint8(key >> shift)
			to[next[digit]] = key
			next[digit]++
		}
		from, to = to, from
	}
	return from
}

// store removes the fallen walls from the maze.
func (t *tile) store() {
	fallen := func(f fate) Walls { return Walls(f & falls) }
	for y := range t.height {
		row := t.maze.Row(t.corner.Y + y)[t.corner.X:][:t.width]
		fates, below := t.fates[2*y*t.width:][:2*t.width], t.fates[2*max(0, y-1)*t.width:][:2*t.width]
		left, down := Walls(0), Down.If(y > 0)
		for x := range row {
			right := fallen(fates[2*x])
			row[x] = AllWalls &^ (left*Left | right*Right | fallen(fates[2*x+1])*Up | fallen(below[2*x+1])*down)
			left = right
		}
	}
}
