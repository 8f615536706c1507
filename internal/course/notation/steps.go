package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"maze/model"
)

// Answer is a path as a program gave it.
type Answer struct {
	IsThere  bool
	Steps    model.Path // nil for a length
	Lines    []int      // on which each step stands, or the length
	Length   int        // the number that was given for it
	Misspelt model.Findings
}

// With more steps than this for each cell, a path has run away.
const mostStepsPerCell = 16

// Read finds a path of some other form than marks or nodes among a program's other text.
func (s Spelling) Read(lines []Line, entry model.Cell, axes Axes) Answer {
	var a Answer
	rest, hasHeading := linesAfter(lines, s.After)
	switch s.Form {
	case Length:
		a = s.readLength(rest)
	case Coordinates:
		a = s.readCells(rest, axes)
	default:
		a = s.readMoves(rest, entry, axes)
	}
	if a.IsThere && !hasHeading {
		heading := model.Finding{Code: model.CodeHeader, Line: a.Lines[0], Message: fmt.Sprintf("the path must come after %q", s.After)}
		wanted := strings.Split(strings.TrimSpace(s.After), "\n")
		start := slices.IndexFunc(lines, func(line Line) bool { return line.Number == a.Lines[0] }) - len(wanted)
		for i := len(wanted) - 1; i >= 0 && start >= 0; i-- {
			if strings.TrimSpace(lines[start+i].Text) != wanted[i] {
				heading.Line, heading.Wanted = lines[start+i].Number, wanted[i]
			}
		}
		a.Misspelt = slices.Insert(a.Misspelt, 0, heading)
	}
	return a
}

// linesAfter returns what follows a text, or all the lines if it is absent.
func linesAfter(lines []Line, heading string) (rest []Line, isFound bool) {
	if heading == "" {
		return lines, true
	}
	var whole strings.Builder
	for _, line := range lines {
		whole.WriteString(strings.TrimRight(line.Text, " \t") + "\n")
	}
	before, after, isFound := strings.Cut(whole.String(), strings.TrimSpace(heading))
	if !isFound {
		return lines, false
	}
	rest = slices.Clone(lines[strings.Count(before+strings.TrimSpace(heading), "\n"):])
	rest[0].Text, _, _ = strings.Cut(after, "\n")
	return rest, true
}

func (a *Answer) misspell(line Line, wanted string) {
	if len(a.Misspelt) > 0 {
		a.Misspelt[0].More++
		return
	}
	a.Misspelt = model.Findings{{Code: model.CodeFormat, Line: line.Number, Message: "this is not spelt as the handout demands", Wanted: wanted}}
}

var word = regexp.MustCompile(`\{\w+\}|[\pL\pN]+`)

// readLength takes the last line with the template's words, in any letter case and with any punctuation.
func (s Spelling) readLength(lines []Line) Answer {
	words := word.FindAllString(s.text(), -1)
	for i := range words {
		if words[i][0] == '{' {
			words[i] = `(-?\d{1,9})`
		}
	}
	loose := `(?i)` + strings.Join(words, `[^\pL\pN-]*`)
	if len(words) == 1 { // a bare number may have a label, and nothing else
		loose = `^(?:.*[:=])?\s*` + words[0] + `\s*$`
	}
	pattern := regexp.MustCompile(loose)
	for _, line := range slices.Backward(lines) {
		match := pattern.FindStringSubmatch(line.Text)
		if match == nil {
			continue
		}
		a := Answer{IsThere: true, Lines: []int{line.Number}}
		a.Length, _ = strconv.Atoi(match[1]) // the pattern has only digits
		wanted := Fill(s.text(), map[string]string{"cells": match[1], "moves": match[1]})
		if !strings.Contains(line.Text, wanted) {
			a.misspell(line, wanted)
		}
		return a
	}
	return Answer{}
}

// longestBlock returns the lines with the most of a path in them. The first may begin with a prompt or a label.
func longestBlock(lines []Line, amount func(text string) int) (longest []Line) {
	most, total := 0, 0
	var block []Line
	for _, line := range lines {
		if amount(line.Text) == 0 {
			block, total = nil, 0
			line.Text = line.Text[strings.LastIndexAny(line.Text, ":?")+1:]
		}
		if amount(line.Text) > 0 {
			block, total = append(block, line), total+amount(line.Text)
		}
		if total > 0 && total >= most {
			longest, most = block, total
		}
	}
	return longest
}

