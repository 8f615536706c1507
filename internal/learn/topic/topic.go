// Package topic lists what a course teaches with mazes, and finds small mazes that show each topic's point.
package topic

import (
	"context"
	"fmt"
	"slices"

	"maze/internal/learn/replay"
	"maze/model"
)

// Topic names a data structure or an algorithm that can be watched, practised and set as a worksheet.
type Topic string

// The topics.
const (
	Stack     Topic = "stack"
	Queue     Topic = "queue"
	UnionFind Topic = "union-find"
	Dijkstra  Topic = "dijkstra"
	AStar     Topic = "astar"
)

// How many dead ends a lesson's maze opens if it has loops, and how much of it is mud and water if it has costs.
const (
	LoopShare = 100
	CostShare = 35
)

type row struct {
	topic      Topic
	title      string
	point      string
	first      model.Spec
	solver     model.Solver // "" if the topic is only the making of the maze
	isMade     bool         // the making is a part of the topic
	showsPoint func(example) bool
}

var rows = []row{
	{
		topic:      Stack,
		title:      "Stack",
		point:      "The stack holds the way back, and a dead end pops it.",
		first:      model.Spec{Algorithm: model.Backtracker, Rows: 5, Cols: 5, Seed: 30},
		solver:     model.Stack,
		isMade:     true,
		showsPoint: backtracksInBothPhases,
	},
	{
		topic:      Queue,
		title:      "Queue",
		point:      "First in, first out: nearer cells come before farther ones.",
		first:      model.Spec{Algorithm: model.Kruskal, Rows: 4, Cols: 4, Seed: 9, Braid: LoopShare},
		solver:     model.Queue,
		showsPoint: beatsDepthFirst,
	},
	{
		topic:      UnionFind,
		title:      "Union-find",
		point:      "A wall falls only between two sets, so no loop can form.",
		first:      model.Spec{Algorithm: model.Kruskal, Rows: 4, Cols: 4, Seed: 4},
		isMade:     true,
		showsPoint: compressesAndKeepsAWall,
	},
	{
		topic:      Dijkstra,
		title:      "Dijkstra",
		point:      "The cheapest cell goes first. The fewest steps may cost more.",
		first:      model.Spec{Algorithm: model.Kruskal, Rows: 5, Cols: 5, Seed: 312, Braid: LoopShare, Costs: CostShare},
		solver:     model.Dijkstra,
		showsPoint: goesTheLongWayRound,
	},
	{
		topic:      AStar,
		title:      "A*",
		point:      "A guess of what is left lets it skip cells that Dijkstra visits.",
		first:      model.Spec{Algorithm: model.Kruskal, Rows: 5, Cols: 5, Seed: 312, Braid: LoopShare, Costs: CostShare},
		solver:     model.AStar,
		showsPoint: visitsLessThanDijkstra,
	},
}

// All lists the topics in the order in which a course meets them.
func All() (topics []Topic) {
	for _, r := range rows {
		topics = append(topics, r.topic)
	}
	return topics
}

// Of returns the topic to which an algorithm belongs, or "" if it has none.
func Of(subject replay.Subject) Topic {
	for _, t := range All() {
		if slices.Contains(t.Subjects(), subject) {
			return t
		}
	}
	return ""
}

func (t Topic) row() row {
	for _, r := range rows {
		if r.topic == t {
			return r
		}
	}
	return row{}
}

// Validate returns an error if there is no such topic.
func (t Topic) Validate() error {
	if !slices.Contains(All(), t) {
		return fmt.Errorf("unknown topic %q: choose one of %v", t, All())
	}
	return nil
}

// Title is the topic's name for people.
func (t Topic) Title() string { return t.row().title }

// Description is the topic's point, in a line.
func (t Topic) Description() string { return t.row().point }

// Subjects lists the topic's algorithms: a generator, a solver, or both in that order.
func (t Topic) Subjects() (subjects []replay.Subject) {
	r := t.row()
	if r.isMade {
		subjects = append(subjects, replay.Subject{Algorithm: r.first.Algorithm})
	}
	if r.solver != "" {
		subjects = append(subjects, replay.Subject{Solver: r.solver})
	}
	return subjects
}

// FirstMaze returns the maze on which the topic's lesson begins.
func (t Topic) FirstMaze() model.Spec {
	spec := t.row().first
	spec.Number = 1
	return spec
}

// IsShownBy reports whether a small maze, between its usual ends, shows the topic's point.
func (t Topic) IsShownBy(spec model.Spec) bool {
	m, err := model.Generate(context.Background(), spec, nil)
	if err != nil || t.Validate() != nil {
		return false
	}
	return t.row().showsPoint(example{spec, m})
}

// NextSeed returns the next seed whose maze shows the topic's point. If none near by does, as when a
// maze lacks the loops for it, that is simply the next.
func (t Topic) NextSeed(spec model.Spec) int64 {
	const mostTries, mostCells = 500, 64
	next := spec.Seed + 1
	if spec.Rows*spec.Cols > mostCells { // a larger one shows it anyway
		return next
	}
	for range mostTries {
		spec.Seed++
		if t.IsShownBy(spec) {
			return spec.Seed
		}
	}
	return next
}
