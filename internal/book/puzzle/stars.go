package puzzle

import (
	"slices"
	"sort"
)

// Stars grades each of a book's puzzles from 1 to Levels, by its place among the others: the easiest fifth
// gets one star, and the hardest five. Too few puzzles have no range of their own, and get their Level.
func Stars(puzzles []Puzzle) []int {
	scores := make([]int, len(puzzles))
	for i, p := range puzzles {
		scores[i] = p.Difficulty.Score()
	}
	ranked := slices.Sorted(slices.Values(scores))
	stars := make([]int, len(puzzles))
	for i, score := range scores {
		easier := sort.SearchInts(ranked, score)
		stars[i] = 1 + easier*Levels/len(puzzles)
		if len(puzzles) < Levels {
			stars[i] = levelOf(score)
		}
	}
	return stars
}

// inOrderOfStars moves as few puzzles as it takes for the stars never to fall.
func inOrderOfStars(puzzles []Puzzle) (ordered []Puzzle) {
	stars := Stars(puzzles)
	for wanted := 1; wanted <= Levels; wanted++ {
		for i, p := range puzzles {
			if stars[i] == wanted {
				ordered = append(ordered, p)
			}
		}
	}
	return ordered
}
