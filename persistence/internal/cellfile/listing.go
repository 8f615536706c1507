package cellfile

import (
	"iter"
	"slices"

	"maze/model"
)

// listing holds cells in the order of their file. The maze is made only when all are read, so that
// memory follows what a file holds and not what its header claims.
type listing struct {
	header       size
	headerLine   int // 0 if there is no header
	secondHeader int // the line on which the header comes again, or 0
	unreadable   int // lines with a cell's keys that cannot be read, but for cutLine
	cutLine      int // the last line, if the file stops in the middle of a cell; or 0
	walls        []model.Walls
	runs         []run
	expected     position // where the last run would go on
}

// position is a cell and the line on which it stands.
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

func (r run) at(index int32) position { return r.first.plus(r.step, index) }
func (r run) last() position          { return r.at(r.count - 1) }

func (l *listing) add(line int, c model.Cell, walls model.Walls) {
	if len(l.walls) == cap(l.walls) {
		l.grow()
	}
	l.walls = append(l.walls, walls)

	at := position{int32(line), int32(c.X), int32(c.Y)}
	if len(l.runs) > 0 {
		last := &l.runs[len(l.runs)-1]
		if last.count == 1 {
			last.step = at.plus(last.first, -1)
			l.expected = at
		}
		if at == l.expected {
			last.count++
			l.expected = at.plus(last.step, 1)
			return
		}
	}
	l.runs = append(l.runs, run{first: at, count: 1})
}

// grow makes room for more walls in large steps, toward the number that the header promises. The small
// steps of append would leave garbage of four times a huge maze's size.
func (l *listing) grow() {
	count := len(l.walls)
	promised := l.header.area() - count
	more := min(3*count, max(promised, count/4))
	l.walls = slices.Grow(l.walls, max(more, 64))
}

func (l *listing) firstLine() int { return int(l.runs[0].first.line) }

// eachRun yields the runs in order, each with the walls of its cells.
func (l *listing) eachRun() iter.Seq2[run, []model.Walls] {
	return func(yield func(run, []model.Walls) bool) {
		rest := l.walls
		for _, run := range l.runs {
			if !yield(run, rest[:run.count]) {
				return
			}
			rest = rest[run.count:]
		}
	}
}

// eachCell yields the cells in order.
func (l *listing) eachCell() iter.Seq2[model.Cell, model.Walls] {
	return func(yield func(model.Cell, model.Walls) bool) {
		for run, walls := range l.eachRun() {
			for i := range run.count {
				if !yield(run.at(i).cell(), walls[i]) {
					return
				}
			}
		}
	}
}

// lineFinder returns a search for the first line with a cell. It is slow, and used only for findings.
func lineFinder(runs []run) func(model.Cell) int {
	return func(c model.Cell) int {
		for _, run := range runs {
			index := 0
			if run.step.x != 0 {
				index = (c.X - int(run.first.x)) / int(run.step.x)
			} else if run.step.y != 0 {
				index = (c.Y - int(run.first.y)) / int(run.step.y)
			}
			isInRun := 0 <= index && index < int(run.count)
			at := run.at(int32(index))
			if isInRun && at.cell() == c {
				return int(at.line)
			}
		}
		return 0
	}
}
