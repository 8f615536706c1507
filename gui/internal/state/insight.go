package state

import (
	"context"
	"errors"

	"maze/model"
	"maze/model/progress"
)

// insight is what is worked out only while someone looks at it.
type insight struct {
	ShowStatistics, ShowDistances bool
	Statistics                    *Statistics // nil until counted
	Farthest                      int         // the greatest distance that is coloured

	distances     []uint8
	distancesIn   *model.Maze
	distancesFrom model.Cell
}

// Statistics describes a maze and, if it has a path, that too.
type Statistics struct {
	DeadEnds, Junctions int
	Length, Turns       int
	Visited             map[model.Solver]int
}

// SetShowStatistics starts or stops keeping Statistics up to date.
func (w *Workbench) SetShowStatistics(show bool) {
	w.ShowStatistics, w.Statistics = show, nil
	w.countStatistics()
	w.OnChange()
}

// SetShowDistances colours the cells by their distance from the entry, or from (0,0) if there is none.
func (w *Workbench) SetShowDistances(show bool) {
	w.ShowDistances = show
	w.measureDistances()
	w.OnChange()
}

func (w *Workbench) measureDistances() {
	m, from := w.Maze, model.Cell{}
	if entry := w.Entry(); entry != nil {
		from = *entry
	}
	if m != w.distancesIn || !w.ShowDistances {
		w.distances, w.distancesIn = nil, nil
	}
	if !w.ShowDistances || m == nil || m == w.distancesIn && from == w.distancesFrom {
		w.stop(laneDistances)
		return
	}
	w.run(laneDistances, &job{label: "Measuring", patient: m.Rows()*m.Cols() <= liveCells, work: func(ctx context.Context) (func(), error) {
		bands, farthest, err := model.DistanceBands(ctx, m, from)
		return func() { w.distances, w.Farthest, w.distancesIn, w.distancesFrom = bands, farthest, m, from }, err
	}})
}

func (w *Workbench) countStatistics() {
	m, ends := w.Maze, w.Ends()
	if !w.ShowStatistics || m == nil {
		w.stop(laneStatistics)
		return
	}
	w.run(laneStatistics, &job{label: "Counting", work: func(ctx context.Context) (func(), error) {
		s := &Statistics{Visited: map[model.Solver]int{}}
		s.DeadEnds, s.Junctions = model.Census(m)
		for i, solver := range model.Solvers() {
			if ends == nil {
				break
			}
			solution, err := model.Solve(progress.Part(ctx, float64(i)/3, float64(i+1)/3), m, solver, ends.Entry, ends.Exit, nil)
			if err != nil && !errors.Is(err, model.ErrNoPath) {
				return nil, err
			}
			if s.Visited[solver] = solution.Visited; solver == model.Queue {
				s.Length, s.Turns = len(solution.Path), solution.Path.Turns()
			}
		}
		return func() { w.Statistics = s }, nil
	}})
}
