package library

import (
	"context"
	"slices"

	"maze/internal/course/check"
	"maze/internal/disk"
	"maze/persistence"
)

// Select chooses a maze or a path file. A folder with files is folded, or unfolded with its first failure chosen.
func (l *Library) Select(id ID) {
	switch {
	case !l.report.hasFilesOf(id.Path):
		l.choose(id)
	case l.isUnfolded[id.Path]:
		delete(l.isUnfolded, id.Path)
		l.arrange()
	default:
		l.unfold(id.Path)
	}
	l.changed()
}

// SelectNext moves by one row up or down the list, and unfolds a folder that it comes to.
func (l *Library) SelectNext(step int) {
	for i := l.RowOf(l.Choice.Row) + step; 0 <= i && i < l.Len(); i += step {
		row := l.Row(i)
		if !row.Unfolded {
			l.Select(row.ID)
			return
		}
	}
}

// SetOnlyFailures hides, or shows again, the files and folders that are known to have no error.
func (l *Library) SetOnlyFailures(only bool) {
	l.OnlyFailures = only
	l.arrange()
	if only && l.RowOf(l.Choice.Row) < 0 {
		l.SelectNext(1) // from above the top
	}
	l.changed()
}

// Point moves the selection to a row whose maze is on show already. It tells nobody.
func (l *Library) Point(id ID) {
	before := l.Choice
	c := Choice{List: before.List, Serial: before.Serial, Row: id}
	file, isListed := l.report.files[id.Path]
	switch {
	case l.report.students[id.Path] != nil || (before.IsFolder() && before.Row == id):
		c.Student = id.Path
	case isListed && file.Kind == persistence.KindPath:
		c.Maze, c.Student = ID{Path: file.MazePath()}, file.student
		c.PathFile, c.PathStamp = file.Path, file.Stamp
	case isListed:
		c.Maze, c.Student = id, file.student
	case before.Row == id: // it is gone for the moment, and stays what it was
		c.Maze, c.PathFile, c.Student = before.Maze, before.PathFile, before.Student
	default:
		c.Maze = id
	}
	c.MazeStamp, c.Reading = l.followStamp(c.Maze), l.Readings()[c.Maze]
	l.Choice = c
	l.folders.watcher.lookOftenAt(map[string]check.Stamp{c.Maze.Path: c.MazeStamp, c.PathFile: c.PathStamp})
}

// followStamp returns the stamp of the chosen maze, and sees to it that a change will be noticed.
func (l *Library) followStamp(maze ID) check.Stamp {
	l.outsider.stop()
	listed, isListed := l.report.files[maze.Path]
	switch {
	case isListed:
		return listed.Stamp
	case !maze.IsFile():
		return check.Stamp{}
	}
	stamp := check.StampOf(disk.FS{}, maze.Path)
	l.outsider = startWatcher(l.folders.runner.Post, func(context.Context) (func(), error) {
		if check.StampOf(disk.FS{}, maze.Path) == stamp {
			return nil, nil
		}
		return func() {
			l.Point(l.Choice.Row)
			l.changed()
		}, nil
	})
	return stamp
}

func (l *Library) choose(id ID) {
	l.Choice.Serial++
	l.Point(id)
}

func (l *Library) unfold(student string) {
	l.isUnfolded[student] = true
	l.arrange()
	files := l.report.students[student].Files
	firstFailure := slices.IndexFunc(files, func(file check.Result) bool { return file.Verdict() == check.Failed })
	l.choose(ID{Path: files[max(0, firstFailure)].Path})
}

// selectFirst prefers a file that was asked for by name, and then one that has failed. Until the verdicts
// are in, it shows any maze. It waits for a student's verdict, so that their first failure can be shown.
func (l *Library) selectFirst() {
	left, isStillThere := l.report.files[l.reopened.Path]
	if isStillThere {
		l.isUnfolded[left.student] = true
		l.arrange()
		l.Select(l.reopened)
		return
	}
	isChoosable := func(row Row) bool { return row.Kind != RowFolder || l.report.hasFilesOf(row.ID.Path) }
	preferences := []func(Row) bool{
		func(row Row) bool {
			return row.Kind != RowFolder && l.report.files[row.ID.Path].Named && len(l.Roots()) == 1
		},
		func(row Row) bool { return row.Verdict == check.Failed && isChoosable(row) },
		func(row Row) bool { return row.Kind != RowFolder && l.report.files[row.ID.Path].Named },
		func(row Row) bool { return row.Kind == RowMaze },
		func(row Row) bool { return row.Verdict != check.Unchecked && l.report.hasFilesOf(row.ID.Path) },
		func(row Row) bool { return row.Kind == RowPath },
	}
	l.guessed = 0
	for _, isWanted := range preferences {
		i := slices.IndexFunc(l.fileRows, isWanted)
		if i < 0 {
			continue
		}
		if l.fileRows[i].ID != l.Choice.Row && !l.fileRows[i].Unfolded {
			l.Select(l.fileRows[i].ID)
		}
		if l.report.summary.Unchecked > 0 {
			l.guessed = l.Choice.Serial
		}
		return
	}
}
