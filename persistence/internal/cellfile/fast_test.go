package cellfile

import (
	"bytes"
	"strings"
	"testing"

	"maze/model"
)

func FuzzFastAndTolerantCellsAgree(f *testing.F) {
	f.Add([]byte("x=12 y=345 l=1 r=0 u=0 d=1"))
	f.Fuzz(func(t *testing.T, line []byte) {
		cell, walls, length := exactCell(line)
		if length == 0 {
			return
		}
		found := false
		parseLine(line[:length], func(c model.Cell, w model.Walls) { found = c == cell && w == walls })
		if !found || bytes.ContainsAny(line[:length], "\r\n") {
			t.Fatalf("%q was read as %s", line[:length], Line(cell, walls))
		}
	})
}

func TestFastLinesAreThePlainOnes(t *testing.T) {
	cells := make([]model.Walls, 234)
	for i := range cells {
		cells[i] = model.Walls(i * 7 % 17) // every set of walls, and Missing
	}
	for _, first := range []model.Cell{{}, {X: 900, Y: 7}, {X: 9_999_900, Y: 9}, {Y: 99_999_999}, {X: 9900, Y: 9999}} {
		row := cells[:min(len(cells), model.MaxCells/(first.Y+1)-first.X)]
		var want strings.Builder
		for i, walls := range row {
			if walls != model.Missing {
				want.WriteString(Line(model.Cell{X: first.X + i, Y: first.Y}, walls) + "\n")
			}
		}
		got := string(appendLines(nil, first, row))
		if got != want.String() {
			t.Errorf("from %v:\n%s\nwant\n%s", first, got, &want)
		}
	}
}
