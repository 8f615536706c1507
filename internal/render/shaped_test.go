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
	"maze/model/grid"

	"pgregory.net/rapid"
)

// doughnut is a mask with a hole, and with empty margins to its left and right.
var doughnut = model.NewMask("doughnut", 1, func(x, y float64) bool {
	distance := math.Hypot(1.2*(x-0.5), y-0.5)
	return 0.15 < distance && distance < 0.5
})

// shapedSpecs lists a maze of each kind, about side corridors across.
func shapedSpecs(side int) []model.Spec {
	return []model.Spec{
		{Grid: model.Hex, Rows: side, Cols: side},
		{Grid: model.Triangle, Rows: side * 3 / 4, Cols: side * 5 / 4},
		{Grid: model.Round, Rows: side * 2 / 3},
		{Grid: model.Square, Rows: side, Cols: side, Mask: doughnut},
		{Grid: model.Square, Rows: side, Cols: side, Weave: 80},
		{Grid: model.Round, Rows: side * 2 / 3, Mask: doughnut},
	}
}

func shapedScene(spec model.Spec) (*Scene, model.Path) {
	ctx := context.Background()
	spec.Algorithm, spec.Number = model.Backtracker, 1
	m, _ := model.Generate(ctx, spec, nil)
	ends := m.UsualEnds()
	solution, _ := model.Solve(ctx, m, model.Queue, ends.Entry, ends.Exit, nil)
	return &Scene{Maze: m, Strokes: []Stroke{{NewTrail(m, solution.Path), StylePath}}}, solution.Path
}

func anyShapedScene(t *rapid.T) (*Scene, model.Path) {
	spec := rapid.SampledFrom(shapedSpecs(rapid.IntRange(6, 16).Draw(t, "side"))).Draw(t, "spec")
	spec.Seed = rapid.Int64().Draw(t, "seed")
	return shapedScene(spec)
}

func viewAt(m *model.Maze, width, height int, scale float64, middle model.Cell) *Viewport {
	v := &Viewport{}
	v.SetMaze(m)
	v.Resize(width, height, 1)
	v.Scale = max(v.Scale, scale)
	v.centreOn(m.Centre(middle).X-v.box().Min.X, v.box().Max.Y-m.Centre(middle).Y)
	return v
}

func colourAt(picture *image.RGBA, at Point) color.RGBA {
	return picture.RGBAAt(int(math.Floor(at.X)), int(math.Floor(at.Y)))
}

// expectWalls looks at the middle of each side of each cell that a picture shows.
func expectWalls(t *rapid.T, picture *image.RGBA, d *drawing, shows func(Point) bool) {
	for c := range d.Maze.Cells() {
		for side := range d.Maze.Sides(c).SidesAndSlants() {
			at, _ := d.door(c, side)
			if d.isWeave {
				at = at.toward(side, -d.inset())
			}
			colour := colourAt(picture, at)
			isDark := max(colour.R, colour.G, colour.B) < 0xd0
			if shows(at) && isDark != (d.view.At(c)&side != 0) {
				t.Fatalf("side %d of %v is %v, and its walls are %08b", side, c, colour, d.view.At(c))
			}
		}
	}
}

func TestTheWallsOfEveryGridAreDrawnWhereTheyStand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, path := anyShapedScene(t)
		scene.Strokes = nil
		figure := Figure{Scene: *scene, Cell: 20, Wall: 2}
		expectWalls(t, figure.Image(), figure.drawing(), func(Point) bool { return true })

		c := rapid.SampledFrom(path[1:]).Draw(t, "cell")
		scene.Edits = model.View{Maze: scene.Maze}.WallChanges(c, scene.Maze.SideTo(c, path[slices.Index(path, c)-1]), true)
		v := viewAt(scene.Maze, 400, 300, float64(rapid.IntRange(14, 60).Draw(t, "scale")), c)
		d := newDrawing(scene, &Light, v.plane(), float64(v.wall()))
		d.isWeave = isWeave(scene.Maze)
		expectWalls(t, new(Painter).Paint(v, scene, &Light), d, func(at Point) bool {
			pixel := image.Pt(int(at.X), int(at.Y))
			return pixel.In(v.stage()) && !pixel.In(v.Overview().Inset(-20))
		})
	})
}

func TestThePathIsUnbrokenAndTouchesNoWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, path := anyShapedScene(t)
		figure := Figure{Scene: Scene{Maze: scene.Maze}, Cell: 24, Wall: 2}
		bare, d := figure.Image(), figure.drawing()
		if d.isWeave {
			return // there it goes up to the bridges
		}
		at := d.centre(path[0])
		for piece := range joined(d.path(path, 7)) {
			if !piece.From.meets(at) {
				t.Fatalf("the path breaks off at %v", at)
			}
			at = piece.To
			for _, point := range piece.appendPoints(nil) {
				for angle := range 12 {
					sin, cos := math.Sincos(float64(angle) * math.Pi / 6)
					if colourAt(bare, point.plus(4*cos, 4*sin)) != Paper.Floor {
						t.Fatalf("the path touches a wall at %v", point)
					}
				}
			}
		}
		if !at.meets(d.centre(path[len(path)-1])) {
			t.Fatalf("the path ends at %v", at)
		}
	})
}

