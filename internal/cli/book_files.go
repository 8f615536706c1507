package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/disk"
	"maze/internal/grade"
	"maze/internal/puzzle"
	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"
)

// shelf gathers the puzzles of some files and folders.
type shelf struct {
	program   *Program
	puzzles   []puzzle.Puzzle
	cells     int
	pathFiles int // that were named, as a wildcard does
}

// openPuzzles reads files and folders in the order given.
func (p *Program) openPuzzles(ctx context.Context, targets []string) ([]puzzle.Puzzle, error) {
	s := shelf{program: p}
	err := progress.Each(ctx, len(targets), 1, func(ctx context.Context, i int) error {
		return s.addTarget(progress.Silent(ctx), targets[i])
	})
	if err != nil {
		return nil, err
	}
	if len(s.puzzles) == 0 {
		return nil, errors.New("a book needs mazes, and these are path files")
	}
	if s.pathFiles > 0 {
		p.sayf("maze: warning: a book has its own answers, and leaves out %s", words.Count(s.pathFiles, "path file"))
	}
	return s.puzzles, nil
}

func (s *shelf) addTarget(ctx context.Context, target string) error {
	info, err := os.Stat(target)
	if err == nil && info.IsDir() {
		return s.addFolder(ctx, target)
	}
	if err == nil && persistence.ParseName(filepath.Base(target)).Ends != nil {
		s.pathFiles++
		return nil
	}
	p, err := s.open(ctx, target)
	s.puzzles = append(s.puzzles, p)
	return err
}

// addFolder takes a folder's mazes in natural order, and each only once: a picture of one is left out.
func (s *shelf) addFolder(ctx context.Context, folder string) error {
	listing, err := grade.NewLister(disk.FS{}, []string{disk.Name(folder)}, grade.Scope{Shallow: true, Pictures: true}).List(ctx)
	if err != nil {
		return err
	}
	files := slices.DeleteFunc(listing.Files(), func(file grade.File) bool { return file.Kind != persistence.KindMaze })

	// Pictures are read last, when the mazes that they may show are known.
	found := map[string]puzzle.Puzzle{}
	for _, file := range files {
		if !file.IsPicture() {
			found[file.Path], err = s.open(ctx, file.Path)
		}
		if err != nil {
			return err
		}
	}
	for _, file := range files {
		if file.IsPicture() && s.showsNewMaze(ctx, file.Path, found) {
			found[file.Path], err = s.open(ctx, file.Path)
		}
		if err != nil {
			return err
		}
	}
	if len(found) == 0 {
		return fmt.Errorf("%s: there is no maze in this folder", folder)
	}
	for _, file := range files {
		p, isFound := found[file.Path]
		if isFound {
			s.puzzles = append(s.puzzles, p)
		}
	}
	return nil
}

// showsNewMaze says why, if a picture is to be left out.
func (s *shelf) showsNewMaze(ctx context.Context, picture string, known map[string]puzzle.Puzzle) bool {
	document, err := s.program.readMaze(ctx, picture, persistence.ReadOptions{})
	if err != nil {
		s.program.sayf("maze: warning: %s is left out, as no maze can be read in it", picture)
		return false
	}
	for _, p := range known {
		if p.Maze.Equal(document.Maze) {
			s.program.sayf("maze: warning: %s is left out, as it shows a maze that the book has", picture)
			return false
		}
	}
	return true
}

// open reads a puzzle, and stops as soon as the book has grown too large.
func (s *shelf) open(ctx context.Context, file string) (puzzle.Puzzle, error) {
	document, _, err := s.program.readAndWarn(ctx, file, persistence.ReadOptions{})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	s.cells += document.Maze.CellCount()
	if s.cells > puzzle.MostCells {
		return puzzle.Puzzle{}, fmt.Errorf("%s makes the book %w: it can have %s", file, model.ErrTooLarge, words.Count(puzzle.MostCells, "cell"))
	}
	sheet := document.Sheet()
	sheet.Caption = file
	p, err := puzzle.FromSheet(ctx, sheet)
	p.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	return p, err
}
