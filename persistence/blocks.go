package persistence

import (
	"bytes"
	"strings"

	"maze/model"
)

// writeBlocks marks the entry S, the exit E and the path between with dots.
func writeBlocks(out *output, sheet Sheet, _ Options) error {
	ends, path := sheet.ends(), floorWith(sheet.Maze, sheet.Path, '.')
	writeGrid(out, sheet.Maze, glyphs{'#', '#', '#'}, gapsAt(sheet.Maze, ends), func(c model.Cell) byte {
		switch {
		case ends != nil && c == ends.Entry:
			return 'S'
		case ends != nil && c == ends.Exit:
			return 'E'
		}
		return path(c)
	})
	return nil
}

func isBlockLine(line []byte) bool {
	return !bytes.ContainsFunc(line, func(r rune) bool { return !strings.ContainsRune("# \t"+entryMarks+exitMarks+pathMarks, r) })
}

// findBlockRows returns the lines of the one block picture in a text.
func findBlockRows(text []byte) (rows []textRow, err error) {
	var lastEmpty textRow
	interrupted := textRow{}
	for number, line := range lines(text) {
		line = bytes.TrimRight(line, " \t")
		hasWall := bytes.IndexByte(line, '#') >= 0
		switch {
		case len(rows) > mostPictureLines:
			return nil, errTooManyLines
		case len(line) == 0:
			lastEmpty = textRow{number, line}
		case !isBlockLine(line) || !hasWall && len(rows) == 0:
			if len(rows) < 3 {
				rows = nil // only the rule of a banner
			} else if interrupted.number == 0 {
				interrupted = textRow{number, line}
			}
		case interrupted.number > 0 && hasWall:
			return nil, errorAt(interrupted.number, "%q interrupts the picture, which may hold only #, spaces and marks", excerpt(interrupted.text))
		case interrupted.number == 0:
			rows = append(rows, textRow{number, line})
		}
	}
	if len(rows) == 2 && lastEmpty.number > rows[0].number && rows[1].number-rows[0].number == 2 {
		return []textRow{rows[0], {number: rows[0].number + 1}, rows[1]}, nil // one row, open at both ends
	}
	if len(rows) < 3 {
		return nil, errNoMaze
	}
	return rows, nil
}

// parseBlocks reads text in which a wall is one or two of "#" or "█".
func parseBlocks(d *Document, text []byte) error {
	if bytes.Contains(text, []byte("█")) {
		text = bytes.ReplaceAll(text, []byte("█"), []byte("#"))
	}
	if bytes.IndexByte(text, '#') < 0 {
		return errNoMaze
	}
	rows, err := findBlockRows(text)
	if err != nil {
		return err
	}
	indent := bytes.IndexByte(rows[0].text, '#')
	width := bytes.LastIndexByte(rows[0].text, '#') + 1 - indent
	stretch := 2 - width%2 // an odd grid is an even number of characters wide only if each is doubled
	if err := checkOddGrid(width/stretch, len(rows)); err != nil {
		return lineError{rows[0].number, err}
	}
	for i, row := range rows {
		// Lines of posts must be whole before memory is spent on them.
		if len(row.text) > indent+width || i%2 == 0 && len(row.text) < indent+width || !isBlank(row.text[:min(indent, len(row.text))]) {
			return errorAt(row.number, "%q does not line up with the picture's first line", excerpt(row.text))
		}
	}
	b := newBitmap(width/stretch, len(rows))
	for y, row := range rows {
		for x := range b.width {
			left, right := charAt(row.text, indent+x*stretch), charAt(row.text, indent+x*stretch+stretch-1)
			if (left == '#') != (right == '#') {
				return errorAt(row.number, "not a grid maze: column %d has half a wall", indent+x*stretch+1)
			}
			if left == '#' {
				b.set(x, y)
			} else if mark := max(left, right); mark != ' ' {
				d.mark(model.Cell{X: min(x, b.width-2) / 2, Y: (b.height - 2 - min(max(y, 1), b.height-2)) / 2}, mark)
			}
		}
	}
	d.cellLine = func(c model.Cell) int { return rows[len(rows)-2-2*c.Y].number }
	return d.fillFromBitmap(b, func(y int) int { return rows[y].number })
}
