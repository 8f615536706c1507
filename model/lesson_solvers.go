package model

// The solvers' lessons. Each follows the solver's plain form, and changes with it.

const triesNeighbours = "Tries neighbours"

var stackLesson = lessonPlan{
	lines: []Line{
		lineFor(OnStart, "push the entry", Push),
		line("until the exit is on top:"),
		line("  if the top is open to unvisited cells:"),
		line("    push the first of them", Push),
		line("  else pop", Pop),
		line("the stack holds the path", Arrive),
	},
	order:       triesNeighbours,
	endsInSides: true,
	event:       Backtrack,
}

var queueLesson = lessonPlan{
	lines: []Line{
		lineFor(OnStart, "enqueue the entry", Enqueue),
		line("until the exit is in the tree:"),
		line("  for each cell of this layer:"),
		line("    dequeue it", Dequeue),
		line("    enqueue its unvisited open neighbours", Enqueue),
		line("follow the parents back from the exit", Arrive),
	},
	order:       triesNeighbours,
	endsInSides: true,
	event:       NewLayer,
}

var aStarLesson = lessonPlan{
	lines: []Line{
		lineFor(OnStart, "enqueue the entry, with g = 0", Enqueue),
		line("until the exit is visited:"),
		line("  visit the waiting cell of lowest f = g + h", Dequeue),
		line("  for each unvisited open neighbour:"),
		line("    enqueue it, with a g of one more", Enqueue),
		line("follow the parents back from the exit", Arrive),
	},
	order:       "Of equal f, takes the newest. " + triesNeighbours,
	endsInSides: true,
	event:       ChangeOfBranch,
}

var bidirectionalLesson = lessonPlan{
	lines: []Line{
		lineFor(OnStart, "enqueue the entry and the exit", Enqueue),
		line("while the queue holds a cell:"),
		line("  dequeue it", Dequeue),
		line("  for each open neighbour:"),
		line("    if it is unvisited, enqueue it", Enqueue),
		line("    if it is in the other tree, stop", Meet),
		line("join the two branches into the path", Arrive),
	},
	order:       triesNeighbours,
	endsInSides: true,
	event:       NewLayer,
}

var deadEndLesson = lessonPlan{
	lines: []Line{
		line("for each cell but the entry and the exit:"),
		line("  while it is a dead end:"),
		line("    fill it, and move to its way out", Fill),
		line("search what is left, depth first", Push, Pop),
		line("the stack holds the path", Arrive),
	},
	order:       "Looks for dead ends row by row. Then tries neighbours",
	endsInSides: true,
	event:       NewDeadEnd,
}

var wallFollowerLesson = lessonPlan{
	lines: []Line{
		lineFor(OnStart, "put the right hand on the wall", Follow),
		line("until the exit is reached:"),
		line("  give up if the first step comes again", GiveUp),
		line("  take the first way on the right", Follow),
		lineFor(OnLoop, "  if back on the trail, drop the detour", Follow),
		line("the trail is the path", Arrive),
	},
	order: "Tries the ways from its right round to its left, and last the way back",
	event: TurnBack,
}
