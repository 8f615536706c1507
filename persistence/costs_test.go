package persistence_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"

	"pgregory.net/rapid"
)

func TestATileMapKeepsItsCostsUnderItsPathAndEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(2, 7).Draw(t, "rows"), rapid.IntRange(2, 7).Draw(t, "cols")
		isFloor := func(c model.Cell) bool { return c.X%2 == 0 || c.Y%2 == 0 }
		m := mazetest.Must(model.NewTiles(rows, cols, isFloor))
		for c := range m.Cells() {
			mazetest.Must(0, m.SetCost(c, rapid.IntRange(1, 9).Draw(t, "cost")))
		}
		sheet := mazetest.Solved(m, m.UsualEnds())
		for _, format := range []persistence.Format{persistence.Tiles, persistence.JSON} {
			file := mazetest.Written(t, format, sheet, persistence.Options{})
			d, findings := mazetest.Read(file, "")
			if d.Maze == nil || !d.Maze.Equal(m) || len(findings) > 0 || *d.Sheet().Ends != m.UsualEnds() {
				t.Fatalf("%v, %v:\n%s", d.Err(), findings, file)
			}
			if len(sheet.Path) > 2 && !slices.Equal(d.Path, sheet.Path) {
				t.Fatalf("the path is %v:\n%s", d.Path, file)
			}
		}
	})
}

func TestFaultyCostsAreNamed(t *testing.T) {
	const pair = `{"format": "maze-workbench", "version": 2, "grid": "square", "rows": 1, "cols": 2,
"cells": [[0,0], [1,0]], "passages": [[0,0,1,0]], "costs": `
	for file, want := range map[string]string{
		pair + "[[1,0,12]]}":                    "a cell costs from 1 to 9, not 12",
		pair + "[[2,0,3]]}":                     "(2,0) is outside the maze",
		pair + "[[1,0,2.5]]}":                   "must be [x, y, cost] in whole numbers",
		pair + "[[1,0,3], [1,0,5]]}":            "(1,0) has two costs, 3 and 5",
		"tile map 1x4\nS35E\ncosts\n.359.\n":    "the map's 1 rows and 4 columns",
		"tile map 1x4\nS35E\ncosts\n.459\n":     "differs from the map at (1,0)",
		"tile map 2x2\nS3\n.E\ncosts\n.3\n":     "the map's 2 rows and 2 columns",
		"tile map 2x2\nS3\n.E\ncosts\n.3\n.#\n": "differs from the map at (1,0)",
	} {
		_, findings := mazetest.Read(file, "")
		if len(findings) != 1 || !strings.Contains(findings[0].Message, want) {
			t.Errorf("%s\ngave %v, and not %q", file, findings, want)
		}
	}
}

func TestNoFormatDropsCostsInSilence(t *testing.T) {
	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Prim, Rows: 6, Cols: 6, Costs: 30}, Count: 1}
	sheet := mazetest.Must(batch.Sheet(t.Context(), 1))
	if batch.Format() != persistence.JSON || persistence.FormatFor(sheet.Maze) != persistence.JSON {
		t.Error("costs are not saved as json")
	}
	for _, format := range []persistence.Format{persistence.Cells, persistence.Drawer, persistence.ASCII, persistence.Blocks, persistence.PBM} {
		written := persistence.Write(t.Context(), io.Discard, format, sheet, persistence.Options{})
		for _, err := range []error{written, batch.Fits(format, persistence.Options{})} {
			if err == nil || !strings.Contains(err.Error(), "cannot hold the costs") {
				t.Errorf("%s: %v", format, err)
			}
		}
	}
	picture, _ := mazetest.Read(mazetest.Written(t, persistence.PNG, sheet, persistence.Options{}), "")
	if picture.Maze != nil || !strings.Contains(picture.Err().Error(), "with costs") {
		t.Errorf("its PNG is read without them: %v", picture.Err())
	}
	if !strings.Contains(mazetest.Written(t, persistence.JSON, sheet, persistence.Options{}), `"version": 2`) {
		t.Error("a program that knows only version 1 would not notice the costs")
	}
}
