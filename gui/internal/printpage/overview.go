package printpage

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/printpage/printstate"
	"maze/internal/render"
)

// A thumbnail's least width, the room between two, and the part of that which its label takes below it.
const leastThumbnailWidth, thumbnailGap, labelHeight = 118, 16, 12

// overview shows all pages in rows. Only those in sight have a cell, so a thick book scrolls like a thin one.
type overview struct {
	widget.BaseWidget
	state     *printstate.Printing
	focusPage func()

	scroll        *container.Scroll
	parts         *fyne.Container // the cells, and above them the two frames
	cells         []*cell         // a page keeps its cell while it stays in sight
	frame, target *canvas.Rectangle

	columns  int
	sheet    fyne.Size // of one page
	revealed int       // the page that was last scrolled to
	dropAt   int       // the place under a puzzle that is being dragged, or -1
}

func newOverview(state *printstate.Printing, focusPage func()) *overview {
	o := &overview{state: state, focusPage: focusPage, parts: container.NewWithoutLayout(), columns: 1, dropAt: -1}
	o.frame, o.target = &canvas.Rectangle{CornerRadius: 4, StrokeWidth: 3}, &canvas.Rectangle{CornerRadius: 2}
	o.ExtendBaseWidget(o)
	o.scroll = container.NewVScroll(o)
	o.scroll.OnScrolled = func(fyne.Position) { o.fill() }
	return o
}

func (o *overview) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(o.parts) }

// measure shares the width out among as many pages as fit.
func (o *overview) measure() {
	b := o.state.Leaves.Book()
	if b == nil {
		return
	}
	least := min(leastThumbnailWidth, max(o.scroll.Size().Height/4, 60)) + thumbnailGap // a low window still shows two rows
	width := max(o.scroll.Size().Width-thumbnailGap, least)
	o.columns = int(width / least)
	across := float32(int(width/float32(o.columns) - thumbnailGap))
	proportion := float32(b.Paper().Height / b.Paper().Width)
	down := min(across*proportion, 2*across)
	o.sheet = fyne.NewSize(down/proportion, down)
}

// pitch is from one page to the next.
func (o *overview) pitch() fyne.Size {
	return fyne.NewSize((o.scroll.Size().Width-thumbnailGap)/float32(o.columns), o.sheet.Height+thumbnailGap+labelHeight)
}

func (o *overview) cornerOf(page int) fyne.Position {
	return fyne.NewPos(thumbnailGap+float32(page%o.columns)*o.pitch().Width, thumbnailGap+float32(page/o.columns)*o.pitch().Height)
}

func (o *overview) MinSize() fyne.Size {
	o.measure()
	return fyne.NewSize(0, o.cornerOf(o.state.Leaves.Count()-1).Y+o.pitch().Height)
}

func (o *overview) Resize(size fyne.Size) {
	o.BaseWidget.Resize(size)
	o.fill()
}

// areaOf returns where a puzzle stands. One that has a page to itself is the whole page.
func (o *overview) areaOf(page, place int) (fyne.Position, fyne.Size) {
	leaves := o.state.Leaves
	onPage := leaves.PuzzlesOn(page)
	if len(onPage) < 2 || !slices.Contains(onPage, place) {
		return o.cornerOf(page), o.sheet
	}
	box, scale := leaves.Book().Places()[place].Box, float64(o.sheet.Width)/leaves.Book().Paper().Width
	return o.cornerOf(page).AddXY(float32(box.Left*scale), float32(box.Top*scale)), fyne.NewSize(float32(box.Width()*scale), float32(box.Height()*scale))
}

// at returns the page under a point, and its nearest puzzle or -1.
func (o *overview) at(point fyne.Position) (page, place int) {
	leaves := o.state.Leaves
	column := min(max(int((point.X-thumbnailGap/2)/o.pitch().Width), 0), o.columns-1)
	row := max(int((point.Y-thumbnailGap/2)/o.pitch().Height), 0)
	page, place = min(row*o.columns+column, leaves.Count()-1), -1
	var least float64
	for _, each := range leaves.PuzzlesOn(page) {
		corner, size := o.areaOf(page, each)
		off := corner.AddXY(size.Width/2, size.Height/2).Subtract(point)
		distance := render.Point{X: float64(off.X), Y: float64(off.Y)}.Distance(render.Point{})
		if place < 0 || distance < least {
			place, least = each, distance
		}
	}
	return page, place
}

func (o *overview) MouseDown(event *desktop.MouseEvent) {
	o.focusPage()
	page, place := o.at(event.Position)
	if place >= 0 {
		o.state.Leaves.Choose(place)
	} else {
		o.state.Leaves.TurnTo(page)
	}
}

func (o *overview) MouseUp(*desktop.MouseEvent)   {}
func (o *overview) DoubleTapped(*fyne.PointEvent) { o.state.Leaves.SetEnlarged(true) }

func (o *overview) Dragged(event *fyne.DragEvent) {
	_, o.dropAt = o.at(event.Position)
	o.fill()
}

func (o *overview) DragEnd() {
	to := o.dropAt
	o.dropAt = -1
	o.state.MoveTo(to)
	o.fill()
}

