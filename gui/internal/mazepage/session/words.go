package session

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"maze/gui/internal/mazepage/library"
	"maze/internal/course/submission"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

// Caption names the maze on show, and says how to make it again.
func (s *Session) Caption() string {
	choice, spec := s.loader.choice, s.ID().Spec
	var student, origin string
	if choice.Student != "" {
		student = submission.ShortName(path.Base(choice.Student))
	}
	switch {
	case s.ID().IsGenerated() && s.Editor.IsEdited():
		origin = "edited"
	case s.ID().IsGenerated():
		origin = fmt.Sprintf("%s · seed %d", spec.Algorithm, spec.Seed)
	}
	parts := []string{student, s.ID().Title(), s.size(), origin}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (s *Session) size() string {
	if s.Maze() == nil {
		return ""
	}
	return library.SizeOf(s.Maze().Base())
}

// Hint says what to do next.
func (s *Session) Hint() string {
	list, steps := s.loader.library, s.loader.steps
	switch {
	case len(s.Choices()) > 0:
		return "Click a picture, or type its number"
	case s.Maze() == nil && len(s.Findings.List) > 0:
		return "There is no maze to draw; the finding says why"
	case s.Maze() == nil && list.IsListed() && list.Len() == 0:
		return "No maze files here yet. They will appear when your program writes them"
	case s.Maze() == nil:
		return ""
	case s.Game.IsOn():
		return s.Game.hint()
	case s.Mode == ModeEdit && s.Editor.Brush != BrushWalls:
		return s.Editor.Brush.hint()
	case s.Mode == ModeEdit && s.Maze().Base().IsTiles():
		return "Click a tile to make it wall or floor, or drag over several"
	case s.Mode == ModeEdit:
		return "Click a wall to build or remove it, or drag over several"
	case s.Stepper.IsStepping():
		return "The disc is yours. Arrow keys step, and Esc shows it all"
	case s.Stepper.IsOn() && s.Stepper.Paths.Part():
		return "Yours has the arrows. The green band is " + s.Stepper.Paths.RightName()
	case steps != nil:
		return "This is the file's path. Click a cell to pick your own"
	case s.Route.Entry() == nil:
		return "Click the entry cell"
	case s.Route.Exit() == nil:
		return "Now click the exit cell"
	}
	return "Drag a marker to move it, or click a cell to start again"
}

// Outcome says what is known of the path.
func (s *Session) Outcome() string {
	steps := s.loader.steps
	answer, isSolved := s.Route.answer()
	switch {
	case s.Game.IsOn():
		return "Hidden in Play"
	case steps != nil && steps.path != nil:
		return words.Count(len(steps.path), "cell") + " in the file"
	case !isSolved && s.Route.solved.Pending():
		return "Solving…"
	case !isSolved:
		return "No path yet"
	case answer.refusal != "":
		return "The solver gave up"
	case answer.path == nil:
		return "No way through"
	}
	return words.Path(s.Maze().Shape(), answer.path)
}

// EndsNote says which ends the page has chosen itself. It is "" if the user or a file gave them.
func (s *Session) EndsNote() string {
	isEntryOurs, isExitOurs := s.Route.isFilled(Entry), s.Route.isFilled(Exit)
	switch {
	case isEntryOurs && isExitOurs:
		return "No ends were given, so these were chosen for you."
	case isEntryOurs:
		return "No entry was given, so it was chosen for you."
	case isExitOurs:
		return "No exit was given, so it was chosen for you."
	case s.Stepper.IsOn() && s.loader.showsPathFile() && !s.loader.steps.hasNamedEnds:
		return "The file's name gives no ends, so these are the path's own."
	}
	return ""
}

// SolverNote describes the solver or, if it has given up, says why.
func (s *Session) SolverNote() string {
	answer, _ := s.Route.answer()
	if answer.refusal != "" && s.Route.Exit() != nil && !s.Game.IsOn() {
		return answer.refusal
	}
	return s.Route.Solver().Description()
}

// CellLine is a cell, which may be nil, as a cell file has it, if one can hold the maze.
func (s *Session) CellLine(c *model.Cell) string {
	maze := s.Maze()
	switch {
	case maze == nil || c == nil:
		return ""
	case maze.Base().IsTiles() && maze.At(*c) == model.Masked:
		return fmt.Sprintf("x=%d y=%d is a wall", c.X, c.Y)
	case !maze.Shape().Contains(*c):
		return ""
	case maze.CostAt(*c) > model.PlainCost:
		return fmt.Sprintf("x=%d y=%d costs %d to enter", c.X, c.Y, maze.CostAt(*c))
	case maze.Base().Grid() == model.Round:
		return fmt.Sprintf("x=%d y=%d (place and ring)", c.X, c.Y)
	case !maze.Base().IsRectangle():
		return fmt.Sprintf("x=%d y=%d", c.X, c.Y)
	case maze.At(*c) == model.Missing:
		return fmt.Sprintf("x=%d y=%d has no line", c.X, c.Y)
	}
	return persistence.CellLine(*c, maze.At(*c))
}
