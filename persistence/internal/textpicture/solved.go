package textpicture

import (
	"bytes"
	"fmt"
	"slices"

	"maze/model"
	"maze/persistence/internal/parsed"
)

// readPathMarks checks the O marks of a solved picture against the node list or, with no list, follows them.
func readPathMarks(result *parsed.Result, solved *postPicture) {
	m := result.Maze
	isListed := result.Path != nil
	if !isListed {
		if result.Entry == nil {
			return
		}
		isMarked := func(c model.Cell) bool { return solved.markAt(c) == pathMark }
		path := followMarks(m, *result.Entry, result.Exit, isMarked)
		lines := linesOf(solved.rows)
		result.Path = path
		result.StepLine = func(step int) int { return lines.ofCell(path[step]) }
	}
	onPath := cellsOn(m, result.Path)
	for c := range cellsByNode(m) {
		found := solved.markAt(c)
		var problem string
		switch {
		case found == noMark && onPath.contains(c):
			problem = "is in the node list, but has no O"
		case found != pathMark || onPath.contains(c):
			continue
		case isListed:
			problem = "has an O, but is not in the node list"
		default:
			problem = "has an O, but is not on the way that the others make from the entry"
		}
		result.Findings.Add(model.CodePathJump, func() model.Finding {
			message := fmt.Sprintf("%s %s", NodeName(m, c), problem)
			return model.Finding{Line: solved.lineOf(c), Cells: model.Path{c}, Message: message}
		})
	}
}

// noteZeros reports a path that is marked with the digit 0. It is read as if it had the letter.
func noteZeros(result *parsed.Result, solved *postPicture) {
	for _, r := range solved.rows {
		column := bytes.IndexByte(r.text, '0')
		if column < 0 {
			continue
		}
		result.Findings = append(result.Findings, model.Finding{
			Code:    model.CodeSyntax,
			Line:    r.number,
			Message: fmt.Sprintf("column %d has '0', which is no mark", column+1),
			Cause:   "the path is marked with the digit 0; the handout wants the letter O",
		})
		return
	}
}

// followMarks returns the way through marked cells from the entry to the exit, which may be nil. If the
// marks stop short, it returns the longest way that they make.
func followMarks(m *model.Maze, entry model.Cell, exit *model.Cell, isMarked func(model.Cell) bool) model.Path {
	isExit := func(c model.Cell) bool { return exit != nil && c == *exit }
	visited := map[model.Cell]bool{entry: true}
	stack := model.Path{entry}
	nextFrom := func(at model.Cell) (model.Cell, bool) {
		for side := range model.AllWalls.Sides() {
			next := at.Next(side)
			if !m.CanStep(at, side) || visited[next] {
				continue
			}
			// The exit may bear a mark of its own in place of the path's.
			if isMarked(next) || isExit(next) && at != entry {
				return next, true
			}
		}
		return at, false
	}
	var longest model.Path
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		if isExit(at) {
			longest = stack
			break
		}
		next, found := nextFrom(at)
		if found {
			visited[next] = true
			stack = append(stack, next)
			continue
		}
		if len(stack) > len(longest) {
			longest = slices.Clone(stack)
		}
		stack = stack[:len(stack)-1]
	}
	if len(longest) == 1 && !isMarked(entry) {
		return nil
	}
	return longest
}
