package persistence

import (
	"bufio"
	"bytes"
	"fmt"
	"regexp"

	"maze/model"
)

// Under a header past the limit, this many cells are read in the hope that only the header is wrong.
const cellsUnderAbsurdHeader = 1 << 20

var exactHeader = regexp.MustCompile(`^-?\d+ -?\d+[ \t]*$`)

// cellReader reads the lines of a cell file.
type cellReader struct {
	*Document
	listing
	line int
	// Lines after the last cell so far. They are faults only if more cells follow.
	firstBlank int
	strays     model.Findings
	misspelt   bool
}

func (d *Document) readCells(above, first []byte, rest *bufio.Scanner) error {
	d.Kind, d.Format = KindMaze, Cells
	r := &cellReader{Document: d}
	r.readAbove(above)
	for block := first; ; block = rest.Bytes() {
		if err := r.readBlock(block); err != nil {
			return err
		}
		if !rest.Scan() {
			break
		}
	}
	if err := scanError(rest); err != nil {
		return err
	}
	if len(r.strays) > 0 {
		d.note(model.CodeFormat, r.strays[0].Line, "text follows the last cell; the handout wants none")
	}
	if r.headerLine == 0 {
		d.prose++
		d.note(model.CodeFormat, 1, "there is no header; the first line must hold M and N, the rows and the columns")
	}
	d.prose -= len(r.walls)
	if len(r.walls) == 0 {
		d.findings = without(d.findings, model.CodeFormat)
		if len(d.findings) == 0 {
			return errNoMaze
		}
		return nil
	}
	return r.place(d)
}

// readAbove finds the header among the lines above the first cell.
func (r *cellReader) readAbove(text []byte) {
	filled, otherLine, drawn := 0, 0, false
	for number, line := range lines(text) {
		r.line = number
		if isBlank(line) {
			continue
		}
		filled++
		if bytes.ContainsFunc(line, func(c rune) bool { return c < 128 && isLetter(byte(c)) }) {
			r.prose++
		}
		// A drawing of two columns ends in their numbers, which are no header.
		header, ok := parseHeader(line)
		if ok && (!drawn || header != size{0, 1}) {
			r.header, r.headerLine = header, number
			if !exactHeader.Match(line) {
				r.note(model.CodeFormat, number, "the handout spells this header as \"%d %d\"", header.rows, header.cols)
			}
			continue
		}
		if drawn = drawn || bytes.ContainsRune(line, '|'); otherLine == 0 {
			otherLine = number
		}
	}
	switch {
	case otherLine > 0:
		r.note(model.CodeFormat, otherLine, "text stands above the cells; the handout wants only the header there")
	case filled > 1:
		r.note(model.CodeFormat, r.headerLine, "several lines look like a header; the last one is taken")
	case filled < r.line:
		r.note(model.CodeFormat, 1, "empty lines stand above the cells; the handout wants none")
	}
}

func (r *cellReader) readBlock(block []byte) error {
	for len(block) > 0 {
		r.line++
		cell, walls, length := exactCell(block)
		if length > 0 && length < len(block) && block[length] == '\n' {
			r.take(cell, walls)
			block = block[length+1:]
			continue
		}
		var tail []byte
		whole := block
		if tail, block = cutLine(block[length:]); length > 0 && isBlank(tail) {
			r.take(cell, walls)
		} else {
			r.readOther(whole[:length+len(tail)])
		}
	}
	if len(r.walls) > model.MaxCells {
		return errorAt(r.line, "the file is %w: it has more than 100,000,000 cells", model.ErrTooLarge)
	}
	if len(r.walls) > cellsUnderAbsurdHeader && r.header.rows > 0 && r.header.cols > 0 {
		if err := r.header.check(); err != nil {
			return lineError{r.headerLine, err}
		}
	}
	return nil
}

func (r *cellReader) take(cell model.Cell, walls model.Walls) {
	if r.firstBlank > 0 || r.strays != nil {
		r.settleGap()
	}
	r.add(r.line, cell, walls)
}

// settleGap reports the lines since the last cell, now that they turn out to lie among the cells.
func (r *cellReader) settleGap() {
	if r.firstBlank > 0 && !r.misspelt {
		r.misspelt = true
		r.note(model.CodeFormat, r.firstBlank, "an empty line or a comment stands among the cells; the handout wants none")
	}
	for _, stray := range r.strays {
		for range 1 + stray.More {
			r.findings.Add(model.CodeSyntax, func() model.Finding { return model.Finding{Line: stray.Line, Message: stray.Message} })
		}
	}
	r.excused[model.CodeMissingCell] += r.strays.Count()
	r.firstBlank, r.strays = 0, nil
}

// isFiller reports whether a line is empty, only separators, or a comment.
func isFiller(line []byte) bool {
	line = bytes.TrimSpace(line)
	for range tokens(line) {
		return line[0] == '#' || bytes.HasPrefix(line, []byte("//"))
	}
	return true
}

// readOther reads a line that is not a cell in the handout's spelling.
func (r *cellReader) readOther(line []byte) {
	if isFiller(line) {
		if r.firstBlank == 0 {
			r.firstBlank = r.line
		}
		return
	}
	isFirst := len(r.walls) == 0
	parsed := parseCellLine(line, func(cell model.Cell, walls model.Walls) {
		// An impossible coordinate gets a finding of its own, and is no example to follow.
		if r.take(cell, walls); !r.misspelt && (size{model.MaxCells, model.MaxCells}).contains(cell) {
			r.misspelt = true
			r.note(model.CodeFormat, r.line, "the handout spells a cell as %q, alone on its line", CellLine(cell, walls))
		}
	})
	if isFirst && r.headerLine == 0 && len(parsed.lead) == 2 {
		r.header, r.headerLine = size{parsed.lead[0], parsed.lead[1]}, r.line
	}
	if parsed.problem == "" {
		return
	}
	if header, ok := parseHeader(line); ok && header == r.header && r.headerLine > 0 {
		if r.secondHeader == 0 {
			r.secondHeader = r.line
		}
		return
	}
	describe := func() model.Finding {
		return model.Finding{Line: r.line, Message: fmt.Sprintf("%q cannot be read as a cell: %s", excerpt(line), parsed.problem)}
	}
	if r.prose++; parsed.keys == 0 {
		r.strays.Add(model.CodeSyntax, describe)
		return
	}
	r.settleGap()
	r.findings.Add(model.CodeSyntax, describe)
	r.excused[model.CodeMissingCell]++
}
