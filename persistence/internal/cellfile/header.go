package cellfile

import (
	"fmt"
	"regexp"

	"maze/model"
	"maze/persistence/internal/scan"
)

type size struct{ rows, cols int }

func (s size) check() error     { return model.CheckSize(s.rows, s.cols) }
func (s size) area() int        { return s.rows * s.cols }
func (s size) isPositive() bool { return s.rows > 0 && s.cols > 0 }
func (s size) isTooLarge() bool { return s.isPositive() && s.check() != nil }
func (s size) String() string   { return fmt.Sprintf("%d rows and %d columns", s.rows, s.cols) }

func (s size) contains(c model.Cell) bool {
	return uint(c.X) < uint(s.cols) && uint(c.Y) < uint(s.rows)
}

// holding returns the size, grown to reach a cell.
func (s size) holding(c model.Cell) size { return size{max(s.rows, c.Y+1), max(s.cols, c.X+1)} }

var exactHeader = regexp.MustCompile(`^-?\d+ -?\d+[ \t]*$`)

// parseHeader reads "5 4" and its kin, such as "5x4" or "Rows: 5, Columns: 4".
func parseHeader(line []byte) (header size, ok bool) {
	numbers := make([]int, 0, 2)
	columnsFirst := false
	for token := range scan.Tokens(line) {
		switch {
		case token.Word == nil && len(numbers) < 2:
			numbers = append(numbers, token.Number)
		case token.IsOneOf("n", "cols", "columns", "width"):
			columnsFirst = columnsFirst || len(numbers) == 0
		case !token.IsOneOf("m", "rows", "height", "x", "by", "size"):
			return size{}, false
		}
	}
	if len(numbers) != 2 {
		return size{}, false
	}
	if columnsFirst {
		return size{rows: numbers[1], cols: numbers[0]}, true
	}
	return size{rows: numbers[0], cols: numbers[1]}, true
}
