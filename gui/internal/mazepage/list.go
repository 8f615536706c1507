package mazepage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/mazepage/library"
)

// listPanel lists the batch, or the opened files with their verdicts.
type listPanel struct {
	library       *library.Library
	root, grading fyne.CanvasObject
	list          *kit.List
	tally         *widget.Label
	onlyFailures  *kit.Check

	// What the list was last set to.
	revision int
	selected library.ID
}

func newListPanel(rows *library.Library, guard *kit.RefreshGuard, openFolder, saveReport, focusMaze func()) *listPanel {
	p := &listPanel{library: rows, tally: kit.Aside("")}
	p.tally.Wrapping, p.tally.Alignment = fyne.TextWrapOff, fyne.TextAlignTrailing
	p.list = kit.NewList(rows.Len, kit.NewListRow, p.fill)
	p.list.OnSelected = kit.ByUser(guard, func(i int) {
		row := rows.Row(i)
		if row.Kind == library.RowFolder {
			p.list.Unselect(i) // so that a second click can fold it
		}
		rows.Select(row.ID)
	})
	p.onlyFailures = kit.NewCheck("Only failures", kit.ByUser(guard, func(only bool) {
		rows.SetOnlyFailures(only)
		p.list.ScrollTo(max(0, rows.RowOf(rows.Choice.Row)))
		focusMaze() // where Page Down works
	}))
	p.grading = container.NewHBox(p.onlyFailures, layout.NewSpacer(), kit.NewButton("Save report…", saveReport))
	top := container.NewHBox(kit.Heading("Mazes"), layout.NewSpacer(), container.NewCenter(p.tally), kit.NewIconButton(theme.FolderOpenIcon(), "Open a folder of mazes", kit.ShortcutText(kit.Shifted(fyne.KeyO)), openFolder))
	p.root = container.NewBorder(top, p.grading, nil, nil, p.list)
	return p
}

func (p *listPanel) fill(i int, object fyne.CanvasObject) {
	r, row := object.(*kit.ListRow), p.library.Row(i)
	r.Indent.Layout = kit.WidthLayout(kit.RowMargin + kit.LevelIndent*float32(row.Depth))
	r.Fold.Hidden = row.Kind != library.RowFolder
	if row.Unfolded {
		r.Fold.Resource = theme.MenuDropDownIcon()
	} else {
		r.Fold.Resource = theme.MenuExpandIcon()
	}
	r.Status.Resource, r.Name.Text, r.Detail.Text = kit.VerdictIcon(row.Verdict), row.Name, row.Detail
	if row.Kind != library.RowFolder && row.Depth > 0 && len(row.Name) > 12 {
		r.Detail.Text = "" // the name needs the room
	}
	if row.Unsaved {
		r.Status.Resource, r.Detail.Text = theme.DocumentCreateIcon(), "edited"
	}
	r.Content.Refresh()
}

func (p *listPanel) refresh() {
	rowsChanged := p.revision != p.library.Revision
	if rowsChanged {
		p.revision = p.library.Revision
		p.list.Refresh()
		kit.SetText(p.tally, p.library.Tally())
	}
	selected := p.library.Choice.Row
	if rowsChanged || selected != p.selected {
		p.showSelection(selected)
	}
	kit.SetVisible(p.grading, len(p.library.Roots()) > 0)
	p.onlyFailures.SetChecked(p.library.OnlyFailures)
}

func (p *listPanel) showSelection(selected library.ID) {
	offset := p.list.GetScrollOffset()
	p.list.UnselectAll()
	place := p.library.RowOf(selected)
	if place >= 0 {
		p.list.Select(place)
	}
	// Selecting scrolls, which is unwanted when only the rows around the selection have changed.
	if selected == p.selected {
		p.list.ScrollToOffset(offset)
	}
	p.selected = selected
}
