package notation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"maze/model"
)

// Picture is what an excerpt shows.
type Picture struct {
	Maze          *model.Maze // with the gaps in its outer wall left open; nil if it cannot be read
	Marks         []model.Cell
	Start, Finish *model.Cell // nil where the symbol is absent
	// Findings has the reason why there is no maze, or else what is misspelt in one that can still be read.
	Findings model.Findings

	rows []Line
	f    Format
}

// Read reads an excerpt of tiles, blocks, lines or hexadecimal digits. The only error is the context's.
func (f Format) Read(ctx context.Context, e Excerpt) (Picture, error) {
	p := Picture{rows: e.Rows, f: f}
	rows := withoutIndent(e.Rows, has(f.Floor, ' ') || f.Frame != "")
	if f.Kind == Lines {
		rows = p.linesAsBlocks(rows)
		if rows == nil {
			return p, nil
		}
	}
	style, text := f.style(), Excerpt{Rows: rows}.Text()
	if f.Kind == Hex && !f.LowerCase {
		text = strings.ToUpper(text)
	}
	stranger, line := f.strangerIn(rows)
	if stranger != "" && f.HasSymbols() {
		// It is a mark if the picture has no others, and else what a search has left behind.
		if f.Mark != "" && !strings.ContainsAny(text, f.Mark) {
			style.Path += stranger
		} else {
			style.Floor += stranger
		}
		p.note(model.CodeFormat, line, "%q is none of the handout's symbols, which are %q", stranger, f.characters())
	}
	if style.Validate() != nil {
		style = f.style()
	}
	document, err := style.Read(ctx, []byte(text))
	if err != nil {
		return p, err
	}
	if document.Maze == nil || f.Kind == Hex {
		diagnosis, err := document.Check(ctx)
		p.takeSyntaxFindings(diagnosis.Findings, document.Maze != nil)
		if document.Maze == nil || err != nil {
			return p, err
		}
	}
	p.Maze, p.Marks = document.Maze, document.Marked
	if f.Start != "" && strings.ContainsAny(text, f.Start) {
		p.Start = document.Entry
	}
	if f.Finish != "" && strings.ContainsAny(text, f.Finish) {
		p.Finish = document.Exit
	}
	if f.Kind == Blocks || f.Kind == Lines {
		p.tilesToCells()
	}
	if p.Maze != nil {
		p.checkSpelling(e)
	}
	return p, nil
}

// LineOf returns the number of the line on which a cell stands.
func (p Picture) LineOf(c model.Cell) int {
	fromTop := p.f.tilesAcross(p.Maze.Rows() - 1 - c.Y)
	if p.f.Frame != "" {
		fromTop++
	}
	return p.rows[min(max(0, fromTop), len(p.rows)-1)].Number
}

func (p *Picture) note(code model.Code, line int, format string, arguments ...any) {
	p.Findings = append(p.Findings, model.Finding{Code: code, Line: line, Message: fmt.Sprintf(format, arguments...)})
}

// takeSyntaxFindings keeps the first of the reader's complaints, with the line that it has in the whole output.
func (p *Picture) takeSyntaxFindings(found model.Findings, isReadable bool) {
	if isReadable {
		found = found.Only(model.CodeSyntax)
	}
	if len(found) == 0 {
		return
	}
	line := p.rows[min(max(0, found[0].Line-1), len(p.rows)-1)].Number
	if isReadable {
		p.note(model.CodeFormat, line, "%s", found[0].Message)
		return
	}
	p.Findings = nil
	p.note(model.CodeSyntax, line, "%s", found[0].Message)
}

// withoutIndent takes off the spaces that all rows begin with, unless they may be part of the picture.
func withoutIndent(rows []Line, spacesCount bool) []Line {
	indent := len(rows[0].Text)
	for _, row := range rows {
		indent = min(indent, len(row.Text)-len(strings.TrimLeft(row.Text, " \t")))
	}
	if spacesCount || indent == 0 {
		return rows
	}
	rows = slices.Clone(rows)
	for i := range rows {
		rows[i].Text = rows[i].Text[indent:]
	}
	return rows
}

// strangerIn returns the first symbol that the format does not have, or "".
func (f Format) strangerIn(rows []Line) (symbol string, line int) {
	characters := f.characters() + " \t"
	for _, row := range rows {
		symbol = firstOf(strings.TrimLeft(row.Text, characters))
		if symbol != "" {
			return symbol, row.Number
		}
	}
	return "", 0
}

