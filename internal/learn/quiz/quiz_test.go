package quiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"maze/internal/learn/topic"
	"maze/internal/render"
	"maze/model"
)

func sheetsOn(t *testing.T, on topic.Topic, count int) *Quiz {
	q, err := New(t.Context(), Settings{Topic: on, Sheets: count, Seed: 1, Paper: Letter})
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// line returns one line of a task's answers.
func (t task) line(name string) string {
	var values []string
	for _, column := range t.answers {
		values = append(values, column[slices.Index(t.lines, name)])
	}
	return "[" + strings.Join(values, " ") + "]"
}

// The next tests work a sheet by its printed rules, and share no code with the algorithms.

func inOrder(m *model.Maze, c model.Cell, wanted func(model.Cell) bool) (cells []model.Cell) {
	for _, next := range []model.Cell{{X: c.X - 1, Y: c.Y}, {X: c.X + 1, Y: c.Y}, {X: c.X, Y: c.Y + 1}, {X: c.X, Y: c.Y - 1}} {
		if m.Contains(next) && wanted(next) {
			cells = append(cells, next)
		}
	}
	return cells
}

func mustAgree(t *testing.T, asked task, name string, worked any) {
	t.Helper()
	if asked.line(name) != fmt.Sprint(worked) {
		t.Fatalf("%s\nthe key has %s\nbut the rules give %v", asked.text, asked.line(name), worked)
	}
}

func TestTheStacksRulesGiveItsKey(t *testing.T) {
	for _, sheet := range sheetsOn(t, topic.Stack, 30).sheets {
		throws := strings.Split(strings.TrimPrefix(sheet[0].rules[3], "The numbers: "), ", ")
		for _, e := range sheet {
			m := e.maze.Maze
			stack, pushed, popped := []model.Cell{{}}, []model.Cell{{}}, []model.Cell{}
			for e.isBlank && len(pushed) < 25 || !e.isBlank && !slices.Contains(pushed, model.Cell{X: 4, Y: 4}) {
				top := stack[len(stack)-1]
				ways := inOrder(m, top, func(c model.Cell) bool { return !slices.Contains(pushed, c) && (e.isBlank || m.AreJoined(top, c)) })
				if ways == nil {
					stack, popped = stack[:len(stack)-1], append(popped, top)
					continue
				}
				pick := 1
				if e.isBlank && len(ways) > 1 {
					pick, _ = strconv.Atoi(throws[0])
					throws = throws[1:]
				}
				stack, pushed = append(stack, ways[pick-1]), append(pushed, ways[pick-1])
			}
			mustAgree(t, e.tasks[0], "cell", pushed)
			mustAgree(t, e.tasks[1], "cell", popped)
		}
	}
}

func TestTheRulesOfDijkstraAndAStarGiveTheirKeys(t *testing.T) {
	type item struct {
		path model.Path
		g, f int
	}
	for _, on := range []topic.Topic{topic.Dijkstra, topic.AStar} {
		for _, sheet := range sheetsOn(t, on, 30).sheets {
			m, exit := sheet[0].maze.Maze, model.Cell{X: 4, Y: 4}
			queue, enqueued := []item{{path: model.Path{{}}}}, []model.Cell{{}}
			var visited []model.Cell
			var g []int
			var first item
			for !slices.Contains(visited, exit) {
				slices.SortStableFunc(queue, func(a, b item) int { return a.f - b.f })
				first, queue = queue[0], queue[1:]
				at := first.path[len(first.path)-1]
				if slices.Contains(visited, at) {
					continue
				}
				visited, g = append(visited, at), append(g, first.g)
				isWanted := func(c model.Cell) bool {
					return m.AreJoined(at, c) && !slices.Contains(visited, c) && (on == topic.AStar || !slices.Contains(enqueued, c))
				}
				for _, c := range inOrder(m, at, isWanted) {
					next := item{append(slices.Clone(first.path), c), first.g + m.CostAt(c), first.g + m.CostAt(c)}
					if on == topic.AStar {
						next.f += exit.X - c.X + exit.Y - c.Y
					}
					queue, enqueued = slices.Insert(queue, 0, next), append(enqueued, c)
				}
			}
			tasks := sheet[0].tasks
			mustAgree(t, tasks[0], "cell", visited)
			mustAgree(t, tasks[0], "g", g)
			mustAgree(t, tasks[len(tasks)-2], "cell", first.path)
			mustAgree(t, tasks[len(tasks)-1], "cost", []int{first.g})
		}
	}
}

// These were worked from the text of seed 2's sheets.
func TestTheKeyAgreesWithSheetsWorkedFromTheirText(t *testing.T) {
	for _, test := range []struct {
		on         topic.Topic
		task       int
		line, want string
	}{
		{topic.Queue, 1, "cell", "[(3,0) (2,1) (1,2) (0,3)]"},
		{topic.Queue, 2, "cell", "[(0,0) (0,1) (1,1) (1,2) (2,2) (2,3) (3,3) (4,3) (4,4)]"},
		{topic.UnionFind, 0, "find(b)", "[3 10 5 4 2 8 13 15 6 0 9 8 14 8 11 2 8]"},
		{topic.UnionFind, 1, "entry", "[8 -1 -3 2 8 9 14 2 -5 -2 14 -1 8 8 -4 14]"},
		{topic.UnionFind, 2, "entry", "[8 8 8 2 8 8 8 2 -16 8 8 8 8 8 8 14]"},
		{topic.Dijkstra, 1, "cell", "[(1,2) (2,1) (1,1) (0,4)]"},
	} {
		q, _ := New(t.Context(), Settings{Topic: test.on, Sheets: 1, Seed: 2, Paper: A4})
		mustAgree(t, q.sheets[0][0].tasks[test.task], test.line, test.want)
	}
}

// reader is a pen that keeps the text.
type reader struct {
	dryPen
	labels *[]render.Label
}

func (r reader) Text(label render.Label) { *r.labels = append(*r.labels, label) }

func TestSheetsDifferFitTheirPageAndShowNoAnswer(t *testing.T) {
	for _, on := range topic.All() {
		q := sheetsOn(t, on, 40)
		for i, sheet := range q.sheets {
			last := func(sheet []exercise) *model.Maze { return sheet[len(sheet)-1].solved.Maze }
			if slices.ContainsFunc(q.sheets[:i], func(other []exercise) bool { return last(other).Equal(last(sheet)) }) {
				t.Errorf("%s: sheet %d has an earlier one's maze", on, i+1)
			}
			var labels []render.Label
			q.Page(i, false).Draw(reader{labels: &labels})
			for _, label := range labels {
				isAnswer := label.Colour == accent && strings.ContainsAny(label.Text, "(-") || strings.Contains(label.Text, "seed")
				isFoot := label.Size == 8
				if isAnswer || !isFoot && label.At.Y > paperSizes[Letter].Y-margin {
					t.Fatalf("%s, sheet %d: %+v", on, i+1, label)
				}
			}
		}
	}
}
