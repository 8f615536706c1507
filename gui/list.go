package gui

import (
	"fmt"

	"maze/gui/internal/state"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// listPanel lists the batch, or the opened files with their verdicts.
type listPanel struct {
	*window
	root, grading fyne.CanvasObject
	list          *widget.List
	tally         *widget.Label
	onlyFailures  *widget.Check

	// What the list was last set to.
	rows     []state.Row
	selected state.ID
	unsaved  string
}

func newListPanel(w *window) *listPanel {
	p := &listPanel{window: w, tally: aside("")}
	p.tally.Wrapping, p.tally.Alignment = fyne.TextWrapOff, fyne.TextAlignTrailing
	p.list = widget.NewList(func() int { return len(p.rows) }, newListRow, p.fill)
	p.list.HideSeparators = true
	p.list.OnSelected = byUser(w, func(i int) {
		if p.rows[i].Kind == state.RowFolder {
			p.list.Unselect(i) // so that a second click can fold it
		}
		w.bench.Select(p.rows[i].ID)
	})
	p.onlyFailures = widget.NewCheck("Only failures", byUser(w, func(only bool) {
		w.bench.SetOnlyFailures(only)
		p.list.ScrollTo(max(0, w.bench.RowOf(w.bench.Selected)))
		w.focusMaze() // where Page Down works
	}))
	p.grading = container.NewHBox(p.onlyFailures, layout.NewSpacer(), widget.NewButton("Save report…", w.saveReport))
	top := container.NewHBox(heading("Mazes"), layout.NewSpacer(), container.NewCenter(p.tally), quietButton("", theme.FolderOpenIcon(), w.chooseFolder))
	p.root = container.NewBorder(top, p.grading, nil, nil, p.list)
	return p
}

// listRow is a row's widgets, in a container that the list can hand back.
type listRow struct {
	widget.BaseWidget
	indent       *fyne.Container
	fold, status *widget.Icon
	name, detail *widget.Label
	content      *fyne.Container
}

func newListRow() fyne.CanvasObject {
	r := &listRow{indent: fixedWidth(0, layout.NewSpacer()), fold: widget.NewIcon(nil), status: widget.NewIcon(nil), name: oneLine(), detail: aside("")}
	r.detail.Wrapping = fyne.TextWrapOff
	lead := container.New(layout.NewCustomPaddedHBoxLayout(0), r.indent, r.fold, r.status)
	r.content = container.NewBorder(nil, nil, lead, container.NewCenter(r.detail), r.name)
	r.ExtendBaseWidget(r)
	return r
}

func (r *listRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func (p *listPanel) fill(i int, object fyne.CanvasObject) {
	r, row := object.(*listRow), p.rows[i]
	r.indent.Layout = widthLayout(4 + 18*float32(row.Depth))
	r.fold.Hidden = row.Kind != state.RowFolder
	if row.Expanded {
		r.fold.Resource = theme.MenuDropDownIcon()
	} else {
		r.fold.Resource = theme.MenuExpandIcon()
	}
	r.status.Resource, r.name.Text, r.detail.Text = verdictIcon(row.Verdict), row.Name, row.Detail
	if row.Kind != state.RowFolder && row.Depth > 0 && len(row.Name) > 12 {
		r.detail.Text = "" // the name needs the room
	}
	if p.bench.IsUnsaved(row.ID) {
		r.status.Resource, r.detail.Text = theme.DocumentCreateIcon(), "edited"
	}
	r.content.Refresh()
}

func (p *listPanel) refresh() {
	rows, unsaved := p.bench.Rows, fmt.Sprint(p.bench.Unsaved())
	rebuilt := len(rows) != len(p.rows) || len(rows) > 0 && &rows[0] != &p.rows[0]
	if rebuilt || unsaved != p.unsaved {
		p.rows, p.unsaved = rows, unsaved
		p.list.Refresh()
		setText(p.tally, p.bench.Tally())
	}
	if rebuilt || p.selected != p.bench.Selected {
		// Selecting scrolls, which is unwanted when only the rows around the selection have changed.
		offset, i := p.list.GetScrollOffset(), p.bench.RowOf(p.bench.Selected)
		if p.list.UnselectAll(); i >= 0 {
			p.list.Select(i)
		}
		if p.selected == p.bench.Selected {
			p.list.ScrollToOffset(offset)
		}
		p.selected = p.bench.Selected
	}
	setVisible(p.grading, len(p.bench.Roots) > 0)
	p.onlyFailures.SetChecked(p.bench.OnlyFailures)
}
