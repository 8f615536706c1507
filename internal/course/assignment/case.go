package assignment

import (
	"cmp"
	"maps"
	"slices"

	"maze/internal/course/notation"
	"maze/internal/course/supply"
	"maze/model"
)

// Case is one input, and what should come of it. A task is a part of a case that several share.
type Case struct {
	Name string `toml:"name"`
	Task string `toml:"task"`
	Job

	Rows  int     `toml:"rows"`
	Cols  int     `toml:"cols"`
	Count int     `toml:"mazes"`
	Solve int     `toml:"solve"` // the ID of the maze to find a path in
	Entry *[2]int `toml:"entry"` // as the assignment counts: [x, y]
	Exit  *[2]int `toml:"exit"`
	Seed  *int64  `toml:"seed"` // nil for another one in each run

	// A solver is given a maze: one that we make, or one that is written out.
	Supply supply.Kind `toml:"supply"`
	Text   string      `toml:"text"`

	// Where there is no way through, or the input is bad.
	BadInput bool   `toml:"bad_input"`
	Expect   string `toml:"expect"` // what the program says; "" for anything
	Status   *int   `toml:"status"` // nil for any there, and for 0 elsewhere

	Runs     int     `toml:"runs"`      // each with another clock, and other chance
	Seconds  float64 `toml:"seconds"`   // 0 for the suite's limit
	WarnOnly bool    `toml:"warn_only"` // the handout does not ask for it, so it costs no points
	Look     string  `toml:"look"`      // why a person should look if the case fails
}

// Job is how a program is given its input, and where and how it answers. It may stand at the top of a file, for all cases.
type Job struct {
	Origin     notation.Origin `toml:"origin"`
	CountsFrom int             `toml:"counts_from"`
	Ends       notation.Ends   `toml:"ends"`
	AnyEnding  bool            `toml:"any_ending"` // once it has answered, the program may end as it likes
	Maze       notation.Format `toml:"maze"`
	Input      Input           `toml:"input"`
	Output     Output          `toml:"output"`
}

// Input has templates, in which a case's values take the place of names such as {rows}.
type Input struct {
	Program   string            `toml:"program"`
	Arguments []string          `toml:"args"`
	Stdin     string            `toml:"stdin"`
	Files     map[string]string `toml:"files"` // by name
}

// Placeholders returns the names in the templates, in their order.
func (in Input) Placeholders() (names []string) {
	templates := append(slices.Clone(in.Arguments), in.Stdin)
	for _, name := range slices.Sorted(maps.Keys(in.Files)) {
		templates = append(templates, name, in.Files[name])
	}
	for _, template := range templates {
		names = append(names, notation.Placeholders(template)...)
	}
	return names
}

// Tells reports whether a program is told a value, such as "seed".
func (in Input) Tells(name string) bool { return slices.Contains(in.Placeholders(), name) }

// Output is a program's answers.
type Output struct {
	Maze MazeOutput `toml:"maze"`
	Path PathOutput `toml:"path"`
}

// Stdout is the source that is no file.
const Stdout = "stdout"

// Source is where an answer stands.
type Source struct {
	From string `toml:"from"` // Stdout, or the template of a file's name
	Nth  int    `toml:"nth"`  // which of several pictures it is, from 1; 0 for the likeliest
}

// IsFile reports whether the answer is in a file.
func (s Source) IsFile() bool { return s.From != "" && s.From != Stdout }

// MazeOutput is the mazes that a program makes.
type MazeOutput struct {
	Source
	Rules []Rule `toml:"rules"`
	Gaps  *int   `toml:"gaps"` // in the outer wall
}

// Rule is something that a program's mazes must be.
type Rule string

// The rules.
const (
	Perfect    Rule = "perfect"     // connected, and without loops
	Connected  Rule = "connected"   // every cell can be reached
	Solvable   Rule = "solvable"    // the exit can
	HasLoops   Rule = "loops"       // there is at least one
	Random     Rule = "random"      // they differ, unless they have one seed
	NoOpen3x3  Rule = "no-open-3x3" // no room is three wide and three high
	NoWall3x3  Rule = "no-wall-3x3" // nor is a block of wall tiles
	Sign       Rule = "sign"        // groups of closed cells draw something, and need not be reached
	DepthFirst Rule = "depth-first" // a walk with a stack from the first cell can have made it; this only warns
)

// Choices lists the rules.
func (Rule) Choices() []string {
	return []string{"perfect", "connected", "solvable", "loops", "random", "no-open-3x3", "no-wall-3x3", "sign", "depth-first"}
}

