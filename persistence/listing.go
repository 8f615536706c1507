package persistence

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"maze/model"
)

type size struct{ rows, cols int }

func (s size) check() error   { return model.CheckSize(s.rows, s.cols) }
func (s size) area() int      { return s.rows * s.cols }
func (s size) String() string { return fmt.Sprintf("%d rows and %d columns", s.rows, s.cols) }

func (s size) contains(c model.Cell) bool {
	return uint(c.X) < uint(s.cols) && uint(c.Y) < uint(s.rows)
}

// listing holds cells in the order of their file. The maze is made only when all are read, so that
// memory follows what a file holds and not what its header claims.
type listing struct {
	header       size
	headerLine   int // 0 if there is no header
	secondHeader int
	walls        []model.Walls
	runs         []run
	next         position // where the last run would go on
}

type position struct{ line, x, y int32 }

func (p position) plus(step position, times int32) position {
	return position{p.line + step.line*times, p.x + step.x*times, p.y + step.y*times}
}

func (p position) cell() model.Cell { return model.Cell{X: int(p.x), Y: int(p.y)} }

// run is a stretch of evenly spaced cells on evenly spaced lines. In most files it is a whole row.
type run struct {
	first, step position
	count       int32
}

func (l *listing) add(line int, c model.Cell, walls model.Walls) {
	at := position{int32(line), int32(c.X), int32(c.Y)}
	if count := len(l.walls); count == cap(l.walls) && count >= 1<<16 {
		// The small steps of append would leave garbage of four times a huge maze's size.
		l.walls = slices.Grow(l.walls, min(3*count, max(l.header.area()-count, count/4)))
	}
	l.walls = append(l.walls, walls)
	if n := len(l.runs); n > 0 && (at == l.next || l.runs[n-1].count == 1) {
		last := &l.runs[n-1]
		if last.count++; last.count == 2 {
			last.step = at.plus(last.first, -1)
		}
		l.next = at.plus(last.step, 1)
		return
	}
	l.runs = append(l.runs, run{first: at, count: 1})
}

func (l *listing) all() iter.Seq2[position, model.Walls] {
	return l.allBut(func(run, []model.Walls) bool { return false })
}

// allBut yields the cells in order, except those of the runs that taken deals with whole.
func (l *listing) allBut(taken func(run, []model.Walls) bool) iter.Seq2[position, model.Walls] {
	return func(yield func(position, model.Walls) bool) {
		var walls []model.Walls
		rest := l.walls
		for _, run := range l.runs {
			if walls, rest = rest[:run.count], rest[run.count:]; taken(run, walls) {
				continue
			}
			for i, w := range walls {
				if !yield(run.first.plus(run.step, int32(i)), w) {
					return
				}
			}
		}
	}
}

// placeRow copies a run into the maze if it is exactly one row that has no cells yet.
func placeRow(m *model.Maze, r run, walls []model.Walls) bool {
	if r.first.x != 0 || r.step.x != 1 || r.step.y != 0 || len(walls) != m.Cols() || !m.Contains(r.first.cell()) {
		return false
	}
	row := m.Row(int(r.first.y))
	return !slices.ContainsFunc(row, func(w model.Walls) bool { return w != model.Missing }) && copy(row, walls) > 0
}

// lineFinder returns a search for the first line with a cell. It is slow, and used only for findings.
func lineFinder(runs []run) func(model.Cell) int {
	return func(c model.Cell) int {
		for _, run := range runs {
			times := 0
			if run.step.x != 0 {
				times = (c.X - int(run.first.x)) / int(run.step.x)
			} else if run.step.y != 0 {
				times = (c.Y - int(run.first.y)) / int(run.step.y)
			}
			if at := run.first.plus(run.step, int32(times)); uint(times) < uint(run.count) && at.cell() == c {
				return int(at.line)
			}
		}
		return 0
	}
}

// span returns the lowest coordinates, and the size that would reach the highest.
func (l *listing) span() (lowest model.Cell, whole size) {
	lowest = model.Cell{X: math.MaxInt, Y: math.MaxInt}
	for _, run := range l.runs {
		for _, c := range [2]model.Cell{run.first.cell(), run.first.plus(run.step, run.count-1).cell()} {
			lowest = model.Cell{X: min(lowest.X, c.X), Y: min(lowest.Y, c.Y)}
			whole = size{max(whole.rows, c.Y+1), max(whole.cols, c.X+1)}
		}
	}
	return lowest, whole
}

// unbroken returns the size up to the first empty row and column, which leaves out far-off cells.
func (l *listing) unbroken() size {
	inRow, inColumn := make([]bool, len(l.walls)+1), make([]bool, len(l.walls)+1)
	for at := range l.all() {
		if (size{len(l.walls), len(l.walls)}).contains(at.cell()) {
			inRow[at.y], inColumn[at.x] = true, true
		}
	}
	return size{slices.Index(inRow, false), slices.Index(inColumn, false)}
}

// canHold reports whether a maze of this size is in proportion to the file.
func (l *listing) canHold(s size) bool {
	return s.check() == nil && s.area() <= max(8*len(l.walls), 1<<20)
}

// goesOn reports whether the header is larger than s, and a cell opens toward the part beyond.
func (l *listing) goesOn(s size) bool {
	if l.header.rows < s.rows || l.header.cols < s.cols || l.header == s {
		return false
	}
	for at, walls := range l.all() {
		beyond := model.Right.If(int(at.x) == s.cols-1 && l.header.cols > s.cols) | model.Up.If(int(at.y) == s.rows-1 && l.header.rows > s.rows)
		if beyond&^walls != 0 {
			return true
		}
	}
	return false
}

