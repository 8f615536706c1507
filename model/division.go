package model

import "maze/model/stack"

// division starts from one empty room. It splits a room with a wall that has one door, and goes on
// with both halves until every room is a corridor.
func division(c *carver) {
	cells := c.maze.cells
	for y := range c.maze.rows {
		for x := range c.maze.cols {
			cells[y*c.maze.cols+x] = c.maze.Border(Cell{x, y})
		}
	}
	c.step(Clear, 0, 0)

	type room struct{ corner, width, height int }
	var rooms stack.Stack[room]
	rooms.Push(room{0, c.maze.cols, c.maze.rows})

	// wall closes one side of a line of cells, all but a random one.
	wall := func(first int, along Walls, length int, side Walls) {
		door := c.random.below(length)
		for i := range length {
			if at := first + i*c.offset[along]; i != door {
				cells[at] |= side
				cells[at+c.offset[side]] |= side.Opposite()
				c.step(Build, at, at+c.offset[side])
			}
		}
	}
	for done := 0; rooms.Len() > 0 && !c.cancelled(done); {
		r, _ := rooms.Pop()
		switch {
		case r.width == 1 || r.height == 1:
			done += r.width * r.height
		case c.random.below(r.width+r.height) < r.width: // wide rooms tend to be cut upright
			left := 1 + c.random.below(r.width-1)
			wall(r.corner+left-1, Up, r.height, Right)
			rooms.Push(room{r.corner + left, r.width - left, r.height})
			rooms.Push(room{r.corner, left, r.height})
		default:
			lower := 1 + c.random.below(r.height-1)
			wall(r.corner+(lower-1)*c.maze.cols, Right, r.width, Up)
			rooms.Push(room{r.corner + lower*c.maze.cols, r.width, r.height - lower})
			rooms.Push(room{r.corner, r.width, lower})
		}
	}
}
