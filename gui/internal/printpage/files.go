package printpage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/printpage/printstate"
	"maze/internal/book/mazebook"
	"maze/internal/disk"
	"maze/internal/words"
	"maze/persistence"
)

// The preferences for the book's file, for those before it, and for the place in it.
const (
	keyBook, keyRecent   = "print.book", "print.recent"
	keyPage, keyEnlarged = "print.at.page", "print.at.enlarged"
)

// bookFiles opens, saves and exports the book, and asks the questions around that.
type bookFiles struct {
	*kit.Env
	state    *printstate.Printing
	showPage func()

	recent      *kit.Recent
	opening     *jobs.Lane
	keeper      *printstate.Keeper
	isAbandoned bool // the user has chosen to close without saving
}

func newBookFiles(env *kit.Env, state *printstate.Printing, showPage func()) *bookFiles {
	f := &bookFiles{Env: env, state: state, showPage: showPage, opening: env.Jobs.NewLane()}
	f.recent = &kit.Recent{Env: env, Key: keyRecent, Open: f.open}
	f.keeper = printstate.NewKeeper(filepath.Join(env.Storage, "unsaved books"), env.Post, func(err error) {
		env.Notices.Say(fmt.Sprintf("Your book would not outlive a crash, so save it soon: %v", err))
	})
	return f
}

// start opens the book that was asked for, or else one that a crash left, or else the last one.
func (f *bookFiles) start(paths []string) {
	asked := slices.IndexFunc(paths, mazebook.IsNamed)
	if asked >= 0 {
		f.open(paths[asked])
		return
	}
	f.returnToBookmark()
	last := f.Prefs.String(keyBook)
	f.opening.Replace("Opening the book", func(ctx context.Context) (func(), error) {
		leftover, failure := f.keeper.FindLeftover(ctx)
		if leftover != nil || !disk.Exists(last) {
			return func() { f.recover(leftover, failure) }, nil
		}
		d, err := mazebook.Open(ctx, last)
		return func() {
			f.Notices.Fail(errors.Join(failure, err))
			if err == nil && f.isUntouched() {
				f.state.Take(d, last)
				f.returnToBookmark()
			}
		}, nil
	})
}

func (f *bookFiles) returnToBookmark() {
	f.state.Leaves.ReturnTo(printstate.Bookmark{Page: f.Prefs.Int(keyPage), IsEnlarged: f.Prefs.Bool(keyEnlarged)})
}

func (f *bookFiles) rememberBookmark() {
	bookmark := f.state.Leaves.Bookmark()
	f.Prefs.SetInt(keyPage, bookmark.Page)
	f.Prefs.SetBool(keyEnlarged, bookmark.IsEnlarged)
}

func (f *bookFiles) isUntouched() bool { return !f.state.CanUndo() && !f.keeper.Busy() }

// recover takes nil for no leftover.
func (f *bookFiles) recover(leftover *printstate.Leftover, failure error) {
	switch {
	case leftover == nil:
	case f.isUntouched():
		f.keeper.Adopt(leftover)
		f.state.Recover(leftover.Document, leftover.Origin)
		f.returnToBookmark()
		f.Notices.Say("The book that you had not saved is back on the Print page")
	default:
		failure = errors.Join(failure, leftover.Leave())
	}
	f.Notices.Fail(failure)
}

// open reads the file first, so that a damaged one costs neither a question nor the book on show.
func (f *bookFiles) open(path string) {
	path = kit.Absolute([]string{path})[0]
	f.Notices.Dismiss()
	f.opening.Replace("Opening "+words.Printable(filepath.Base(path)), func(ctx context.Context) (func(), error) {
		d, err := mazebook.Open(ctx, path)
		take := func() {
			f.state.Take(d, path)
			f.note(path)
			f.showPage()
		}
		return func() {
			if path == f.state.Path && f.state.IsUnsaved() { // saving first would make what was read the old book
				f.Dialogs.Confirm("Go back to the saved book?", "Your changes to "+f.name()+" will be lost.", "Go back", take)
			} else {
				f.beforeLosing("Save before opening another book?", take)
			}
		}, err
	})
}

func (f *bookFiles) beginNew() {
	f.beforeLosing("Save before beginning a new book?", func() {
		f.Prefs.SetString(keyBook, "")
		f.state.BeginNew()
		f.showPage()
	})
}

func (f *bookFiles) note(path string) {
	f.Prefs.SetString(keyBook, path)
	f.recent.Add(path)
}

