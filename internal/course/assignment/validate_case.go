package assignment

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/notation"
	"maze/internal/course/supply"
	"maze/model"
)

// caseValidator finds the first mistake in a case, and settles what follows from its keys.
type caseValidator struct {
	validator
	*Case
	place int
}

// ownLine returns the line on which the file itself sets a key for this case, or 0.
func (c caseValidator) ownLine(name string) int {
	return cmp.Or(c.own.lines[key("case", c.place, name)], c.own.lines[key("task", c.Task, name)], c.own.lines[name])
}

// refuse names the line of a key, or else that of the nearest table around it, or else the case's.
func (c caseValidator) refuse(name, format string, arguments ...any) error {
	for c.ownLine(name) == 0 && strings.Contains(name, ".") {
		name = name[:strings.LastIndex(name, ".")]
	}
	err := fmt.Errorf(format, arguments...)
	isForAllCases := c.own.lines[name] > 0 && c.ownLine(name) == c.own.lines[name]
	if !isForAllCases {
		err = fmt.Errorf("case %q: %w", c.Name, err)
	}
	return &Mistake{Line: cmp.Or(c.ownLine(name), c.own.lines[key("case", c.place)]), Err: err}
}

func (c caseValidator) validate() error {
	c.BadInput = c.BadInput || c.Supply == supply.Broken
	c.Input.Program = cmp.Or(c.Input.Program, "maze")
	steps := []func() error{c.validateTask, c.validateFormats, c.validateTemplates, c.dropUntold, c.readText, c.validateNumbers, c.validateEnds, c.validateSupply}
	for _, step := range steps {
		err := step()
		if err != nil {
			return err
		}
	}
	return nil
}

func (c caseValidator) validateTask() error {
	path := c.Output.Path
	switch {
	case c.Task != "" && !slices.Contains(c.tasks, c.Task):
		return c.refuse("task", "unknown task %q%s", c.Task, suggest(c.Task, c.tasks))
	case c.IsSupplied() && !c.Input.Tells("maze"):
		return c.refuse("input", `the program is never given its maze: put {maze} into the input, as in stdin = "{maze}"`)
	case !c.IsSupplied() && c.Input.Tells("maze"):
		return c.refuse("supply", `say which maze stands for {maze}: supply is one of %s, or text has one written out`, strings.Join(c.Supply.Choices(), ", "))
	case c.IsSupplied() && c.AsksForWork() && path.Form == "":
		return c.refuse("output.path", "say below [output.path] how the path is given: form is one of %s", strings.Join(path.Form.Choices(), ", "))
	case c.Has(Perfect) && c.Has(HasLoops):
		return c.refuse("output.maze.rules", "a perfect maze has no loops: choose one of the two rules")
	case c.Has(NoWall3x3) && c.Maze.Kind != notation.Tiles, c.Has(Sign) && c.Maze.Kind == notation.Tiles:
		return c.refuse("output.maze.rules", "no-wall-3x3 is for tiles, and sign for the other formats")
	}
	return nil
}

func (c caseValidator) validateFormats() error {
	path, isASCII := c.Output.Path, c.Maze.Kind == notation.ASCII
	err := c.Maze.Validate()
	if err != nil {
		return c.refuse("maze", "%w", err)
	}
	if path.Picture != (notation.Format{}) && path.Picture.Validate() != nil {
		return c.refuse("output.path.picture", "%w", path.Picture.Validate())
	}
	if (path.Spelling != notation.Spelling{} || c.ownLine("output.path") > 0) && path.Validate() != nil {
		return c.refuse("output.path.form", "%w", path.Validate())
	}
	isPlain := c.Ends == notation.InCorners && c.Output.Maze.Gaps == nil && c.Has(Perfect) &&
		!slices.ContainsFunc([]Rule{NoOpen3x3, Sign}, c.Has)
	picture := c.PathPicture()
	switch {
	case path.Form == notation.Marks && (!picture.HasSymbols() || picture.Mark == ""):
		return c.refuse("output.path.form", `marks need a picture of tiles, blocks or lines, and its symbol for them, as in mark = "*"`)
	case path.Form == notation.Marks && (picture.Kind == notation.Tiles) != (c.Maze.Kind == notation.Tiles):
		return c.refuse("output.path.picture", "tiles cannot be drawn as cells, nor cells as tiles; for cells with walls of symbols, use blocks")
	case (path.Form == notation.Nodes) != isASCII && path.Form != "", isASCII && (c.IsSupplied() || c.Count > 1):
		return c.refuse("output.path.form", `format = "ascii" is one maze that the program makes, and goes with form = "nodes"; other pictures are "lines", and other lists "coordinates"`)
	case (isASCII || c.Maze.Kind == notation.Cells) && c.Generates() && !isPlain:
		return c.refuse("output.maze", "%s is for perfect mazes, with no other gaps, rooms or signs", c.Maze.Kind)
	case c.Ends == notation.AtMarks && (!c.Maze.HasSymbols() || c.Maze.Start == "" || c.Maze.Finish == ""):
		return c.refuse("ends", `ends at marks need their symbols below [maze], as in start = "S" and finish = "F"`)
	case c.Maze.Border && c.Maze.Kind != notation.Tiles:
		return c.refuse("maze.border", "border is for tiles; the other formats always have an outer wall")
	case c.CountsFrom != 0 && c.CountsFrom != 1:
		return c.refuse("counts_from", "counts_from is 0 or 1")
	}
	return nil
}

