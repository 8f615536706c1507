package model_test

import (
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func TestChangingATileGivesTheMapThatHasIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols")
		floor := rapid.SliceOfN(rapid.Bool(), rows*cols, rows*cols).Draw(t, "floor")
		isFloor := func(c model.Cell) bool { return floor[c.Y*cols+c.X] }
		m, _ := model.NewTiles(rows, cols, isFloor)
		at, isWall := rapid.IntRange(0, rows*cols-1).Draw(t, "tile"), rapid.Bool().Draw(t, "wall")
		for c, walls := range (model.View{Maze: m}).TileChanges(model.Cell{X: at % cols, Y: at / cols}, isWall) {
			m.Row(c.Y)[c.X] = walls
		}
		floor[at] = !isWall
		want, _ := model.NewTiles(rows, cols, isFloor)
		if !m.Equal(want) {
			t.Fatal("the maps differ")
		}
	})
}

func TestLoopsAndClosedRoomsAreNoFaultsOfATileMap(t *testing.T) {
	m, _ := model.NewTiles(2, 5, func(c model.Cell) bool { return c.X != 2 })
	diagnosis, err := model.Check(t.Context(), m, nil)
	if err != nil || len(diagnosis.Findings) > 0 {
		t.Fatal(diagnosis.Findings, err)
	}
}
