package model_test

import (
	"errors"
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func TestChangingATileGivesTheMapThatHasIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols")
		floor := rapid.SliceOfN(rapid.Bool(), rows*cols, rows*cols).Draw(t, "floor")
		isFloor := func(c model.Cell) bool { return floor[c.Y*cols+c.X] }
		floor[0] = true
		m, _ := model.NewTiles(rows, cols, isFloor)
		before := m.Clone()
		at, isWall := rapid.IntRange(0, rows*cols-1).Draw(t, "tile"), rapid.Bool().Draw(t, "wall")
		for c, walls := range (model.View{Maze: m}).TileChanges(model.Cell{X: at % cols, Y: at / cols}, isWall) {
			m.Row(c.Y)[c.X] = walls
		}
		floor[at] = !isWall
		want, err := model.NewTiles(rows, cols, isFloor)
		if err != nil {
			want = before // the last floor tile stays
		}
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

func TestATileMapHasNoThinWallsToChange(t *testing.T) {
	m, _ := model.NewTiles(2, 2, func(model.Cell) bool { return true })
	m.SetWall(model.Cell{}, model.Right, true)
	changes := model.View{Maze: m}.WallChanges(model.Cell{}, model.Up, true)
	if !m.CanStep(model.Cell{}, model.Right) || len(changes) > 0 {
		t.Fatal("a wall stands between two floor tiles")
	}
}

func TestTheEndsOfATileMapAreJoinedWhateverItsRooms(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const side = 6
		floor := rapid.SliceOfN(rapid.Bool(), side*side, side*side).Draw(t, "floor")
		given := model.Cell{X: rapid.IntRange(0, side-1).Draw(t, "x"), Y: rapid.IntRange(0, side-1).Draw(t, "y")}
		m, _ := model.NewTiles(side, side, func(c model.Cell) bool { return c == given || floor[c.Y*side+c.X] })
		entry, exit, _ := model.FarthestEnds(t.Context(), m)
		for _, ends := range []model.Ends{m.UsualEnds(), m.FillEnds(&given, nil), m.FillEnds(nil, &given), {Entry: entry, Exit: exit}} {
			for _, solver := range model.Solvers() {
				solution, err := model.Solve(t.Context(), m, solver, ends.Entry, ends.Exit, nil)
				if errors.Is(err, model.ErrGaveUp) {
					continue
				}
				faults, _ := model.CheckPath(t.Context(), m, solution.Path, &ends, nil)
				if err != nil || len(faults) > 0 {
					t.Fatal(solver, ends, err, faults)
				}
			}
		}
	})
}

func TestTheUsualEndsOfATileMapAreInItsLargestRoom(t *testing.T) {
	m, _ := model.NewTiles(2, 7, func(c model.Cell) bool { return c.X != 1 && c.X != 5 })
	if m.UsualEnds() != (model.Ends{Entry: model.Cell{X: 2}, Exit: model.Cell{X: 4, Y: 1}}) {
		t.Fatal(m.UsualEnds())
	}
}
