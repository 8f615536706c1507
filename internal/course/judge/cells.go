package judge

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"maze/internal/course/results"
	"maze/model"
	"maze/persistence"
)

// readCellFiles reads the files as if they had the right names. So the path is held against the maze and
// the ends that were asked for, and a wrong name costs nothing else.
func (t *trial) readCellFiles(ctx context.Context, files map[string][]byte) error {
	forName := t.asked
	forName.id = t.solved + 1
	pathName := fileName(t.Output.Path.Source, forName.values())
	roles := assignRoles(ctx, files, len(t.mazes), t.mazeSource, pathName)
	for i, name := range roles.mazes {
		w := &t.mazes[i]
		w.file, w.wantedName, w.isThere = name, t.mazeSource(i+1), name != ""
		err := t.readMazeFile(ctx, w, files[name])
		if err != nil {
			return err
		}
	}
	if !t.Solves() {
		roles.path = ""
	}
	t.path.file, t.path.wantedName, t.path.isThere, t.path.ends = roles.path, pathName, roles.path != "", t.asked.asCells()
	// An experiment gives other numbers, and a file that is named for those is not misnamed.
	if roles.path == t.given.fill(t.Output.Path.From) {
		t.path.wantedName = roles.path
	}
	err := t.readPathFile(ctx, files[roles.path])
	t.chooseDrawing(files)
	return err
}

func (t *trial) readMazeFile(ctx context.Context, w *writtenMaze, text []byte) error {
	if !w.isThere {
		return nil
	}
	w.isWhole, w.isBlank = isWhole(text, t.Rows*t.Cols), len(bytes.TrimSpace(text)) == 0
	read, err := persistence.Read(ctx, bytes.NewReader(text), persistence.MazeName(1, persistence.Cells))
	if err != nil {
		return err
	}
	if read.Format != persistence.Cells && (read.Maze != nil || read.Path != nil) {
		f := finding(results.Maze, model.CodeSyntax, "the file has no cell lines")
		f.File, f.Line, f.Written, f.Wanted = w.file, 1, lineOf(text, 1), fmt.Sprint(t.Rows, t.Cols)
		return w.take(ctx, nil, []results.Finding{f})
	}
	diagnosis, err := read.Check(ctx)
	if err != nil {
		return err
	}
	isPerfect := read.Maze != nil && diagnosis.Findings.Without(model.CodeFormat, model.CodeHeader, model.CodeSyntax).OK() &&
		(diagnosis.Findings.Only(model.CodeSyntax) == nil || measure(read.Maze) == perfectShape(read.Maze))
	var faults []results.Finding
	w.form, faults = sortFindings(diagnosis.Findings, w.file, text, results.Maze, isPerfect)
	err = w.take(ctx, read.Maze, faults)
	t.settleHeader(w, text)
	if w.meant != nil {
		w.ends, w.diagnosis = t.endsIn(w.meant), diagnosis
	}
	return err
}

// settleHeader blames a header only if the cells are right and it is not.
func (t *trial) settleHeader(w *writtenMaze, text []byte) {
	place := slices.IndexFunc(w.form, func(f results.Finding) bool { return f.Code == model.CodeHeader })
	if place < 0 {
		return
	}
	header := &w.form[place]
	header.Wanted = fmt.Sprint(t.Rows, t.Cols)
	var rows, cols int
	_, _ = fmt.Sscan(lineOf(text, header.Line), &rows, &cols) // a header that is spelled otherwise gets no cause
	switch {
	case !t.hasAskedSize(*w) || (rows == t.Rows && cols == t.Cols) || (rows == t.given.rows && cols == t.given.cols):
		w.form = slices.Delete(w.form, place, place+1)
	case rows == t.Cols && cols == t.Rows:
		headerSwapped.give(header)
	}
}

var headerSwapped = &cause{id: "header-swapped", title: "The header is wrong", words: "M and N are swapped in the header; the rows, M, come first"}

