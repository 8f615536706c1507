package book

import (
	"slices"
	"strings"
	"unicode"

	"maze/internal/render"

	"golang.org/x/text/unicode/norm"
)

// tidy returns text on one line, with each accent joined to its letter and nothing invisible.
func tidy(text string) string {
	visible := strings.Map(func(letter rune) rune {
		if unicode.Is(unicode.Cf, letter) {
			return -1
		}
		return letter
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// isPrintable leaves out the sign for a letter that could not be read, although the font has it.
func isPrintable(letter rune) bool {
	return render.HasLetter(letter) && letter != unicode.ReplacementChar
}

// Printable returns text with each letter that the font lacks stripped of its accents, or left out.
func Printable(text string) string {
	return tidy(strings.Map(func(letter rune) rune {
		bare := []rune(norm.NFD.String(string(letter)))[0]
		for _, choice := range []rune{letter, bare} {
			if isPrintable(choice) {
				return choice
			}
		}
		return -1
	}, tidy(text)))
}

// largestLines breaks a label into the lines at which it can be largest, up to its own size, within a width and height.
func largestLines(label render.Label, width, height float64) []render.Label {
	for {
		lines := label.Lines(width)
		if len(lines) == 0 {
			return nil
		}
		isTooWide := slices.ContainsFunc(lines, func(line render.Label) bool { return line.Width() > width })
		isTooHigh := float64(len(lines))*lineHeight*label.Size > height
		if isTooWide || isTooHigh {
			label.Size *= 0.96
			continue
		}
		// The narrowest width that takes no more lines makes them even.
		for narrow := width; len(lines) > 1 && narrow > width/2; narrow *= 0.95 {
			even := label.Lines(narrow)
			if len(even) == len(lines) {
				lines = even
			}
		}
		return lines
	}
}
