package puzzle

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"maze/model"
)

func made(t testing.TB, s Series) []Puzzle {
	t.Helper()
	puzzles, err := s.Make(t.Context())
	if err != nil || len(puzzles) != s.Count {
		t.Fatalf("%+v: %d puzzles, %v", s, len(puzzles), err)
	}
	return puzzles
}

func anySeries(random *rand.Rand) Series {
	s := Series{
		Count: 1 + random.IntN(24), Seed: random.Int64(),
		From: Size{3 + random.IntN(10), 3 + random.IntN(10)}, To: Size{13 + random.IntN(22), 13 + random.IntN(22)},
		Proportion: []float64{0, 0.3, 0.7, 1.5}[random.IntN(4)],
	}
	for range random.IntN(5) {
		s.Shapes = append(s.Shapes, Shapes()[random.IntN(len(Shapes()))])
	}
	return s
}

func checkPuzzle(t *testing.T, p Puzzle) {
	t.Helper()
	faults, err := model.CheckPath(t.Context(), p.Maze, p.Path, &p.Ends, nil)
	if err != nil || len(faults) > 0 {
		t.Errorf("%s: the answer is wrong: %v %v", p.Name, faults, err)
	}
	outside := p.Maze.Outside()
	if outside.SidesOf(p.Ends.Entry) == 0 || outside.SidesOf(p.Ends.Exit) == 0 {
		t.Errorf("%s: %v are not on the outer wall", p.Name, p.Ends)
	}
	drop := p.Maze.Centre(p.Ends.Entry).Y - p.Maze.Centre(p.Ends.Exit).Y
	if drop < p.Maze.Layout().Extent().Y-3.5 {
		t.Errorf("%s: %v are not at the top and the bottom", p.Name, p.Ends)
	}
	cells := float64(p.Maze.CellCount())
	isShort := float64(len(p.Path)) < min(3*math.Sqrt(cells), math.Floor(cells/2))
	if isShort || p.Difficulty.Choices == 0 {
		t.Errorf("%s: %+v is trivial in %v cells", p.Name, p.Difficulty, cells)
	}
}

func TestASeriesRunsFromEasyToHard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		s := anySeries(random)
		puzzles := made(t, s)
		for _, p := range puzzles {
			checkPuzzle(t, p)
		}
		if !slices.IsSorted(Stars(puzzles)) {
			t.Errorf("%+v: the stars fall: %v", s, Stars(puzzles))
		}
	}
}

func TestStarsSpreadOverEvenAnEasyBook(t *testing.T) {
	counts := map[int]int{}
	for _, stars := range Stars(made(t, Series{Count: 40, From: Size{6, 6}, To: Size{14, 14}, Seed: 1})) {
		counts[stars]++
	}
	for stars := 1; stars <= Levels; stars++ {
		if counts[stars] < 6 || counts[stars] > 10 {
			t.Errorf("the counts of each number of stars are %v", counts)
		}
	}
}

func TestShapesGetFairTurns(t *testing.T) {
	counts := map[Shape]int{}
	for _, p := range made(t, Series{Count: 28, From: Size{8, 8}, To: Size{28, 28}, Shapes: Shapes()}) {
		counts[p.Recipe.Shape]++
	}
	for _, shape := range Shapes() {
		if counts[shape] < 3 || counts[shape] > 4 {
			t.Fatalf("the shapes have %v puzzles", counts)
		}
	}
}

func TestAWordsPathRunsFromItsFirstLetterToItsLast(t *testing.T) {
	for seed, word := range []string{"MAZE", "Ada", "LILY", "OSCAR", "Çağrı", "2027", "HAPPY BIRTHDAY"} {
		p, err := Recipe{Word: word}.Draw(t.Context(), int64(seed))
		if err != nil {
			t.Fatal(err)
		}
		width := p.Maze.Cols()
		if p.Ends.Entry.X > width/5 || p.Ends.Exit.X < width*3/5 {
			t.Errorf("%s, %d cells wide, has the ends %v", word, width, p.Ends)
		}
	}
}

func TestEveryShapeCanBeMadeAtTheOddestSizes(t *testing.T) {
	for _, shape := range Shapes() {
		least := squareOf(max(9, shape.row().fewestCells))
		for _, size := range []Size{least, {3, 100}, {100, 3}} {
			for _, p := range made(t, Series{Count: 6, From: size, To: size, Shapes: []Shape{shape}}) {
				checkPuzzle(t, p)
			}
		}
	}
}

