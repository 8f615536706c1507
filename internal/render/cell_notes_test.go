package render

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"maze/model"
)

// labelPen is a Raster that also keeps its labels.
type labelPen struct {
	Raster
	labels []Label
}

func (p *labelPen) Text(label Label) {
	p.labels = append(p.labels, label)
	p.Raster.Text(label)
}

func TestALabelIsDrawnWhereItsWidthSays(t *testing.T) {
	for _, align := range []Align{AlignStart, AlignMiddle, AlignEnd} {
		label := Label{Text: "Hğ 42 H", At: Point{150, 30}, Size: 30, Colour: rgb(0), Align: align}
		pen := Raster{image.NewRGBA(image.Rect(0, 0, 300, 60))}
		pen.Text(label)
		var ink image.Rectangle
		for x := range 300 {
			if pen.RGBAAt(x, 30) != (color.RGBA{}) {
				ink = ink.Union(image.Rect(x, 0, x+1, 1))
			}
		}
		start := label.Start().X
		before, after := float64(ink.Min.X)-start, start+label.Width()-float64(ink.Max.X)
		if before < 0 || before > 4 || after < 0 || after > 4 {
			t.Errorf("alignment %d: %v pixels are free before the ink, and %v after it", align, before, after)
		}
	}
}

func TestAFigureShowsTextBranchesAndShadingOnEveryGrid(t *testing.T) {
	for _, grid := range []model.Grid{model.Square, model.Hex} {
		m, _ := model.Generate(t.Context(), model.Spec{Algorithm: model.Prim, Grid: grid, Rows: 2, Cols: 2, Number: 1}, nil)
		written, child := model.Cell{X: 1, Y: 1}, model.Cell{X: 1}
		figure := Figure{Cell: 60, Wall: 2, Palette: &Dark, Scene: Scene{
			Maze:    m,
			Parents: []int32{-1, 0, -1, -1},
			Shading: Shading{Levels: []uint8{0, 0, Waiting, 0}, Ramp: RampProgress},
			TextOf:  func(c model.Cell) CellText { return map[model.Cell]CellText{written: {Middle: "7"}}[c] },
		}}
		centre := figure.drawing().centre
		pen := &labelPen{Raster: Raster{image.NewRGBA(image.Rect(0, 0, 400, 400))}}
		figure.Draw(pen)
		if len(pen.labels) != 1 || pen.labels[0].Text != "7" || pen.labels[0].At.Distance(centre(written)) > 1 {
			t.Errorf("%s: the labels are %v", grid, pen.labels)
		}
		got := []color.RGBA{colourAt(pen.RGBA, centre(child)), colourAt(pen.RGBA, centre(model.Cell{Y: 1}))}
		want := []color.RGBA{Mix(Dark.Floor, Dark.Path, 0.6), Dark.Shade(RampProgress, Waiting)}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the branch and the waiting cell have the colours %v, not %v", grid, got, want)
		}
	}
}

func TestTextLeavesAPathWhole(t *testing.T) {
	m, _ := model.New(1, 3, 0)
	figure := Figure{Cell: 60, Wall: 2, Palette: &Light, Scene: Scene{
		Maze:    m,
		Strokes: []Stroke{{Trail: NewTrail(m, model.Path{{}, {X: 1}, {X: 2}})}},
		TextOf:  func(model.Cell) CellText { return CellText{Middle: "."} },
	}}
	pen := Raster{image.NewRGBA(image.Rect(0, 0, 400, 400))}
	figure.Draw(pen)
	start := figure.drawing().centre(model.Cell{})
	for along := range 120 {
		if colourAt(pen.RGBA, start.plus(float64(along), -2)) != Light.Path {
			t.Fatalf("the path is broken after %d pixels", along)
		}
	}
}

func TestTheWallInQuestionStaysInSight(t *testing.T) {
	m, _ := model.New(1, 2, model.AllWalls)
	v := &Viewport{Rows: 1, Cols: 2}
	v.Resize(900, 600, 1)
	frame := new(Painter).Paint(v, &Scene{Maze: m, Marks: []Mark{{Symbol: SymbolWall, Toward: model.Right}}}, &Light)
	wall := v.Centre(model.Cell{}).plus(v.Scale/2, 0)
	if colourAt(frame, wall) != Light.Wall || colourAt(frame, wall.plus(0.11*v.Scale, 0)) != Light.Fault {
		t.Error("the wall is hidden, or has no frame")
	}
}

func TestFitFillsTheCanvasWithASmallMaze(t *testing.T) {
	v := &Viewport{Rows: 5, Cols: 5}
	v.Resize(1400, 900, 1)
	if 5*v.Scale < 800 {
		t.Errorf("the maze is %v pixels high", 5*v.Scale)
	}
	v = &Viewport{Rows: 1, Cols: 1, Width: 1400, Height: 900, Density: 1, Scale: 300}
	if !v.Overview().Empty() {
		t.Error("the overview shows although the whole maze does")
	}
}
