package model

import "maze/model/unionfind"

// kruskal is ECS 60's generator: part 1 of the handout, the method of disjoint sets. It starts with
// every wall standing. Two cells are in one set exactly if a way joins them, and a wall falls only
// between two sets, so no second way ever opens and the maze has one solution.
//
// On the board, (x,y) is the cell number y*N + x. Its step and cancelled are no part of the algorithm:
// one tells a viewer what became of a wall, and the other lets a user give up.
func kruskal(b *board) {
	// At first no cell can reach another, so each is a set of its own.
	sets := unionfind.New(b.size())
	setsLeft := b.size()

	// The seed decides the order of the walls, and with it the maze.
	for wall := range b.wallsInRandomOrder() {
		// With one set left, every cell can reach every other.
		if setsLeft == 1 || b.cancelled() {
			return
		}

		// Find climbs to the root that names a cell's set, and compresses the path that it climbed.
		root := sets.Find(wall.cell)
		otherRoot := sets.Find(wall.neighbour)

		// Within one set the wall stays: without it there would be a loop.
		if root == otherRoot {
			b.step(Keep, wall.cell, wall.neighbour)
			continue
		}

		// Between two sets it falls. Union is the smart one, by size, and on two roots takes O(1).
		sets.Union(root, otherRoot)
		setsLeft--
		b.removeWall(wall.cell, wall.neighbour)
		b.step(Join, wall.cell, wall.neighbour)
	}
}
