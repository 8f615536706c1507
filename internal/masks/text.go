package masks

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"maze/internal/render"
	"maze/model"
	"maze/model/grid"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

const (
	mostLetters = 100
	longestWord = 16 // letters; a longer one is broken
	shortLine   = 8  // letters; so many always share a line

	fontSize   = 128 // pixels
	lineHeight = fontSize * 9 / 8
)

// Text returns some words in bold letters. A long text is broken into centred lines.
func Text(words string) (*model.Mask, error) {
	// Some systems type ğ as g and an accent, which the font has only as one letter.
	words = strings.Join(strings.Fields(norm.NFC.String(words)), " ")
	length := utf8.RuneCountInString(words)
	if length > mostLetters {
		return nil, fmt.Errorf("a text of %d letters is %w: a mask has at most %d", length, model.ErrTooLarge, mostLetters)
	}
	face := render.Face(fontSize, true)
	for _, letter := range words {
		_, hasLetter := face.GlyphAdvance(letter)
		if !hasLetter {
			return nil, fmt.Errorf("the text has %q, which the font lacks; it has the Latin, Greek and Cyrillic alphabets", letter)
		}
	}
	lines := breakLines(words)
	page := drawLines(face, lines)
	mask, hasInk := maskOfInk(words, page)
	if !hasInk {
		return nil, errors.New("the text has no letters to make a maze of")
	}
	return mask.WithRoute(routeThrough(face, lines, inkBounds(page))), nil
}

// routeThrough returns the top left of the first letter and the bottom right of the last, as shares of the ink.
func routeThrough(face font.Face, lines []string, ink image.Rectangle) (first, last grid.Point) {
	share := func(p image.Point) grid.Point {
		return grid.Point{X: float64(p.X-ink.Min.X) / float64(ink.Dx()), Y: float64(ink.Max.Y-p.Y) / float64(ink.Dy())}
	}
	top, bottom := lines[0], lines[len(lines)-1]
	_, firstLength := utf8.DecodeRuneInString(top)
	_, lastLength := utf8.DecodeLastRuneInString(bottom)
	firstLetter, _ := font.BoundString(face, top[:firstLength])
	lastLetter, _ := font.BoundString(face, bottom[len(bottom)-lastLength:])

	start := startOf(face, lines, 0).Add(firstLetter.Min)
	end := startOf(face, lines, len(lines)-1).Add(lastLetter.Max)
	end.X += font.MeasureString(face, bottom[:len(bottom)-lastLength])
	return share(image.Pt(start.X.Round(), start.Y.Round())), share(image.Pt(end.X.Round(), end.Y.Round()))
}

// breakLines aims at a block that is about twice as wide as it is high. The letters in a line of such a
// block grow as the square root of all.
func breakLines(text string) (lines []string) {
	width := max(shortLine, int(2.5*math.Sqrt(float64(utf8.RuneCountInString(text)))))
	for _, word := range splitWords(text) {
		last := len(lines) - 1
		if last >= 0 && utf8.RuneCountInString(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// splitWords cuts a word that is too long into even pieces.
func splitWords(text string) (words []string) {
	for word := range strings.FieldsSeq(text) {
		letters := []rune(word)
		pieces := (len(letters) + longestWord - 1) / longestWord
		for piece := range slices.Chunk(letters, (len(letters)+pieces-1)/pieces) {
			words = append(words, string(piece))
		}
	}
	return words
}

func widthOf(face font.Face, lines []string) (width int) {
	for _, line := range lines {
		width = max(width, font.MeasureString(face, line).Ceil())
	}
	return width
}

// startOf returns where one of some centred lines begins.
func startOf(face font.Face, lines []string, i int) fixed.Point26_6 {
	indent := (widthOf(face, lines) - font.MeasureString(face, lines[i]).Ceil()) / 2
	return fixed.P(indent, (i+1)*lineHeight)
}

func drawLines(face font.Face, lines []string) *image.Gray {
	const margin = fontSize / 2 // for accents and tails
	page := whitePage(image.Rect(-margin, -margin, widthOf(face, lines)+margin, len(lines)*lineHeight+margin))
	pen := font.Drawer{Dst: page, Src: image.Black, Face: face}
	for i, line := range lines {
		pen.Dot = startOf(face, lines, i)
		pen.DrawString(line)
	}
	return page
}
