package state

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"maze/internal/grade"
	"maze/model"
	"maze/persistence"
)

// ID names a row of the list: a generated maze, a file or folder, or a text that was pasted.
type ID struct {
	Spec   model.Spec
	Path   string
	Pasted *Pasted
}

// Pasted is a maze that came from the clipboard.
type Pasted struct{ text string }

// Name is the ID's short name.
func (id ID) Name() string {
	switch {
	case id.Path != "":
		return filepath.Base(id.Path)
	case id.Pasted != nil:
		return "pasted"
	case id.Spec.Number > 0:
		return fmt.Sprintf("maze_%d", id.Spec.Number)
	}
	return ""
}

// library is the list of mazes: one batch, or some files and folders.
type library struct {
	Batch        *persistence.Batch
	Roots        []string // the files and folders that were opened
	Rows         []Row
	Selected     ID
	OnlyFailures bool

	pasted   []ID
	scope    grade.Scope
	listing  grade.Listing
	results  map[string]grade.Result
	checker  *grade.Checker
	expanded map[string]bool
	watcher  *watcher
}

// replaceLibrary empties the list of all but unsaved edits, which are never dropped unasked.
func (w *Workbench) replaceLibrary() {
	w.stopWatchingFiles()
	w.stop(laneList, laneCheck, laneLoad)
	w.library = library{expanded: map[string]bool{}, checker: &grade.Checker{}}
	w.Notice, w.Failure = "", ""
}

// Generate lists a batch, and shows its first maze. The others are made when they are chosen.
func (w *Workbench) Generate(batch persistence.Batch) {
	if err := batch.Validate(); err != nil {
		w.Fail(err)
		return
	}
	w.replaceLibrary()
	w.Batch = &batch
	w.buildRows()
	w.Select(batchIDs(batch)[0])
}

func batchIDs(batch persistence.Batch) []ID {
	ids := make([]ID, batch.Count)
	for i := range ids {
		ids[i].Spec = batch.Spec
		ids[i].Spec.Number = i + 1
	}
	return ids
}

// Paste adds the maze in a text to the list, and shows it.
func (w *Workbench) Paste(text string) {
	id := ID{Pasted: &Pasted{text}}
	w.pasted = []ID{id}
	w.buildRows()
	w.Select(id)
}

// Open lists files and folders, shows the first maze, and keeps both up to date as the files change.
func (w *Workbench) Open(paths ...string) {
	w.open(paths, grade.Scope{Pictures: true, WithPaths: true})
}

func (w *Workbench) open(paths []string, scope grade.Scope) {
	w.replaceLibrary()
	w.scope = scope
	for _, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			w.Roots = append(w.Roots, absolute)
		}
	}
	w.show(&loaded{})
	w.buildRows()
	w.Reload()
}

// Start opens the first of some folders that has maze files in it. If none has, it shows a batch.
func (w *Workbench) Start(folders []string, otherwise persistence.Batch) {
	w.run(laneList, &job{label: "Looking for mazes", work: func(ctx context.Context) (func(), error) {
		scope := grade.Scope{Shallow: true}
		for _, folder := range folders {
			listing, err := grade.List(ctx, []string{folder}, scope)
			if err != nil {
				return nil, err
			}
			if slices.ContainsFunc(listing.Files, func(f grade.File) bool { return f.Kind == persistence.KindMaze && f.Path != folder }) {
				return func() { w.open([]string{folder}, scope) }, nil
			}
		}
		return func() { w.Generate(otherwise) }, nil
	}})
}

// Reload looks at the opened files and folders again.
func (w *Workbench) Reload() {
	roots, scope := w.Roots, w.scope
	if len(roots) == 0 {
		return
	}
	w.run(laneList, &job{label: "Looking for mazes", patient: true, work: func(ctx context.Context) (func(), error) {
		listing, err := grade.List(ctx, roots, scope)
		return func() { w.listed(listing) }, err
	}})
	w.OnChange()
}

