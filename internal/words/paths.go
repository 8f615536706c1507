package words

import "maze/model"

// Path sums up a path: "12 cells", and in a maze with costs "12 cells, cost 17".
func Path(m *model.Maze, path model.Path) string {
	if !m.HasCosts() {
		return Count(len(path), "cell")
	}
	return Count(len(path), "cell") + ", cost " + Number(m.CostOf(path))
}

// Best is the word for the path that a maze's BestSolver finds.
func Best(m *model.Maze) string {
	if m.HasCosts() {
		return "cheapest"
	}
	return "shortest"
}
