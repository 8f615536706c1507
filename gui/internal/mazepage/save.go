package mazepage

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/gui/internal/mazepage/store"
	"maze/internal/disk"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

// mazeSaver asks the questions around saving. Each dialog saves what was on show when it was opened.
type mazeSaver struct {
	*kit.Env
	store    *store.Store
	session  *session.Session
	library  *library.Library
	giveBack func(taken func()) (isLent bool)
}

// savedFormat is the format that Save gives a file of some name.
func savedFormat(name string, m *model.Maze) persistence.Format {
	format := persistence.FormatOf(name)
	if format == persistence.PBM || format == persistence.JSON {
		return format
	}
	if m.IsTiles() {
		return persistence.Tiles
	}
	return persistence.Cells
}

// savedName keeps a file's format where that can be, and else takes the usual one for the maze.
func savedName(name string, m *model.Maze) string {
	format := savedFormat(name, m)
	if format == persistence.Cells || format.Holds(m) != nil {
		format = persistence.FormatFor(m)
	}
	return kit.WithoutExtension(name) + format.Extension()
}

// checkSavedName returns an error if Save cannot put a maze in a file of this name.
func checkSavedName(name string, m *model.Maze) error {
	if persistence.FormatOf(name).IsDrawing() {
		return fmt.Errorf("use File › Export for %s", persistence.FormatOf(name))
	}
	return savedFormat(name, m).Holds(m)
}

func (s *mazeSaver) shownMaze() session.Edited {
	return session.Edited{ID: s.session.ID(), Version: s.session.Maze()}
}

func (s *mazeSaver) saveMaze() { s.saveMazeThen(s.shownMaze(), func(library.ID) {}) }

// saveMazeThen calls saved only once the file is whole.
func (s *mazeSaver) saveMazeThen(maze session.Edited, saved func(file library.ID)) {
	m := maze.Version.Shape()
	name := savedName(maze.ID.Name(), m)
	if name == maze.ID.Name() && maze.ID.IsFile() && s.otherFormIn(maze.ID.Path, savedFormat(name, m)) != "" {
		name = kit.WithoutExtension(name) + "_edited" + filepath.Ext(name) // so that the user's own file stays as it is
	}
	save := func(to kit.Target) {
		if err := checkSavedName(to.Name, m); err != nil {
			s.Notices.Fail(fmt.Errorf("nothing was saved: %w", err))
			return
		}
		format := savedFormat(to.Name, m)
		s.askReplaceMaze(to, format, func(replace bool) { s.store.SaveMaze(maze, to.Path(), replace, format, saved) })
	}
	title, folder := "Save "+words.Printable(maze.ID.Name()), s.Places.UsualFolder()
	if maze.ID.IsFile() && disk.IsWritable(filepath.Dir(maze.ID.Path)) {
		folder = filepath.Dir(maze.ID.Path) // it may not be on show yet
	}
	isHuge := savedFormat(name, m).Size(m.Rows(), m.Cols()) >= kit.HugeSize
	if s.Places.HasSystemDialogs() && !isHuge { // the system's dialog has no room for a warning
		s.Saver.AskDestination(title, folder, name, save)
		return
	}
	note := kit.Paragraph("")
	to := s.Saver.AskInFields(title, name, note, save)
	to.Folder.SetText(folder)
	advice := "A name ending in .pbm takes only " + kit.BytesText(persistence.PBM.Size(m.Rows(), m.Cols())) + "."
	to.Name.OnChanged = func(typed string) {
		if !kit.HasExtension(typed) {
			typed += to.Extension
		}
		kit.ShowSize(note, savedFormat(typed, m).Size(m.Rows(), m.Cols()), advice)
		if savedFormat(typed, m) == persistence.Tiles {
			kit.SetText(note, "The tile map is saved as text, with its entry and exit.")
		}
		if err := checkSavedName(typed, m); err != nil {
			kit.SetNote(note, words.Sentence(err), widget.DangerImportance)
		}
	}
	to.Name.OnChanged(name)
}

