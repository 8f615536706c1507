package judge

import (
	"fmt"
	"slices"
	"strings"

	"maze/model"
)

// around returns the nine cells of a square, given its middle.
func around(middle model.Cell) (cells [9]model.Cell) {
	for i := range cells {
		cells[i] = model.Cell{X: middle.X + i%3 - 1, Y: middle.Y + i/3 - 1}
	}
	return cells
}

// findSquare returns the middle of the topmost square of some kind.
func findSquare(m *model.Maze, isOfKind func(*model.Maze, model.Cell) bool) (middle model.Cell, isFound bool) {
	for y := m.Rows() - 2; y > 0; y-- {
		for x := 1; x < m.Cols()-1; x++ {
			if isOfKind(m, model.Cell{X: x, Y: y}) {
				return model.Cell{X: x, Y: y}, true
			}
		}
	}
	return model.Cell{}, false
}

func isOpenSquare(m *model.Maze, middle model.Cell) bool {
	for _, c := range around(middle) {
		if c.X <= middle.X && !m.CanStep(c, model.Right) || c.Y <= middle.Y && !m.CanStep(c, model.Up) {
			return false
		}
	}
	return true
}

func isSolidSquare(m *model.Maze, middle model.Cell) bool {
	cells := around(middle)
	return !slices.ContainsFunc(cells[:], m.Contains)
}

// signOf returns the closed cells that stand in groups. A few by themselves were forgotten, and too many are no maze.
func signOf(m *model.Maze) (sign []model.Cell) {
	const smallestGroup = 5
	seen := map[model.Cell]bool{}
	isNew := func(c model.Cell) bool { return m.Contains(c) && m.At(c) == model.AllWalls && !seen[c] }
	for first := range m.Cells() {
		if !isNew(first) {
			continue
		}
		group := []model.Cell{first}
		seen[first] = true
		for i := 0; i < len(group); i++ {
			for _, c := range around(group[i]) {
				if isNew(c) {
					group, seen[c] = append(group, c), true
				}
			}
		}
		if len(group) >= smallestGroup {
			sign = append(sign, group...)
		}
	}
	if 3*len(sign) > m.Rows()*m.Cols() {
		return nil
	}
	return sign
}

// joinOn makes a dead end of each of some closed cells. That makes no loop, and joins no two regions.
func joinOn(m *model.Maze, closed []model.Cell) {
	isClosed := map[model.Cell]bool{}
	for _, c := range closed {
		isClosed[c] = true
	}
	waiting := slices.Clone(closed)
	for len(waiting) > 0 {
		c := waiting[0]
		waiting = waiting[1:]
		for side := range model.AllWalls.Sides() {
			next := c.Next(side)
			if !isClosed[c] || !m.Contains(next) || isClosed[next] || m.At(next)&side.Opposite() == 0 {
				continue
			}
			m.SetWall(c, side, false)
			isClosed[c] = false
			beside := around(c)
			waiting = append(waiting, beside[:]...)
		}
	}
}

// hexMendings undo the mistakes that a program can make in every digit.
func hexMendings(bits string) []model.Mending {
	mendings := only(model.Mendings(), func(mending model.Mending) bool {
		return mending.ID == "inverted" || mending.Cause == model.CauseOneSided
	})
	sides := map[byte]model.Walls{'N': model.Up, 'E': model.Right, 'S': model.Down, 'W': model.Left}
	bits = strings.ToUpper(bits)
	for _, order := range orders(bits)[1:] {
		undo := func(m *model.Maze) *model.Maze {
			meant := m.Clone()
			for c := range m.Cells() {
				meant.Row(c.Y)[c.X] = 0
				for bit := range len(bits) {
					meant.Row(c.Y)[c.X] |= sides[order[bit]].If(m.At(c)&sides[bits[bit]] != 0)
				}
			}
			return meant
		}
		cause := fmt.Sprintf("the bits 1, 2, 4 and 8 stand for the walls %s; the handout wants %s", order, bits)
		mendings = append(mendings, model.Mending{ID: "bits-" + order, Cause: cause, Undo: undo})
	}
	return mendings
}

// orders returns every order of some letters, their own first.
func orders(letters string) (all []string) {
	if len(letters) == 1 {
		return []string{letters}
	}
	for i := range letters {
		for _, rest := range orders(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}
