package book

import (
	"math"
	"strings"
	"testing"
)

var typedPapers = map[Paper][]string{
	{210, 297}:     {"A4", " a4\n", "A 4", "DIN A4", "21x29,7cm", "210 × 297 MM", "21 cm x 297 mm"},
	{215.9, 279.4}: {"Letter", "US Letter", "us-letter", "8.5x11in", "8,5 X 11 inches", `8.5" x 11"`, "8.5 by 11 in.", "8,5\u00a0х\u00a011″"},
	{152.4, 228.6}: {"6x9in", "6*9 inch", "6in x 9", "6x9 İNÇ", "6x9 IN"},
	{200, 150}:     {"200x150mm"},
}

func isNear(a, b Paper) bool { return math.Abs(a.Width-b.Width)+math.Abs(a.Height-b.Height) < 0.02 }

func TestPaperIsReadAsPeopleTypeIt(t *testing.T) {
	for want, texts := range typedPapers {
		for _, text := range texts {
			if got, err := parsePaper(text); err != nil || !isNear(got, want) {
				t.Errorf("%q gives %v and %v, want %v", text, got, err, want)
			}
		}
	}
}

func TestADoubtfulPaperIsRefused(t *testing.T) {
	for _, text := range []string{"", "a44", "6x9", "150mm", "-6x9in", "6x9x2in", "1,000x700mm", "6x9ft", "NaNxNaNmm", "1e2x1e2mm"} {
		if paper, err := parsePaper(text); err == nil {
			t.Errorf("%q gives %v", text, paper)
		}
	}
}

func FuzzParsePaper(f *testing.F) {
	for _, texts := range typedPapers {
		for _, text := range texts {
			f.Add(text)
			f.Add(text[:len(text)-2])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		paper, err := parsePaper(text)
		if err != nil {
			advice := err.Error()[strings.LastIndex(err.Error(), ": try ")+len(": try "):]
			if _, again := parsePaper(advice); again != nil {
				t.Errorf("%q led to %q", err, again)
			}
			return
		}
		if again, err := parsePaper(paper.String()); err != nil || !isNear(again, paper) {
			t.Errorf("%q gives %v, which reads back as %v and %v", text, paper, again, err)
		}
	})
}
