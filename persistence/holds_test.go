package persistence_test

import (
	"io"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
)

func TestEachKindOfMazeHasItsFormatsAndItsCaption(t *testing.T) {
	word := model.NewMask("heart", 1, func(x, _ float64) bool { return x < 0.5 })
	for _, test := range []struct {
		spec    model.Spec
		usual   persistence.Format
		caption string
	}{
		{model.Spec{}, persistence.Cells, ""},
		{model.Spec{Braid: 30}, persistence.JSON, "braid 30% · "},
		{model.Spec{Weave: 90}, persistence.JSON, "weave 90% · "},
		{model.Spec{Grid: model.Round}, persistence.JSON, "round · "},
		{model.Spec{Grid: model.Hex, Mask: model.Shapes()[0]}, persistence.JSON, "hex · circle · "},
		{model.Spec{Mask: word}, persistence.JSON, "“heart” · "},
	} {
		spec := test.spec
		spec.Algorithm, spec.Rows, spec.Cols, spec.Seed = model.Prim, 9, 9, 4
		batch := persistence.Batch{Spec: spec, Count: 2}
		sheet, err := batch.Sheet(t.Context(), 2)
		if err != nil || sheet.Caption != test.caption+"prim · seed 4 · maze 2" {
			t.Fatalf("the caption is %q: %v", sheet.Caption, err)
		}
		if batch.Format() != test.usual || persistence.FormatFor(sheet.Maze) != test.usual {
			t.Errorf("%s: the formats are %s and %s", sheet.Caption, batch.Format(), persistence.FormatFor(sheet.Maze))
		}
		for _, format := range persistence.Formats() {
			isHeld := spec.IsRectangle() && format != persistence.Tiles || format == persistence.JSON || format.IsDrawing()
			written := persistence.Write(t.Context(), io.Discard, format, sheet, persistence.Options{})
			for _, err := range []error{written, batch.Fits(format, persistence.Options{})} {
				if isHeld != (err == nil) || err != nil && !strings.Contains(err.Error(), "json stores it") {
					t.Errorf("%s as %s: %v", sheet.Caption, format, err)
				}
			}
		}
	}
}
