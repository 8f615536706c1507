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

func FuzzExactRow(f *testing.F) {
	for _, first := range []model.Cell{{}, {X: 97, Y: 12}, {X: 99_985, Y: 99_999}} {
		f.Add(first.X, first.Y, 0, byte('x'))
		for at := range 64 {
			f.Add(first.X, first.Y, 400+at, byte('2'))
		}
	}
	f.Fuzz(func(t *testing.T, x, y, damagedAt int, damage byte) {
		if min(x, y) < 0 || max(x, y) >= 100_000 {
			return
		}
		var lines []string
		for i := range 30 {
			lines = append(lines, Line(model.Cell{X: x + i, Y: y}, model.Walls(i%16))+"\n")
		}
		text := []byte(strings.Join(lines, ""))
		text[uint(damagedAt)%uint(len(text))] = damage

		walls := make([]model.Walls, 25)
		count, length := exactRow(text, model.Cell{X: x, Y: y}, walls)
		var spelled strings.Builder
		for i, read := range walls[:count] {
			spelled.WriteString(Line(model.Cell{X: x + i, Y: y}, read) + "\n")
		}
		if spelled.String() != string(text[:length]) {
			t.Fatalf("%q was read as %q", text[:length], &spelled)
		}
		hadRoom := count < len(walls) && x+count < 100_000
		if hadRoom && bytes.HasPrefix(text[length:], []byte(lines[count])) {
			t.Fatalf("reading stopped before %q", lines[count])
		}
	})
}
