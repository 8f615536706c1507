// Package puzzle turns mazes into puzzles: it chooses their ends, measures how hard they are, and makes
// series that run from easy to hard. It knows nothing of pages.
package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
)

// Puzzle is a maze with a way in, a way out and its answer.
type Puzzle struct {
	Maze       *model.Maze
	Ends       model.Ends
	Path       model.Path // a shortest one or, with costs, a cheapest
	Difficulty Difficulty
	Name       string // an opened maze's caption, or a new one's shape
	Recipe     Recipe // how it was drawn, if we did that
	IsAlone    bool   // it has a page to itself, however many the others share one
	IsOwn      bool   // the user has added or changed it, so new puzzles do not take its place
}

// Of makes a puzzle of an opened maze. If ends is nil, it chooses some. An error begins with the name.
func Of(ctx context.Context, name string, m *model.Maze, ends *model.Ends) (Puzzle, error) {
	p, err := unnamed(progress.Silent(ctx), m, ends)
	if err != nil {
		return Puzzle{}, fmt.Errorf("%s: %w", cmp.Or(name, "the maze"), err)
	}
	p.Name = name
	return p, nil
}

// unnamed solves and measures a maze.
func unnamed(ctx context.Context, m *model.Maze, ends *model.Ends) (Puzzle, error) {
	if m == nil {
		return Puzzle{}, errors.New("there is no maze")
	}
	if m.Rows()*m.Cols() > model.MaxShapedCells {
		return Puzzle{}, fmt.Errorf("%s is %w for a puzzle, which has at most %s",
			words.Size(m.Rows(), m.Cols()), model.ErrTooLarge, words.Count(model.MaxShapedCells, "cell"))
	}
	if ends == nil {
		chosen, err := chooseEnds(ctx, m)
		if err != nil {
			return Puzzle{}, err
		}
		ends = &chosen
	}
	solution, err := model.Solve(ctx, m, m.BestSolver(), ends.Entry, ends.Exit, nil)
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{Maze: m, Ends: *ends, Path: solution.Path, Difficulty: measure(m, solution.Path)}, nil
}
