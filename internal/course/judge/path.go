package judge

import (
	"context"
	"fmt"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
)

// writtenPath is the path that a run was to find.
type writtenPath struct {
	document
	steps     model.Path // nil if none can be read
	ends      model.Ends // that were asked for
	namedEnds *model.Ends
	length    *int // where only that is asked for
	aside     int  // marks beside the steps, which one longer path would take in
	isFlood   bool // nearly all the floor is marked, which takes no search

	drawn  model.Path     // all that the program has marked, where that is more than the steps
	wrongs model.Findings // its faults, with all their cells

	fitting []slips // each way to undo slips that makes it right; found when first needed
	mended  attempt // what the first of those that does none of the solver's work makes of it
}

// isGiven reports whether there is an answer, right or wrong.
func (p *writtenPath) isGiven() bool { return p.steps != nil || p.length != nil }

// usesPathFile reports whether mazes and path are the files that persistence knows by heart, and reads however they are spelt.
func (t *trial) usesPathFile() bool {
	path := t.Output.Path
	hasFileEach := t.Output.Maze.IsFile() && (t.Count == 1 || t.mazeSource(1) != t.mazeSource(2))
	isCountedSo := t.Origin == notation.BottomLeft && t.CountsFrom == 0
	isPathFile := path.IsFile() && path.IsPathFile() && !t.mayRepeat() && t.pathSource() != t.mazeSource(t.Solve)
	return t.Generates() && t.Maze.Kind == notation.Cells && hasFileEach && isCountedSo && (isPathFile || !t.Solves())
}

func (t *trial) mayRepeat() bool {
	return t.Output.Path.Kind == assignment.Walk || t.Output.Path.Kind == assignment.Search
}

// readPath reads the path through the maze that was to be solved.
func (t *trial) readPath(ctx context.Context, s *sources) error {
	p, solved := &t.path, &t.mazes[t.solved]
	p.wantedName = t.pathSource()
	if solved.meant == nil || solved.ends == nil {
		return nil
	}
	p.ends = *solved.ends
	spelling := t.Output.Path.Spelling
	spelling.After = t.asked.fill(spelling.After)
	axes := t.Axes(solved.meant.Rows(), solved.meant.Cols())
	hasPath := func(lines []notation.Line) bool {
		if spelling.Form == notation.Marks {
			return len(t.PathPicture().Find(lines, axes.Rows, axes.Cols, true)) > 0
		}
		return spelling.Read(lines, p.ends.Entry, axes).IsThere
	}
	p.file, p.isThere = solved.file, true
	isWithMaze := t.Generates() && p.wantedName == solved.wantedName
	if !isWithMaze {
		p.file, p.isThere = s.find(p.wantedName, hasPath)
	}
	if !p.isThere {
		return nil
	}
	lines := notation.Split(s.text(p.file))
	if spelling.Form == notation.Marks {
		return t.readMarks(ctx, lines)
	}
	below := lines[min(t.mazes[len(t.mazes)-1].lastLine, len(lines)):]
	if isWithMaze {
		lines = below
	}
	answer := spelling.Read(lines, p.ends.Entry, axes)
	p.form = asForm(quoted(answer.Misspelt, p.file, results.Path, notation.Excerpt{Rows: lines}))
	switch {
	case !answer.IsThere:
	case spelling.Form == notation.Length:
		t.takeLength(answer)
	default:
		return t.takeSteps(ctx, answer)
	}
	return nil
}

func (t *trial) takeLength(answer notation.Answer) {
	p := &t.path
	p.length, p.isWhole = &answer.Length, true
	p.drawn = shortestPath(t.mazes[t.solved].meant, p.ends)
	if t.lengthError() != 0 {
		f := finding(results.Path, results.CodeWrongLength, "it gives the length as %d, but that of the shortest path is %d", answer.Length, answer.Length-t.lengthError())
		f.File, f.Line = p.file, answer.Lines[0]
		p.faults = []results.Finding{f}
	}
}

// lengthError returns by how much the length that was given is too large.
func (t *trial) lengthError() int { return *t.path.length - t.Output.Path.LengthOf(len(t.path.drawn)) }

func (t *trial) takeSteps(ctx context.Context, answer notation.Answer) error {
	p, m := &t.path, t.mazes[t.solved].meant
	p.steps, answer.Lines = t.withoutGaps(answer)
	found, err := model.CheckPath(ctx, m, p.steps, &p.ends, func(step int) int { return answer.Lines[step] })
	if t.mayRepeat() {
		found = found.Without(model.CodePathRepeat)
	}
	for i, f := range found {
		if f.Code != model.CodePathOutside {
			continue
		}
		found[i].Message = fmt.Sprintf("the path leaves the maze, for %v", f.Cells[0])
		axes := t.Axes(m.Rows(), m.Cols())
		if axes.Contains(axes.Point(f.Cells[0])) {
			found[i].Code, found[i].Message = model.CodePathWall, fmt.Sprintf("the path goes onto the wall at %v", f.Cells[0])
		}
	}
	// Moves start from where the last one ended, so all faults after the first follow from it.
	if t.Output.Path.Form != notation.Coordinates && len(found) > 1 {
		found = found[:1]
		found[0].More = 0
	}
	t.notePathFaults(found)
	p.isWhole = t.pathCredit() > 0
	return err
}

// withoutGaps takes off a last step out through the exit's gap, which a handout may or may not count.
func (t *trial) withoutGaps(answer notation.Answer) (model.Path, []int) {
	steps, m, exit := answer.Steps, t.mazes[t.solved].meant, t.path.ends.Exit
	last := len(steps) - 1
	if t.Ends == notation.AtGaps && last > 0 && steps[last-1] == exit && !m.Contains(steps[last]) {
		side, axes := exit.SideTo(steps[last]), t.Axes(m.Rows(), m.Cols())
		isOutside := side != 0 && !axes.Contains(axes.Point(steps[last]))
		if isOutside && (m.IsTiles() || m.At(exit)&side == 0) {
			return steps[:last], answer.Lines[:last]
		}
	}
	return steps, answer.Lines
}

func (t *trial) notePathFaults(found model.Findings) {
	p := &t.path
	p.wrongs = append(p.wrongs, found...)
	p.faults = append(p.faults, t.inCoursesWords(found, t.mazes[t.solved].meant, p.file, results.Path)...)
}

// pack keeps the maze that best shows how the run went, for a drawing.
func (t *trial) pack() {
	w := &t.mazes[t.drawnMaze()]
	if w.written == nil || w.written.Rows()*w.written.Cols() > mostFaultDrawing/2 {
		return
	}
	t.drawing = results.PackMaze(w.file, w.written, w.diagnosis)
	if w != &t.mazes[t.solved] {
		return
	}
	p := &t.path
	path, wrongs := p.steps, p.wrongs
	switch {
	case p.length != nil && !t.IsSupplied():
	case p.drawn != nil:
		path = p.drawn
	case t.IsSupplied() && path == nil:
		path = t.supplied.Way // to show that there is one
	}
	if t.detour() > 0 {
		wrongs = append(wrongs, model.Finding{Code: results.CodeNotShortest, Cells: t.firstStepAstray()})
	}
	if t.Solves() || t.IsSupplied() || t.Has(assignment.Solvable) {
		t.drawing.Ends = w.ends
	}
	t.drawing.PackPath(path[:min(len(path), mostFaultDrawing/32)], wrongs)
	t.drawing.IsGiven, t.drawing.IsOurPath = t.IsSupplied(), !p.isGiven() || p.length != nil
}
