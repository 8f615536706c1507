// Package recovery keeps unsaved edits on disk, so that they outlive a crash or a signal.
package recovery

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"maze/gui/internal/kit/rescue"
	"maze/gui/internal/mazepage/session"
	"maze/model"
)

// Store is one window's folder. It is not for use by two goroutines at once.
type Store struct {
	*rescue.Folder

	// A maze is written once, and after that only its edits are.
	wallsFiles map[*model.Maze]string
	written    int
}

// NewStore returns a store whose folder will lie in parent. It makes none until it has edits to keep.
func NewStore(parent string) *Store { return &Store{Folder: &rescue.Folder{Place: placeIn(parent)}} }

func placeIn(parent string) rescue.Place { return rescue.Place{Parent: parent, Main: indexName} }

// Write keeps these mazes, and no others.
func (s *Store) Write(mazes []session.Edited) error {
	if s.Path == "" {
		s.wallsFiles = map[*model.Maze]string{}
	}
	if len(mazes) == 0 {
		return s.Remove()
	}
	err := s.Create()
	if err != nil {
		return err
	}
	needed := map[*model.Maze]string{}
	for _, maze := range mazes {
		base := maze.Version.Base()
		needed[base], err = s.wallsFile(base)
		if err != nil {
			return err
		}
	}
	err = writeIndex(s.Path, mazes, needed)
	if err != nil {
		return err
	}
	for base, name := range s.wallsFiles {
		if needed[base] == "" {
			err = errors.Join(err, os.Remove(filepath.Join(s.Path, name)))
		}
	}
	s.wallsFiles = needed
	return err
}

func (s *Store) wallsFile(base *model.Maze) (string, error) {
	if s.wallsFiles[base] != "" {
		return s.wallsFiles[base], nil
	}
	s.written++
	name := fmt.Sprintf("%d.walls", s.written)
	err := writeWalls(filepath.Join(s.Path, name), base)
	if err == nil {
		s.wallsFiles[base] = name
	}
	return name, err
}

// Leftovers are the edits that earlier runs did not save. While they are held, no other window offers them.
type Leftovers struct {
	Mazes   []session.Edited
	folders []*rescue.Folder
}

// FindLeftovers reads the folders in parent whose window has ended. One that cannot be read stays
// as it is, and is named in the error.
func FindLeftovers(parent string) (*Leftovers, error) {
	found := &Leftovers{}
	var failures error
	for _, folder := range placeIn(parent).LeftBehind() {
		mazes, err := readIndex(folder.Path)
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("the unsaved edits in %s cannot be read: %w", folder.Path, err), folder.Close())
			continue
		}
		found.Mazes, found.folders = append(found.Mazes, mazes...), append(found.folders, folder)
	}
	return found, failures
}

// Discard removes the leftovers from the disk.
func (l *Leftovers) Discard() error {
	var err error
	for _, folder := range l.folders {
		err = errors.Join(err, folder.Remove())
	}
	return err
}
