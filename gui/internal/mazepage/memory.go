package mazepage

import (
	"encoding/json"
	"slices"

	"maze/gui/internal/mazepage/library"
	"maze/internal/disk"
	"maze/model"
	"maze/persistence"
)

// keyLeft is the preference that holds a leftAs.
const keyLeft = "maze.left"

// A larger maze waits for a click at the next start, which then is never slow or short of memory.
const mostCellsAtStart = 4_000_000

// leftAs is how the page was left. Without files, its list is the batch that the form remembers.
type leftAs struct {
	Files  []string    `json:"files,omitempty"` // and folders
	Row    string      `json:"row,omitempty"`   // among them
	Number int         `json:"number,omitempty"`
	Entry  *model.Cell `json:"entry,omitempty"`
	Exit   *model.Cell `json:"exit,omitempty"`
}

// remember leaves the memory alone while a working folder is on show, as that comes first by itself.
func (p *page) remember() {
	if p.library.IsNearby() || p.returning != nil {
		return
	}
	row := p.library.Choice.Row
	left := leftAs{Files: p.library.Roots(), Row: row.Path}
	if p.library.IsInBatch(row) {
		left.Number = row.Spec.Number
	}
	if row == p.session.ID() && (row.IsFile() || left.Number > 0) {
		left.Entry, left.Exit = p.session.Route.Picked()
	}
	text, _ := json.Marshal(left) // it has only texts and numbers
	p.env.Prefs.SetString(keyLeft, string(text))
}

// comeBack lists what was open when the page was left or, if that is gone, the form's batch.
func (p *page) comeBack() {
	var left leftAs
	_ = json.Unmarshal([]byte(p.env.Prefs.String(keyLeft)), &left) // what cannot be read is as good as none
	left.Files = slices.DeleteFunc(left.Files, func(path string) bool { return !disk.Exists(path) })
	if len(left.Files) > 0 {
		p.returning = &returning{library.ID{Path: left.Row}, left}
		p.form.section.SetOpen(false)
		p.library.Reopen(left.Files, p.returning.row)
		return
	}
	p.form.withStoredBatch(func(batch persistence.Batch) {
		rows, cols := batch.Spec.Size()
		if rows*cols > mostCellsAtStart {
			p.library.ListBatch(batch)
			p.env.Notices.Say("These mazes are large, so each is made only when you choose it")
			return
		}
		if 1 <= left.Number && left.Number <= batch.Count {
			p.returning = &returning{library.BatchID(batch, left.Number), left}
		}
		p.library.ListBatch(batch)
		p.library.Select(library.BatchID(batch, min(max(left.Number, 1), batch.Count)))
	})
}

// returning is a maze that is on its way back, with the ends that it had.
type returning struct {
	row library.ID
	leftAs
}

// finishReturning sets those ends, unless another maze has come first.
func (p *page) finishReturning() {
	back := p.returning
	if back == nil || p.session.ID() == (library.ID{}) {
		return
	}
	p.returning = nil
	if p.session.ID() == back.row && (back.Entry != nil || back.Exit != nil) {
		p.session.Route.Restore(back.Entry, back.Exit)
		p.session.Update()
	}
}
