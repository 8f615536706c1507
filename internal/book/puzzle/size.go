package puzzle

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
)

// Size is the rows and columns of a maze of squares. Any other shape gets about as many cells.
type Size struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

var sizePattern = regexp.MustCompile(`^\s*(\d{1,9})\s*(?:[xX×*, ]\s*(\d{1,9})\s*)?$`)

// ParseSize reads rows and columns as people type them: 20x30, 20 × 30, or 20 for 20x20.
func ParseSize(text string) (Size, error) {
	numbers := sizePattern.FindStringSubmatch(text)
	if numbers == nil {
		return Size{}, fmt.Errorf("%q is no size: give rows and columns, such as 20x15", text)
	}
	rows, _ := strconv.Atoi(numbers[1])
	cols, _ := strconv.Atoi(cmp.Or(numbers[2], numbers[1]))
	return Size{rows, cols}, nil
}

// String writes the size as ParseSize reads it.
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

func (s Size) cells() int { return s.Rows * s.Cols }

// sizeOf returns a size with about so many cells, and about so many columns for each row. It adds no
// product to anything, which some processors would do in one step and round differently.
func sizeOf(cells int, colsPerRow float64) Size {
	rows := math.Round(math.Sqrt(float64(cells) / colsPerRow))
	rows = max(shortestSide, min(rows, float64(cells/shortestSide)))
	cols := math.Round(float64(cells) / rows)
	return Size{int(rows), max(shortestSide, int(cols))}
}

// squareOf returns the smallest square size with at least so many cells.
func squareOf(cells int) Size {
	side := int(math.Ceil(math.Sqrt(float64(cells))))
	return Size{side, side}
}
