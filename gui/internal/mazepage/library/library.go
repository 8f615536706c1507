// Package library is the window's list: what is open, its rows, and which of them is chosen.
// It keeps them up to date as files change on disk.
package library

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"maze/gui/internal/kit/jobs"
	"maze/internal/course/check"
	"maze/internal/disk"
	"maze/model"
	"maze/persistence"
)

// Library holds one batch or some files and folders, and beside them perhaps a pasted maze.
type Library struct {
	*List
	Choice      Choice // only the methods change it
	changed     func()
	folders     *folders
	identifying *jobs.Lane
	// outsider watches a chosen file that is in no open folder, as after saving under another name.
	outsider *watcher

	reopened ID // the row to choose first, if it is still there
	// guessed is the Serial of a first row that was chosen before the verdicts were in, or 0.
	guessed int
}

// New returns an empty library. changed is called after anything in it has changed.
func New(runner *jobs.Runner, changed func()) *Library {
	l := &Library{List: &List{}, changed: changed, identifying: runner.NewLane()}
	l.reset()
	l.folders = newFolders(runner, l.takeReport)
	return l
}

// clear empties the list of all but unsaved edits, which are never dropped unasked.
func (l *Library) clear() {
	l.Close()
	l.reset()
	l.reopened, l.guessed = ID{}, 0
	l.Choice = Choice{List: l.Choice.List + 1, Serial: l.Choice.Serial + 1}
}

// Close stops looking at the disk.
func (l *Library) Close() {
	l.identifying.Stop()
	l.folders.close()
	l.outsider.stop()
}

// Generate lists a valid batch, and chooses its first maze. The others are made when they are chosen.
func (l *Library) Generate(batch persistence.Batch) {
	l.ListBatch(batch)
	l.Select(BatchID(batch, 1))
}

// ListBatch is Generate without choosing. It tells nobody.
func (l *Library) ListBatch(batch persistence.Batch) {
	l.clear()
	l.Batch = &batch
	l.arrange()
}

// Paste adds the maze in a text to the list, and chooses it.
func (l *Library) Paste(text string) { l.PasteAs("pasted", text) }

// PasteAs is Paste for a maze that has a name.
func (l *Library) PasteAs(name, text string) ID {
	id := ID{Pasted: &Pasted{Name: name, Text: text}}
	l.addLoose(id)
	return id
}

func (l *Library) addLoose(id ID) {
	if l.RowOf(id) < 0 {
		l.loose = id
		l.arrange()
	}
	l.Select(id)
}

// Open lists files and folders, and chooses the first maze. One file that is neither a maze nor a path
// does not replace the list: it joins it, as a pasted text does.
func (l *Library) Open(paths ...string) {
	if l.Len() == 0 || len(paths) != 1 || !isRegularFile(paths[0]) {
		l.open(paths, openedScope)
		return
	}
	l.identifying.Replace("Opening", func(ctx context.Context) (func(), error) {
		file, err := filepath.Abs(paths[0])
		kind, _ := persistence.Identify(ctx, file)
		if kind == "" {
			return func() { l.addLoose(ID{Path: disk.Name(file)}) }, cmp.Or(err, ctx.Err())
		}
		return func() { l.open(paths, openedScope) }, err
	})
}

// The files that are listed of what the user has opened, and of a folder nearby.
var openedScope, nearbyScope = check.Scope{Pictures: true, WithPaths: true}, check.Scope{Shallow: true}

// Reopen is Open for what was listed before, with the row that was chosen.
func (l *Library) Reopen(paths []string, row ID) {
	l.open(paths, openedScope)
	l.reopened = row
}

// IsNearby reports whether the list is that of a folder which Start has found.
func (l *Library) IsNearby() bool { return len(l.Roots()) > 0 && l.folders.scope.Shallow }

func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func (l *Library) open(paths []string, scope check.Scope) {
	var roots []string
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err == nil {
			roots = append(roots, disk.Name(absolute))
		}
	}
	l.clear()
	l.folders.open(roots, scope)
	l.changed()
}

// Start opens the first of some folders that has maze files in it, and calls opened. If none has, it calls
// otherwise, and goes on looking while a batch is listed, until the user generates, opens or saves.
func (l *Library) Start(folders []string, opened, otherwise func()) {
	isAtStart := true
	found := func(folder string) {
		l.open([]string{folder}, nearbyScope)
		if isAtStart {
			opened()
		}
	}
	l.folders.await(folders, nearbyScope, found, func() {
		isAtStart = false
		otherwise()
	})
}

// StopAwaiting keeps Start from taking the window's own files for a program's.
func (l *Library) StopAwaiting() {
	if len(l.Roots()) == 0 {
		l.folders.close()
	}
}

// Roots returns the files and folders that were opened.
func (l *Library) Roots() []string { return l.folders.roots }

// Reload reads and checks every file again, whatever its stamp says.
func (l *Library) Reload() {
	if len(l.Roots()) > 0 {
		l.folders.open(l.Roots(), l.folders.scope)
	}
	l.changed()
}

// LoopsAreFine reports whether loops count as no faults.
func (l *Library) LoopsAreFine() bool { return l.folders.loopsAreFine }

// SetLoopsAreFine checks every file again, by the new rule.
func (l *Library) SetLoopsAreFine(areFine bool) {
	l.folders.loopsAreFine = areFine
	l.Reload()
}

// LookSoon compares the stamps without waiting for the next turn, as a file may just have changed.
func (l *Library) LookSoon() { l.folders.watcher.lookSoon() }

// FreshReport returns work for the background that reports on the files as they are when it runs.
func (l *Library) FreshReport() func(context.Context) (check.Report, error) {
	lister, checker := l.folders.lister, l.folders.checker
	return func(ctx context.Context) (check.Report, error) {
		listing, err := lister.List(ctx)
		if err != nil {
			return check.Report{}, err
		}
		return checker.Check(ctx, listing)
	}
}

// InContext adds to a file's own findings what its name and the other files show, if the report is
// about the file with this stamp.
func (l *Library) InContext(path string, stamp check.Stamp, own model.Findings) model.Findings {
	result := l.report.files[path].Result
	if result == nil || result.Stamp != stamp {
		return check.Result{}.InContext(own)
	}
	return result.InContext(own)
}

// StudentFindings returns what is wrong with a student's folder as a whole.
func (l *Library) StudentFindings(folder string) model.Findings {
	student := l.report.students[folder]
	if student == nil {
		return nil
	}
	return student.Findings
}

// Mazes returns the mazes of the batch, or of the opened files.
func (l *Library) Mazes() []ID {
	var ids []ID
	for number := 1; number <= l.batchCount(); number++ {
		ids = append(ids, BatchID(*l.Batch, number))
	}
	for file := range l.report.Files() {
		if file.Kind == persistence.KindMaze {
			ids = append(ids, ID{Path: file.Path})
		}
	}
	return ids
}

func (l *Library) takeReport(report *indexedReport) {
	l.report = report
	l.arrange()
	selected := l.Choice.Row
	switch {
	case selected == ID{}:
		l.selectFirst()
	case l.guessed == l.Choice.Serial && l.report.summary.Unchecked == 0:
		l.Point(selected)
		l.selectFirst()
	case l.report.hasFilesOf(selected.Path): // a folder that was empty
		l.unfold(selected.Path)
	default:
		l.Point(selected)
	}
	l.changed()
}
