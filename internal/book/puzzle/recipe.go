package puzzle

import (
	"context"
	"math"

	"maze/internal/masks"
	"maze/model"
)

// Recipe says how to draw another puzzle of the same kind. Book files hold it as JSON.
type Recipe struct {
	Shape Shape  `json:"shape,omitempty"`
	Word  string `json:"word,omitempty"` // in place of a shape
	Size  Size   `json:"size"`           // a word may have none, for the one at which it is easily read
}

// IsKnown is false for the recipe of a maze from elsewhere.
func (r Recipe) IsKnown() bool { return r.Word != "" || r.Shape.row().shape != "" }

// Smaller returns the recipe with its sides shrunk to a share, as far as its shape allows.
func (r Recipe) Smaller(share float64) Recipe {
	side := func(length int) int { return max(shortestSide, int(float64(length)*share)) }
	r.Size = Size{side(r.Size.Rows), side(r.Size.Cols)}
	return r
}

// Draw makes a puzzle of a known recipe.
func (r Recipe) Draw(ctx context.Context, seed int64) (Puzzle, error) {
	if r.Word == "" {
		r.Size = r.Size.atLeast(r.Shape.row().fewestCells)
		if err := validateSize("To", r.Size); err != nil {
			return Puzzle{}, err
		}
		return draw(ctx, plan{r, usualLevel(r.Size.cells())}, seed, 0)
	}
	mask, err := masks.Text(r.Word)
	if err != nil {
		return Puzzle{}, err
	}
	if r.Size == (Size{}) {
		r.Size.Rows, r.Size.Cols = masks.UsualSize(model.Square, mask)
	}
	spec := model.Spec{Algorithm: model.Backtracker, Rows: r.Size.Rows, Cols: r.Size.Cols, Mask: mask, Seed: seed, Number: 1}
	m, err := model.Generate(ctx, spec, nil)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := Of(ctx, mask.Name(), m, nil)
	p.Recipe = r
	return p, err
}

// RecipeLike returns the recipe for a shape with about as many cells as a puzzle, in a room of some proportion.
func RecipeLike(p Puzzle, shape Shape, proportion float64) Recipe {
	size := sizeOf(p.Maze.CellCount(), proportion)
	return Recipe{Shape: shape, Size: Size{min(size.Rows, longestSide), min(size.Cols, longestSide)}}
}

// atLeast grows a size until it has so many cells.
func (s Size) atLeast(cells int) Size {
	if s.cells() >= cells {
		return s
	}
	growth := math.Sqrt(float64(cells) / float64(max(1, s.cells())))
	return Size{int(math.Ceil(float64(s.Rows) * growth)), int(math.Ceil(float64(s.Cols) * growth))}
}