func (w *Workbench) listed(listing grade.Listing) {
	w.listing = listing
	w.watchFiles()
	w.buildRows()
	if w.Selected == (ID{}) {
		w.selectFirst()
	} else if w.Selected.Path != "" && w.isStale() {
		w.load(true)
	}
	checker := w.checker
	w.run(laneCheck, &job{label: "Checking", patient: true, work: func(ctx context.Context) (func(), error) {
		results, err := checker.Check(ctx, listing.Files)
		return func() {
			w.results = make(map[string]grade.Result, len(results))
			for _, result := range results {
				w.results[result.Path] = result
			}
			if w.buildRows(); w.Selected == (ID{}) {
				w.selectFirst()
			}
		}, err
	}})
}

// selectFirst prefers a file that was asked for by name.
func (w *Workbench) selectFirst() {
	for _, wanted := range []func(Row) bool{
		func(row Row) bool { return row.Kind != RowFolder && slices.Contains(w.Roots, row.ID.Path) },
		func(row Row) bool { _, listed := w.file(row.ID.Path); return listed && row.Kind == RowMaze },
		func(row Row) bool {
			return row.Kind == RowFolder && row.Verdict != Unchecked && len(w.filesIn(row.ID.Path)) > 0
		},
		func(row Row) bool { return row.Kind == RowPath },
	} {
		if i := slices.IndexFunc(w.Rows, wanted); i >= 0 {
			w.Select(w.Rows[i].ID)
			return
		}
	}
}

func (w *Workbench) file(path string) (grade.File, bool) {
	if i := slices.IndexFunc(w.listing.Files, func(f grade.File) bool { return f.Path == path }); i >= 0 {
		return w.listing.Files[i], true
	}
	return grade.File{}, false
}

// Select shows a maze or a path file. A folder is folded, or unfolded with its first failure shown.
func (w *Workbench) Select(id ID) {
	if i := w.RowOf(id); i >= 0 && w.Rows[i].Kind == RowFolder {
		w.expanded[id.Path] = !w.expanded[id.Path]
		w.buildRows()
		files := w.filesIn(id.Path)
		if !w.expanded[id.Path] || len(files) == 0 {
			w.OnChange()
			return
		}
		failed := slices.IndexFunc(files, func(f grade.File) bool { return w.verdict(f) == Failed })
		id = ID{Path: files[max(0, failed)].Path}
	}
	w.Selected, w.Notice = id, ""
	w.load(false)
	w.OnChange()
}

// SelectNext moves by one row up or down the list, and unfolds a folder that it comes to.
func (w *Workbench) SelectNext(step int) {
	for i := w.RowOf(w.Selected) + step; i >= 0 && i < len(w.Rows); i += step {
		if row := w.Rows[i]; row.Kind != RowFolder || !row.Expanded && len(w.filesIn(row.ID.Path)) > 0 {
			w.Select(row.ID)
			return
		}
	}
}

// SetOnlyFailures hides, or shows again, the files and folders that have no error.
func (w *Workbench) SetOnlyFailures(only bool) {
	w.OnlyFailures = only
	w.buildRows()
	w.OnChange()
}

// report returns the results, with paths from the opened folder.
func (w *Workbench) report() (report []grade.Result) {
	for _, group := range w.groups() {
		if len(group.files) == 0 {
			report = append(report, grade.Result{File: grade.File{Path: w.relative(group.folder), Kind: "folder"},
				Findings: model.Findings{{Code: model.CodeNoMaze, Message: "no maze or path files"}}})
		}
		for _, file := range group.files {
			if result, ok := w.results[file.Path]; ok {
				result.Path = w.relative(result.Path)
				report = append(report, result)
			}
		}
	}
	return report
}

func (w *Workbench) relative(path string) string {
	if relative, err := filepath.Rel(w.Roots[0], path); len(w.Roots) == 1 && err == nil && fs.ValidPath(filepath.ToSlash(relative)) && relative != "." {
		return relative
	}
	return path
}
