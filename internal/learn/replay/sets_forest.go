package replay

import (
	"slices"

	"maze/model"
)

// Forest is the disjoint sets at a moment, by node number. It is valid until the next Seek, and is only to be read.
type Forest struct {
	Entries []int32 // a node's parent or, for a root, minus the size of its set
	Colours []uint8 // levels of render.RampSets, as in the maze
	// Places puts the nodes in a row, the same for the whole run, in which each set is one stretch.
	Places []int32

	Phase   Phase
	Cells   []int32  // the two nodes beside the wall in question, if there is one
	Climbed []int32  // in a find, its way from the cell to the root
	Roots   []int32  // those that the wall's finds have found so far
	Changes []Change // the entries just written

	Sets  int
	Links int // followed by all finds so far
}

// Forest returns the sets of a run that HasSets.
func (r *Replay) Forest() Forest {
	k := r.sets()
	m := k.moment()
	f := Forest{
		Entries: k.entries,
		Colours: k.colours,
		Places:  k.plan.places,
		Phase:   m.phase,
		Sets:    k.count,
		Links:   m.links,
	}
	if m.phase == NoWall {
		return f
	}
	cells := k.plan.nodesOf(r.lastStep())
	f.Cells = cells[:]
	f.Changes = k.changes
	f.Roots = []int32{m.root}
	if m.isSecond {
		firstRoot, _ := k.entries.climb(cells[0])
		f.Roots = append(f.Roots, firstRoot)
	}
	if m.phase == Finding {
		f.Climbed = k.entries.pathFrom(m.node)
	}
	return f
}

// NodeOf returns a cell's number in a run that HasSets.
func (r *Replay) NodeOf(c model.Cell) int32 { return r.sets().plan.nodeOf[r.index(c)] }

// CellOf is the opposite of NodeOf.
func (r *Replay) CellOf(node int32) model.Cell { return r.cell(r.sets().plan.cellOf[node]) }

// PathFrom returns a node, its parent and so on up to its root.
func (f Forest) PathFrom(node int32) []int32 { return parentArray(f.Entries).pathFrom(node) }

// Measure returns the number of nodes in each node's subtree, and the tallest tree's height in links.
func (f Forest) Measure() (sizes []int32, tallest int) {
	childrenLeft := make([]int32, len(f.Entries))
	for _, parent := range f.Entries {
		if parent >= 0 {
			childrenLeft[parent]++
		}
	}
	sizes = slices.Repeat([]int32{1}, len(f.Entries))
	heights := make([]int32, len(f.Entries))
	// A node is added to its parent once all its children have been added to it.
	for start := range f.Entries {
		for node := int32(start); childrenLeft[node] == 0 && f.Entries[node] >= 0; node = f.Entries[node] {
			parent := f.Entries[node]
			sizes[parent] += sizes[node]
			heights[parent] = max(heights[parent], heights[node]+1)
			childrenLeft[parent]--
			childrenLeft[node] = -1 // done
		}
	}
	return sizes, int(slices.Max(heights))
}
