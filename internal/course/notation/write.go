package notation

import (
	"context"
	"fmt"
	"strings"

	"maze/model"
	"maze/persistence"
)

// Write spells a maze, with its ends and its path as far as the format has symbols for them.
// Tiles take a tile map, and every other kind a rectangle of cells.
func (f Format) Write(sheet persistence.Sheet) (string, error) {
	var text strings.Builder
	var err error
	rows, cols := sheet.Maze.Rows(), sheet.Maze.Cols()
	switch f.Kind {
	case Cells:
		err = persistence.Write(context.Background(), &text, persistence.Cells, persistence.Sheet{Maze: sheet.Maze}, persistence.Options{})
		return text.String(), err
	case ASCII:
		err = persistence.Write(context.Background(), &text, persistence.ASCII, sheet, persistence.Options{})
		return text.String(), err
	case Hex:
		sheet = persistence.Sheet{Maze: sheet.Maze}
	case Blocks, Lines:
		sheet, err = asTiles(sheet)
	}
	if err == nil {
		err = f.style().Write(&text, sheet)
	}
	picture := text.String()
	if f.Kind == Lines {
		picture = f.withStrokes(picture)
	}
	if f.SizeLine != "" {
		picture = f.sizeLine(rows, cols) + "\n" + picture
	}
	if f.NoLastLineEnd {
		picture = strings.TrimSuffix(picture, "\n")
	}
	return picture, err
}

func (f Format) sizeLine(rows, cols int) string {
	if f.SizeLine == persistence.ColumnsFirst {
		return fmt.Sprint(cols, rows)
	}
	return fmt.Sprint(rows, cols)
}

// tileOf returns the tile that stands for a cell among blocks or lines.
func tileOf(c model.Cell) model.Cell { return model.Cell{X: 2*c.X + 1, Y: 2*c.Y + 1} }

// AsTiles returns a maze as a tile map with an outer wall, in which its gaps stay open.
func AsTiles(m *model.Maze) (*model.Maze, error) {
	cols := 2*m.Cols() + 1
	isFloor := make([]bool, (2*m.Rows()+1)*cols)
	for cell := range m.Cells() {
		tile := tileOf(cell)
		isFloor[tile.Y*cols+tile.X] = true
		for side := range (model.AllWalls &^ m.At(cell)).Sides() {
			beside := tile.Next(side)
			isFloor[beside.Y*cols+beside.X] = true
		}
	}
	return model.NewTiles(2*m.Rows()+1, cols, func(tile model.Cell) bool { return isFloor[tile.Y*cols+tile.X] })
}

func asTiles(sheet persistence.Sheet) (persistence.Sheet, error) {
	tiles, err := AsTiles(sheet.Maze)
	drawn := persistence.Sheet{Maze: tiles}
	if sheet.Ends != nil {
		drawn.Ends = &model.Ends{Entry: tileOf(sheet.Ends.Entry), Exit: tileOf(sheet.Ends.Exit)}
	}
	for i, cell := range sheet.Path {
		if i > 0 {
			drawn.Path = append(drawn.Path, tileOf(cell).Next(cell.SideTo(sheet.Path[i-1])))
		}
		drawn.Path = append(drawn.Path, tileOf(cell))
	}
	return drawn, err
}

// withStrokes redraws a picture of blocks with lines.
func (f Format) withStrokes(blocks string) string {
	var drawn strings.Builder
	for y, row := range strings.Split(strings.TrimSuffix(blocks, "\n"), "\n") {
		for x, symbol := range []rune(row) {
			isWall := has(strokes, symbol)
			switch {
			case x%2 == 0 && isWall && y%2 == 1:
				drawn.WriteRune('|')
			case x%2 == 0:
				drawn.WriteRune(symbol)
			case isWall:
				drawn.WriteString(strings.Repeat("-", f.cellWidth()))
			default:
				spare := f.cellWidth() - 1
				drawn.WriteString(strings.Repeat(" ", spare/2) + string(symbol) + strings.Repeat(" ", spare-spare/2))
			}
		}
		drawn.WriteByte('\n')
	}
	return drawn.String()
}
