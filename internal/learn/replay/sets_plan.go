package replay

import (
	"slices"

	"maze/model"
)

// Tricks says which of union-find's two speed-ups are turned off. They change the trees, never the maze.
type Tricks struct{ NoUnionBySize, NoCompression bool }

// Phase is the part of a wall's turn that a moment shows.
type Phase uint8

// The phases. Each of a wall's two cells has a find, and a compression if that moves a node.
const (
	NoWall      Phase = iota // the start, or a step that comes after the sets, such as a braid's
	Finding                  // a find has climbed from a cell to its root
	Compressing              // path compression has hung the nodes on that way under the root
	Uniting                  // one root has been hung under the other, and the wall is gone
	WallStays                // both cells have one root
)

// setMoment is one moment of a run on disjoint sets. It holds what its finds found, so that going to
// a moment never climbs a tall tree.
type setMoment struct {
	phase    Phase
	isSecond bool  // the find is that of the wall's second cell
	turn     int32 // which of the algorithm's steps this is a part of
	// In a find or a compression, node climbs to root. In a union, node is hung under root.
	node, root int32
	links      int // followed by all finds so far
}

// endsTurn reports whether the moment is the algorithm's own step.
func (m setMoment) endsTurn() bool { return m.phase != Finding && m.phase != Compressing }

// order grows from each moment to the next, and is the same for a moment whatever the tricks.
func (m setMoment) order() int {
	const partsOfTurn = 5
	part := 0
	switch {
	case m.endsTurn():
		part = 4
	case m.isSecond:
		part = 2
	}
	if m.phase == Compressing {
		part++
	}
	return int(m.turn)*partsOfTurn + part
}

// setPlan is a run on disjoint sets, spelled out for some tricks. Clones share it, so it never changes.
type setPlan struct {
	numbering
	tricks      Tricks
	turns       []step  // as the algorithm took them
	turnedRound []int32 // the turns in which someone has chosen to hang the first root under the second
	moments     []setMoment
	places      []int32 // see Forest.Places
}

func newSetPlan(nodes numbering, turns []step, tricks Tricks, turnedRound ...int32) *setPlan {
	p := &setPlan{numbering: nodes, tricks: tricks, turns: turns, turnedRound: turnedRound}
	p.spellOut()
	if tricks.NoCompression {
		p.takeOutCompression()
	}
	p.placeNodes()
	return p
}

// spellOut turns each wall into its finds, its compressions and its verdict.
func (p *setPlan) spellOut() {
	sets := newParentArray(len(p.cellOf))
	links := 0
	for turn, s := range p.turns {
		add := func(m setMoment) {
			m.turn, m.links = int32(turn), links
			p.moments = append(p.moments, m)
		}
		if s.action != model.Join && s.action != model.Keep {
			add(setMoment{phase: NoWall})
			continue
		}

		var roots [2]int32
		for i, node := range p.nodesOf(s) {
			root, climbed := sets.climb(node)
			roots[i] = root
			links += climbed
			add(setMoment{phase: Finding, isSecond: i == 1, node: node, root: root})
			if climbed > 1 {
				sets.compress(node, root, nil)
				add(setMoment{phase: Compressing, isSecond: i == 1, node: node, root: root})
			}
		}
		if s.action == model.Keep {
			add(setMoment{phase: WallStays, node: roots[1], root: roots[0]})
			continue
		}

		upper, lower := roots[0], roots[1]
		isSecondLarger := !p.tricks.NoUnionBySize && sets.size(lower) > sets.size(upper)
		if isSecondLarger || slices.Contains(p.turnedRound, int32(turn)) {
			upper, lower = lower, upper
		}
		sets.hang(lower, upper)
		add(setMoment{phase: Uniting, node: lower, root: upper})
	}
}

// takeOutCompression makes the plan that of a run which never compresses: that changes no root, only
// the links followed. To count them by climbing would take quadratic time. But such a run never
// moves a link, so a find climbs just as far as its node lies below its root in the last tree.
func (p *setPlan) takeOutCompression() {
	p.moments = slices.DeleteFunc(p.moments, func(m setMoment) bool { return m.phase == Compressing })
	lastDepth := make([]int32, len(p.cellOf))
	for _, m := range slices.Backward(p.moments) {
		if m.phase == Uniting {
			lastDepth[m.node] = lastDepth[m.root] + 1
		}
	}
	links := 0
	for i, m := range p.moments {
		if m.phase == Finding {
			links += int(lastDepth[m.node] - lastDepth[m.root])
		}
		p.moments[i].links = links
	}
}

// placeNodes puts the nodes in a row in which any two sets are side by side when they unite.
// It undoes the unions, last first: each splits a stretch of the row in two.
func (p *setPlan) placeNodes() {
	sizes := slices.Repeat([]int32{1}, len(p.cellOf))
	for _, m := range p.moments {
		if m.phase == Uniting {
			sizes[m.root] += sizes[m.node]
		}
	}
	p.places = make([]int32, len(p.cellOf)) // for a root, where its stretch begins
	for _, m := range slices.Backward(p.moments) {
		if m.phase != Uniting {
			continue
		}
		sizes[m.root] -= sizes[m.node]
		left, right := min(m.node, m.root), max(m.node, m.root)
		start := p.places[m.root]
		p.places[left] = start
		p.places[right] = start + sizes[left]
	}
}
