package draft

import (
	"flag"
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

// Property tests draw the same cases on every run. With -rapid.seed=0 they draw new ones.
func init() { _ = flag.Set("rapid.seed", "1") }

// A draft must behave as a list of whole copies would.
func TestADraftAgreesWithCopies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original, _ := model.New(2, 3, model.AllWalls)
		original.Row(0)[0], original.Row(1)[2] = model.Missing, model.Up // a missing cell, and disputed walls
		d := New(NewVersion(original, nil))
		copies, now, saved := []*model.Maze{original.Clone()}, 0, original.Clone()

		t.Repeat(map[string]func(*rapid.T){
			"drag": func(t *rapid.T) {
				m, builds := copies[now].Clone(), false
				for i := range rapid.IntRange(1, 3).Draw(t, "walls") {
					cell := model.Cell{X: rapid.IntRange(0, 2).Draw(t, "x"), Y: rapid.IntRange(0, 1).Draw(t, "y")}
					side := model.Left << rapid.IntRange(0, 3).Draw(t, "side")
					if i == 0 {
						builds = m.At(cell)&side == 0
					}
					m.SetWall(cell, side, builds)
					d.Toggle(cell, side, i > 0)
					if d.Current.CanStep(cell, side) != m.CanStep(cell, side) {
						t.Fatal("CanStep differs")
					}
				}
				if !m.Equal(copies[now]) {
					now++
					copies = append(copies[:now], m)
				}
			},
			"paint": func(t *rapid.T) {
				m, cost := copies[now].Clone(), rapid.SampledFrom([]int{model.MudCost, model.WaterCost}).Draw(t, "cost")
				laid := cost
				for i := range rapid.IntRange(1, 3).Draw(t, "cells") {
					cell := model.Cell{X: rapid.IntRange(0, 2).Draw(t, "x"), Y: rapid.IntRange(0, 1).Draw(t, "y")}
					if i == 0 && m.CostAt(cell) == cost {
						laid = model.PlainCost
					}
					_, _ = m.SetCost(cell, laid), d.Paint(cell, cost, i > 0)
				}
				if !m.Equal(copies[now]) {
					now++
					copies = append(copies[:now], m)
				}
			},
			"undo": func(*rapid.T) {
				d.Undo()
				now = max(now-1, 0)
			},
			"redo": func(*rapid.T) {
				d.Redo()
				now = min(now+1, len(copies)-1)
			},
			"save": func(*rapid.T) {
				d.MarkSaved(d.Current)
				saved = copies[now]
			},
			"read back": func(*rapid.T) { d.Rebase(NewVersion(saved.Clone(), nil)) },
			"": func(t *rapid.T) {
				if !d.Current.Maze().Equal(copies[now]) || !d.Saved().Maze().Equal(saved) {
					t.Fatal("the mazes differ")
				}
				if d.IsUnsaved() == copies[now].Equal(saved) || d.CanUndo() != (now > 0) || d.CanRedo() != (now < len(copies)-1) {
					t.Fatalf("unsaved %v, undo %v, redo %v at %d of %d", d.IsUnsaved(), d.CanUndo(), d.CanRedo(), now, len(copies))
				}
			},
		})
	})
}
