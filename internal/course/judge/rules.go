package judge

import (
	"context"
	"fmt"
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
)

// holdToRules checks a maze that has been read from a picture, as its case says.
func (t *trial) holdToRules(ctx context.Context, w *writtenMaze, picture notation.Picture) error {
	w.written, w.meant = picture.Maze, picture.Maze
	var misfits model.Diagnosis // of the walls as they are written
	var err error
	if t.Maze.Kind == notation.Hex && !measure(t.forChecking(w.meant)).wallsFit() {
		w.mendings = only(hexMendings(t.Maze.Bits), func(mending model.Mending) bool {
			mended := measure(t.forChecking(mending.Undo(w.written)))
			return mended.wallsFit() && mended.hasWalls()
		})
	}
	if len(w.mendings) > 0 {
		misfits, err = model.Check(ctx, t.forChecking(w.written), picture.LineOf)
		misfits.Findings = misfits.Findings.Only(model.CodeWallMismatch, model.CodeOpenBorder)
		w.meant = w.mendings[0].Undo(w.written)
	}
	if len(misfits.Findings) == 0 {
		w.mendings, w.meant = nil, w.written
	}
	if err != nil {
		return err
	}
	w.ends = t.endsIn(w.meant)
	if !t.HasFixedEnds() {
		w.ends = picture.Ends(t.Ends)
	}

	w.diagnosis, err = t.diagnose(ctx, w, picture.LineOf)
	w.isSound = len(w.diagnosis.Findings) == 0
	broken := t.brokenRules(w)
	w.brokenRules = len(broken)
	for _, f := range w.diagnosis.Findings {
		w.guesses = append(w.guesses, f.Cause)
	}
	found := slices.Concat(misfits.Findings[:min(1, len(misfits.Findings))], w.diagnosis.Findings)
	w.faults = t.inCoursesWords(found, w.meant, w.file, results.Maze)
	for _, b := range broken {
		f := t.inCoursesWords(model.Findings{b.Finding}, w.meant, w.file, results.Maze)[0]
		f.Title, f.Variant = b.title, results.Variant(b.title)
		if len(f.Cells) > 0 {
			f.Line = picture.LineOf(f.Cells[0])
		}
		w.faults = append(w.faults, f)
		w.diagnosis.Findings = append(w.diagnosis.Findings, b.Finding)
	}
	if w.mendings != nil {
		w.diagnosis = misfits
	}
	return err
}

// endsIn returns the ends that were asked for. Corners that the program was not told are those of the maze that it has made.
func (t *trial) endsIn(m *model.Maze) *model.Ends {
	c := t.Case
	c.Rows, c.Cols = m.Rows(), m.Cols()
	if t.Input.Tells("exit.x") {
		c.Entry, c.Exit = &[2]int{t.asked.entry.X, t.asked.entry.Y}, &[2]int{t.asked.exit.X, t.asked.exit.Y}
	}
	ends := c.FixedEnds()
	return &ends
}

// diagnose finds what keeps a maze from being one, and measures it.
func (t *trial) diagnose(ctx context.Context, w *writtenMaze, lineOf func(model.Cell) int) (model.Diagnosis, error) {
	checked := t.forChecking(w.meant)
	w.shape = measure(checked)
	w.shape.isTiles = w.meant.IsTiles()
	w.lacksLoops = t.Has(assignment.HasLoops) && w.shape.loops == 0
	diagnosis, err := model.Check(ctx, checked.WithLoopsAllowed(!t.Has(assignment.Perfect)), lineOf)
	if !t.Has(assignment.Perfect) {
		w.shape.loops, w.shape.isLoose = 0, true
	}
	if !t.Has(assignment.Perfect) && !t.Has(assignment.Connected) {
		diagnosis = model.Diagnosis{Findings: diagnosis.Findings.Without(model.CodeUnreachable)}
		w.shape.cutOff = 0
	}
	if len(diagnosis.Findings) > 0 {
		return diagnosis, err
	}
	note := func(code model.Code, cells model.Path, message string) {
		diagnosis.Findings = model.Findings{{Code: code, Cells: cells, Message: message}}
	}
	ends := w.ends
	switch {
	case !w.shape.hasWalls() && w.shape.isTiles:
		note(results.CodeHollowMaze, nil, fmt.Sprintf("this is hardly a maze, as %d%% of it is wall", 100*w.shape.solid/w.shape.cells()))
	case !w.shape.hasWalls():
		note(results.CodeHollowMaze, nil, "this is hardly a maze, as most of its walls are missing")
	case ends == nil || !t.Has(assignment.Solvable) && !t.Solves() || !t.hasAskedSize(*w):
	case !w.meant.Contains(ends.Entry):
		note(model.CodeUnreachable, model.Path{ends.Entry}, fmt.Sprintf("the entry %v is a wall", ends.Entry))
	case !w.meant.Contains(ends.Exit):
		note(model.CodeUnreachable, model.Path{ends.Exit}, fmt.Sprintf("the exit %v is a wall", ends.Exit))
	case shortestPath(w.meant, *ends) == nil:
		note(model.CodeUnreachable, model.Path{ends.Exit}, fmt.Sprintf("no way leads from the entry %v to the exit %v", ends.Entry, ends.Exit))
	}
	return diagnosis, err
}

