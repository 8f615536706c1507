package recovery

import (
	"errors"
	"testing"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/model"
)

func TestEditsOfEveryShapeAreKept(t *testing.T) {
	heart, _ := model.ShapeNamed("heart")
	for _, spec := range []model.Spec{{Grid: model.Hex}, {Grid: model.Triangle, Mask: heart}, {Grid: model.Round}, {Weave: 100}, {Braid: 50}, {Costs: 40}, {Mask: heart}} {
		spec.Algorithm, spec.Rows, spec.Cols, spec.Number = model.Backtracker, 9, 12, 1
		m, err := model.Generate(t.Context(), spec, nil)
		if err != nil {
			t.Fatal(err)
		}
		edits := draft.New(draft.NewVersion(m, nil))
		for c := range m.Cells() {
			edits.Toggle(c, model.Up.If(c.X%3 == 0)|model.Left.If(c.X%3 != 0), false)
			_ = edits.Paint(model.Cell{X: c.X, Y: 4}, model.WaterCost, false)
		}
		parent := t.TempDir()
		store := NewStore(parent)
		err = errors.Join(store.Write([]session.Edited{{ID: library.ID{Spec: spec}, Version: edits.Current}}), store.Close())
		leftovers, findErr := FindLeftovers(parent)
		if err != nil || findErr != nil {
			t.Fatal(err, findErr)
		}
		kept := leftovers.Mazes[0]
		isWhole := kept.Version.Maze().Equal(edits.Current.Maze()) && kept.Version.Base().Equal(m)
		if !isWhole || kept.Version.Base().AllowsLoops() != m.AllowsLoops() || kept.ID.Title() != (library.ID{Spec: spec}).Title() {
			t.Errorf("%+v comes back changed, as %q", spec, kept.ID.Name())
		}
		if err := leftovers.Discard(); err != nil {
			t.Error(err)
		}
	}
}

func TestEditedTilesAreKept(t *testing.T) {
	m, _ := model.NewTiles(3, 4, func(c model.Cell) bool { return c.Y == 1 })
	edits := draft.New(draft.NewVersion(m, nil))
	for _, c := range []model.Cell{{X: 1, Y: 1}, {X: 2, Y: 2}, {X: 3, Y: 2}} {
		edits.ToggleTile(c, false)
	}
	_ = edits.Paint(model.Cell{X: 2, Y: 2}, model.MudCost, false)
	parent := t.TempDir()
	store := NewStore(parent)
	err := errors.Join(store.Write([]session.Edited{{ID: library.FileID("map.txt"), Version: edits.Current}}), store.Close())
	leftovers, findErr := FindLeftovers(parent)
	if err != nil || findErr != nil {
		t.Fatal(err, findErr)
	}
	kept := leftovers.Mazes[0].Version
	if !kept.Base().Equal(m) || !kept.Maze().Equal(edits.Current.Maze()) || kept.Maze().CellCount() != 5 || kept.Maze().CostAt(model.Cell{X: 2, Y: 2}) != model.MudCost {
		t.Error("the edits come back as ", kept.Edits())
	}
	if err := leftovers.Discard(); err != nil {
		t.Error(err)
	}
}
