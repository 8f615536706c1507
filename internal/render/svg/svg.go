// Package svg draws a picture as SVG. It uses plain attributes and no style sheet, so that browsers
// and drawing programs agree.
package svg

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"iter"
	"math"
	"strings"

	"maze/internal/render"
)

// XML readers limit the length of an attribute, so long paths are written as several.
const piecesPerPath = 5000

// Write writes a picture in many small pieces, so w should have a buffer.
func Write(w io.Writer, picture render.Picture) error {
	p := &pen{to: w}
	width, height := picture.Size()
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d">`+"\n", width, height)
	p.printf(`<rect width="%d" height="%d" fill="#ffffff"/>`+"\n", width, height)
	picture.Draw(p)
	p.printf("</svg>\n")
	return p.err
}

// pen is a render.Pen. It keeps the first error, and writes nothing after it.
type pen struct {
	to  io.Writer
	err error
}

func (p *pen) printf(format string, arguments ...any) {
	if p.err == nil {
		_, p.err = fmt.Fprintf(p.to, format, arguments...)
	}
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func rounded(v float64) float64 { return math.Round(v*100) / 100 }

// trace writes pieces as path elements. One that is filled may only end where an outline does.
func (p *pen) trace(attributes string, isFilled bool, pieces iter.Seq[render.Piece]) {
	var path pathData
	flush := func() {
		p.printf(`<path %s d="%s"/>`+"\n", attributes, path.text)
		path = pathData{text: path.text[:0]}
	}
	for piece := range pieces {
		if path.pieces >= piecesPerPath && (!isFilled || path.isClosed()) {
			flush()
		}
		if p.err != nil {
			return
		}
		path.add(piece)
	}
	if path.pieces > 0 {
		flush()
	}
}

func strokeAttributes(c color.RGBA, width float64) string {
	return fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%g"`, hex(c), rounded(width))
}

func (p *pen) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	p.trace(strokeAttributes(c, width), false, bars)
}

func (p *pen) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	p.trace(strokeAttributes(c, width)+` stroke-linecap="round" stroke-linejoin="round"`, false, pieces)
}

func (p *pen) Area(c color.RGBA, outlines iter.Seq[render.Piece]) {
	p.trace(fmt.Sprintf(`fill="%s"`, hex(c)), true, outlines)
}

func (p *pen) Disc(c color.RGBA, centre render.Point, radius float64) {
	p.printf(`<circle cx="%.10g" cy="%.10g" r="%g" fill="%s"/>`+"\n", rounded(centre.X), rounded(centre.Y), rounded(radius), hex(c))
}

func (p *pen) Polygon(c color.RGBA, corners ...render.Point) {
	var points []string
	for _, corner := range corners {
		points = append(points, fmt.Sprintf("%.10g %.10g", rounded(corner.X), rounded(corner.Y)))
	}
	p.printf(`<polygon fill="%s" points="%s"/>`+"\n", hex(c), strings.Join(points, " "))
}

func (p *pen) Image(picture image.Image, in render.Box) {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // writing to memory cannot fail
	p.printf(`<image x="%.10g" y="%.10g" width="%.10g" height="%.10g" href="data:image/png;base64,%s"/>`+"\n",
		rounded(in.Left), rounded(in.Top), rounded(in.Width()), rounded(in.Height()), base64.StdEncoding.EncodeToString(file.Bytes()))
}

var anchors = map[render.Align]string{render.AlignStart: "start", render.AlignMiddle: "middle", render.AlignEnd: "end"}

// Text names fonts of about the same width as Go Regular, which a viewer is unlikely to have.
func (p *pen) Text(label render.Label) {
	weight := "normal"
	if label.IsBold {
		weight = "bold"
	}
	var text strings.Builder
	_ = xml.EscapeText(&text, []byte(label.Text)) // a Builder takes everything
	p.printf(`<text x="%.10g" y="%.10g" font-family="Go, Helvetica, Arial, sans-serif" font-size="%g" font-weight="%s" text-anchor="%s" fill="%s">%s</text>`+"\n",
		rounded(label.At.X), rounded(label.Start().Y), rounded(label.Size), weight, anchors[label.Align], hex(label.Colour), text.String())
}
