package model

// View is a maze seen through some edits, so that an editor need not copy a huge maze for each click.
// It has the rules for steps and walls on every grid; a Maze follows them as a View without edits.
type View struct {
	Maze  *Maze
	Edits map[Cell]Walls // cells that stand in place of the maze's own; may be nil
}

// At is Maze's At.
func (v View) At(c Cell) Walls {
	if len(v.Edits) > 0 {
		walls, isEdited := v.Edits[c]
		if isEdited {
			return walls
		}
	}
	return v.Maze.At(c)
}

func (v View) isOpen(c Cell, side Walls) bool { return !v.At(c).has(side | Missing) }

// Step returns the cell that is reached through one side of c, or false if a wall is in the way.
func (v View) Step(c Cell, side Walls) (Cell, bool) {
	if !v.isOpen(c, side) || !v.Maze.Sides(c).has(side) {
		return c, false
	}
	next := v.Maze.Beside(c, side)
	if v.entersTunnel(c, side) {
		next = next.Next(side)
	}
	if !v.isOpen(next, v.Maze.sideBack(c, side)) {
		return c, false
	}
	return next, true
}

// entersTunnel reports whether c is open toward the wall of a crossing, under which the way goes on.
func (v View) entersTunnel(c Cell, side Walls) bool {
	beside := v.At(c.Next(side))
	return beside.IsCrossing() && beside.has(side.Opposite()) && v.isOpen(c, side)
}

// Tunnel returns the two sides of a crossing under which its tunnel runs, or 0 for any other cell.
func (v View) Tunnel(c Cell) (sides Walls) {
	if !v.At(c).IsCrossing() {
		return 0
	}
	for side := range AllWalls.Sides() {
		sides |= side.If(v.entersTunnel(c.Next(side), side.Opposite()))
	}
	return sides
}

// WallChanges returns the cells that differ once the wall on one side of c is built or removed.
// Either way, a tunnel under that side is filled in. Only a rectangle's outer wall can be changed.
// A tile map has no such walls: see TileChanges.
func (v View) WallChanges(c Cell, side Walls, standing bool) map[Cell]Walls {
	m := v.Maze
	changes := map[Cell]Walls{}
	if m.isTiles || !m.IsRectangle() && !m.hasNeighbour(c, side) {
		return changes
	}
	set := func(cell Cell, members Walls, isSet bool) {
		walls, isChanged := changes[cell]
		if !isChanged {
			walls = v.At(cell)
		}
		changes[cell] = walls.with(members, isSet)
		if changes[cell] == v.At(cell) {
			delete(changes, cell)
		}
	}
	setOwnWall := func(cell Cell, own Walls) {
		set(cell, own, standing)
		if v.Tunnel(cell).has(own) {
			farMouth := cell.Next(own.Opposite())
			set(farMouth, own, true)
			set(cell, Crossing, false)
		}
	}
	setOwnWall(c, side)
	setOwnWall(m.Beside(c, side), m.sideBack(c, side))
	return changes
}
