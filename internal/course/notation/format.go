// Package notation writes mazes and paths as an assignment spells them, and finds them again among a
// program's other text. A spelling is stated, and never guessed.
package notation

import (
	"cmp"
	"errors"
	"strings"

	"maze/model"
	"maze/persistence"
)

// Kind is a family of maze formats.
type Kind string

// The kinds.
const (
	Tiles  Kind = "tiles"  // a symbol for each tile, which is wall or floor
	Blocks Kind = "blocks" // cells with a block of wall or floor between each two, and posts at their corners
	Lines  Kind = "lines"  // the same, drawn with -, | and +
	Hex    Kind = "hex"    // a hexadecimal digit for each cell's walls
	Cells  Kind = "cells"  // the size, and then a line "x=0 y=0 l=1 r=0 u=1 d=1" for each cell
	ASCII  Kind = "ascii"  // lines with two open corners, which a node list and a solved picture may follow
)

// Choices lists the kinds.
func (Kind) Choices() []string { return []string{"tiles", "blocks", "lines", "hex", "cells", "ascii"} }

// SizeLine says what comes first in the line above a picture. It is "" if there is no such line.
type SizeLine string

// Choices lists the orders.
func (SizeLine) Choices() []string {
	return []string{"", persistence.RowsFirst, persistence.ColumnsFirst}
}

// Format is how an assignment spells a maze. Where a field has several symbols, all are read and the first is written.
type Format struct {
	Kind Kind `toml:"format,anew"`

	Wall      string   `toml:"wall"`
	Floor     string   `toml:"floor"`
	Start     string   `toml:"start"`
	Finish    string   `toml:"finish"`
	Mark      string   `toml:"mark"` // of the path
	Separator string   `toml:"separator"`
	Width     int      `toml:"width"` // of a symbol, or of a cell between lines; 0 is 1
	SizeLine  SizeLine `toml:"size_line"`
	Frame     string   `toml:"frame"`  // its side, top and corner, as in "|-+"
	Border    bool     `toml:"border"` // the outermost tiles are wall

	Bits      string `toml:"bits"`       // the walls that 1, 2, 4 and 8 stand for, as in "NESW"
	LowerCase bool   `toml:"lower_case"` // without it, either case will do

	NoLastLineEnd bool `toml:"no_last_line_end"`
}

// Validate returns an error if the format describes no way to spell a maze.
func (f Format) Validate() error {
	switch {
	case f.Kind == "":
		return errors.New(`the maze's format is not stated: add [maze] with a format, such as format = "tiles"`)
	case f.Kind == Cells || f.Kind == ASCII:
		return nil
	case f.Kind == Hex && f.Bits == "":
		return errors.New(`hex needs the walls that 1, 2, 4 and 8 stand for, as in bits = "NESW"`)
	case f.Kind != Hex && f.Bits != "":
		return errors.New(`bits is for format = "hex"`)
	case f.Kind == Lines && f.Wall+f.Floor+f.Separator+f.Frame != "":
		return errors.New(`lines are always drawn with -, | and +; for other symbols, use format = "blocks"`)
	case f.Kind != Lines && f.Kind != Hex && (f.Wall == "" || f.Floor == ""):
		return errors.New(`give the symbols of the wall and the floor, as in wall = "#" and floor = "."`)
	}
	style := f.style()
	style.Width = f.Width
	return style.Validate()
}

// HasSymbols reports whether the format is a picture in which ends and a path can be marked.
func (f Format) HasSymbols() bool { return f.Kind == Tiles || f.Kind == Blocks || f.Kind == Lines }

// The walls of a picture of lines. Each becomes a tile of wall.
const strokes = "+-|"

// style returns the format of the rows alone, as persistence has it. Blocks and lines are read and written
// as tiles, so that gaps in the outer wall stay as the program made them.
func (f Format) style() persistence.Style {
	style := persistence.Style{
		Wall: f.Wall, Floor: f.Floor, Start: f.Start, Finish: f.Finish, Path: f.Mark,
		Separator: f.Separator, Width: f.Width, Frame: f.Frame, Bits: f.Bits, LowerCase: f.LowerCase,
	}
	if f.Kind == Lines {
		style.Wall, style.Floor, style.Width = strokes, " ", 0
	}
	return style
}

// characters returns all that a row may have.
func (f Format) characters() string {
	if f.Kind == Hex {
		return "0123456789abcdefABCDEF"
	}
	s := f.style()
	return s.Wall + s.Floor + s.Start + s.Finish + s.Path + s.Separator + s.Frame
}

// tilesAcross returns how many symbols stand for some rows or columns.
func (f Format) tilesAcross(count int) int {
	if f.Kind == Blocks || f.Kind == Lines {
		return 2*count + 1
	}
	return count
}

// CheckSize refuses a picture with more symbols than can be read.
func (f Format) CheckSize(rows, cols int) error {
	if !f.HasSymbols() {
		return nil
	}
	return model.Square.CheckSize(f.tilesAcross(rows), f.tilesAcross(cols))
}

// height returns how many lines a maze takes, without its size line.
func (f Format) height(rows, cols int) int {
	switch {
	case f.Kind == Cells:
		return rows * cols
	case f.Frame != "":
		return f.tilesAcross(rows) + 2
	}
	return f.tilesAcross(rows)
}

func (f Format) cellWidth() int { return cmp.Or(f.Width, 1) }

// Words says what a maze is made of, as in `"#" and "."`.
func (f Format) Words() string {
	quoted := func(symbols string) string { return `"` + firstOf(symbols) + `"` }
	switch f.Kind {
	case Hex:
		return "hexadecimal digits"
	case Cells:
		return "cell lines"
	case Lines, ASCII:
		return "+, - and |"
	}
	return quoted(f.Wall) + " and " + quoted(f.Floor)
}

func firstOf(symbols string) string {
	for _, symbol := range symbols {
		return string(symbol)
	}
	return ""
}

func has(symbols string, char rune) bool { return strings.ContainsRune(symbols, char) }
