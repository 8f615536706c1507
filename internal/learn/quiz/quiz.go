// Package quiz makes worksheets on a topic, each with a maze of its own, and their key. Every answer is read
// from a replay of the real algorithm.
package quiz

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"

	"maze/internal/learn/topic"
	"maze/internal/render"
	"maze/internal/render/pdf"
	"maze/model"
	"maze/model/progress"
)

// MostSheets is as many as the smallest mazes can tell apart with ease.
const MostSheets = 500

// Paper names a size of page.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

var paperSizes = map[Paper]render.Point{A4: {X: 595.28, Y: 841.89}, Letter: {X: 612, Y: 792}}

// Title is the paper's name for people.
func (p Paper) Title() string { return map[Paper]string{A4: "A4", Letter: "Letter"}[p] }

// Settings are all that a quiz depends on. Fewer sheets are the first of more.
type Settings struct {
	Topic  topic.Topic
	Sheets int
	Seed   int64
	Paper  Paper
}

// Validate returns an error if no quiz can be made.
func (s Settings) Validate() error {
	_, isKnownPaper := paperSizes[s.Paper]
	switch {
	case s.Sheets < 1 || s.Sheets > MostSheets:
		return fmt.Errorf("a quiz has 1 to %d sheets, not %d", MostSheets, s.Sheets)
	case !isKnownPaper:
		return fmt.Errorf("unknown paper %q: choose %s or %s", s.Paper, A4, Letter)
	default:
		return s.Topic.Validate()
	}
}

// Quiz is some worksheets with their answers.
type Quiz struct {
	Settings
	sheets [][]exercise
}

// New finds the mazes. No two exercises have the same maze.
func New(ctx context.Context, settings Settings) (*Quiz, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	q := &Quiz{Settings: settings, sheets: make([][]exercise, settings.Sheets)}
	search := search{seeds: rand.NewPCG(uint64(settings.Seed), 0)}
	for i := range q.sheets {
		for _, kind := range kinds[settings.Topic] {
			if err := progress.Report(ctx, i, settings.Sheets); err != nil {
				return nil, err
			}
			found, err := search.next(ctx, settings.Topic, kind)
			if err != nil {
				return nil, err
			}
			q.sheets[i] = append(q.sheets[i], found)
		}
	}
	return q, nil
}

// search tries seed after seed.
type search struct {
	seeds *rand.PCG
	taken []*model.Maze
}

func (s *search) next(ctx context.Context, t topic.Topic, k kind) (exercise, error) {
	const seedLimit = 1_000_000_000 // so that one can be typed in on the Learn page
	spec := t.FirstMaze()
	spec.Rows, spec.Cols = k.side, k.side
	for ctx.Err() == nil {
		spec.Seed = int64(s.seeds.Uint64() % seedLimit)
		if !t.IsShownBy(spec) {
			continue
		}
		e, err := k.set(ctx, spec)
		if err != nil {
			return e, err
		}
		isLikeTheOthers := k.least <= e.size && e.size <= k.most
		if isLikeTheOthers && e.fitsItsTables() && !slices.ContainsFunc(s.taken, e.solved.Maze.Equal) {
			s.taken = append(s.taken, e.solved.Maze)
			e.spec = spec
			return e, nil
		}
	}
	return exercise{}, ctx.Err()
}

// code ties sheets to their key. The seed is on the key alone, as it would let a student make one.
func (q *Quiz) code() string {
	return fmt.Sprintf("%04X", crc32.ChecksumIEEE(fmt.Append(nil, q.Topic, q.Seed))&0xffff)
}

// Page returns the picture of a sheet, from 0, or of its key. It is measured in points.
func (q *Quiz) Page(sheet int, isKey bool) Page {
	return Page{quiz: q, number: sheet + 1, exercises: q.sheets[sheet], isKey: isKey}
}

// WriteSheets writes a PDF with a page for each sheet.
func (q *Quiz) WriteSheets(ctx context.Context, w io.Writer) error { return q.write(ctx, w, false) }

// WriteKey writes the same pages with their answers.
func (q *Quiz) WriteKey(ctx context.Context, w io.Writer) error { return q.write(ctx, w, true) }

func (q *Quiz) write(ctx context.Context, w io.Writer, isKey bool) error {
	return pdf.Document{
		Title: q.Page(0, isKey).title(),
		Paper: paperSizes[q.Paper],
		Pages: len(q.sheets),
		Draw:  func(sheet int, pen render.Pen) { q.Page(sheet, isKey).Draw(pen) },
	}.Write(ctx, w)
}
