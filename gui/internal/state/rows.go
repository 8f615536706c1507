package state

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/grade"
	"maze/internal/words"
	"maze/model"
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

// Verdict sums up the findings of a file or folder. A worse verdict is greater.
type Verdict uint8

// The verdicts.
const (
	Passed Verdict = iota
	Warned
	Unchecked
	Failed
)

// verdictOf sums up findings.
func verdictOf(findings model.Findings) Verdict {
	switch {
	case !findings.OK():
		return Failed
	case len(findings) > 0:
		return Warned
	}
	return Passed
}

// Row is a line of the list.
type Row struct {
	ID           ID
	Kind         RowKind
	Name, Detail string
	Depth        int
	Verdict      Verdict
	Expanded     bool
}

// RowOf returns the place of a row in the list, or -1.
func (w *Workbench) RowOf(id ID) int {
	return slices.IndexFunc(w.Rows, func(row Row) bool { return row.ID == id })
}

func sizeText(rows, cols int) string { return fmt.Sprintf("%d×%d", rows, cols) }

// isShown leaves out a folder's images and texts that turn out to be no mazes.
func (w *Workbench) isShown(file grade.File) bool {
	return file.IsCourseFile() || w.results[file.Path].Rows > 0 || slices.Contains(w.Roots, file.Path)
}

func (w *Workbench) groups() []grade.Group { return w.listing.Groups(w.isShown) }

// filesBelow returns the files of a folder's row, and none for any other.
func (w *Workbench) filesBelow(id ID) []grade.File {
	if !slices.Contains(w.listing.Folders, id.Path) {
		return nil // without sorting every file into its group
	}
	for _, g := range w.groups() {
		if g.Folder == id.Path {
			return g.Files
		}
	}
	return nil
}

func (w *Workbench) verdict(file grade.File) Verdict {
	if result, checked := w.results[file.Path]; checked {
		return verdictOf(result.All())
	}
	return Unchecked
}

// asLastSeen gives the row of a pasted or edited maze the verdict that it had on the canvas.
func (w *Workbench) asLastSeen(row Row) Row {
	if seen, ok := w.seen[row.ID]; ok {
		return seen
	}
	return row
}

// noteVerdict brings the row of the maze on show up to date, if it has no file for the checker to judge.
func (w *Workbench) noteVerdict() {
	if w.Shown.Path != "" {
		return
	}
	i := w.RowOf(w.Shown)
	if i < 0 {
		return
	}
	row := w.Rows[i]
	if row.Verdict = verdictOf(w.findings); w.Maze != nil {
		row.Detail = sizeText(w.Maze.Rows(), w.Maze.Cols())
	}
	if row != w.Rows[i] {
		w.seen[row.ID] = row
		w.buildRows()
	}
}

func (w *Workbench) buildRows() {
	var rows []Row
	for _, id := range w.pasted {
		rows = append(rows, w.asLastSeen(Row{ID: id, Name: id.Name(), Verdict: Unchecked}))
	}
	if w.Batch != nil {
		detail := sizeText(w.Batch.Spec.Rows, w.Batch.Spec.Cols)
		for _, id := range batchIDs(*w.Batch) {
			rows = append(rows, w.asLastSeen(Row{ID: id, Name: id.Name(), Detail: detail}))
		}
	}
	for _, g := range w.groups() {
		rows = w.appendGroup(rows, g)
	}
	w.Rows = rows
	// Unsaved edits stay in reach when their batch or file is gone.
	var unlisted []Row
	for id, e := range w.edits {
		if e.unsaved && w.RowOf(id) < 0 {
			unlisted = append(unlisted, Row{ID: id, Name: id.Name(), Detail: sizeText(e.maze.Rows(), e.maze.Cols()), Verdict: Unchecked})
		}
	}
	slices.SortFunc(unlisted, func(a, b Row) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), w.edits[a.ID].begun.Compare(w.edits[b.ID].begun))
	})
	w.Rows = append(unlisted, rows...)
}

func (w *Workbench) appendGroup(rows []Row, g grade.Group) []Row {
	depth := 0
	if g.Folder != "" {
		row := w.folderRow(g)
		if w.OnlyFailures && row.Verdict != Failed {
			return rows
		}
		if rows, depth = append(rows, row), 1; !row.Expanded {
			return rows
		}
	}
	hasFailedPath := map[string]bool{}
	for _, file := range g.Files {
		if file.Maze != nil && w.verdict(file) == Failed {
			hasFailedPath[file.Maze.Path] = true
		}
	}
	for _, file := range g.Files {
		row := Row{ID: ID{Path: file.Path}, Name: filepath.Base(file.Path), Depth: depth, Verdict: w.verdict(file)}
		if w.OnlyFailures && row.Verdict != Failed && !hasFailedPath[file.Path] {
			continue
		}
		if below, err := filepath.Rel(g.Folder, file.Path); g.Folder != "" && err == nil {
			row.Name = filepath.ToSlash(below)
		}
		if result := w.results[file.Path]; result.Rows > 0 {
			row.Detail = sizeText(result.Rows, result.Cols)
		}
		if file.Kind == persistence.KindPath {
			row.Kind = RowPath
		}
		if file.Maze != nil {
			row.Depth++
			if ends := file.Name().Ends; ends != nil {
				row.Name = fmt.Sprintf("path %d,%d to %d,%d", ends.Entry.X, ends.Entry.Y, ends.Exit.X, ends.Exit.Y)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (w *Workbench) folderRow(g grade.Group) Row {
	row := Row{ID: ID{Path: g.Folder}, Kind: RowFolder, Name: filepath.Base(g.Folder), Expanded: w.expanded[g.Folder]}
	failed := 0
	for _, file := range g.Files {
		verdict := w.verdict(file)
		if row.Verdict = max(row.Verdict, verdict); verdict == Failed {
			failed++
		}
	}
	switch {
	case len(g.Files) == 0:
		row.Verdict, row.Detail = Failed, "no files"
	case failed > 0:
		row.Detail = fmt.Sprintf("%d of %d", failed, len(g.Files))
	case !slices.ContainsFunc(g.Files, showsPath) && slices.ContainsFunc(w.listing.Files, isPathFile):
		row.Verdict, row.Detail = max(row.Verdict, Warned), "no path"
	default:
		row.Detail = words.Count(len(g.Files), "file")
	}
	return row
}

func isPathFile(f grade.File) bool { return f.Kind == persistence.KindPath }

// showsPath is true for a path file, and for a picture, which has its path in it.
func showsPath(f grade.File) bool { return f.Format != persistence.Cells }

// InClass reports whether the maze on show lies in a student's folder, as one of a class.
func (w *Workbench) InClass() bool { return w.student() != "" }

func (w *Workbench) student() string {
	if w.Shown.Path == "" {
		return ""
	}
	return w.listing.GroupOf(w.Folder())
}

// Tally sums up the opened files, or the folders of a class. It is "" until they are checked.
func (w *Workbench) Tally() string {
	if w.results == nil {
		return ""
	}
	var files, folders struct{ all, failed int }
	for _, g := range w.groups() {
		if g.Folder != "" {
			if folders.all++; w.folderRow(g).Verdict == Failed {
				folders.failed++
			}
		}
		for _, file := range g.Files {
			if files.all++; w.verdict(file) == Failed {
				files.failed++
			}
		}
	}
	if folders.all > 1 {
		return fmt.Sprintf("%s, %d failed", words.Count(folders.all, "folder"), folders.failed)
	}
	return fmt.Sprintf("%s, %d failed", words.Count(files.all, "file"), files.failed)
}
