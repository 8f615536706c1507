package gui

import (
	"image/color"

	"maze/gui/internal/state"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The panels are set after every change of state, so these helpers touch a widget only if it differs.

func setText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

func setImportance(label *widget.Label, importance widget.Importance) {
	if label.Importance != importance {
		label.Importance = importance
		label.Refresh()
	}
}

func setVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}

func setEnabled(object fyne.Disableable, enabled bool) {
	if enabled && object.Disabled() {
		object.Enable()
	} else if !enabled && !object.Disabled() {
		object.Disable()
	}
}

func setSelected(box *widget.Select, option string) {
	if box.Selected != option {
		box.SetSelected(option)
	}
}

// setProblem shows an error under its field, or hides the label if there is none.
func setProblem(label *widget.Label, err error) {
	if setVisible(label, err != nil); err != nil {
		setText(label, state.Sentence(err))
	}
}

func heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

func paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// aside is small, quiet text.
func aside(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText, Importance: widget.LowImportance}
}

func problemLabel() *widget.Label {
	label := aside("")
	label.Importance = widget.DangerImportance
	label.Hide()
	return label
}

func oneLine() *widget.Label {
	return &widget.Label{Truncation: fyne.TextTruncateEllipsis}
}

func quietButton(text string, icon fyne.Resource, tapped func()) *widget.Button {
	return &widget.Button{Text: text, Icon: icon, OnTapped: tapped, Importance: widget.LowImportance}
}

func names[Name ~string](all []Name) []string {
	texts := make([]string, len(all))
	for i, name := range all {
		texts[i] = string(name)
	}
	return texts
}

func inset(content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(4, 4, 8, 8), content)
}

// fixedWidth keeps a panel from growing and shrinking with its text.
func fixedWidth(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(widthLayout(width), content)
}

type widthLayout float32

func (l widthLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(float32(l), objects[0].MinSize().Height)
}

func (widthLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// labelled is a line of a form.
func labelled(width float32, label string, field fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, fixedWidth(width, widget.NewLabel(label)), nil, field)
}

// section is a heading that folds and unfolds what is below it.
type section struct {
	root, body *fyne.Container
	fold       *widget.Button
}

// newSection returns a folded section. asked is told what a click on the heading asks for.
func newSection(title string, body *fyne.Container, asked func(open bool)) *section {
	s := &section{body: body, fold: quietButton(title, theme.MenuExpandIcon(), func() { asked(!body.Visible()) })}
	s.fold.Alignment, s.fold.IconPlacement = widget.ButtonAlignLeading, widget.ButtonIconTrailingText
	body.Hide()
	s.root = container.NewVBox(s.fold, body)
	return s
}

func (s *section) setOpen(open bool) {
	if open == s.body.Visible() {
		return
	}
	if setVisible(s.body, open); open {
		s.fold.SetIcon(theme.MenuDropDownIcon())
	} else {
		s.fold.SetIcon(theme.MenuExpandIcon())
	}
}

// columns lays out a left, a middle and a right panel above a bar, with no gaps between them.
type columns struct{}

func (columns) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, panel := range objects[:3] {
		size = fyne.NewSize(size.Width+panel.MinSize().Width, max(size.Height, panel.MinSize().Height))
	}
	return size.AddWidthHeight(0, objects[3].MinSize().Height)
}

func (columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left, right := objects[0].MinSize().Width, size.Width-objects[2].MinSize().Width
	bottom := size.Height - objects[3].MinSize().Height
	for i, box := range [][4]float32{{0, 0, left, bottom}, {left, 0, right, bottom}, {right, 0, size.Width, bottom}, {0, bottom, size.Width, size.Height}} {
		objects[i].Move(fyne.NewPos(box[0], box[1]))
		objects[i].Resize(fyne.NewSize(box[2]-box[0], box[3]-box[1]))
	}
}

// backdrop is a rectangle whose colour follows the theme.
type backdrop struct {
	widget.BaseWidget
	colour func() color.Color
	box    *canvas.Rectangle
}

func onBackdrop(colour func() color.Color, radius float32, content fyne.CanvasObject) *fyne.Container {
	b := &backdrop{colour: colour, box: &canvas.Rectangle{FillColor: colour(), CornerRadius: radius}}
	b.ExtendBaseWidget(b)
	return container.NewStack(b, content)
}

func themed(name fyne.ThemeColorName) func() color.Color {
	return func() color.Color { return theme.Color(name) }
}

func (b *backdrop) CreateRenderer() fyne.WidgetRenderer {
	return backdropRenderer{widget.NewSimpleRenderer(b.box), b}
}

type backdropRenderer struct {
	fyne.WidgetRenderer
	*backdrop
}

func (r backdropRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (r backdropRenderer) Refresh() {
	r.box.FillColor = r.colour()
	r.box.Refresh()
}

// field is a text entry that hands on Escape.
type field struct {
	widget.Entry
	onEscape func()
}

func (w *window) newField(text string) *field {
	f := &field{onEscape: w.escape}
	f.Text, f.Wrapping = text, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

func (f *field) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		f.onEscape()
		return
	}
	f.Entry.TypedKey(event)
}

// dialogButton also answers to Enter and Escape, where Fyne's button knows only the space bar.
type dialogButton struct {
	widget.Button
	onEscape func()
}

func (w *window) newDialogButton(text string, tapped func()) *dialogButton {
	b := &dialogButton{onEscape: w.escape}
	b.Text, b.OnTapped = text, tapped
	b.ExtendBaseWidget(b)
	return b
}

func (b *dialogButton) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		b.onEscape()
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.Tapped(nil)
	}
}

func verdictIcon(verdict state.Verdict) fyne.Resource {
	switch verdict {
	case state.Passed:
		return theme.NewSuccessThemedResource(theme.ConfirmIcon())
	case state.Warned:
		return theme.NewWarningThemedResource(theme.WarningIcon())
	case state.Failed:
		return theme.NewErrorThemedResource(theme.ErrorIcon())
	default:
		return theme.NewDisabledResource(theme.MoreHorizontalIcon())
	}
}
