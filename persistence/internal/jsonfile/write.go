// Package jsonfile reads and writes the json format, which stores a maze on any grid as its cells and
// the passages between them.
package jsonfile

import (
	"fmt"
	"iter"
	"strconv"

	"maze/model"
	"maze/persistence/internal/output"
)

const (
	formatName = "maze-workbench"
	// Version 2 adds costs. A maze without them is written as version 1, which every release reads.
	versionWithoutCosts = 1
	version             = 2

	itemsPerLine = 8
)

// Write writes a maze. It may have no ends and no path.
func Write(out *output.Buffer, m *model.Maze, ends *model.Ends, path model.Path) error {
	needed := versionWithoutCosts
	if m.HasCosts() {
		needed = version
	}
	out.Bytes = fmt.Appendf(out.Bytes, `{"format": %q, "version": %d, "grid": %q, "rows": %d, "cols": %d, "loops": %t`,
		formatName, needed, m.Grid(), m.Rows(), m.Cols(), m.AllowsLoops())
	if m.IsTiles() {
		out.Bytes = append(out.Bytes, `, "tiles": true`...)
	}
	if ends != nil {
		out.Bytes = fmt.Appendf(out.Bytes, ",\n \"entry\": [%d, %d], \"exit\": [%d, %d]",
			ends.Entry.X, ends.Entry.Y, ends.Exit.X, ends.Exit.Y)
	}
	lists := []list{
		{key: "cells", shape: oneCell, items: cellsOf(m, false), isRequired: true},
		{key: "passages", shape: twoCells, items: passagesOf(m), isRequired: true},
		{key: "costs", shape: cellAndCost, items: costsOf(m)},
		{key: "missing", shape: oneCell, items: cellsOf(m, true)},
		{key: "openings", shape: twoCells, items: openingsOf(m)},
		{key: "path", shape: oneCell, items: stepsOf(path)},
	}
	for i, l := range lists {
		spill := func(row int) error { return out.Spill(min(i*m.Rows()+row, 2*m.Rows()), 2*m.Rows()) }
		if err := l.write(out, spill); err != nil {
			return err
		}
	}
	out.Bytes = append(out.Bytes, "}\n"...)
	return nil
}

// list is a field whose items are up to four numbers, which come as two pairs.
type list struct {
	key        string
	shape      itemShape
	items      iter.Seq2[model.Cell, model.Cell]
	isRequired bool // it is written even if it is empty
}

func (l list) write(out *output.Buffer, spill func(row int) error) error {
	count := 0
	for first, second := range l.items {
		switch {
		case count == 0:
			out.Bytes = fmt.Appendf(out.Bytes, ",\n %q: [\n  [", l.key)
		case count%itemsPerLine == 0:
			out.Bytes = append(out.Bytes, ",\n  ["...)
		default:
			out.Bytes = append(out.Bytes, ", ["...)
		}
		numbers := [...]int{first.X, first.Y, second.X, second.Y}
		out.Bytes = appendNumbers(out.Bytes, numbers[:l.shape.numbers])
		out.Bytes = append(out.Bytes, ']')
		count++
		if err := spill(first.Y); err != nil {
			return err
		}
	}
	if count > 0 {
		out.Bytes = append(out.Bytes, ']')
	} else if l.isRequired {
		out.Bytes = fmt.Appendf(out.Bytes, ",\n %q: []", l.key)
	}
	return nil
}

func appendNumbers(text []byte, numbers []int) []byte {
	for i, number := range numbers {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(number), 10)
	}
	return text
}

// costsOf yields each cell that has a cost, and that cost as the first number of a pair.
func costsOf(m *model.Maze) iter.Seq2[model.Cell, model.Cell] {
	return func(yield func(model.Cell, model.Cell) bool) {
		if !m.HasCosts() {
			return
		}
		for c := range m.Cells() {
			if m.CostAt(c) > model.PlainCost && !yield(c, model.Cell{X: m.CostAt(c)}) {
				return
			}
		}
	}
}

func isMissing(m *model.Maze, c model.Cell) bool { return m.At(c)&model.Missing != 0 }

// cellsOf yields either the cells that a student's file left out, or all the others.
func cellsOf(m *model.Maze, missing bool) iter.Seq2[model.Cell, model.Cell] {
	return func(yield func(model.Cell, model.Cell) bool) {
		for c := range m.Cells() {
			if isMissing(m, c) == missing && !yield(c, c) {
				return
			}
		}
	}
}

// passagesOf yields each passage once, from the cell that comes first.
func passagesOf(m *model.Maze) iter.Seq2[model.Cell, model.Cell] {
	return func(yield func(model.Cell, model.Cell) bool) {
		for c := range m.Cells() {
			for side := range (m.Sides(c) &^ m.At(c)).SidesAndSlants() {
				next, isOpen := m.Step(c, side)
				comesLater := next.Y > c.Y || next.Y == c.Y && next.X > c.X
				if isOpen && comesLater && !yield(c, next) {
					return
				}
			}
		}
	}
}

// openingsOf yields the cells of a faulty rectangle that lack a wall where there is no passage, each
// with the place on the other side.
func openingsOf(m *model.Maze) iter.Seq2[model.Cell, model.Cell] {
	return func(yield func(model.Cell, model.Cell) bool) {
		if !m.IsRectangle() {
			return
		}
		for c := range cellsOf(m, false) {
			for side := range (model.AllWalls &^ m.At(c)).Sides() {
				if !m.CanStep(c, side) && !yield(c, c.Next(side)) {
					return
				}
			}
		}
	}
}

func stepsOf(path model.Path) iter.Seq2[model.Cell, model.Cell] {
	return func(yield func(model.Cell, model.Cell) bool) {
		for _, c := range path {
			if !yield(c, c) {
				return
			}
		}
	}
}

// Size returns about how many bytes a perfect maze takes.
func Size(rows, cols int64) int64 {
	const header, punctuation = 150, 13
	digits := len(fmt.Sprint(rows-1)) + len(fmt.Sprint(cols-1))
	return header + rows*cols*int64(3*digits+punctuation)
}
