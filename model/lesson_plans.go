package model

// Each lesson follows its algorithm's plain form, and changes with it. The generators' come first.
// In an Order, {sides} stands for the sides of the grid, as the board lists them.

const atRandom = "Picks a neighbour at random"

var backtrackerLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "push the first cell", Push),
		line("while any cell is unvisited:"),
		line("  if the top has unvisited neighbours:"),
		line("    open the wall to one, and push it", Push),
		line("  else pop", Pop),
	},
	Order: atRandom,
	Event: Backtrack,
}

var kruskalLesson = Lesson{
	Lines: []Line{
		line("make each cell a set of its own"),
		line("for each wall, until one set is left:"),
		lineFor(OnFind, "  find the roots of its two cells"),
		lineFor(OnCompression, "  compress the paths just climbed"),
		line("  if the roots match, keep the wall", Keep),
		line("  else union the sets, and open it", Join),
	},
	Order: "Tries the walls in random order",
	Event: KeptWall,
}

var primLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "start the maze at a random cell", Carve),
		line("repeat:"),
		line("  add the new cell's unvisited", Frontier),
		line("    neighbours to the frontier", Frontier),
		line("  stop if the frontier is empty"),
		line("  take out a random frontier cell,", Carve),
		line("    and open it to the maze", Carve),
	},
	Order: "Opens to a random neighbour in the maze. Adds neighbours {sides}",
	Event: NewCell,
}

var wilsonLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "start the maze at the middle cell", Carve),
		line("from each cell outside the maze:"),
		line("  until the walk meets the maze:"),
		line("    step to any neighbour", Walk),
		lineFor(OnLoop, "    if that closes a loop, erase it", Walk),
		line("  open the walls along the walk", Carve),
	},
	Order: "Starts its walks row by row, and picks a neighbour at random",
	Event: ErasedLoop,
}

var ellerLesson = Lesson{
	Lines: []Line{
		line("for each row, from the bottom:"),
		line("  for each wall within the row:"),
		lineFor(OnFind, "    find the roots of its two cells"),
		line("    if the roots match, keep the wall", Keep),
		line("    else union on heads, or in the top row", Join),
		lineFor(OnNextRow, "  below the top, open cells upward at", Join),
		lineFor(OnNextRow, "    random, at least one of each set", Join),
	},
	Order: "Goes along each row from left to right",
	Event: KeptWall,
}

var divisionLesson = Lesson{
	Lines: []Line{
		line("push one room with no inner walls", Clear),
		line("while the stack holds a room:"),
		line("  pop it, and skip it if it is a corridor"),
		line("  build a wall across it, with one door", Build),
		line("  push its two parts"),
	},
	Order: "Splits at random, and takes the left or lower part first",
	Event: NewRoom,
}

var huntAndKillLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "stand on the first cell", Carve),
		line("while any cell is unvisited:"),
		line("  if there are unvisited neighbours:"),
		line("    open the wall to one, and go there", Carve),
		line("  else hunt: go to an unvisited cell that", Hunt),
		line("    touches the maze, and open it", Hunt),
	},
	Order: atRandom + ". A hunt takes the cell that was passed by first",
	Event: NewHunt,
}

var aldousBroderLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "stand on the middle cell", Carve),
		line("while any cell is unvisited:"),
		line("  pick any neighbour"),
		line("  if it is visited, just go there", Wander),
		line("  else open the wall, and go there", Carve),
	},
	Order: atRandom,
	Event: NewCell,
}

var growingTreeLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "put a random cell on the list", Grow),
		line("while the list holds a cell:"),
		line("  pick the newest, or 1 time in 4 any"),
		line("  if it has unvisited neighbours:"),
		line("    open the wall to one, and list that", Grow),
		line("  else take it off the list", Retire),
	},
	Order: atRandom,
	Event: ChangeOfBranch,
}

var binaryTreeLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "start the maze at the first cell", Carve),
		line("for each later cell, row by row:"),
		line("  pick a neighbour that came before it"),
		line("  open the wall between them", Carve),
	},
	Order: "Picks at random among the earlier neighbours",
	Event: NewRow,
}

