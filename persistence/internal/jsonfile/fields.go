package jsonfile

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/scan"
)

// A hexagon has six sides, and shares each with another.
const mostItems = 3 * model.MaxShapedCells

// fields is what a file says, before any of it is believed. Its keys may come in any order, so the
// maze is made only when all have been read.
type fields struct {
	format, grid        string
	version, rows, cols int
	loops, tiles        bool
	entry, exit         *item

	cells, passages, costs, missing, openings, path []item

	lines map[string]int // on which each key stands that has a value
}

// item is one cell, two cells, or a cell and its cost, with its line. It is small, as there are millions.
type item struct {
	numbers [4]int32
	line    int32
}

func (it item) first() model.Cell  { return model.Cell{X: int(it.numbers[0]), Y: int(it.numbers[1])} }
func (it item) second() model.Cell { return model.Cell{X: int(it.numbers[2]), Y: int(it.numbers[3])} }

// parser fills in the fields. It notes the faults that it can read past.
type parser struct {
	scanner
	fields
	notes *parsed.Notes
}

func (p *parser) parse() error {
	if err := p.each('{', '}', p.readField); err != nil {
		return err
	}
	if p.next() != endOfText || p.taken > longestFile {
		return p.unexpected("the end of the file")
	}
	return p.text.Err()
}

func (p *parser) readField() error {
	if p.next() != '"' {
		return p.unexpected("a key in double quotes")
	}
	var key string
	if err := p.readInto(&key, "a key", "text"); err != nil {
		return err
	}
	if !p.skip(':') {
		return p.unexpected("a colon")
	}
	key = strings.ToLower(key)
	line := p.line
	isKnown, err := p.readKnown(key)
	if !isKnown {
		return p.readInto(new(json.RawMessage), strconv.Quote(key), "JSON")
	}
	if p.lines[key] > 0 {
		p.notes.Note(model.CodeSyntax, line, "%q is given twice, first on line %d", key, p.lines[key])
	}
	p.lines[key] = line
	return err
}

// readKnown reads the value of a key that the format has, unless that value is null.
func (p *parser) readKnown(key string) (isKnown bool, err error) {
	if p.next() == 'n' {
		return false, nil
	}
	switch key {
	case "format":
		err = p.readInto(&p.format, `"format"`, "text in double quotes")
	case "grid":
		err = p.readInto(&p.grid, `"grid"`, "text in double quotes")
	case "loops":
		err = p.readInto(&p.loops, `"loops"`, "true or false")
	case "tiles":
		err = p.readInto(&p.tiles, `"tiles"`, "true or false")
	case "version":
		p.version, err = p.readNumber(key)
	case "rows":
		p.rows, err = p.readNumber(key)
	case "cols":
		p.cols, err = p.readNumber(key)
	case "entry":
		p.entry, err = p.readEnd(key)
	case "exit":
		p.exit, err = p.readEnd(key)
	case "cells":
		err = p.readList(&p.cells, key, oneCell)
	case "passages":
		err = p.readList(&p.passages, key, twoCells)
	case "costs":
		err = p.readList(&p.costs, key, cellAndCost)
	case "missing":
		err = p.readList(&p.missing, key, oneCell)
	case "openings":
		err = p.readList(&p.openings, key, twoCells)
	case "path":
		err = p.readList(&p.path, key, oneCell)
	default:
		return false, nil
	}
	return true, err
}

func (p *parser) noteValue(line int, subject, wanted string) {
	p.notes.Findings.Add(model.CodeSyntax, func() model.Finding {
		found := scan.Excerpt(bytes.Join(bytes.Fields(p.value), []byte(" ")))
		return model.Finding{Line: line, Message: subject + " must be " + wanted + ", not " + found}
	})
}

func (p *parser) readInto(target any, subject, wanted string) error {
	line := p.line
	err := p.readValue()
	if err == nil && json.Unmarshal(p.value, target) != nil {
		p.noteValue(line, subject, wanted)
	}
	return err
}

func (p *parser) readNumber(key string) (int, error) {
	if err := p.readValue(); err != nil {
		return 0, err
	}
	number, isWhole := wholeNumber(p.value)
	if !isWhole {
		p.noteValue(p.line, strconv.Quote(key), "a whole number of up to 9 digits")
	}
	return int(number), nil
}

// itemShape is what the items of a list look like.
type itemShape struct {
	numbers  int
	spelling string
}

var (
	oneCell     = itemShape{2, "[x, y] in whole numbers"}
	cellAndCost = itemShape{3, "[x, y, cost] in whole numbers"}
	twoCells    = itemShape{4, "[x1, y1, x2, y2] in whole numbers"}
)

func (p *parser) readEnd(key string) (*item, error) {
	end, isSound, err := p.readItem(strconv.Quote(key), oneCell)
	if !isSound {
		return nil, err
	}
	return &end, nil
}

func (p *parser) readList(list *[]item, key string, shape itemShape) error {
	subject := "each item of " + strconv.Quote(key)
	count := 0
	*list = nil
	return p.each('[', ']', func() error {
		count++
		if count > mostItems {
			return parsed.ErrorAt(p.line, "%q is %w: a list has at most 12,000,000 items", key, model.ErrTooLarge)
		}
		next, isSound, err := p.readItem(subject, shape)
		if isSound {
			*list = append(*list, next)
		}
		return err
	})
}

func (p *parser) readItem(subject string, shape itemShape) (it item, isSound bool, err error) {
	it.line = int32(p.line)
	if err := p.readValue(); err != nil {
		return it, false, err
	}
	isSound = parseNumbers(p.value, it.numbers[:shape.numbers])
	if !isSound {
		p.noteValue(int(it.line), subject, shape.spelling)
	}
	return it, isSound, nil
}

// parseNumbers reports whether a value is a list of exactly so many whole numbers.
func parseNumbers(value []byte, numbers []int32) bool {
	if value[0] != '[' || value[len(value)-1] != ']' {
		return false
	}
	rest, hasMore := value[1:len(value)-1], true
	for i := range numbers {
		var text []byte
		var isWhole bool
		text, rest, hasMore = bytes.Cut(rest, []byte(","))
		numbers[i], isWhole = wholeNumber(bytes.TrimSpace(text))
		if !isWhole {
			return false
		}
	}
	return !hasMore
}

// wholeNumber also takes 3.0, as programs write it that keep all numbers as fractions.
func wholeNumber(text []byte) (number int32, isWhole bool) {
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
		return 0, false
	}
	return int32(value), true
}
