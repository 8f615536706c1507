package model

import (
	"context"
	"slices"
	"strings"
)

// Lesson is what a class is told about an algorithm while it runs.
type Lesson struct {
	Lines []Line // the pseudocode
	Order string // a sentence on the order in which neighbours are tried
	Event Event  // the kind of step that is worth stopping at
}

// Line is a line of pseudocode, indented by spaces. It stands for the steps that have one of its
// actions and are of its case.
type Line struct {
	Text    string
	Actions []Action
	Case    Case
}

// Case tells apart the lines that share an action.
type Case uint8

// The cases.
const (
	Usually       Case = iota
	OnStart            // the step begins something, so From and To are one cell
	OnLoop             // a walk has come back to a cell of its own
	OnNextRow          // To is in the row after From's
	OnFind             // the roots of two sets are looked for, before a Join or a Keep
	OnCompression      // the way to such a root is shortened
)

// Event is a kind of step that is of note, by its name for people.
type Event string

// The events.
const (
	Backtrack      Event = "backtrack"        // the first Pop after a Push
	NewLayer       Event = "layer"            // the first Dequeue at a greater distance
	NewCost        Event = "higher cost"      // the first Dequeue at a higher cost
	ChangeOfBranch Event = "change of branch" // a step that does not go on from the newest cell
	KeptWall       Event = "kept wall"
	ErasedLoop     Event = "erased loop"
	NewCell        Event = "new cell"
	NewRoom        Event = "room"
	NewRow         Event = "row"
	NewHunt        Event = "hunt"
	EndOfRun       Event = "end of a run"
	NewOrigin      Event = "new origin" // the origin moves to where it has never been
	NewDeadEnd     Event = "dead end"   // the filling starts on another corridor
	TurnBack       Event = "turn back"  // the trail begins to shrink
)

// Lesson explains the algorithm as it works on a grid.
func (a Algorithm) Lesson(g Grid) Lesson { return generators.lookUp(a).lesson.on(g) }

// Lesson explains the solver as it works on a grid.
func (s Solver) Lesson(g Grid) Lesson { return solvers.lookUp(s).lesson.on(g) }

// on returns a lesson of the tables as it is on a grid, whose sides take the place of {sides}.
func (l Lesson) on(g Grid) Lesson {
	order := strings.ReplaceAll(l.Order, "{sides}", sidesInOrder[g.orSquare()])
	lines := make([]Line, len(l.Lines))
	for i, line := range l.Lines {
		line.Actions = slices.Clone(line.Actions) // so that no caller can change the table
		lines[i] = line
	}
	return Lesson{Lines: lines, Order: order, Event: l.Event}
}

// sidesInOrder puts the order of the board's lists of neighbours into words.
var sidesInOrder = map[Grid]string{
	Square:   "left, right, up, down",
	Triangle: "left, right, then up or down",
	Hex:      "left, right, up and down at the same x, then the other up and the other down",
	Round:    "clockwise, counter-clockwise, outward, inward, then the second outward (from the middle: x = 3, 0, 1, 5, 2, 4)",
}

func line(text string, actions ...Action) Line { return lineFor(Usually, text, actions...) }

func lineFor(c Case, text string, actions ...Action) Line { return Line{text, actions, c} }

// FewestStepsTo returns A*'s h: for a cell of the maze, a length that no way from it to the exit can beat.
func (m *Maze) FewestStepsTo(exit Cell) func(Cell) int {
	b := newBoard(context.Background(), m, 0, nil)
	return func(c Cell) int { return b.fewestSteps(b.number(c), b.number(exit)) }
}

// Structure describes an algorithm's data structure, with the words in which it is shown.
type Structure struct {
	Kind    StructureKind
	Heading string // a format, in which %s stands for the size: "Queue of %s"
	Unit    string // what the size counts, in the singular; "" for a bare number
	First   string // what the cell that is listed first is called: "front"
	Turn    string // why a cell leaves a queue: "is at the front"

	HasEstimate bool // its order also counts the steps that are left, as FewestStepsTo gives them
}

// StructureKind says how an algorithm's steps change its data structure.
type StructureKind uint8

// The kinds, each with the actions that change it.
const (
	LinkedStack   StructureKind = iota + 1 // Push and Pop
	PlainQueue                             // Enqueue, and Dequeue of the oldest
	PriorityQueue                          // Enqueue, and Dequeue of the best
	DisjointSets                           // Join
	FrontierList                           // Frontier and Carve
	RandomWalk                             // Walk and Carve
	BuiltWalls                             // Clear and Build
	CellsLeft                              // no structure, but a count of the cells outside the maze: Carve and Hunt
	ActiveList                             // Grow and Retire
	RunOfCells                             // Extend and EndRun
	Arrows                                 // Point and Shift
	FilledCells                            // Fill
	Trail                                  // Follow
	BinaryHeap                             // as PriorityQueue, but shown as the heap that it is
)

// The structures that several algorithms share.
var (
	stackOfCells = Structure{Kind: LinkedStack, Heading: "Stack, depth %s", First: "top"}
	setsOfCells  = Structure{Kind: DisjointSets, Heading: "%s", Unit: "set"}
	queueOfCells = Structure{Kind: PlainQueue, Heading: "Queue of %s", Unit: "cell", First: "front", Turn: "is at the front"}
	cellsLeft    = Structure{Kind: CellsLeft, Heading: "%s not yet in the maze", Unit: "cell"}
)
