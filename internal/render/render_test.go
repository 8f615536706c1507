package render

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func solvedScene(algorithm model.Algorithm, rows, cols int) (*Scene, model.Path) {
	ctx := context.Background()
	m, _ := model.Generate(ctx, model.Spec{Algorithm: algorithm, Rows: rows, Cols: cols, Seed: 1, Number: 1}, nil)
	solution, _ := model.Solve(ctx, m, model.Queue, model.Cell{}, model.Cell{X: cols - 1, Y: rows - 1}, nil)
	return &Scene{Maze: m, Strokes: []Stroke{{NewTrail(m, solution.Path), StylePath}}}, solution.Path
}

func anyView(t *rapid.T, m *model.Maze) *Viewport {
	v := &Viewport{}
	v.SetMaze(m)
	side := rapid.IntRange(1, 400)
	v.Resize(side.Draw(t, "width"), side.Draw(t, "height"), rapid.SampledFrom([]float64{1, 1.3, 2}).Draw(t, "density"))
	v.Zoom(rapid.Float64Range(1, 40).Draw(t, "zoom"))
	shift := rapid.Float64Range(-900, 900)
	v.Pan(shift.Draw(t, "dx"), shift.Draw(t, "dy"))
	return v
}

func TestWhatIsDrawnIsWhatIsClicked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 60)
		scene, path := solvedScene(model.Kruskal, side.Draw(t, "rows"), side.Draw(t, "cols"))
		v := anyView(t, scene.Maze)
		frame := new(Painter).Paint(v, scene, &Light)
		if v.Scale < 8 {
			return
		}
		expect := func(at Point, what string, holds func(color.RGBA) bool) {
			pixel := image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y)))
			if pixel.In(v.window()) && pixel.In(frame.Rect) && !pixel.In(v.Overview().Inset(-20)) && !holds(frame.RGBAAt(pixel.X, pixel.Y)) {
				t.Fatalf("%v should show %s, and is %v", pixel, what, frame.RGBAAt(pixel.X, pixel.Y))
			}
		}
		for y := range v.Rows {
			for x, walls := range scene.Maze.Row(y) {
				cell := model.Cell{X: x, Y: y}
				if got, _ := v.CellAt(v.Centre(cell)); got != cell {
					t.Fatalf("the centre of %v is on %v", cell, got)
				}
				for side := range model.AllWalls.Sides() {
					expect(v.Centre(cell).toward(side, v.Scale/2), fmt.Sprint("side ", side, " of ", cell),
						func(c color.RGBA) bool { return (c == Light.Wall) == (walls&side != 0) })
				}
			}
		}
		for i, cell := range path[1:] {
			expect(v.Centre(cell).toward(cell.SideTo(path[i]), v.Scale/2), "the path", func(c color.RGBA) bool { return c == Light.Path })
		}
	})
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	v := &Viewport{Rows: 10_000, Cols: 10_000}
	v.Resize(900, 900, 1)
	v.Zoom(20)
	pointer := Point{300, 500}
	before, _ := v.CellAt(pointer)
	for range 60 {
		v.ZoomAt(pointer, 1.1)
	}
	if after, _ := v.CellAt(pointer); v.Scale != largestZoom || math.Hypot(float64(after.X-before.X), float64(after.Y-before.Y)) > 1.5 {
		t.Errorf("%v became %v at scale %v", before, after, v.Scale)
	}
}

func TestRevealAndSteerBringACellIntoView(t *testing.T) {
	v := &Viewport{Rows: 5000, Cols: 9000}
	v.Resize(800, 600, 1)
	target := model.Cell{X: 7000, Y: 123}
	v.Reveal(target)
	if got, _ := v.CellAt(v.stageCentre()); got != target || v.Scale < readableCell {
		t.Errorf("the middle shows %v at scale %v", got, v.Scale)
	}
	v.Steer(Point{float64(v.Overview().Min.X), float64(v.Overview().Min.Y)})
	if got, on := v.CellAt(v.Centre(model.Cell{Y: 4999})); !on {
		t.Errorf("%v is out of view", got)
	}
}

func TestThePathShowsFromAfar(t *testing.T) {
	for _, size := range [][2]int{{900, 1300}, {1, 50_000}, {50_000, 1}} {
		scene, path := solvedScene(model.Kruskal, size[0], size[1])
		v := &Viewport{Rows: size[0], Cols: size[1]}
		v.Resize(300, 300, 1)
		frame := new(Painter).Paint(v, scene, &Dark)
		for _, cell := range path {
			at, found := v.Centre(cell), false
			for i := range 9 {
				found = found || frame.RGBAAt(int(at.X)+i%3-1, int(at.Y)+i/3-1) == Dark.Path
			}
			if !found {
				t.Fatalf("%v: no path near %v", size, cell)
			}
		}
	}
}

func TestFaultsAreDrawn(t *testing.T) {
	scene, _ := solvedScene(model.Kruskal, 5, 5)
	m := scene.Maze
	m.Row(2)[2] ^= model.Right
	m.Row(0)[3] &^= model.Down
	m.Row(4)[0] = model.Missing
	v := &Viewport{Rows: 5, Cols: 5}
	v.Resize(400, 400, 1)
	frame := new(Painter).Paint(v, &Scene{Maze: m}, &Light)
	for at, want := range map[Point]color.RGBA{
		v.Centre(model.Cell{X: 2, Y: 2}).toward(model.Right, v.Scale/2): Light.Fault,
		v.Centre(model.Cell{X: 3}).toward(model.Down, v.Scale/2):        Light.gap(),
		v.Centre(model.Cell{Y: 4}):                                      Light.missing(),
	} {
		if got := frame.RGBAAt(int(at.X), int(at.Y)); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestEditsArePaintedAsIfTheyWereInTheMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, _ := solvedScene(model.Kruskal, 9, 13)
		edited := *scene
		edited.Maze = scene.Maze.Clone()
		scene.Edits = map[model.Cell]model.Walls{}
		for range 20 {
			cell := model.Cell{X: rapid.IntRange(0, 12).Draw(t, "x"), Y: rapid.IntRange(0, 8).Draw(t, "y")}
			walls := model.Walls(rapid.IntRange(0, 15).Draw(t, "walls"))
			scene.Edits[cell], edited.Maze.Row(cell.Y)[cell.X] = walls, walls
		}
		v := anyView(t, scene.Maze)
		got, want := new(Painter).Paint(v, scene, &Light), new(Painter).Paint(v, &edited, &Light)
		if v.Scale >= smallestDetail && !slices.Equal(got.Pix, want.Pix) {
			t.Fatal("the frames differ")
		}
	})
}

// BenchmarkFrame paints a 10,000x10,000 maze with its path at 1920x1080, centred on the path. Every
// frame starts with no sprites, as after a step of zoom.
func BenchmarkFrame(b *testing.B) {
	const side = 10_000
	scene, path := solvedScene(model.Backtracker, side, side)
	middle := path[len(path)/2]
	scene.AddEnds(&path[0], &middle)
	for _, scale := range []float64{0, 0.25, 0.5, 1, 1.9, 2, 3, 4, 8, 16, 48, largestZoom} {
		v := &Viewport{Rows: side, Cols: side}
		v.Resize(1920, 1080, 1)
		v.Scale = max(v.Scale, scale)
		v.centreOn(float64(middle.X), float64(side-middle.Y))
		b.Run(fmt.Sprintf("%.3gpx", v.Scale), func(b *testing.B) {
			var painter Painter
			for b.Loop() {
				painter.sprites = nil
				painter.Paint(v, scene, &Light)
			}
		})
	}
}