func (t *trial) readPathFile(ctx context.Context, text []byte) error {
	p, solved := &t.path, &t.mazes[t.solved]
	if !p.isThere {
		return nil
	}
	p.namedEnds, p.isBlank = persistence.ParseName(p.file).Ends, len(bytes.TrimSpace(text)) == 0
	read, err := persistence.Read(ctx, bytes.NewReader(text), persistence.PathName(persistence.MazeName(1, persistence.Cells), p.ends))
	if err != nil || p.isBlank {
		return err
	}
	if read.Kind != persistence.KindPath || len(read.Path) == 0 {
		f := finding(results.Path, model.CodeSyntax, "the file has no steps, which are an x and a y on each line")
		f.File, f.Line, f.Written, f.Wanted = p.file, 1, lineOf(text, 1), fmt.Sprint(p.ends.Entry.X, p.ends.Entry.Y)
		p.faults = []results.Finding{f}
		return nil
	}
	p.steps = read.Path
	inReading, err := read.Check(ctx)
	found := inReading.Findings
	if err == nil && solved.meant != nil {
		found, err = read.CheckPath(ctx, solved.meant)
	}
	isRight := solved.meant != nil && t.attempt(solved).isRight()
	p.form, p.faults = sortFindings(found, p.file, text, results.Path, isRight)
	p.faults = withoutCauses(p.faults)
	p.isWhole = t.pathCredit() > 0
	return err
}

// sortFindings parts a file's findings into those about its form and those about an aspect of what it says.
// If that is right, a line that cannot be read is only debugging text in the wrong place.
func sortFindings(found model.Findings, file string, text []byte, aspect results.Aspect, isRight bool) (form, faults []results.Finding) {
	for _, each := range found {
		f := results.Finding{Finding: each, File: file, Aspect: aspect}
		isOfSpelling := f.Code == model.CodeFormat || f.Code == model.CodeHeader
		if isOfSpelling || f.Code == model.CodeSyntax {
			f.Written = lineOf(text, f.Line)
		}
		switch {
		case isOfSpelling || (isRight && f.Code == model.CodeSyntax):
			f.Aspect, f.Variant, f.Cause = results.Format, results.Variant(aspect), ""
			form = append(form, f)
		case f.Code.IsError():
			faults = append(faults, f)
		}
	}
	return form, faults
}

// withoutCauses takes away the checker's guesses. It sees one file, where a cause must fit all runs.
func withoutCauses(faults []results.Finding) []results.Finding {
	for i := range faults {
		faults[i].Cause = ""
	}
	return faults
}

// lineOf returns the start of a text's line, or "" if it has none with that number.
func lineOf(text []byte, number int) string {
	const longest = 120
	for line := range bytes.Lines(text) {
		number--
		if number == 0 {
			line = bytes.TrimRight(line[:min(len(line), longest)], "\r\n")
			return string(bytes.ToValidUTF8(line, []byte("?")))
		}
	}
	return ""
}

// drawnMaze returns the place of the maze that was to be solved or, if the path is not wrong, of the first with a fault.
func (t *trial) drawnMaze() int {
	faulty := slices.IndexFunc(t.mazes, func(w writtenMaze) bool { return len(w.faults) > 0 })
	if faulty >= 0 && len(t.path.faults) == 0 {
		return faulty
	}
	return t.solved
}

func (t *trial) chooseDrawing(files map[string][]byte) {
	drawn := t.drawnMaze()
	name := t.mazes[drawn].file
	if len(files[name]) > mostFaultDrawing {
		return
	}
	t.drawing = results.Drawing{MazeFile: name, MazeText: string(files[name])}
	if drawn == t.solved && t.Solves() {
		path := files[t.path.file]
		t.drawing.Ends, t.drawing.PathText = &t.path.ends, string(path[:min(len(path), mostFaultDrawing/4)])
	}
}
