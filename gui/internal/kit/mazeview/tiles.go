package mazeview

import (
	"math"

	"maze/internal/render"
	"maze/model"
)

// editsTiles reports whether the tool changes whole cells: their ground, or a tile map's walls.
func (v *View) editsTiles() bool {
	return v.scene.Maze != nil && (v.Tool == ToolGround || v.Tool == ToolWalls && v.scene.Maze.IsTiles())
}

func (v *View) editTile(c model.Cell, continues bool) {
	if v.Tool == ToolGround {
		v.OnGround(c, continues)
		return
	}
	v.OnTile(c, continues)
}

// canPointAt reports whether the cursor may stand on a place: a cell, or a wall tile.
func (v *View) canPointAt(c model.Cell) bool {
	m := v.scene.Maze
	return v.contains(c) || m != nil && m.IsTiles() && m.At(c) == model.Masked
}

// tileAt returns the cell or the wall tile under a point, if there is one.
func (v *View) tileAt(at render.Point) (model.Cell, bool) {
	tile, on := v.viewport.CellAt(at)
	return tile, on && v.canPointAt(tile) && !v.inOverview(at)
}

// tapTile zooms in first if tiles are too small to be aimed at.
func (v *View) tapTile(at render.Point) {
	tile, on := v.tileAt(at)
	switch {
	case !on:
	case v.wallsCanBeAimedAt():
		v.editTile(tile, false)
	default:
		v.Reveal(tile)
	}
}

// sweepTiles acts once on each tile that a drag comes to.
func (v *View) sweepTiles() func(from, to render.Point) {
	var last *model.Cell
	return v.inSmallSteps(func(at render.Point) {
		tile, on := v.tileAt(at)
		if on && (last == nil || tile != *last) {
			v.editTile(tile, last != nil)
			last = &tile
		}
	})
}

// inSmallSteps follows the pointer so closely that a fast drag skips nothing.
func (v *View) inSmallSteps(visit func(render.Point)) func(from, to render.Point) {
	return func(from, to render.Point) {
		steps := math.Ceil(math.Hypot(to.X-from.X, to.Y-from.Y)/v.viewport.Scale*8) + 1
		for step := 0.0; step <= steps; step++ {
			visit(render.Point{X: from.X + (to.X-from.X)*step/steps, Y: from.Y + (to.Y-from.Y)*step/steps})
		}
	}
}
