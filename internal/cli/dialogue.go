package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errInputEnded = errors.New("the input ended before all questions were answered")

// dialogue asks questions. As with C++'s cin, answers may share a line or spread over several.
type dialogue struct {
	*Program
	lines *bufio.Scanner
	words []string // what is left of the last line
}

func (p *Program) newDialogue() *dialogue {
	in := p.In
	if !isTerminal(in) { // PowerShell begins a pipe with a byte order mark
		in = transform.NewReader(in, textunicode.BOMOverride(transform.Nop))
	}
	return &dialogue{Program: p, lines: bufio.NewScanner(in)}
}

// word returns the next word, where split says what the words of a line are.
func (d *dialogue) word(split func(line string) []string) (string, error) {
	for len(d.words) == 0 {
		if !d.lines.Scan() {
			return "", errors.Join(errInputEnded, d.lines.Err(), d.printf("\n"))
		}
		d.words = split(d.lines.Text())
	}
	word := d.words[0]
	d.words = d.words[1:]
	return word, nil
}

func splitNumbers(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("(,)", r) })
}

// askNumbers repeats a question until it has whole numbers that check accepts.
func (d *dialogue) askNumbers(question string, check func() error, answers ...*int) error {
	for {
		if err := d.printf("%s", question); err != nil {
			return err
		}
		var reason error
		for _, answer := range answers {
			if reason != nil && len(d.words) == 0 {
				break // do not wait for the rest of an answer that is already wrong
			}
			word, err := d.word(splitNumbers)
			if err != nil {
				return err
			}
			if *answer, err = strconv.Atoi(word); errors.Is(err, strconv.ErrSyntax) {
				reason = fmt.Errorf("%q is not a whole number", word)
			}
		}
		if reason == nil {
			if reason = check(); reason == nil {
				return nil
			}
		}
		d.sayf("%v", reason)
	}
}
