package jsonfile_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"
	"testing/fstest"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

const honeycomb = `{"format": "maze-workbench", "version": 1, "grid": "hex", "rows": 2, "cols": 2, "loops": false,
 "entry": [0, 0], "exit": [1, 1],
 "cells": [
  [0,0], [1,0], [0,1], [1,1]],
 "passages": [
  [0,0,1,0], [1,0,1,1], [0,1,1,1]]}
`

func asJSON(t mazetest.Failer, sheet persistence.Sheet) string {
	return mazetest.Written(t, persistence.JSON, sheet, persistence.Options{})
}

// sorted spells a file as many libraries do: keys in the order of the alphabet, and a number a line.
func sorted(file string) string {
	var fields map[string]any
	mazetest.Must(0, json.Unmarshal([]byte(file), &fields))
	return string(mazetest.Must(json.MarshalIndent(fields, "", "\t")))
}

func anySpec(t *rapid.T) model.Spec {
	spec := model.Spec{
		Algorithm: model.Backtracker,
		Number:    1,
		Seed:      rapid.Int64().Draw(t, "seed"),
		Rows:      rapid.IntRange(4, 12).Draw(t, "rows"),
		Cols:      rapid.IntRange(4, 12).Draw(t, "cols"),
		Grid:      rapid.SampledFrom(model.Grids()).Draw(t, "grid"),
		Mask:      rapid.SampledFrom(append(model.Shapes(), nil, nil, nil)).Draw(t, "mask"),
		Braid:     rapid.SampledFrom([]int{0, 0, 40, 100}).Draw(t, "braid"),
		Costs:     rapid.SampledFrom([]int{0, 30}).Draw(t, "costs"),
	}
	if spec.Grid == model.Square {
		spec.Weave = rapid.SampledFrom([]int{0, 50, 100}).Draw(t, "weave")
	}
	return spec
}

func TestEveryKindOfMazeReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Must(model.Generate(t.Context(), anySpec(t), nil))
		sheet := mazetest.Solved(m, m.UsualEnds())
		file := asJSON(t, sheet)

		// Whether a tunnel is dug before or after the passages around it makes no difference.
		var fields map[string]any
		mazetest.Must(0, json.Unmarshal([]byte(file), &fields))
		fields["passages"] = rapid.Permutation(fields["passages"].([]any)).Draw(t, "passages")
		shuffled := string(mazetest.Must(json.Marshal(fields)))

		for _, text := range []string{file, shuffled} {
			d, findings := mazetest.Read(text, "")
			if len(findings) > 0 || d.Format != persistence.JSON || !d.Maze.Equal(m) || d.Maze.AllowsLoops() != m.AllowsLoops() {
				t.Fatalf("another maze is read, with %v, from\n%s", findings, text)
			}
			if !slices.Equal(d.Path, sheet.Path) || *d.Sheet().Ends != m.UsualEnds() {
				t.Fatalf("the path is %v, from %v to %v", d.Path, d.Entry, d.Exit)
			}
		}
	})
}

func TestAFaultyRectangleReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.AnyMaze(t, 1)
		for range rapid.IntRange(1, 9).Draw(t, "faults") {
			c := mazetest.AnyCell(t, m)
			m.Row(c.Y)[c.X] = model.Walls(rapid.IntRange(0, int(model.Missing)).Draw(t, "walls"))
		}
		d, findings := mazetest.Read(asJSON(t, persistence.Sheet{Maze: m}), "")
		if !d.Maze.Equal(m) || d.Entry != nil {
			t.Fatal("another maze is read")
		}
		want := mazetest.Must(model.Check(t.Context(), m, nil)).Findings
		if findings.Count() != want.Count() {
			t.Fatalf("the findings are %v, want %v", findings, want)
		}
	})
}

