package model

// Structure describes an algorithm's data structure, with the words in which it is shown.
type Structure struct {
	Kind    StructureKind
	Heading string // a format, in which %s stands for the size: "Queue of %s"
	Unit    string // what the size counts, in the singular; "" for a bare number
	First   string // what the cell that is listed first is called: "front"
	Turn    string // why a cell leaves a queue: "is at the front"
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
)

// The structures that several algorithms share.
var (
	stackOfCells = Structure{Kind: LinkedStack, Heading: "Stack, depth %s", First: "top"}
	setsOfCells  = Structure{Kind: DisjointSets, Heading: "%s", Unit: "set"}
	queueOfCells = Structure{Kind: PlainQueue, Heading: "Queue of %s", Unit: "cell", First: "front", Turn: "is at the front"}
	cellsLeft    = Structure{Kind: CellsLeft, Heading: "%s not yet in the maze", Unit: "cell"}
)
