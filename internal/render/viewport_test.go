package render

import (
	"testing"

	"maze/model"
	"maze/model/grid"

	"pgregory.net/rapid"
)

func TestCellsAndWallsOfEveryGridAreFoundWhereTheyLie(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, _ := anyShapedScene(t)
		m := scene.Maze
		v := anyView(t, m)
		for c := range m.Cells() {
			if got, _ := v.CellAt(v.Centre(c)); got != c {
				t.Fatalf("the centre of %v is on %v", c, got)
			}
			for side := range m.Sides(c).SidesAndSlants() {
				got, gotSide, distance := v.WallAt(v.plane().pixel(m.Edge(c, side).Middle).Between(v.Centre(c), 0.01))
				if got != c || gotSide != side || distance > 0.02 {
					t.Fatalf("side %d of %v is %v from side %d of %v", side, c, distance, gotSide, got)
				}
			}
		}
	})
}

func TestAPointOffTheMazeGivesTheNearestCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, path := anyShapedScene(t)
		m := scene.Maze
		v := viewAt(m, 300, 300, 0, path[0])
		at := Point{rapid.Float64Range(0, 299).Draw(t, "x"), rapid.Float64Range(0, 299).Draw(t, "y")}
		got, isOn := v.CellAt(at)
		point := v.plane().point(at)
		under := model.Cell(m.Layout().CellAt(point))
		if !m.Contains(got) || isOn != m.Contains(under) {
			t.Fatalf("over %v, it gives %v and %v", under, got, isOn)
		}
		point = v.box().Nearest(point)
		for c := range m.Cells() {
			if !isOn && m.Centre(c).Distance(point) < m.Centre(got).Distance(point)-0.3 {
				t.Fatalf("%v is nearer than %v", c, got)
			}
		}
	})
}

func TestFitLeavesOutEmptyMargins(t *testing.T) {
	m, _ := model.NewOnGrid(model.Square, 50, 50, func(c model.Cell) bool { return c.X/10 == 2 && c.Y/5 == 3 })
	want := grid.Box{Min: grid.Point{X: 20, Y: 15}, Max: grid.Point{X: 30, Y: 20}}
	if v := viewAt(m, 500, 500, 0, model.Cell{X: 20, Y: 15}); v.box() != want || v.Scale < 40 {
		t.Errorf("it shows %v at scale %v", v.box(), v.Scale)
	}
}

func TestAFittedViewStaysFittedWhenItsMazeBecomesAWeave(t *testing.T) {
	plain, _ := solvedScene(model.Kruskal, 9, 9)
	woven, _ := shapedScene(model.Spec{Rows: 9, Cols: 9, Weave: 100})
	v := viewAt(plain.Maze, 400, 400, 0, model.Cell{})
	v.SetMaze(woven.Maze)
	if !v.isWeave || !v.Fitted() {
		t.Errorf("a weave: %v, fitted: %v", v.isWeave, v.Fitted())
	}
}
