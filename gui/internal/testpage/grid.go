package testpage

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
	"maze/internal/words"
)

// The widths of the grid's first and last columns. The rubric's share the rest.
const nameWidth, markWidth = 190, 128

// gridPanel is the students by the lines of the rubric. Only the rows in view exist.
type gridPanel struct {
	root   *fyne.Container
	search *kit.Field
	header *fyne.Container
	list   *kit.List
	nobody *widget.Label
	legend *widget.Label // names the columns where they have only numbers

	// What the grid was last set to.
	class    *teststate.Class
	revision int
	rubric   []results.Line
}

func newGridPanel(guard *kit.RefreshGuard, focusPage func()) *gridPanel {
	p := &gridPanel{class: &teststate.Class{}, search: kit.NewField(""), header: container.New(headerLayout{}, container.NewGridWithRows(1), container.NewGridWithRows(1)), nobody: kit.CaptionLabel()}
	p.legend = kit.Aside("")
	p.nobody.Text = "No student fits. Empty the search, or click the chosen fault again."
	open := func(row int) {
		p.class.OpenRow(row)
		focusPage()
	}
	p.search.PlaceHolder = "Find a student"
	p.search.OnChanged = kit.ByUser(guard, func(text string) { p.class.SetSearch(text) })
	p.search.OnSubmitted = func(string) { open(0) }
	p.list = kit.NewList(func() int { return len(p.class.Rows) }, newGridRow, func(row int, object fyne.CanvasObject) {
		object.(*gridRow).show(p.class.Students[p.class.Rows[row]], p.rubric)
	})
	p.list.OnSelected = func(row int) {
		p.list.Unselect(row) // so that a second click opens it again
		open(row)
	}
	atFoot := func(content fyne.CanvasObject) fyne.CanvasObject {
		return container.NewVBox(layout.NewSpacer(), content)
	}
	mark := kit.Heading("Mark")
	mark.Alignment = fyne.TextAlignTrailing
	top := gridLine(atFoot(p.search), p.header, atFoot(mark))
	p.root = kit.Inset(container.NewBorder(container.NewVBox(top, widget.NewSeparator(), p.nobody), p.legend, nil, nil, p.list))
	return p
}

func gridLine(name, rubric, mark fyne.CanvasObject) *fyne.Container {
	clearOfScrollBar := container.New(layout.NewCustomPaddedLayout(0, 0, 0, 8), mark)
	return container.NewBorder(nil, nil, kit.FixedWidth(nameWidth, name), kit.FixedWidth(markWidth, clearOfScrollBar), rubric)
}

func (p *gridPanel) refresh(class *teststate.Class) {
	defer p.refreshLegend()
	if class == p.class && class.Revision == p.revision {
		return
	}
	if class != p.class {
		p.search.SetText(class.Search)
	}
	if class.Folder != p.class.Folder {
		p.list.ScrollToTop()
	}
	p.class, p.revision = class, class.Revision
	if !slices.Equal(p.rubric, class.Rubric) {
		p.rubric = class.Rubric
		p.nameColumns()
	}
	kit.SetVisible(p.nobody, len(class.Rows) == 0)
	p.list.Refresh()
}

func (p *gridPanel) refreshLegend() {
	if kit.SetVisible(p.legend, p.header.Objects[1].Visible()) {
		p.root.Refresh()
	}
}

func (p *gridPanel) nameColumns() {
	names, numbers := p.header.Objects[0].(*fyne.Container), p.header.Objects[1].(*fyne.Container)
	names.Objects, numbers.Objects = nil, nil
	var legend []string
	for i, line := range p.rubric {
		name := kit.Aside(fmt.Sprintf("%s (%s)", words.Printable(line.Name), words.Points(line.Max)))
		name.Alignment, name.Importance = fyne.TextAlignCenter, widget.MediumImportance
		names.Add(container.NewVBox(layout.NewSpacer(), name))
		numbers.Add(container.New(kit.Within{}, &widget.Label{Text: fmt.Sprint(i+1, "."), Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameCaptionText}))
		legend = append(legend, fmt.Sprint(i+1, ".\u00a0", name.Text))
	}
	p.legend.Text = strings.Join(legend, "   ")
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.header.Refresh()
	p.root.Refresh()
}

// headerLayout lays out the columns' names or, where those would break into letters, their numbers.
type headerLayout struct{}

func (headerLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if objects[0].Visible() {
		return fyne.NewSize(0, objects[0].MinSize().Height)
	}
	return fyne.Size{}
}

func (headerLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const leastColumn = 54
	fits := size.Width >= leastColumn*float32(len(objects[0].(*fyne.Container).Objects))
	for i, object := range objects {
		object.Resize(size)
		kit.SetVisible(object, fits == (i == 0))
	}
}

