package booklet

import (
	"image"
	"image/color"
	"iter"
	"testing"

	"maze/internal/render"
	"maze/model"
)

// boxPage notes where the walls of each figure are drawn.
type boxPage struct {
	render.Pen
	boxes []image.Rectangle
}

func (*boxPage) Text(render.Label) {}

func (p *boxPage) Bars(_ color.RGBA, _ float64, bars iter.Seq[render.Piece]) {
	var box image.Rectangle
	for bar := range bars {
		box = box.Union(image.Rect(int(bar.From.X), int(bar.From.Y), int(bar.To.X), int(bar.To.Y)).Inset(-1))
	}
	if !box.Empty() {
		p.boxes = append(p.boxes, box)
	}
}

func closedMaze(t *testing.T, rows, cols int) Item {
	m, err := model.New(rows, cols, model.AllWalls)
	if err != nil {
		t.Fatal(err)
	}
	return Item{Figure: &render.Figure{Scene: render.Scene{Maze: m}, Cell: render.UsualCell, Wall: 2}}
}

var sixOnLetter = Layout{Paper: render.Point{X: 612, Y: 792}, Down: 3, Across: 2}

func TestMazesStayApartAndWithinTheMargins(t *testing.T) {
	var page boxPage
	for i, size := range [][2]int{{1, 1}, {60, 3}, {3, 60}, {40, 40}, {9, 12}, {50, 70}} {
		sixOnLetter.drawItem(&page, 6+i, closedMaze(t, size[0], size[1]))
	}
	if len(page.boxes) != 6 {
		t.Fatalf("%d mazes are drawn", len(page.boxes))
	}
	room := image.Rect(pageMargin, pageMargin+headingHeight, 612-pageMargin, 792-pageMargin)
	for i, box := range page.boxes {
		if box.Empty() || !box.In(room) {
			t.Errorf("maze %d covers %v, outside %v", i, box, room)
		}
		for _, earlier := range page.boxes[:i] {
			if box.Overlaps(earlier) {
				t.Errorf("maze %d covers %v, over %v", i, box, earlier)
			}
		}
	}
}

func TestThePreviewHasInkOnlyInTheSlotsThatAreFilled(t *testing.T) {
	picture := sixOnLetter.FirstPage(1, func(int, bool) Item { return closedMaze(t, 20, 20) })
	hasInk := func(box image.Rectangle) bool {
		for x := box.Min.X; x < box.Max.X; x++ {
			if red, _, _, _ := picture.At(x, box.Min.Y).RGBA(); red < 0xc000 {
				return true
			}
		}
		return false
	}
	pixelAt := func(x, y float64) image.Point { return image.Pt(int(x*pixelsPerPoint), int(y*pixelsPerPoint)) }
	first := image.Rectangle{Min: pixelAt(36, 170), Max: pixelAt(306, 171)}
	second := image.Rectangle{Min: pixelAt(306, 170), Max: pixelAt(576, 171)}
	if !hasInk(first) || hasInk(second) {
		t.Errorf("ink in the first slot: %v, in the second: %v", hasInk(first), hasInk(second))
	}
}
