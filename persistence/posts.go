package persistence

import (
	"bytes"
	"fmt"

	"maze/model"
)

// postPicture is a picture with posts: +-+, +--+, +---+ or o---o.
type postPicture struct {
	indent, pitch, cols int
	rows                []textRow // lines of posts and lines of cells in turn, from the top
}

// parsePostLine returns the measures of a line that has evenly spaced posts with dashes or spaces between.
func parsePostLine(line []byte) (p postPicture, ok bool) {
	body := bytes.TrimLeft(line, " \t")
	p.indent = len(line) - len(body)
	if body = bytes.TrimRight(body, " \t"); len(body) < 3 || !isIn("+oO", body[0]) {
		return p, false
	}
	if p.pitch = bytes.IndexByte(body[1:], body[0]) + 1; p.pitch < 2 || (len(body)-1)%p.pitch != 0 {
		return p, false
	}
	for i, char := range body {
		if between := body[min(i-i%p.pitch+1, len(body)-1)]; i%p.pitch == 0 && char != body[0] ||
			i%p.pitch != 0 && (char != between || char != '-' && char != ' ') {
			return p, false
		}
	}
	p.cols = (len(body) - 1) / p.pitch
	return p, body[0] == '+' || bytes.IndexByte(body, '-') >= 0 || p.pitch > 2 // "O O O" is a row of marks
}

func (p *postPicture) width() int { return p.indent + p.cols*p.pitch + 1 }

// takes reports whether a line is a further line of this picture's posts.
func (p *postPicture) takes(line []byte) bool {
	other, ok := parsePostLine(line)
	return ok && other.indent == p.indent && other.pitch == p.pitch && other.cols == p.cols &&
		line[p.indent] == p.rows[0].text[p.indent]
}

// checkCells returns an error unless a line has only walls between the cells and one mark at most in each.
func (p *postPicture) checkCells(row textRow) error {
	marks := 0
	for column, char := range bytes.TrimRight(row.text, " \t") {
		atWall := column >= p.indent && (column-p.indent)%p.pitch == 0
		if atWall {
			marks = 0
		} else if char != ' ' {
			marks++
		}
		inside := column >= p.indent && column < p.width()
		if isSpace := char == ' ' || char == '\t' && !inside; !isSpace &&
			(!inside || atWall && char != '|' || !atWall && (marks > 1 || !isIn(entryMarks+exitMarks+pathMarks, char))) {
			return errorAt(row.number, "%q is no row of a maze: column %d has %q, but only | may stand below a post, and one mark such as the letter O in a cell",
				excerpt(row.text), column+1, char)
		}
	}
	return nil
}

// cutPostPicture reads the picture that begins on the first of some lines, and returns the lines after it.
func cutPostPicture(p postPicture, rows []textRow) (*postPicture, []textRow, error) {
	p.rows, rows = []textRow{rows[0]}, rows[1:]
	for len(rows) > 0 {
		// Empty lines are passed over, unless one is a row without walls, as in a maze of one row.
		cells, posts := nextFilled(rows, 0), 0
		switch {
		case cells == len(rows):
			return &p, nil, nil
		case p.takes(rows[cells].text):
			if cells == 0 {
				return nil, nil, errorAt(rows[0].number, "two lines of posts follow each other, with no row of cells between")
			}
			// An empty line parts two pictures, if it is not as wide as a row and another row follows.
			if next := nextFilled(rows, cells+1); len(p.rows) > 1 && len(rows[0].text) < p.width() && next < len(rows) && p.checkCells(rows[next]) == nil {
				return &p, rows, nil
			}
			cells, posts = 0, cells
		default:
			posts = nextFilled(rows, cells+1)
			text := rows[cells].text
			closed := posts < len(rows) && p.takes(rows[posts].text)
			if bytes.IndexByte(text, '|') < 0 && (!closed || p.checkCells(rows[cells]) != nil) {
				return &p, rows, nil
			}
			if err := p.checkCells(rows[cells]); err != nil {
				return nil, nil, err
			}
			if !closed {
				return nil, nil, errorAt(rows[min(posts, len(rows)-1)].number,
					"the picture breaks off: each row of cells needs a line of %d evenly spaced posts below it", p.cols+1)
			}
		}
		p.rows, rows = append(p.rows, rows[cells], rows[posts]), rows[posts+1:]
	}
	return &p, nil, nil
}

func nextFilled(rows []textRow, from int) int {
	for from < len(rows) && isBlank(rows[from].text) {
		from++
	}
	return from
}