func TestSquaresHaveTheSizesThatWereAskedFor(t *testing.T) {
	var got []Size
	for _, p := range made(t, Series{Count: 4, From: Size{5, 8}, To: Size{20, 14}}) {
		got = append(got, Size{p.Maze.Rows(), p.Maze.Cols()})
	}
	if want := []Size{{5, 8}, {10, 10}, {15, 12}, {20, 14}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestShapesHaveComparableCellsAndFollowThePage(t *testing.T) {
	for _, proportion := range []float64{0.6, 1.5} {
		s := Series{Count: len(Shapes()), From: Size{20, 20}, To: Size{20, 20}, Shapes: Shapes(), Proportion: proportion}
		for _, p := range made(t, s) {
			r := p.Recipe.Shape.row()
			if cells := p.Maze.CellCount(); p.Name != r.title || cells < 360 || cells > 440 {
				t.Errorf("got %s with %d cells, want %s with about 400", p.Name, cells, r.title)
			}
			box := p.Maze.Layout().Extent()
			hasOutline := r.mask != "" || r.grid == model.Round
			if !hasOutline && math.Abs(box.X/box.Y/proportion-1) > 0.1 {
				t.Errorf("%s is %v on a page of proportion %v", p.Name, box, proportion)
			}
		}
	}
}

func TestAShapeWaitsUntilItCanBeMadeOut(t *testing.T) {
	var names []string
	for _, p := range made(t, Series{Count: 6, From: Size{6, 6}, To: Size{16, 16}, Shapes: []Shape{Star, Squares}}) {
		names = append(names, p.Name)
	}
	if got, want := strings.Join(names, " "), "Squares Squares Squares Star Squares Star"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	first := made(t, Series{Count: 2, From: Size{3, 3}, To: Size{16, 16}, Shapes: []Shape{Star}})[0]
	if first.Maze.CellCount() < 130 {
		t.Errorf("a book of stars begins with one of %d cells", first.Maze.CellCount())
	}
}

func fingerprint(puzzles []Puzzle) uint64 {
	hash := fnv.New64a()
	for _, p := range puzzles {
		for y := range p.Maze.Rows() {
			_, _ = fmt.Fprintf(hash, "%v", p.Maze.Row(y))
		}
		_, _ = fmt.Fprint(hash, p.Ends)
	}
	return hash.Sum64()
}

// The number is pinned, so that a platform or a change that gives another book is noticed.
func TestASeedGivesTheSameBookOnAnyNumberOfCores(t *testing.T) {
	const pinned uint64 = 0x17a995643039b971
	s := Series{Count: 24, From: Size{8, 8}, To: Size{26, 26}, Seed: 7, Shapes: Shapes(), Proportion: 0.7}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		if got := fingerprint(made(t, s)); got != pinned {
			t.Errorf("on %d cores the book is %#x", cores, got)
		}
	}
	s.Seed++
	if fingerprint(made(t, s)) == pinned {
		t.Error("another seed gives the same book")
	}
}

func TestASettingThatCannotWorkNamesItsFieldAndAValueThatWould(t *testing.T) {
	small, large := Size{5, 5}, Size{500, 500}
	for _, c := range []struct {
		field, advice string
		wrong, right  Series
	}{
		{"Count", "1 to 1000", Series{From: small, To: small}, Series{Count: 1000, From: small, To: small}},
		{"From", "3x5 would", Series{Count: 2, From: Size{0, 5}, To: small}, Series{Count: 2, From: Size{3, 5}, To: small}},
		{"To", "5x1000 would", Series{Count: 2, From: small, To: Size{5, math.MaxInt}}, Series{Count: 2, From: small, To: Size{5, 1000}}},
		{"To", "500x500 or more", Series{Count: 2, From: large, To: small}, Series{Count: 2, From: large, To: large}},
		{"Count", "up to 20 would", Series{Count: 21, From: large, To: large}, Series{Count: 20, From: large, To: large}},
		{"Shapes", "star", Series{Count: 1, From: large, To: large, Shapes: []Shape{"moon"}}, Series{Count: 1, From: large, To: large, Shapes: []Shape{Star}}},
		{"To", "12x12 or more", Series{Count: 1, From: small, To: small, Shapes: []Shape{Rings, Star}}, Series{Count: 1, From: small, To: Size{12, 12}, Shapes: []Shape{Rings, Star}}},
		{"Proportion", "1 would", Series{Count: 1, From: small, To: small, Proportion: math.NaN()}, Series{Count: 1, From: small, To: small, Proportion: 1}},
	} {
		_, err := c.wrong.Make(t.Context())
		got, _ := errors.AsType[FieldError](err)
		if got.Field != c.field || !strings.Contains(got.Error(), c.advice) {
			t.Errorf("%+v: got %s: %v, want %s: %s", c.wrong, got.Field, err, c.field, c.advice)
		}
		if err := c.right.Validate(); err != nil {
			t.Errorf("%q does not work: %v", c.advice, err)
		}
	}
}

func TestACancelledSeriesStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Series{Count: 9, From: Size{5, 5}, To: Size{9, 9}}).Make(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkAHundredPuzzles(b *testing.B) {
	for b.Loop() {
		made(b, Series{Count: 100, From: Size{8, 8}, To: Size{40, 40}, Shapes: Shapes(), Proportion: 0.7})
	}
}
