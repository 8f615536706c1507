package book

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"iter"
	"math"
	"strconv"
	"strings"
	"testing"

	"maze/internal/book/puzzle"
	"maze/internal/render"

	"pgregory.net/rapid"
)

func a2Poster(sheet string) Poster {
	p := Poster{Settings: Defaults(), Sheet: sheet}
	p.Settings.Paper, p.Settings.Title = "A2", "Çıkış {nerede}?"
	return p
}

func posterPuzzle(t *testing.T, shape puzzle.Shape, side int) puzzle.Puzzle {
	t.Helper()
	size := puzzle.Size{Rows: side, Cols: side}
	series := puzzle.Series{Count: 1, From: size, To: size, Seed: 1, Shapes: []puzzle.Shape{shape}, Proportion: a2Poster("").Proportion()}
	puzzles, err := series.Make(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return puzzles[0]
}

func mustPoster(t *testing.T, poster Poster, p puzzle.Puzzle) *Book {
	t.Helper()
	b, err := NewPoster(poster, p)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// A2 on A4 is 2 by 4 tiles of 215 by 156 mm, each 41 mm from its sheet's left and 27 mm from its top.
func TestTheTilesGluedTogetherAreTheWholePoster(t *testing.T) {
	const perMM = 2
	for _, shape := range puzzle.Shapes() {
		t.Run(string(shape), func(t *testing.T) {
			p := posterPuzzle(t, shape, 30)
			whole := mustPoster(t, a2Poster(""), p).Preview(0, 594*perMM)
			tiled := mustPoster(t, a2Poster("A4"), p)
			if tiled.PageCount() != 1+8 {
				t.Fatalf("there are %d pages", tiled.PageCount())
			}
			for tile := range 8 {
				sheet := tiled.Preview(1+tile, 210*perMM)
				onPoster := image.Pt(tile%2*205, tile/2*146).Mul(perMM)
				onSheet := image.Pt(41, 27).Mul(perMM)
				for y := range 156 * perMM {
					for x := range 215 * perMM {
						_, got, _, _ := sheet.At(onSheet.X+x, onSheet.Y+y).RGBA()
						_, want, _, _ := whole.At(onPoster.X+x, onPoster.Y+y).RGBA()
						if math.Abs(float64(got)-float64(want)) > 0x6000 { // smoothed edges may differ
							t.Fatalf("tile %d differs from the poster at pixel %d, %d", tile, x, y)
						}
					}
				}
			}
		})
	}
}

func TestTilesCoverThePosterAndFitTheirSheets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		paper := func(least, most float64) Paper {
			return Paper{rapid.Float64Range(least, most).Draw(t, "width"), rapid.Float64Range(least, most).Draw(t, "height")}
		}
		tiles := tilingOf(paper(shortestSide, longestSide), paper(shortestSheetSide, 1000))
		from, to := tiles.window()
		if min(from.X, from.Y) < sheetMargin-1e-6 {
			t.Fatalf("a tile begins at %v", from)
		}
		end := along(tiles.corner(tiles.rows-1, tiles.columns-1), along(to, from, -1), 1)
		if math.Hypot(end.X-tiles.poster.Width, end.Y-tiles.poster.Height) > 1e-6 {
			t.Fatalf("the last tile ends at %v", end)
		}
	})
}

// tallyPen counts pieces of line, and notes texts.
type tallyPen struct {
	render.Raster
	pieces int
	texts  []string
}

func (p *tallyPen) Text(label render.Label) { p.texts = append(p.texts, label.Text) }

func (p *tallyPen) Curve(_ color.RGBA, _ float64, pieces iter.Seq[render.Piece]) {
	for range pieces {
		p.pieces++
	}
}

func tally(draw page) *tallyPen {
	pen := &tallyPen{Raster: render.Raster{RGBA: &image.RGBA{}}}
	draw(pen)
	return pen
}

func TestASheetHasItsPlaceAndOnlyItsOwnWalls(t *testing.T) {
	p := posterPuzzle(t, "hexagons", 40)
	whole := tally(mustPoster(t, a2Poster(""), p).pages[0])
	if got := strings.Join(whole.texts, "|"); got != "Çıkış {nerede}?|Start|Finish" {
		t.Errorf("the poster says %q", got)
	}
	sixth := tally(mustPoster(t, a2Poster("A4"), p).pages[6])
	if got := strings.Join(sixth.texts, "|"); got != "↓ 3 / 4      → 2 / 2" {
		t.Errorf("the sixth sheet says %q", got)
	}
	if sixth.pieces > whole.pieces/4 {
		t.Errorf("one of eight sheets has %d of %d pieces", sixth.pieces, whole.pieces)
	}
}

func TestAPostersPDFHasItsTrueSize(t *testing.T) {
	p := posterPuzzle(t, puzzle.Squares, 10)
	for sheet, want := range map[string]string{"": "1190.55 1683.78", "A4": "841.89 595.28", "A1": "1683.78 2383.94"} {
		var file bytes.Buffer
		err := mustPoster(t, a2Poster(sheet), p).WritePDF(t.Context(), &file)
		if err != nil || !strings.Contains(file.String(), "/MediaBox [0 0 "+want+"]") {
			t.Errorf("on %q, the pages are not %s points: %v", sheet, want, err)
		}
	}
}

func TestAPosterThatCannotWorkNamesAValueThatDoes(t *testing.T) {
	p := posterPuzzle(t, puzzle.Squares, 60)
	cases := []struct {
		field string
		spoil func(*Poster)
	}{
		{"Sheet", func(p *Poster) { p.Sheet = "napkin" }},
		{"Sheet", func(p *Poster) { p.Sheet = "60x200mm" }},
		{"Sheet", func(p *Poster) { p.Settings.Paper = "5000x5000mm" }},
		{"Paper", func(p *Poster) { p.Settings.Paper, p.Settings.Wall = "70x70mm", 0.3 }},
		{"Wall", func(p *Poster) { p.Settings.Wall = 90 }},
	}
	for _, c := range cases {
		poster := a2Poster("A4")
		c.spoil(&poster)
		_, err := NewPoster(poster, p)
		var refusal puzzle.FieldError
		if !errors.As(err, &refusal) || refusal.Field != c.field {
			t.Fatalf("got %#v, want an error at %s", err, c.field)
		}
		_, advice, _ := strings.Cut(err.Error(), ": try ")
		advice, _, _ = strings.Cut(advice, ",")
		switch c.field {
		case "Sheet":
			poster.Sheet = advice
		case "Paper":
			poster.Settings.Paper = advice
		case "Wall":
			poster.Settings.Wall, _ = strconv.ParseFloat(advice, 64)
		}
		_, again := NewPoster(poster, p)
		if again != nil || advice == "" {
			t.Errorf("after %q comes %v", err, again)
		}
	}
}
