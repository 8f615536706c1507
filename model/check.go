package model

import (
	"context"
	"fmt"
	"iter"
	"slices"
)

// Diagnosis is what Check found.
type Diagnosis struct {
	Findings Findings
	CutOff   []bool // row by row, the cells cut off from the largest region; nil if there are none
}

// Check finds what keeps a maze from being perfect; loops count unless the maze allows them, and a
// tile map has no faults. lineOf gives the line of the file on which a cell stands, and may be nil.
//
// One cause gives one finding: a disputed wall or a missing cell counts as closed when looking for
// loops, and as open when looking for regions that are cut off.
func Check(ctx context.Context, m *Maze, lineOf func(Cell) int) (Diagnosis, error) {
	if lineOf == nil {
		lineOf = func(Cell) int { return 0 }
	}
	if m.isTiles {
		return Diagnosis{}, ctx.Err()
	}
	if !m.IsRectangle() {
		return diagnoseShaped(ctx, m, lineOf), ctx.Err()
	}
	if isPerfect(m) {
		return Diagnosis{}, ctx.Err()
	}
	return diagnose(ctx, m, lineOf), ctx.Err()
}

func diagnose(ctx context.Context, m *Maze, lineOf func(Cell) int) Diagnosis {
	c := checker{maze: m, written: m, lineOf: lineOf}
	c.checkWalls()
	diagnosis, isMistake := diagnoseMistake(ctx, c)
	if isMistake {
		return diagnosis
	}
	c.checkShape(ctx)
	return c.Diagnosis
}

// checker collects the findings about one maze.
type checker struct {
	Diagnosis
	maze    *Maze
	written *Maze   // as its file has it
	mistake mistake // what was undone to make maze of written
	lineOf  func(Cell) int

	disputedSides Walls // on which a cell has a wall that its neighbour lacks
}

// checkShape follows checkWalls.
func (c *checker) checkShape(ctx context.Context) {
	c.checkLoopsAndRegions(ctx, len(c.Findings) > 0)
	if c.mayBeOneSided() {
		c.explainOneSided(ctx)
	}
}

func (c *checker) checkLoopsAndRegions(ctx context.Context, hasDoubtfulWalls bool) {
	s := newSearch(ctx, c.maze)
	regions := c.checkLoops(s)
	if regions <= 1 || ctx.Err() != nil {
		return
	}
	s.forget()
	if hasDoubtfulWalls {
		c.openDoubtfulWalls(s)
	}
	c.checkRegions(s)
	c.explainUnmarkedStart()
}

var (
	sideKeys  = map[Walls]string{Left: "l", Right: "r", Up: "u", Down: "d"}
	sideWords = map[Walls]string{Left: "left", Right: "right", Up: "top", Down: "bottom"}
)

// spell writes one side of a cell as a cell file does: r=0.
func (c *checker) spell(cell Cell, side Walls) string {
	key := c.mistake.keyFor(side)
	if c.written.At(cell).has(key) {
		return sideKeys[key] + "=1"
	}
	return sideKeys[key] + "=0"
}

// checkWalls reports missing cells, walls that only one of two neighbours has, and gaps in the border.
func (c *checker) checkWalls() {
	m := c.maze
	for y := range m.rows {
		row, above := m.Row(y), m.Row(min(y+1, m.rows-1))
		isInnerRow := 0 < y && y < m.rows-1
		for x, walls := range row {
			// Most cells are inner ones that agree with both neighbours, and need no closer look.
			isInner := isInnerRow && 0 < x && x < len(row)-1
			if !isInner || !agrees(walls, row[x+1], above[x]) {
				c.checkCell(Cell{x, y}, walls)
			}
		}
	}
}

// agrees reports whether a cell exists, and shares its walls with the cells to its right and above.
func agrees(walls, right, above Walls) bool {
	facing := (right & Left) | (above & Down)
	return walls&(Right|Up|Missing) == facing.Opposite()
}

func (c *checker) checkCell(cell Cell, walls Walls) {
	if walls.has(Missing) {
		c.Findings.Add(CodeMissingCell, func() Finding {
			return Finding{Cells: Path{cell}, Message: fmt.Sprintf("%v has no line; every cell needs exactly one", cell)}
		})
		return
	}
	for side := range (Right | Up).Sides() {
		neighbour := c.maze.At(cell.Next(side))
		isDisputed := walls.has(side) != neighbour.has(side.Opposite())
		if isDisputed && !neighbour.has(Missing) {
			c.disputedSides |= walls&side | neighbour&side.Opposite()
			c.Findings.Add(CodeWallMismatch, func() Finding { return c.describeMismatch(cell, side) })
		}
	}
	gaps := c.maze.Border(cell) &^ walls
	for side := range gaps.Sides() {
		c.Findings.Add(CodeOpenBorder, func() Finding {
			message := fmt.Sprintf("%v has %s, a gap in the %s outer wall, which must be closed", cell, c.spell(cell, side), sideWords[side])
			return Finding{Line: c.lineOf(cell), Cells: Path{cell}, Message: message}
		})
	}
}

