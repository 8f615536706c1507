package persistence

import (
	"cmp"
	"context"
	"errors"
	"io"

	"maze/persistence/internal/hexwalls"
	"maze/persistence/internal/output"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/symbolgrid"
)

// Style describes a format outright: a grid of symbols or, if Bits is set, of hexadecimal digits.
// Where a field has several symbols, all are read and the first is written.
type Style struct {
	Wall   string `toml:"wall"`
	Floor  string `toml:"floor"`
	Start  string `toml:"start"`  // may be ""
	Finish string `toml:"finish"` // may be ""
	Path   string `toml:"path"`   // may be ""; it covers the ends unless they have symbols

	Separator string `toml:"separator"` // stands between two symbols of a row
	Width     int    `toml:"width"`     // how often each symbol is repeated; 0 is once
	SizeLine  string `toml:"size_line"` // "" for none, RowsFirst or ColumnsFirst
	Frame     string `toml:"frame"`     // "" for none, or its side, top and corner, as in "|-" and "|-+"
	Blocks    bool   `toml:"blocks"`    // cells with walls between them, and not tiles

	Bits      string `toml:"bits"`       // the walls that 1, 2, 4 and 8 stand for, as in "NESW"
	LowerCase bool   `toml:"lower_case"` // the digits are a to f, and not A to F

	NoLastLineEnd bool `toml:"no_last_line_end"` // in writing; reading takes either
}

// The values of a style's SizeLine. It counts symbols, also for Blocks.
const (
	RowsFirst    = parsed.RowsFirst
	ColumnsFirst = parsed.ColumnsFirst
)

// Validate returns an error if the style describes no format.
func (s Style) Validate() error { return parsed.Style(s).Validate() }

// Read reads a text that is one maze in this style, and guesses nothing. The error is the style's or
// the context's: what does not fit in the text comes from the document's Err and Check, with its line.
func (s Style) Read(ctx context.Context, text []byte) (*Document, error) {
	err := cmp.Or(s.Validate(), ctx.Err())
	if err != nil {
		return nil, err
	}
	format, read := Tiles, symbolgrid.ReadStyled
	switch {
	case s.Bits != "":
		format, read = HexWalls, hexwalls.ReadStyled
	case s.Blocks:
		format = Blocks
	}
	var result parsed.Result
	refusal := read(&result, text, parsed.Style(s))
	return documentOf(result, format, refusal), nil
}

// Write writes a sheet in this style. Hexadecimal walls and blocks take a plain rectangle, and any other
// style a tile map. The ends and the moves follow hexadecimal walls if the sheet has them.
func (s Style) Write(w io.Writer, sheet Sheet) error {
	format, write := Tiles, symbolgrid.WriteStyled
	switch {
	case s.Bits != "":
		format, write = HexWalls, hexwalls.WriteStyled
	case s.Blocks:
		format = Blocks
	}
	err := cmp.Or(s.Validate(), sheet.validate(), format.Holds(sheet.Maze))
	if err != nil {
		return err
	}
	if sheet.Maze.HasCosts() {
		return errors.New("a style has no symbols for costs: the formats tiles and json store them")
	}
	out := output.New(context.Background(), w)
	err = write(out, sheet.Maze, sheet.ends(), sheet.Path, parsed.Style(s))
	if err == nil && !s.NoLastLineEnd {
		out.Bytes = append(out.Bytes, '\n')
	}
	return out.Close(err)
}
