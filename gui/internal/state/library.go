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
	seen     map[ID]Row
	scope    grade.Scope
	listing  grade.Listing
	results  map[string]grade.Result
	checker  *grade.Checker
	expanded map[string]bool
	watcher  *watcher
}

func newLibrary() library {
	return library{seen: map[ID]Row{}, expanded: map[string]bool{}, checker: &grade.Checker{}}
}

// replaceLibrary empties the list of all but unsaved edits, which are never dropped unasked.
func (w *Workbench) replaceLibrary() {
	w.stopWatchingFiles()
	w.stop(laneList, laneCheck, laneLoad)
	w.library = newLibrary()
	for id, e := range w.edits {
		if !e.unsaved {
			if delete(w.edits, id); id == w.Shown {
				w.Shown = ID{} // the canvas does not show what this ID stands for
			}
		}
	}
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

// Start opens the first of some folders that has maze files in it. If none has, it shows a batch until
// a program writes some, or until the user generates, opens or saves.
func (w *Workbench) Start(folders []string, otherwise persistence.Batch) {
	w.openFirstWithMazes(folders, func() {
		w.Generate(otherwise)
		if w.startWatcher(folders, func() { w.openFirstWithMazes(folders, func() {}) }) {
			for _, folder := range folders {
				_ = w.watcher.Add(folder) // nobody asked for it to be watched
			}
		}
	})
}

func (w *Workbench) openFirstWithMazes(folders []string, otherwise func()) {
	w.run(laneList, &job{label: "Looking for mazes", patient: true, work: func(ctx context.Context) (func(), error) {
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
		return otherwise, nil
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
	} else if len(w.filesBelow(w.Selected)) > 0 { // an empty folder has got files
		w.expanded[w.Selected.Path] = false
		w.Select(w.Selected)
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
			return row.Kind == RowFolder && row.Verdict != Unchecked && len(w.filesBelow(row.ID)) > 0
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

// Select shows a maze or a path file. A folder with files is folded, or unfolded with its first failure shown.
func (w *Workbench) Select(id ID) {
	if files := w.filesBelow(id); len(files) > 0 {
		w.expanded[id.Path] = !w.expanded[id.Path]
		if w.buildRows(); !w.expanded[id.Path] {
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
		if row := w.Rows[i]; !row.Expanded {
			w.Select(row.ID)
			return
		}
	}
}

// SetOnlyFailures hides, or shows again, the files and folders that have no error.
func (w *Workbench) SetOnlyFailures(only bool) {
	w.OnlyFailures = only
	if w.buildRows(); only && w.RowOf(w.Selected) < 0 {
		w.SelectNext(1) // from above the top
	}
	w.OnChange()
}

// report returns the results, with paths from the opened folder.
func (w *Workbench) report() (report []grade.Result) {
	for _, group := range w.groups() {
		if len(group.Files) == 0 {
			report = append(report, grade.Result{File: grade.File{Path: w.relative(group.Folder), Kind: "folder"},
				Findings: model.Findings{noFiles}})
		}
		for _, file := range group.Files {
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
