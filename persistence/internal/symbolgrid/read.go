package symbolgrid

import (
	"bytes"
	"fmt"
	"strings"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

var errTooManyLines = fmt.Errorf("the picture is %w: as text it may have 2,000,001 lines", model.ErrTooLarge)

// Doubt is the answer to a grid in which no walls were made out. It is a parsed.ErrNoMaze, so other
// formats get their turn, and is worth showing if none fits.
type Doubt struct {
	Symbols string
	Reason  error
}

func (d *Doubt) Error() string { return d.Reason.Error() }
func (d *Doubt) Unwrap() error { return parsed.ErrNoMaze }

// Read reads the one grid of symbols in a text: as cells if it fits their lattice, or else as tiles.
func Read(result *parsed.Result, text []byte) error {
	a := newAlphabet(result.Overrule.Wall)
	h, hasHeading := findHeading(text)
	if hasHeading {
		return h.readBelow(result, a)
	}
	found, err := a.search(result, text)
	if err != nil {
		return err
	}
	g := found.maze
	result.Symbols, result.Wall = g.symbols(), g.wall
	result.IsTileMap = result.Overrule.Tiles
	result.GridPrevails = 2*found.mazeLines >= filledLines(text)
	result.IsWalledIn = g.isBorder(g.rows[0])
	if found.fault != nil {
		return found.fault
	}
	if err := g.checkRows(); err != nil {
		return err
	}
	if err := g.read(result, found.solved); err != nil {
		return err
	}
	g.checkSizeLine(result)
	return g.reportBeside(result)
}

func (g *grid) read(result *parsed.Result, solved *grid) error {
	if !result.Overrule.Tiles {
		isLattice, err := g.readLattice(result, solved)
		if isLattice {
			return err
		}
	}
	result.IsTileMap = true
	return g.readTiles(result, solved)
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
	isOverruled := result.Overrule != parsed.Overrule{}
	var before *passage
	for p := range a.passages(text) {
		g := a.mazeOrNil(p, isOverruled, &err)
		switch {
		case p.isEndless() && !p.hasDigits():
			return found, errTooManyLines
		case g != nil && g.wall == "1" && result.NamedEnds != nil:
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

// mazeOrNil returns the maze that a passage is. If it is some other grid, doubt is set to say so.
func (a *alphabet) mazeOrNil(p *passage, isOverruled bool, doubt *error) *grid {
	if len(p.rows) < 2 || p.isEndless() || p.longest < fewestSide {
		return nil
	}
	g := a.gridOf(p)
	g.keepOpenRow()
	if g.isMaze(isOverruled) {
		return g
	}
	if g.lacksOnlyWall() {
		reason := parsed.ErrorAt(g.rows[0].line(), "no walls were made out in this grid of %q; if it is a maze, name them with --wall", g.symbols())
		*doubt = &Doubt{Symbols: g.symbols(), Reason: reason}
	}
	return nil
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

// setEnds gives a result the ends that are marked in a grid or, failing that, in its solved copy.
func (g *grid) setEnds(result *parsed.Result, solved *grid, cellAt func(x, y int) model.Cell) {
	g.marks(cellAt).SetEnds(result)
	if solved != nil && (result.Entry == nil || result.Exit == nil) {
		second := parsed.Result{Maze: result.Maze, Entry: result.Entry, Exit: result.Exit}
		solved.marks(cellAt).SetEnds(&second)
		if second.Reading != "" {
			result.Entry, result.Exit = second.Entry, second.Exit
			result.Describe(second.Reading + " in the second picture")
		}
	}
	isPacmanSearch := g.wall == "%" && g.counts['.'] == 1 && result.Entry != nil && result.Exit == nil
	if !isPacmanSearch {
		return
	}
	for y, r := range g.rows {
		x := bytes.IndexByte(r.symbols, '.')
		if x >= 0 {
			result.Exit = new(cellAt(x, y))
			result.Reading += " to the dot"
		}
	}
}

func (g *grid) marks(cellAt func(x, y int) model.Cell) *picture.EndMarks {
	var isEnd symbolSet
	for code, char := range g.chars {
		isEnd[code] = picture.IsEndMark(char) && !g.isWall[code]
	}
	var marks picture.EndMarks
	for y, r := range g.rows {
		for x, symbol := range r.symbols {
			if isEnd[symbol] {
				marks.Add(cellAt(x, y), g.chars[symbol])
			}
		}
	}
	return &marks
}
