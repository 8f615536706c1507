// Package store writes the Maze page's mazes, paths and reports, and keeps the edits that are not saved
// yet for the next start. It knows nothing of Fyne.
package store

import (
	"context"
	"errors"
	"fmt"

	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/recovery"
	"maze/gui/internal/mazepage/session"
)

// Store saves what a library lists and a session shows.
type Store struct {
	IsAbandoned bool // the user has chosen to close without saving, so the edits end with the program

	runner  *jobs.Runner
	writer  *jobs.Writer
	notices *jobs.Notices
	library *library.Library
	session *session.Session

	keeper         *recovery.Keeper
	recoveryFolder string
	written        map[library.ID]bool // the generated and pasted mazes that have been saved
}

// New returns a store that keeps unsaved edits in a folder.
func New(runner *jobs.Runner, writer *jobs.Writer, notices *jobs.Notices, list *library.Library, shown *session.Session, recoveryFolder string) *Store {
	writer.OnStart, writer.OnWritten = list.StopAwaiting, list.LookSoon
	keeper := recovery.NewKeeper(recoveryFolder, runner.Post, func(err error) {
		notices.Say(fmt.Sprintf("Your edits would not outlive a crash, so save them soon: %v", err))
	})
	return &Store{runner: runner, writer: writer, notices: notices, library: list, session: shown, keeper: keeper, recoveryFolder: recoveryFolder, written: map[library.ID]bool{}}
}

// KeepEdits brings what is kept in line with the session.
func (s *Store) KeepEdits() { s.keeper.Keep(s.unsaved()) }

func (s *Store) unsaved() []session.Edited {
	if s.IsAbandoned {
		return nil
	}
	return s.session.Editor.Unsaved()
}

// FindLeftovers calls offer if earlier runs have ended with unsaved edits.
func (s *Store) FindLeftovers(offer func(*recovery.Leftovers)) {
	s.runner.NewLane().Queue("Looking for unsaved edits", func(context.Context) (func(), error) {
		leftovers, err := recovery.FindLeftovers(s.recoveryFolder)
		return func() {
			s.notices.Fail(err)
			if len(leftovers.Mazes) > 0 {
				offer(leftovers)
			}
		}, nil
	})
}

// Restore lists leftovers as unsaved edits again.
func (s *Store) Restore(leftovers *recovery.Leftovers) {
	s.keeper.TakeOver(leftovers)
	s.session.Editor.Restore(leftovers.Mazes)
}

// Close stops watching files. Unsaved edits are kept for the next start, unless they were abandoned.
func (s *Store) Close() error {
	s.library.Close()
	err := s.keeper.Close(s.unsaved())
	if err != nil {
		return errors.Join(errors.New("the unsaved edits could not be kept"), err)
	}
	return nil
}
