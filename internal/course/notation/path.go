package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"maze/model"
)

// Form is a way to give a path.
type Form string

// The forms.
const (
	Marks       Form = "marks"       // in a picture of the maze
	Coordinates Form = "coordinates" // each cell, spelt as the text says
	Letters     Form = "letters"     // a letter for each move, with counts if the program likes: "EESS" or "2E 2S"
	Turns       Form = "turns"       // F for a move forward, and L and R for a turn on the spot, likewise
	Length      Form = "length"      // only how long the shortest path is
	Nodes       Form = "nodes"       // the list below an ASCII picture
)

// Choices lists the forms.
func (Form) Choices() []string {
	return []string{"marks", "coordinates", "letters", "turns", "length", "nodes"}
}

// Heading is a direction of the compass.
type Heading string

// Choices lists the headings.
func (Heading) Choices() []string { return []string{"north", "east", "south", "west"} }

// clockwise has the sides in the order of the headings, and of a path's letters.
var clockwise = []model.Walls{model.Up, model.Right, model.Down, model.Left}

// Spelling is how an assignment spells a path.
type Spelling struct {
	Form Form `toml:"form,anew"`
	// Text spells one cell, as in "{y}, {x}" or "{node}"; or the length, as in "{cells} steps" or "{moves}".
	Text    string  `toml:"text"`
	After   string  `toml:"after"`   // text that comes before the path
	Letters string  `toml:"letters"` // for north, east, south and west; or for forward, left and right
	Facing  Heading `toml:"facing"`  // before the first turn; east if it is not given
}

func (s Spelling) text() string {
	return cmp.Or(s.Text, map[Form]string{Coordinates: "{x} {y}", Length: "{moves}"}[s.Form])
}

func (s Spelling) letters() string { return cmp.Or(s.Letters, s.usualLetters()) }

func (s Spelling) usualLetters() string {
	return map[Form]string{Letters: "NESW", Turns: "FLR"}[s.Form]
}

func (s Spelling) facing() int {
	return slices.Index(s.Facing.Choices(), string(cmp.Or(s.Facing, "east")))
}

// IsPathFile reports whether the path is spelt as the one that goes with a file of cells.
func (s Spelling) IsPathFile() bool {
	return s.Form == Coordinates && s.text() == "{x} {y}" && s.After == ""
}

// Validate returns an error if the spelling describes no way to give a path.
func (s Spelling) Validate() error {
	names := strings.Join(slices.Sorted(slices.Values(Placeholders(s.text()))), " ")
	isUnfit := func(char rune) bool {
		return strings.Count(s.letters(), string(char)) > 1 || char > '~' || has(moveFillers, char)
	}
	switch {
	case s.Form == "":
		return fmt.Errorf("say how the path is given: form is one of %s", strings.Join(s.Form.Choices(), ", "))
	case s.Form == Coordinates && names != "x y" && names != "node":
		return errors.New(`text spells one cell of the path, with {x} and {y} or with {node}, as in text = "({y}, {x})"`)
	case s.Form == Length && names != "cells" && names != "moves":
		return errors.New(`text spells the length, with {cells} or {moves}, as in text = "{moves} steps"`)
	case s.Form != Coordinates && s.Form != Length && s.Text != "":
		return errors.New(`text is for coordinates and lengths; words that come before the path go into after`)
	case s.usualLetters() != "" && (len(s.letters()) != len(s.usualLetters()) || strings.ContainsFunc(s.letters(), isUnfit)):
		return fmt.Errorf("letters needs a letter of its own in place of each of %s", s.usualLetters())
	}
	return nil
}

// Words says what the path is made of, as in "moves in the letters NESW".
func (s Spelling) Words() string {
	switch s.Form {
	case Marks:
		return "marks in the picture"
	case Letters, Turns:
		return "moves in the letters " + s.letters()
	case Length:
		return fmt.Sprintf("a line such as %q", s.spellLength(12))
	case Nodes:
		return "a list of nodes"
	}
	return fmt.Sprintf("cells spelt as %q", Fill(s.text(), map[string]string{"x": "column", "y": "row", "node": "number"}))
}

// Write spells a path of some other form than marks or nodes.
func (s Spelling) Write(path model.Path, axes Axes) string {
	var lines []string
	if s.After != "" {
		lines = append(lines, s.After)
	}
	switch s.Form {
	case Length:
		lines = append(lines, s.spellLength(len(path)))
	case Letters, Turns:
		lines = append(lines, s.spellMoves(path))
	default:
		for _, cell := range path {
			lines = append(lines, s.spellCell(axes.Point(cell), axes))
		}
	}
	isLabel := s.After != "" && s.Form != Coordinates && !strings.Contains(s.After, "\n")
	if isLabel {
		return strings.Join(lines, " ") + "\n"
	}
	return strings.Join(lines, "\n") + "\n"
}

// LengthOf returns the number that stands for a path of some cells.
func (s Spelling) LengthOf(cells int) int {
	if strings.Contains(s.text(), "{moves}") {
		return cells - 1
	}
	return cells
}

func (s Spelling) spellLength(cells int) string {
	number := fmt.Sprint(s.LengthOf(cells))
	return Fill(s.text(), map[string]string{"cells": number, "moves": number})
}

func (s Spelling) spellCell(p Point, axes Axes) string {
	node := (p.Y-axes.First)*axes.Cols + p.X
	return Fill(s.text(), map[string]string{"x": fmt.Sprint(p.X), "y": fmt.Sprint(p.Y), "node": fmt.Sprint(node)})
}

func (s Spelling) spellMoves(path model.Path) string {
	var moves strings.Builder
	letters, facing := s.letters(), s.facing()
	for i := 1; i < len(path); i++ {
		heading := max(0, slices.Index(clockwise, path[i-1].SideTo(path[i])))
		if s.Form == Letters {
			moves.WriteByte(letters[heading])
			continue
		}
		forward, left, right := letters[:1], letters[1:2], letters[2:]
		moves.WriteString([]string{"", right, right + right, left}[(heading-facing+4)%4] + forward)
		facing = heading
	}
	return moves.String()
}