// gridRow is one student. Its cells are bare canvas objects, as hundreds are set several times a second.
type gridRow struct {
	widget.BaseWidget
	content, scores, marks *fyne.Container
	icon, edited, look     *widget.Icon
	name, mark             *widget.Label
	taken                  *widget.Label // by all the deductions
	remark                 *widget.Label // in place of the scores, where there are none
	cells                  []gridCell
}

type gridCell struct {
	box  *canvas.Rectangle
	text *canvas.Text
}

func newGridRow() fyne.CanvasObject {
	r := &gridRow{scores: container.NewGridWithRows(1), icon: widget.NewIcon(nil), edited: widget.NewIcon(theme.DocumentCreateIcon())}
	r.look = widget.NewIcon(theme.NewWarningThemedResource(theme.VisibilityIcon()))
	r.name, r.mark, r.remark = kit.OneLine(), kit.Heading(""), kit.CaptionLabel()
	r.taken = &widget.Label{SizeName: theme.SizeNameCaptionText, Importance: widget.DangerImportance}
	r.marks = container.New(layout.NewCustomPaddedHBoxLayout(-2), container.NewCenter(r.taken), layout.NewSpacer(), r.look, r.edited, r.mark)
	r.content = gridLine(container.NewBorder(nil, nil, r.icon, nil, r.name), container.NewStack(r.scores, r.remark), r.marks)
	r.ExtendBaseWidget(r)
	return r
}

func (r *gridRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func (r *gridRow) show(student results.Student, rubric []results.Line) {
	kit.SetIcon(r.icon, resultIcon(student.Result))
	kit.SetText(r.name, words.Printable(student.Name))
	r.showMark(student)
	kit.SetVisible(r.edited, student.Override != nil)
	kit.SetVisible(r.look, len(student.Look()) > 0)

	remark, lines := "", student.Rubric()
	switch {
	case student.Trouble != "":
		remark = "Could not be tested"
	case student.Result == nil:
		remark = "Not tested yet"
	case !student.Result.Runs[0].OK() && !slices.ContainsFunc(lines, func(line results.Line) bool { return line.IsByHand }):
		remark = words.Capital(string(student.Result.Verdict()))
	case !slices.EqualFunc(student.Result.Rubric, rubric, func(a, b results.Line) bool { return a.Name == b.Name && a.Max == b.Max }):
		remark = "Marked by an earlier version"
	default:
		r.showScores(lines)
	}
	kit.SetText(r.remark, remark)
	kit.SetVisible(r.scores, remark == "")
	kit.LayOutAgain(r.marks)
}

func (r *gridRow) showMark(student results.Student) {
	switch {
	case student.IsFinal():
		kit.SetNote(r.mark, words.Points(student.Score()), widget.MediumImportance)
	case student.Result != nil:
		kit.SetNote(r.mark, words.Points(student.Score())+" open", widget.LowImportance)
	default:
		kit.SetText(r.mark, "")
	}
	taken := 0.0
	for _, deduction := range student.Deductions() {
		taken += deduction.Points
	}
	kit.SetText(r.taken, "−"+words.Points(taken))
	kit.SetVisible(r.taken, taken > 0 && student.Result != nil && student.Override == nil)
}

func (r *gridRow) showScores(rubric []results.Line) {
	if len(r.cells) != len(rubric) {
		r.cells, r.scores.Objects = nil, nil
		for range rubric {
			cell := gridCell{&canvas.Rectangle{CornerRadius: 4}, &canvas.Text{Alignment: fyne.TextAlignCenter}}
			r.cells = append(r.cells, cell)
			r.scores.Add(container.NewStack(cell.box, cell.text))
		}
	}
	for i, line := range rubric {
		cell, text, fill := r.cells[i], words.Points(line.Score), scoreColour(line)
		size := theme.TextSize()
		if line.IsOpen {
			text, size = "open", theme.CaptionTextSize()
		}
		if cell.text.Text == text && cell.box.FillColor == fill {
			continue
		}
		cell.text.Text, cell.text.Color, cell.box.FillColor = text, theme.Color(theme.ColorNameForeground), fill
		cell.text.TextSize, cell.text.TextStyle.Bold = size, line.Score < line.Max && !line.IsOpen
		cell.box.Refresh()
		cell.text.Refresh()
	}
}

// scoreColour tells full marks from some and from none.
func scoreColour(line results.Line) color.Color {
	palette := mazeview.Palette()
	switch {
	case line.Score >= line.Max || line.IsOpen:
		return palette.Background
	case line.Score > 0:
		return kit.Tint(palette.Exit)
	}
	return kit.Tint(palette.Fault)
}
