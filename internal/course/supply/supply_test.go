package supply

import (
	"flag"
	"testing"

	"maze/internal/course/notation"
	"maze/model"

	"pgregory.net/rapid"
)

// Property tests draw the same cases on every run. With -rapid.seed=0 they draw new ones.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestAMazeIsAsOrderedAndReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		format := rapid.SampledFrom([]notation.Format{
			{Kind: notation.Tiles, Wall: "#", Floor: ".", Start: "S", Finish: "F"},
			{Kind: notation.Tiles, Wall: "#", Floor: " ", Start: "S", Finish: "F", Border: true, SizeLine: "rows"},
			{Kind: notation.Lines, Start: "S", Finish: "F", Width: 3},
		}).Draw(t, "format")
		order := Order{
			Kind: Kind(rapid.SampledFrom(Kind("").Choices()).Draw(t, "kind")), Format: format,
			Rows: rapid.IntRange(9, 20).Draw(t, "rows"), Cols: rapid.IntRange(9, 20).Draw(t, "cols"),
			Place: rapid.SampledFrom([]notation.Ends{notation.AtMarks, notation.AtGaps}).Draw(t, "ends"),
		}
		chance := rapid.Uint32().Draw(t, "chance")
		made, err := Make(order, chance)
		again, _ := Make(order, chance)
		if err != nil || again.Text != made.Text || (made.Way == nil) != (order.Kind == NoWay) {
			t.Fatalf("%v, with the way %v:\n%s", err, made.Way, made.Text)
		}
		m, ends, err := Read(made.Text, format, order.Place)
		if order.Kind == Broken {
			// Where the floor is a space, a short row may be one that an editor has trimmed.
			if err == nil && m.Equal(made.Maze) {
				t.Fatalf("this is not broken:\n%s", made.Text)
			}
			return
		}
		if err != nil || !m.Equal(made.Maze) || m.Rows() != order.Rows || m.Cols() != order.Cols || ends == nil || *ends != made.Ends {
			t.Fatalf("%v, %v for %v:\n%s", err, ends, made.Ends, made.Text)
		}
	})
}

func TestAMazeWithLoopsDefeatsAStackAndAStraightWalk(t *testing.T) {
	for chance := range uint32(50) {
		ends := model.Ends{Entry: model.Cell{Y: 12}, Exit: model.Cell{X: 18}}
		made, err := Make(Order{Kind: Loops, Format: notation.Format{Kind: notation.Tiles, Wall: "#", Floor: "."}, Rows: 13, Cols: 19, Ends: &ends}, chance)
		if err != nil || len(made.Way) <= 13+19-1 || len(way(made.Maze, ends, model.Stack)) == len(made.Way) {
			t.Fatalf("%v:\n%s", err, made.Text)
		}
	}
}
