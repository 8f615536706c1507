package practice

import (
	"fmt"

	"maze/internal/learn/replay"
	"maze/internal/render"
)

// setRules are those of union-find. The walls come in the recorded order. The student finds the roots,
// compresses the paths and makes the unions, and may hang either of two equal sets under the other.
type setRules struct{ run *replay.Replay }

func (r setRules) stepOn() { r.run.Seek(r.run.Position() + 1) }

func (r setRules) ask() *question {
	for r.run.Position() < r.run.Len() {
		ahead := r.run.Clone()
		ahead.Seek(r.run.Position() + 1)
		next := ahead.Forest()
		var q *question
		switch {
		case next.Phase == replay.Finding && len(next.Climbed) > 1:
			q = r.askRoot(next)
		case next.Phase == replay.Compressing:
			q = r.askEntry(r.run.Forest().Climbed, 0)
		case next.Phase == replay.Uniting || next.Phase == replay.WallStays:
			q = r.askVerdict(next.Cells[0], next.Cells[1])
		default: // a root's own find, or a wall that is opened into a loop
			r.stepOn()
			continue
		}
		q.about = r.markWall(next.Cells[0], next.Cells[1])
		return q
	}
	return nil
}

func (r setRules) markWall(a, b int32) []render.Mark {
	from, to := r.run.CellOf(a), r.run.CellOf(b)
	return []render.Mark{{Cell: from, Toward: r.run.Maze().SideTo(from, to), Symbol: render.SymbolWall}}
}

func (r setRules) rootOf(node int32) int32 {
	path := r.run.Forest().PathFrom(node)
	return path[len(path)-1]
}

func (r setRules) sizeOf(root int32) int { return -int(r.run.Forest().Entries[root]) }

func (r setRules) whyNoRoot(node int32) string {
	return fmt.Sprintf("%d is no root: its entry in the array points to %d", node, r.run.Forest().Entries[node])
}

// takeStep is the move of a question whose answer is the recorded run's.
func (r setRules) takeStep(Answer) (string, *question) {
	r.stepOn()
	return r.run.Sentence(), nil
}

func (r setRules) askRoot(find replay.Forest) *question {
	node := find.Climbed[0]
	root := r.rootOf(node)
	return &question{
		Question: Question{Text: fmt.Sprintf("The wall between %d and %d is next. Choose the cell that find(%d) returns.", find.Cells[0], find.Cells[1], node)},
		rule:     fmt.Sprintf("Start at entry %d of the array, and follow the parents until an entry is negative", node),
		shown:    fmt.Sprintf("find(%d) = %d", node, root),
		take:     r.takeStep,
		fault: func(a Answer) string {
			chosen := r.run.NodeOf(a.Cell)
			switch {
			case chosen == root:
				return ""
			case r.rootOf(chosen) != root:
				return fmt.Sprintf("%d is in another set than %d", chosen, node)
			default:
				return r.whyNoRoot(chosen)
			}
		},
	}
}

// askEntry asks what the array holds for one node of a find's path, once that path is compressed.
func (r setRules) askEntry(path []int32, place int) *question {
	node, root := path[place], path[len(path)-1]
	size := r.sizeOf(root)
	right := int(root)
	wrong := fmt.Sprintf("Compression points every node on the way from %d straight at its root", path[0])
	if node == root {
		right = -size
		wrong = fmt.Sprintf("%d stays the root, and so holds minus the size of its set. Compression moves no node out of the set", root)
	}
	numbers := []int{-size - 1, -size, -size + 1, -1}
	for _, onTheWay := range path {
		numbers = append(numbers, int(onTheWay))
	}
	q := &question{
		Question: Question{Text: fmt.Sprintf("find(%d) now compresses its path. What does entry %d of the array hold afterwards?", path[0], node), Numbers: choices(numbers...)},
		rule:     "An entry holds the node's parent or, for a root, minus the size of its set",
		shown:    fmt.Sprintf("Entry %d holds %d", node, right),
		fault:    unless(right, wrong),
		take:     r.takeStep,
	}
	if node != root {
		q.take = func(Answer) (string, *question) {
			next := r.askEntry(path, place+1)
			next.about = q.about
			return q.shown, next
		}
	}
	return q
}

