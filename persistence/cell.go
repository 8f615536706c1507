package persistence

import (
	"maze/model"
	"maze/persistence/internal/cellfile"
	"maze/persistence/internal/pathfile"
	"maze/persistence/internal/textpicture"
)

// CellLine returns a cell as a cell file spells it, without the line end.
func CellLine(c model.Cell, walls model.Walls) string { return cellfile.Line(c, walls) }

// ParseCell reads a cell as a person types it: "3 4", "3,4" or "(3, 4)".
func ParseCell(text string) (model.Cell, error) { return pathfile.ParseCell(text) }

// ECS60Ends returns where ECS 60's mazes start and end: top left and bottom right. Without a maze,
// both are (0,0).
func ECS60Ends(m *model.Maze) model.Ends {
	if checkMaze(m) != nil {
		return model.Ends{}
	}
	return textpicture.ECS60Ends(m)
}