func (p *postPicture) rowOf(c model.Cell) int { return len(p.rows) - 2 - 2*c.Y }
func (p *postPicture) lineOf(c model.Cell) int {
	return p.rows[min(max(p.rowOf(c), 0), len(p.rows)-1)].number
}

func (p *postPicture) markAt(c model.Cell) byte {
	for column := 1; column < p.pitch; column++ {
		if char := charAt(p.rows[p.rowOf(c)].text, p.indent+c.X*p.pitch+column); char != ' ' {
			return char
		}
	}
	return ' '
}

func (p *postPicture) wallsAt(c model.Cell) model.Walls {
	row, left := p.rowOf(c), p.indent+c.X*p.pitch
	return model.Left.If(charAt(p.rows[row].text, left) == '|') | model.Right.If(charAt(p.rows[row].text, left+p.pitch) == '|') |
		model.Up.If(p.rows[row-1].text[left+1] == '-') | model.Down.If(p.rows[row+1].text[left+1] == '-')
}

// findPostPictures returns the first two pictures, and the lines below the first that belong to neither.
func findPostPictures(text []byte) (pictures []*postPicture, below []textRow, err error) {
	var rows []textRow
	for number, line := range lines(text) {
		if len(rows) == 0 {
			if _, ok := parsePostLine(line); !ok {
				continue
			}
		}
		if len(rows) > mostPictureLines {
			return nil, nil, errTooManyLines
		}
		// Of a flood of empty lines, one tells all.
		if len(line) > 0 || len(rows[len(rows)-1].text) > 0 {
			rows = append(rows, textRow{number, line})
		}
	}
	for len(rows) > 0 {
		measures, ok := parsePostLine(rows[0].text)
		if !ok {
			if bytes.IndexByte(rows[0].text, '|') >= 0 && len(pictures) > 0 {
				return nil, nil, errorAt(rows[0].number, "%q does not line up with the picture above it", excerpt(rows[0].text))
			}
			if len(pictures) > 0 {
				below = append(below, rows[0])
			}
			rows = rows[1:]
			continue
		}
		var picture *postPicture
		if picture, rows, err = cutPostPicture(measures, rows); err != nil {
			return nil, nil, err
		}
		if len(picture.rows) > 1 {
			pictures = append(pictures, picture)
		}
		if len(pictures) > 2 || len(pictures) == 2 && (picture.cols != pictures[0].cols || len(pictures[1].rows) != len(pictures[0].rows)) {
			return nil, nil, errorAt(picture.rows[0].number, "another maze begins here, unless the empty line above is a row that lost its spaces; a file holds one maze, and perhaps its solved picture")
		}
	}
	return pictures, below, nil
}

// parsePosts reads a picture with posts, or the whole output of an ECS 60 program.
func parsePosts(d *Document, text []byte) error {
	pictures, below, err := findPostPictures(text)
	if err != nil {
		return err
	}
	if len(pictures) == 0 {
		return errNoMaze
	}
	first, solved := pictures[0], pictures[len(pictures)-1]
	m, err := model.New(len(first.rows)/2, first.cols, 0)
	if err != nil {
		return err
	}
	d.Maze, d.cellLine = m, first.lineOf
	hasPathMarks := false
	for node := range m.Rows() * m.Cols() {
		c := cellOfNode(m, node)
		m.Row(c.Y)[c.X] = first.wallsAt(c)
		d.mark(c, first.markAt(c))
		hasPathMarks = hasPathMarks || isIn(pathMarks, solved.markAt(c))
		// Each inner wall is compared once, from the cell before it.
		if solved != first && (solved.wallsAt(c)^m.At(c))&(model.Right|model.Down)&^m.Border(c) != 0 {
			d.findings.Add(model.CodeWallMismatch, func() model.Finding {
				return model.Finding{Line: solved.lineOf(c), OtherLine: first.lineOf(c), Cells: model.Path{c},
					Message: fmt.Sprintf("the solved picture gives %v other walls than line %d does", c, first.lineOf(c))}
			})
		}
	}
	corner := ECS60Ends(m).Entry
	directed := d.Entry != nil || m.At(corner)&(model.Up|model.Left) == 0
	d.closeGaps()
	d.readNodes(below, solved.rows[0].number)
	// Plain gaps do not say which is the entry, so a path may run either way, or start at an inner cell.
	if n := len(d.Path); n > 0 && !directed && d.Entry != nil && d.Path[n-1] == *d.Entry && d.Path[0] != *d.Entry {
		d.Entry, d.Exit = d.Exit, d.Entry
	}
	if hasPathMarks || solved != first {
		d.readMarks(solved)
	}
	return nil
}
