package book

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"maze/internal/render/pdf/pdftest"
)

var (
	shownText = regexp.MustCompile(`(?s)\(((?:\\.|[^\\)])*)\) ?Tj`)
	escapes   = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

// inkLine is a straight part of a stroke, in mm from the top left of its page.
type inkLine struct {
	from, to point
	width    float64
	isRound  bool
}

// printedPage is what a PDF's own commands put on a page.
type printedPage struct {
	lines   []inkLine
	texts   []string
	colours []float64 // every channel of every colour, from 0 to 1
}

func bytesOf(t testing.TB, b *Book) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := b.WritePDF(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// printedPages writes a book and reads it back.
func printedPages(t *testing.T, b *Book) (pages []printedPage) {
	t.Helper()
	for _, commands := range pdftest.Pages(t, bytesOf(t, b)) {
		pages = append(pages, readPage(commands, b.Paper().Height))
	}
	return pages
}

func readPage(commands string, height float64) (page printedPage) {
	// Text is in UTF-16, which a regular expression can pass over only with a letter for each byte.
	var letters []rune
	for _, b := range []byte(commands) {
		letters = append(letters, rune(b))
	}
	for _, match := range shownText.FindAllStringSubmatch(string(letters), -1) {
		var units []uint16
		for pair := range slices.Chunk([]rune(escapes.Replace(match[1])), 2) {
			units = append(units, uint16(pair[0]<<8|pair[1]))
		}
		page.texts = append(page.texts, string(utf16.Decode(units)))
	}
	var numbers []float64
	var pen inkLine
	var path []inkLine
	at := func(i int) point { return point{X: numbers[i] / pointsPerMM, Y: height - numbers[i+1]/pointsPerMM} }
	lineTo := func(to point) {
		pen.from, pen.to = pen.to, to
		path = append(path, pen)
	}
	for _, word := range strings.Fields(shownText.ReplaceAllString(string(letters), "")) {
		number, err := strconv.ParseFloat(word, 64)
		if err == nil {
			numbers = append(numbers, number)
			continue
		}
		switch word {
		case "g", "G", "rg", "RG":
			page.colours = append(page.colours, numbers...)
		case "w":
			pen.width = numbers[0] / pointsPerMM
		case "J":
			pen.isRound = numbers[0] == 1
		case "m":
			pen.to = at(0)
		case "l":
			lineTo(at(0))
		case "c":
			controls := []point{pen.to, at(0), at(2), at(4)}
			for step := 1.0; step <= 8; step++ {
				lineTo(onCurve(controls, step/8))
			}
		case "S":
			page.lines, path = append(page.lines, path...), nil
		case "f":
			path = nil
		}
		numbers = nil
	}
	return page
}

func onCurve(controls []point, share float64) point {
	if len(controls) == 1 {
		return controls[0]
	}
	a, b := onCurve(controls[:len(controls)-1], share), onCurve(controls[1:], share)
	return along(a, along(b, a, -1), share)
}

// near returns the page with only the lines that come near the height of a box.
func (page printedPage) near(b box) (part printedPage) {
	for _, line := range page.lines {
		isAbove := line.from.Y+line.width < b.Top && line.to.Y+line.width < b.Top
		isBelow := line.from.Y-line.width > b.Bottom && line.to.Y-line.width > b.Bottom
		if !isAbove && !isBelow {
			part.lines = append(part.lines, line)
		}
	}
	return part
}

// hasInk reports whether a stroke of any colour runs over a point.
func (page printedPage) hasInk(p point) bool {
	const slack = 0.02
	return slices.ContainsFunc(page.lines, func(line inkLine) bool {
		run, off := along(line.to, line.from, -1), along(p, line.from, -1)
		length := math.Sqrt(run.X*run.X+run.Y*run.Y) + 1e-9
		ahead := (off.X*run.X + off.Y*run.Y) / length
		isBeyond := ahead < -slack || ahead > length+slack
		miss := along(off, run, -min(max(ahead/length, 0), 1))
		return (line.isRound || !isBeyond) && math.Sqrt(miss.X*miss.X+miss.Y*miss.Y) <= line.width/2+slack
	})
}
