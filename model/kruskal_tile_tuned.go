// Tuned code: one tile of kruskal_tuned.go.
//
// A tile uses Borůvka's method, which needs no sorting and hardly a branch. The lowest-ranked wall
// around a group of cells is sure to fall, so in each round every group joins the one behind that wall.
// A group with a cell on the rim may have a lower wall in another tile, so it waits to be joined.

package model

import (
	"math"
	"slices"
	"sync"
)

// tileWall packs, from the top, a wall's rank, its number and the groups on its two sides, so that
// walls compare in the order of the plain form. A tile's cells are numbered row by row from 0, and
// cell n has wall 2n on its right and wall 2n+1 above it.
type tileWall uint64

// noWall compares after every wall, and has a number that none has.
const noWall tileWall = math.MaxUint64

func (w tileWall) rank() uint16   { return uint16(w >> 48) }
func (w tileWall) number() uint16 { return uint16(w >> 32) }

func (w tileWall) groups() (a, b uint16) { return uint16(w >> 16), uint16(w) }

func (w tileWall) between(a, b uint16) tileWall {
	return w&^math.MaxUint32 | tileWall(a)<<16 | tileWall(b)
}

// verdict is what becomes of a wall. Only falls is odd.
type verdict uint8

const (
	undecided verdict = 0
	falls     verdict = 1
	stays     verdict = 2
	putOff    verdict = 4
)

// tile is the memory for carving one tile. Its arrays take any 16-bit index, which spares all checks.
type tile struct {
	corner        Cell
	width, height int
	rim           []int32 // the rim numbers of the groups from 0 on, which each hold one rim cell
	rimCells      []int   // the numbers of those cells in the tile

	groupCount int
	wallCount  int
	walls      [1 << 16]tileWall // at first by number; later those between two groups
	verdicts   [1 << 16]verdict  // by number
	lowest     [1 << 16]tileWall // by group
	parent     [1 << 16]uint16   // the group that a group joins, or itself
	rootLabel  [1 << 16]uint16   // for a group that joins none, its number in the next round
	label      [1 << 16]uint16   // the same for every group
}

var spareTiles = sync.Pool{New: func() any { return new(tile) }}

// carveTile removes the walls that are sure to fall in a tile, and returns those for the last pass.
func (t *tiling) carveTile(number int) []lateWall {
	tile := spareTiles.Get().(*tile)
	defer spareTiles.Put(tile)
	tile.corner = Cell{number % t.across * t.width, number / t.across * t.height}
	tile.width = min(t.width, t.maze.cols-tile.corner.X)
	tile.height = min(t.height, t.maze.rows-tile.corner.Y)

	late := tile.findRim(t)
	tile.rankWalls(t)
	waiting := len(tile.rim)
	if tile.groupCount > 1 {
		tile.joinGroups(waiting, falls)
		tile.dropDecidedWalls()
		tile.relabelWalls()
		tile.joinAll(waiting, falls)
	}

	// The walls that are left part rim groups. Only those of a tree among them can fall in the end.
	left := slices.Clone(tile.walls[:tile.wallCount])
	tile.joinAll(0, putOff)
	for _, wall := range left {
		if tile.verdicts[wall.number()] == putOff {
			late = append(late, tile.asLate(wall, t.maze))
		}
	}
	tile.store(t.maze)
	return late
}

// findRim lists the cells that touch another tile, and returns the walls to the next tiles.
func (t *tile) findRim(all *tiling) (late []lateWall) {
	t.rim, t.rimCells = t.rim[:0], t.rimCells[:0]
	if all.rimSize() == 0 {
		return nil
	}
	late = make([]lateWall, 0, 6*tileSide)
	for y := range t.height {
		stride := max(1, t.width-1) // from the left edge straight to the right
		if y == 0 || y == t.height-1 {
			stride = 1
		}
		for x := 0; x < t.width; x += stride {
			cell := Cell{t.corner.X + x, t.corner.Y + y}
			edges := Left.If(x == 0) | Right.If(x == t.width-1) | Down.If(y == 0) | Up.If(y == t.height-1)
			seams := edges & all.maze.innerSides(cell)
			if seams == 0 {
				continue
			}
			own, at := all.rimNumber(cell), all.maze.index(cell)
			t.rim = append(t.rim, own)
			t.rimCells = append(t.rimCells, y*t.width+x)
			rightRank, upRank := all.random.wallRanks(at)
			if seams.has(Right) {
				late = append(late, lateWall{rightRank, Right, int32(at), own, all.rimNumber(cell.Next(Right))})
			}
			if seams.has(Up) {
				late = append(late, lateWall{upRank, Up, int32(at), own, all.rimNumber(cell.Next(Up))})
			}
		}
	}
	return late
}

// rankWalls makes each cell a group, numbered after the rim groups, and finds its lowest wall.
func (t *tile) rankWalls(all *tiling) {
	cells, firstGroup := t.width*t.height, len(t.rim)
	t.groupCount = firstGroup + cells
	t.wallCount = 0
	clear(t.verdicts[:2*cells])

	for y := range t.height {
		first := y * t.width
		t.rankRow(first, all.maze.index(Cell{t.corner.X, t.corner.Y + y}), all.random)
		t.leaveOut(2 * (first + t.width - 1))
		if y == t.height-1 {
			for cell := first; cell < cells; cell++ {
				t.leaveOut(2*cell + 1)
			}
		}
		t.compareRow(first)
	}
	// A rim cell joins its rim group, through a wall that does not exist.
	for group, cell := range t.rimCells {
		t.lowest[firstGroup+cell] = noWall.between(uint16(group), uint16(firstGroup+cell))
	}
}