// forChecking returns a copy of a maze in which what the rules allow is no fault: gaps are closed, a sign's
// cells are joined on, and tiles are cells, whose loops count.
func (t *trial) forChecking(m *model.Maze) *model.Maze {
	if m.IsTiles() {
		cells, _ := model.NewOnGrid(model.Square, m.Rows(), m.Cols(), m.Contains) // m has that size
		for c := range m.Cells() {
			cells.Row(c.Y)[c.X] = m.At(c)
		}
		return cells
	}
	checked := m.Clone()
	gaps, _ := t.wantedGaps()
	for _, gap := range notation.Gaps(m) {
		checked.Row(gap.Cell.Y)[gap.Cell.X] |= gap.Side.If(gaps > 0)
	}
	if t.Has(assignment.Sign) {
		joinOn(checked, signOf(m))
	}
	return checked
}

// wantedGaps is not stated for tiles that need no outer wall.
func (t *trial) wantedGaps() (gaps int, isStated bool) {
	switch {
	case t.Output.Maze.Gaps != nil:
		return *t.Output.Maze.Gaps, true
	case t.Ends == notation.AtGaps:
		return 2, true
	}
	return 0, t.Maze.Kind != notation.Tiles || t.Maze.Border
}

// brokenRule is a fault of a maze that may still be sound.
type brokenRule struct {
	model.Finding
	title string
}

func (t *trial) brokenRules(w *writtenMaze) (broken []brokenRule) {
	m := w.meant
	note := func(title string, cells model.Path, format string, arguments ...any) {
		broken = append(broken, brokenRule{model.Finding{Code: results.CodeMazeRule, Cells: cells, Message: fmt.Sprintf(format, arguments...)}, title})
	}
	if !w.shape.hasWalls() {
		return nil // that says it all
	}
	gaps := notation.Gaps(m)
	wanted, isStated := t.wantedGaps()
	if isStated && len(gaps) != wanted && (wanted > 0 || m.IsTiles()) {
		var last model.Path
		if len(gaps) > wanted {
			last = model.Path{gaps[len(gaps)/2].Cell}
		}
		note("The outer wall has the wrong gaps", last, "the number of gaps in the outer wall is %d, and must be %d", len(gaps), wanted)
	}
	if t.Ends == notation.AtMarks && w.ends == nil {
		note("The ends are not marked", nil, "the maze needs one %q and one %q, for its start and its finish", t.Maze.Start, t.Maze.Finish)
	}
	if w.lacksLoops {
		note("Mazes lack loops", nil, "the maze has no loop, though one with loops was asked for")
	}
	if t.Has(assignment.Sign) && len(signOf(m)) == 0 {
		note("The sign is missing", nil, "no group of closed cells draws the sign")
	}
	room, hasRoom := findSquare(m, isOpenSquare)
	if t.Has(assignment.NoOpen3x3) && hasRoom {
		note("Mazes have open rooms", model.Path{room}, "around %v is a room of 3 by 3 with no wall in it", room)
	}
	block, hasBlock := findSquare(m, isSolidSquare)
	if t.Has(assignment.NoWall3x3) && hasBlock {
		note("Mazes have blocks of wall", model.Path{block}, "around %v is a block of 3 by 3 walls", block)
	}
	return broken
}
