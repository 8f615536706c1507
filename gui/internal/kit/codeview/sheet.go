package codeview

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit/mazeview"
	"maze/internal/course/tokens"
	"maze/internal/render"
)

const textSize, rowHeight = 13, 20

var (
	monospace = fyne.TextStyle{Monospace: true}
	signs     = map[Kind]string{Fault: "►", Caller: "»", Good: "√", Remark: "•", Alike: "="}

	// Each has a colour for a light page, and one for a dark page.
	inks = map[tokens.Kind][2]color.RGBA{
		tokens.Keyword: {{0x7a, 0x3e, 0xb8, 0xff}, {0xc9, 0xa5, 0xf5, 0xff}},
		tokens.Number:  {{0x9a, 0x4a, 0x00, 0xff}, {0xf0, 0xb0, 0x72, 0xff}},
		tokens.Literal: {{0x11, 0x6b, 0x4a, 0xff}, {0x86, 0xd3, 0xa8, 0xff}},
	}
)

func ink(kind tokens.Kind) color.Color {
	pair, isColoured := inks[kind]
	switch {
	case kind == tokens.Comment:
		return mazeview.Palette().Label
	case !isColoured:
		return theme.Color(theme.ColorNameForeground)
	case mazeview.Palette().Floor == render.Dark.Floor:
		return pair[1]
	}
	return pair[0]
}

func (k Kind) colour() color.RGBA {
	p := mazeview.Palette()
	return map[Kind]color.RGBA{Plain: p.Floor, Fault: p.Fault, Caller: p.Exit, Good: p.Entry, Remark: p.Path, Alike: p.Exit}[k]
}

func (k Kind) tint(strength float64) color.RGBA {
	return render.Mix(mazeview.Palette().Floor, k.colour(), strength)
}

func charWidth() float32 { return fyne.MeasureText("0000000000", textSize, monospace).Width / 10 }

// gutter is the width of the signs and the numbers.
func (v *View) gutter() float32 { return float32(len(strconv.Itoa(len(v.lines)))+4) * charWidth() }

// sheet is as large as the whole file, but holds only the boxes and texts that are in sight.
type sheet struct {
	widget.BaseWidget
	view *View
}

func newSheet(view *View) *sheet {
	s := &sheet{view: view}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return &painter{View: s.view} }

func (s *sheet) Tapped(event *fyne.PointEvent) {
	v, place := s.view, int(event.Position.Y/rowHeight)
	if v.OnTapped != nil && place >= 0 && place < len(v.rows) {
		v.OnTapped(v.rows[place].line)
	}
}

// painter uses its boxes and texts again at each step of a scroll.
type painter struct {
	*View
	boxes               []*canvas.Rectangle
	texts               []*canvas.Text
	boxCount, textCount int
	objects             []fyne.CanvasObject
}

func (p *painter) Destroy()                     {}
func (p *painter) Layout(fyne.Size)             { p.Refresh() }
func (p *painter) Objects() []fyne.CanvasObject { return p.objects }

func (p *painter) MinSize() fyne.Size {
	return fyne.NewSize(p.gutter()+float32(p.widest+2)*charWidth(), float32(len(p.rows)+1)*rowHeight)
}

func (p *painter) Refresh() {
	p.objects, p.boxCount, p.textCount = nil, 0, 0
	p.box(0, p.scroll.Offset.Y, p.Size(), mazeview.Palette().Floor)
	from, to := p.rowsInSight()
	for place := from; place < to; place++ {
		r, y := p.rows[place], float32(place)*rowHeight
		if r.note != nil {
			p.paintNote(r.note, y)
		} else {
			p.paintLine(r.line, y)
		}
	}
	canvas.Refresh(p.sheet)
}

func (p *painter) paintNote(note *Note, y float32) {
	p.box(p.gutter(), y, fyne.NewSize(p.Size().Width-p.gutter(), rowHeight), note.Kind.tint(0.08))
	p.box(p.gutter(), y, fyne.NewSize(3, rowHeight), note.Kind.colour())
	p.write(p.gutter()+1.5*charWidth(), y, note.Text, ink(tokens.Symbol))
}

func (p *painter) paintLine(line int, y float32) {
	kind, width := p.lit[line], charWidth()
	if kind != Plain {
		p.box(0, y, fyne.NewSize(p.Size().Width, rowHeight), kind.tint(0.16))
		p.write(width/2, y, signs[kind], kind.colour())
	}
	if line == p.chosen {
		frame := p.box(1, y, fyne.NewSize(p.Size().Width-2, rowHeight), color.Transparent)
		frame.StrokeColor, frame.StrokeWidth = mazeview.Palette().Path, 1
	}
	number := strconv.Itoa(line)
	p.write(p.gutter()-float32(len(number)+2)*width, y, number, mazeview.Palette().Label)

	// The numbers stay where they are, and the code moves past them by whole characters.
	skip, room, x := int(p.scroll.Offset.X/width), int(p.Size().Width/width), p.gutter()
	for _, span := range p.lines[line-1] {
		var shown []rune
		for _, char := range span.Text {
			if skip > 0 {
				skip--
			} else if len(shown) < room {
				shown = append(shown, char)
			}
		}
		if len(shown) > 0 {
			x += p.write(x, y, string(shown), ink(span.Kind))
			room -= len(shown)
		}
	}
}

// box takes x from the left edge of what is in sight, and so does write.
func (p *painter) box(x, y float32, size fyne.Size, fill color.Color) *canvas.Rectangle {
	if p.boxCount == len(p.boxes) {
		p.boxes = append(p.boxes, &canvas.Rectangle{})
	}
	box := p.boxes[p.boxCount]
	p.boxCount++
	box.FillColor, box.StrokeWidth = fill, 0
	p.place(box, x, y, size)
	return box
}

func (p *painter) write(x, y float32, content string, colour color.Color) (width float32) {
	if p.textCount == len(p.texts) {
		p.texts = append(p.texts, &canvas.Text{TextSize: textSize, TextStyle: monospace})
	}
	text := p.texts[p.textCount]
	p.textCount++
	text.Text, text.Color = content, colour
	size := text.MinSize()
	p.place(text, x, y, size)
	text.Move(fyne.NewPos(whole(text.Position().X), whole(y+(rowHeight-size.Height)/2)))
	return size.Width
}

// whole keeps a text on the pixels, between which Fyne would blur it.
func whole(at float32) float32 { return float32(math.Round(float64(at))) }

func (p *painter) place(object fyne.CanvasObject, x, y float32, size fyne.Size) {
	object.Move(fyne.NewPos(p.scroll.Offset.X+x, y))
	object.Resize(size)
	p.objects = append(p.objects, object)
}
