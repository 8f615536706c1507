package assignment

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// table is a TOML table. Only it tells a key that is left out from one that is set to nothing.
type table = map[string]any

// layer is one file, by itself.
type layer struct {
	file
	table    table
	defaults table          // for cases
	lines    map[string]int // by whole keys, such as "case.3.rows"
}

// readLayer refuses a key that it does not know, since a misspelt limit would otherwise be no limit.
func readLayer(text []byte) (*layer, error) {
	l := &layer{}
	err := l.readTable(string(text))
	if err != nil {
		return nil, err
	}
	l.lines = linesOfKeys(string(text))
	stated, _ := l.table["version"].(int64)
	if stated < 0 || stated > version {
		return nil, l.mistake(fmt.Errorf("this is version %d of the suite format, and this program reads versions 1 and %d", stated, version), "version")
	}
	misfits := fill(reflect.ValueOf(&l.file).Elem(), l.table, "")
	if len(misfits) > 0 {
		first := slices.MinFunc(misfits, func(a, b misfit) int { return l.lineOf(a.key) - l.lineOf(b.key) })
		return nil, l.mistake(first.err, first.key)
	}
	return l, nil
}

// readTable refuses a text that is not TOML. The file's line ends are no part of a value.
func (l *layer) readTable(text string) error {
	plain := []byte(strings.ReplaceAll(text, "\r\n", "\n"))
	err := toml.Unmarshal(plain, &l.table)
	if err != nil {
		return syntaxMistake(plain, err)
	}
	return nil
}

func syntaxMistake(text []byte, err error) error {
	mistake := &Mistake{Err: errors.New(strings.TrimPrefix(err.Error(), "toml: "))}
	placed, hasPlace := errors.AsType[*toml.DecodeError](err)
	if !hasPlace {
		return mistake
	}
	mistake.Line, _ = placed.Position()
	lines := bytes.Split(text, []byte("\n"))
	_, value, _ := bytes.Cut(lines[min(max(1, mistake.Line), len(lines))-1], []byte("="))
	switch {
	case bytes.ContainsAny(value, "“”‘’"):
		mistake.Err = errors.New(`a word processor has bent these quotes; write them as "`)
	case len(bytes.TrimSpace(value)) > 0 && !bytes.ContainsAny(value, `"'`) && bytes.ContainsFunc(value, isLetter):
		mistake.Err = errors.New(`text needs quotes, as in name = "wide"; a number is written in digits, and a switch as true or false`)
	}
	return mistake
}

func isLetter(char rune) bool { return 'a' <= char|' ' && char|' ' <= 'z' }

// tables returns an array of tables, such as the cases.
func (l *layer) tables(name string) (tables []table) {
	items, _ := l.table[name].([]any)
	for _, item := range items {
		tables = append(tables, item.(table))
	}
	return tables
}

// task returns nil for one that the file does not have.
func (l *layer) task(name string) table {
	tasks, _ := l.table["task"].(table)
	task, _ := tasks[name].(table)
	return task
}

// key joins the parts of a whole key.
func key(parts ...any) string {
	var words []string
	for _, part := range parts {
		if part != "" {
			words = append(words, fmt.Sprint(part))
		}
	}
	return strings.ToLower(strings.Join(words, "."))
}

// lineOf returns the line of a key or, failing that, of the nearest table around it. It is 0 if the file has neither.
func (l *layer) lineOf(whole string) int {
	for l.lines[whole] == 0 && strings.Contains(whole, ".") {
		whole = whole[:strings.LastIndex(whole, ".")]
	}
	return l.lines[whole]
}

func (l *layer) mistake(err error, whole string) error {
	return &Mistake{Line: l.lineOf(whole), Err: err}
}
