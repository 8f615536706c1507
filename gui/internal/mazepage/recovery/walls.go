package recovery

import (
	"bufio"
	"context"
	"io"
	"os"

	"maze/model"
	"maze/persistence"
)

// A rectangle's walls take a byte a cell, row by row. That holds missing cells and disputed walls too,
// and is quick to write at any size. Other mazes, and those with costs, are written in the format json.

func needsJSON(m *model.Maze) bool { return !m.IsRectangle() || m.HasCosts() }

func writeWalls(path string, m *model.Maze) error {
	return persistence.Save(path, true, func(w io.Writer) error {
		if needsJSON(m) {
			return persistence.Write(context.Background(), w, persistence.JSON, persistence.Sheet{Maze: m}, persistence.Options{})
		}
		out := bufio.NewWriterSize(w, 1<<20)
		for y := range m.Rows() {
			for _, walls := range m.Row(y) {
				_ = out.WriteByte(byte(walls)) // Flush reports it
			}
		}
		return out.Flush()
	})
}

func readRectangle(path string, rows, cols int) (*model.Maze, error) {
	stored, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if model.CheckSize(rows, cols) != nil || len(stored) != rows*cols {
		return nil, errDamaged
	}
	m, err := model.New(rows, cols, 0)
	if err != nil {
		return nil, err
	}
	for y := range rows {
		row := m.Row(y)
		for x := range row {
			row[x] = min(model.Walls(stored[y*cols+x]), model.Missing)
		}
	}
	return m, nil
}

func readShaped(path string) (*model.Maze, error) {
	document, err := persistence.ReadFile(context.Background(), path)
	if err != nil {
		return nil, err
	}
	if document.Maze == nil {
		return nil, errDamaged
	}
	return document.Maze, nil
}

// possibleWalls keeps a damaged edit from giving a cell what it cannot have.
func possibleWalls(m *model.Maze, c model.Cell, stored model.Walls) model.Walls {
	if m.IsRectangle() {
		return stored & model.AllWalls
	}
	allowed := m.Sides(c) | m.At(c)&model.Crossing
	return stored&allowed | m.Border(c)
}
