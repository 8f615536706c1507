package replay

import (
	"fmt"

	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// structure is an algorithm's data structure at a moment. Each kind is a type in a kind_ file. It is
// given only its algorithm's own steps: those that weave, braid or arrive are the Replay's.
type structure interface {
	take(s step) wording // changes it and the board, and says what it did
	size() int           // is the number in its heading
	legend() []LegendEntry

	// A kind has the rest from usual, unless it needs its own.
	isEvent(before, s step) bool // reports whether the step about to be taken is worth stopping at
	cells() []model.Cell         // in the order in which they are listed
	line() model.Path            // the cells that a stroke on the maze runs through
	stop()                       // is called once the maze is made, if it is then woven or braided
	draw(scene *render.Scene)
	marks(last step) []render.Mark
	caseOf(last step) model.Case // chooses among the lines of pseudocode for an action
	isMidStep() bool             // reports whether the moment only leads up to one of the algorithm's steps
	nameOf(at int32) string
	detail(last step) string // stands for {detail} in the wording of the last step
	counts() []Count         // of a generator, besides those of its actions
}

// kinds makes each kind of structure as it is before the first step.
var kinds = map[model.StructureKind]func(*board) structure{
	model.LinkedStack:   newStack,
	model.PlainQueue:    newQueue,
	model.PriorityQueue: newPriorityQueue,
	model.BinaryHeap:    newHeap,
	model.DisjointSets:  newSets,
	model.FrontierList:  newFrontier,
	model.RandomWalk:    newWalk,
	model.BuiltWalls:    newRooms,
	model.CellsLeft:     newCellsLeft,
	model.ActiveList:    newActiveList,
	model.RunOfCells:    newRun,
	model.Arrows:        newArrows,
	model.FilledCells:   newFilling,
	model.Trail:         newTrail,
}

// usual is embedded in each kind. It gives it the board, and what most kinds do.
type usual struct{ *board }

func (usual) isEvent(_, _ step) bool { return false }

func (usual) cells() []model.Cell { return nil }

func (usual) line() model.Path { return nil }

func (usual) stop() {}

func (usual) draw(*render.Scene) {}

func (u usual) marks(last step) []render.Mark {
	from, to := u.cellsOf(last)
	switch last.action {
	case model.Clear:
		return nil
	case model.Build, model.EndRun, model.Unloop, model.Braid:
		return u.markWall(last)
	case model.Point:
		return markCell(from)
	case model.Meet:
		return append(markCell(from), markCell(to)...)
	case model.Tunnel:
		return markCell(u.maze.Beside(from, u.maze.SideTo(from, to)))
	default:
		return markCell(to)
	}
}

func (u usual) caseOf(last step) model.Case {
	from, to := u.cellsOf(last)
	switch {
	case last.isStart():
		return model.OnStart
	case to.Y > from.Y:
		return model.OnNextRow
	default:
		return model.Usually
	}
}

func (usual) isMidStep() bool { return false }

func (u usual) nameOf(at int32) string { return u.cell(at).String() }

func (usual) detail(step) string { return "" }

func (u usual) counts() []Count { return []Count{{"in the maze", u.reached}} }

// Structure is what any data structure shows of itself at the moment.
type Structure struct {
	model.Structure
	Title string
	Size  int          // the number in Title
	Cells []model.Cell // from the one that First names
}

// Structure returns the data structure.
func (r *Replay) Structure() Structure {
	size := r.structure.size()
	amount := words.Number(size)
	if r.about.Unit != "" {
		amount = words.Count(size, r.about.Unit)
	}
	return Structure{Structure: r.about, Title: fmt.Sprintf(r.about.Heading, amount), Size: size, Cells: r.structure.cells()}
}
