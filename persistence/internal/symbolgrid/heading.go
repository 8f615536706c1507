package symbolgrid

import (
	"bytes"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

// movingAIWalls are that format's out of bounds, trees and water. Its G and S are ground and swamp.
const movingAIWalls = "@OTW"

// heading is the lines that declare a tile map: MovingAI's four, or the title that we write.
type heading struct {
	rows, cols int
	isMovingAI bool
	last       scan.Cursor
}

func findHeading(text []byte) (h heading, found bool) {
	const longestTitle, longestLine = 20, 80
	at := scan.FirstLine(text).Filled()
	for range longestTitle {
		h.last = at
		line := bytes.ToLower(bytes.TrimSpace(at.Text[:min(len(at.Text), longestLine)]))
		size, isOurs := bytes.CutPrefix(line, []byte(tilesTitle))
		numbers, isPair := pairOn(size)
		switch {
		case isOurs && isPair:
			h.rows, h.cols = numbers[0], numbers[1]
			return h, true
		case string(line) == "map" && h.rows > 0 && h.cols > 0:
			h.isMovingAI = true
			return h, true
		}
		size, isHeight := bytes.CutPrefix(line, []byte("height"))
		if isHeight && scan.OnlyNumbers(size, numbers[:1]) {
			h.rows = numbers[0]
		}
		size, isWidth := bytes.CutPrefix(line, []byte("width"))
		if isWidth && scan.OnlyNumbers(size, numbers[:1]) {
			h.cols = numbers[0]
		}
		at = at.Next().Filled()
	}
	return h, false
}

// readBelow reads the map below a heading. It may have any size, and no wall at all.
func (h heading) readBelow(result *parsed.Result, a *alphabet) error {
	result.Format = TilesFormat
	result.Certainty = parsed.Probable
	if err := model.Square.CheckSize(h.rows, h.cols); err != nil {
		return parsed.ErrorAt(h.last.Number, "%w", err)
	}
	g := &grid{passage: &passage{}, alphabet: a, width: h.cols, frameGaps: []model.Walls{}} // only marks give its ends
	at := h.last.Next().Filled()
	for ; !at.Ended && len(g.rows) <= picture.MostLines; at = at.Next().Filled() {
		if isCostsTitle(at.Text) {
			break
		}
		r := a.rowOf(at.Number, bytes.TrimSpace(at.Text))
		if len(g.rows) >= h.rows && (len(r.symbols) != h.cols || a.hasWords(r.symbols)) {
			result.Note(model.CodeFormat, at.Number, "text follows the map, and is not read")
			break
		}
		if r.at(h.cols) == ' ' {
			r = r.cutAt(h.cols)
		}
		if len(r.symbols) != h.cols {
			return parsed.ErrorAt(r.line(), "%q is %d wide, but the heading says %d; correct the row or the heading", g.quote(r), len(r.symbols), h.cols)
		}
		g.add(r)
	}
	if len(g.rows) == 0 {
		return parsed.ErrorAt(h.last.Number, "the file stops after its heading, which promises %d rows", h.rows)
	}
	if len(g.rows) != h.rows {
		result.Note(model.CodeSyntax, g.last().line(), "the map ends after %d rows, but its heading says %d", len(g.rows), h.rows)
	}
	g.counts = censusOf(g.rows...)
	walls := solidWalls
	if h.isMovingAI {
		walls = movingAIWalls
	}
	if a.chosen != "" {
		walls = a.chosen
	}
	g.setWall(a.present(&g.counts, walls))
	var err error
	if h.isMovingAI {
		result.Describe("MovingAI")
		err = g.makeTiles(result, 1)
		g.describeSymbols(result)
	} else {
		err = g.readIn(result, parsed.Style{Wall: g.wall, Path: g.pathSymbols(), Width: 1}, nil)
	}
	if err == nil && isCostsTitle(at.Text) {
		err = g.readHiddenCosts(result.Maze, at)
	}
	g.noteSymbols(result, err)
	return err
}