// name is that of the book's file.
func (f *bookFiles) name() string {
	if f.state.Path == "" {
		return "the book"
	}
	return words.Printable(filepath.Base(f.state.Path))
}

// beforeLosing calls goOn once the book is saved, or the user has let it go.
func (f *bookFiles) beforeLosing(title string, goOn func()) {
	if !f.state.IsUnsaved() {
		goOn()
		return
	}
	save := func() {
		f.state.Tick(printstate.IsPoster, false)
		f.showPage()
		f.saveThen(f.state.Path, goOn)
	}
	f.Dialogs.OfferToSave(title, "Your changes to "+f.name()+" will be lost unless you save them.", save, goOn)
}

func (f *bookFiles) save()   { f.saveThen(f.state.Path, func() {}) }
func (f *bookFiles) saveAs() { f.saveThen("", func() {}) }

// saveThen asks for a file if the path is "". It calls saved only once the file is whole.
func (f *bookFiles) saveThen(path string, saved func()) {
	if !f.state.IsWhole() {
		f.Notices.Fail(errors.New("the book was not saved: first mend the setting that is marked in red, or wait until its pages are made"))
		return
	}
	write := func(path string, replace bool) {
		book := f.state.BeforeSaving()
		f.Writer.Save(path, replace, book.Write, func() {
			f.state.MarkSaved(book, path)
			f.note(path)
			saved()
		})
	}
	if path != "" {
		write(path, true)
		return
	}
	f.Saver.AskDestination("Save the book", f.folder(), f.stem()+mazebook.Extension, func(to kit.Target) {
		if !mazebook.IsNamed(to.Name) {
			to = kit.Target{Folder: to.Folder, Name: to.Name + mazebook.Extension}
		}
		f.Saver.AskReplaceTarget(to, func(replace bool) { write(to.Path(), replace) })
	})
}

func (f *bookFiles) isPoster() bool { return f.state.Form().IsTicked(printstate.IsPoster) }

// folder and stem are what a dialog offers: those of the book's file, if it has one.
func (f *bookFiles) folder() string {
	if f.state.Path == "" {
		return f.Places.UsualFolder()
	}
	return filepath.Dir(f.state.Path)
}

func (f *bookFiles) stem() string {
	if f.isPoster() {
		return "poster"
	}
	return kit.WithoutExtension(filepath.Base(cmp.Or(f.state.Path, "book")))
}

func (f *bookFiles) hasWrapCover() bool {
	return !f.isPoster() && f.state.Form().IsTicked(printstate.OnDemand)
}

// exportPDF writes the pages and, for print on demand, the cover beside them.
func (f *bookFiles) exportPDF() {
	pages, hasCover := f.state.Book, f.hasWrapCover()
	f.Saver.AskDestination("Save the PDF", f.folder(), f.stem()+".pdf", func(to kit.Target) {
		switch {
		case mazebook.IsNamed(to.Name):
			f.Notices.Fail(errors.New("nothing was saved: a PDF's name ends in .pdf, and File › Save keeps the book itself"))
		case hasCover:
			f.Saver.SavePair(to, pages.WritePDF, "_cover", pages.WrapCover().WritePDF)
		default:
			f.Saver.SaveFile(to, pages.WritePDF)
		}
	})
}

func (f *bookFiles) exportPage() {
	pages, page := f.state.Book, f.state.Leaves.Page()
	name := fmt.Sprintf("%s_%d.png", f.stem(), page+1)
	f.Saver.AskDestination("Save the page as .png or .svg", f.folder(), name, func(to kit.Target) {
		format := persistence.FormatOf(to.Name)
		if format != persistence.PNG && format != persistence.SVG {
			f.Notices.Fail(errors.New("nothing was saved: a page's name ends in .png or .svg"))
			return
		}
		f.Saver.SaveFile(to, pages.PageWriter(page, format == persistence.SVG))
	})
}

func (f *bookFiles) print() { f.Printer.Print(f.stem()+".pdf", f.state.Book.WritePDF) }

// unsaved returns what a crash must not lose, or nil.
func (f *bookFiles) unsaved() *printstate.Snapshot {
	if f.isAbandoned || !f.state.IsUnsaved() {
		return nil
	}
	return f.state.Latest
}

func (f *bookFiles) keep()        { f.keeper.Keep(f.unsaved(), f.state.Path) }
func (f *bookFiles) close() error { return f.keeper.Close(f.unsaved(), f.state.Path) }
