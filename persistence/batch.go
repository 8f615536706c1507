package persistence

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"maze/model"
	"maze/model/progress"
)

// MaxBatch is the number of mazes in the largest batch.
const MaxBatch = 100_000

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
	if count < 1 || count > MaxBatch {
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
	return Sheet{Maze: m, Caption: fmt.Sprintf("%s · seed %d · maze %d", b.Spec.Algorithm, b.Spec.Seed, number)}, err
}

// Existing lists the batch's files that are already in a folder.
func (b Batch) Existing(folder string, format Format) (paths []string) {
	for i := range b.Count {
		path := filepath.Join(folder, MazeName(i+1, format))
		if _, err := os.Stat(path); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// Save writes maze_1 to maze_K into a folder, on all cores, each file whole or not at all. Unless replace
// is true, it writes nothing if any of them exists. load gives the maze with a number: b.Sheet, or a
// function that adds to it.
func (b Batch) Save(ctx context.Context, folder string, format Format, options Options, replace bool,
	load func(ctx context.Context, number int) (Sheet, error)) error {
	for _, err := range []error{b.Validate(), format.Validate()} {
		if err != nil {
			return err
		}
	}
	if err := options.Fits(format, b.Spec.Rows, b.Spec.Cols); err != nil {
		return err
	}
	if !replace {
		if existing := b.Existing(folder, format); len(existing) > 0 {
			return existsError(existing[0])
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	// All workers together hold no more than two of the largest mazes would take.
	cells := b.Spec.Rows * b.Spec.Cols
	if format == PNG || format == PDF {
		cells *= min(4*usualCell*usualCell, 2*model.MaxCells/cells)
	}
	workers := min(runtime.GOMAXPROCS(0), 2*model.MaxCells/cells)
	return progress.Each(ctx, b.Count, workers, func(ctx context.Context, i int) error {
		sheet, err := load(progress.Part(ctx, 0, 0.5), i+1)
		if err != nil {
			return err
		}
		return Save(filepath.Join(folder, MazeName(i+1, format)), replace, func(w io.Writer) error {
			return Write(progress.Part(ctx, 0.5, 1), w, format, sheet, options)
		})
	})
}
