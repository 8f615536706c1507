package session

import (
	"context"
	"maps"
	"slices"

	"maze/gui/internal/draft"
	"maze/gui/internal/jobs"
	"maze/gui/internal/library"
	"maze/internal/grade"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

const noFinding = -1

// Findings is what is wrong with the maze or the path file on show.
type Findings struct {
	library  *library.Library
	changed  func()
	check    *jobs.Result[*draft.Version, *faults]
	excerpts *jobs.Result[excerptQuestion, []Excerpt]
	chosen   int

	// These follow from what is on show.
	about      shown
	mazeFaults *faults // nil until the maze has been checked as it is now
	list       model.Findings
	isChecked  bool
}

// Excerpt is a line of the file, near a finding.
type Excerpt struct {
	Line  int
	Text  string
	Named bool // by the finding, and not only next to such a line
}

type excerptQuestion struct {
	file            library.ID
	stamp           grade.Stamp
	line, otherLine int
}

func newFindings(runner *jobs.Runner, list *library.Library, changed func()) *Findings {
	return &Findings{
		library: list, changed: changed, chosen: noFinding,
		check:    jobs.NewResult(runner, "Checking", checkEdited),
		excerpts: jobs.NewResult(runner, "Finding the lines", readExcerpts),
	}
}

func checkEdited(ctx context.Context, maze *draft.Version) (*faults, error) {
	diagnosis, err := model.Check(ctx, maze.Maze(), nil)
	if err != nil {
		return nil, err
	}
	return newFaults(maze.Maze(), diagnosis), nil
}

func (f *Findings) follow(now shown, isOutdated bool) {
	f.about = now
	f.mazeFaults = f.faultsOf(now.maze)
	f.list, f.isChecked = f.gather()
	if isOutdated {
		f.list, f.isChecked = nil, false
	}
	question, hasLines := f.excerptQuestion()
	if hasLines {
		f.excerpts.Want(question, jobs.Long)
	} else {
		f.excerpts.Drop()
	}
}

// faultsOf uses the file's own findings for as long as the maze is as the file has it.
func (f *Findings) faultsOf(maze *openMaze) *faults {
	if maze == nil {
		f.check.Drop()
		return nil
	}
	if maze.current() == maze.version && maze.faults != nil {
		f.check.Drop()
		return maze.faults
	}
	f.check.Want(maze.current(), effortFor(maze.current()))
	found, _ := f.check.For(maze.current())
	return found
}

func (f *Findings) gather() (list model.Findings, isChecked bool) {
	maze, steps := f.about.maze, f.about.steps
	switch {
	case f.about.choice.IsFolder():
		return f.library.StudentFindings(f.about.choice.Student), true
	case f.about.showsPathFile():
		return f.library.InContext(steps.file, steps.stamp, steps.faults.findings), true
	case f.mazeFaults == nil:
		return nil, maze == nil
	case f.mazeFaults == maze.faults:
		return f.library.InContext(maze.id.Path, maze.stamp, maze.faults.findings), true
	}
	return f.mazeFaults.findings, true
}

// List returns the findings, errors first.
func (f *Findings) List() model.Findings { return f.list }

// Verdict sums up the findings.
func (f *Findings) Verdict() grade.Verdict {
	if !f.isChecked {
		return grade.Unchecked
	}
	return grade.VerdictOf(f.list)
}

// IsCancelled reports whether there is no verdict, and none is coming.
func (f *Findings) IsCancelled() bool { return !f.isChecked && !f.check.Pending() }

// IsPerfectMaze reports whether a maze is on show, and is known to have no error.
func (f *Findings) IsPerfectMaze() bool {
	return f.isChecked && f.list.OK() && f.about.maze != nil && !f.about.showsPathFile()
}

// Headline sums up the findings in a few words.
func (f *Findings) Headline() string {
	errors := 0
	for _, finding := range f.list {
		if finding.Code.IsError() {
			errors += 1 + finding.More
		}
	}
	switch {
	case !f.isChecked:
		return "Not checked yet"
	case errors > 0 && f.list[0].Cause != "" && f.list[1:].OK():
		return "One mistake"
	case errors > 0:
		return words.Count(errors, "error")
	case f.about.showsPathFile() && !f.about.steps.hasNamedEnds:
		return "No wrong step"
	case f.about.showsPathFile():
		return "The path is right"
	case f.about.maze == nil:
		return ""
	case f.about.steps != nil:
		return "Perfect, right path"
	}
	return "Perfect maze"
}

// Choose puts a finding in focus, and fetches its lines from the file.
func (f *Findings) Choose(i int) {
	f.chosen = i
	f.changed()
}

// Chosen returns the place of the finding in focus, or -1.
func (f *Findings) Chosen() int {
	if f.chosen >= len(f.list) {
		return noFinding
	}
	return f.chosen
}

// Excerpts returns the lines of the finding in focus, once they are fetched.
func (f *Findings) Excerpts() []Excerpt {
	question, _ := f.excerptQuestion()
	excerpts, _ := f.excerpts.For(question)
	return excerpts
}

func (f *Findings) excerptQuestion() (question excerptQuestion, hasLines bool) {
	if f.Chosen() == noFinding || f.list[f.chosen].Line == 0 {
		return question, false
	}
	question.line, question.otherLine = f.list[f.chosen].Line, f.list[f.chosen].OtherLine
	if f.about.showsPathFile() {
		question.file, question.stamp = library.ID{Path: f.about.steps.file}, f.about.steps.stamp
	} else {
		question.file, question.stamp = f.about.maze.id, f.about.maze.stamp
	}
	return question, true
}

// readExcerpts gives none for a file that is gone or no text: the finding stands without them.
func readExcerpts(ctx context.Context, q excerptQuestion) ([]Excerpt, error) {
	file, err := q.file.Open()
	if err != nil {
		return nil, nil
	}
	defer file.Close()
	texts, _ := persistence.Excerpts(ctx, file, q.line-1, q.line, q.line+1, q.otherLine)
	var excerpts []Excerpt
	for _, line := range slices.Sorted(maps.Keys(texts)) {
		excerpts = append(excerpts, Excerpt{line, texts[line], line == q.line || line == q.otherLine})
	}
	return excerpts, nil
}
