package printstate

import (
	"image"

	"maze/internal/book/mazebook"
	"maze/internal/book/puzzle"
)

// Snapshot is the book as a file would hold it. It never changes.
type Snapshot struct {
	mazebook.Document
	of version
}

// IsUnsaved reports whether closing would lose anything. The preferences keep a book that is only settings.
func (p *Printing) IsUnsaved() bool {
	if p.Path == "" {
		return p.now.arranged != nil || p.now.images != [2]*image.RGBA{}
	}
	return !p.now.hasBookOf(p.saved)
}

// IsWhole reports whether Latest is the book on show, and so can be saved.
func (p *Printing) IsWhole() bool { return p.Latest != nil && p.Latest.of.hasBookOf(p.now) }

// Take shows a book from a file, in place of the one on show and its history.
func (p *Printing) Take(d mazebook.Document, path string) {
	p.begin(d)
	p.Path, p.saved = path, p.now
	p.Resume()
}

// Recover is Take for a book that has changes which its file, if it has one, lacks.
func (p *Printing) Recover(d mazebook.Document, path string) {
	p.begin(d)
	p.Path, p.saved = path, version{}
	p.Resume()
}

func (p *Printing) begin(d mazebook.Document) {
	if len(d.Series.Shapes) == 0 {
		d.Series.Shapes = []puzzle.Shape{puzzle.Squares}
	}
	d.Series.Count = 1
	if d.Series.Validate() != nil { // it only says how more puzzles would be made, so the book is none the worse
		d.Series = usualSeries
	}
	d.Series.Count = len(d.Puzzles)
	form := p.now.form.with(formOf(d.Settings, d.Series)).with(Form{IsPoster: "false"})
	wanted, _ := form.readAs(false)
	first := version{form, d.Settings.Images, &arrangement{d.Puzzles, wanted.recipe.onAnyPaper()}}
	p.history, p.Latest = history{now: first}, &Snapshot{d, first}
	p.Leaves.page, p.Leaves.puzzle = 0, none
}

// BeginNew shows a book of new puzzles with the usual settings, on the same paper.
func (p *Printing) BeginNew() {
	form, usual := p.now.form.with(Form{IsPoster: "false"}), Defaults()
	for _, field := range bookFields {
		if field != Paper {
			form[field] = usual[field]
		}
	}
	p.history = history{now: version{form: form}}
	p.Path, p.Latest = "", nil
	p.Leaves.page, p.Leaves.puzzle = 0, none
	p.Resume()
}

// BeforeSaving returns the whole book. From now on it keeps its puzzles on other paper, as it will once reopened.
func (p *Printing) BeforeSaving() *Snapshot {
	if p.now.arranged == nil {
		wanted, _ := p.now.form.readAs(false)
		p.now.arranged = &arrangement{p.Latest.Puzzles, wanted.recipe.onAnyPaper()}
		p.Latest = &Snapshot{p.Latest.Document, p.now}
	}
	return p.Latest
}

// MarkSaved notes that a snapshot is in a file. Changes made during the save stay unsaved.
func (p *Printing) MarkSaved(s *Snapshot, path string) {
	p.Path, p.saved, p.typingIn = path, s.of, ""
	p.changed()
}
