package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/supply"
	"maze/internal/words"
	"maze/persistence"
)

// Preview is what the first run of a case sends to a program, and what it expects back.
type Preview struct {
	Command  string // the program and its arguments, for people
	Sent     []Text // standard input and the files
	Expected []string
	// Example is an answer in the right form, where the case is small enough. It need not keep every rule for mazes.
	Example []Text
	Lines   []string // the names of the rubric's lines that the case counts for
}

// Text is a file, or else standard input or output.
type Text struct{ File, Text string }

// Title names the text for people, given what it is called if it is no file.
func (t Text) Title(stream string) string { return cmp.Or(t.File, stream) }

// PreviewOf shows the case at a place in a suite.
func PreviewOf(s *assignment.Suite, place int) (Preview, error) {
	const mostExampleCells = 4000
	p := newPlan(s)
	t := &trial{slot: &slot{plan: &p, Case: s.Cases[place], round: 1}}
	err := t.settle(0)
	if err != nil {
		return Preview{}, err
	}
	t.given = t.asked
	r := t.request()
	preview := Preview{Command: strings.Join(append([]string{r.Program}, r.Arguments...), " "), Expected: t.expectations()}
	if r.Stdin != "" {
		preview.Sent = []Text{{Text: r.Stdin}}
	}
	for _, name := range slices.Sorted(maps.Keys(r.Files)) {
		preview.Sent = append(preview.Sent, Text{name, string(r.Files[name])})
	}
	for _, line := range s.Rubric {
		if p.countsFor(t.Case, line) {
			preview.Lines = append(preview.Lines, line.Name)
		}
	}
	if t.Cells() <= mostExampleCells {
		preview.Example = t.example()
	}
	return preview, nil
}

func placeOf(file string) string {
	if file == "" {
		return "on standard output"
	}
	return "in " + file
}

var (
	ruleWords = map[assignment.Rule]string{
		assignment.Perfect: "perfect", assignment.Connected: "connected", assignment.Solvable: "with a way from the entry to the exit",
		assignment.HasLoops: "with loops", assignment.Random: "random", assignment.NoOpen3x3: "with no room of 3 by 3",
		assignment.NoWall3x3: "with no block of 3 by 3 walls", assignment.Sign: "with a sign of closed cells", assignment.DepthFirst: "made depth first",
	}
	pathWords = map[assignment.PathKind]string{
		assignment.Simple: "A path", assignment.Shortest: "A shortest path", assignment.Walk: "A walk", assignment.Search: "The whole walk of a search",
	}
)

// expectations are a sentence each.
func (t *trial) expectations() (sentences []string) {
	say := func(format string, arguments ...any) {
		sentences = append(sentences, fmt.Sprintf(format, arguments...))
	}
	if t.Generates() {
		kinds := []string{words.Size(t.Rows, t.Cols)}
		for _, rule := range t.Output.Maze.Rules {
			kinds = append(kinds, ruleWords[rule])
		}
		place := placeOf(t.mazeSource(1))
		if t.mazeSource(1) != t.mazeSource(t.Count) {
			place += " to " + t.mazeSource(t.Count)
		}
		say("%s of %s %s: %s.", words.Count(t.Count, "maze"), t.Maze.Words(), place, strings.Join(kinds, ", "))
	}
	if t.Solves() {
		axes := t.Axes(t.Rows, t.Cols)
		ends := fmt.Sprintf("from %s to %s", axes.Name(axes.Cell(t.asked.entry)), axes.Name(axes.Cell(t.asked.exit)))
		if t.Generates() && !t.HasFixedEnds() {
			ends = "between the maze's " + string(t.Ends)
		}
		kind := pathWords[t.Output.Path.Kind]
		if t.Output.Path.Form == notation.Length {
			kind = "The length of the shortest path"
		}
		say("%s %s, as %s %s.", kind, ends, t.Output.Path.Words(), placeOf(t.pathSource()))
	}
	switch {
	case t.AsksForWork():
	case t.Expect != "":
		say("The words %q.", t.Expect)
	default:
		say("A message or an error status, and no answer.")
	}
	switch {
	case t.AsksForWork() && t.AnyEnding:
		say("After that it may end as it likes.")
	case t.AsksForWork() || t.Status != nil:
		say("It ends with status %d.", t.wantedStatus())
	default:
		say("It ends with any status, and does not crash.")
	}
	return sentences
}

// example is nil where none can be made.
func (t *trial) example() (texts []Text) {
	write := func(file, text string) {
		place := slices.IndexFunc(texts, func(earlier Text) bool { return earlier.File == file })
		if place < 0 {
			texts = append(texts, Text{file, text})
			return
		}
		texts[place].Text = strings.TrimSuffix(texts[place].Text, "\n") + "\n\n" + text
	}
	if !t.AsksForWork() {
		if t.Expect != "" {
			write("", t.Expect+"\n")
		}
		return texts
	}
	solved, chance := t.supplied, t.chance
	if t.Input.Tells("seed") {
		chance = uint32(t.asked.seed)
	}
	for id := 1; t.Generates() && id <= t.Count; id++ {
		made, err := supply.Make(t.exampleOrder(), chance+uint32(id)*1_000_003)
		if err != nil {
			return nil
		}
		if id == t.Solve {
			solved = made
		}
		if t.Output.Path.Form != notation.Nodes { // whose writer begins with the maze
			write(t.mazeSource(id), made.Text)
		}
	}
	if !t.Solves() {
		return texts
	}
	spelling := t.Output.Path.Spelling
	spelling.After = t.asked.fill(spelling.After)
	sheet := persistence.Sheet{Maze: solved.Maze, Ends: &solved.Ends, Path: solved.Way}
	if spelling.Form != notation.Marks && spelling.Form != notation.Nodes {
		if t.Output.Path.Kind == assignment.Search {
			sheet.Path = newMarked(solved.Maze, slices.Collect(solved.Maze.Cells())).tour(solved.Way)
		}
		write(t.pathSource(), spelling.Write(sheet.Path, t.Axes(t.Rows, t.Cols)))
		return texts
	}
	const mostPictures = 5
	unsolved, _ := t.PathPicture().Write(sheet.WithoutPath()) // the suite has been validated
	for before := len(only(texts, func(text Text) bool { return text.File == t.pathSource() })); before+1 < min(t.Output.Path.Nth, mostPictures); before++ {
		write(t.pathSource(), unsolved)
	}
	text, _ := t.PathPicture().Write(sheet)
	write(t.pathSource(), text)
	return texts
}

func (t *trial) exampleOrder() supply.Order {
	order := supply.Order{Kind: supply.Perfect, Format: t.Maze, Rows: t.Rows, Cols: t.Cols, Place: t.Ends}
	if t.Has(assignment.HasLoops) {
		order.Kind = supply.Loops
	}
	if t.HasFixedEnds() {
		ends := t.FixedEnds()
		order.Ends = &ends
	}
	return order
}