// unless finds one fault with every number but the right one.
func unless(right int, fault string) func(Answer) string {
	return func(a Answer) string {
		if a.Number == right {
			return ""
		}
		return fmt.Sprintf("Not %d. %s", a.Number, fault)
	}
}

// askVerdict asks what becomes of the wall between two nodes.
func (r setRules) askVerdict(a, b int32) *question {
	first, second := r.rootOf(a), r.rootOf(b)
	q := &question{
		Question: Question{Text: fmt.Sprintf("The wall between %d and %d: choose the root that hangs under the other, or keep the wall.", a, b), Button: "Keep the wall"},
		rule:     "Within one set, the wall stays. Between two, the root of the smaller hangs under the other; if they are as large, either may",
		fault:    func(answer Answer) string { return r.verdictFault(a, b, answer) },
	}
	if r.run.Tricks().NoUnionBySize {
		q.rule = "Within one set, the wall stays. Between two, without union by size, either root may hang under the other"
	}
	if first == second {
		q.shown = fmt.Sprintf("Both have the root %d: keep the wall", first)
		q.take = r.takeStep
		return q
	}
	q.shown = fmt.Sprintf("%d can hang under %d", second, first)
	if !r.mayHang(second, first) {
		q.shown = fmt.Sprintf("%d hangs under %d", first, second)
	}
	q.take = func(answer Answer) (string, *question) {
		lower, upper := second, first
		if r.run.NodeOf(answer.Cell) == first {
			lower, upper = first, second
			r.run.HangFirstUnderSecond()
		}
		if r.sizeOf(lower)+r.sizeOf(upper) == 2 { // too plain to ask about
			return r.takeStep(answer)
		}
		next := r.askSize(lower, upper)
		next.about = q.about
		return fmt.Sprintf("%d hangs under %d", lower, upper), next
	}
	return q
}

func (r setRules) mayHang(lower, upper int32) bool {
	return r.run.Tricks().NoUnionBySize || r.sizeOf(lower) <= r.sizeOf(upper)
}

func (r setRules) verdictFault(a, b int32, answer Answer) string {
	first, second := r.rootOf(a), r.rootOf(b)
	switch {
	case answer.IsButton && first == second:
		return ""
	case answer.IsButton:
		return fmt.Sprintf("%d and %d have different roots, so no way joins them yet, and the wall must fall", a, b)
	case first == second:
		return fmt.Sprintf("%d and %d have the same root, %d. A way joins them already, and a second would make a loop", a, b, first)
	}
	lower, upper := r.run.NodeOf(answer.Cell), first
	if lower == first {
		upper = second
	}
	switch {
	case r.rootOf(lower) != first && r.rootOf(lower) != second:
		return fmt.Sprintf("%d is in neither the set of %d nor that of %d", lower, a, b)
	case r.rootOf(lower) != lower:
		return r.whyNoRoot(lower)
	case !r.mayHang(lower, upper):
		return fmt.Sprintf("The set of %d has size %d, and that of %d only %d. The smaller hangs under the larger", lower, r.sizeOf(lower), upper, r.sizeOf(upper))
	default:
		return ""
	}
}

// askSize asks for the entry of the root that remains after a union.
func (r setRules) askSize(lower, upper int32) *question {
	own, added := r.sizeOf(upper), r.sizeOf(lower)
	total := own + added
	return &question{
		Question: Question{Text: fmt.Sprintf("What does entry %d of the array hold after this union?", upper), Numbers: choices(-total-1, -total, -own-1, -own, -added, -1, total, int(lower))},
		rule:     "A root holds minus the size of its set",
		shown:    fmt.Sprintf("Entry %d holds %d", upper, -total),
		fault:    unless(-total, fmt.Sprintf("%d stays a root, so it holds minus its size, and its set of %d gains %d", upper, own, added)),
		take:     r.takeStep,
	}
}