// chooseSize takes the size that leaves the fewest cells missing or outside.
func (l *listing) chooseSize(whole size) (best size, ok bool) {
	candidates := []size{l.header, whole}
	if whole.check() != nil || whole.area() != len(l.walls) {
		candidates = append(candidates, l.unbroken())
	} else if whole == l.header {
		return whole, true
	}
	fewest := math.MaxInt
	for _, s := range candidates {
		if !l.canHold(s) {
			continue
		}
		inside := 0
		for at := range l.all() {
			if s.contains(at.cell()) {
				inside++
			}
		}
		if faults := max(0, s.area()-inside) + len(l.walls) - inside; faults < fewest {
			best, fewest, ok = s, faults, true
		}
	}
	if ok && l.canHold(l.header) && l.goesOn(best) {
		return l.header, true
	}
	return best, ok
}

// place makes the document's maze, and reports the cells that do not fit into it.
func (l *listing) place(d *Document) error {
	lowest, whole := l.span()
	s, ok := l.chooseSize(whole)
	fromOne := lowest == model.Cell{X: 1, Y: 1} && l.canHold(whole) && (size{whole.rows - 1, whole.cols - 1}).area() == len(l.walls) &&
		(l.headerLine == 0 || l.header == size{whole.rows - 1, whole.cols - 1})
	switch {
	case fromOne:
		s = whole
		d.findings = append(d.findings, model.Finding{Code: model.CodeMissingCell, Line: int(l.runs[0].first.line), Cells: model.Path{{}},
			Message: "no cell has x=0 or y=0", Cause: "coordinates are counted from 1; they start at 0"})
		d.excused[model.CodeMissingCell] += s.rows + s.cols - 1
	case !ok && whole.rows > 0 && whole.cols > 0:
		return errorAt(int(l.runs[0].first.line), "the coordinates are %w for a file of %d cells", model.ErrTooLarge, len(l.walls))
	case !ok:
		return errorAt(int(l.runs[0].first.line), "the coordinates are negative; they start at 0")
	default:
		l.checkHeader(d, s)
	}
	m, err := model.New(s.rows, s.cols, model.Missing)
	if err != nil {
		return err
	}
	d.Maze, d.cellLine = m, lineFinder(l.runs)
	var duplicates model.Findings
	for at, walls := range l.allBut(func(r run, walls []model.Walls) bool { return placeRow(m, r, walls) }) {
		if c := at.cell(); !s.contains(c) {
			d.noteOutside(at, s)
		} else if slot := &m.Row(c.Y)[c.X]; *slot == model.Missing {
			*slot = walls
		} else {
			duplicates.Add(model.CodeDuplicateCell, func() model.Finding { return d.describeDuplicate(at, walls) })
		}
	}
	if l.secondHeader > 0 && len(duplicates) > 0 {
		duplicates = duplicates.Explain("the file holds several mazes, one after another; open it without appending")
	} else if l.secondHeader > 0 {
		d.note(model.CodeFormat, l.secondHeader, "the header is repeated; the handout wants it once")
	}
	d.findings = append(d.findings, duplicates...)
	return nil
}

func (l *listing) checkHeader(d *Document, s size) {
	switch header := l.header; {
	case l.headerLine == 0 || header == s:
	case header == size{s.cols, s.rows}:
		d.findings = append(d.findings, model.Finding{Code: model.CodeHeader, Line: l.headerLine,
			Message: fmt.Sprintf("the header says %v, but the cells fill %v", header, s), Cause: "M and N are swapped; the rows, M, come first"})
	case header.rows > 0 && header.cols > 0 && header.check() != nil:
		d.note(model.CodeTooLarge, l.headerLine, "the header is too large: a maze has at most 100,000,000 cells, and the cells here fill %v", s)
	case l.goesOn(s):
		d.note(model.CodeMissingCell, l.headerLine, "the header promises %d cells, but the file stops after %d", header.area(), len(l.walls))
		for _, code := range []model.Code{model.CodeMissingCell, model.CodeOpenBorder, model.CodeUnreachable} {
			d.excused[code] = math.MaxInt32
		}
	default:
		d.note(model.CodeHeader, l.headerLine, "the header says %v, but the cells fill %v", header, s)
	}
}

func (d *Document) noteOutside(at position, s size) {
	d.excused[model.CodeMissingCell]++ // it may be that cell's line, mistyped
	if c := at.cell(); max(c.X, c.Y, -c.X, -c.Y) >= model.MaxCells {
		d.note(model.CodeTooLarge, int(at.line), "a coordinate is too large for any maze; is its variable initialised?")
	} else {
		d.findings.Add(model.CodeHeader, func() model.Finding {
			return model.Finding{Line: int(at.line), Cells: model.Path{c}, Message: fmt.Sprintf("%v lies outside the maze's %v", c, s)}
		})
	}
}

func (d *Document) describeDuplicate(at position, walls model.Walls) model.Finding {
	c := at.cell()
	first, differing := d.cellLine(c), ""
	if walls != d.Maze.At(c) {
		differing = ", with other walls; that line is the one drawn"
	}
	return model.Finding{Line: int(at.line), OtherLine: first, Cells: model.Path{c},
		Message: fmt.Sprintf("%v already stands on line %d%s", c, first, differing)}
}
