package model

import "fmt"

// What it costs to enter a cell. Any whole number from PlainCost to HighestCost will do; these are the
// ones that are generated.
const (
	PlainCost   = 1
	MudCost     = 3 // and whatever costs less than water is drawn as mud
	WaterCost   = 5 // and whatever costs more is drawn as water
	HighestCost = 9
)

// HasCosts reports whether any cell costs more to enter than plain floor.
func (m *Maze) HasCosts() bool { return m.costlyCells > 0 }

// CostAt returns what it costs to enter a cell.
func (m *Maze) CostAt(c Cell) int {
	if !m.HasCosts() || !m.Contains(c) {
		return PlainCost
	}
	return PlainCost + int(m.extraCosts[m.index(c)])
}

// CostOf returns what it costs to walk a path. Its first cell is not entered, and so is free.
func (m *Maze) CostOf(path Path) int {
	total := 0
	for i := 1; i < len(path); i++ {
		total += m.CostAt(path[i])
	}
	return total
}

// SetCost sets what it costs to enter a cell. The error says why that cannot be.
func (m *Maze) SetCost(c Cell, cost int) error {
	if err := m.CheckCell(c); err != nil {
		return err
	}
	if cost < PlainCost || cost > HighestCost {
		return fmt.Errorf("a cell costs from %d to %d, not %d", PlainCost, HighestCost, cost)
	}
	if cost == m.CostAt(c) {
		return nil
	}
	if err := m.CheckCanHaveCosts(); err != nil {
		return err
	}
	if !m.HasCosts() {
		m.extraCosts = make([]uint8, len(m.cells))
	}
	if m.CostAt(c) == PlainCost {
		m.costlyCells++
	}
	if cost == PlainCost {
		m.costlyCells--
	}
	m.extraCosts[m.index(c)] = uint8(cost - PlainCost)
	return nil
}

// CheckCanHaveCosts returns an error if the maze is too large for SetCost.
func (m *Maze) CheckCanHaveCosts() error {
	if !m.IsRectangle() {
		return nil // its own limit is as low
	}
	return checkSizeForCosts(m.rows, m.cols)
}

func checkSizeForCosts(rows, cols int) error {
	if rows > MaxShapedCells/cols {
		return fmt.Errorf("%dx%d is %w for costs: a maze with costs has at most 4,000,000 cells", rows, cols, ErrTooLarge)
	}
	return nil
}

// hasCostsOf reports whether each cell costs the same in a maze of the same size.
func (m *Maze) hasCostsOf(other *Maze) bool {
	if !m.HasCosts() && !other.HasCosts() {
		return true
	}
	for c := range m.Cells() {
		if m.CostAt(c) != other.CostAt(c) {
			return false
		}
	}
	return true
}
