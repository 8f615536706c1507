package testpage

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/suiteedit"
	"maze/internal/words"
)

const (
	labelWidth             = 116
	fewestLines, mostLines = 2, 8 // of a field with many
)

// suiteForm shows some fields, one below the other.
type suiteForm struct {
	env    *kit.Env
	editor *suiteedit.Editor

	root *container.Scroll
	box  *fyne.Container
	rows map[string]*formRow // by label; they are kept, so that the keyboard stays where it is
}

type formRow struct {
	*control
	root fyne.CanvasObject
	note *widget.Label
}

func newSuiteForm(env *kit.Env, editor *suiteedit.Editor) *suiteForm {
	f := &suiteForm{env: env, editor: editor, box: container.NewVBox(), rows: map[string]*formRow{}}
	f.root = container.NewVScroll(kit.Inset(f.box))
	return f
}

func (f *suiteForm) show(fields []suiteedit.Field) {
	var shown []fyne.CanvasObject
	for _, field := range fields {
		if f.rows[field.Label] == nil {
			f.rows[field.Label] = f.newRow(field)
		}
		row := f.rows[field.Label]
		isInUse := row.field.ID() == field.ID() && row.hasKeyboard()
		if !field.IsIdle || isInUse {
			row.show(field)
			kit.SetText(row.note, words.Printable(field.Note))
			shown = append(shown, row.root)
		}
	}
	if !slices.Equal(shown, f.box.Objects) {
		f.box.Objects = shown
		fitContent(f.root)
	}
}

func (f *suiteForm) newRow(field suiteedit.Field) *formRow {
	row := &formRow{control: newControl(f.env, f.editor, field, f.root), note: kit.Aside("")}
	switch {
	case field.Kind == suiteedit.Switch:
		row.root = row.object
	case field.Placeholders != nil:
		title := kit.OneLine()
		title.Text, title.TextStyle.Bold = words.Printable(field.Label), true
		insert := kit.QuietButton("Insert…", nil, nil)
		insert.OnTapped = func() { row.offerPlaceholders(insert) }
		top := container.NewBorder(nil, nil, nil, insert, title)
		field := container.New(layout.NewBorderLayout(top, nil, nil, nil), row.object, top)
		row.root = container.New(layout.NewCustomPaddedVBoxLayout(-3), field, row.note)
	default:
		row.root = kit.Labelled(labelWidth, field.Label, row.object)
	}
	return row
}

// control is the widget for a field: a list of choices, a check box, or else a text field.
type control struct {
	env    *kit.Env
	field  suiteedit.Field
	object fyne.CanvasObject

	choices *kit.Select
	check   *kit.Check
	entry   *kit.Field

	hasCursor bool // the user has been in the entry since it got its text
}

func newControl(env *kit.Env, editor *suiteedit.Editor, field suiteedit.Field, within *container.Scroll) *control {
	c := &control{env: env}
	typed := kit.ByUser(env.Guard, func(text string) { editor.Type(c.field, text) })
	switch {
	case field.Choices != nil:
		c.choices = kit.NewSelect()
		c.choices.PlaceHolder = "Choose"
		c.choices.OnChanged = func(string) { typed(c.field.Choices[c.choices.SelectedIndex()]) }
		c.object = c.choices
	case field.Kind == suiteedit.Switch:
		c.check = kit.NewOption(field.Label, false, func() { typed(strconv.FormatBool(c.check.Checked)) })
		c.object = c.check
	default:
		c.entry = kit.NewField("")
		c.entry.MultiLine = field.Kind == suiteedit.Lines || field.Kind == suiteedit.Input
		c.entry.TextStyle.Monospace = c.entry.MultiLine || field.Placeholders != nil
		c.entry.OnChanged = typed
		c.entry.OnFocus = func() {
			c.hasCursor = true
			scrollTo(within, c.entry)
		}
		c.object = c.entry
	}
	return c
}

func (c *control) hasKeyboard() bool {
	return c.entry != nil && c.env.Window.Canvas().Focused() == fyne.Focusable(c.entry)
}

func (c *control) show(field suiteedit.Field) {
	isAnother := field.ID() != c.field.ID()
	c.field = field
	switch {
	case c.choices != nil:
		c.showChoices()
	case c.check != nil:
		c.check.SetChecked(cmp.Or(field.Text, field.Default) == "true")
	default:
		c.showText(isAnother)
	}
}

func (c *control) showChoices() {
	options := slices.Clone(c.field.Choices)
	chosen := c.field.Text
	if options[0] == "" {
		options[0] = "(default)"
		chosen = cmp.Or(chosen, c.field.Default)
	}
	if chosen != c.choices.Selected || !slices.Equal(options, c.choices.Options) {
		c.choices.Options, c.choices.Selected = options, chosen
		c.choices.Refresh()
	}
}

// showText leaves what has been typed as it is, so long as it says the value.
func (c *control) showText(isAnother bool) {
	if c.entry.Text != c.field.Text && (isAnother || !c.field.Says(c.entry.Text)) {
		c.entry.SetText(c.field.Text)
		c.hasCursor = false
	}
	if c.entry.PlaceHolder != c.field.Default {
		c.entry.SetPlaceHolder(c.field.Default)
	}
	if c.entry.MultiLine {
		c.entry.SetMinRowsVisible(min(max(fewestLines, strings.Count(c.entry.Text, "\n")+1), mostLines))
	}
}

// offerPlaceholders types the one that is chosen at the cursor, or else at the end.
func (c *control) offerPlaceholders(below fyne.CanvasObject) {
	var items []*fyne.MenuItem
	for _, placeholder := range c.field.Placeholders {
		items = append(items, fyne.NewMenuItem(placeholder.Meaning+"  "+placeholder.Name, func() {
			if !c.hasCursor {
				c.entry.CursorRow = strings.Count(c.entry.Text, "\n")
				c.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
			}
			c.env.Window.Canvas().Focus(c.entry)
			for _, char := range placeholder.Name {
				c.entry.TypedRune(char)
			}
		}))
	}
	kit.DropMenu(below, items...)
}

// fitContent lays out new rows at once. Fyne would wait for the next frame, too late to scroll to them.
func fitContent(scroll *container.Scroll) {
	scroll.Content.Resize(scroll.Content.MinSize().Max(scroll.Size()))
	scroll.Refresh()
}

// scrollTo brings an object into view, which Fyne does not do when Tab leads to it.
func scrollTo(scroll *container.Scroll, object fyne.CanvasObject) {
	const margin = 64 // so that the controls next to it show too
	positionOf := fyne.CurrentApp().Driver().AbsolutePositionForObject
	top := positionOf(object).Y - positionOf(scroll).Y
	below := top + object.Size().Height - scroll.Size().Height
	switch {
	case top < 0:
		scroll.ScrollToOffset(scroll.Offset.AddXY(0, max(top-margin, -scroll.Offset.Y)))
	case below > 0:
		scroll.ScrollToOffset(scroll.Offset.AddXY(0, below+margin))
	}
}
