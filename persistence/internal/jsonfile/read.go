package jsonfile

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/scan"
)

// ErrOtherJSON is the answer to JSON that does not say that it is ours.
var ErrOtherJSON = errors.New(`this JSON is no maze, as it lacks "format": "` + formatName + `"`)

// ErrTextAbove is the answer to a text that only quotes a maze, as a README may.
var ErrTextAbove = errors.New("a json maze must begin with {; remove the text above it, as JSON has no titles or comments")

var (
	formatPattern = regexp.MustCompile(`"format"\s*:\s*"` + formatName + `"`)
	// Where keys are sorted, the format's name comes only after a long list.
	listPattern = regexp.MustCompile(`"(?:cells|passages)"\s*:\s*\[\s*\[\s*-?\d`)
)

// MayBeMaze reports whether the start of a text is worth giving to Read. Cell files and path files
// can have braces too.
func MayBeMaze(start []byte) bool {
	isObject := bytes.HasPrefix(bytes.TrimSpace(start), []byte("{"))
	return isObject && (NamesFormat(start) || listPattern.Match(start))
}

// NamesFormat reports whether a text has the field that marks a maze as ours.
func NamesFormat(text []byte) bool { return formatPattern.Match(text) }

// Read reads a maze, as far as the text allows.
func Read(result *parsed.Result, text *scan.Text) error {
	namesFormat := NamesFormat(text.Held())
	p := parser{scanner: scanner{text: text, line: 1}, fields: fields{lines: map[string]int{}}, notes: &result.Notes}
	broken := p.parse()
	if !namesFormat && !strings.EqualFold(p.format, formatName) {
		return ErrOtherJSON
	}
	if broken != nil && (len(p.cells) == 0 || errors.Is(broken, model.ErrTooLarge)) {
		return broken
	}
	if broken != nil {
		result.Findings = append(result.Findings, parsed.Refusal(broken))
		result.Excuse(model.CodeUnreachable, len(p.cells)) // their passages may be in what was not read
	}
	b := builder{fields: p.fields, result: result}
	err := b.build()
	if err != nil && broken != nil {
		return broken
	}
	return err
}
