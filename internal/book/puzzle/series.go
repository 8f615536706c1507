package puzzle

import (
	"context"
	"math"
	"runtime"
	"slices"

	"maze/model"
	"maze/model/progress"
)

// Series describes puzzles that run from easy to hard. The same series gives the same puzzles everywhere.
type Series struct {
	Count  int     `json:"count"`
	From   Size    `json:"from"` // of the first puzzle
	To     Size    `json:"to"`   // of the last, and of a single one
	Seed   int64   `json:"seed"`
	Shapes []Shape `json:"shapes"` // they take turns; none stands for Squares
	// Proportion is the width over the height of the room on the page. Each size takes it, and keeps about
	// its number of cells. With 0, the sizes stay as they are.
	Proportion float64 `json:"-"`
}

// draws is how many mazes are tried for a puzzle of the planned level.
const draws = 40

// plan is a puzzle before it is drawn.
type plan struct {
	Recipe
	level int
}

// Make makes the puzzles, on all cores. Their stars never fall.
func (s Series) Make(ctx context.Context) ([]Puzzle, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	plans := s.plans()
	puzzles := make([]Puzzle, s.Count)
	err := progress.Each(ctx, s.Count, runtime.GOMAXPROCS(0), func(ctx context.Context, i int) (err error) {
		puzzles[i], err = draw(progress.Silent(ctx), plans[i], s.Seed, i)
		return err
	})
	if err != nil {
		return nil, err
	}
	return inOrderOfStars(puzzles), nil
}

func (s Series) shapes() []Shape {
	if len(s.Shapes) == 0 {
		return []Shape{Squares}
	}
	return s.Shapes
}

func (s Series) plans() []plan {
	s.From = s.firstSize()
	turns := turns{shapes: s.shapes(), counts: map[int]int{}}
	plans := make([]plan, s.Count)
	for i := range plans {
		size := s.sizeAt(i)
		plans[i] = plan{Recipe{Shape: turns.next(size.cells()), Size: size}, usualLevel(size.cells())}
		if s.Proportion > 0 {
			plans[i].Size = sizeOf(size.cells(), s.Proportion)
		}
	}
	return plans
}

// turns shares a book out among its shapes. One that has had to wait for larger puzzles then catches up.
type turns struct {
	shapes []Shape // one that is named twice gets twice the turns
	taken  []int   // the places in shapes, the latest last
	counts map[int]int
}

// next returns the shape that can be made out in so many cells, and has had the fewest turns. The last
// two wait, unless no other will do.
func (t *turns) next(cells int) Shape {
	const pause = 2
	var fitting []int
	for i, shape := range t.shapes {
		if shape.row().fewestCells <= cells {
			fitting = append(fitting, i)
		}
	}
	recent := t.taken[max(0, len(t.taken)-min(pause, len(fitting)-1)):]
	rested := slices.DeleteFunc(fitting, func(i int) bool { return slices.Contains(recent, i) })
	chosen := slices.MinFunc(rested, func(a, b int) int { return t.counts[a] - t.counts[b] })
	t.taken = append(t.taken, chosen)
	t.counts[chosen]++
	return t.shapes[chosen]
}

// firstSize is From, unless that is too small for every one of the shapes.
func (s Series) firstSize() Size {
	fewest := math.MaxInt
	for _, shape := range s.shapes() {
		fewest = min(fewest, shape.row().fewestCells)
	}
	if s.From.cells() < fewest {
		return squareOf(fewest)
	}
	return s.From
}

// sizeAt lets the sides go evenly from the first size to the last.
func (s Series) sizeAt(i int) Size {
	last := s.Count - 1
	if i == last {
		return s.To
	}
	side := func(from, to int) int { return (from*(last-i) + to*i + last/2) / last }
	size := Size{side(s.From.Rows, s.To.Rows), side(s.From.Cols, s.To.Cols)}
	// Where one side shrinks as the other grows, rounding may lose cells.
	if size.cells() < s.From.cells() {
		return s.From
	}
	return size
}

// usualLevel is that of most mazes with so many cells. The line was fitted to the median scores of all shapes.
func usualLevel(cells int) int { return levelOf(50 + cells*4/5) }

// draw tries mazes until one has the planned level, and else takes the nearest. It never takes a trivial one.
func draw(ctx context.Context, planned plan, seed int64, index int) (Puzzle, error) {
	spec, err := planned.Shape.row().spec(planned.Size)
	if err != nil {
		return Puzzle{}, err
	}
	spec.Seed = seed
	var best Puzzle
	bestMiss := Levels
	for try := 0; bestMiss > 0 && (try < draws || best.Maze == nil); try++ {
		spec.Number = try*MostPuzzles + index + 1
		m, err := model.Generate(ctx, spec, nil)
		if err != nil {
			return Puzzle{}, err
		}
		p, err := unnamed(ctx, m, nil)
		if err != nil {
			return Puzzle{}, err
		}
		miss := max(p.Difficulty.Level()-planned.level, planned.level-p.Difficulty.Level())
		if miss < bestMiss && !p.isTrivial() {
			best, bestMiss = p, miss
		}
	}
	best.Name, best.Recipe = planned.Shape.Title(), planned.Recipe
	return best, nil
}

// isTrivial is true if the way is short, or has no wrong turn. In a tiny maze, half the cells are a long way.
func (p Puzzle) isTrivial() bool {
	cells := p.Maze.CellCount()
	longEnough := min(3*squareOf(cells).Rows, cells/2)
	return p.Difficulty.Length < longEnough || p.Difficulty.Choices == 0
}
