package render

import (
	"image/color"
	"iter"
	"slices"
	"strconv"

	"maze/model"
)

// cellNotes draws what is in cells: their ground, the branches of a tree, and text. The canvas and figures share it.
type cellNotes struct {
	*Scene
	palette      *Palette
	centre       func(model.Cell) Point
	cell         float64 // from wall to wall
	smallestText float64
}

// Sizes of text, as shares of a cell.
const middleTextShare, cornerTextShare, belowTextShare = 0.36, 0.22, 0.17

// numberShare is how much of a cell's width a node number may take.
const numberShare = 0.8

func (n cellNotes) index(c model.Cell) int { return c.Y*n.Maze.Cols() + c.X }

// drawBeneath draws what lies under paths and marks.
func (n cellNotes) drawBeneath(pen Pen, cells iter.Seq[model.Cell]) {
	n.drawGround(pen, cells)
	n.drawBranches(pen, cells)
}

// drawBranches joins each of some cells to its parent, if there is a tree and room to see it.
func (n cellNotes) drawBranches(pen Pen, cells iter.Seq[model.Cell]) {
	const smallestCell = 7
	if n.Parents == nil || n.cell < smallestCell {
		return
	}
	colour := Mix(n.palette.Floor, n.palette.Path, 0.6)
	pen.Curve(colour, max(1, 0.06*n.cell), func(yield func(Piece) bool) {
		for c := range cells {
			index := int(n.Parents[n.index(c)])
			if index < 0 || index == n.index(c) {
				continue
			}
			parent := model.Cell{X: index % n.Maze.Cols(), Y: index / n.Maze.Cols()}
			if !yield(Piece{From: n.centre(parent), To: n.centre(c)}) {
				return
			}
		}
	})
}

// drawText writes in each of some cells, if there is text and room to read it.
func (n cellNotes) drawText(pen Pen, cells iter.Seq[model.Cell]) {
	hasText := n.TextOf != nil || n.NodeNumbers
	if !hasText || n.cell < 2*n.smallestText {
		return
	}
	hasRoomBelow := n.cell*belowTextShare >= 0.8*n.smallestText
	highestNumber := Label{Text: strconv.Itoa(n.Maze.Rows()*n.Maze.Cols() - 1), Size: n.smallestText}
	hasNumbers := n.NodeNumbers && highestNumber.Width() <= numberShare*n.cell
	isMiddleTaken := len(n.Strokes) > 0 || n.TextOf != nil
	for c := range cells {
		var text CellText
		if n.TextOf != nil {
			text = n.TextOf(c)
		}
		if !hasRoomBelow {
			text.Below = ""
		}
		switch {
		case hasNumbers && isMiddleTaken && n.Maze.Grid() == model.Square:
			n.writeInCorner(pen, c, strconv.Itoa(NodeNumber(n.Maze, c)))
		case hasNumbers:
			text.Middle = strconv.Itoa(NodeNumber(n.Maze, c))
		}
		n.writeInMiddle(pen, c, text)
	}
}

// NodeNumber returns ECS 60's number for a cell: row by row from the top left.
func NodeNumber(m *model.Maze, c model.Cell) int { return (m.Rows()-1-c.Y)*m.Cols() + c.X }

// writeInMiddle keeps all its text within one disc, so that it shares no room with a path or a mark.
func (n cellNotes) writeInMiddle(pen Pen, c model.Cell, text CellText) {
	label := Label{Text: text.Middle, At: n.centre(c), Size: max(n.smallestText, middleTextShare*n.cell), Colour: n.palette.ink()}
	label = label.Within(0.7 * n.cell)
	if text.Middle == "" || label.Size < 0.7*n.smallestText {
		return
	}
	colour, hasBead := n.bead(c)
	switch {
	case hasBead:
		pen.Disc(colour, label.At, 0.27*n.cell)
		label.Colour = n.palette.Floor
		label = label.Within(0.48 * n.cell)
	case text.Below != "":
		pen.Disc(n.floorAt(c), label.At, 0.26*n.cell)
	default:
		n.writeOnFloor(pen, c, label, 0.3*label.Size)
		return
	}
	if text.Below != "" {
		below := Label{Text: text.Below, At: label.At.plus(0, 0.125*n.cell), Size: belowTextShare * n.cell, Colour: label.Colour}
		pen.Text(below.Within(0.44 * n.cell))
		label.At.Y -= 0.085 * n.cell
		label.Size *= 0.78
	}
	pen.Text(label)
}

// bead returns the colour of the disc that a cell's text stands on, where a patch of floor would cut up a mark or a path.
func (n cellNotes) bead(c model.Cell) (colour color.RGBA, hasBead bool) {
	has := func(symbol Symbol) bool {
		return slices.ContainsFunc(n.Marks, func(m Mark) bool { return m.Cell == c && m.Symbol == symbol })
	}
	passes := func(s Stroke) bool { return s.Trail.links.at(c.X, c.Y) != 0 }
	switch {
	case has(SymbolWalker):
		return n.palette.Path, true
	case n.TextOf == nil: // node numbers can stand on paths of any colour
		return color.RGBA{}, false
	case has(SymbolEntry):
		return n.palette.Entry, true
	case has(SymbolExit):
		return n.palette.Exit, true
	}
	return n.palette.Path, slices.ContainsFunc(n.Strokes, passes)
}

func (n cellNotes) writeInCorner(pen Pen, c model.Cell, text string) {
	size := max(n.smallestText, cornerTextShare*n.cell)
	reach := 0.44*n.cell - 0.15*size
	at := n.centre(c).plus(-reach, -reach+digitHeight*size/2)
	label := Label{Text: text, At: at, Size: size, Colour: n.palette.ink(), Align: AlignStart}
	n.writeOnFloor(pen, c, label.Within(numberShare*n.cell), 0.08*size)
}

func (n cellNotes) floorAt(c model.Cell) color.RGBA {
	return n.palette.floor(n.floorOf(n.Maze.At(c), n.index(c)), n.Shading.Ramp)
}

// writeOnFloor puts a patch of the cell's floor under a label, so that it can be read on a path or a mark.
func (n cellNotes) writeOnFloor(pen Pen, c model.Cell, label Label, padding float64) {
	start := label.Start()
	topLeft := start.plus(-padding, -digitHeight*label.Size-padding)
	RoundedBox(pen, n.floorAt(c), topLeft, start.plus(label.Width()+padding, padding), 1.5*padding)
	pen.Text(label)
}
