package recovery

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"maze/gui/internal/draft"
	"maze/gui/internal/library"
	"maze/gui/internal/session"
	"maze/model"
	"maze/persistence"
)

// A folder has an index with the edits and, for each maze, a file with its walls before them: a byte
// a cell, row by row. That holds missing cells and disputed walls too, and is quick to write at any size.

const (
	indexName     = "edits.json"
	formatVersion = 1
)

type index struct {
	Version int        `json:"version"`
	Mazes   []keptMaze `json:"mazes"`
}

type keptMaze struct {
	Name      string          `json:"name"`
	File      string          `json:"file,omitempty"`
	Algorithm model.Algorithm `json:"algorithm,omitempty"`
	Seed      int64           `json:"seed,omitempty"`
	Number    int             `json:"number,omitempty"`
	Rows      int             `json:"rows"`
	Cols      int             `json:"cols"`
	Walls     string          `json:"walls"`
	Edits     [][3]int        `json:"edits"` // x, y and the cell's walls
}

func writeIndex(folder string, mazes []session.Edited, wallsFiles map[*model.Maze]string) error {
	all := index{Version: formatVersion}
	for _, maze := range mazes {
		id, base := maze.ID, maze.Version.Base()
		kept := keptMaze{
			Name: id.Name(), File: id.Path, Algorithm: id.Spec.Algorithm, Seed: id.Spec.Seed, Number: id.Spec.Number,
			Rows: base.Rows(), Cols: base.Cols(), Walls: wallsFiles[base],
		}
		for cell, walls := range maze.Version.Edits() {
			kept.Edits = append(kept.Edits, [3]int{cell.X, cell.Y, int(walls)})
		}
		all.Mazes = append(all.Mazes, kept)
	}
	return persistence.Save(filepath.Join(folder, indexName), true, func(w io.Writer) error { return json.NewEncoder(w).Encode(all) })
}

func writeWalls(path string, m *model.Maze) error {
	return persistence.Save(path, true, func(w io.Writer) error {
		out := bufio.NewWriterSize(w, 1<<20)
		for y := range m.Rows() {
			for _, walls := range m.Row(y) {
				_ = out.WriteByte(byte(walls)) // Flush reports it
			}
		}
		return out.Flush()
	})
}

func readIndex(folder string) ([]session.Edited, error) {
	text, err := os.ReadFile(filepath.Join(folder, indexName))
	if err != nil {
		return nil, err
	}
	var all index
	err = json.Unmarshal(text, &all)
	if err != nil {
		return nil, err
	}
	if all.Version != formatVersion {
		return nil, fmt.Errorf("they are in format %d, which needs a newer version of the program", all.Version)
	}
	mazes := make([]session.Edited, len(all.Mazes))
	for i, kept := range all.Mazes {
		mazes[i].ID = kept.id()
		mazes[i].Version, err = kept.read(folder)
		if err != nil {
			return nil, err
		}
	}
	return mazes, nil
}

func (k keptMaze) id() library.ID {
	switch {
	case k.File != "":
		return library.FileID(k.File)
	case k.Number > 0:
		return library.ID{Spec: model.Spec{Algorithm: k.Algorithm, Rows: k.Rows, Cols: k.Cols, Seed: k.Seed, Number: k.Number}}
	}
	return library.ID{Pasted: &library.Pasted{Name: k.Name}}
}

var errDamaged = errors.New("a file is damaged")

func (k keptMaze) read(folder string) (*draft.Version, error) {
	stored, err := os.ReadFile(filepath.Join(folder, filepath.Base(k.Walls)))
	if err != nil {
		return nil, err
	}
	if model.CheckSize(k.Rows, k.Cols) != nil || len(stored) != k.Rows*k.Cols {
		return nil, errDamaged
	}
	base, err := model.New(k.Rows, k.Cols, 0)
	if err != nil {
		return nil, err
	}
	for y := range k.Rows {
		row := base.Row(y)
		for x := range row {
			row[x] = min(model.Walls(stored[y*k.Cols+x]), model.Missing)
		}
	}
	edits := draft.Edits{}
	for _, edit := range k.Edits {
		cell := model.Cell{X: edit[0], Y: edit[1]}
		if !base.Contains(cell) {
			return nil, errDamaged
		}
		edits[cell] = model.Walls(edit[2]) & model.AllWalls
	}
	return draft.NewVersion(base, edits), nil
}
