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

// printable returns text with each letter that the font lacks stripped of its accents, or left out.
func printable(text string) string {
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

// wrap breaks a label into the lines at which it can be largest, up to its own size, within a width and height.
func wrap(label render.Label, width, height float64) []render.Label {
	words := strings.Fields(label.Text)
	if len(words) == 0 {
		return nil
	}
	for ; ; label.Size *= 0.96 {
		lines := breakLines(label, words, width)
		isTooWide := slices.ContainsFunc(lines, func(line render.Label) bool { return line.Width() > width })
		if isTooWide || float64(len(lines))*lineHeight*label.Size > height {
			continue
		}
		// The narrowest width that takes no more lines makes them even.
		for narrow := width; len(lines) > 1 && narrow > width/2; narrow *= 0.95 {
			even := breakLines(label, words, narrow)
			if len(even) == len(lines) {
				lines = even
			}
		}
		return lines
	}
}

func breakLines(label render.Label, words []string, width float64) []render.Label {
	var lines []render.Label
	label.Text = words[0]
	for _, word := range words[1:] {
		longer := label
		longer.Text += " " + word
		if longer.Width() > width {
			lines = append(lines, label)
			longer.Text = word
		}
		label = longer
	}
	return append(lines, label)
}
