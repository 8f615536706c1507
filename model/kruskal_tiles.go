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

// tileSide keeps a tile within a core's own cache, and the numbers of its walls within 16 bits.
const tileSide = 176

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
	workspaces := sync.Pool{New: func() any { return newTile(&t) }}
	err := progress.Each(progress.Part(c.ctx, 0, 0.9), len(late), runtime.GOMAXPROCS(0), func(_ context.Context, i int) error {
		workspace := workspaces.Get().(*tile)
		defer workspaces.Put(workspace)
		late[i] = workspace.carve(Cell{i % t.across * t.width, i / t.across * t.height})
		return nil
	})
	if err == nil {
		t.lastPass(sortLate(late))
	}
}

// rimNumber returns a number of its own for a cell that touches another tile.
func (t *tiling) rimNumber(c Cell) int32 {
	rows, cols := t.maze.rows, t.maze.cols
	// Seams are numbered from 0, and each has a line of cells on either side.
	if seam, line := (c.Y+1)/t.height-1, (c.Y+1)%t.height; line < 2 && uint(seam) < uint(t.down-1) {
		return int32((2*seam+line)*cols + c.X)
	}
	seam, line := (c.X+1)/t.width-1, (c.X+1)%t.width
	return int32(2*(t.down-1)*cols + (2*seam+line)*rows + c.Y)
}

// sortLate deals the walls out by rank, which leaves only short stretches to sort.
func sortLate(lists [][]lateWall) []lateWall {
	if len(lists) == 1 {
		return nil // a lone tile has no rim
	}
	next := make([]int, 1<<16+1)
	for _, list := range lists {
		for _, late := range list {
			next[late.wall>>32+1]++
		}
	}
	for rank := range 1 << 16 {
		next[rank+1] += next[rank]
	}
	walls := make([]lateWall, next[1<<16])
	for _, list := range lists {
		for _, late := range list {
			walls[next[late.wall>>32]] = late
			next[late.wall>>32]++
		}
	}
	start := 0
	for _, end := range next {
		slices.SortFunc(walls[start:end], func(a, b lateWall) int { return cmp.Compare(a.wall, b.wall) })
		start = end
	}
	return walls
}

func (t *tiling) lastPass(walls []lateWall) {
	sets := unionfind.New(2*(t.down-1)*t.maze.cols + 2*(t.across-1)*t.maze.rows)
	for _, late := range walls {
		if a, b := sets.Find(int(late.a)), sets.Find(int(late.b)); a != b {
			sets.Union(a, b)
			t.carve(late.wall.cell(), late.wall.side())
		}
	}
}
