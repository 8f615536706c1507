package persistence

import (
	"errors"

	"maze/internal/render"
	"maze/model"
)

// Sheet is a maze with what may be shown on it. Each format shows as much as it can.
type Sheet struct {
	Maze    *model.Maze
	Ends    *model.Ends
	Path    model.Path
	Faults  model.Diagnosis
	Caption string // for a booklet
}

// WithoutPath returns the sheet as a puzzle: the entry and the exit stay.
func (s Sheet) WithoutPath() Sheet {
	s.Ends = s.ends()
	s.Path = nil
	return s
}

var errNoMaze = errors.New("there is no maze")

// checkMaze refuses the nil maze of a file that could not be read, and the zero Maze.
func checkMaze(m *model.Maze) error {
	if m == nil {
		return errNoMaze
	}
	return model.CheckSize(m.Rows(), m.Cols())
}

// validate returns an error if the sheet cannot be drawn.
func (s Sheet) validate() error {
	if err := checkMaze(s.Maze); err != nil {
		return err
	}
	cutOff := s.Faults.CutOff
	if cutOff != nil && len(cutOff) != s.Maze.Rows()*s.Maze.Cols() {
		return errors.New("the sheet's faults are those of a maze of another size")
	}
	for _, fault := range s.Faults.Findings {
		if fault.Code == model.CodeLoop && len(fault.Cells) == 0 {
			return errors.New("a loop among the sheet's faults has no cells")
		}
	}
	return nil
}

// ends returns the entry and exit, if the sheet has them or a path that gives them.
func (s Sheet) ends() *model.Ends {
	ends := s.Ends
	if ends == nil && len(s.Path) > 0 {
		ends = &model.Ends{Entry: s.Path[0], Exit: s.Path[len(s.Path)-1]}
	}
	if ends == nil || s.Maze == nil {
		return ends
	}
	if !s.Maze.Contains(ends.Entry) || !s.Maze.Contains(ends.Exit) {
		return nil
	}
	return ends
}

func (s Sheet) figure(cell, wall int) *render.Figure {
	figure := &render.Figure{Scene: render.Scene{Maze: s.Maze}, Cell: cell, Wall: wall}
	if len(s.Path) > 0 {
		figure.Strokes = []render.Stroke{{Trail: render.NewTrail(s.Maze, s.Path)}}
	}
	figure.AddFaults(s.Faults)
	ends := s.ends()
	if ends != nil {
		figure.AddEnds(&ends.Entry, &ends.Exit)
	}
	return figure
}