// values are the names that any template may have.
var values = []string{"rows", "cols", "mazes", "solve", "seed", "entry.x", "entry.y", "exit.x", "exit.y"}

var plainName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.,+-]*$`)

func (c caseValidator) validateTemplates() error {
	type template struct {
		key, text, own string // own is a name that only it may have
		isFileName     bool
	}
	templates := []template{
		{key: "input.stdin", text: c.Input.Stdin, own: "maze"},
		{key: "input.args", text: strings.Join(c.Input.Arguments, " "), own: "maze"},
		{key: "output.maze.from", text: c.Output.Maze.From, own: "n", isFileName: true},
		{key: "output.path.from", text: c.Output.Path.From, isFileName: true},
		{key: "output.path.after", text: c.Output.Path.After},
	}
	for name, text := range c.Input.Files {
		templates = append(templates, template{key: "input.files", text: name, isFileName: true}, template{key: key("input.files", name), text: text, own: "maze"})
	}
	for _, t := range templates {
		known := append(slices.Clone(values), t.own)
		filled := map[string]string{}
		for _, name := range notation.Placeholders(t.text) {
			if !slices.Contains(known, name) {
				return c.refuse(t.key, "there is no {%s}%s", name, suggest(name, known))
			}
			filled[name] = "0"
		}
		if t.isFileName && !plainName.MatchString(notation.Fill(t.text, filled)) || strings.Contains(t.text, "\x00") {
			return c.refuse(t.key, "%q must be a plain name of letters, digits and _ . - with no folder", t.text)
		}
	}
	switch {
	case !filepath.IsLocal(c.Input.Program):
		return c.refuse("input.program", "the program %q must lie inside the submission", c.Input.Program)
	case c.Output.Maze.Nth < 0 || c.Output.Path.Nth < 0:
		return c.refuse("output", "nth counts from 1")
	}
	return nil
}

// dropUntold takes out what the program is never told, as it would be blamed for not knowing it. In the file's
// own cases, that is a mistake.
func (c caseValidator) dropUntold() error {
	isSet := func(end *[2]int) bool { return end != nil && *end != [2]int{} }
	for _, v := range []struct {
		key, name string
		isSet     bool
		drop      func()
	}{
		{"mazes", "mazes", c.Count != 1, func() { c.Count, c.Solve = 1, 1 }},
		{"solve", "solve", c.Solve != 1, func() { c.Solve = 1 }},
		{"seed", "seed", c.Seed != nil && *c.Seed != 0, func() { c.Seed = nil }},
		{"entry", "entry.x", isSet(c.Entry), func() { c.Entry = nil }},
		{"exit", "exit.x", isSet(c.Exit), func() { c.Exit = nil }},
	} {
		switch {
		case c.Heeds(v.key):
		case v.isSet && c.ownLine(v.key) > 0 && !c.BadInput:
			return c.refuse(v.key, "the program is never told %s: put {%s} into the input, or leave the key out", v.key, v.name)
		default:
			v.drop()
		}
	}
	return nil
}

// readText takes the size and the ends from a maze that is written out.
func (c caseValidator) readText() error {
	if c.Text == "" || c.BadInput {
		return nil
	}
	m, shown, err := supply.Read(c.Text, c.Maze, c.Ends)
	if err != nil {
		return c.refuse("text", "the text is no maze of this format: %w. If that is meant, add bad_input = true", err)
	}
	c.Rows, c.Cols = m.Rows(), m.Cols()
	switch {
	case shown != nil:
		entry, exit := c.Axes(c.Rows, c.Cols).Point(shown.Entry), c.Axes(c.Rows, c.Cols).Point(shown.Exit)
		c.Entry, c.Exit = &[2]int{entry.X, entry.Y}, &[2]int{exit.X, exit.Y}
	case !c.HasFixedEnds():
		return c.refuse("text", "the text does not show two ends, as %s", c.Ends)
	}
	c.Supply = supply.Loops
	if supply.Given(m, c.FixedEnds(), c.Text).Way == nil {
		c.Supply = supply.NoWay
	}
	return nil
}

func (c caseValidator) validateNumbers() error {
	needsSize := !c.BadInput || c.Supply != "" && c.Text == ""
	switch {
	case needsSize && (c.Rows == 0 || c.Cols == 0):
		return c.refuse("rows", "give the maze's size, as in rows = 9 and cols = 15")
	case needsSize && model.CheckSize(c.Rows, c.Cols) != nil:
		return c.refuse("rows", "%w", model.CheckSize(c.Rows, c.Cols))
	case c.Count < 1 || c.Count > mostMazes || needsSize && c.Cells() > mostCells:
		return c.refuse("mazes", "a case may ask for 1 to 1,000 mazes, with 10,000,000 cells in all")
	case needsSize && c.Maze.CheckSize(c.Rows, c.Cols) != nil:
		return c.refuse("rows", "%w", c.Maze.CheckSize(c.Rows, c.Cols))
	case c.Count > 1 && c.IsSupplied():
		return c.refuse("mazes", "a solver is given one maze in a run; for more, use runs")
	case c.Solve < 1 || c.Solve > c.Count:
		return c.refuse("solve", "solve must be a maze's ID, from 1 to %d", c.Count)
	case c.Runs < 1 || c.Runs > mostRuns:
		return c.refuse("runs", "runs must be from 1 to 1,000")
	case c.Seconds != 0 && !isTimeLimit(c.Seconds):
		return c.refuse("seconds", timeLimitRange)
	case c.Output.Maze.Gaps != nil && *c.Output.Maze.Gaps < 0:
		return c.refuse("output.maze.gaps", "gaps cannot be below 0")
	case c.Expect != "" && c.AsksForWork() && c.own.lines[key("case", c.place, "expect")] > 0:
		return c.refuse("expect", `expect is for a case with supply = "no-way" or bad_input = true`)
	}
	return nil
}

func (c caseValidator) validateEnds() error {
	isNeverUsed := c.BadInput && (c.Supply == "" || c.Text != "")
	if isNeverUsed || !c.HasFixedEnds() {
		return nil
	}
	axes := c.Axes(c.Rows, c.Cols)
	entry, exit := c.Points()
	first, last := axes.Corners()
	for i, end := range []notation.Point{entry, exit} {
		if !axes.Contains(end) {
			return c.refuse([]string{"entry", "exit"}[i], "[%d, %d] is outside the maze, where x is %d to %d and y is %d to %d", end.X, end.Y, first.X, last.X, first.Y, last.Y)
		}
	}
	if entry == exit && !c.WarnOnly && c.Input.Tells("exit.x") {
		return c.refuse("exit", "entry and exit must differ, unless the case is warn_only")
	}
	return nil
}

// validateSupply tries out a maze that is too small to be sure of.
func (c caseValidator) validateSupply() error {
	const smallestSide, surelyEnough = 3, 1000
	if c.Supply == "" || c.Text != "" {
		return nil
	}
	if min(c.Rows, c.Cols) < smallestSide {
		return c.refuse("rows", "a supplied maze has at least 3 rows and columns; write a smaller one out, as text")
	}
	if c.Cells() > surelyEnough {
		return nil
	}
	_, err := c.Supplied(0)
	if err != nil {
		return c.refuse("supply", "%w", err)
	}
	return nil
}
