package judge

import (
	"bytes"
	"context"
	"fmt"
	"hash/maphash"
	"slices"

	"maze/internal/grade"
	"maze/internal/marks"
	"maze/model"
	"maze/persistence"
)

var identitySeed = maphash.MakeSeed()

// cs300Run is the files of one run while they are judged.
type cs300Run struct {
	*Trial
	files    map[string][]byte
	written  written
	pathName string                  // the name that the handout demands
	checked  map[string]grade.Result // by the name that the handout demands
}

func (t *Trial) judgeCS300(ctx context.Context, files map[string][]byte) error {
	r := &cs300Run{Trial: t, files: files, pathName: persistence.PathName(mazeName(t.Case.Solve), t.Case.Ends())}
	r.written = assignRoles(ctx, files, t.Case.Count, r.pathName)
	if !t.endedWell {
		r.dropUnfinishedMazes()
	}
	err := r.check(ctx)
	if err != nil {
		return err
	}
	r.judgeMazes()
	r.judgeVariety()
	r.judgeAlgorithm(ctx)
	r.judgePath(ctx)
	r.chooseDrawing()
	return ctx.Err()
}

func (r *cs300Run) dropUnfinishedMazes() {
	for i, name := range r.written.mazes {
		if !isWhole(r.files[name], r.Case.Rows*r.Case.Cols) {
			r.written.mazes[i] = ""
		}
	}
}

// check checks the files as 'maze check' would if they had the right names. So the path is held
// against the maze and the ends that were asked for, and a wrong name costs nothing else.
func (r *cs300Run) check(ctx context.Context) error {
	renamed := map[string][]byte{}
	for i, name := range r.written.mazes {
		if name != "" {
			renamed[mazeName(i+1)] = r.files[name]
		}
	}
	if r.written.path != "" {
		renamed[r.pathName] = r.files[r.written.path]
	}
	memory := inMemory(renamed)
	listing, err := grade.NewLister(memory, []string{"."}, grade.Scope{}).List(ctx)
	if err != nil {
		return err
	}
	report, err := grade.NewChecker(memory).Check(ctx, listing)
	r.checked = map[string]grade.Result{}
	for result := range report.Files() {
		r.checked[result.Path] = result
	}
	return err
}

// takeFindings adds a file's findings. Those that are not about its form are put down to an aspect.
func (r *cs300Run) takeFindings(file string, findings model.Findings, aspect marks.Aspect) {
	r.pass(marks.Format)
	for _, finding := range findings {
		switch {
		case finding.Code == model.CodeHeader && r.Has(marks.CodeWrongSize): // the cells are wrong, not the header
		case finding.Code == model.CodeFormat || finding.Code == model.CodeHeader:
			r.add(marks.Finding{Finding: finding, File: file, Aspect: marks.Format})
		case finding.Code.IsError(): // names and repeated mazes are judged against the case instead
			r.add(marks.Finding{Finding: finding, File: file, Aspect: aspect})
		}
	}
}

func (r *cs300Run) judgeName(got, want, cause string) {
	r.pass(marks.Names)
	if got != want {
		message := fmt.Sprintf("the handout names this file %s", want)
		r.add(marks.Finding{Finding: model.Finding{Code: model.CodeName, Message: message, Cause: cause}, File: got, Aspect: marks.Names})
	}
}

func (r *cs300Run) judgeMazes() {
	var absent []string
	for i, name := range r.written.mazes {
		want := mazeName(i + 1)
		if name == "" {
			absent = append(absent, want)
			continue
		}
		cause := nameCause(name, want)
		if r.written.isFromZero {
			cause = "the mazes are numbered from 0; their IDs start at 1"
		}
		r.judgeName(name, want, cause)

		result := r.checked[want]
		if result.Rows > 0 {
			r.judgeSize(name, result.Rows, result.Cols, result.Findings())
			r.mazes = append(r.mazes, maphash.Bytes(identitySeed, r.files[name]))
		}
		r.pass(marks.Maze)
		r.takeFindings(name, result.Findings(), marks.Maze)
	}
	if len(absent) == len(r.written.mazes) {
		r.holds[marks.Maze] = false
	}
	if len(absent) > 0 {
		r.lack(marks.Size, marks.CodeMissingFile, "%s was not written", absent[0])
	}
	if len(absent) > 1 && r.endedWell {
		r.last().More = len(absent) - 1
	}
}

// read returns what a file holds, or an empty document.
func (r *cs300Run) read(ctx context.Context, name string) *persistence.Document {
	document, err := persistence.Read(ctx, bytes.NewReader(r.files[name]), name)
	if err != nil {
		return &persistence.Document{}
	}
	return document
}

