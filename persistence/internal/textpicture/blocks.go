package textpicture

import (
	"bytes"

	"maze/model"
	"maze/persistence/internal/output"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

// WriteBlocks draws walls as #, and marks the entry S, the exit E and the path between with dots.
// The ends may be nil.
func WriteBlocks(out *output.Buffer, m *model.Maze, ends *model.Ends, path model.Path) error {
	onPath := cellsOn(m, path)
	return writeGrid(out, m, glyphs{'#', '#', '#'}, picture.GapsAt(m, ends), func(c model.Cell) byte {
		switch {
		case ends != nil && c == ends.Entry:
			return 'S'
		case ends != nil && c == ends.Exit:
			return 'E'
		case onPath.contains(c):
			return '.'
		default:
			return ' '
		}
	})
}

// ReadBlocks reads a text in which a wall is one or two of "#" or "█".
func ReadBlocks(result *parsed.Result, text []byte) error {
	if bytes.Contains(text, []byte("█")) {
		text = bytes.ReplaceAll(text, []byte("█"), []byte("#"))
	}
	if bytes.IndexByte(text, '#') < 0 {
		return parsed.ErrNoMaze
	}
	rows, err := findBlockRows(text)
	if err != nil {
		return err
	}
	p := blockPicture{rows: rows}
	if err := p.measure(); err != nil {
		return err
	}
	grid, err := p.readPixels(result)
	if err != nil {
		return err
	}
	lines := linesOf(rows)
	result.CellLine = lines.ofCell
	return picture.ReadGrid(result, grid, lines)
}

// inBlockPicture says which characters such a picture may hold.
var inBlockPicture = func() (table [256]bool) {
	for char := range table {
		table[char] = char == '#' || char == ' ' || char == '\t' || marks[char] != noMark
	}
	return table
}()

func isBlockLine(line []byte) bool {
	for _, char := range line {
		if !inBlockPicture[char] {
			return false
		}
	}
	return true
}

// findBlockRows returns the lines of the one block picture in a text.
func findBlockRows(text []byte) (rows []row, err error) {
	const fewestRows = 3
	var interruption row
	lastEmpty := 0
	for number, line := range scan.Lines(text) {
		line = trimEnd(line)
		hasWall := bytes.IndexByte(line, '#') >= 0
		fits := (hasWall || len(rows) > 0) && isBlockLine(line)
		isInterrupted := interruption.number > 0
		switch {
		case len(rows) > mostLines:
			return nil, errTooManyLines
		case len(line) == 0:
			lastEmpty = number
		case !fits && len(rows) < fewestRows:
			rows = rows[:0] // only the rule of a banner
		case !fits && !isInterrupted:
			interruption = row{number, line}
		case fits && !isInterrupted:
			rows = appendRow(rows, row{number, line})
		case fits && hasWall:
			return nil, parsed.ErrorAt(interruption.number,
				"%q interrupts the picture, which may hold only #, spaces and marks", scan.Excerpt(interruption.text))
		}
	}
	// A maze of one row that is open at both ends has an empty line between its two walls.
	if len(rows) == 2 && lastEmpty > rows[0].number && rows[1].number == rows[0].number+2 {
		return []row{rows[0], {number: rows[0].number + 1}, rows[1]}, nil
	}
	if len(rows) < fewestRows {
		return nil, parsed.ErrNoMaze
	}
	return rows, nil
}

// blockPicture is the lines of a picture of blocks, with its measures in characters.
type blockPicture struct {
	rows          []row
	indent, width int
	stretch       int // how many characters make a block
}

// measure takes the measures from the first line, and holds the others to them before memory is spent.
func (p *blockPicture) measure() error {
	top := p.rows[0]
	p.indent = bytes.IndexByte(top.text, '#')
	end := bytes.LastIndexByte(top.text, '#') + 1
	p.width = end - p.indent
	p.stretch = 1
	if p.width%2 == 0 { // a grid is odd, so each character must be doubled
		p.stretch = 2
	}
	if err := picture.CheckGridSize(p.width/p.stretch, len(p.rows)); err != nil {
		return parsed.ErrorAt(top.number, "%w", err)
	}
	for i, row := range p.rows {
		isTooLong := len(row.text) > end
		lacksPosts := i%2 == 0 && len(row.text) < end
		isIndented := scan.IsBlank(row.text[:min(p.indent, len(row.text))])
		if isTooLong || lacksPosts || !isIndented {
			return parsed.ErrorAt(row.number, "%q does not line up with the picture's first line", scan.Excerpt(row.text))
		}
	}
	return nil
}

// readPixels returns a pixel for each block, and gives the result the ends that are marked.
func (p *blockPicture) readPixels(result *parsed.Result) (picture.Bitmap, error) {
	grid := picture.NewBitmap(p.width/p.stretch, len(p.rows))
	for y, row := range p.rows {
		for x := range grid.Width {
			column := p.indent + x*p.stretch
			left, right := row.at(column), row.at(column+p.stretch-1)
			switch {
			case left == '#' && right == '#':
				grid.Set(x, y)
			case left == '#' || right == '#':
				return grid, parsed.ErrorAt(row.number, "not a grid maze: column %d has half a wall", column+1)
			case left != ' ' || right != ' ':
				takeEnd(result, nearestCell(grid, x, y), marks[max(left, right)])
			}
		}
	}
	return grid, nil
}

// nearestCell returns the cell at a pixel, or one beside it for a mark that stands in a gap.
func nearestCell(grid picture.Bitmap, x, y int) model.Cell {
	x = min(x, grid.Width-2)
	y = min(max(y, 1), grid.Height-2)
	return model.Cell{X: x / 2, Y: (grid.Height - 2 - y) / 2}
}
