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
	top, height, err := findBlockPicture(text)
	if err != nil {
		return err
	}
	p, err := newBlockPicture(top, height)
	if err != nil {
		return err
	}
	grid, err := p.readPixels(result)
	if err != nil {
		return err
	}
	lines := linesOf(p.rows)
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

// findBlockPicture returns the first line of the one block picture in a text, and its number of lines,
// which are the next ones that are not empty.
func findBlockPicture(text []byte) (top cursor, height int, err error) {
	const lowest = 3
	var interruption row
	for at := firstLineOf(text); !at.ended; at = at.next() {
		line := trimEnd(at.text)
		hasWall := bytes.IndexByte(line, '#') >= 0
		fits := (hasWall || height > 0) && isBlockLine(line)
		isInterrupted := interruption.number > 0
		switch {
		case height > mostLines:
			return top, 0, errTooManyLines
		case len(line) == 0:
		case !fits && height < lowest:
			height = 0 // only the rule of a banner
		case !fits && !isInterrupted:
			interruption = at.row
		case fits && !isInterrupted:
			if height == 0 {
				top = at
			}
			height++
		case fits && hasWall:
			return top, 0, parsed.ErrorAt(interruption.number,
				"%q interrupts the picture, which may hold only #, spaces and marks", scan.Excerpt(interruption.text))
		}
	}
	if height < lowest && !isOpenRow(top, height) {
		return top, 0, parsed.ErrNoMaze
	}
	return top, height, nil
}

// isOpenRow reports whether two walls have one empty line between them, as a maze of one row has if it
// is open at both ends.
func isOpenRow(top cursor, height int) bool {
	return height == 2 && top.next().filled().number == top.number+2
}

// blockPicture is the lines of a picture of blocks, with its measures in characters.
type blockPicture struct {
	rows          []row
	indent, width int
	stretch       int // how many characters make a block
}

// newBlockPicture takes the measures from the first line, and holds the others to them before memory
// is spent on a maze.
func newBlockPicture(top cursor, height int) (*blockPicture, error) {
	p := &blockPicture{indent: bytes.IndexByte(top.text, '#'), stretch: 1}
	end := bytes.LastIndexByte(top.text, '#') + 1
	p.width = end - p.indent
	if p.width%2 == 0 { // a grid is odd, so each character must be doubled
		p.stretch = 2
	}
	keepsEmptyLine := isOpenRow(top, height)
	if keepsEmptyLine {
		height++
	}
	if err := picture.CheckGridSize(p.width/p.stretch, height); err != nil {
		return nil, parsed.ErrorAt(top.number, "%w", err)
	}
	p.rows = make([]row, 0, height)
	for at := top; len(p.rows) < height; at = at.next() {
		line := trimEnd(at.text)
		if len(line) == 0 && !keepsEmptyLine {
			continue
		}
		isTooLong := len(line) > end
		lacksPosts := len(p.rows)%2 == 0 && len(line) < end
		isIndented := scan.IsBlank(line[:min(p.indent, len(line))])
		if isTooLong || lacksPosts || !isIndented {
			return nil, parsed.ErrorAt(at.number, "%q does not line up with the picture's first line", scan.Excerpt(line))
		}
		p.rows = append(p.rows, row{at.number, line})
	}
	return p, nil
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