var sidewinderLesson = Lesson{
	Lines: []Line{
		line("for each cell, row by row:"),
		lineFor(OnStart, "  if there is no run, start one here", Extend),
		line("  else open the wall from the run to it", Extend),
		line("  past row 0, on heads or at a row's end:"),
		line("    open one of the run's cells to the", EndRun),
		line("      row before, and end the run", EndRun),
	},
	Order: "Goes along each row from x = 0, and picks a run's way out at random",
	Event: EndOfRun,
}

var originShiftLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "make the middle cell the origin", Carve),
		line("point all other cells toward it", Point),
		line("until every cell has been the origin:"),
		line("  point the origin at any neighbour,", Shift),
		line("    which loses its arrow and is the origin", Shift),
	},
	Order: atRandom,
	Event: NewOrigin,
}

// The solvers' lessons.

const triesNeighbours = "Tries neighbours {sides}"

var stackLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "push the entry", Push),
		line("until the exit is on top:"),
		line("  if the top is open to unvisited cells:"),
		line("    push the first of them", Push),
		line("  else pop", Pop),
		line("the stack holds the path", Arrive),
	},
	Order: triesNeighbours,
	Event: Backtrack,
}

var queueLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "enqueue the entry", Enqueue),
		line("until the exit is in the tree:"),
		line("  for each cell of this layer:"),
		line("    dequeue it", Dequeue),
		line("    enqueue its unvisited open neighbours", Enqueue),
		line("follow the parents back from the exit", Arrive),
	},
	Order: triesNeighbours,
	Event: NewLayer,
}

var aStarLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "enqueue the entry, with g = 0", Enqueue),
		line("until the exit is visited:"),
		line("  visit the waiting cell of lowest f = g + h", Dequeue),
		line("  for each unvisited open neighbour:"),
		line("    enqueue it, with g + its cost", Enqueue),
		line("follow the parents back from the exit", Arrive),
	},
	Order: "Of equal f, takes the newest. " + triesNeighbours,
	Event: ChangeOfBranch,
}

var dijkstraLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "enqueue the entry, with g = 0", Enqueue),
		line("until the exit is visited:"),
		line("  visit the waiting cell of lowest g", Dequeue),
		line("  for each unvisited open neighbour:"),
		line("    if g + its cost beats its own g,", Enqueue),
		line("      enqueue it with that g", Enqueue),
		line("follow the parents back from the exit", Arrive),
	},
	Order: "Of equal g, takes the newest. " + triesNeighbours,
	Event: NewCost,
}

var bidirectionalLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "enqueue the entry and the exit", Enqueue),
		line("while the queue holds a cell:"),
		line("  dequeue it", Dequeue),
		line("  for each open neighbour:"),
		line("    if it is unvisited, enqueue it", Enqueue),
		line("    if it is in the other tree, stop", Meet),
		line("join the two branches into the path", Arrive),
	},
	Order: triesNeighbours,
	Event: NewLayer,
}

var deadEndLesson = Lesson{
	Lines: []Line{
		line("for each cell but the entry and the exit:"),
		line("  while it is a dead end:"),
		line("    fill it, and move to its way out", Fill),
		line("search what is left, depth first", Push, Pop),
		line("the stack holds the path", Arrive),
	},
	Order: "Looks for dead ends row by row. Then tries neighbours {sides}",
	Event: NewDeadEnd,
}

var wallFollowerLesson = Lesson{
	Lines: []Line{
		lineFor(OnStart, "put the right hand on the wall", Follow),
		line("until the exit is reached:"),
		line("  give up if the first step comes again", GiveUp),
		line("  take the first way on the right", Follow),
		lineFor(OnLoop, "  if back on the trail, drop the detour", Follow),
		line("the trail is the path", Arrive),
	},
	Order: "Tries the ways from its right round to its left, and last the way back",
	Event: TurnBack,
}
