package model

import "context"

// Algorithm names a way to generate a maze.
type Algorithm string

// The generators.
const (
	Backtracker Algorithm = "backtracker"
	Kruskal     Algorithm = "kruskal"
	Prim        Algorithm = "prim"
	Wilson      Algorithm = "wilson"
	Eller       Algorithm = "eller"
	Division    Algorithm = "division"

	HuntAndKill  Algorithm = "hunt-and-kill"
	AldousBroder Algorithm = "aldous-broder"
	GrowingTree  Algorithm = "growing-tree"
	BinaryTree   Algorithm = "binary-tree"
	Sidewinder   Algorithm = "sidewinder"
	OriginShift  Algorithm = "origin-shift"
)

// generator is a row in the table of generators. Both forms start with every wall standing, stop
// early if cancelled, and give the same maze.
type generator struct {
	plain       func(*board)
	tuned       func(*job, random) // for rectangles; may be nil
	limit       sizeLimit
	shapedLimit sizeLimit // a tighter one, for a maze that is no plain rectangle
	wholeRows   []Grid    // if it works row by row, the grids that it fits, and only without a mask
}

var generators = table[Algorithm, generator]{
	{
		name:        Backtracker,
		title:       "Backtracker",
		description: "Long winding corridors, few dead ends",
		structure:   stackOfCells,
		lesson:      backtrackerLesson,
		code:        generator{plain: backtracker, tuned: backtrackerTuned},
	},
	{
		name:        Kruskal,
		title:       "Kruskal",
		description: "Joins sets at random, by union-find",
		structure:   setsOfCells,
		lesson:      kruskalLesson,
		code:        generator{plain: kruskal, tuned: kruskalTuned},
	},
	{
		name:        Prim,
		title:       "Prim",
		description: "Grows outward, with many short dead ends",
		structure:   Structure{Kind: FrontierList, Heading: "Frontier of %s", Unit: "cell", First: "newest"},
		lesson:      primLesson,
		code:        generator{plain: prim, tuned: primTuned},
	},
	{
		name:        Wilson,
		title:       "Wilson",
		description: "Random walks; every maze is equally likely",
		structure:   Structure{Kind: RandomWalk, Heading: "Walk of %s", Unit: "cell", First: "head"},
		lesson:      wilsonLesson,
		code:        generator{plain: wilson, tuned: wilsonTuned, limit: wilsonLimit, shapedLimit: shapedWilsonLimit},
	},
	{
		name:        Eller,
		title:       "Eller",
		description: "Builds row by row, keeping one row of sets",
		structure:   setsOfCells,
		lesson:      ellerLesson,
		code:        generator{plain: eller, tuned: ellerTuned, wholeRows: []Grid{Square}},
	},
	{
		name:        Division,
		title:       "Division",
		description: "Splits rooms with long straight walls",
		structure:   Structure{Kind: BuiltWalls, Heading: "%s built", Unit: "wall"},
		lesson:      divisionLesson,
		code:        generator{plain: division, tuned: divisionTuned, wholeRows: []Grid{Square}},
	},
	{
		name:        HuntAndKill,
		title:       "Hunt and kill",
		description: "Long corridors; hunts for a new start",
		structure:   cellsLeft,
		lesson:      huntAndKillLesson,
		code:        generator{plain: huntAndKill},
	},
	{
		name:        AldousBroder,
		title:       "Aldous-Broder",
		description: "One random walk; fair to every maze, but slow",
		structure:   cellsLeft,
		lesson:      aldousBroderLesson,
		code:        generator{plain: aldousBroder, limit: fullWalkLimit},
	},
	{
		name:        GrowingTree,
		title:       "Growing tree",
		description: "Grows from the newest cell or a random one",
		structure:   Structure{Kind: ActiveList, Heading: "List of %s", Unit: "active cell", First: "newest"},
		lesson:      growingTreeLesson,
		code:        generator{plain: growingTree, limit: growingTreeLimit},
	},
	{
		name:        BinaryTree,
		title:       "Binary tree",
		description: "Each cell opens to an earlier one",
		structure:   cellsLeft,
		lesson:      binaryTreeLesson,
		code:        generator{plain: binaryTree, tuned: binaryTreeTuned, wholeRows: []Grid{Square, Hex, Round}},
	},
	{
		name:        Sidewinder,
		title:       "Sidewinder",
		description: "Runs along each row, with one way out of each",
		structure:   Structure{Kind: RunOfCells, Heading: "Run of %s", Unit: "cell", First: "newest"},
		lesson:      sidewinderLesson,
		code:        generator{plain: sidewinder, tuned: sidewinderTuned, wholeRows: []Grid{Square, Hex, Round}},
	},
	{
		name:        OriginShift,
		title:       "Origin shift",
		description: "Moves the root of a maze that stays perfect",
		structure:   Structure{Kind: Arrows, Heading: "%s yet to be the origin", Unit: "cell"},
		lesson:      originShiftLesson,
		code:        generator{plain: originShift, limit: fullWalkLimit},
	},
}

// Algorithms lists the generators, the default first.
func Algorithms() []Algorithm { return generators.names() }

// Title is the algorithm's name for people.
func (a Algorithm) Title() string { return generators.lookUp(a).title }

// Structure describes the data structure on which the algorithm works.
func (a Algorithm) Structure() Structure { return generators.lookUp(a).structure }

// Description says in one line how the algorithm works.
func (a Algorithm) Description() string { return generators.lookUp(a).description }

// Generate returns the maze that spec describes: the same one on every platform. It is perfect unless
// it is braided.
func Generate(ctx context.Context, spec Spec, observe Observer) (*Maze, error) {
	m, err := spec.Blank()
	if err != nil {
		return nil, err
	}
	code := generators.lookUp(spec.Algorithm).code
	random := newRandom(spec.Seed, spec.Number)
	if code.tuned != nil && suitsTunedTwin(m, spec.Number, observe) {
		code.tuned(&job{ctx: ctx, maze: m}, random)
	} else {
		code.plain(newBoard(ctx, m, random, observe))
	}

	// Each has its own random numbers, so the maze underneath is the one that the seed gives without them.
	if spec.Weave > 0 {
		weave(newBoard(ctx, m, random.stream(1), observe), spec.Weave)
	}
	if spec.Braid > 0 {
		braid(newBoard(ctx, m, random.stream(2), observe), spec.Braid)
	}
	if spec.Costs > 0 {
		layCosts(newBoard(ctx, m, random.stream(3), nil), spec.Costs)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return m, nil
}
