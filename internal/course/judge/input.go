package judge

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/words"
	"maze/model"
)

// input is what a program is told. It is what its case asks for, unless an experiment has changed it.
type input struct {
	count, rows, cols int
	id                int
	entry, exit       notation.Point
	seed              int64
	script            string // all else that its case gives the program

	isSizeFirst     bool // the lines with the size and with the number of mazes have changed places
	hasNoID         bool
	hasHurriedClock bool
	isOneMaze       bool // only one maze is asked for, whatever the case says
}

func inputOf(c assignment.Case) input {
	in := input{count: c.Count, rows: c.Rows, cols: c.Cols, id: c.Solve, script: fmt.Sprint(c.Input, c.Supply, c.Text)}
	in.entry, in.exit = c.Points()
	if c.Seed != nil {
		in.seed = *c.Seed
	}
	return in
}

// values are what the names in a template stand for.
func (in input) values() map[string]string {
	values := map[string]string{"seed": fmt.Sprint(in.seed)}
	for name, number := range map[string]int{
		"mazes": in.count, "rows": in.rows, "cols": in.cols, "solve": in.id,
		"entry.x": in.entry.X, "entry.y": in.entry.Y, "exit.x": in.exit.X, "exit.y": in.exit.Y,
	} {
		values[name] = fmt.Sprint(number)
	}
	return values
}

func (in input) fill(template string) string { return notation.Fill(template, in.values()) }

// request fills a case's templates, with some text for the maze that it supplies.
func (in input) request(templates assignment.Input, maze string) Request {
	values := in.values()
	values["maze"] = maze
	r := Request{Program: templates.Program, HasHurriedClock: in.hasHurriedClock}
	for _, argument := range templates.Arguments {
		r.Arguments = append(r.Arguments, notation.Fill(argument, values))
	}
	r.Stdin = notation.Fill(in.rearranged(templates.Stdin), values)
	isTyped := !strings.Contains(templates.Stdin, "{maze}") // a maze ends as its format says
	if isTyped && r.Stdin != "" {
		r.Stdin = strings.TrimSuffix(r.Stdin, "\n") + "\n"
	}
	if isTyped {
		r.SpareLines = 3
	}
	for name, text := range templates.Files {
		if r.Files == nil {
			r.Files = map[string][]byte{}
		}
		r.Files[notation.Fill(name, values)] = []byte(notation.Fill(text, values))
	}
	return r
}

// rearranged returns the template of standard input, with its lines as an experiment wants them.
func (in input) rearranged(stdin string) string {
	lines := strings.Split(stdin, "\n")
	lineWith := func(name string) int {
		return slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, name) })
	}
	count, size := lineWith("{mazes}"), lineWith("{rows}")
	if in.isSizeFirst && count >= 0 && size >= 0 {
		lines[count], lines[size] = lines[size], lines[count]
	}
	if in.hasNoID {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "{solve}" })
	}
	return strings.Join(lines, "\n")
}

// text sums the input up in a line.
func (in input) text(c assignment.Case) string {
	const mostQuoted = 60
	maze := fmt.Sprintf("[%s, %s]", c.Supply.Words(), words.Size(c.Rows, c.Cols))
	if c.Text != "" && c.BadInput {
		maze = fmt.Sprintf("%.*q", mostQuoted, c.Text)
	}
	r := in.request(c.Input, maze)
	parts := append(r.Arguments, r.Stdin)
	for _, name := range slices.Sorted(maps.Keys(r.Files)) {
		last := strings.TrimSpace(strings.Join(parts, " "))
		if !strings.HasSuffix(last, name) {
			parts = append(parts, "and", name)
		}
		parts = append(parts, "holding", string(r.Files[name]))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

var meanings = map[string]string{"cols": "columns", "solve": "maze ID"}

// inputKey says what the bare numbers of a case's input are, or is "".
func inputKey(c assignment.Case) string {
	var names []string
	for _, name := range notation.Placeholders(strings.Join(c.Input.Arguments, " ") + c.Input.Stdin) {
		switch {
		case meanings[name] != "":
			names = append(names, meanings[name])
		case name != "maze":
			names = append(names, strings.ReplaceAll(name, ".", " "))
		}
	}
	return strings.Join(names, ", ")
}

// asCells returns the ends where an assignment counts as the model does.
func (in input) asCells() model.Ends {
	return model.Ends{Entry: model.Cell(in.entry), Exit: model.Cell(in.exit)}
}
