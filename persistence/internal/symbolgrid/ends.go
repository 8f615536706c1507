package symbolgrid

import (
	"bytes"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
)

// setEnds gives a result the ends that are marked in a grid or, failing that, in its solved copy.
func (g *grid) setEnds(result *parsed.Result, solved *grid, cellAt func(x, y int) model.Cell) {
	g.marks(cellAt).SetEnds(result)
	if solved != nil && (result.Entry == nil || result.Exit == nil) {
		second := parsed.Result{Maze: result.Maze, Entry: result.Entry, Exit: result.Exit}
		solved.marks(cellAt).SetEnds(&second)
		if second.Reading != "" {
			result.Entry, result.Exit = second.Entry, second.Exit
			result.Describe(second.Reading + " in the second picture")
		}
	}
	isPacmanSearch := g.wall == "%" && g.counts['.'] == 1 && result.Entry != nil && result.Exit == nil
	if !isPacmanSearch {
		return
	}
	for y, r := range g.rows {
		x := bytes.IndexByte(r.symbols, '.')
		if x >= 0 {
			result.Exit = new(cellAt(x, y))
			result.Reading += " to the dot"
		}
	}
}

func (g *grid) marks(cellAt func(x, y int) model.Cell) *picture.EndMarks {
	var isEnd symbolSet
	for code, char := range g.chars {
		isEnd[code] = picture.IsEndMark(char) && !g.isWall[code]
	}
	var marks picture.EndMarks
	for y, r := range g.rows {
		for x, symbol := range r.symbols {
			if isEnd[symbol] {
				marks.Add(cellAt(x, y), g.chars[symbol])
			}
		}
	}
	return &marks
}
