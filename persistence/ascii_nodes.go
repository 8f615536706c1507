package persistence

import (
	"bytes"
	"slices"

	"maze/model"
)

// nodeLine is a line that could be part of ECS 60's node list: numbers, perhaps after a label.
type nodeLine struct {
	number int
	label  string
	nodes  []int
}

// parseNodeLine gives no nodes for prose, a figure or a shell's prompt, and stops after more than most.
func parseNodeLine(row textRow, most int) nodeLine {
	line := nodeLine{number: row.number}
	if bytes.ContainsAny(row.text, `/\@$`) {
		return line
	}
	for t := range tokens(row.text) {
		switch {
		case len(line.nodes) > most:
			return line
		case t.word == nil:
			line.nodes = append(line.nodes, t.number)
		case line.nodes != nil || len(line.label) > 100 || t.isOneOf("length", "steps", "seed", "time", "size", "count", "total", "page", "code", "status"):
			return nodeLine{}
		default:
			line.label += string(t.word)
		}
	}
	return line
}

// findNodeList picks the list from all that a terminal shows below a picture. The list lies on one
// side of the solved picture, which begins on a line, and its lines have one label or none.
func findNodeList(rows []textRow, solvedLine, entry, most int) (list []nodeLine, count int) {
	var lone nodeLine // a label with one number, which is a figure unless the label comes again
	for _, row := range rows {
		line := parseNodeLine(row, most)
		switch {
		case count > most || count > 0 && list[0].number < solvedLine && solvedLine < row.number:
			return list, count
		case line.nodes == nil || count > 0 && line.label != "" && line.label != list[0].label:
			continue
		case count == 0 && line.label != "" && line.label == lone.label:
			list, count = []nodeLine{lone}, 1
		case count == 0 && line.label != "" && len(line.nodes) == 1 && line.nodes[0] != entry:
			lone = line
			continue
		}
		list, count = append(list, line), count+len(line.nodes)
	}
	return list, count
}

// readNodes takes the node list below a picture as its path.
func (d *Document) readNodes(rows []textRow, solvedLine int) {
	m, entry := d.Maze, 0
	if d.Entry != nil {
		entry = nodeOf(m, *d.Entry)
	}
	most := 2*m.Rows()*m.Cols() + 1000
	list, count := findNodeList(rows, solvedLine, entry, most)
	if count == 0 {
		return
	}
	last := list[len(list)-1]
	if count > most {
		d.note(model.CodePathRepeat, last.number, "the node list is far longer than the maze; is the loop that prints it endless?")
		return
	}
	firstNode := 0
	if d.Exit != nil && list[0].nodes[0] == entry+1 && last.nodes[len(last.nodes)-1] == nodeOf(m, *d.Exit)+1 {
		firstNode = 1
		d.findings = append(d.findings, model.Finding{Code: model.CodePathEnds, Line: list[0].number,
			Message: "the node list starts one past the entry and stops one past the exit", Cause: "nodes are counted from 1; they start at 0"})
	}
	starts, numbers := make([]int, len(list)), make([]int, len(list)) // each line's first step, and its number
	for i, line := range list {
		starts[i], numbers[i] = len(d.Path), line.number
		for _, node := range line.nodes {
			d.Path = append(d.Path, cellOfNode(m, node-firstNode))
		}
	}
	d.stepLine = func(step int) int {
		after, _ := slices.BinarySearch(starts, step+1)
		return numbers[after-1]
	}
}
