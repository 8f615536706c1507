package draft

import (
	"maps"

	"maze/model"
)

// Edits holds the cells whose walls differ from a maze's own.
type Edits = map[model.Cell]model.Walls

// Costs holds the cells whose costs differ from a maze's own.
type Costs = map[model.Cell]int

// changes is what some cells are to have in place of what they had.
type changes struct {
	walls Edits
	costs Costs
}

func (c changes) isEmpty() bool { return len(c.walls) == 0 && len(c.costs) == 0 }

func (c changes) equal(other changes) bool {
	return maps.Equal(c.walls, other.walls) && maps.Equal(c.costs, other.costs)
}

// then returns both sets of changes in one. Where they differ, the later counts.
func (c changes) then(later changes) changes {
	return changes{merged(c.walls, later.walls), merged(c.costs, later.costs)}
}

func merged[Value any](earlier, later map[model.Cell]Value) map[model.Cell]Value {
	both := make(map[model.Cell]Value, len(earlier)+len(later))
	maps.Copy(both, earlier)
	maps.Copy(both, later)
	return both
}
