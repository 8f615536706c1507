package suiteedit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/judge"
	"maze/internal/course/notation"
	"maze/internal/course/supply"
	"maze/internal/words"
)

// Field is one value of the text, as a form shows it.
type Field struct {
	Label        string
	Key          assignment.Key
	Kind         Kind
	Text         string
	Default      string   // what holds while it is empty
	Note         string   // below it
	Choices      []string // all that it can be, or nil
	Placeholders []Placeholder
	IsIdle       bool // it means nothing for this case, and is not set
}

// ID tells a field from all others.
func (f Field) ID() string { return strings.Join(f.Key, ".") }

// Says reports whether something typed is the field's value, however it is spelled. "2." says 2.
func (f Field) Says(typed string) bool {
	return typed == f.Text || f.Kind.textOf(f.Kind.valueOf(typed)) == f.Text
}

// Placeholder is a name that a template may have.
type Placeholder struct{ Name, Meaning string }

var (
	anywhere = []Placeholder{
		{"{rows}", "The number of rows"}, {"{cols}", "The number of columns"}, {"{seed}", "The seed"},
		{"{mazes}", "How many mazes to make"}, {"{solve}", "Which of them to solve"},
		{"{entry.x}", "The entry's column"}, {"{entry.y}", "The entry's row"}, {"{exit.x}", "The exit's column"}, {"{exit.y}", "The exit's row"},
	}
	inInput    = append(slices.Clone(anywhere), Placeholder{"{maze}", "The maze that is supplied"})
	inMazeName = append(slices.Clone(anywhere), Placeholder{"{n}", "The maze's number"})
)

func (e *Editor) field(label string, k assignment.Key, kind Kind) Field {
	return Field{Label: label, Key: k, Kind: kind, Text: kind.textOf(e.Draft.Value(k))}
}

// Title is the assignment's name for its students.
func (e *Editor) Title() Field { return e.field("Title", assignment.Key{"title"}, Text) }

// Line is a line of the rubric.
type Line struct{ Name, Check, Points Field }

// Rubric returns the lines, and the sum of their points.
func (e *Editor) Rubric() (lines []Line, total float64) {
	for place := range e.Draft.Count(assignment.RubricList) {
		item := assignment.Item(assignment.RubricList, place)
		line := Line{e.field("", item.With("name"), Text), e.field("", item.With("checks"), Text), e.field("", item.With("points"), Number)}
		line.Check.Choices, line.Points.Default = judge.Checks(), "0"
		lines = append(lines, line)
		switch points := e.Draft.Value(line.Points.Key).(type) {
		case int64:
			total += float64(points)
		case float64:
			total += points
		}
	}
	return lines, total
}

// Summary names a case in a list.
func (e *Editor) Summary(place int) (name, size string) {
	c := e.listed.Case(place)
	if c.Rows > 0 && c.Cols > 0 {
		size = words.Size(c.Rows, c.Cols)
	}
	return cmp.Or(c.Name, fmt.Sprint("case ", place+1)), size
}