func (o *overview) refresh() {
	if o.MinSize().Max(o.scroll.Size()) != o.Size() {
		o.scroll.Refresh()
	}
	page := o.state.Leaves.Page()
	if page != o.revealed {
		o.revealed = page
		kit.ScrollIntoSight(o.scroll, o.cornerOf(page).Y-thumbnailGap/2, o.pitch().Height)
	}
	o.fill()
}

// fill gives each page in sight a cell.
func (o *overview) fill() {
	b, surface := o.state.Leaves.Book(), fyne.CurrentApp().Driver().CanvasForObject(o.scroll)
	if b == nil || o.state.Leaves.IsEnlarged() {
		return
	}
	o.measure()
	room := image.Pt(int(o.sheet.Width), int(o.sheet.Height))
	if surface != nil {
		room.X, room.Y = surface.PixelCoordinateForPosition(fyne.NewPos(o.sheet.Width, o.sheet.Height))
	}
	first := max(0, int(o.scroll.Offset.Y/o.pitch().Height)) * o.columns
	o.haveCells((int(o.scroll.Size().Height/o.pitch().Height) + 2) * o.columns)
	for page := first + len(o.cells) - 1; page >= first; page-- { // the last that is asked for is drawn first
		c := o.cells[page%len(o.cells)]
		c.root.Hidden = page >= b.PageCount()
		if !c.root.Hidden {
			c.root.Move(o.cornerOf(page))
			c.show(o.sheet, o.state.Leaves.Thumbnails.Of(b, page, room), len(o.state.Problems) > 0)
			c.setLabel(o.labelOf(page))
		}
	}
	o.placeFrames()
}

func (o *overview) haveCells(count int) {
	if len(o.cells) == count {
		return
	}
	o.cells, o.parts.Objects = nil, nil
	for range count {
		c := newCell()
		o.cells, o.parts.Objects = append(o.cells, c), append(o.parts.Objects, c.root)
	}
	o.parts.Objects = append(o.parts.Objects, o.frame, o.target)
}

func (o *overview) labelOf(page int) (text string, colour fyne.ThemeColorName) {
	b := o.state.Leaves.Book()
	for _, place := range o.state.Leaves.PuzzlesOn(page) {
		if slices.Contains(b.Misfits(), place) {
			return "Does not fit", theme.ColorNameError
		}
	}
	if b.NumberOf(page) >= 1 {
		text = strconv.Itoa(b.NumberOf(page))
	}
	return text, theme.ColorNameDisabled
}

// placeFrames frames what is chosen, and shows with a bar where a dragged puzzle would go.
func (o *overview) placeFrames() {
	const reach, barWidth = 4, 4
	_, chosen, _ := o.state.Chosen()
	corner, size := o.areaOf(o.state.Leaves.Page(), chosen)
	o.frame.Move(corner.SubtractXY(reach, reach))
	o.frame.Resize(size.AddWidthHeight(2*reach, 2*reach))
	o.target.Hidden = chosen < 0 || o.dropAt < 0 || o.dropAt == chosen || o.dropAt >= len(o.state.Leaves.Book().Places())
	if !o.target.Hidden {
		corner, size = o.areaOf(o.state.Leaves.Book().Places()[o.dropAt].Page, o.dropAt)
		side := -thumbnailGap / float32(2)
		if o.dropAt > chosen {
			side = size.Width + thumbnailGap/2
		}
		o.target.Move(corner.AddXY(side-barWidth/2, 0))
		o.target.Resize(fyne.NewSize(barWidth, size.Height))
	}
	o.frame.StrokeColor, o.target.FillColor = theme.Color(theme.ColorNamePrimary), theme.Color(theme.ColorNamePrimary)
	o.frame.Refresh()
}

// cell is a page's picture on a sheet of paper, above its label.
type cell struct {
	root    *fyne.Container
	paper   *canvas.Rectangle
	picture *canvas.Image
	label   *canvas.Text
}

func newCell() *cell {
	c := &cell{
		paper:   &canvas.Rectangle{FillColor: color.White, StrokeColor: color.NRGBA{A: 0x40}, StrokeWidth: 1},
		picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		label:   &canvas.Text{Alignment: fyne.TextAlignCenter, TextSize: theme.CaptionTextSize()},
	}
	c.root = container.NewWithoutLayout(c.paper, c.picture, c.label)
	return c
}

func (c *cell) show(size fyne.Size, picture image.Image, isOutdated bool) {
	c.root.Resize(size.AddWidthHeight(0, thumbnailGap+labelHeight))
	c.paper.Move(fyne.NewPos(-1, -1))
	c.paper.Resize(size.AddWidthHeight(2, 2))
	c.picture.Resize(size)
	c.label.Move(fyne.NewPos(0, size.Height+5))
	c.label.Resize(fyne.NewSize(size.Width, labelHeight))
	if c.picture.Image != picture || c.picture.Translucency != fadingOf(isOutdated) {
		c.picture.Image, c.picture.Translucency, c.picture.Hidden = picture, fadingOf(isOutdated), picture == nil
		c.picture.Refresh()
	}
}

func (c *cell) setLabel(text string, colour fyne.ThemeColorName) {
	if c.label.Text != text || c.label.Color != theme.Color(colour) {
		c.label.Text, c.label.Color, c.label.TextStyle.Bold = text, theme.Color(colour), colour == theme.ColorNameError
		c.label.Refresh()
	}
}
