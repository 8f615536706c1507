package model

import "math"

// layCosts covers a percentage of a maze's cells with patches of mud and of water, in turn.
func layCosts(b *board, percent int) {
	starts := make([]int, b.size())
	for cell := range starts {
		starts[cell] = cell
	}
	shuffle(&b.random, starts)

	// A large maze has larger patches, so that they can be seen, and are worth a way round.
	largestPatch := 1 + int(math.Sqrt(float64(b.size())))/2
	wanted := (b.size()*percent + 50) / 100
	cost, otherCost := MudCost, WaterCost
	for _, start := range starts {
		if b.visitedCount == wanted || b.cancelled() {
			return
		}
		if b.isVisited(start) {
			continue
		}
		size := min(1+b.random.below(largestPatch), wanted-b.visitedCount)
		layPatch(b, start, size, cost)
		cost, otherCost = otherCost, cost
	}
}

// layPatch spreads from a cell over plain floor. It takes no notice of walls, as a pond would not.
func layPatch(b *board, start, size, cost int) {
	rim := []int{start}
	for size > 0 && len(rim) > 0 {
		pick := b.random.below(len(rim))
		cell := rim[pick]
		rim[pick] = rim[len(rim)-1]
		rim = rim[:len(rim)-1]
		if b.isVisited(cell) {
			continue
		}
		b.visit(cell)
		b.setCost(cell, cost)
		size--
		rim = append(rim, b.unvisitedNeighbours(cell)...)
	}
}