func (r *cs300Run) judgeAlgorithm(ctx context.Context) {
	name := r.written.mazes[0]
	if name == "" || r.checked[mazeName(1)].Verdict() == grade.Failed {
		return
	}
	m := r.read(ctx, name).Maze
	if m == nil || isDepthFirstFrom(m, model.Cell{}) {
		return
	}
	finding := model.Finding{Code: marks.CodeNotDepthFirst, Message: "the maze is perfect, but the handout's walk from (0,0) cannot have made it"}
	finding.Cause = "the walls do not fall in the order of a stack"
	if isDepthFirstFrom(m, model.Cell{Y: m.Rows() - 1}) {
		finding.Cause = "the walk starts at the top left; (0,0) is the bottom left"
	}
	r.add(marks.Finding{Finding: finding, File: name, Aspect: marks.Maze, IsWarning: true})
}

func (r *cs300Run) judgePath(ctx context.Context) {
	name, ends := r.written.path, r.Case.Ends()
	m := r.read(ctx, r.written.mazes[r.Case.Solve-1]).Maze
	maze, path := r.checked[mazeName(r.Case.Solve)], r.checked[r.pathName]
	isWrong := path.Verdict() == grade.Failed
	isBlank := len(bytes.TrimSpace(r.files[name])) == 0

	named := persistence.ParseName(name).Ends
	if isWrong && named != nil && *named != ends {
		r.failForOtherEnds(*named)
		return
	}
	if name != "" {
		r.judgeName(name, r.pathName, nameCause(name, r.pathName))
	}
	hasNoWay := m != nil && (!m.Contains(ends.Entry) || !m.Contains(ends.Exit) || isCutOff(ctx, m, maze.Findings(), ends))
	switch {
	case hasNoWay:
	case name == "":
		r.lack(marks.Path, marks.CodeMissingFile, "%s was not written", r.pathName)
	case isWrong && !r.endedWell && !r.Has(marks.CodeOutputLimit): // a crash may have cut it short
		r.holds[marks.Path] = false
	case m == nil || (isBlank && maze.Verdict() == grade.Failed): // the maze has the finding
	case isBlank && r.endedWell:
		r.failf(marks.Path, marks.CodeMissingFile, "%s is empty", name)
		r.last().Cause = "the solver finds no way, or the file is never closed"
	case path.IsExcused():
		r.pass(marks.Path)
		r.takeFindings(name, path.Findings(), marks.Maze)
	default:
		r.pass(marks.Path)
		r.takeFindings(name, path.Findings(), marks.Path)
	}
}

// failForOtherEnds is for a program that has solved for other ends than were asked for, and named
// its file for them. That is one mistake, and no wrong name.
func (r *cs300Run) failForOtherEnds(named model.Ends) {
	asked := r.Case.Ends()
	swapped := func(c model.Cell) model.Cell { return model.Cell{X: c.Y, Y: c.X} }
	oneTooEarly := model.Ends{Entry: model.Cell{X: r.Case.Solve, Y: asked.Entry.X}, Exit: model.Cell{X: asked.Entry.Y, Y: asked.Exit.X}}

	r.failf(marks.Path, marks.CodeMissingFile, "%s was not written; %s is named for other cells", r.pathName, r.written.path)
	switch named {
	case model.Ends{Entry: swapped(asked.Entry), Exit: swapped(asked.Exit)}:
		r.last().Cause = "the entry and the exit are read as row and column; x, the column, comes first"
	case oneTooEarly:
		r.last().Cause = "the maze ID is not asked for, so it is taken for the entry's x"
	default:
		r.last().Cause = "the entry and the exit that were read are not the ones used"
	}
}

// chooseDrawing takes the first maze with a fault of its walls, or else the one that was to be solved.
func (r *cs300Run) chooseDrawing() {
	solved := r.written.mazes[r.Case.Solve-1]
	drawn := solved
	i := slices.IndexFunc(r.Findings, func(f marks.Finding) bool { return f.Aspect == marks.Maze && !f.IsWarning })
	pathHolds, isPathJudged := r.holds[marks.Path]
	isPathWrong := isPathJudged && !pathHolds && r.written.path != ""
	if i >= 0 && !isPathWrong && slices.Contains(r.written.mazes, r.Findings[i].File) {
		drawn = r.Findings[i].File
	}
	r.Drawing = marks.Drawing{MazeFile: drawn, MazeText: string(r.files[drawn])}
	if drawn == solved {
		ends := r.Case.Ends()
		r.Drawing.Ends = &ends
		path := r.files[r.written.path]
		r.Drawing.PathText = string(path[:min(len(path), mostFaultDrawing/4)])
	}
}
