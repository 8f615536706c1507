package judge

import (
	"slices"

	"maze/model"
)

// marked is the cells of a maze that have a mark. Marks have no order, so a path must be made of them.
type marked struct {
	maze  *model.Maze
	cells []model.Cell // each once
	has   map[model.Cell]bool
}

func newMarked(m *model.Maze, cells []model.Cell) marked {
	k := marked{maze: m, has: map[model.Cell]bool{}}
	for _, c := range cells {
		if !k.has[c] {
			k.cells, k.has[c] = append(k.cells, c), true
		}
	}
	return k
}

func (k marked) count() int { return len(k.cells) }

// beside returns the marked cells that are one step from a cell.
func (k marked) beside(c model.Cell) (cells []model.Cell) {
	for side := range model.AllWalls.Sides() {
		if k.has[c.Next(side)] && k.maze.CanStep(c, side) {
			cells = append(cells, c.Next(side))
		}
	}
	return cells
}

// without returns the marks that are not on a path.
func (k marked) without(path model.Path) []model.Cell {
	onPath := newMarked(k.maze, path)
	return only(k.cells, func(c model.Cell) bool { return !onPath.has[c] })
}

// way returns the shortest way over the marks, or nil.
func (k marked) way(ends model.Ends) (way model.Path) {
	towardsExit := map[model.Cell]model.Cell{ends.Exit: ends.Exit}
	for waiting := []model.Cell{ends.Exit}; len(waiting) > 0; waiting = waiting[1:] {
		for _, next := range k.beside(waiting[0]) {
			_, isReached := towardsExit[next]
			if !isReached {
				towardsExit[next], waiting = waiting[0], append(waiting, next)
			}
		}
	}
	_, isJoined := towardsExit[ends.Entry]
	if !isJoined {
		return nil
	}
	for c := ends.Entry; c != ends.Exit; c = towardsExit[c] {
		way = append(way, c)
	}
	return append(way, ends.Exit)
}

// tour follows a way, and turns into all the marks that hang on it and back. A way of one cell is not returned to.
func (k marked) tour(way model.Path) (tour model.Path) {
	visited, lastNew := newMarked(k.maze, way).has, 0
	for _, start := range way {
		tour = append(tour, start)
		for trail := (model.Path{start}); ; {
			beside := k.beside(trail[len(trail)-1])
			next := slices.IndexFunc(beside, func(c model.Cell) bool { return !visited[c] })
			if next >= 0 {
				trail, visited[beside[next]], lastNew = append(trail, beside[next]), true, len(tour)
			} else {
				trail = trail[:len(trail)-1]
			}
			if len(trail) == 0 {
				break
			}
			tour = append(tour, trail[len(trail)-1])
		}
	}
	if len(way) == 1 {
		return tour[:lastNew+1]
	}
	return tour
}

// withTheRest goes on from a tour to the first few groups of marks that it has not reached, so that they are drawn too.
func (k marked) withTheRest(tour model.Path) model.Path {
	const mostGroups, mostMarks = 30, 5000
	tour = slices.Clone(tour)
	for groups := 0; groups < mostGroups && k.count() <= mostMarks; groups++ {
		last := tour[len(tour)-1]
		distance := func(c model.Cell) int { return max(c.X-last.X, last.X-c.X) + max(c.Y-last.Y, last.Y-c.Y) }
		rest := k.without(tour)
		if len(rest) == 0 {
			break
		}
		nearest := slices.MinFunc(rest, func(a, b model.Cell) int { return distance(a) - distance(b) })
		tour = append(tour, k.tour(model.Path{nearest})...)
	}
	return tour
}

// couldBeOnePath is for marks that touch each other, as those of a winding path do on open ground. To find
// a path through all of them can take ages, so this looks for the reasons why there can be none.
func (k marked) couldBeOnePath(ends model.Ends) bool {
	isJoined := len(k.without(k.tour(model.Path{ends.Entry}))) == 0
	// A path steps from black to white and back, as on a chessboard.
	colour := func(c model.Cell) int { return 1 - 2*((c.X+c.Y)%2) }
	balance := -(colour(ends.Entry) + colour(ends.Exit)) / 2
	stepsAt := func(c model.Cell) int { return 2 - int(oneIf(c == ends.Entry || c == ends.Exit)) }
	hasNoChoice := func(c model.Cell) bool { return len(k.beside(c)) == stepsAt(c) }
	for _, c := range k.cells {
		balance += colour(c)
		isDeadEnd := len(k.beside(c)) < stepsAt(c)
		isFork := count(k.beside(c), hasNoChoice) > stepsAt(c)
		if isDeadEnd || isFork {
			return false
		}
	}
	return isJoined && balance == 0
}
