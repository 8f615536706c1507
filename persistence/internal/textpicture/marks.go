package textpicture

import "maze/model"

// mark is what a character on a picture's floor means.
type mark uint8

const (
	noMark mark = iota
	entryMark
	exitMark
	pathMark
)

var marks = [256]mark{
	'S': entryMark, 's': entryMark,
	'E': exitMark, 'e': exitMark, 'G': exitMark, 'g': exitMark, 'F': exitMark, 'f': exitMark, 'X': exitMark, 'x': exitMark,
	'O': pathMark, 'o': pathMark, '*': pathMark, '.': pathMark,
}

// cellSet holds some of a maze's cells. The zero set is empty.
type cellSet struct {
	cols int
	has  []bool
}

func cellsOn(m *model.Maze, path model.Path) cellSet {
	if len(path) == 0 {
		return cellSet{}
	}
	set := cellSet{m.Cols(), make([]bool, m.Rows()*m.Cols())}
	for _, c := range path {
		if m.Contains(c) {
			set.has[c.Y*set.cols+c.X] = true
		}
	}
	return set
}

// contains is for a cell of the maze.
func (s cellSet) contains(c model.Cell) bool { return s.has != nil && s.has[c.Y*s.cols+c.X] }
