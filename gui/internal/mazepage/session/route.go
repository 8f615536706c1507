package session

import (
	"context"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/kit/jobs"
	"maze/internal/render"
	"maze/model"
)

// End is the entry or the exit.
type End int

// The two ends.
const (
	Entry End = iota
	Exit
)

// markers has the cell of each End, or nil.
type markers [2]*model.Cell

// Route is the entry, the exit and the path between them.
type Route struct {
	routeSetting
	changed, picked func()
	solved          *jobs.Result[routeQuestion, routeAnswer]
	best            *jobs.Result[routeQuestion, int] // the cost of a best path
	measuring       *jobs.Lane

	ends       markers
	filled     markers // those of ends that the page chose, for want of any
	isFromFile bool    // the ends are a file's, and not the user's
	hover      *model.Cell
	solver     model.Solver // "" until the user has chosen one
}

// routeSetting is what a route is told by the rest of the session.
type routeSetting struct {
	maze                   *draft.Version // may be nil
	beside                 *steps         // someone else's path, or nil
	needsEnds, allowsHover bool
}

func newRoute(runner *jobs.Runner, changed, picked func()) *Route {
	return &Route{
		changed: changed, picked: picked,
		measuring: runner.NewLane(), solved: jobs.NewResult(runner, "Solving", solve),
		best: jobs.NewResult(runner, "Solving", leastCost),
	}
}

func (r *Route) follow(setting routeSetting) {
	if setting.maze != r.maze {
		r.measuring.Stop()
	}
	r.routeSetting = setting
	if !r.allowsHover {
		r.hover = nil
	}
	if r.needsEnds && r.maze != nil && r.Ends() == nil {
		r.fillWithUsualEnds()
	}
	question, hasEnds := r.question()
	r.solved.WantIf(hasEnds, question, effortFor(r.maze))
}

func (r *Route) fillWithUsualEnds() {
	ends := r.maze.Shape().FillEnds(r.Entry(), r.Exit())
	for which, cell := range (markers{&ends.Entry, &ends.Exit}) {
		if r.inMaze(r.ends[which]) == nil {
			r.ends[which], r.filled[which] = cell, cell
		}
	}
}

// isFilled reports whether an end is still the one that the page chose.
func (r *Route) isFilled(which End) bool {
	return r.inMaze(r.ends[which]) != nil && r.ends[which] == r.filled[which]
}

// question asks for the path to the exit or, while that is being chosen, to the pointer.
func (r *Route) question() (question routeQuestion, hasEnds bool) {
	entry, exit := r.Entry(), r.Exit()
	if exit == nil {
		exit = r.inMaze(r.hover)
	}
	if entry == nil || exit == nil {
		return question, false
	}
	question = routeQuestion{r.maze, r.Solver(), model.Ends{Entry: *entry, Exit: *exit}, r.beside}
	if r.beside != nil {
		question.solver = r.bestSolver() // someone else's path is held against the best
	}
	return question, true
}

func (r *Route) answer() (answer routeAnswer, isKnown bool) {
	question, _ := r.question()
	return r.solved.For(question)
}

// stroke draws the path. While an end is moved faster than the solver can follow, the last path found
// in this maze is drawn as a preview.
func (r *Route) stroke() (stroke render.Stroke, exists bool) {
	answer, isCurrent := r.answer()
	if isCurrent && r.Exit() != nil {
		return render.Stroke{Trail: answer.trail, Style: render.StylePath}, answer.path != nil
	}
	question, answer := r.solved.Last()
	isOnItsWay := isCurrent || r.solved.Pending()
	isDrawn := answer.path != nil && isOnItsWay && question.maze == r.maze
	return render.Stroke{Trail: answer.trail, Style: render.StylePreview}, isDrawn
}

// inMaze hides a cell that is masked, or that a half-written file has no room for. The end is kept for
// when the file is whole.
func (r *Route) inMaze(c *model.Cell) *model.Cell {
	if c == nil || r.maze == nil || !r.maze.Shape().Contains(*c) {
		return nil
	}
	return c
}

// Entry returns the entry, or nil.
func (r *Route) Entry() *model.Cell { return r.inMaze(r.ends[Entry]) }

// Exit returns the exit, or nil.
func (r *Route) Exit() *model.Cell { return r.inMaze(r.ends[Exit]) }

// Ends returns the entry and the exit, or nil unless both are set.
func (r *Route) Ends() *model.Ends {
	if r.Entry() == nil || r.Exit() == nil {
		return nil
	}
	return &model.Ends{Entry: *r.Entry(), Exit: *r.Exit()}
}

// Path returns the path between the entry and the exit. It is nil if there is none, or none yet.
func (r *Route) Path() model.Path {
	if r.Exit() == nil {
		return nil
	}
	answer, _ := r.answer()
	return answer.path
}

// Pick sets the entry, then the exit, and then begins again.
func (r *Route) Pick(c model.Cell) {
	switch {
	case r.Entry() == nil:
		r.SetEnds(&c, r.Exit())
	case r.Exit() == nil:
		r.SetEnds(r.Entry(), &c)
	default:
		r.SetEnds(&c, nil)
	}
}

// SetEnd moves one end, or removes it with nil.
func (r *Route) SetEnd(which End, c *model.Cell) {
	ends := r.ends
	ends[which] = c
	r.SetEnds(ends[Entry], ends[Exit])
}

// SetEnds sets the entry and the exit. Either may be nil.
func (r *Route) SetEnds(entry, exit *model.Cell) {
	r.ends, r.isFromFile, r.hover = markers{entry, exit}, false, nil
	r.solved.Retry()
	r.picked()
}

// Picked returns the ends that are the user's own, and no file's. Either may be nil.
func (r *Route) Picked() (entry, exit *model.Cell) {
	if r.isFromFile {
		return nil, nil
	}
	return r.Entry(), r.Exit()
}

// Restore takes back what Picked gave in an earlier run. It tells nobody.
func (r *Route) Restore(entry, exit *model.Cell) { r.ends, r.isFromFile = markers{entry, exit}, false }

// Swap lets the entry and the exit change places.
func (r *Route) Swap() { r.SetEnds(r.Exit(), r.Entry()) }

// Clear removes both ends.
func (r *Route) Clear() { r.SetEnds(nil, nil) }

func (r *Route) takeFromFile(ends markers) { r.ends, r.isFromFile, r.hover = ends, true, nil }

// UseFarthestEnds puts the entry and exit on the two border cells that are farthest apart.
func (r *Route) UseFarthestEnds() {
	maze := r.maze
	if maze == nil {
		return
	}
	r.measuring.Replace("Measuring", func(ctx context.Context) (func(), error) {
		entry, exit, err := model.FarthestEnds(ctx, maze.Maze())
		return func() { r.SetEnds(&entry, &exit) }, err
	})
}

// Hover previews the path to a cell while the exit is being chosen. Nil ends the preview.
func (r *Route) Hover(c *model.Cell) {
	if r.allowsHover && r.Entry() != nil && r.Exit() == nil {
		r.hover = c
		r.changed()
	}
}
