package picture

import (
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func TestFourCellsAtOnceAreThePlainOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := make([]model.Walls, rapid.IntRange(1, 30).Draw(t, "cols"))
		grid := NewBitmap(2*len(row)+1, 3)
		grid.Bits = rapid.SliceOfN(rapid.Byte(), len(grid.Bits), len(grid.Bits)).Draw(t, "pixels")
		filled := grid.readFours(row, 1)
		if filled < len(row)-3 {
			t.Fatalf("%d of %d cells are filled", filled, len(row))
		}
		for x, got := range row[:filled] {
			want := grid.wallsAround(2*x+1, 1)
			if got != want {
				t.Fatalf("cell %d has the walls %04b, want %04b", x, got, want)
			}
		}
	})
}
