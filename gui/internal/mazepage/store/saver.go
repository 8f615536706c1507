package store

import (
	"context"
	"fmt"
	"io"

	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/internal/course/report"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"
)

// SaveMaze writes one version of a maze. It keeps its entry and exit, if the format can hold them.
// saved is called once the file is whole, and not at all if the save fails or is cancelled.
func (s *Store) SaveMaze(maze session.Edited, path string, replace bool, format persistence.Format, saved func(file library.ID)) {
	var ends *model.Ends
	isShown := s.session.ID() == maze.ID && s.session.Maze() != nil
	if isShown {
		ends = s.session.Route.Ends()
		maze.Version = s.session.Maze() // its file may have been read again while a dialog was open
	}
	writing := func(ctx context.Context, file io.Writer) error {
		return persistence.Write(ctx, file, format, persistence.Sheet{Maze: maze.Version.Maze(), Ends: ends}, persistence.Options{})
	}
	s.writer.Save(path, replace, writing, func() {
		file := library.FileID(path)
		s.written[maze.ID] = true
		s.session.Editor.MarkSaved(maze, file)
		s.library.SetReading(file, persistence.ReadOptions{}) // the old one was for symbols that are gone
		saved(file)
	})
}

// SaveAll writes a batch, with its edits, as maze_1 to maze_K.
func (s *Store) SaveAll(batch persistence.Batch, folder string, replace bool) {
	mazes := s.collect(batchIDs(batch))
	work := func(ctx context.Context) error {
		return batch.Save(ctx, folder, batch.Format(), persistence.Options{}, replace, mazes.sheet)
	}
	names := batch.Names(batch.Format())
	s.writer.Run(names, work, func() {
		for _, id := range mazes.ids {
			s.written[id] = true
			if mazes.edited[id] != nil {
				s.session.Editor.MarkSaved(session.Edited{ID: id, Version: mazes.edited[id]}, library.ID{})
			}
		}
		s.notices.SayOfFolder(fmt.Sprintf("Saved %s in %s", names, folder), folder)
	})
}

func batchIDs(batch persistence.Batch) []library.ID {
	ids := make([]library.ID, batch.Count)
	for i := range ids {
		ids[i] = library.BatchID(batch, i+1)
	}
	return ids
}

// IsInFile reports whether the maze on show is on the disk as it is here.
func (s *Store) IsInFile() bool {
	return (s.session.ID().IsFile() || s.written[s.session.ID()]) && !s.session.Editor.IsUnsaved()
}

// PathFile returns the ends of the path on show, which go into its file's name, and its content. There must be a path.
func (s *Store) PathFile() (ends model.Ends, writing jobs.Writing) {
	path := s.session.Route.Path()
	return *s.session.Route.Ends(), func(ctx context.Context, file io.Writer) error { return persistence.WritePath(ctx, file, path) }
}

// ReportFile returns the CSV report on the opened files. It looks at them when it is written, and
// checks what has changed, so it cannot be older than they are.
func (s *Store) ReportFile() jobs.Writing {
	freshReport, roots := s.library.FreshReport(), s.library.Roots()
	return func(ctx context.Context, file io.Writer) error {
		graded, err := freshReport(progress.Part(ctx, 0, 0.9))
		if err != nil {
			return err
		}
		if len(roots) == 1 {
			graded = report.Below(roots[0], graded)
		}
		return report.CSV(file, graded)
	}
}
