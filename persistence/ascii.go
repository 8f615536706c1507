package persistence

import (
	"fmt"
	"slices"
	"strconv"

	"maze/model"
)

// ECS 60 numbers its nodes row by row from 0 at the top left.
func nodeOf(m *model.Maze, c model.Cell) int { return (m.Rows()-1-c.Y)*m.Cols() + c.X }

func cellOfNode(m *model.Maze, node int) model.Cell {
	return model.Cell{X: node % m.Cols(), Y: m.Rows() - 1 - node/m.Cols()}
}

// ECS60Ends returns where ECS 60's mazes start and end: top left and bottom right.
func ECS60Ends(m *model.Maze) model.Ends {
	return model.Ends{Entry: cellOfNode(m, 0), Exit: cellOfNode(m, m.Rows()*m.Cols()-1)}
}

// writeASCII writes ECS 60's picture and, with a path, its node list and the solved picture.
func writeASCII(out *output, sheet Sheet, _ Options) error {
	m, ends := sheet.Maze, sheet.ends()
	if i := slices.IndexFunc(sheet.Path, func(c model.Cell) bool { return !m.Contains(c) }); i >= 0 {
		return fmt.Errorf("the path has no node list: %w", m.CheckCell(sheet.Path[i]))
	}
	gaps := gapsAt(m, ends)
	if corners := ECS60Ends(m); ends == nil || *ends == corners {
		gaps = map[model.Cell]model.Walls{corners.Entry: model.Up | model.Left}
		gaps[corners.Exit] |= model.Right | model.Down
	}
	posts := glyphs{'+', '-', '|'}
	if writeGrid(out, m, posts, gaps, floorWith(m, nil, 0)); len(sheet.Path) == 0 {
		return nil
	}
	separator := byte('\n')
	for _, c := range sheet.Path {
		out.buffer, separator = strconv.AppendInt(append(out.buffer, separator), int64(nodeOf(m, c)), 10), ' '
	}
	out.buffer = append(out.buffer, "\n\n"...)
	writeGrid(out, m, posts, gaps, floorWith(m, sheet.Path, 'O'))
	return nil
}

// readMarks checks the O marks of a solved picture against the node list or, with no list, follows them.
func (d *Document) readMarks(solved *postPicture) {
	m := d.Maze
	marked := func(c model.Cell) bool { return m.Contains(c) && isIn(pathMarks, solved.markAt(c)) }
	listed := d.Path != nil
	if !listed {
		d.stepLine = func(step int) int { return solved.lineOf(d.Path[step]) }
		d.followMarks(marked)
	}
	onPath := floorWith(m, d.Path, 'O')
	for node := range m.Rows() * m.Cols() {
		c := cellOfNode(m, node)
		if !listed && d.Entry == nil || marked(c) == (onPath(c) == 'O') || isIn(entryMarks+exitMarks, solved.markAt(c)) {
			continue
		}
		d.findings.Add(model.CodePathJump, func() model.Finding {
			problem := "is in the node list, but has no O"
			if marked(c) && listed {
				problem = "has an O, but is not in the node list"
			} else if marked(c) {
				problem = "has an O, but is not on the way that the others make from the entry"
			}
			return model.Finding{Line: solved.lineOf(c), Cells: model.Path{c}, Message: fmt.Sprintf("node %d, %v, %s", node, c, problem)}
		})
	}
}

// followMarks takes as the path the way through marked cells from the entry toward the exit.
func (d *Document) followMarks(marked func(model.Cell) bool) {
	if d.Entry == nil {
		return
	}
	m := d.Maze
	seen := map[model.Cell]bool{*d.Entry: true}
	trail := model.Path{*d.Entry}
	for len(trail) > 0 && (d.Exit == nil || trail[len(trail)-1] != *d.Exit) {
		at, length := trail[len(trail)-1], len(trail)
		for side := range model.AllWalls.Sides() {
			if next := at.Next(side); m.CanStep(at, side) && !seen[next] && (marked(next) || length > 1 && d.Exit != nil && next == *d.Exit) {
				seen[next], trail = true, append(trail, next)
				break
			}
		}
		if len(trail) == length {
			if length > len(d.Path) { // the longest try, in case the marks stop short
				d.Path = slices.Clone(trail)
			}
			trail = trail[:length-1]
		}
	}
	if len(trail) > 0 {
		d.Path = trail
	}
	if len(d.Path) == 1 && !marked(d.Path[0]) {
		d.Path = nil
	}
}
