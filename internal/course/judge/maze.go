package judge

import (
	"context"
	"slices"

	"maze/internal/course/results"
	"maze/model"
	"maze/model/unionfind"
)

// document is what is known of any file, or part of the output, that a run was to write.
type document struct {
	file, wantedName string // "" for standard output
	isThere          bool   // though it may be unreadable
	isBlank          bool
	isWhole          bool              // it was written to its end
	form             []results.Finding // what is wrong with its spelling
	faults           []results.Finding // what is wrong with what it says
}

// writtenMaze is one of the mazes that a run was to make.
type writtenMaze struct {
	document
	lastLine    int             // of its picture
	written     *model.Maze     // nil if it cannot be read
	diagnosis   model.Diagnosis // of that, to be drawn
	meant       *model.Maze     // as written, or with a mistake in every cell undone
	ends        *model.Ends     // nil if it should show them, and does not
	shape       shape           // of the one that was meant
	isSound     bool            // the one that was meant is perfect, or what its rules want in place of that
	brokenRules int             // others than those
	lacksLoops  bool
	mendings    []model.Mending // each of which gives a maze whose walls fit; nil if they fit as written
	guesses     []string        // the causes that the checker has in mind for it
}

// take keeps a maze that has been read, with what the checker found in it. Its causes are still only guesses.
func (w *writtenMaze) take(ctx context.Context, m *model.Maze, faults []results.Finding) error {
	w.written, w.meant, w.faults = m, m, faults
	for i, f := range faults {
		w.guesses = append(w.guesses, f.Cause)
		w.faults[i].Cause = ""
	}
	if m == nil {
		return nil
	}
	if len(faults) == 0 {
		w.shape, w.isSound = perfectShape(m), true
		return nil
	}
	w.shape = measure(m)
	if w.shape.wallsFit() {
		return nil
	}
	w.mendings = only(mendings, func(mending model.Mending) bool {
		mended := measure(mending.Undo(m))
		return mended.wallsFit() && mended.isCarved()
	})
	if len(w.mendings) == 0 {
		w.mendings = nil
		return nil
	}
	return w.mend(ctx)
}

// mend undoes the mistake in every cell. One finding stands for that, and those that are left follow it.
func (w *writtenMaze) mend(ctx context.Context) error {
	w.meant = w.mendings[0].Undo(w.meant)
	w.shape = measure(w.meant)
	left, err := model.Check(ctx, w.meant, nil)
	w.isSound = len(left.Findings) == 0
	w.faults = w.faults[:1]
	for _, f := range left.Findings {
		w.guesses = append(w.guesses, f.Cause)
		f.Cause = ""
		w.faults = append(w.faults, results.Finding{Finding: f, File: w.file, Aspect: results.Maze})
	}
	return err
}

var mendings = append(model.Mendings(), model.Mending{ID: "from-one", Cause: model.CauseCountedFrom1, Undo: countFromZero})

// countFromZero drops a first row and a first column that have no cells.
func countFromZero(m *model.Maze) *model.Maze {
	hasFirstRow := slices.ContainsFunc(m.Row(0), func(walls model.Walls) bool { return walls&model.Missing == 0 })
	moved, err := model.New(m.Rows()-1, m.Cols()-1, 0)
	if hasFirstRow || err != nil {
		return m
	}
	for y := range moved.Rows() {
		copy(moved.Row(y), m.Row(y + 1)[1:])
	}
	return moved
}

// shape counts how far a maze is from being perfect.
type shape struct {
	rows, cols     int
	standing       int // inner walls
	loops, regions int
	cutOff         int // cells outside the largest region
	disputed       int // walls that only one of their cells has
	gaps           int // in the outer wall
	missing        int // cells
	solid          int // tiles of wall
	isTiles        bool
	isLoose        bool // loops are allowed, and are not counted
}

func perfectShape(m *model.Maze) shape {
	return shape{rows: m.Rows(), cols: m.Cols(), standing: (m.Rows() - 1) * (m.Cols() - 1), regions: 1}
}

func measure(m *model.Maze) shape {
	s := shape{rows: m.Rows(), cols: m.Cols(), regions: m.Rows() * m.Cols()}
	sets, largest := unionfind.New(s.cells()), 1
	for at := range s.cells() {
		cell := model.Cell{X: at % s.cols, Y: at / s.cols}
		if m.At(cell) == model.Masked {
			s.solid++
			s.regions--
			continue
		}
		if m.At(cell)&model.Missing != 0 {
			s.missing++
			continue
		}
		for side := range model.AllWalls.Sides() {
			next := cell.Next(side)
			isOpen := m.At(cell)&side == 0
			switch {
			case !m.Contains(next):
				s.gaps += int(oneIf(isOpen))
			case isOpen && !m.CanStep(cell, side):
				s.disputed++
			case side == model.Left || side == model.Down: // the neighbour counts this wall
			case !isOpen:
				s.standing++
			case sets.Find(at) == sets.Find(next.Y*s.cols+next.X):
				s.loops++
			default:
				root := sets.Union(sets.Find(at), sets.Find(next.Y*s.cols+next.X))
				largest = max(largest, sets.Size(root))
				s.regions--
			}
		}
	}
	s.cutOff = s.cells() - s.solid - largest
	return s
}

func (s shape) cells() int { return s.rows * s.cols }

func (s shape) wallsFit() bool { return s.disputed == 0 && s.gaps == 0 && s.missing == 0 }

// flaws is about how many walls would have to change to make the maze perfect.
func (s shape) flaws() int { return s.loops + s.regions - 1 + s.disputed + s.gaps }

// tolerance is how much may be wrong in the work of a real generator. Walls that are set by the toss
// of a coin have more wrong than this.
func (s shape) tolerance() int { return max(2, s.junctions()/5) }

// junctions is about how many places there are to choose a way. Among tiles, corridors and walls take three in four.
func (s shape) junctions() int {
	if s.isTiles {
		return s.cells() / 4
	}
	return s.cells()
}

// hasWalls reports whether a way through the maze takes a solver. One through an empty room does not.
func (s shape) hasWalls() bool {
	ofPerfect := (s.rows - 1) * (s.cols - 1)
	if s.isTiles {
		isNarrow := min(s.rows, s.cols) < 3
		floor, inside := s.cells()-s.solid, (s.rows-2)*(s.cols-2)
		return isNarrow || 8*s.solid >= s.cells() && 3*floor >= inside
	}
	if s.isLoose {
		ofPerfect /= 2
	}
	return s.cells() > 0 && 2*s.standing >= ofPerfect && s.disputed <= s.tolerance()
}

// isCarved reports whether the maze is nearly perfect, and so the work of a generator.
func (s shape) isCarved() bool {
	isMostlyRight := s.loops+s.cutOff+s.disputed <= s.tolerance()
	hasFewFlaws := s.flaws()-s.gaps <= s.junctions()/8 // though one wall too many can cut off half of it
	return s.hasWalls() && (isMostlyRight || hasFewFlaws)
}
