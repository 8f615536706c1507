package session

import (
	"context"
	"errors"
	"slices"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/mazepage/compare"
	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

type routeQuestion struct {
	maze   *draft.Version
	solver model.Solver
	ends   model.Ends
	beside *steps // someone else's path, to be compared with the answer; may be nil
}

type routeAnswer struct {
	path     model.Path // nil if there is none
	trail    *render.Trail
	refusal  string        // why the solver gave up, if it did
	compared compare.Paths // if the question has a path beside it
}

func solve(ctx context.Context, q routeQuestion) (routeAnswer, error) {
	m := q.maze.Maze()
	solution, err := model.Solve(ctx, m, q.solver, q.ends.Entry, q.ends.Exit, nil)
	if errors.Is(err, model.ErrGaveUp) {
		return routeAnswer{refusal: words.Sentence(err)}, nil
	}
	if err != nil && !errors.Is(err, model.ErrNoPath) {
		return routeAnswer{}, err
	}
	answer := routeAnswer{path: solution.Path}
	if q.beside != nil {
		answer.compared, err = q.beside.alone.Beside(ctx, solution.Path)
		if err != nil {
			return routeAnswer{}, err
		}
		answer.path = answer.compared.Right
	}
	answer.trail = render.NewTrail(m, answer.path)
	return answer, nil
}

// solversFor lists the solvers that fit a maze, which may be nil. Only three are tuned for huge ones.
func solversFor(maze *draft.Version) []model.Solver {
	if maze != nil && maze.Cells() > model.MaxShapedCells {
		return []model.Solver{model.Stack, model.Queue, model.AStar}
	}
	return model.Solvers()
}

// Solvers lists those that can be chosen.
func (r *Route) Solvers() []model.Solver { return solversFor(r.maze) }

// Solver returns the solver that the user has chosen. Until then, it is one that finds the best path.
func (r *Route) Solver() model.Solver {
	if slices.Contains(r.Solvers(), r.solver) {
		return r.solver
	}
	return r.bestSolver()
}

func (r *Route) bestSolver() model.Solver {
	if r.maze == nil {
		return model.Shortest
	}
	return r.maze.Shape().BestSolver()
}

// SetSolver chooses the solver.
func (r *Route) SetSolver(solver model.Solver) {
	r.solver = solver
	r.changed()
}

func leastCost(ctx context.Context, q routeQuestion) (int, error) {
	m := q.maze.Maze()
	solution, err := model.Solve(ctx, m, m.BestSolver(), q.ends.Entry, q.ends.Exit, nil)
	if errors.Is(err, model.ErrNoPath) {
		return 0, nil
	}
	return m.CostOf(solution.Path), err
}

// followLoops looks for a better path than the solver's, where there can be one.
func (r *Route) followLoops(hasLoops bool) {
	question, _ := r.question()
	mayBeBeaten := hasLoops && r.Ends() != nil && !question.solver.FindsBestIn(r.maze.Shape())
	r.best.WantIf(mayBeBeaten, question, effortFor(r.maze))
}

// Detour says that the path on show is worse than the best. It is "" if it is not, or not known to be.
func (s *Session) Detour() string {
	question, _ := s.Route.question()
	least, isKnown := s.Route.best.For(question)
	showsSolversPath := !s.Game.IsOn() && s.loader.steps == nil
	if !isKnown || !showsSolversPath {
		return ""
	}
	m := s.Maze().Shape()
	advice := ". " + m.BestSolver().Title() + " finds it."
	switch {
	case m.CostOf(s.Route.Path()) <= least:
		return ""
	case m.HasCosts():
		return "The cheapest path costs only " + words.Number(least) + advice
	default:
		return "The shortest path has only " + words.Count(least+1, "cell") + advice
	}
}