func TestSpellingMakesNoDifference(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, file := range map[string]string{
		"as written":   honeycomb,
		"sorted":       sorted(honeycomb),
		"one line":     mazetest.Replaced(honeycomb, "\n", "", " ", ""),
		"Windows":      "\ufeff" + mazetest.Replaced(honeycomb, "\n", "\r\n"),
		"UTF-16":       mazetest.Must(utf16.String(honeycomb)),
		"letter case":  mazetest.Replaced(honeycomb, "hex", "Hex", "rows", "Rows"),
		"fractions":    mazetest.Replaced(honeycomb, "[1,0]", "[1.0, 0e0]", `"rows": 2`, `"rows": 2.0`),
		"null":         mazetest.Replaced(honeycomb, `"loops": false`, `"loops": null, "path": null`),
		"added fields": mazetest.Replaced(honeycomb, `"version"`, `"by": {"rows": [9, "]}\"\\"]}, "note": "x=0 y=0 l=1 r=1 u=1 d=1", "version"`),
	} {
		d, findings := mazetest.Read(file, "maze_1.json")
		if len(findings) > 0 || asJSON(t, d.Sheet()) != honeycomb {
			t.Errorf("%s: %v", name, findings)
		}
	}
}

// faulty gives the findings of each file as code@line.
var faulty = map[string][2]string{
	"loop":            {mazetest.Replaced(honeycomb, "[0,1,1,1]", "[0,1,1,1], [0,0,0,1]"), "loop@4"},
	"cut off":         {mazetest.Replaced(honeycomb, ", [0,1,1,1]", ""), "unreachable@4"},
	"cell twice":      {mazetest.Replaced(honeycomb, "[1,1]],", "[1,1],\r\n[1,0]],"), "duplicate-cell@5"},
	"cell not listed": {mazetest.Replaced(honeycomb, " [0,1],", ""), "missing-cell@6"},
	"no neighbours":   {mazetest.Replaced(honeycomb, "[1,0,1,1]", "[0,0,1,1]"), "syntax@6"},
	"exit outside":    {mazetest.Replaced(honeycomb, "[1, 1]", "[1, 2]"), "path-outside@2"},
	"too few rows":    {mazetest.Replaced(honeycomb, `"rows": 2`, `"rows": 1`), "header@1"},
	"no size":         {mazetest.Replaced(honeycomb, `"rows": 2,`, ""), "header@0"},
	"no grid":         {mazetest.Replaced(honeycomb, `"grid": "hex",`, ""), "header@0"},
	"empty grid":      {mazetest.Replaced(honeycomb, "hex", ""), "header@1"},
	"stray cell":      {mazetest.Replaced(honeycomb, "[1,1]],", "[1,1], [900,900], [-1,0]],"), "header@4 header@4"},
	"newer":           {mazetest.Replaced(honeycomb, `"version": 1`, `"version": 3`), "header@1"},
	"key twice":       {mazetest.Replaced(honeycomb, `"exit"`, `"cols": 2, "exit"`), "syntax@2"},
	"quoted truth":    {mazetest.Replaced(honeycomb, "false", `"false"`), "syntax@1"},
	"half a cell":     {mazetest.Replaced(honeycomb, "[1,1]],", "[1,1], [0.5,1], [1], [1,1,1]],"), "syntax@4 syntax@4 syntax@4"},
	"no comma":        {mazetest.Replaced(honeycomb, "[0,0,1,0],", "[0,0,1,0]"), "syntax@6"},
	"cut short":       {honeycomb[:len(honeycomb)-20], "syntax@6"},
	"two mazes":       {honeycomb + honeycomb, "syntax@7"},
	"opening":         {mazetest.Replaced(honeycomb, `"exit"`, `"openings": [[0,0,-1,0]], "exit"`), "syntax@2"},
	"path":            {mazetest.Replaced(honeycomb, "]]}", "]],\n\"path\": [[0,0],\n[0,1], [1,1]]}"), "path-wall@8"},
}

func TestAFaultyFileIsShownWithFindings(t *testing.T) {
	for name, test := range faulty {
		d, findings := mazetest.Read(test[0], "")
		if d.Maze == nil || mazetest.Brief(findings) != test[1] {
			t.Errorf("%s: %s, want %s: %v", name, mazetest.Brief(findings), test[1], findings)
		}
	}
}