// otherFormIn describes a file whose maze is in another format or alphabet than Save would give it.
// It returns "" for any other file, and if there is none.
func (s *mazeSaver) otherFormIn(path string, saved persistence.Format) string {
	reading := s.session.Reading()
	if library.FileID(path) != s.session.ID() || reading.Format == "" {
		reading = session.ReadingOfFile(context.Background(), path)
	}
	switch {
	case reading.Format == "":
		return ""
	case reading.Format != saved:
		return fmt.Sprintf("is in the format %s, and would be rewritten as %s (%s)", reading.Format, saved, saved.Description())
	case saved == persistence.Tiles && !reading.HasOurSymbols:
		return "would be rewritten with a title line, # for walls and dots for floor; other symbols are lost"
	}
	return ""
}

// askReplaceMaze is AskReplace for one maze. It says if the file would change its form.
func (s *mazeSaver) askReplaceMaze(to kit.Target, saved persistence.Format, save func(replace bool)) {
	change := s.otherFormIn(to.Path(), saved)
	if change == "" {
		s.Saver.AskReplaceTarget(to, save)
		return
	}
	question := fmt.Sprintf("%s %s. The program that made it may no longer read it.", to.Name, change)
	s.Saver.ConfirmReplace("Change the file's format?", question, save)
}

func (s *mazeSaver) saveAll() {
	batch, size := *s.library.Batch, kit.Paragraph("")
	format := batch.Format()
	title, bytes := "Save "+words.Count(batch.Count, "maze"), int64(batch.Count)*format.Size(batch.Spec.Size())
	saveIn := func(folder string) {
		s.Prefs.SetString(kit.KeySaveFolder, folder)
		s.Saver.AskReplace(batch.Paths(folder, format), func(replace bool) { s.store.SaveAll(batch, folder, replace) })
	}
	if s.Places.HasSystemDialogs() && bytes < kit.HugeSize { // the system's dialog has no room for a warning
		s.Places.Browse(title+" in a folder", s.Places.UsualFolder(), saveIn)
		return
	}
	kit.ShowSize(size, bytes, "Make sure that the disk has room.")
	to := s.Saver.AskInFields(title, batch.Names(format), size, func(to kit.Target) { saveIn(to.Folder) })
	to.Name.Disable()
	s.Window.Canvas().Focus(to.Folder)
}

// savePath offers to save the maze first, if no file has the walls that the path runs between.
func (s *mazeSaver) savePath() {
	maze, folder := s.shownMaze(), s.session.Folder()
	ends, writing := s.store.PathFile()
	if s.session.InClass() {
		folder = "" // there the file would pass for the student's
	}
	pathAlone := func() { s.savePathIn(folder, persistence.PathName(maze.ID.Name(), ends), writing) }
	if s.store.IsInFile() {
		pathAlone()
		return
	}
	both := func() {
		s.saveMazeThen(maze, func(file library.ID) {
			// The writer is free only once this has returned.
			s.Post(func() { s.savePathIn(filepath.Dir(file.Path), persistence.PathName(file.Name(), ends), writing) })
		})
	}
	s.Dialogs.Choose("Save the maze too?", "A path's file holds only its cells, and "+words.Printable(maze.ID.Title())+" is not saved as it is now.",
		kit.Answer{Text: "Save both", Importance: widget.HighImportance, IsDefault: true, Then: both},
		kit.Answer{Text: "Cancel"},
		kit.Answer{Text: "Only the path", Then: pathAlone})
}

// savePathIn puts the path file beside its maze, as the handout does. Without a folder, it asks where.
func (s *mazeSaver) savePathIn(folder, name string, writing jobs.Writing) {
	save := func(to kit.Target) { s.Saver.SaveFile(to, writing) }
	if folder != "" && disk.IsWritable(folder) {
		save(kit.Target{Folder: folder, Name: name})
		return
	}
	s.Saver.AskDestination("Save the path", s.Places.UsualFolder(), name, save)
}

func (s *mazeSaver) saveReport() {
	writing := s.store.ReportFile()
	folder := filepath.FromSlash(s.library.Roots()[0]) // not the folder of the student on show
	if !disk.IsWritable(folder) {
		folder = s.Places.UsualFolder()
	}
	s.Saver.AskDestination("Save the report", folder, "report.csv", func(to kit.Target) { s.Saver.SaveFile(to, writing) })
}
