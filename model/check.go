package model

import (
	"context"
	"fmt"
	"slices"
)

// Diagnosis is what Check found.
type Diagnosis struct {
	Findings Findings
	CutOff   []bool // row by row, the cells cut off from the largest region; nil if there are none
}

// Check finds what keeps a maze from being perfect. lineOf gives the line of the file on which a cell
// stands, and may be nil.
//
// One cause gives one finding: a disputed wall or a missing cell counts as closed when looking for
// loops, and as open when looking for regions that are cut off.
func Check(ctx context.Context, m *Maze, lineOf func(Cell) int) (Diagnosis, error) {
	c := checker{maze: m, lineOf: lineOf}
	if lineOf == nil {
		c.lineOf = func(Cell) int { return 0 }
	}
	c.checkWalls()
	wallsAreSound := len(c.Findings) == 0
	if wallsAreSound && tourIsComplete(m) {
		return Diagnosis{}, ctx.Err()
	}
	if !wallsAreSound {
		if cause := likelyCause(ctx, m, c.Findings.Count()); cause != "" {
			return Diagnosis{Findings: c.Findings.Explain(cause)}, ctx.Err()
		}
	}
	s := newSearch(ctx, m)
	if regions := c.checkLoops(s); regions > 1 && ctx.Err() == nil {
		s.forget()
		if !wallsAreSound {
			s.openDoubtfulWalls()
		}
		c.checkRegions(s)
	}
	return c.Diagnosis, ctx.Err()
}

type checker struct {
	Diagnosis
	maze   *Maze
	lineOf func(Cell) int
}

var (
	sideKeys  = map[Walls]string{Left: "l", Right: "r", Up: "u", Down: "d"}
	sideWords = map[Walls]string{Left: "left", Right: "right", Up: "top", Down: "bottom"}
)

// spell writes one side of a cell as a cell file does: r=0.
func spell(walls, side Walls) string { return fmt.Sprintf("%s=%d", sideKeys[side], walls&side/side) }

func (c *checker) checkWalls() {
	m := c.maze
	for y := range m.rows {
		row, above := m.Row(y), m.Row(min(y+1, m.rows-1))
		for x, walls := range row {
			// Most cells are inner ones that agree with both neighbours, and need no closer look.
			if x > 0 && x < len(row)-1 && y > 0 && y < m.rows-1 &&
				walls&(Right|Up|Missing) == row[x+1]&Left<<1|above[x]&Down>>1 {
				continue
			}
			c.checkCell(Cell{x, y}, walls)
		}
	}
}

func (c *checker) checkCell(cell Cell, walls Walls) {
	if walls&Missing != 0 {
		c.Findings.Add(CodeMissingCell, func() Finding {
			return Finding{Cells: Path{cell}, Message: fmt.Sprintf("%v has no line; every cell needs exactly one", cell)}
		})
		return
	}
	for side := range (Right | Up).Sides() {
		next := cell.Next(side)
		if other := c.maze.At(next); other&Missing == 0 && walls&side != other.Opposite()&side {
			c.Findings.Add(CodeWallMismatch, func() Finding {
				line := c.lineOf(next)
				return Finding{Line: c.lineOf(cell), OtherLine: line, Cells: Path{cell, next}, Message: fmt.Sprintf(
					"%v has %s, but %v%s has %s", cell, spell(walls, side), next, onLine(line), spell(other, side.Opposite()))}
			})
		}
	}
	for side := range (c.maze.Border(cell) &^ walls).Sides() {
		c.Findings.Add(CodeOpenBorder, func() Finding {
			return Finding{Line: c.lineOf(cell), Cells: Path{cell}, Message: fmt.Sprintf(
				"%v has %s, a gap in the %s outer wall, which must be closed", cell, spell(walls, side), sideWords[side])}
		})
	}
}

// checkLoops grows a tree over each region. Every passage that is no branch closes a loop.
func (c *checker) checkLoops(s *search) (regions int) {
	passages := 0
	for at, open := range s.cells {
		passages += int(open&Right/Right + open&Up/Up)
		if !s.isReached(at) {
			if s.flood(at); s.ctx.Err() != nil {
				return 0
			}
			regions++
		}
	}
	for at, loops := 0, passages-(len(s.cells)-regions); loops > 0; at++ {
		for side := range (s.cells[at] & (Right | Up)).Sides() {
			if next := s.neighbour(at, side); s.parent(at) != next && s.parent(next) != at {
				c.Findings.Add(CodeLoop, func() Finding { return c.describeLoop(s.pathTo(at), s.pathTo(next)) })
				loops--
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
	slices.Reverse(one)
	ring := slices.Concat(one[:len(one)-shared+1], other[shared:])
	return Finding{Line: c.lineOf(ring[0]), Cells: ring, Message: fmt.Sprintf(
		"two ways join %v and %v: a loop of %d cells, one of whose passages must be a wall", ring[0], ring[len(ring)-1], len(ring))}
}

// openDoubtfulWalls makes a passage of every wall that no cell or only one of two cells vouches for.
func (s *search) openDoubtfulWalls() {
	for at := range s.cells {
		cell := s.maze.cell(at)
		for side := range (AllWalls &^ s.maze.Border(cell)).Sides() {
			s.cells[at] |= side.If(!s.maze.surelyWalled(cell, side))
		}
	}
}

// surelyWalled reports whether each cell that the file has at this wall says that it stands.
func (m *Maze) surelyWalled(c Cell, side Walls) bool {
	own, other := m.At(c), m.At(c.Next(side))
	return own&(side|Missing) != 0 && other&(side.Opposite()|Missing) != 0 && own&other&Missing == 0
}

// checkRegions reports every region but the largest.
func (c *checker) checkRegions(s *search) {
	eachRegion := func(visit func(first, size int)) {
		for at, walls := range c.maze.cells {
			if before := s.reached; !s.isReached(at) && walls&Missing == 0 && s.ctx.Err() == nil {
				s.flood(at)
				visit(at, s.reached-before)
			}
		}
	}
	largest, largestSize := 0, 0
	eachRegion(func(first, size int) {
		if size > largestSize {
			largest, largestSize = first, size
		}
	})
	s.forget()
	s.flood(largest)

	cutOff := make([]bool, len(s.cells))
	for at, walls := range c.maze.cells {
		cutOff[at] = !s.isReached(at) && walls&Missing == 0
	}
	eachRegion(func(first, size int) {
		c.CutOff = cutOff
		c.Findings.Add(CodeUnreachable, func() Finding {
			cell := c.maze.cell(first)
			message := fmt.Sprintf("a region of %d cells at %v is cut off from the rest; one wall around it must fall", size, cell)
			if size == 1 {
				message = fmt.Sprintf("%v is walled in on all sides; one of its walls must fall", cell)
			}
			return Finding{Line: c.lineOf(cell), Cells: Path{cell}, Message: message}
		})
	})
}
