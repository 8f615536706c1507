package library

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"maze/internal/course/check"
	"maze/internal/course/submission"
	"maze/internal/words"
	"maze/persistence"
)

// RowKind says what a row of the list stands for.
type RowKind uint8

// The kinds of row.
const (
	RowMaze RowKind = iota
	RowPath
	RowFolder
)

// Row is a line of the list.
type Row struct {
	ID           ID
	Kind         RowKind
	Name, Detail string
	Depth        int
	Verdict      check.Verdict
	Unfolded     bool
	Unsaved      bool
}

// Note is what only the canvas knows of a pasted or edited maze.
type Note struct {
	Detail  string
	Verdict check.Verdict
	Unsaved bool
	Order   int // among mazes of one name
}

// List is the rows: first the mazes that belong nowhere else, then the batch or the files.
type List struct {
	// Only the library changes these.
	Batch        *persistence.Batch // nil unless one is listed
	OnlyFailures bool               // rows without an error are hidden
	Revision     int                // goes up whenever a row has changed

	loose      ID // a pasted text, or an opened file that seems no maze
	report     *indexedReport
	notes      map[ID]Note
	isUnfolded map[string]bool // by a student's folder

	// A batch's rows are not stored, as there may be 100,000.
	looseRows, fileRows []Row
}

func (l *List) reset() {
	*l = List{report: &indexedReport{}, isUnfolded: map[string]bool{}, notes: l.notes, Revision: l.Revision}
	l.arrange()
}

func (l *List) batchCount() int {
	if l.Batch == nil {
		return 0
	}
	return l.Batch.Count
}

// Len returns the number of rows.
func (l *List) Len() int { return len(l.looseRows) + l.batchCount() + len(l.fileRows) }

// Row returns the row at a place, from 0.
func (l *List) Row(i int) Row {
	var row Row
	switch {
	case i < len(l.looseRows):
		row = l.looseRows[i]
	case l.Batch != nil:
		id := BatchID(*l.Batch, i-len(l.looseRows)+1)
		row = Row{ID: id, Name: id.Title(), Detail: Size(id.Spec.Grid, id.Spec.Rows, id.Spec.Cols)}
	default:
		row = l.fileRows[i-len(l.looseRows)]
	}
	note, hasNote := l.notes[row.ID]
	if hasNote {
		row.Detail, row.Verdict, row.Unsaved = note.Detail, note.Verdict, note.Unsaved
	}
	return row
}

// RowOf returns the place of a row, or -1.
func (l *List) RowOf(id ID) int {
	if l.IsInBatch(id) {
		return len(l.looseRows) + id.Spec.Number - 1
	}
	isIt := func(row Row) bool { return row.ID == id }
	amongFiles := slices.IndexFunc(l.fileRows, isIt)
	if amongFiles >= 0 {
		return len(l.looseRows) + amongFiles
	}
	return slices.IndexFunc(l.looseRows, isIt)
}

// IsInBatch reports whether a maze is one of the batch that is listed.
func (l *List) IsInBatch(id ID) bool {
	return id.IsGenerated() && id.Spec.Number <= l.batchCount() && id == BatchID(*l.Batch, id.Spec.Number)
}

// SetNotes replaces the notes. The map must not change afterwards.
func (l *List) SetNotes(notes map[ID]Note) {
	if !maps.Equal(notes, l.notes) {
		l.notes = notes
		l.arrangeLooseRows()
	}
}

func (l *List) arrange() {
	l.fileRows = nil
	for _, group := range l.report.Groups {
		l.addGroup(group)
	}
	l.arrangeLooseRows()
}

// arrangeLooseRows keeps unsaved edits in reach when their batch or file is not in the list.
func (l *List) arrangeLooseRows() {
	l.looseRows = nil
	var rows []Row
	for id, note := range l.notes {
		if note.Unsaved && id != l.loose && l.RowOf(id) < 0 {
			rows = append(rows, Row{ID: id, Name: nameOutsideBatch(id)})
		}
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), l.notes[a.ID].Order-l.notes[b.ID].Order)
	})
	if l.loose != (ID{}) {
		rows = append(rows, Row{ID: l.loose, Name: l.loose.Name(), Verdict: check.Unchecked})
	}
	l.looseRows = rows
	l.Revision++
}

// nameOutsideBatch tells an earlier batch's maze from the one that has its number now.
func nameOutsideBatch(id ID) string {
	if id.IsGenerated() {
		return "earlier " + id.Title()
	}
	return id.Name()
}

func (l *List) isHidden(verdict check.Verdict) bool {
	return l.OnlyFailures && verdict < check.Unchecked
}

func (l *List) addGroup(group check.Group) {
	if group.IsStudent() {
		row := studentRow(group)
		if l.isHidden(row.Verdict) {
			return
		}
		row.Unfolded = l.isUnfolded[group.Folder]
		l.fileRows = append(l.fileRows, row)
		if !row.Unfolded {
			return
		}
	}
	// A maze stays in the list for the sake of a path under it.
	isNeeded := map[string]bool{}
	for _, file := range group.Files {
		if l.OnlyFailures && !l.isHidden(file.Verdict()) {
			isNeeded[file.MazePath()] = true
		}
	}
	for _, file := range group.Files {
		if !l.isHidden(file.Verdict()) || isNeeded[file.Path] {
			l.fileRows = append(l.fileRows, fileRow(group, file))
		}
	}
}

func studentRow(student check.Group) Row {
	row := Row{ID: ID{Path: student.Folder}, Kind: RowFolder, Name: submission.ShortName(student.Name()), Verdict: student.Verdict()}
	failed := 0
	for _, file := range student.Files {
		if file.Verdict() == check.Failed {
			failed++
		}
	}
	switch {
	case failed > 0:
		row.Detail = words.Number(failed) + " failed"
	case len(student.Findings) > 0 && len(student.Files) == 0:
		row.Detail = "no files"
	case len(student.Findings) > 0:
		row.Detail = "no path"
	default:
		row.Detail = words.Count(len(student.Files), "file")
	}
	return row
}

func fileRow(group check.Group, file check.Result) Row {
	row := Row{ID: ID{Path: file.Path}, Verdict: file.Verdict()}
	row.Name = row.ID.Name()
	if group.IsStudent() {
		row.Name = strings.TrimPrefix(file.Path, group.Folder+"/")
		row.Depth++
	}
	if file.IsTiles {
		row.Detail = sizeInTiles(file.Rows, file.Cols)
	} else if file.Rows > 0 {
		row.Detail = Size(file.Grid, file.Rows, file.Cols)
	}
	if file.Kind == persistence.KindPath {
		row.Kind = RowPath
	}
	if file.Maze != nil {
		row.Depth++
	}
	if file.Maze != nil && file.Name.Ends != nil {
		entry, exit := file.Name.Ends.Entry, file.Name.Ends.Exit
		row.Name = fmt.Sprintf("path %d,%d to %d,%d", entry.X, entry.Y, exit.X, exit.Y)
	}
	return row
}

// IsListed reports whether the opened files and folders have been looked into.
func (l *List) IsListed() bool { return l.report.files != nil }

// Tally sums up the opened files, or the folders of a class.
func (l *List) Tally() string {
	s := l.report.summary
	switch {
	case !l.IsListed():
		return ""
	case s.Unchecked > 0:
		return words.Number(s.Unchecked) + " not checked yet"
	case s.Students > 1:
		return fmt.Sprintf("%s, %d failed", words.Count(s.Students, "folder"), s.FailedStudents)
	}
	return fmt.Sprintf("%s, %d failed", words.Count(s.Files, "file"), s.Failed)
}
