// The tuned twin of division.go, for large rectangles that nobody watches.

package model

// axis is a direction in the maze: across is 0 and up is 1. A table by axis takes the place of a
// branch on the way in which a room is split.
type axis struct {
	stride    int   // what a step adds to an index
	near, far Walls // a wall across the axis, for the cell before it and for the cell after it
}

// area is a room, given by the index of its corner and its size along each axis.
type area struct {
	corner int
	size   [2]int
}

// divisionTuned keeps its rooms in a slice, and corridors never stay on it.
func divisionTuned(j *job, random random) {
	m := j.maze
	clearRoom(m)
	if m.rows == 1 || m.cols == 1 {
		return
	}
	cells := m.cells
	axes := [2]axis{{1, Right, Left}, {m.cols, Up, Down}}
	rooms := []area{{origin, [2]int{m.cols, m.rows}}}

	for built := 0; len(rooms) > 0; {
		top := len(rooms) - 1
		rooms = append(rooms, area{})
		r := &rooms[top]
		cut := oneIf(random.below(r.size[0]+r.size[1]) >= r.size[0])
		across, along := &axes[cut], axes[1-cut].stride
		corner, depth, length := r.corner, r.size[cut], r.size[1-cut]
		firstDepth := 1 + random.below(depth-1)
		door := random.below(length)

		// The wall is built whole, and then its door is opened.
		stride, near, far := across.stride, across.near, across.far
		start := corner + firstDepth*stride
		for at := start; at != start+length*along; at += along {
			cells[at-stride] |= near
			cells[at] |= far
		}
		cells[start+door*along-stride] &^= near
		cells[start+door*along] &^= far

		// Both halves are written, but one that is a corridor is not counted.
		r.corner = start
		r.size[cut] = depth - firstDepth
		top += oneIf(depth-firstDepth > 1)
		r = &rooms[top]
		r.corner = corner
		r.size[cut] = firstDepth
		r.size[1-cut] = length
		top += oneIf(firstDepth > 1)
		rooms = rooms[:top]

		built += length - 1
		if j.cancelledAfter(length, built) {
			return
		}
	}
}

// clearRoom leaves only the outer wall.
func clearRoom(m *Maze) {
	clear(m.cells)
	bottom, top := m.Row(0), m.Row(m.rows-1)
	for x := range m.cols {
		bottom[x] |= Down
		top[x] |= Up
	}
	for first := 0; first < len(m.cells); first += m.cols {
		m.cells[first] |= Left
		m.cells[first+m.cols-1] |= Right
	}
}
