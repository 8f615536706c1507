package recovery

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/model"
	"maze/persistence"
)

// A folder has an index with the edits and, for each maze, a file with its walls before them.

const (
	indexName     = "edits.json"
	formatVersion = 2 // version 1 is the same without "shaped", "loops", "costs" and the ends
)

type index struct {
	Version int        `json:"version"`
	Mazes   []keptMaze `json:"mazes"`
}

type keptMaze struct {
	Name        string          `json:"name"`
	File        string          `json:"file,omitempty"`
	Algorithm   model.Algorithm `json:"algorithm,omitempty"`
	Seed        int64           `json:"seed,omitempty"`
	Number      int             `json:"number,omitempty"`
	Rows        int             `json:"rows"`
	Cols        int             `json:"cols"`
	IsShaped    bool            `json:"shaped,omitempty"` // or it has costs: its walls are in the format json
	AllowsLoops bool            `json:"loops,omitempty"`
	Entry       *model.Cell     `json:"entry,omitempty"`
	Exit        *model.Cell     `json:"exit,omitempty"`
	Walls       string          `json:"walls"`
	Edits       [][3]int        `json:"edits"`           // x, y and the cell's walls
	Costs       [][3]int        `json:"costs,omitempty"` // x, y and the cost that was painted there
}

func writeIndex(folder string, mazes []session.Edited, wallsFiles map[*model.Maze]string) error {
	all := index{Version: formatVersion}
	for _, maze := range mazes {
		id, base := maze.ID, maze.Version.Base()
		kept := keptMaze{
			Name: id.Title(), File: id.Path, IsShaped: needsJSON(base), AllowsLoops: base.AllowsLoops(),
			Rows: base.Rows(), Cols: base.Cols(), Walls: wallsFiles[base], Entry: maze.Entry, Exit: maze.Exit,
		}
		// Any other maze comes back under its name alone, as a mask cannot be written down.
		if id.Spec.IsRectangle() && id.Spec.Braid == 0 && id.Spec.Costs == 0 {
			kept.Algorithm, kept.Seed, kept.Number = id.Spec.Algorithm, id.Spec.Seed, id.Spec.Number
		}
		for cell, walls := range maze.Version.Edits() {
			kept.Edits = append(kept.Edits, [3]int{cell.X, cell.Y, int(walls)})
		}
		for cell, cost := range maze.Version.Costs() {
			kept.Costs = append(kept.Costs, [3]int{cell.X, cell.Y, cost})
		}
		all.Mazes = append(all.Mazes, kept)
	}
	return persistence.Save(filepath.Join(folder, indexName), true, func(w io.Writer) error { return json.NewEncoder(w).Encode(all) })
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
	if all.Version < 1 || all.Version > formatVersion {
		return nil, fmt.Errorf("they are in format %d, which needs a newer version of the program", all.Version)
	}
	mazes := make([]session.Edited, len(all.Mazes))
	for i, kept := range all.Mazes {
		mazes[i] = session.Edited{ID: kept.id(), Entry: kept.Entry, Exit: kept.Exit}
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
	base, err := k.readBase(filepath.Join(folder, filepath.Base(k.Walls)))
	if err != nil {
		return nil, err
	}
	costs := draft.Costs{}
	for _, painted := range k.Costs {
		costs[model.Cell{X: painted[0], Y: painted[1]}] = painted[2]
	}
	if base.IsTiles() {
		return withTileEdits(base, k.Edits).WithCosts(costs), nil
	}
	edits := draft.Edits{}
	for _, edit := range k.Edits {
		cell := model.Cell{X: edit[0], Y: edit[1]}
		if !base.Contains(cell) {
			return nil, errDamaged
		}
		edits[cell] = possibleWalls(base, cell, model.Walls(edit[2]))
	}
	return draft.NewVersion(base.WithLoopsAllowed(k.AllowsLoops), edits).WithCosts(costs), nil
}

// withTileEdits lays the edited tiles anew, so that not even a damaged edit can leave a wall half built.
func withTileEdits(base *model.Maze, kept [][3]int) *draft.Version {
	view := model.View{Maze: base, Edits: draft.Edits{}}
	// Floor comes first, as a map's last floor tile cannot be made a wall.
	for _, isWall := range []bool{false, true} {
		for _, edit := range kept {
			if isWall == (model.Walls(edit[2]) == model.Masked) {
				maps.Copy(view.Edits, view.TileChanges(model.Cell{X: edit[0], Y: edit[1]}, isWall))
			}
		}
	}
	maps.DeleteFunc(view.Edits, func(c model.Cell, walls model.Walls) bool { return walls == base.At(c) })
	return draft.NewVersion(base, view.Edits)
}

func (k keptMaze) readBase(path string) (*model.Maze, error) {
	if k.IsShaped {
		return readShaped(path)
	}
	return readRectangle(path, k.Rows, k.Cols)
}