// linesAsBlocks keeps one symbol for each post, wall and cell. It returns nil if a stroke is out of its place.
func (p *Picture) linesAsBlocks(rows []Line) []Line {
	pitch, width := p.f.pitchOf(rows), 0
	for _, row := range rows {
		width = max(width, row.width())
	}
	blocks := slices.Clone(rows)
	for y, row := range rows {
		chars := []rune(row.Text + strings.Repeat(" ", width+pitch))
		var symbols strings.Builder
		for x := 0; x < width; x += pitch {
			symbols.WriteRune(chars[x])
			inside := strings.TrimSpace(string(chars[x+1 : x+pitch]))
			isAstray := y%2 == 1 && strings.ContainsAny(inside, strokes) || y%2 == 0 && strings.ContainsAny(inside, "+|")
			if isAstray {
				p.note(model.CodeSyntax, row.Number, "a stroke in this line is out of its place: posts and upright walls are %d characters apart, "+
					"and lines of posts take turns with rows of cells", pitch)
				return nil
			}
			if x+1 < width {
				symbols.WriteString(firstOf(inside + " "))
			}
		}
		blocks[y].Text = symbols.String()
	}
	return blocks
}

// pitchOf returns how far apart the posts are. Where the format does not say, the picture does.
func (f Format) pitchOf(rows []Line) int {
	for _, row := range rows {
		_, behindPost, _ := strings.Cut(row.Text, "+")
		between, _, hasSecondPost := strings.Cut(behindPost, "+")
		if f.Width == 0 && hasSecondPost && between != "" && strings.Count(row.Text, "+") > 2 {
			return utf8.RuneCountInString(between) + 1
		}
	}
	isOneCellWide := f.Width == 0 && len(rows) > 3 && strings.Count(rows[2].Text, "+") == 2
	if isOneCellWide {
		return max(2, rows[2].width()-1)
	}
	return f.cellWidth() + 1
}

// tilesToCells takes every second tile for a cell, and those between them for walls.
func (p *Picture) tilesToCells() {
	tiles := p.Maze
	m, err := model.New(tiles.Rows()/2, tiles.Cols()/2, 0)
	if err != nil || tiles.Rows()%2 == 0 || tiles.Cols()%2 == 0 {
		p.Maze, p.Findings = nil, nil
		p.note(model.CodeSyntax, p.rows[len(p.rows)-1].Number, "the picture is %d symbols high and %d wide; with walls around "+
			"and between its cells, both numbers must be odd", tiles.Rows(), tiles.Cols())
		return
	}
	for cell := range m.Cells() {
		for side := range model.AllWalls.Sides() {
			isOpen := tiles.Contains(tileOf(cell)) && tiles.Contains(tileOf(cell).Next(side))
			isOpen = isOpen && (!m.Contains(cell.Next(side)) || tiles.Contains(tileOf(cell.Next(side))))
			m.Row(cell.Y)[cell.X] |= side.If(!isOpen)
		}
	}
	// An end may be marked in its gap.
	cellAt := func(tile *model.Cell) *model.Cell {
		if tile == nil {
			return nil
		}
		return &model.Cell{X: min(tile.X/2, m.Cols()-1), Y: min(tile.Y/2, m.Rows()-1)}
	}
	var marks []model.Cell
	for _, tile := range p.Marks {
		if tile == tileOf(*cellAt(&tile)) {
			marks = append(marks, *cellAt(&tile))
		}
	}
	p.Maze, p.Marks, p.Start, p.Finish = m, marks, cellAt(p.Start), cellAt(p.Finish)
}

func (p *Picture) checkSpelling(e Excerpt) {
	wanted := p.f.sizeLine(p.Maze.Rows(), p.Maze.Cols())
	switch {
	case p.f.SizeLine == "":
	case e.SizeLine.Number == 0:
		p.note(model.CodeHeader, e.Rows[0].Number, "the line with the size, %q, is missing above the maze", wanted)
	case e.SizeLine.Text != wanted:
		p.note(model.CodeHeader, e.SizeLine.Number, "this line must give the maze's size, with the %s first", p.f.SizeLine)
		p.Findings[len(p.Findings)-1].Wanted = wanted
	}
	if p.f.NoLastLineEnd && e.Rows[len(e.Rows)-1].IsEnded {
		p.note(model.CodeFormat, e.End(), "the last row is followed by a line end, and the handout wants none")
	}
}