// rankRow lists the walls of the row that starts at one cell of the tile, and at one index in the maze.
func (t *tile) rankRow(first, index int, random random) {
	const toNextCell = 2<<32 | 1<<16 | 1
	group := uint16(len(t.rim) + first)
	right := (tileWall(2*first) << 32).between(group, group+1)
	rightToUp := tileWall(1<<32 + t.width - 1)
	for end := index + t.width; index < end; index++ {
		rightRank, upRank := random.wallRanks(index)
		t.walls[right.number()] = tileWall(rightRank)<<48 | right
		t.walls[right.number()+1] = tileWall(upRank)<<48 | (right + rightToUp)
		right += toNextCell
	}
}

// leaveOut takes out a wall on the edge of the tile.
func (t *tile) leaveOut(wall int) {
	t.walls[wall] = noWall
	t.verdicts[wall] = stays
}

// compareRow finds the lowest wall of each cell in a row. It also decides the highest of the four
// walls that meet at a corner: it stays, since the other three have joined its cells by its turn.
func (t *tile) compareRow(first int) {
	lowest := t.lowest[len(t.rim)+first:][:t.width]
	wall, rowOfWalls := uint16(2*first), uint16(2*t.width)
	if first == 0 {
		left := noWall
		for x := range lowest {
			lowest[x] = min(t.walls[2*x], t.walls[2*x+1], left)
			left = t.walls[2*x]
		}
		return
	}
	lowest[0] = min(t.walls[wall], t.walls[wall+1], t.walls[wall+1-rowOfWalls])
	for x := 1; x < len(lowest); x++ {
		wall += 2
		below := wall - rowOfWalls
		left, down := t.walls[wall-2], t.walls[below+1]
		lowest[x] = min(t.walls[wall], t.walls[wall+1], left, down)
		highest := max(left, down, t.walls[below-2], t.walls[below-1])
		t.verdicts[highest.number()] = stays
	}
}

// joinAll goes on until only the waiting groups are left, or one group if none waits.
func (t *tile) joinAll(waiting int, outcome verdict) {
	for t.groupCount > max(1, waiting) {
		t.joinGroups(waiting, outcome)
		t.relabelWalls()
	}
}

// joinGroups is one round: each group after the waiting ones joins the group behind its lowest wall.
func (t *tile) joinGroups(waiting int, outcome verdict) {
	for group := range uint16(waiting) {
		t.parent[group] = group
		t.rootLabel[group] = group
	}
	roots, groups := uint16(waiting), uint16(t.groupCount)
	for group := roots; group < groups; group++ {
		wall := t.lowest[group]
		t.verdicts[wall.number()] = outcome
		a, b := wall.groups()
		other := a ^ b ^ group
		// Of two groups that choose each other, the first is the root.
		isRoot := uint16(oneIf(t.lowest[other] == wall) & oneIf(group < other))
		t.parent[group] = other ^ (a^b)&-isRoot
		t.rootLabel[group] = roots
		roots += isRoot
	}
	for group := range groups {
		// Four steps nearly always reach the root, so the loop's branch is guessed right.
		root := t.parent[t.parent[t.parent[t.parent[group]]]]
		for t.parent[root] != root {
			root = t.parent[root]
		}
		t.label[group] = t.rootLabel[root]
	}
	t.groupCount = int(roots)
}

// dropDecidedWalls follows the first round, which leaves three walls in ten.
func (t *tile) dropDecidedWalls() {
	kept := uint16(0)
	for wall := range uint16(2 * t.width * t.height) {
		t.walls[kept] = t.walls[wall]
		kept += uint16(oneIf(t.verdicts[wall] == undecided))
	}
	t.wallCount = int(kept)
}

// relabelWalls follows a round. It drops the walls within a group, and finds each group's lowest.
func (t *tile) relabelWalls() {
	kept := uint16(0)
	for _, wall := range t.walls[:t.wallCount] {
		a, b := wall.groups()
		a, b = t.label[a], t.label[b]
		t.walls[kept] = wall.between(a, b)
		kept += uint16(oneIf(a != b))
	}
	t.wallCount = int(kept)

	lowest := t.lowest[:t.groupCount]
	for group := range lowest {
		lowest[group] = noWall
	}
	for _, wall := range t.walls[:kept] {
		a, b := wall.groups()
		t.lowest[a] = min(t.lowest[a], wall)
		t.lowest[b] = min(t.lowest[b], wall)
	}
}

// asLate describes a wall between two rim groups in the terms of the whole maze.
func (t *tile) asLate(wall tileWall, m *Maze) lateWall {
	cell, width := wall.number()/2, uint16(t.width)
	at := m.index(Cell{t.corner.X + int(cell%width), t.corner.Y + int(cell/width)})
	side := Right << (wall.number() % 2)
	a, b := wall.groups()
	return lateWall{wall.rank(), side, int32(at), t.rim[a], t.rim[b]}
}

// store removes the fallen walls from the maze.
func (t *tile) store(m *Maze) {
	fell := func(wall uint16) Walls { return Walls(t.verdicts[wall] & falls) }
	wall, rowOfWalls := uint16(0), uint16(2*t.width)
	for y := range t.height {
		row := m.Row(t.corner.Y + y)[t.corner.X:][:t.width]
		left := Walls(0)
		down := Down.If(y > 0)
		for x := range row {
			right := fell(wall)
			row[x] = AllWalls ^ (left*Left | right*Right | fell(wall+1)*Up | fell(wall+1-rowOfWalls)*down)
			left = right
			wall += 2
		}
	}
}
