package symbolgrid

import (
	"errors"
	"strings"

	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

// Doubt is the answer to a grid in which no walls were made out. It is a parsed.ErrNoMaze, so other
// formats get their turn, and is worth showing if none fits.
type Doubt struct {
	Symbols string
	Reason  error
}

func (d *Doubt) Error() string { return d.Reason.Error() }
func (d *Doubt) Unwrap() error { return parsed.ErrNoMaze }

// TilesFormat is the name of the format of a grid that is taken for tiles, not for cells with walls between them.
const TilesFormat = "tiles"

// Details is what only a grid of symbols has.
type Details struct {
	Symbols string // its distinct characters
	Wall    string // those that were taken for walls, unless it was refused
}

// Read reads the one grid of symbols in a text: as cells if it fits their lattice, or else as tiles.
func Read(result *parsed.Result, text []byte) error {
	a := newAlphabet(result.Request.Overrule.Wall)
	h, hasHeading := findHeading(text)
	if hasHeading {
		return h.readBelow(result, a)
	}
	found, err := a.search(result, text)
	if errors.Is(err, picture.ErrTooManyLines) {
		result.Certainty = parsed.Incidental
	}
	if err != nil {
		return err
	}
	err = found.read(result)
	found.maze.offerChoices(result, text, err)
	found.maze.noteSymbols(result, err)
	result.Certainty = found.certainty(result, text, err)
	return err
}

// noteSymbols is given the outcome of reading the grid.
func (g *grid) noteSymbols(result *parsed.Result, refusal error) {
	details := Details{Symbols: g.symbols()}
	if refusal == nil {
		details.Wall = g.wall
	}
	result.Details = details
}

// certainty tells a maze from a table, and from a grid in a program's source.
func (found finds) certainty(result *parsed.Result, text []byte, refusal error) parsed.Certainty {
	g, isRead := found.maze, refusal == nil
	switch {
	case isRead && result.Format != TilesFormat && strings.ContainsAny(g.wall, "#█"):
		return parsed.Certain
	case 2*found.mazeLines < filledLines(text):
		return parsed.Incidental
	case g.isBorder(g.rows[0]), isRead && result.Entry != nil && result.Exit != nil:
		return parsed.Probable
	default:
		return parsed.Possible
	}
}

func (found finds) read(result *parsed.Result) error {
	g := found.maze
	if result.Request.Overrule.Tiles {
		result.Format = TilesFormat
	}
	if found.fault != nil {
		return found.fault
	}
	if err := g.checkRows(); err != nil {
		return err
	}
	for _, side := range g.present(&g.counts, frameSides) {
		if g.counts[g.code(side)] >= len(g.rows) && !strings.ContainsRune(g.wall, side) && g.chosen == "" {
			return parsed.ErrorAt(g.rows[0].line(), "it is unclear whether %c is wall, floor or a frame; "+
				"a frame needs a line above and below it, and --wall names all the walls", side)
		}
	}
	if g.rivals != nil {
		result.Format = TilesFormat
		return parsed.ErrorAt(g.rows[0].line(), "it is unclear whether %s is wall; name the wall with --wall", strings.Join(g.rivals, " or "))
	}
	style, err := g.propose(result.Request.Overrule)
	if err != nil {
		return err
	}
	err = g.readIn(result, style, found.solved)
	if err != nil {
		return err
	}
	if !style.Blocks && !result.Request.Overrule.Tiles && !g.hasCosts() {
		g.noteMissingWalls(result)
	}
	g.checkSizeLine(result)
	return g.reportBeside(result)
}

// offerChoices lists the readings that would settle a refusal, if it is a doubt.
func (g *grid) offerChoices(result *parsed.Result, text []byte, refusal error) {
	overrule := result.Request.Overrule
	if errors.Is(refusal, errNumbering) && overrule.Numbers == "" {
		for _, overrule.Numbers = range Numberings {
			result.Offer(Read, text, overrule)
		}
		return
	}
	for _, overrule.Wall = range g.rivals {
		result.Offer(Read, text, overrule)
	}
}

// propose returns the style of a grid whose wall is chosen: blocks if it fits their lattice, or else tiles.
func (g *grid) propose(overrule parsed.Overrule) (parsed.Style, error) {
	style := parsed.Style{Wall: g.wall, Path: g.pathSymbols(), Width: 1}
	if overrule.Tiles || g.hasCosts() { // blocks have no costs
		return style, nil
	}
	style.Width = g.latticeStretch()
	style.Blocks = style.Width > 0
	if style.Blocks {
		return style, nil
	}
	for _, stretch := range g.stretches() {
		if g.breaksOff(g.rowsOnLattice(stretch), g.width/stretch) {
			return style, parsed.ErrorAt(g.last().line(),
				"the picture breaks off here; it needs a bottom wall, or --tiles to be read as a tile map")
		}
	}
	style.Width = g.tileStretch()
	return style, nil
}

// readIn makes the maze, the ends and the path of a grid, in a style that was stated or proposed.
func (g *grid) readIn(result *parsed.Result, style parsed.Style, solved *grid) error {
	makeMaze := g.makeCells
	if !style.Blocks {
		makeMaze, result.Format = g.makeTiles, TilesFormat
	}
	err := makeMaze(result, style.Width)
	if err != nil {
		return err
	}
	if !g.isStated {
		g.describeSymbols(result)
	}
	g.markEnds(result, style, solved)
	err = g.readNumberedEnds(result, style)
	if err != nil {
		return err
	}
	if style.Blocks {
		picture.NoteIfCutShort(result, g.rows[0].line(), g.last().line())
		picture.DescribeGaps(result)
		picture.CloseGaps(result)
	} else {
		g.takeGaps(result)
	}
	g.readPath(result, style)
	return nil
}

// finds is what a text holds.
type finds struct {
	maze      *grid
	solved    *grid // the same maze once more, as programs print it with its path
	mazeLines int
	fault     error
}

func (a *alphabet) search(result *parsed.Result, text []byte) (found finds, err error) {
	err = parsed.ErrNoMaze
	isOverruled := result.Request.Overrule.Wall != "" || result.Request.Overrule.Tiles
	var before *passage
	for p := range a.passages(text) {
		g, doubt := a.mazeOf(p, isOverruled)
		if doubt != nil {
			err = doubt
		}
		switch {
		case p.isEndless() && !p.hasDigits():
			return found, picture.ErrTooManyLines
		case g != nil && g.wall == "1" && result.Request.NamedEnds != nil:
			return found, parsed.ErrNoMaze // a path file with several steps a line
		case found.maze == nil && g != nil:
			found.maze, found.mazeLines = g, len(g.rows)
			found.fault = g.checkApart(before)
		case found.maze == nil:
			before = p
		case g == nil:
			found.fault = found.maze.checkApart(p)
		case found.maze.hasWallsOf(g):
			found.solved = g
			found.mazeLines += len(g.rows)
		default:
			found.fault = found.maze.secondMazeError(g)
			found.mazeLines += len(g.rows)
		}
		if found.fault != nil {
			break
		}
	}
	if found.maze == nil {
		return found, err
	}
	return found, nil
}

// mazeOf returns the maze that a passage is, or a doubt if it is some other grid, or neither.
func (a *alphabet) mazeOf(p *passage, isOverruled bool) (*grid, *Doubt) {
	if len(p.rows) < 2 && p.figures == nil || p.isEndless() || p.longest < fewestSide {
		return nil, nil
	}
	g := a.gridOf(p)
	g.keepOpenRow()
	if g.isMaze(isOverruled) {
		return g, nil
	}
	if !g.lacksOnlyWall() {
		return nil, nil
	}
	reason := parsed.ErrorAt(g.rows[0].line(), "no walls were made out in this grid of %q; if it is a maze, name them with --wall", g.symbols())
	return nil, &Doubt{Symbols: g.symbols(), Reason: reason}
}

func filledLines(text []byte) (count int) {
	for _, line := range scan.Lines(text) {
		if !scan.IsBlank(line) {
			count++
		}
	}
	return count
}

// hasWallsOf reports whether two grids differ only in what is on their floor.
func (g *grid) hasWallsOf(other *grid) bool {
	if len(g.rows) != len(other.rows) || g.width != other.width {
		return false
	}
	for y, r := range g.rows {
		for x := range g.width {
			if g.isWall[r.at(x)] != other.isWall[other.rows[y].at(x)] {
				return false
			}
		}
	}
	return true
}

// describeSymbols says what was taken for wall, and what for floor for want of a better meaning.
func (g *grid) describeSymbols(result *parsed.Result) {
	if g.wall != "" {
		result.Describe(listOf(g.wall) + " wall")
	}
	if g.hasCosts() {
		result.Describe("digits are costs")
	}
	strangers, _ := g.strangers()
	if strangers != "" {
		result.Describe(listOf(strangers) + " floor")
	}
}

// listOf returns "# is" or "@ T are".
func listOf(chars string) string {
	names := strings.Split(chars, "")
	for i, name := range names {
		if name == " " {
			names[i] = "space"
		}
	}
	if len(names) == 1 {
		return names[0] + " is"
	}
	return strings.Join(names, " ") + " are"
}
