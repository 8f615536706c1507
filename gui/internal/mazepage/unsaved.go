package mazepage

import (
	"fmt"
	"strings"

	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/internal/words"
	"maze/persistence"
)

// namesOf names the first few mazes, and counts the rest.
func namesOf(mazes []session.Edited) string {
	const mostNamed = 4
	var names []string
	for _, maze := range mazes[:min(len(mazes), mostNamed)] {
		names = append(names, words.Printable(maze.ID.Title()))
	}
	if len(mazes) > mostNamed {
		names = append(names, words.Count(len(mazes)-mostNamed, "other maze"))
	}
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// offerToSave is the question before edits are lost.
func (s *mazeSaver) offerToSave(title string, mazes []session.Edited, save, drop func()) {
	question := fmt.Sprintf("Your edits to %s will be lost unless you save them.", namesOf(mazes))
	if len(mazes) > 1 {
		question += " Save asks for a file for each in turn."
	}
	s.Dialogs.OfferToSave(title, question, save, drop)
}

// beforeClosing calls quit once all edits are saved, or the user has let them go.
func (s *mazeSaver) beforeClosing(quit func()) {
	unsaved := s.session.Editor.Unsaved()
	if len(unsaved) == 0 {
		quit()
		return
	}
	s.offerToSave("Save before closing?", unsaved, func() { s.saveUnsaved(quit) }, quit)
}

// saveUnsaved saves one edited maze after another. A save that fails or is cancelled ends the round.
func (s *mazeSaver) saveUnsaved(allSaved func()) {
	unsaved := s.session.Editor.Unsaved()
	if len(unsaved) == 0 {
		allSaved()
		return
	}
	if s.session.ID() != unsaved[0].ID { // choosing it again would give it its file's ends
		s.library.Select(unsaved[0].ID) // the user sees which it is, and it is saved with its entry and exit
	}
	if s.giveBack(func() { s.saveUnsaved(allSaved) }) {
		return
	}
	s.saveMazeThen(unsaved[0], func(library.ID) { s.saveUnsaved(allSaved) })
}

// beforeDropping calls drop, which drops the edits of the maze on show, or else saves them and calls saved.
func (s *mazeSaver) beforeDropping(title string, drop func(), saved func(file library.ID)) {
	if !s.session.Editor.IsUnsaved() {
		drop()
		return
	}
	maze := s.shownMaze()
	s.offerToSave(title, []session.Edited{maze}, func() { s.saveMazeThen(maze, saved) }, drop)
}

func (s *mazeSaver) revert() {
	id := s.session.ID()
	s.beforeDropping("Save before reverting?", s.session.Editor.Revert, func(library.ID) {
		if s.session.ID() == id && !s.session.Editor.IsUnsaved() {
			s.session.Editor.Revert()
		}
	})
}

// readAs reads the maze on show in another way, to which its edits would not fit.
func (s *mazeSaver) readAs(chosen persistence.ReadOptions) {
	if chosen == s.session.Reading().Chosen {
		return
	}
	id := s.session.ID()
	read := func() { s.session.SetReading(chosen) }
	s.beforeDropping("Save before reading it again?", read, func(file library.ID) {
		switch {
		case file == id: // the symbols that were chosen are gone
		case id.IsFile():
			s.library.SetReading(id, chosen)
			s.library.Select(id)
		case s.session.ID() == id && !s.session.Editor.IsUnsaved():
			read()
		}
	})
}
