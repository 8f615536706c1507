// Package lesson is the state of the Learn page: what is watched, its recording, and the step on show.
// It knows nothing of Fyne.
package lesson

import (
	"context"

	"maze/gui/internal/kit/draft"
	"maze/internal/learn/replay"
	"maze/internal/learn/topic"
	"maze/internal/words"
	"maze/model"
)

// Task is what the watched algorithms do.
type Task uint8

// The tasks.
const (
	TaskMake Task = iota
	TaskSolve
	TaskRace
)

// MostRacers is the number of solvers that can run side by side.
const MostRacers = 3

// Lesson is what the user has chosen to watch. Users' preferences hold it as JSON.
type Lesson struct {
	Task      Task                     `json:"task"`
	Algorithm model.Algorithm          `json:"algorithm"` // it also makes the lesson's own maze for the solvers
	Solver    model.Solver             `json:"solver"`
	Racers    [MostRacers]model.Solver `json:"racers"` // "" is an empty lane
	// Side is the rows and the columns of a maze of the lesson's own, which leaves the list as it is.
	// With 0, the lesson is on the maze on show.
	Side int   `json:"side"`
	Seed int64 `json:"seed"`
	// These give the lesson's own maze loops, and mud and water, so that the solvers' paths can differ.
	HasLoops bool `json:"loops"`
	HasCosts bool `json:"costs"`
}

// Race stands beside the topics, for a lesson in which solvers are compared.
const Race topic.Topic = "race"

// firstOn returns the lesson with which a topic begins.
func firstOn(t topic.Topic) Lesson {
	if t == Race {
		l := firstOn(topic.Dijkstra)
		l.Task = TaskRace
		return l
	}
	spec := t.FirstMaze()
	l := Lesson{
		Task: TaskSolve, Algorithm: spec.Algorithm, Solver: model.Shortest,
		Racers: [MostRacers]model.Solver{model.Shortest, model.Dijkstra, model.AStar},
		Side:   spec.Rows, Seed: spec.Seed, HasLoops: spec.Braid > 0, HasCosts: spec.Costs > 0,
	}
	for _, subject := range t.Subjects() {
		if subject.Solver == "" {
			l.Task = TaskMake
		} else {
			l.Solver = subject.Solver
		}
	}
	return l
}

// Topic returns the topic to which the lesson belongs, Race, or "".
func (l Lesson) Topic() topic.Topic {
	switch l.Task {
	case TaskMake:
		return topic.Of(replay.Subject{Algorithm: l.Algorithm})
	case TaskSolve:
		return topic.Of(replay.Subject{Solver: l.Solver})
	default:
		return Race
	}
}

// nextSeed returns a seed whose maze makes the lesson's point again.
func (l Lesson) nextSeed() int64 {
	t := l.Topic()
	if t == Race {
		t = topic.Queue
		if l.HasCosts {
			t = topic.Dijkstra
		}
	}
	return t.NextSeed(l.ownSpec())
}

// needsEnds reports whether the maze on show must have an entry and an exit.
func (l Lesson) needsEnds() bool { return l.Task != TaskMake && l.Side == 0 }

// OffersLoops reports whether HasLoops and HasCosts have an effect.
func (l Lesson) OffersLoops() bool { return l.Task != TaskMake && l.Side > 0 }

func (l Lesson) ownSpec() model.Spec {
	spec := model.Spec{Algorithm: l.Algorithm, Rows: l.Side, Cols: l.Side, Seed: l.Seed, Number: 1}
	if l.HasLoops && l.OffersLoops() {
		spec.Braid = topic.LoopShare
	}
	if l.HasCosts && l.OffersLoops() {
		spec.Costs = topic.CostShare
	}
	return spec
}

// question takes the maze on show, the spec that a generator would get, and the ends, which may be nil.
func (l Lesson) question(maze *draft.Version, spec model.Spec, ends *model.Ends) watchQuestion {
	var q watchQuestion
	switch l.Task {
	case TaskSolve:
		q.solvers[0] = l.Solver
	case TaskRace:
		q.solvers = l.Racers
	}
	if l.needsEnds() {
		q.maze, q.ends = maze, *ends
		return q
	}
	q.spec = spec
	q.spec.Algorithm = l.Algorithm
	return q
}

// watchQuestion is all that a recording depends on. Without solvers, it asks for the making of spec.
// Solvers run on maze or, if that is nil, on the maze that spec makes.
type watchQuestion struct {
	spec    model.Spec
	solvers [MostRacers]model.Solver
	maze    *draft.Version
	ends    model.Ends
}

type recording struct {
	runs    replay.Timeline
	refusal string // why there are no runs
}

func record(ctx context.Context, q watchQuestion) (*recording, error) {
	runs, err := q.run(ctx)
	if err != nil && ctx.Err() == nil {
		return &recording{refusal: words.Sentence(err)}, nil
	}
	return &recording{runs: runs}, err
}

func (q watchQuestion) run(ctx context.Context) (replay.Timeline, error) {
	if q.solvers[0] == "" {
		run, err := replay.Generation(ctx, q.spec)
		return replay.Timeline{run}, err
	}
	if q.maze != nil {
		return q.search(ctx, q.maze.Maze(), q.ends)
	}
	maze, err := model.Generate(ctx, q.spec, nil)
	if err != nil {
		return nil, err
	}
	return q.search(ctx, maze, maze.UsualEnds())
}

func (q watchQuestion) search(ctx context.Context, maze *model.Maze, ends model.Ends) (replay.Timeline, error) {
	var runs replay.Timeline
	for _, solver := range q.solvers {
		if solver == "" {
			continue
		}
		run, err := replay.Search(ctx, maze, solver, ends)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}
