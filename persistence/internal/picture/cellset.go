package picture

import "maze/model"

// cellSet holds some of a maze's cells, at a byte for each. A map would take fifty times as much for a
// picture that is marked all over.
type cellSet struct {
	maze  *model.Maze
	holds []bool
}

func setOf(m *model.Maze, cells []model.Cell) cellSet {
	set := cellSet{m, make([]bool, m.Rows()*m.Cols())}
	for _, c := range cells {
		set.add(c)
	}
	return set
}

func (s cellSet) add(c model.Cell) {
	if s.maze.Contains(c) {
		s.holds[c.Y*s.maze.Cols()+c.X] = true
	}
}

func (s cellSet) has(c model.Cell) bool { return s.maze.Contains(c) && s.holds[c.Y*s.maze.Cols()+c.X] }
