package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/book/puzzle"
	"maze/internal/course/check"
	"maze/internal/disk"
	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"
)

// puzzleCollector gathers the puzzles of some files and folders.
type puzzleCollector struct {
	program   *Program
	puzzles   []puzzle.Puzzle
	cells     int
	pathFiles int // that were named, as a wildcard does
}

// openPuzzles reads files and folders in the order given.
func (p *Program) openPuzzles(ctx context.Context, targets []string) ([]puzzle.Puzzle, error) {
	c := puzzleCollector{program: p}
	err := progress.Each(ctx, len(targets), 1, func(ctx context.Context, i int) error {
		return c.addTarget(progress.Silent(ctx), targets[i])
	})
	if err != nil {
		return nil, err
	}
	if len(c.puzzles) == 0 {
		return nil, errors.New("a book needs mazes, and these are path files")
	}
	if c.pathFiles > 0 {
		p.sayf("maze: warning: a book has its own answers, and leaves out %s", words.Count(c.pathFiles, "path file"))
	}
	return c.puzzles, nil
}

func (c *puzzleCollector) addTarget(ctx context.Context, target string) error {
	info, err := os.Stat(target)
	if err == nil && info.IsDir() {
		return c.addFolder(ctx, target)
	}
	if err == nil && persistence.ParseName(filepath.Base(target)).Ends != nil {
		c.pathFiles++
		return nil
	}
	p, err := c.open(ctx, target)
	c.puzzles = append(c.puzzles, p)
	return err
}

// addFolder takes a folder's mazes in natural order, and each only once: a picture of one is left out.
func (c *puzzleCollector) addFolder(ctx context.Context, folder string) error {
	listing, err := check.NewLister(disk.FS{}, []string{disk.Name(folder)}, check.Scope{Shallow: true, Pictures: true}).List(ctx)
	if err != nil {
		return err
	}
	files := slices.DeleteFunc(listing.Files(), func(file check.File) bool { return file.Kind != persistence.KindMaze })

	// Pictures are read last, when the mazes that they may show are known.
	found := map[string]puzzle.Puzzle{}
	for _, isPicture := range []bool{false, true} {
		for _, file := range files {
			if file.IsPicture() == isPicture && (!isPicture || c.showsNewMaze(ctx, file.Path, found)) {
				found[file.Path], err = c.open(ctx, file.Path)
			}
			if err != nil {
				return err
			}
		}
	}
	if len(found) == 0 {
		return fmt.Errorf("%s: there is no maze in this folder", folder)
	}
	for _, file := range files {
		p, isFound := found[file.Path]
		if isFound {
			c.puzzles = append(c.puzzles, p)
		}
	}
	return nil
}

// showsNewMaze says why, if a picture is to be left out.
func (c *puzzleCollector) showsNewMaze(ctx context.Context, picture string, known map[string]puzzle.Puzzle) bool {
	document, err := c.program.readMaze(ctx, picture, persistence.ReadOptions{})
	if err != nil {
		c.program.sayf("maze: warning: %s is left out, as no maze can be read in it", picture)
		return false
	}
	for _, p := range known {
		if p.Maze.Equal(document.Maze) {
			c.program.sayf("maze: warning: %s is left out, as it shows a maze that the book has", picture)
			return false
		}
	}
	return true
}

// open reads a puzzle, and stops as soon as the book has grown too large.
func (c *puzzleCollector) open(ctx context.Context, file string) (puzzle.Puzzle, error) {
	document, _, err := c.program.readAndWarn(ctx, file, persistence.ReadOptions{})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	c.cells += document.Maze.CellCount()
	if c.cells > puzzle.MostCells {
		return puzzle.Puzzle{}, fmt.Errorf("%s makes the book %w: it can have %s", file, model.ErrTooLarge, words.Count(puzzle.MostCells, "cell"))
	}
	p, err := puzzle.Of(ctx, file, document.Maze, document.Sheet().WithoutPath().Ends)
	p.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	p.IsOwn = true
	return p, err
}
