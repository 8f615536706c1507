package judge

import (
	"context"
	"hash/maphash"
	"slices"
	"strings"

	"maze/internal/marks"
	"maze/model"
	"maze/persistence"
)

// ECS 60's output has three parts. Each is read together with the maze alone, so that a slip in one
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

// beyond returns the errors that another reading does not have.
func (r reading) beyond(other reading) model.Findings {
	return slices.DeleteFunc(slices.Clone(r.findings), func(f model.Finding) bool {
		isIt := func(known model.Finding) bool {
			return known.Code == f.Code && known.Line == f.Line && known.Message == f.Message
		}
		return !f.Code.IsError() || slices.ContainsFunc(other.findings, isIt)
	})
}

func (t *Trial) take(aspect marks.Aspect, findings model.Findings) {
	t.pass(aspect)
	for _, finding := range findings {
		t.add(marks.Finding{Finding: finding, Aspect: aspect, IsWarning: !finding.Code.IsError()})
	}
}

func (t *Trial) lackPicture() {
	t.lack(marks.Size, marks.CodeMissingOutput, "no maze of +, - and | was printed")
	t.holds[marks.Maze], t.holds[marks.Path], t.holds[marks.SolvedPicture] = false, false, false
}

func (t *Trial) judgeECS60(ctx context.Context, stdout string) error {
	p := splitPrinted(stdout)
	if p.maze.isEmpty() {
		t.lackPicture()
		return nil
	}
	maze, err := readPrinted(ctx, p.mazeAlone())
	if err != nil {
		return err
	}
	isCutShort := !t.endedWell && p.maze.end >= len(p.lines)-2 && (maze.Maze == nil || maze.Maze.Rows() < t.Case.Rows)
	if isCutShort {
		t.holds[marks.Size], t.holds[marks.Maze] = false, false
		return nil
	}
	passesForOtherFormat := maze.Format != persistence.ASCII && (maze.Maze != nil || maze.Path != nil)
	if passesForOtherFormat {
		t.lackPicture()
		return nil
	}
	t.take(marks.Maze, maze.findings)
	if maze.Maze == nil {
		t.holds[marks.Path], t.holds[marks.SolvedPicture] = false, false
		return nil
	}
	t.judgeSize("", maze.Maze.Rows(), maze.Maze.Cols(), nil)
	t.mazes = []uint64{maphash.String(identitySeed, strings.Join(p.lines[p.maze.first:p.maze.end], "\n"))}
	t.Drawing.MazeText = p.mazeAlone()
	if isCutOff(ctx, maze.Maze, maze.findings, persistence.ECS60Ends(maze.Maze)) {
		return nil
	}
	return t.judgeSolution(ctx, p, maze)
}

func (t *Trial) judgeSolution(ctx context.Context, p printed, maze reading) error {
	listed, err := readPrinted(ctx, p.withoutSolved())
	if err != nil {
		return err
	}
	wrongNodes := listed.beyond(maze)
	hasList := p.hasNumbersBelowMaze() && (listed.Path != nil || len(wrongNodes) > 0)
	if hasList {
		t.take(marks.Path, wrongNodes)
	} else {
		t.lack(marks.Path, marks.CodeMissingOutput, "no list of nodes was printed below the maze")
	}
	if listed.Maze != nil {
		t.Drawing.MazeText = p.withoutSolved()
	}
	if p.solved.isEmpty() {
		t.lack(marks.SolvedPicture, marks.CodeMissingOutput, "no solved picture was printed below the maze")
		return nil
	}
	return t.judgeSolvedPicture(ctx, p, maze, listed, hasList)
}

// judgeSolvedPicture takes marks that are right by themselves, and also marks that only repeat a wrong list.
func (t *Trial) judgeSolvedPicture(ctx context.Context, p printed, maze, listed reading, hasList bool) error {
	marked, err := readPrinted(ctx, p.picturesAlone())
	if err != nil {
		return err
	}
	faults := marked.beyond(maze)
	if len(faults) == 0 && marked.Path != nil {
		t.pass(marks.SolvedPicture)
		return nil
	}
	hasNoMarks := len(faults) == 0
	if hasList && listed.Maze != nil {
		whole, err := readPrinted(ctx, strings.Join(p.lines, "\n"))
		if err != nil {
			return err
		}
		faults = whole.beyond(listed)
	}
	if hasNoMarks && len(faults) == 0 {
		faults = model.Findings{{Code: marks.CodeMissingOutput, Line: p.solved.first + 1, Message: "the solved picture has no O on the path"}}
	}
	t.take(marks.SolvedPicture, faults)
	return nil
}