var refused = map[string][2]string{
	"unknown grid":   {mazetest.Replaced(honeycomb, "hex", "octagon"), "line 1: unknown grid"},
	"huge":           {mazetest.Replaced(honeycomb, `"rows": 2`, `"rows": 2000000000`), "at most 4,000,000"},
	"too many rings": {mazetest.Replaced(honeycomb, "hex", "round", `"rows": 2`, `"rows": 1001`), "at most 1,000"},
	"no cells":       {`{"format": "maze-workbench", "grid": "hex"}`, "no cells"},
	"only a start":   {honeycomb[:50], "stops short"},
	"comment":        {"// mine\n" + honeycomb, "remove the text above"},
	"not ours":       {mazetest.Replaced(honeycomb, "maze-workbench", "other"), "is no maze"},
}

func TestWhatHoldsNoMazeIsRefused(t *testing.T) { mazetest.MustRefuse(t, refused) }

func TestACellFileWithBracesIsStillACellFile(t *testing.T) {
	d, _ := mazetest.Read(`{"cells": [[{"x": 0, "y": 0, "l": 1, "r": 1, "u": 1, "d": 1}]]}`, "")
	if d.Format != persistence.Cells || d.Maze == nil {
		t.Errorf("it is read as %q: %v", d.Format, d.Err())
	}
}

func TestALongFileIsKnownByItsLastKeys(t *testing.T) {
	file := sorted(asJSON(t, persistence.Sheet{Maze: mazetest.Generate(30, 30, 1)}))
	files := fstest.MapFS{
		"ours.json":  {Data: []byte(file)},
		"other.json": {Data: []byte(mazetest.Replaced(file, "maze-workbench", "other"))},
	}
	for name, want := range map[string]persistence.Kind{"ours.json": persistence.KindMaze, "other.json": ""} {
		if kind, _ := persistence.IdentifyFS(t.Context(), files, name); kind != want {
			t.Errorf("%s is %q, want %q", name, kind, want)
		}
	}
}

func FuzzJSON(f *testing.F) {
	weave := model.Spec{Algorithm: model.Kruskal, Rows: 4, Cols: 4, Weave: 100}
	f.Add(asJSON(f, persistence.Sheet{Maze: mazetest.Must(model.Generate(f.Context(), weave, nil))}))
	f.Add(mazetest.Replaced(honeycomb, "hex", "round"))
	f.Add(mazetest.Replaced(honeycomb, "hex", "square", `"exit"`, `"missing": [[1,1]], "openings": [[0,0,-1,0]], "exit"`))
	f.Add(mazetest.Replaced(honeycomb, "hex", "round", `"exit"`, `"path": [[0,0], [-3,-4], [900,1], [0,900], [1,1]], "exit"`))
	for _, seed := range slices.Concat(mazetest.Texts(faulty), mazetest.Texts(refused)) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, findings := mazetest.Read(text, "")
		if d.Format != persistence.JSON {
			return
		}
		if findings.OK() && d.Maze == nil {
			t.Fatal("no error says what is wrong")
		}
		if d.Maze == nil || d.Maze.Rows()*d.Maze.Cols() > 2000 {
			return
		}
		withFaults := d.Sheet()
		withFaults.Faults.Findings = findings
		mazetest.Written(t, persistence.SVG, withFaults, persistence.Options{})
		again, _ := mazetest.Read(asJSON(t, d.Sheet()), "")
		if again.Maze == nil || !again.Maze.Equal(d.Maze) {
			t.Fatal("the maze does not survive being saved")
		}
	})
}

func BenchmarkReadAMillionCells(b *testing.B) {
	spec := model.Spec{Algorithm: model.Backtracker, Grid: model.Hex, Rows: 1000, Cols: 1000}
	file := []byte(asJSON(b, persistence.Sheet{Maze: mazetest.Must(model.Generate(b.Context(), spec, nil))}))
	for b.Loop() {
		mazetest.Must(persistence.Read(b.Context(), bytes.NewReader(file), ""))
	}
}
