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
