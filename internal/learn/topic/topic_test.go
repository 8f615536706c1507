package topic

import (
	"testing"

	"maze/internal/learn/replay"
	"maze/model"
)

func TestEachTopicBeginsOnASmallMazeThatShowsItsPointAndHasMore(t *testing.T) {
	for _, topic := range All() {
		spec := topic.FirstMaze()
		for range 20 {
			if !topic.IsShownBy(spec) || spec.Rows*spec.Cols > 25 {
				t.Fatalf("%s: %+v", topic, spec)
			}
			spec.Seed = topic.NextSeed(spec)
		}
	}
}

func TestOnDijkstrasFirstMazeTheFewestStepsCostMore(t *testing.T) {
	m, _ := model.Generate(t.Context(), Dijkstra.FirstMaze(), nil)
	e := example{maze: m}
	shortest, _ := e.solve(model.Queue)
	cheapest, _ := e.solve(model.Dijkstra)
	if len(shortest.Path) != 9 || len(cheapest.Path) != 11 || m.CostOf(cheapest.Path) != 14 || m.CostOf(shortest.Path) <= 14 {
		t.Errorf("%v costs %d, and %v %d", shortest.Path, m.CostOf(shortest.Path), cheapest.Path, m.CostOf(cheapest.Path))
	}
}

func TestWhereNoMazeCanShowThePointTheNextSeedIsOneMore(t *testing.T) {
	spec := Queue.FirstMaze()
	spec.Braid = 0
	if got := Queue.NextSeed(spec); got != spec.Seed+1 {
		t.Errorf("after seed %d comes %d", spec.Seed, got)
	}
}

func TestAnAlgorithmKnowsItsTopic(t *testing.T) {
	for subject, want := range map[replay.Subject]Topic{
		{Algorithm: model.Backtracker}: Stack,
		{Solver: model.Stack}:          Stack,
		{Algorithm: model.Kruskal}:     UnionFind,
		{Solver: model.AStar}:          AStar,
		{Algorithm: model.Prim}:        "",
		{}:                             "",
	} {
		if got := Of(subject); got != want {
			t.Errorf("%+v belongs to %q, not %q", subject, got, want)
		}
	}
}
