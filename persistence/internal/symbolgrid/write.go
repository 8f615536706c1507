package symbolgrid

import (
	"fmt"

	"maze/model"
	"maze/persistence/internal/output"
)

// tilesTitle begins the first line of a tile map that we write. Without it, a map that happens to fit the
// lattice would come back as cells.
const tilesTitle = "tile map"

// arrows show where a path goes from a tile. Plain marks could not, where a path runs beside itself.
var arrows = map[model.Walls]byte{model.Left: '<', model.Right: '>', model.Up: '^', model.Down: 'v'}

// WriteTiles draws a tile map with # for walls, dots for floor and digits for costs. It marks the entry S,
// the exit E and the path between with arrows. The ends may be nil.
func WriteTiles(out *output.Buffer, m *model.Maze, ends *model.Ends, path model.Path) error {
	marks := map[model.Cell]byte{}
	for i := 1; i < len(path); i++ {
		marks[path[i-1]] = arrows[path[i-1].SideTo(path[i])]
	}
	if ends != nil {
		marks[ends.Exit] = 'E'
		marks[ends.Entry] = 'S'
	}
	out.Bytes = fmt.Appendf(out.Bytes, "%s %dx%d\n", tilesTitle, m.Rows(), m.Cols())
	if err := writeRows(out, m, marks); err != nil {
		return err
	}
	for c := range marks {
		if m.CostAt(c) > model.PlainCost {
			out.Bytes = append(out.Bytes, costsTitle+"\n"...)
			return writeRows(out, m, nil)
		}
	}
	return nil
}

func writeRows(out *output.Buffer, m *model.Maze, marks map[model.Cell]byte) error {
	for y := m.Rows() - 1; y >= 0; y-- {
		for x := range m.Cols() {
			c := model.Cell{X: x, Y: y}
			switch {
			case !m.Contains(c):
				out.Bytes = append(out.Bytes, '#')
			case marks[c] != 0:
				out.Bytes = append(out.Bytes, marks[c])
			case m.CostAt(c) > model.PlainCost:
				out.Bytes = append(out.Bytes, '0'+byte(m.CostAt(c)))
			default:
				out.Bytes = append(out.Bytes, '.')
			}
		}
		out.Bytes = append(out.Bytes, '\n')
		if err := out.Spill(m.Rows()-y, m.Rows()); err != nil {
			return err
		}
	}
	return nil
}
