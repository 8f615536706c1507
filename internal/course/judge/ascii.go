package judge

import (
	"context"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/model"
	"maze/persistence"
)

// Output in the ascii format has three parts: the maze, the list of nodes and the solved picture.
// Each is read together with the maze alone, so that a slip in one
// does not cost the points of another.

// reading is some part of the output, read and checked.
type reading struct {
	*persistence.Document
	findings model.Findings
}

// readPrinted takes the handout's corners for the ends, wherever the picture's outer wall is open.
func readPrinted(ctx context.Context, text string) (reading, error) {
	document, err := persistence.ReadECS60(ctx, strings.NewReader(text))
	if err != nil {
		return reading{}, err
	}
	if document.Maze != nil {
		corners := persistence.ECS60Ends(document.Maze)
		document.Entry, document.Exit = &corners.Entry, &corners.Exit
	}
	diagnosis, err := document.Check(ctx)
	return reading{document, diagnosis.Findings}, err
}

// beyond returns the errors that another reading does not have, as findings about an aspect.
func (r reading) beyond(other reading, aspect results.Aspect) (faults []results.Finding) {
	for _, f := range r.findings {
		isIt := func(known model.Finding) bool {
			return known.Code == f.Code && known.Line == f.Line && slices.Equal(known.Cells, f.Cells)
		}
		if f.Code.IsError() && !slices.ContainsFunc(other.findings, isIt) {
			faults = append(faults, results.Finding{Finding: f, Aspect: aspect})
		}
	}
	return faults
}

func (t *trial) readASCII(ctx context.Context, s *sources) error {
	w, text := &t.mazes[0], s.text(t.mazeSource(1))
	w.file, w.wantedName = t.mazeSource(1), t.mazeSource(1)
	if t.pathSource() != w.file {
		text += "\n" + s.text(t.pathSource())
	}
	p := splitPrinted(text)
	if p.maze.isEmpty() {
		return nil
	}
	maze, err := readPrinted(ctx, p.mazeAlone())
	if err != nil {
		return err
	}
	passesForOtherFormat := maze.Format != persistence.ASCII && (maze.Maze != nil || maze.Path != nil)
	if passesForOtherFormat {
		return nil
	}
	isFollowed := p.maze.end < len(p.lines)-2
	w.isThere, w.isWhole = true, isFollowed || (maze.Maze != nil && maze.Maze.Rows() >= t.Rows)
	faults := maze.beyond(reading{}, results.Maze)
	for i, f := range faults {
		if f.Code == model.CodeSyntax {
			faults[i].Written = lineOf([]byte(p.mazeAlone()), f.Line)
		}
	}
	err = w.take(ctx, maze.Maze, faults)
	if err != nil || maze.Maze == nil {
		return err
	}
	t.path.ends = persistence.ECS60Ends(maze.Maze)
	w.ends = &t.path.ends
	return t.readSolution(ctx, p, maze)
}

func (t *trial) readSolution(ctx context.Context, p printed, maze reading) error {
	listed, err := readPrinted(ctx, p.withoutSolved())
	if err != nil {
		return err
	}
	t.drawing = results.Drawing{MazeText: p.mazeAlone(), HasNodes: true}
	if listed.Maze != nil {
		t.drawing.MazeText = p.withoutSolved()
	}
	if len(t.drawing.MazeText) > mostFaultDrawing {
		t.drawing = results.Drawing{}
	}
	wrongNodes := withoutCauses(listed.beyond(maze, results.Path))
	if p.hasNumbersBelowMaze() && (listed.Path != nil || len(wrongNodes) > 0) {
		t.path.isThere, t.path.steps, t.path.faults = true, listed.Path, wrongNodes
		t.path.isWhole = !p.solved.isEmpty()
	}
	if p.solved.isEmpty() {
		return nil
	}
	return t.readSolvedPicture(ctx, p, maze, listed)
}

func (t *trial) readSolvedPicture(ctx context.Context, p printed, maze, listed reading) error {
	picture := &t.picture
	picture.isThere, picture.isWhole = true, p.solved.end-p.solved.first >= p.maze.end-p.maze.first
	marked, err := readPrinted(ctx, p.picturesAlone())
	if err != nil {
		return err
	}
	picture.faults = withoutCauses(marked.beyond(maze, results.SolvedPicture))
	if len(picture.faults) == 0 && marked.Path != nil {
		picture.credit = 1
		return nil
	}
	if len(picture.faults) == 0 {
		f := finding(results.SolvedPicture, results.CodeMissingOutput, "the solved picture has no O on the path")
		f.Line = p.solved.first + 1
		picture.faults = []results.Finding{f}
		return nil
	}

	withO, err := readPrinted(ctx, p.markedWithO().picturesAlone())
	if err != nil {
		return err
	}
	if withO.Path != nil && len(withO.beyond(maze, results.SolvedPicture)) == 0 {
		picture.credit, picture.faults = slipCredit, picture.faults[:1]
		otherMark.give(&picture.faults[0])
		return nil
	}
	if !t.path.isThere || listed.Maze == nil {
		return nil
	}
	whole, err := readPrinted(ctx, strings.Join(p.lines, "\n"))
	picture.faults = withoutCauses(whole.beyond(listed, results.SolvedPicture))
	picture.repeatsList = len(picture.faults) == 0
	return err
}

var otherMark = &cause{id: "other-mark", title: "Marks the path with another sign", words: "the path is marked with another sign, such as the digit 0; the handout wants the letter O"}
