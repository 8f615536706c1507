package persistence

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"maze/model"
)

func appendStep(buffer []byte, c model.Cell) []byte {
	return strconv.AppendInt(append(strconv.AppendInt(buffer, int64(c.X), 10), ' '), int64(c.Y), 10)
}

// WritePath writes a path file: "x y" a line, from entry to exit.
func WritePath(ctx context.Context, w io.Writer, path model.Path) error {
	out := newOutput(ctx, w)
	for i, cell := range path {
		if out.buffer = append(appendStep(out.buffer, cell), '\n'); out.full() && !out.flush(i, len(path)) {
			break
		}
	}
	return out.close()
}

// ParseCell reads a cell as a person types it: "3 4", "3,4" or "(3, 4)".
func ParseCell(text string) (model.Cell, error) {
	if countSteps([]byte(text)) != 1 {
		return model.Cell{}, errors.New("a cell is two whole numbers, x and y, such as 3,4")
	}
	return appendSteps(nil, []byte(text), false)[0], nil
}

// countSteps returns how many cells a line holds, or 0 if it holds anything but pairs of numbers,
// which may have the keys x and y.
func countSteps(line []byte) int {
	numbers := 0
	for t := range tokens(line) {
		if t.word == nil {
			numbers++
		} else if !t.isOneOf("x", "y") {
			return 0
		}
	}
	if numbers%2 != 0 {
		return 0
	}
	return numbers / 2
}

// appendSteps adds the cells of a line that countSteps accepts. Keys, or else yFirst, give the order.
func appendSteps(path model.Path, line []byte, yFirst bool) model.Path {
	var first int
	half := false
	for t := range tokens(line) {
		switch {
		case t.word != nil:
			yFirst = t.isOneOf("y") != half
		case !half:
			first, half = t.number, true
		case yFirst:
			path, half = append(path, model.Cell{X: t.number, Y: first}), false
		default:
			path, half = append(path, model.Cell{X: first, Y: t.number}), false
		}
	}
	return path
}

// namesYFirst reports whether a title line is the column names "y x".
func namesYFirst(line []byte) bool {
	var names []byte
	for t := range tokens(line) {
		if len(names) == 2 || len(t.word) != 1 {
			return false
		}
		names = append(names, t.word...)
	}
	return bytes.EqualFold(names, []byte("yx"))
}

func (d *Document) readPath(text []byte, name Name) error {
	steps, others, first, last := 0, 0, 0, 0
	for number, line := range lines(text) {
		if isFiller(line) {
			continue
		}
		if count := countSteps(line); count == 0 {
			others++
		} else if steps, last = steps+count, number; first == 0 {
			first = number
		}
	}
	switch {
	case steps == 0 || name.Ends == nil && others >= steps:
		return errNoMaze
	case steps == 1 && name.Ends == nil && name.IsMaze():
		return errorAt(first, "the file stops after its header, and has no cells")
	case steps > model.MaxCells:
		return fmt.Errorf("the path is %w: it has more than 100,000,000 cells", model.ErrTooLarge)
	}
	d.Kind, d.Path = KindPath, make(model.Path, 0, steps)
	if name.Ends != nil {
		d.Entry, d.Exit = &name.Ends.Entry, &name.Ends.Exit
	}
	warned, yFirst := false, false
	warn := func(line int, message string) {
		if !warned {
			d.note(model.CodeFormat, line, "%s; the handout wants only \"x y\" on each line", message)
		}
		warned = true
	}
	var exact []byte
	for number, line := range lines(text) {
		switch {
		case isFiller(line):
			if number < last {
				warn(number, "an empty line or a comment stands before the path's end")
			}
		case countSteps(line) > 0:
			d.Path = appendSteps(d.Path, line, yFirst)
			if exact = appendStep(exact[:0], d.Path[len(d.Path)-1]); !warned && !bytes.Equal(exact, bytes.TrimRight(line, " \t")) {
				warn(number, fmt.Sprintf("a step is spelled %q", excerpt(line)))
			}
		case number < first || number > last && !isDigit(bytes.TrimLeft(line, " \t([")[0]):
			yFirst = yFirst || namesYFirst(line)
			warn(number, "text stands above or below the path")
		default:
			d.findings.Add(model.CodeSyntax, func() model.Finding {
				return model.Finding{Line: number, Message: fmt.Sprintf("%q cannot be read as a step, which is two whole numbers", excerpt(line))}
			})
			d.excused[model.CodePathJump]++
		}
	}
	// Few steps are ever asked for, so their lines are found again and not stored.
	d.stepLine = func(step int) int {
		for number, line := range lines(text) {
			if !isFiller(line) {
				if step -= countSteps(line); step < 0 {
					return number
				}
			}
		}
		return 0
	}
	return nil
}