// A minus between two cells joins them, and is no sign.
var number = regexp.MustCompile(`(?:^-|[\s(\[,=]-)?\d{1,9}`)

func numbersIn(text string) (numbers []int) {
	for _, digits := range number.FindAllString(text, -1) {
		n, _ := strconv.Atoi(strings.TrimLeft(digits, " \t([,=")) // the pattern has only digits
		numbers = append(numbers, n)
	}
	return numbers
}

func (s Spelling) readCells(lines []Line, axes Axes) Answer {
	names, literal := Placeholders(s.text()), Fill(s.text(), nil)
	isProse := func(char rune) bool { return unicode.IsLetter(char) && !has(literal, char) }
	cellsIn := func(text string) int {
		numbers := len(number.FindAllStringIndex(text, -1))
		if numbers%len(names) != 0 || strings.ContainsFunc(text, isProse) {
			return 0
		}
		return numbers / len(names)
	}
	var a Answer
	for _, line := range longestBlock(lines, cellsIn) {
		for numbers := range slices.Chunk(numbersIn(line.Text), len(names)) {
			if len(a.Steps) > mostStepsPerCell*axes.Rows*axes.Cols {
				return a
			}
			p := Point{X: numbers[0]}
			switch names[0] {
			case "node":
				node := numbers[0] - axes.First
				p = Point{X: node%axes.Cols + axes.First, Y: node/axes.Cols + axes.First}
			case "x":
				p.Y = numbers[1]
			default:
				p = Point{X: numbers[1], Y: numbers[0]}
			}
			a.IsThere, a.Steps, a.Lines = true, append(a.Steps, axes.Cell(p)), append(a.Lines, line.Number)
			if !strings.Contains(line.Text, s.spellCell(p, axes)) {
				a.misspell(line, s.spellCell(p, axes))
			}
		}
	}
	return a
}

// moveFillers may stand among the letters of a path.
const moveFillers = "0123456789 \t,"

var countedMove = regexp.MustCompile(`(\d{0,9})([^\d\s,])`)

func (s Spelling) readMoves(lines []Line, entry model.Cell, axes Axes) Answer {
	letters := strings.ToUpper(s.letters())
	movesIn := func(spelt string) func(string) int {
		return func(text string) int {
			if strings.Trim(text, spelt+moveFillers) != "" {
				return 0
			}
			return len(countedMove.FindAllStringIndex(text, -1))
		}
	}
	var a Answer
	block := longestBlock(lines, movesIn(s.letters()))
	inAnyCase := longestBlock(lines, movesIn(letters+strings.ToLower(letters)))
	if block == nil && inAnyCase != nil {
		block = inAnyCase
		a.Misspelt = model.Findings{{Code: model.CodeFormat, Line: block[0].Number, Message: "the moves must be spelt with the letters " + s.letters()}}
	}
	w := walker{Answer: a, facing: s.facing(), most: mostStepsPerCell * axes.Rows * axes.Cols}
	for _, line := range block {
		if !w.IsThere {
			w.IsThere, w.Steps, w.Lines = true, model.Path{entry}, []int{line.Number}
		}
		for _, move := range countedMove.FindAllStringSubmatch(strings.ToUpper(line.Text), -1) {
			count, err := strconv.Atoi(move[1])
			if err != nil {
				count = 1
			}
			w.move(s.Form, strings.Index(letters, move[2]), count, line.Number)
		}
	}
	return w.Answer
}

// walker follows moves.
type walker struct {
	Answer
	facing int // a place in clockwise
	most   int // steps
}

// move takes the letter by its place among the spelling's letters.
func (w *walker) move(form Form, letter, count, line int) {
	const left, right = 1, 2
	switch {
	case form == Letters:
		w.facing = letter
	case letter == left:
		w.facing = (w.facing + 3*count) % 4
		return
	case letter == right:
		w.facing = (w.facing + count) % 4
		return
	}
	for range min(count, w.most-len(w.Steps)) {
		w.Steps = append(w.Steps, w.Steps[len(w.Steps)-1].Next(clockwise[w.facing]))
		w.Lines = append(w.Lines, line)
	}
}
