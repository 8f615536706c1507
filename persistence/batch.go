package persistence

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"maze/internal/render"
	"maze/model"
	"maze/model/progress"
	"maze/persistence/internal/safefile"

	"golang.org/x/sync/errgroup"
)

const (
	maxBatch         = 100_000  // mazes
	smallestReserved = 16 << 20 // bytes
)

// Batch is the mazes numbered 1 to Count that one spec gives. It holds none of them: each is
// generated when it is needed.
type Batch struct {
	Spec  model.Spec // its Number is not used
	Count int
}

// NewSeed returns a random seed that is short enough to be read out and typed.
func NewSeed() int64 { return rand.Int64N(1_000_000_000) }

// CheckCount returns an error if no batch can have so many mazes.
func CheckCount(count int) error {
	if count < 1 || count > maxBatch {
		return fmt.Errorf("a batch has 1 to 100,000 mazes, not %d", count)
	}
	return nil
}

// Validate returns an error if the batch cannot be generated.
func (b Batch) Validate() error {
	if err := CheckCount(b.Count); err != nil {
		return err
	}
	return b.Spec.Validate()
}

// Sheet generates the maze with a number, and captions it with all that is needed to make it again.
func (b Batch) Sheet(ctx context.Context, number int) (Sheet, error) {
	b.Spec.Number = number
	m, err := model.Generate(ctx, b.Spec, nil)
	return Sheet{Maze: m, Caption: captionOf(b.Spec)}, err
}

// captionOf leaves out the size, which a booklet takes from the maze.
func captionOf(spec model.Spec) string {
	var parts []string
	if cmp.Or(spec.Grid, model.Square) != model.Square {
		parts = append(parts, string(spec.Grid))
	}
	if slices.Contains(model.Shapes(), spec.Mask) {
		parts = append(parts, spec.Mask.Name())
	} else if spec.Mask != nil {
		parts = append(parts, "“"+spec.Mask.Name()+"”")
	}
	if spec.Braid > 0 {
		parts = append(parts, fmt.Sprintf("braid %d%%", spec.Braid))
	}
	if spec.Weave > 0 {
		parts = append(parts, fmt.Sprintf("weave %d%%", spec.Weave))
	}
	if spec.Costs > 0 {
		parts = append(parts, fmt.Sprintf("costs %d%%", spec.Costs))
	}
	parts = append(parts, fmt.Sprintf("%s · seed %d · maze %d", spec.Algorithm, spec.Seed, spec.Number))
	return strings.Join(parts, " · ")
}

// Paths returns where in a folder the batch's files go. With an impossible count there are none.
func (b Batch) Paths(folder string, format Format) []string {
	if CheckCount(b.Count) != nil {
		return nil
	}
	paths := make([]string, b.Count)
	for i := range paths {
		paths[i] = filepath.Join(folder, MazeName(i+1, format))
	}
	return paths
}

// Names returns the files' names in a few words: "maze_1.txt to maze_5.txt".
func (b Batch) Names(format Format) string {
	switch {
	case b.Count < 1:
		return ""
	case b.Count == 1:
		return MazeName(1, format)
	default:
		return MazeName(1, format) + " to " + MazeName(b.Count, format)
	}
}

// Fits returns an error if the batch cannot be generated, or not be written in a format.
func (b Batch) Fits(format Format, options Options) error {
	if err := cmp.Or(b.Validate(), format.Validate(), format.HoldsSpec(b.Spec)); err != nil {
		return err
	}
	if b.Spec.IsRectangle() || !format.IsDrawing() {
		rows, cols := b.Spec.Size()
		return options.Fits(format, rows, cols)
	}
	blank, err := b.Spec.Blank()
	if err != nil {
		return err
	}
	return options.FitsMaze(format, blank)
}

// Save writes maze_1 to maze_K into a folder, on all cores, each file whole or not at all. It writes
// nothing if any of them is read-only, or exists while replace is false. load gives the maze with a
// number: b.Sheet, or a function that adds to it.
func (b Batch) Save(ctx context.Context, folder string, format Format, options Options, replace bool, load Loader) error {
	if err := b.Fits(format, options); err != nil {
		return err
	}
	if load == nil {
		return errNoLoader
	}
	paths := b.Paths(folder, format)
	for _, path := range paths {
		if err := safefile.Check(path, replace); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	return progress.Each(ctx, b.Count, b.workers(format), func(ctx context.Context, i int) error {
		return Save(paths[i], replace, func(w io.Writer) error {
			// A large cell file gets its disk space while its maze is being made.
			reserving, loading := errgroup.WithContext(progress.Part(ctx, 0, 0.5))
			size := format.Size(b.Spec.Rows, b.Spec.Cols)
			if format == Cells && size > smallestReserved {
				reserving.Go(func() error { return safefile.Reserve(w, size) })
			}
			sheet, err := load(loading, i+1)
			if err := cmp.Or(reserving.Wait(), err); err != nil {
				return err
			}
			return Write(progress.Part(ctx, 0.5, 1), w, format, sheet, options)
		})
	})
}

// workers returns how many mazes may be made at once: together they take no more memory than two of
// the largest would.
func (b Batch) workers(format Format) int {
	const budget = 2 * model.MaxCells
	bytesPerCell := 1
	if format == PNG || format == PDF {
		bytesPerCell = 4 * render.UsualCell * render.UsualCell
	}
	if b.Format() == JSON {
		bytesPerCell += 64 // the plain algorithms keep a table of neighbours
	}
	rows, cols := b.Spec.Size()
	affordable := budget / bytesPerCell / (rows * cols)
	return min(runtime.GOMAXPROCS(0), max(1, affordable))
}