// PathOutput is the path that a program finds.
type PathOutput struct {
	Source
	notation.Spelling
	Kind    PathKind        `toml:"kind"`
	Picture notation.Format `toml:"picture"` // with the marks, where that is not in the maze's own format
}

// PathKind is what a path must be.
type PathKind string

// The kinds of path.
const (
	Simple   PathKind = "simple"   // no cell twice
	Shortest PathKind = "shortest" // and no longer than need be
	Walk     PathKind = "walk"     // cells may repeat
	Search   PathKind = "search"   // the whole walk of a search, with its steps back
)

// Choices lists the kinds.
func (PathKind) Choices() []string { return []string{"simple", "shortest", "walk", "search"} }

// Has reports whether the case's mazes are held to a rule.
func (c Case) Has(rule Rule) bool { return c.Generates() && slices.Contains(c.Output.Maze.Rules, rule) }

// Heeds reports whether one of the keys mazes, solve, seed, entry and exit reaches the case's program.
func (c Case) Heeds(name string) bool {
	if name == "entry" || name == "exit" {
		return c.Input.Tells(name+".x") || c.IsSupplied() && c.Ends != notation.InCorners
	}
	return c.Input.Tells(name)
}

// IsSupplied reports whether the program is given a maze.
func (c Case) IsSupplied() bool { return c.Supply != "" || c.Text != "" }

// HasNoWay reports whether the program should say that there is no path.
func (c Case) HasNoWay() bool { return c.Supply == supply.NoWay }

// AsksForWork reports whether the program should make a maze or find a path, and not only say why it cannot.
func (c Case) AsksForWork() bool { return !c.BadInput && !c.HasNoWay() }

// Generates reports whether the program should make mazes.
func (c Case) Generates() bool { return c.AsksForWork() && !c.IsSupplied() }

// Solves reports whether the program should find a path.
func (c Case) Solves() bool { return c.AsksForWork() && c.Output.Path.Form != "" }

// PathPicture is the format of the picture in which a path is marked.
func (c Case) PathPicture() notation.Format {
	return cmp.Or(c.Output.Path.Picture, c.Maze)
}

// Axes count the cells of a maze of some size as the assignment does.
func (c Case) Axes(rows, cols int) notation.Axes {
	return notation.Axes{Origin: c.Origin, First: c.CountsFrom, Rows: rows, Cols: cols}
}

// Points returns the case's own ends, or else the corners: inside the outer wall, where that is made of tiles.
func (c Case) Points() (entry, exit notation.Point) {
	entry, exit = c.Axes(c.Rows, c.Cols).Corners()
	if c.Maze.Border {
		entry, exit = notation.Point{X: entry.X + 1, Y: entry.Y + 1}, notation.Point{X: exit.X - 1, Y: exit.Y - 1}
	}
	if c.Entry != nil {
		entry = notation.Point{X: c.Entry[0], Y: c.Entry[1]}
	}
	if c.Exit != nil {
		exit = notation.Point{X: c.Exit[0], Y: c.Exit[1]}
	}
	return entry, exit
}

// HasFixedEnds reports whether the ends are at its Points, and not wherever a picture shows them.
func (c Case) HasFixedEnds() bool {
	return c.Ends == notation.InCorners || c.Entry != nil || c.Exit != nil
}

// FixedEnds returns the cells of its Points in a maze of its size.
func (c Case) FixedEnds() model.Ends {
	entry, exit := c.Points()
	axes := c.Axes(c.Rows, c.Cols)
	return model.Ends{Entry: axes.Cell(entry), Exit: axes.Cell(exit)}
}

// Cells returns how many cells the case asks for, in all its mazes.
func (c Case) Cells() int { return max(1, c.Count) * c.Rows * c.Cols }

// Supplied returns the maze that a solver is given in a run with some chance. Bad input that is written out is only text.
func (c Case) Supplied(chance uint32) (supply.Maze, error) {
	if c.Text != "" && c.BadInput {
		return supply.Maze{Text: c.Text}, nil
	}
	ends := c.FixedEnds()
	if c.Text != "" {
		m, _, err := supply.Read(c.Text, c.Maze, c.Ends)
		if err != nil {
			return supply.Maze{}, err
		}
		return supply.Given(m, ends, c.Text), nil
	}
	order := supply.Order{Kind: c.Supply, Format: c.Maze, Rows: c.Rows, Cols: c.Cols, Place: c.Ends}
	if c.HasFixedEnds() {
		order.Ends = &ends
	}
	return supply.Make(order, chance)
}
