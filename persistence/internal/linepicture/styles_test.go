package linepicture_test

import (
	"slices"
	"strings"

	"maze/model"

	"pgregory.net/rapid"
)

// style is a way to draw a maze with lines.
type style struct {
	kind          string
	width, height int // from post to post
	indent        int
}

func anyStyle(t *rapid.T) style {
	s := style{
		kind:   rapid.SampledFrom([]string{"posts", "plain border", "box", "compact box", "underscores"}).Draw(t, "kind"),
		width:  rapid.IntRange(2, 6).Draw(t, "width"),
		height: rapid.IntRange(2, 3).Draw(t, "height"),
		indent: rapid.IntRange(0, 4).Draw(t, "indent"),
	}
	if s.kind == "compact box" || s.kind == "underscores" {
		s.height = 1
	}
	if s.kind == "posts" && s.width == 2 {
		s.height = 2 // a taller one is an ECS 60 picture with each row printed twice
	}
	return s
}

// drawing is a picture's characters, by line and column.
type drawing struct {
	style
	maze  *model.Maze
	chars [][]rune
}

func (s style) draw(m *model.Maze) drawing {
	d := drawing{style: s, maze: m}
	for range m.Rows()*s.height + 1 {
		d.chars = append(d.chars, slices.Repeat([]rune{' '}, m.Cols()*s.width+1))
	}
	for c := range m.Cells() {
		for side := range m.At(c).Sides() {
			d.drawWall(c, side)
		}
	}
	for row := 0; row <= m.Rows() && s.kind != "underscores"; row++ {
		for x := 0; x <= m.Cols(); x++ {
			d.chars[row*s.height][x*s.width] = d.post(row, x)
		}
	}
	return d
}

// corner returns the place of a cell's upper left post.
func (d drawing) corner(c model.Cell) (line, column int) {
	return (d.maze.Rows() - 1 - c.Y) * d.height, c.X * d.width
}

func (d drawing) drawWall(c model.Cell, side model.Walls) {
	level, upright := '-', '|'
	switch d.kind {
	case "underscores":
		level = '_'
	case "box", "compact box":
		level, upright = '─', '│'
	}
	line, column := d.corner(c)
	switch side {
	case model.Down:
		line += d.height
	case model.Right:
		column += d.width
	}
	if side == model.Up || side == model.Down {
		copy(d.chars[line][column+1:], slices.Repeat([]rune{level}, d.width-1))
		return
	}
	for i := 1; i <= d.height; i++ {
		d.chars[line+i][column] = upright
	}
}

func (d drawing) post(row, x int) rune {
	isInPlainBorder := d.kind == "plain border" && (row == 0 || row == d.maze.Rows())
	switch {
	case isInPlainBorder:
		return '-'
	case d.kind == "posts" || d.kind == "plain border":
		return '+'
	}
	y := d.maze.Rows() - row // of the cells above the post
	has := func(x, y int, side model.Walls) bool {
		c := model.Cell{X: x, Y: y}
		return d.maze.Contains(c) && d.maze.At(c)&side != 0
	}
	arms := []bool{
		has(x, y, model.Left) || has(x-1, y, model.Right),
		has(x, y, model.Down) || has(x, y-1, model.Up),
		has(x, y-1, model.Left) || has(x-1, y-1, model.Right),
		has(x-1, y, model.Down) || has(x-1, y-1, model.Up),
	}
	shape := 0
	for bit, isDrawn := range arms {
		if isDrawn {
			shape |= 1 << bit
		}
	}
	return []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")[shape]
}

// hasRoomForMarks reports whether the cells have lines of their own.
func (s style) hasRoomForMarks() bool { return s.height > 1 }

// drawPath marks a path's cells and the gaps between them, and its ends with two letters.
func (d drawing) drawPath(path model.Path, mark rune, letters string) {
	middle := func(c model.Cell) (line, column int) {
		line, column = d.corner(c)
		return line + 1, column + d.width/2
	}
	for i := 1; i < len(path); i++ {
		fromLine, fromColumn := middle(path[i-1])
		toLine, toColumn := middle(path[i])
		for line := min(fromLine, toLine); line <= max(fromLine, toLine); line++ {
			for column := min(fromColumn, toColumn); column <= max(fromColumn, toColumn); column++ {
				d.chars[line][column] = mark
			}
		}
	}
	for i, end := range []model.Cell{path[0], path[len(path)-1]} {
		line, column := middle(end)
		d.chars[line][column] = rune(letters[i])
	}
}

func (d drawing) lines() (lines []string) {
	for _, chars := range d.chars {
		lines = append(lines, strings.TrimRight(strings.Repeat(" ", d.indent)+string(chars), " ")+"\n")
	}
	return lines
}

func (d drawing) String() string { return strings.Join(d.lines(), "") }
