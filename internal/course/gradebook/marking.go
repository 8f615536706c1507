package gradebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"maze/internal/course/results"
)

const (
	markingName    = "by-hand.json"
	markingVersion = 1
)

// markingFile is by-hand.json.
type markingFile struct {
	Version int `json:"version"`
	results.Marking
}

// readMarking returns what the grader has done by hand, under each student's folder as it is called now.
func (b *Book) readMarking() (results.Marking, error) {
	var file markingFile
	err := b.readJSON(markingName, &file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return results.Marking{}, nil
	case err != nil:
		return results.Marking{}, err
	case file.Version != markingVersion:
		return results.Marking{}, fmt.Errorf("%s is of format %d, and this program reads format %d", b.path(markingName), file.Version, markingVersion)
	}
	err = validate(file.Marking)
	if err != nil {
		return results.Marking{}, fmt.Errorf("%s: %w", b.path(markingName), err)
	}
	isFolder := map[string]bool{}
	for _, e := range b.roll.Students {
		isFolder[e.Folder] = true
	}
	for _, e := range b.roll.Students {
		for _, alias := range slices.Backward(e.Aliases) {
			hand, wasRenamed := file.Students[alias]
			_, hasOwn := file.Students[e.Folder]
			if wasRenamed && !hasOwn && !isFolder[alias] {
				file.Students[e.Folder] = hand
				delete(file.Students, alias)
			}
		}
	}
	return file.Marking, nil
}

// validate refuses numbers that would raise a mark past its total, or take off what nobody meant.
func validate(m results.Marking) error {
	if m.LatePercent < 0 || m.LatePercent > 100 {
		return errors.New("the late penalty must be from 0 to 100 percent a day")
	}
	for i, d := range m.Deductions {
		hasSameID := func(other results.Deduction) bool { return other.ID == d.ID }
		if d.Points < 0 || d.ID < 1 || slices.ContainsFunc(m.Deductions[:i], hasSameID) {
			return fmt.Errorf("the deduction %q needs an ID of its own, and points from 0 up", d.Name)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(m.Students)) {
		hand := m.Students[folder]
		if hand.DaysLate != nil && *hand.DaysLate < 0 {
			return fmt.Errorf("%s cannot be less than 0 days late", folder)
		}
		for name, given := range hand.Lines {
			if given.Score < 0 || given.Score > given.OutOf {
				return fmt.Errorf("the points of %s for %q must be from 0 to %g", folder, name, given.OutOf)
			}
		}
		for _, id := range hand.Deductions {
			_, isKnown := m.Deduction(id)
			if !isKnown {
				return fmt.Errorf("%s has the deduction %d, and there is none with that ID", folder, id)
			}
		}
	}
	return nil
}

// ErrMarkedElsewhere is SaveMarking's refusal to lose a colleague's work.
var ErrMarkedElsewhere = errors.New("this class has been marked in another window since it was opened here; grade it again to see those marks")

// SaveMarking stores a class's marking in place of the one that it was made from.
func SaveMarking(root string, before, after results.Marking) error {
	overriding.Lock()
	defer overriding.Unlock()
	b, err := Open(root)
	if err != nil {
		return err
	}
	// As text, an empty list is the same as none.
	stored, _ := json.Marshal(b.marking)
	known, err := json.Marshal(before)
	if err != nil || !bytes.Equal(stored, known) {
		return ErrMarkedElsewhere
	}
	err = validate(after)
	if err != nil {
		return err
	}
	return b.saveJSON(markingName, markingFile{markingVersion, after})
}
