package render

import (
	"fmt"
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func anyTileMap(t *rapid.T) *model.Maze {
	rows, cols := rapid.IntRange(1, 9).Draw(t, "rows"), rapid.IntRange(1, 9).Draw(t, "cols")
	floor := rapid.SliceOfN(rapid.Bool(), rows*cols, rows*cols).Draw(t, "floor")
	floor[rapid.IntRange(0, rows*cols-1).Draw(t, "surely floor")] = true
	m, _ := model.NewTiles(rows, cols, func(c model.Cell) bool { return floor[c.Y*cols+c.X] })
	return m
}

func TestWallTilesAreSolidAndWhereThePointerFindsThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyTileMap(t)
		var view Viewport
		view.SetMaze(m)
		view.Resize(rapid.IntRange(80, 300).Draw(t, "width"), 200, 1)
		canvas := new(Painter).Paint(&view, &Scene{Maze: m}, &Dark)
		figure := Figure{Scene: Scene{Maze: m}, Cell: rapid.IntRange(4, 25).Draw(t, "cell"), Wall: 1}
		paper := figure.Image()
		for at := range m.Rows() * m.Cols() {
			c := model.Cell{X: at % m.Cols(), Y: at / m.Cols()}
			wantOnCanvas, wantOnPaper := Dark.tile, Paper.tile
			if m.Contains(c) {
				wantOnCanvas, wantOnPaper = Dark.Floor, Paper.Floor
			}
			onCanvas, onPaper := view.Centre(c), figure.drawing().centre(c)
			pointed, isOn := view.CellAt(onCanvas)
			if canvas.RGBAAt(int(onCanvas.X), int(onCanvas.Y)) != wantOnCanvas || pointed != c || !isOn {
				t.Fatal("the canvas is wrong at ", c)
			}
			if paper.RGBAAt(int(onPaper.X), int(onPaper.Y)) != wantOnPaper {
				t.Fatal("the figure is wrong at ", c)
			}
		}
	})
}

func TestFromAfarStripesOfTilesHaveOneTone(t *testing.T) {
	m, _ := model.NewTiles(600, 600, func(c model.Cell) bool { return c.X%2 == 0 })
	for _, side := range []int{150, 300, 500} {
		var view Viewport
		view.SetMaze(m)
		view.Resize(side, side, 1)
		canvas, box := new(Painter).Paint(&view, &Scene{Maze: m}, &Light), view.bounds()
		want := canvas.RGBAAt(box.Min.X, box.Min.Y+9)
		for x := box.Min.X; x < box.Max.X; x++ {
			if canvas.RGBAAt(x, box.Min.Y+9) != want || want == Light.Floor || want == Light.tile {
				t.Fatal("at the scale ", view.Scale, " the tone is off at ", x)
			}
		}
	}
}

func BenchmarkPaintTileMap(b *testing.B) {
	m, _ := model.NewTiles(2000, 2000, func(c model.Cell) bool { return (c.X*c.X+7*c.Y*c.Y+c.X*c.Y)%11 > 2 })
	for _, zoom := range []float64{1, 3, 50} {
		b.Run(fmt.Sprint("zoom ", zoom), func(b *testing.B) {
			var view Viewport
			var painter Painter
			view.SetMaze(m)
			view.Resize(1000, 800, 1)
			view.Zoom(zoom)
			for b.Loop() {
				painter.Paint(&view, &Scene{Maze: m}, &Light)
			}
		})
	}
}
