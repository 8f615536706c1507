// Package session is the maze on show: its ends and path, its findings, its edits, and what is played
// on it. It knows nothing of Fyne.
//
// Each part keeps what the user has chosen, and says that it has changed. Update then hands every part
// its inputs, and the part asks for the results that it lacks. Nothing has to be invalidated.
package session

import (
	"path/filepath"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/mazepage/library"
)

// Mode is what clicks and keys on the maze do.
type Mode uint8

// The modes.
const (
	ModePick Mode = iota
	ModeEdit
	ModePlay
)

// Session follows a library's choice.
type Session struct {
	Editor   *Editor
	Route    *Route
	Findings *Findings
	Insight  *Insight
	Game     *Game
	Stepper  *Stepper
	Mode     Mode // SetMode changes it

	loader  *loader
	changed func()
	say     func(notice string)
}

// New returns a session that shows nothing. changed must call Update. say sets the window's notice.
func New(runner *jobs.Runner, list *library.Library, changed func(), say func(notice string)) *Session {
	s := &Session{changed: changed, say: say}
	s.loader = &loader{library: list, lane: runner.NewLane(), say: say, arrived: s.arrived}
	s.loader.shelf.mazes = map[library.ID]*openMaze{}
	s.Findings = newFindings(runner, list, changed)
	s.Game = newGame(runner, changed)
	s.Stepper = newStepper(runner, changed)
	s.Route = newRoute(runner, changed, s.userActed)
	s.Editor = &Editor{loader: s.loader, route: s.Route, edited: s.wallsEdited, changed: changed}
	s.Insight = newInsight(runner, changed)
	return s
}

// effortFor says how long it takes to go once through a maze, which may be nil.
func effortFor(maze *draft.Version) jobs.Effort {
	switch {
	case maze == nil || maze.Cells() <= 10_000:
		return jobs.Instant
	case maze.Cells() <= 2_000_000:
		return jobs.Brief
	}
	return jobs.Long
}

// Update brings every part in line with the list's choice, and with the other parts.
func (s *Session) Update() {
	s.loader.follow()
	maze := s.Maze()
	s.Route.follow(routeSetting{maze: maze, beside: s.loader.steps, needsEnds: s.Mode == ModePlay, allowsHover: s.Mode == ModePick})
	s.Stepper.follow(s.loader.shown, s.Route)
	s.Findings.follow(s.loader.shown, s.loader.isOutdated())
	s.Route.followLoops(maze != nil && s.Findings.forgivesLoops())
	s.Insight.follow(maze, s.Route.Entry(), s.Route.Ends())
	s.Game.follow(s.Mode == ModePlay, maze, s.Route.Ends())

	if s.loader.maze != nil && !s.loader.showsPathFile() {
		s.loader.maze.verdict, s.loader.maze.shownEnds = s.Findings.Verdict(), markers{s.Route.Entry(), s.Route.Exit()}
	}
	list := s.loader.library
	list.SetNotes(s.loader.shelf.notes(list.Choice.List))
}

// arrived keeps what the user has picked if the same row was only read again.
func (s *Session) arrived(before shown) {
	now := s.loader.shown
	if now.choice.Serial == before.choice.Serial {
		isReadAnew := now.maze != nil && before.maze != nil && now.maze.reading.Chosen != before.maze.reading.Chosen
		hasOtherCells := isReadAnew && !now.maze.current().SameSize(before.maze.current())
		followsFile := s.Route.isFromFile && now.maze != nil && now.maze.ends != (markers{})
		if now.steps != nil {
			s.Route.takeFromFile(now.steps.ends)
		} else if hasOtherCells || followsFile {
			s.Route.takeFromFile(now.maze.ends)
		}
		return
	}
	s.carryEndsOver(before, now)
	s.Stepper.step = wholePath
	s.Findings.chosen = noFinding
	if now.steps != nil && !now.steps.faults.findings.OK() {
		s.Findings.chosen = 0 // the first wrong step
	}
	if now.steps != nil && s.Mode == ModeEdit {
		s.Mode = ModePick
	}
	if s.Mode == ModePlay {
		s.leaveSteps()
	}
}

// carryEndsOver lets the ends that the user picked stay for a maze of the same size. Those of a file,
// and those picked for one student, would pass for the next student's work.
func (s *Session) carryEndsOver(before, now shown) {
	var own markers
	if now.maze != nil {
		own = now.maze.ends
	}
	if now.steps != nil && now.steps.ends != (markers{}) {
		own = now.steps.ends
	}
	sameMaze := now.choice.Maze == before.choice.Maze
	arePersonal := !s.Route.isFromFile && now.choice.Student == before.choice.Student
	fit := now.maze.current().SameSize(before.maze.current())
	if own != (markers{}) || !fit || (!sameMaze && !arePersonal) {
		s.Route.takeFromFile(own)
	}
}

// userActed follows a pick or an edit, which ends the look at someone else's path.
func (s *Session) userActed() {
	s.leaveSteps()
	s.say("")
	s.changed()
}

func (s *Session) wallsEdited() {
	s.Findings.chosen = noFinding
	s.userActed()
}

func (s *Session) leaveSteps() {
	if s.loader.steps != nil {
		s.Findings.chosen = noFinding
		s.Stepper.step = wholePath
		s.loader.leaveSteps()
	}
}

// ID returns the maze on show. It is zero if there is none.
func (s *Session) ID() library.ID { return s.loader.choice.Maze }

// Maze returns the maze on show, or nil if nothing could be read.
func (s *Session) Maze() *draft.Version { return s.loader.maze.current() }

// Folder returns where the maze on show is stored, or "".
func (s *Session) Folder() string {
	if !s.ID().IsFile() {
		return ""
	}
	return filepath.Dir(s.ID().Path)
}

// InClass reports whether the maze on show lies in a student's folder.
func (s *Session) InClass() bool { return s.loader.choice.Student != "" }

// SetMode starts a mode afresh.
func (s *Session) SetMode(mode Mode) {
	s.Mode = mode
	s.Game.end()
	if mode == ModeEdit || mode == ModePlay {
		s.leaveSteps()
	}
	s.changed()
}

// CancelLoading moves the list back to what is on show, so that the cancelled row can be chosen again.
func (s *Session) CancelLoading() {
	if s.loader.isLoading() {
		s.loader.lane.Stop()
		s.loader.pointBack(s.loader.choice.Row)
	}
}

// Reload reads the files on show again, whatever their stamps say, and retries the rest.
func (s *Session) Reload() {
	if s.ID().IsFile() || s.loader.showsPathFile() {
		s.loader.distrustsStamp = true
		s.loader.askAgain()
	}
	s.Retry()
}

// Retry starts again whatever was cancelled.
func (s *Session) Retry() {
	if s.loader.isOutdated() {
		s.loader.askAgain()
	}
	s.Findings.check.Retry()
	s.Route.solved.Retry()
	s.Insight.statistics.Retry()
	s.Insight.distances.Retry()
	s.changed()
}

// Shown returns the maze on show, for the other pages.
func (s *Session) Shown() handover.Maze {
	return handover.Maze{
		Version: s.Maze(), Ends: s.Route.Ends(), Solver: s.Route.solver, Spec: s.ID().Spec, Serial: s.loader.choice.Serial,
		Name: s.ID().Title(), Folder: s.Folder(), Size: s.size(), Caption: s.Caption(),
	}
}

// FillEnds gives the maze on show the usual ends, where it lacks them. Another page's Update may call it.
func (s *Session) FillEnds() {
	s.Route.fillWithUsualEnds()
	s.Update()
}
