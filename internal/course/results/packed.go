package results

import (
	"encoding/json"

	"maze/model"
	"maze/persistence"
)

// packedMaze holds any walls, however wrong, which no format for files does.
type packedMaze struct {
	Rows, Cols int
	IsTiles    bool
	Walls      []model.Walls // row by row
	CutOff     []byte        // likewise, or nil
	Findings   model.Findings
}

type packedPath struct {
	Steps    [][2]int
	Findings model.Findings
}

// PackMaze returns the drawing of a maze with its faults.
func PackMaze(file string, m *model.Maze, faults model.Diagnosis) Drawing {
	packed := packedMaze{Rows: m.Rows(), Cols: m.Cols(), IsTiles: m.IsTiles(), Findings: faults.Findings}
	for y := range m.Rows() {
		packed.Walls = append(packed.Walls, m.Row(y)...)
	}
	for at, isCutOff := range faults.CutOff {
		packed.CutOff = append(packed.CutOff, 0)
		if isCutOff {
			packed.CutOff[at] = 1
		}
	}
	text, _ := json.Marshal(packed) // it has only numbers and texts
	return Drawing{MazeFile: file, MazeText: string(text), IsPacked: true}
}

// PackPath adds a path with its faults to a packed maze.
func (d *Drawing) PackPath(path model.Path, faults model.Findings) {
	if len(path) == 0 {
		return
	}
	packed := packedPath{Findings: faults}
	for _, cell := range path {
		packed.Steps = append(packed.Steps, [2]int{cell.X, cell.Y})
	}
	text, _ := json.Marshal(packed) // likewise
	d.PathText = string(text)
}

// unpack gives no maze if the texts are damaged.
func (d Drawing) unpack() persistence.Sheet {
	var maze packedMaze
	err := json.Unmarshal([]byte(d.MazeText), &maze)
	if err != nil || len(maze.Walls) != maze.Rows*maze.Cols {
		return persistence.Sheet{}
	}
	sheet := persistence.Sheet{Maze: maze.unpack(), Ends: d.Ends, Faults: model.Diagnosis{Findings: maze.Findings}}
	for _, isCutOff := range maze.CutOff {
		sheet.Faults.CutOff = append(sheet.Faults.CutOff, isCutOff == 1)
	}
	var path packedPath
	_ = json.Unmarshal([]byte(d.PathText), &path) // there may be none
	for _, step := range path.Steps {
		sheet.Path = append(sheet.Path, model.Cell{X: step[0], Y: step[1]})
	}
	sheet.Faults.Findings = append(sheet.Faults.Findings, path.Findings...)
	return sheet
}

func (p packedMaze) unpack() *model.Maze {
	if p.IsTiles {
		m, _ := model.NewTiles(p.Rows, p.Cols, func(c model.Cell) bool { return p.Walls[c.Y*p.Cols+c.X] != model.Masked })
		return m
	}
	m, err := model.New(p.Rows, p.Cols, 0)
	if err != nil {
		return nil
	}
	for y := range p.Rows {
		copy(m.Row(y), p.Walls[y*p.Cols:])
	}
	return m
}
