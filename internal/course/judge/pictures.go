package judge

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
)

// readPictures finds the mazes that a run was to make, in a file each or all in one place.
func (t *trial) readPictures(ctx context.Context, s *sources) error {
	isEachApart := t.mazeSource(1) != t.mazeSource(2)
	isFollowed := t.Output.Path.Form == notation.Marks && t.pathSource() == t.mazeSource(1)
	several := !isEachApart && t.Count > 1 || t.Output.Maze.Nth > 0 || isFollowed
	excerptsIn := func(lines []notation.Line) []notation.Excerpt { return t.Maze.Find(lines, t.Rows, t.Cols, several) }
	hasMaze := func(lines []notation.Line) bool { return len(excerptsIn(lines)) > 0 }

	var file string
	var hasSource bool
	var excerpts []notation.Excerpt
	for i := range t.mazes {
		if i == 0 || isEachApart {
			file, hasSource = s.find(t.mazeSource(i+1), hasMaze)
			excerpts = nil
			if hasSource {
				excerpts = t.fromNth(excerptsIn(notation.Split(s.text(file))))
			}
		}
		w := &t.mazes[i]
		w.file, w.wantedName = file, t.mazeSource(i+1)
		if len(excerpts) == 0 {
			t.noteNoPicture(w, s, hasSource && (i == 0 || isEachApart))
			continue
		}
		err := t.readBestPicture(ctx, w, excerpts)
		if err != nil {
			return err
		}
		excerpts = excerpts[1:]
	}
	return nil
}

// fromNth drops the pictures before the first maze. Where none has the right height, the likeliest is the largest.
func (t *trial) fromNth(excerpts []notation.Excerpt) []notation.Excerpt {
	if t.Output.Maze.Nth > 0 {
		return excerpts[min(t.Output.Maze.Nth-1, len(excerpts)):]
	}
	slices.SortStableFunc(excerpts, func(a, b notation.Excerpt) int { return len(b.Rows) - len(a.Rows) })
	return excerpts
}

// noteNoPicture tells a file without a maze from one that is absent.
func (t *trial) noteNoPicture(w *writtenMaze, s *sources, hasSource bool) {
	if w.file == "" || !hasSource {
		return
	}
	text := s.text(w.file)
	f := finding(results.Maze, model.CodeSyntax, "the file has no maze of %s", t.Maze.Words())
	f.File, f.Line, f.Written = w.file, 1, lineOf([]byte(text), 1)
	w.isThere, w.isBlank, w.faults = true, strings.TrimSpace(text) == "", []results.Finding{f}
}

// readBestPicture takes the first picture. If that is flawed and the only one wanted, it may be a
// maze in the making, and the last one the answer.
func (t *trial) readBestPicture(ctx context.Context, w *writtenMaze, excerpts []notation.Excerpt) error {
	last, lastExcerpt := *w, excerpts[len(excerpts)-1]
	err := t.readPicture(ctx, w, excerpts[0])
	isChoiceFree := t.Count == 1 && t.Output.Maze.Nth == 0 && len(excerpts) > 1 && lastExcerpt.Fits
	if err != nil || w.credit() == 1 || !isChoiceFree {
		return err
	}
	err = t.readPicture(ctx, &last, lastExcerpt)
	if last.credit() > w.credit() {
		*w = last
	}
	return err
}

func (t *trial) readPicture(ctx context.Context, w *writtenMaze, e notation.Excerpt) error {
	w.isThere, w.lastLine = true, e.End()
	if t.Maze.Kind == notation.Cells {
		return t.readCellsAmongText(ctx, w, e)
	}
	w.isWhole = e.Fits
	picture, err := t.Maze.Read(ctx, e)
	if err != nil {
		return err
	}
	if picture.Maze == nil {
		w.faults = quoted(picture.Findings, w.file, results.Maze, e)
		return nil
	}
	w.form = asForm(quoted(picture.Findings, w.file, results.Maze, e))
	return t.holdToRules(ctx, w, picture)
}

// readCellsAmongText reads an excerpt as if it were a file, and then puts its lines' numbers right.
func (t *trial) readCellsAmongText(ctx context.Context, w *writtenMaze, e notation.Excerpt) error {
	err := t.readMazeFile(ctx, w, []byte(e.Text()))
	lines := e.Lines()
	for _, findings := range [][]results.Finding{w.form, w.faults} {
		for i, f := range findings {
			if 0 < f.Line && f.Line <= len(lines) {
				findings[i].Line = lines[f.Line-1].Number
			}
		}
	}
	return err
}

// quoted returns a reader's findings, each with the line that it is about.
func quoted(found model.Findings, file string, aspect results.Aspect, e notation.Excerpt) (findings []results.Finding) {
	for _, each := range found {
		f := results.Finding{Finding: each, File: file, Aspect: aspect}
		for _, line := range e.Lines() {
			if line.Number == f.Line {
				f.Written = lineOf([]byte(line.Text), 1)
			}
		}
		findings = append(findings, f)
	}
	return findings
}

// asForm makes findings about an answer into findings about its spelling.
func asForm(findings []results.Finding) []results.Finding {
	for i, f := range findings {
		findings[i].Aspect, findings[i].Variant = results.Format, results.Variant(f.Aspect)
	}
	return findings
}

var (
	spelledCell = regexp.MustCompile(`\((-?\d+),(-?\d+)\)`)
	// The model speaks of walls as a file of cells spells them.
	spelledWalls = strings.NewReplacer(
		"l=0, a gap", "a gap", "r=0, a gap", "a gap", "u=0, a gap", "a gap", "d=0, a gap", "a gap",
		"l=0", "no west wall", "r=0", "no east wall", "u=0", "no north wall", "d=0", "no south wall",
		"l=1", "a west wall", "r=1", "an east wall", "u=1", "a north wall", "d=1", "a south wall",
	)
)

// inCoursesWords returns the model's findings about a maze without their causes, and with cells named as the assignment counts.
func (t *trial) inCoursesWords(found model.Findings, m *model.Maze, file string, aspect results.Aspect) (findings []results.Finding) {
	axes := t.Axes(m.Rows(), m.Cols())
	name := func(cell string) string {
		numbers := spelledCell.FindStringSubmatch(cell)
		x, _ := strconv.Atoi(numbers[1]) // the pattern has only digits
		y, _ := strconv.Atoi(numbers[2])
		return axes.Name(model.Cell{X: x, Y: y})
	}
	for _, f := range found {
		f.Message, f.Cause = spelledWalls.Replace(spelledCell.ReplaceAllStringFunc(f.Message, name)), ""
		if m.IsTiles() {
			f.Message = inTiles.Replace(f.Message)
		}
		findings = append(findings, results.Finding{Finding: f, File: file, Aspect: aspect})
	}
	return findings
}

var inTiles = strings.NewReplacer(" cells", " tiles", "whose passages", "which")
