package judge

import (
	"fmt"
	"strings"
	"testing"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/model"

	"pgregory.net/rapid"
)

// onPicture marks a program that prints one picture, for nine points.
func onPicture(keys, format string, rows, cols int, picture string) *results.Result {
	s := must(assignment.Parse(fmt.Appendf(nil, "%s\nmaze={%s}\nrubric=[{name='a', checks='maze', points=9}]\ncase=[{rows=%d, cols=%d}]", keys, format, rows, cols)))
	return program(func(Request) Output {
		return Output{Outcome: sandbox.Outcome{Stdout: []byte(strings.ReplaceAll(picture, "/", "\n"))}}
	}).on(s)
}

func TestEachRuleForMazes(t *testing.T) {
	const tiles, hex, lines = "format='tiles', wall='#', floor='.'", "format='hex', bits='NESW'", "format='lines'"
	const tree, ring = "...#./.#.../.####/.#.../...#.", "...../.###./.#.#./.#.#./....."
	const sign = "955553/AFFFFA/AFD556/87D553/C55556"
	rules := func(names string) string {
		return "output.maze.rules=['" + strings.ReplaceAll(names, " ", "','") + "']"
	}
	for _, test := range []struct {
		keys, format string
		rows, cols   int
		picture      string
		score        float64
		message      string
	}{
		{"", tiles, 5, 5, tree, 9, ""},
		{"", tiles, 5, 5, ring, 3, "a loop of 16 tiles"},
		{rules("loops"), tiles, 5, 5, ring, 9, ""},
		{rules("loops"), tiles, 5, 5, tree, 3, "has no loop"},
		{rules("connected"), tiles, 5, 5, "...../.###./.#.#./.###./.....", 3, "(row 2, column 2) is walled in"},
		{rules("solvable"), tiles, 5, 5, "...../.###./.#.#./.###./.....", 9, ""},
		{rules("solvable"), tiles, 5, 5, "...../.###./.#.#./.####/...#.", 3, "no way leads from the entry (row 0, column 0) to the exit (row 4, column 4)"},
		{rules("solvable"), tiles, 5, 5, "...../.###./.#.#./.#.#./....#", 3, "the exit (row 4, column 4) is a wall"},
		{rules("solvable"), tiles, 5, 5, "...../...../..#../...../.....", 0, "hardly a maze, as 4% of it is wall"},
		{rules("no-open-3x3"), tiles, 5, 5, "...#./...#./...#./.###./.....", 6, "around (row 1, column 1) is a room"},
		{rules("no-wall-3x3"), tiles, 5, 5, "...../.###./.###./.###./.....", 6, "around (row 2, column 2) is a block"},
		{"ends='gaps'", tiles, 5, 5, "#####/..#../#.#.#/#...#/#####", 9, ""},
		{"ends='gaps'", tiles, 5, 5, "#####/..#.#/#.#.#/#...#/#####", 6, "gaps in the outer wall is 1, and must be 2"},
		{"ends='marks'", tiles + ", start='S', finish='F'", 5, 5, strings.Replace(tree, ".", "S", 1), 6, `needs one "S" and one "F"`},
		{"", lines, 2, 2, "+-+-+/|   |/+ +-+/|   |/+-+-+", 9, ""},
		{"", lines, 2, 2, "+-+-+/    |/+ +-+/|   |/+-+-+", 3, "(row 0, column 0) has a gap in the left outer wall"},
		{"output.maze.gaps=1", lines, 2, 2, "+-+-+/    |/+ +-+/|   |/+-+-+", 9, ""},
		{"", lines, 2, 2, "+-+-+/|   |/+ +-+/|  | /+-+-+", 0, "out of its place"},
		{rules("perfect sign"), hex, 5, 6, sign, 9, ""},
		{rules("perfect"), hex, 5, 6, sign, 3, "(row 2, column 1) is walled in"},
		{rules("perfect sign"), hex, 2, 2, "97/C7", 6, "no group of closed cells"},
		{"", hex, 2, 2, "97/C3", 3, "(row 1, column 1) has"},
	} {
		result := onPicture(test.keys, test.format, test.rows, test.cols, test.picture)
		score, _ := result.Score()
		message := ""
		for _, problem := range result.Problems {
			message += problem.Finding.Message
		}
		if score != test.score || !strings.Contains(message, test.message) || (test.message == "") != (message == "") {
			t.Errorf("%s %s: %v points, %q", test.keys, test.picture, score, message)
		}
	}
}

func TestMarksOfAnyPathPassAsOneAndWithALoopOrADeadEndDoNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		room := must(model.NewTiles(7, 7, func(model.Cell) bool { return true }))
		path := model.Path{{X: 3, Y: 3}}
		for _, turn := range rapid.SliceOfN(rapid.IntRange(0, 3), 1, 80).Draw(t, "turns") {
			next := path[len(path)-1].Next([]model.Walls{model.Up, model.Down, model.Left, model.Right}[turn])
			if room.Contains(next) && !hasRepeats(append(model.Path{next}, path...)) {
				path = append(path, next)
			}
		}
		if !newMarked(room, path).couldBeOnePath(model.Ends{Entry: path[0], Exit: path[len(path)-1]}) {
			t.Fatal(path)
		}
	})
	for _, picture := range []string{"ooooo/.o.o./.ooo.", "ooooo/..o../..o..", "ooooo/...../.oo.."} {
		var cells []model.Cell
		for at, symbol := range strings.ReplaceAll(picture, "/", "") {
			if symbol == 'o' {
				cells = append(cells, model.Cell{X: at % 5, Y: at / 5})
			}
		}
		room := must(model.NewTiles(3, 5, func(model.Cell) bool { return true }))
		if newMarked(room, cells).couldBeOnePath(model.Ends{Exit: model.Cell{X: 4}}) {
			t.Error(picture)
		}
	}
}

func TestAnyEndingIsForgivenOnlyAfterTheAnswer(t *testing.T) {
	s := withoutSign("42")
	right := answering(s, nil)
	for writes, want := range map[bool]float64{true: 90, false: 0} {
		result := program(func(r Request) Output {
			output := right(r)
			output.Outcome = crash
			if !writes {
				output.Files = nil
			}
			return output
		}).on(s)
		score, _ := result.Score()
		if score != want || result.Problems[0].Title != "Crashes" {
			t.Errorf("%v points: %+v", score, result.Problems)
		}
	}
}

func TestAProgramThatDoesNotBuildCostsOnlyItsOwnLines(t *testing.T) {
	s := quickSuite("dante")
	right := answering(s, nil)
	result := program(func(r Request) Output {
		if r.Program == "solver/solver" {
			return Output{Unbuilt: &results.Finding{Finding: model.Finding{Code: results.CodeBuild, Message: "expected ;"}}}
		}
		return right(r)
	}).on(s)
	verdict{"path 27, no-path 8, bad-input 4, format 1.5, ending 2, speed 5", "build"}.check(t, result)
}
