package report

import (
	"strings"
	"unicode/utf8"

	"maze/internal/course/tokens"
	"maze/internal/words"
)

const tabWidth = 4

// Span is a piece of a line that has one colour. Names, symbols and spaces are all of the kind Symbol.
type Span struct {
	Kind tokens.Kind
	Text string
}

// Coloured cuts a source into lines of printable spans, with spaces for tabs. A text without a name is all plain.
func Coloured(name, text string) [][]Span {
	text = strings.TrimSuffix(text, "\n")
	c := colouring{lines: [][]Span{nil}}
	done := 0
	for token := range tokens.Of(name, text) {
		if name != "" && token.Kind != tokens.Symbol && token.Kind != tokens.Name {
			c.add(tokens.Symbol, text[done:token.Offset])
			c.add(token.Kind, token.Text)
			done = token.Offset + len(token.Text)
		}
	}
	c.add(tokens.Symbol, text[done:])
	return c.lines
}

type colouring struct {
	lines  [][]Span
	column int // at which the last line ends
}

func (c *colouring) add(kind tokens.Kind, text string) {
	for i, piece := range strings.Split(text, "\n") {
		if i > 0 {
			c.lines, c.column = append(c.lines, nil), 0
		}
		if piece != "" {
			last := len(c.lines) - 1
			c.lines[last] = append(c.lines[last], Span{kind, c.spelled(piece)})
		}
	}
}

// spelled returns a piece as it is shown at the end of the last line.
func (c *colouring) spelled(piece string) string {
	var shown strings.Builder
	for i, part := range strings.Split(piece, "\t") {
		part = words.Printable(part)
		if i > 0 {
			part = strings.Repeat(" ", tabWidth-c.column%tabWidth) + part
		}
		shown.WriteString(part)
		c.column += utf8.RuneCountInString(part)
	}
	return shown.String()
}
