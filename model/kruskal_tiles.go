package model

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"maze/model/progress"
	"maze/model/unionfind"
)

// Plain Kruskal jumps about the whole maze, and so waits on memory. The tiled form takes each
// tile's walls in rank order by themselves. A wall within one set stays, as it would in any case.
// A wall between two sets falls for certain if either set has no cell on the tile's rim, since
// nothing outside can have joined them. Otherwise it is put off to one last pass, which knows only
// the rim cells, the walls put off and the walls between tiles.

// tileSide keeps a tile's walls and sets within a core's own cache.
const tileSide = 192

// tiling cuts a maze into tiles and numbers the cells on their rims.
type tiling struct {
	*carver
	width, height int // of a whole tile
	across, down  int // how many tiles
}

// lateWall is a wall for the last pass, with a rim cell from the set on either side of it.
type lateWall struct {
	wall rankedWall
	a, b int32
}

func kruskalTiled(c *carver, side int) {
	rows, cols := c.maze.rows, c.maze.cols
	t := tiling{carver: c}
	// A narrow maze gets long tiles, so that tiles keep their area.
	t.width = min(cols, side*side/min(rows, side))
	t.height = min(rows, side*side/t.width)
	t.across, t.down = (cols+t.width-1)/t.width, (rows+t.height-1)/t.height

	late := make([][]lateWall, t.across*t.down)
	workspaces := sync.Pool{New: func() any { return newTile(t.width * t.height) }}
	err := progress.Each(progress.Part(c.ctx, 0, 0.9), len(late), runtime.GOMAXPROCS(0), func(_ context.Context, i int) error {
		workspace := workspaces.Get().(*tile)
		defer workspaces.Put(workspace)
		late[i] = workspace.carve(&t, Cell{i % t.across * t.width, i / t.across * t.height})
		return nil
	})
	if err == nil {
		t.lastPass(slices.Concat(late...))
	}
}

// rim returns a number of its own for a cell that touches another tile.
func (t *tiling) rim(c Cell) int32 {
	rows, cols := t.maze.rows, t.maze.cols
	// Seams are numbered from 0, and each has a line of cells on either side.
	if seam, line := (c.Y+1)/t.height-1, (c.Y+1)%t.height; line < 2 && uint(seam) < uint(t.down-1) {
		return int32((2*seam+line)*cols + c.X)
	}
	seam, line := (c.X+1)/t.width-1, (c.X+1)%t.width
	return int32(2*(t.down-1)*cols + (2*seam+line)*rows + c.Y)
}

func (t *tiling) lastPass(walls []lateWall) {
	slices.SortFunc(walls, func(a, b lateWall) int { return cmp.Compare(a.wall, b.wall) })
	sets := unionfind.New(2*(t.down-1)*t.maze.cols + 2*(t.across-1)*t.maze.rows)
	for _, late := range walls {
		if a, b := sets.Find(int(late.a)), sets.Find(int(late.b)); a != b {
			sets.Union(a, b)
			t.carve(late.wall.cell(), late.wall.side())
		}
	}
}

// tile is the memory for carving one tile. Its cells are numbered row by row from 0.
type tile struct {
	sets         *unionfind.Sets
	rim          []int32 // for a root, some rim cell of its set, or -1
	place        []int32 // each cell's index in the maze
	walls, spare []rankedWall
}

func newTile(cells int) *tile {
	return &tile{unionfind.New(cells), make([]int32, cells), make([]int32, cells),
		make([]rankedWall, 0, 2*cells), make([]rankedWall, 2*cells)}
}

// carve removes the walls that are certain to fall in the tile with this corner, and returns those
// left for the last pass.
func (w *tile) carve(t *tiling, corner Cell) []lateWall {
	width, height := min(t.width, t.maze.cols-corner.X), min(t.height, t.maze.rows-corner.Y)
	late := w.load(t, corner, width, height)
	sortByRank(w.walls, w.spare)

	offset := [2]int{1, width}
	for _, wall := range w.walls {
		at := wall.cell()
		a, b := w.sets.Find(at), w.sets.Find(at+offset[wall&1])
		if a == b {
			continue
		}
		rimA, rimB := w.rim[a], w.rim[b]
		w.rim[w.sets.Union(a, b)] = max(rimA, rimB)
		if place := int(w.place[at]); rimA|rimB < 0 {
			t.carve(place, wall.side())
		} else {
			late = append(late, lateWall{t.rankWall(place, wall.side()), rimA, rimB})
		}
	}
	return late
}

// load lists the tile's inner walls, finds its rim, and returns its walls to the next tiles.
func (w *tile) load(t *tiling, corner Cell, width, height int) (late []lateWall) {
	w.sets.Reset()
	w.walls = w.walls[:0]
	for y := range height {
		for x := range width {
			at, cell := y*width+x, Cell{corner.X + x, corner.Y + y}
			place := t.maze.index(cell)
			w.place[at], w.rim[at] = int32(place), -1
			right, up := t.ranks(place)
			if x < width-1 {
				w.walls = append(w.walls, packWall(right, at, Right))
			}
			if y < height-1 {
				w.walls = append(w.walls, packWall(up, at, Up))
			}
			if x > 0 && x < width-1 && y > 0 && y < height-1 {
				continue
			}
			edge := Left.If(x == 0) | Right.If(x == width-1) | Down.If(y == 0) | Up.If(y == height-1)
			seams := edge &^ t.maze.Border(cell)
			if seams != 0 {
				w.rim[at] = t.rim(cell)
			}
			for side := range (seams & (Right | Up)).Sides() {
				late = append(late, lateWall{t.rankWall(place, side), w.rim[at], t.rim(cell.Next(side))})
			}
		}
	}
	return late
}

// sortByRank is a radix sort on the two bytes of the rank. It keeps walls of equal rank in order.
func sortByRank(walls, spare []rankedWall) {
	from, to := walls, spare[:len(walls)]
	for _, shift := range [...]uint{32, 40} {
		var next [256]int32
		for _, wall := range from {
			next[uint8(wall>>shift)]++
		}
		sum := int32(0)
		for digit, count := range next {
			next[digit], sum = sum, sum+count
		}
		for _, wall := range from {
			digit := uint8(wall >> shift)
			to[next[digit]] = wall
			next[digit]++
		}
		from, to = to, from
	}
}
