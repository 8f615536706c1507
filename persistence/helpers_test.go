package persistence

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"maze/model"

	"pgregory.net/rapid"
)

// failer is what tests and property checks have in common.
type failer interface {
	Helper()
	Fatal(...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generate(rows, cols int, seed int64) *model.Maze {
	return must(model.Generate(context.Background(), model.Spec{Algorithm: model.Kruskal, Rows: rows, Cols: cols, Seed: seed, Number: 1}, nil))
}

func anyMaze(t *rapid.T, shortestSide int) *model.Maze {
	side := rapid.IntRange(shortestSide, 14)
	return generate(side.Draw(t, "rows"), side.Draw(t, "cols"), rapid.Int64().Draw(t, "seed"))
}

func anyCell(t *rapid.T, m *model.Maze) model.Cell {
	return model.Cell{X: rapid.IntRange(0, m.Cols()-1).Draw(t, "x"), Y: rapid.IntRange(0, m.Rows()-1).Draw(t, "y")}
}

func solved(m *model.Maze, ends model.Ends) Sheet {
	return Sheet{Maze: m, Path: must(model.Solve(context.Background(), m, model.Queue, ends.Entry, ends.Exit, nil)).Path}
}

func written(t failer, format Format, sheet Sheet, options Options) string {
	t.Helper()
	var file bytes.Buffer
	if err := Write(context.Background(), &file, format, sheet, options); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func read(text, name string) (*Document, model.Findings) {
	d := must(Read(context.Background(), strings.NewReader(text), name))
	return d, must(d.Check(context.Background())).Findings
}

// brief lists findings as code@line, for comparing.
func brief(findings model.Findings) string {
	var parts []string
	for _, f := range findings {
		parts = append(parts, fmt.Sprintf("%s@%d", f.Code, f.Line))
	}
	return strings.Join(parts, " ")
}

// small is this maze:
//
//	+-+-+-+
//	|   | |
//	+ +-+ +
//	|     |
//	+-+-+-+
const small = `2 3
x=0 y=0 l=1 r=0 u=0 d=1
x=1 y=0 l=0 r=0 u=1 d=1
x=2 y=0 l=0 r=1 u=0 d=1
x=0 y=1 l=1 r=0 u=1 d=0
x=1 y=1 l=0 r=1 u=1 d=1
x=2 y=1 l=1 r=1 u=1 d=0
`

func isSmall(t failer, d *Document) bool {
	return d.Maze != nil && written(t, Cells, Sheet{Maze: d.Maze}, Options{}) == small
}

func replaced(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}