func TestThePathShowsOnABridgeAndNotUnderIt(t *testing.T) {
	m, _ := model.New(3, 3, model.AllWalls)
	crossing := model.Cell{X: 1, Y: 1}
	over, under := model.Path{{X: 0, Y: 1}, crossing, {X: 2, Y: 1}}, model.Path{{X: 1, Y: 0}, {X: 1, Y: 2}}
	for _, pair := range []model.Path{over[:2], over[1:], under} {
		if err := m.Join(pair[0], pair[1]); err != nil {
			t.Fatal(err)
		}
	}
	for want, path := range map[color.RGBA]model.Path{Paper.Path: over, Paper.Floor: under} {
		figure := Figure{Scene: Scene{Maze: m, Strokes: []Stroke{{Trail: NewTrail(m, path)}}}, Cell: 40, Wall: 4}
		if got := colourAt(figure.Image(), figure.drawing().centre(crossing)); got != want {
			t.Errorf("with the path %v the crossing is %v, want %v", path, got, want)
		}
	}
}

func TestEndsOpenTheOuterWallButNoHole(t *testing.T) {
	m, _ := model.NewOnGrid(model.Square, 5, 5, func(c model.Cell) bool { return c != model.Cell{X: 2, Y: 2} })
	entry, exit := model.Cell{X: 0, Y: 2}, model.Cell{X: 3, Y: 2}
	figure := Figure{Scene: Scene{Maze: m}, Cell: 24, Wall: 2}
	figure.AddEnds(&entry, &exit)
	for c, want := range map[model.Cell]color.RGBA{entry: Paper.Floor, exit: Paper.Wall} {
		door, _ := figure.drawing().door(c, model.Left)
		if got := colourAt(figure.Image(), door); got != want {
			t.Errorf("left of %v is %v, want %v", c, got, want)
		}
	}
}

func TestScannersFindWhatTheGridFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, _ := anyShapedScene(t)
		m := scene.Maze
		from := grid.Point{X: -1, Y: rapid.Float64Range(0, m.Layout().Extent().Y).Draw(t, "y")}
		step := 1 / rapid.Float64Range(4, 20).Draw(t, "scale")
		spots := make([]spot, 200)
		scannerFor(m)(spots, from, step)
		for i, s := range spots {
			at := grid.Point{X: from.X + float64(i)*step, Y: from.Y}
			got, want := model.Cell{X: int(s.x), Y: int(s.y)}, model.Cell(m.Layout().CellAt(at))
			isOnAWall := s.toWall < 24 || got.Y == 0 && m.Grid() == model.Round
			if got != want && m.Contains(want) && !isOnAWall {
				t.Fatalf("%v is in %v, not %v", at, want, got)
			}
		}
	})
}

// BenchmarkShapedFrame paints mazes of a million cells or more with a long path at 1280x720.
func BenchmarkShapedFrame(b *testing.B) {
	for _, spec := range shapedSpecs(1400)[:5] {
		scene, path := shapedScene(spec)
		for _, scale := range []float64{0, 1, 2, 4, 15, 16, 23, 24, 48, largestZoom} {
			v := viewAt(scene.Maze, 1280, 720, scale, path[len(path)/2])
			b.Run(fmt.Sprintf("%s,weave=%d/%.3gpx", spec.Grid, spec.Weave, v.Scale), func(b *testing.B) {
				var painter Painter
				for b.Loop() {
					painter.Paint(v, scene, &Light)
				}
			})
		}
	}
}

func TestThePathOfEveryGridShowsAtEveryZoom(t *testing.T) {
	for _, spec := range shapedSpecs(150) {
		scene, path := shapedScene(spec)
		c := path[len(path)/2]
		for _, scale := range []float64{0, 2, 5, 11, 40} {
			v := viewAt(scene.Maze, 640, 200, scale, c)
			bare := new(Painter).Paint(v, &Scene{Maze: scene.Maze}, &Light)
			frame := new(Painter).Paint(v, scene, &Light)
			at := v.plane().pixel(scene.Maze.Edge(c, scene.Maze.SideTo(c, path[len(path)/2+1])).Middle).Between(v.Centre(c), 0.2)
			isBlue := func(c color.RGBA) bool { return int(c.B)-int(c.R) > 80 }
			if !isBlue(colourAt(frame, at)) || isBlue(colourAt(bare, at)) {
				t.Errorf("%s at scale %v: %v is %v", spec.Grid, v.Scale, at, colourAt(frame, at))
			}
		}
	}
}

func TestAFaultyPathIsMarkedOnTheMazeOfAnyGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, path := anyShapedScene(t)
		anywhere := rapid.IntRange(-30, 90)
		stray := model.Cell{X: anywhere.Draw(t, "x"), Y: anywhere.Draw(t, "y")}
		mark := FaultMark(scene.Maze, model.Finding{Code: model.CodePathOutside, Cells: model.Path{stray}}, SymbolFault)
		if !scene.Maze.Contains(mark.Cell) {
			t.Fatalf("%v is marked at %v", stray, mark.Cell)
		}
		scene.Marks = []Mark{mark, {Cell: stray, Symbol: SymbolCursor}}
		scene.Strokes[0].Trail = NewTrail(scene.Maze, slices.Insert(path, len(path)/2, stray))
		new(Painter).Paint(anyView(t, scene.Maze), scene, &Dark)
		cell := rapid.IntRange(2, 8).Draw(t, "cell")
		(&Figure{Scene: *scene, Cell: cell, Wall: rapid.IntRange(1, cell-1).Draw(t, "wall")}).Image()
	})
}