// CaseFields returns the chosen case's own keys.
func (e *Editor) CaseFields() (fields []Field) {
	c, item := e.Draft.Case(e.Chosen), assignment.Item(assignment.CaseList, e.Chosen)
	isBad := c.BadInput || c.Supply == supply.Broken
	isRefused := isBad || c.HasNoWay()
	name, _ := e.Summary(e.Chosen)
	entry, exit := endsText(c)
	for _, f := range []struct {
		label, key string
		kind       Kind
		matters    bool
		otherwise  string
	}{
		{"Name", "name", Text, true, name},
		{"Task", "task", Text, len(e.Draft.Tasks()) > 0, "None"},
		{"Supplied maze", "supply", Text, c.Input.Tells("maze") && c.Text == "", cmp.Or(string(c.Supply), "None")},
		{"Rows", "rows", Number, c.Text == "", unlessZero(c.Rows)},
		{"Columns", "cols", Number, c.Text == "", unlessZero(c.Cols)},
		{"Entry x, y", "entry", Point, c.Heeds("entry") && c.Text == "", entry},
		{"Exit x, y", "exit", Point, c.Heeds("exit") && c.Text == "", exit},
		{"Mazes to make", "mazes", Number, c.Heeds("mazes"), fmt.Sprint(c.Count)},
		{"Which to solve", "solve", Number, c.Heeds("solve"), fmt.Sprint(c.Solve)},
		{"Seed", "seed", Number, c.Heeds("seed"), textOr(c.Seed, "Another in each run")},
		{"Written-out maze", "text", Lines, c.Input.Tells("maze") && c.Supply == "", c.Text},
		{"It must say", "expect", Text, isRefused, cmp.Or(c.Expect, "Anything")},
		{"Exit status", "status", Number, isRefused, textOr(c.Status, "Any")},
		{"Runs", "runs", Number, true, fmt.Sprint(c.Runs)},
		{"Seconds", "seconds", Number, true, cmp.Or(unlessZero(c.Seconds), "The suite's limit")},
		{"The input is bad, and the program should say so", "bad_input", Switch, true, fmt.Sprint(c.BadInput)},
		{"Only warn, and take no points", "warn_only", Switch, true, fmt.Sprint(c.WarnOnly)},
	} {
		field := e.field(f.label, item.With(f.key), f.kind)
		field.Default, field.IsIdle = f.otherwise, !f.matters && field.Text == ""
		switch f.key {
		case "task":
			field.Choices = append([]string{""}, e.Draft.Tasks()...)
		case "supply":
			field.Choices = append([]string{""}, c.Supply.Choices()...)
		}
		fields = append(fields, field)
	}
	return fields
}

func endsText(c assignment.Case) (entry, exit string) {
	if c.Ends != notation.InCorners {
		return "Chosen for you", "Chosen for you"
	}
	first, last := c.Points()
	return fmt.Sprint(first.X, ", ", first.Y), fmt.Sprint(last.X, ", ", last.Y)
}

func unlessZero[T int | float64](number T) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprint(number)
}

func textOr[T any](value *T, otherwise string) string {
	if value == nil {
		return otherwise
	}
	return fmt.Sprint(*value)
}

// InputFields returns how the chosen case's program gets its input, and where it answers. Cases share these.
func (e *Editor) InputFields() []Field {
	c := e.Draft.Case(e.Chosen)
	fields := []Field{
		e.shared("Arguments", assignment.Key{"input", "args"}, Arguments, argumentsText(c.Input.Arguments), inInput),
		e.shared("Standard input", assignment.Key{"input", "stdin"}, Input, c.Input.Stdin, inInput),
	}
	for _, name := range slices.Sorted(maps.Keys(c.Input.Files)) {
		file := e.shared("The file "+name, assignment.Key{"input", "files"}, Input, c.Input.Files[name], inInput)
		file.Key = file.Key.With(name) // a table's files replace all others, so they have one home
		fields = append(fields, file)
	}
	maze := e.source("The maze goes to", "maze", c.Output.Maze.From, inMazeName)
	path := e.source("The path goes to", "path", c.Output.Path.From, anywhere)
	maze.IsIdle, path.IsIdle = !c.Generates(), !c.Solves()
	return append(fields, maze, path)
}

func (e *Editor) shared(label string, k assignment.Key, kind Kind, text string, placeholders []Placeholder) Field {
	home := e.Draft.Home(e.Chosen, k)
	f := Field{Label: label, Key: home.With(k...), Kind: kind, Text: text, Default: "None", Placeholders: placeholders}
	switch {
	case len(home) == 0:
		f.Note = "Changes all cases that have none of their own."
	case home[0] == assignment.CaseList:
		f.Note = "Changes this case alone."
	default:
		f.Note = fmt.Sprintf("Changes all cases of the task %q.", home[1])
	}
	return f
}

// source is where an answer stands. It stays empty once it is emptied, though the case then has a default.
func (e *Editor) source(label, answer, from string, placeholders []Placeholder) Field {
	f := e.shared(label, assignment.Key{"output", answer, "from"}, FileName, from, placeholders)
	f.Default = from
	if e.Draft.Value(f.Key) == "" {
		f.Text = ""
	}
	return f
}
