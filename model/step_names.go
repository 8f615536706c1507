package model

var actionNames = map[Action]string{
	Push: "push", Pop: "pop", Enqueue: "enqueue", Dequeue: "dequeue", Join: "join", Keep: "keep",
	Frontier: "frontier", Walk: "walk", Carve: "carve", Clear: "clear", Build: "build", Arrive: "arrive",
	Tunnel: "tunnel", Unloop: "unloop", Braid: "braid", Hunt: "hunt", Wander: "wander", Grow: "grow",
	Retire: "retire", Extend: "extend", EndRun: "endrun", Point: "point", Shift: "shift", Meet: "meet",
	Fill: "fill", Follow: "follow", GiveUp: "giveup",
}

// Name returns the action's name in lower case.
func (a Action) Name() string { return actionNames[a] }
