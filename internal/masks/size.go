package masks

import (
	"math"

	"maze/model"
)

// Lengths are in steps from one cell to the next.
const (
	usualSide   = 30  // of a square as large as the box around a plump shape
	usualStroke = 3.6 // of a letter, on average
	longestSide = 400
)

// UsualSize returns a size at which a mask is easy to make out. A nil mask stands for the whole grid.
// For a round grid, both numbers are its rings.
func UsualSize(grid model.Grid, mask *model.Mask) (rows, cols int) {
	width, height := usualBox(mask)
	const halfRoot3 = 0.866
	switch grid {
	case model.Hex:
		return atLeastTwo(height / halfRoot3), atLeastTwo(width)
	case model.Triangle:
		// Triangles make a ragged edge, and have few ways through a narrow stroke.
		const enlarged = 1.4
		return atLeastTwo(enlarged * height / 1.5), atLeastTwo(enlarged * width / halfRoot3)
	case model.Round:
		// The mask is made small enough for most of its corners to fit into the circle.
		rings := atLeastTwo(max(width, height, math.Hypot(width, height)/1.15) / 2)
		return rings, rings
	default:
		return atLeastTwo(height), atLeastTwo(width)
	}
}

func atLeastTwo(cells float64) int { return max(2, int(math.Round(cells))) }

func usualBox(mask *model.Mask) (width, height float64) {
	if mask == nil {
		return usualSide, usualSide
	}
	height = max(usualSide/math.Sqrt(mask.Aspect()), usualStroke/strokeWidth(mask))
	height = min(height, longestSide, longestSide/mask.Aspect())
	return height * mask.Aspect(), height
}

// strokeWidth measures how thick a mask's strokes are, as a share of its height. A long stroke's area
// is its thickness times half its outline.
func strokeWidth(mask *model.Mask) float64 {
	const samples = 300 // each way
	const step = 1.0 / samples
	sampleWidth, sampleHeight := step*mask.Aspect(), step
	var area, outline float64
	for row := -1; row < samples; row++ {
		for col := -1; col < samples; col++ {
			x, y := (float64(col)+0.5)*step, (float64(row)+0.5)*step
			isCovered := mask.Covers(x, y)
			if isCovered {
				area += sampleWidth * sampleHeight
			}
			if isCovered != mask.Covers(x+step, y) {
				outline += sampleHeight
			}
			if isCovered != mask.Covers(x, y+step) {
				outline += sampleWidth
			}
		}
	}
	if outline == 0 {
		return 0 // thinner than the samples can show
	}
	return 2 * area / outline
}
