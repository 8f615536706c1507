package state

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/grade"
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

// group is one student's folder, or with no folder, the files that stand at the top of the list.
type group struct {
	folder string
	files  []grade.File
}

// groupOf returns the folder just below the opened one or, where several are open, the opened one.
func (w *Workbench) groupOf(folder string) string {
	for _, root := range w.Roots {
		below, inside := strings.CutPrefix(folder+string(filepath.Separator), strings.TrimSuffix(root, string(filepath.Separator))+string(filepath.Separator))
		if first, _, _ := strings.Cut(below, string(filepath.Separator)); inside && len(w.Roots) > 1 {
			return root
		} else if inside && first != "" {
			return filepath.Join(root, first)
		}
	}
	return ""
}

// isShown leaves out a folder's images and texts that turn out to be no mazes.
func (w *Workbench) isShown(file grade.File) bool {
	return file.IsCourseFile() || w.results[file.Path].Rows > 0 || slices.Contains(w.Roots, file.Path)
}

func (w *Workbench) groups() []group {
	groups, place := []group{{}}, map[string]int{"": 0}
	for _, folder := range w.listing.Folders {
		if name := w.groupOf(folder); name != "" && place[name] == 0 {
			place[name], groups = len(groups), append(groups, group{folder: name})
		}
	}
	for _, file := range w.listing.Files {
		if g := &groups[place[w.groupOf(filepath.Dir(file.Path))]]; w.isShown(file) {
			g.files = append(g.files, file)
		}
	}
	// In a class's folder, a subfolder without files is a student who handed in none. Beside one
	// student's own files, it is just another folder.
	filled := slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return len(g.files) == 0 })
	if len(groups[0].files) > 0 && len(filled) < 3 || len(filled) == 0 {
		return filled
	}
	if len(groups[0].files) == 0 {
		return groups[1:]
	}
	return groups
}

func (w *Workbench) filesIn(folder string) []grade.File {
	for _, g := range w.groups() {
		if g.folder == folder {
			return g.files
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

func (w *Workbench) buildRows() {
	var rows []Row
	for _, id := range w.pasted {
		rows = append(rows, Row{ID: id, Name: id.Name(), Verdict: Unchecked})
	}
	if w.Batch != nil {
		detail := sizeText(w.Batch.Spec.Rows, w.Batch.Spec.Cols)
		for _, id := range batchIDs(*w.Batch) {
			rows = append(rows, Row{ID: id, Name: id.Name(), Detail: detail})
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

func (w *Workbench) appendGroup(rows []Row, g group) []Row {
	depth := 0
	if g.folder != "" {
		row := w.folderRow(g)
		if w.OnlyFailures && row.Verdict != Failed {
			return rows
		}
		if rows, depth = append(rows, row), 1; !row.Expanded {
			return rows
		}
	}
	hasFailedPath := map[string]bool{}
	for _, file := range g.files {
		if file.Maze != nil && w.verdict(file) == Failed {
			hasFailedPath[file.Maze.Path] = true
		}
	}
	for _, file := range g.files {
		row := Row{ID: ID{Path: file.Path}, Name: filepath.Base(file.Path), Depth: depth, Verdict: w.verdict(file)}
		if w.OnlyFailures && row.Verdict != Failed && !hasFailedPath[file.Path] {
			continue
		}
		if below, err := filepath.Rel(g.folder, file.Path); g.folder != "" && err == nil {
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

func (w *Workbench) folderRow(g group) Row {
	row := Row{ID: ID{Path: g.folder}, Kind: RowFolder, Name: filepath.Base(g.folder), Expanded: w.expanded[g.folder]}
	failed := 0
	for _, file := range g.files {
		verdict := w.verdict(file)
		if row.Verdict = max(row.Verdict, verdict); verdict == Failed {
			failed++
		}
	}
	switch {
	case len(g.files) == 0:
		row.Verdict, row.Detail = Failed, "no files"
	case failed > 0:
		row.Detail = fmt.Sprintf("%d of %d", failed, len(g.files))
	default:
		row.Detail = grade.Count(len(g.files), "file")
	}
	return row
}

// Tally sums up the opened files, or the folders of a class. It is "" until they are checked.
func (w *Workbench) Tally() string {
	if w.results == nil {
		return ""
	}
	var files, folders struct{ all, failed int }
	for _, g := range w.groups() {
		if g.folder != "" {
			if folders.all++; w.folderRow(g).Verdict == Failed {
				folders.failed++
			}
		}
		for _, file := range g.files {
			if files.all++; w.verdict(file) == Failed {
				files.failed++
			}
		}
	}
	if folders.all > 1 {
		return fmt.Sprintf("%s, %d failed", grade.Count(folders.all, "folder"), folders.failed)
	}
	return fmt.Sprintf("%s, %d failed", grade.Count(files.all, "file"), files.failed)
}
