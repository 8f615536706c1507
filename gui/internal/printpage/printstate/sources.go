package printstate

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/kit/shapes"
	"maze/internal/book/puzzle"
	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"
)

// Shown is the maze on the Maze page. It is the zero value if there is none.
type Shown struct {
	Name    string
	Maze    *draft.Version
	Ends    model.Ends
	HasEnds bool
}

// ShownOf names a generated maze for what it is, as its number means nothing in a book.
func ShownOf(maze handover.Maze) Shown {
	if maze.Version == nil {
		return Shown{}
	}
	shown := Shown{Name: maze.Name, Maze: maze.Version}
	if maze.Spec.Number > 0 {
		shown.Name = shapes.TitleOf(maze.Spec)
	}
	if maze.Ends != nil {
		shown.Ends, shown.HasEnds = *maze.Ends, true
	}
	return shown
}

func (s Shown) asPuzzle(ctx context.Context) (puzzle.Puzzle, error) {
	sheet := persistence.Sheet{Maze: s.Maze.Maze()}
	if s.HasEnds {
		sheet.Ends = &s.Ends
	}
	return puzzleOf(ctx, s.Name, sheet)
}

func puzzleOf(ctx context.Context, name string, sheet persistence.Sheet) (puzzle.Puzzle, error) {
	p, err := puzzle.Of(ctx, name, sheet.Maze, sheet.WithoutPath().Ends)
	p.Name = strings.TrimSuffix(name, filepath.Ext(name))
	return p, err
}

// FromShown gives one maze as it is now.
func FromShown(shown Shown) Source {
	return func(ctx context.Context) ([]puzzle.Puzzle, error) {
		p, err := shown.asPuzzle(ctx)
		if err != nil {
			return nil, fmt.Errorf("the book cannot take %w", err)
		}
		return []puzzle.Puzzle{p}, nil
	}
}

// FromList gives all of some mazes, or none. A picture that was exported beside its maze is left out.
func FromList(mazes handover.List) Source {
	return func(ctx context.Context) (all []puzzle.Puzzle, err error) {
		if mazes.Len > puzzle.MostPuzzles {
			return nil, fmt.Errorf("the list has %s, and a book holds at most %s", words.Count(mazes.Len, "maze"), words.Number(puzzle.MostPuzzles))
		}
		isPicture, cells := map[*model.Maze]bool{}, 0
		for number := 1; number <= mazes.Len; number++ {
			part := progress.Part(ctx, float64(number-1)/float64(mazes.Len), float64(number)/float64(mazes.Len))
			p, err := readPuzzle(part, mazes, number)
			if err != nil {
				return nil, fmt.Errorf("nothing was added: %w", err)
			}
			all, cells = append(all, p), cells+p.Maze.CellCount()
			isPicture[p.Maze] = slices.Contains(pictureEndings, strings.ToLower(filepath.Ext(mazes.Name(number))))
			if cells > puzzle.MostCells {
				return nil, errTooManyCells
			}
		}
		originals := slices.DeleteFunc(slices.Clone(all), func(p puzzle.Puzzle) bool { return isPicture[p.Maze] })
		return slices.DeleteFunc(all, func(p puzzle.Puzzle) bool {
			return isPicture[p.Maze] && slices.ContainsFunc(originals, func(other puzzle.Puzzle) bool { return p.Maze.Equal(other.Maze) })
		}), nil
	}
}

var pictureEndings = []string{".png", ".pbm", ".jpg", ".jpeg", ".gif", ".bmp", ".svg"}

func readPuzzle(ctx context.Context, mazes handover.List, number int) (puzzle.Puzzle, error) {
	sheet, err := mazes.Sheet(ctx, number)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return puzzleOf(ctx, mazes.Name(number), sheet)
}
