package gradebook

import (
	"errors"
	"fmt"
	"io/fs"

	"maze/internal/course/results"
)

const (
	extrasName    = ownFolder + "/extras.json"
	extrasVersion = 1
)

// Extras are what a teacher may give beside the download. The folder keeps them for every later grading.
type Extras struct {
	Roster  results.Roster `json:"roster,omitzero"`
	Starter []results.File `json:"starter,omitempty"` // code that everybody was given
}

type extrasFile struct {
	Version int `json:"version"`
	Extras
}

// Extras returns those that the folder has.
func (b *Book) Extras() (Extras, error) {
	var file extrasFile
	err := b.readJSON(extrasName, &file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Extras{}, nil
	case err == nil && file.Version != extrasVersion:
		return Extras{}, fmt.Errorf("%s was written by a newer version of this program", b.path(extrasName))
	}
	return file.Extras, err
}

// KeepExtras stores those that are given, in place of a class's own.
func KeepExtras(root string, given Extras) error {
	b := &Book{root: root}
	if given.Roster.Text == "" && given.Starter == nil {
		return nil
	}
	kept, err := b.Extras()
	if err != nil {
		return err
	}
	if given.Roster.Text != "" {
		kept.Roster = given.Roster
	}
	if given.Starter != nil {
		kept.Starter = given.Starter
	}
	return b.saveJSON(extrasName, extrasFile{extrasVersion, kept})
}