func (c *checker) describeMismatch(cell Cell, side Walls) Finding {
	neighbour := cell.Next(side)
	otherLine := c.lineOf(neighbour)
	own := c.spell(cell, side)
	other := c.spell(neighbour, side.Opposite())
	message := fmt.Sprintf("%v has %s, but %v%s has %s", cell, own, neighbour, onLine(otherLine), other)
	return Finding{Line: c.lineOf(cell), OtherLine: otherLine, Cells: Path{cell, neighbour}, Message: message}
}

// checkLoops grows a tree over each region. Every passage that is no branch closes a loop.
func (c *checker) checkLoops(s *search) (regions int) {
	cells := len(c.maze.cells)
	passages := 0
	for at := range cells {
		passages += (s.passages(at) & (Right | Up)).count()
		if s.isReached(at) {
			continue
		}
		s.flood(at)
		if s.ctx.Err() != nil {
			return 0
		}
		regions++
	}

	if c.maze.allowsLoops {
		return regions
	}
	branches := cells - regions
	loopsLeft := passages - branches
	for at := 0; loopsLeft > 0; at++ {
		for side := range (s.passages(at) & (Right | Up)).Sides() {
			next := s.neighbour(at, side)
			isBranch := s.parent(at) == next || s.parent(next) == at
			if !isBranch {
				c.Findings.Add(CodeLoop, func() Finding { return c.describeLoop(s.pathTo(at), s.pathTo(next)) })
				loopsLeft--
			}
		}
	}
	return regions
}

// describeLoop takes the ways from the root to the two ends of the passage that closes a loop.
func (c *checker) describeLoop(one, other Path) Finding {
	shared := 0
	for shared < min(len(one), len(other)) && one[shared] == other[shared] {
		shared++
	}
	// The ring goes down one way to the last shared cell, and up the other.
	down := one[shared-1:]
	slices.Reverse(down)
	ring := slices.Concat(down, other[shared:])

	first, last := ring[0], ring[len(ring)-1]
	message := fmt.Sprintf("two ways join %v and %v: a loop of %d cells, one of whose passages must be a wall", first, last, len(ring))
	return Finding{Line: c.lineOf(first), Cells: ring, Message: message}
}

// openDoubtfulWalls makes a passage of every wall that no cell or only one of two cells vouches for.
func (c *checker) openDoubtfulWalls(s *search) {
	m := c.maze
	for at := range m.cells {
		cell := m.cell(at)
		closed := m.innerSides(cell) &^ s.passages(at)
		for side := range closed.Sides() {
			if !m.surelyWalled(cell, side) {
				s.open(at, side)
			}
		}
	}
}

// surelyWalled reports whether each cell that the file has at this wall says that it stands.
func (m *Maze) surelyWalled(c Cell, side Walls) bool {
	own, other := m.At(c), m.At(c.Next(side))
	if own.has(Missing) && other.has(Missing) {
		return false
	}
	return own.has(side|Missing) && other.has(side.Opposite()|Missing)
}

// checkRegions reports every region but the largest.
func (c *checker) checkRegions(s *search) {
	largest, largestSize := 0, 0
	for first, size := range c.unreachedRegions(s) {
		if size > largestSize {
			largest, largestSize = first, size
		}
	}
	s.forget()
	s.flood(largest)

	cutOff := make([]bool, len(c.maze.cells))
	for at := range cutOff {
		cutOff[at] = c.isUnreached(s, at)
	}
	for first, size := range c.unreachedRegions(s) {
		c.CutOff = cutOff
		c.Findings.Add(CodeUnreachable, func() Finding { return c.describeRegion(c.maze.cell(first), size) })
	}
}

// unreachedRegions floods each region that the search has not reached, and yields its first cell and its size.
func (c *checker) unreachedRegions(s *search) iter.Seq2[int, int] {
	return func(yield func(first, size int) bool) {
		for at := range c.maze.cells {
			if !c.isUnreached(s, at) {
				continue
			}
			before := s.reached
			s.flood(at)
			if s.ctx.Err() != nil || !yield(at, s.reached-before) {
				return
			}
		}
	}
}

// isUnreached is false for a missing cell, which has its own finding.
func (c *checker) isUnreached(s *search, at int) bool {
	return !s.isReached(at) && !c.maze.cells[at].has(Missing)
}

func (c *checker) describeRegion(first Cell, size int) Finding {
	message := fmt.Sprintf("a region of %d cells at %v is cut off from the rest; one wall around it must fall", size, first)
	if size == 1 {
		message = fmt.Sprintf("%v is walled in on all sides; one of its walls must fall", first)
	}
	return Finding{Line: c.lineOf(first), Cells: Path{first}, Message: message}
}
