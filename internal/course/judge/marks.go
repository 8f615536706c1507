package judge

import (
	"context"
	"fmt"
	"slices"

	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
)

// readMarks takes the picture that the case names, or else the last one with marks in it.
func (t *trial) readMarks(ctx context.Context, lines []notation.Line) error {
	p, m, format := &t.path, t.mazes[t.solved].meant, t.PathPicture()
	excerpts := format.Find(lines, m.Rows(), m.Cols(), true)
	nth := t.Output.Path.Nth
	isOutOfPlace := nth > len(excerpts)
	if nth > 0 && !isOutOfPlace {
		excerpts = excerpts[nth-1 : nth]
	}
	var chosen notation.Picture
	var excerpt notation.Excerpt
	for _, e := range excerpts {
		picture, err := format.Read(ctx, e)
		if err != nil {
			return err
		}
		if len(picture.Marks) > 0 || len(chosen.Marks) == 0 && len(e.Rows) >= len(excerpt.Rows) {
			chosen, excerpt = picture, e
		}
	}
	if excerpt.Rows == nil {
		return nil
	}
	p.isWhole = excerpt.Fits
	found := quoted(chosen.Findings, p.file, results.Path, excerpt)
	switch {
	case chosen.Maze == nil:
		p.faults = found
	case chosen.Maze.Rows() != m.Rows() || chosen.Maze.Cols() != m.Cols():
		t.notePathFaults(model.Findings{{Code: results.CodeMazeChanged, Line: excerpt.End(), Message: fmt.Sprintf(
			"the picture with the path has %d rows and %d columns, but the maze has %d and %d", chosen.Maze.Rows(), chosen.Maze.Cols(), m.Rows(), m.Cols())}})
	case len(chosen.Marks) > 0 || areJoined(m, p.ends.Entry, p.ends.Exit):
		p.form = asForm(found)
		t.takeMarks(chosen)
		if isOutOfPlace {
			f := finding(results.Path, results.CodeMissingOutput, "the path belongs in picture %d, and the output has only %d", nth, len(excerpts))
			f.File, f.Title, f.Variant = p.file, "A picture is missing", silent
			p.faults = append(p.faults, f)
		}
	}
	return nil
}

// takeMarks makes steps of the marks in a picture of the right size.
func (t *trial) takeMarks(picture notation.Picture) {
	p, m, format := &t.path, t.mazes[t.solved].meant, t.PathPicture()
	var found model.Findings
	note := func(code model.Code, cell model.Cell, message string, arguments ...any) {
		found.Add(code, func() model.Finding {
			return model.Finding{Line: picture.LineOf(cell), Cells: model.Path{cell}, Message: fmt.Sprintf(message, arguments...)}
		})
	}
	marked := newMarked(m, append([]model.Cell{p.ends.Entry, p.ends.Exit}, picture.Marks...))
	way := marked.way(p.ends)
	onWalls := only(picture.Marks, func(c model.Cell) bool { return !m.Contains(c) })
	switch {
	case len(onWalls) > 0:
		asDrawn := newMarked(picture.Maze, marked.cells)
		p.steps = asDrawn.tour(model.Path{p.ends.Entry})
		p.drawn = asDrawn.withTheRest(p.steps)
		note(model.CodePathWall, onWalls[0], "the path goes onto the wall at %v", onWalls[0])
		found[0].More = len(onWalls) - 1
	case way == nil:
		p.steps = marked.tour(model.Path{p.ends.Entry})
		p.drawn = marked.withTheRest(p.steps)
		last := p.steps[len(p.steps)-1]
		note(model.CodePathEnds, last, "the marks that lead from the entry break off at %v, and do not reach the exit %v", last, p.ends.Exit)
	case len(way) == marked.count() || marked.couldBeOnePath(p.ends):
		p.steps, p.aside = way, marked.count()-len(way)
		if p.aside > 0 {
			p.drawn = marked.tour(way)
		}
		// An end with a symbol of its own needs no mark.
		if format.Start == "" && !slices.Contains(picture.Marks, p.ends.Entry) {
			p.steps = p.steps[1:]
			note(model.CodePathEnds, p.ends.Entry, "the entry %v is not marked", p.ends.Entry)
		}
		if format.Finish == "" && !slices.Contains(picture.Marks, p.ends.Exit) {
			p.steps = p.steps[:max(0, len(p.steps)-1)]
			note(model.CodePathEnds, p.ends.Exit, "the exit %v is not marked", p.ends.Exit)
		}
	default:
		aside := marked.without(way)
		p.steps, p.isFlood = marked.tour(way), 10*marked.count() >= 9*m.CellCount()
		isJoined := len(marked.without(p.steps)) == 0
		if t.mayRepeat() && isJoined && !p.isFlood {
			break
		}
		note(model.CodePathRepeat, aside[0], "the marks are no single path: %v is marked, and lies off the way", aside[0])
		found[0].More = len(aside) - 1
		if !isJoined {
			p.drawn, p.steps = marked.withTheRest(p.steps), p.steps[:1] // the tour would hide the marks that it does not reach
		}
	}
	if len(onWalls) == 0 {
		t.findChanges(picture, note)
	}
	t.notePathFaults(found)
	for i, f := range p.faults {
		p.faults[i].Title = marksTitles[f.Code]
	}
}

var marksTitles = map[model.Code]string{model.CodePathEnds: "The marks do not join the ends", model.CodePathRepeat: "Marks lie off the path"}

// findChanges notes where the picture with the path is not the maze that was to be solved.
func (t *trial) findChanges(picture notation.Picture, note func(model.Code, model.Cell, string, ...any)) {
	m, ends, format := t.mazes[t.solved].meant, t.path.ends, t.PathPicture()
	for at := range m.Rows() * m.Cols() {
		c := model.Cell{X: at % m.Cols(), Y: m.Rows() - 1 - at/m.Cols()}
		isChanged := m.Contains(c) != picture.Maze.Contains(c)
		if !m.IsTiles() {
			isChanged = m.CanStep(c, model.Right) != picture.Maze.CanStep(c, model.Right) || m.CanStep(c, model.Down) != picture.Maze.CanStep(c, model.Down)
		}
		if isChanged {
			note(results.CodeMazeChanged, c, "the picture with the path has other walls than the maze, at %v", c)
		}
	}
	if format.Start != "" && (picture.Start == nil || *picture.Start != ends.Entry) {
		note(results.CodeMazeChanged, ends.Entry, "the %q at %v is gone from the picture", format.Start, ends.Entry)
	}
	if format.Finish != "" && (picture.Finish == nil || *picture.Finish != ends.Exit) {
		note(results.CodeMazeChanged, ends.Exit, "the %q at %v is gone from the picture", format.Finish, ends.Exit)
	}
}
