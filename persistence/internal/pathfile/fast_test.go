package pathfile

import (
	"slices"
	"testing"

	"maze/model"
	"maze/persistence/internal/scan"
)

func FuzzFastAndTolerantStepsAgree(f *testing.F) {
	for _, seed := range []string{"12 345\n6", "0 0\r\n", "1 2\r", "01 2\n", "1 2 3\n", "123456789012 1\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		cell, length := exactStep(text)
		if length == 0 {
			return
		}
		line, rest := scan.CutLine(text)
		isSame := slices.Equal(parseSteps(nil, line, false), []model.Cell{cell})
		if !isSame || !isSpelledAs(line, cell) || len(rest) != len(text)-length {
			t.Fatalf("%q was read as %v", text[:length], cell)
		}
	})
}

func TestFastLinesAreThePlainOnes(t *testing.T) {
	numbers := []int{-1, 0, 9, 10, 999, 1000, 9999, 10_000, model.MaxCells}
	var path model.Path
	for _, x := range numbers {
		for _, y := range numbers {
			path = append(path, model.Cell{X: x, Y: y})
		}
	}
	got, want := appendLinesFast(nil, path), appendLines(nil, path)
	if !slices.Equal(got, want) {
		t.Errorf("the lines are\n%s\nwant\n%s", got, want)
	}
}
