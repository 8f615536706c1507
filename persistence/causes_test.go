package persistence_test

import (
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

func textOf(findings model.Findings) string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, f.String())
	}
	return strings.Join(lines, "\n")
}

func TestAFileThatIsNeverFlushed(t *testing.T) {
	cells := mazetest.Written(t, persistence.Cells, persistence.Sheet{Maze: mazetest.Generate(12, 11, 1)}, persistence.Options{})
	start := strings.Index(cells, "x=10 y=9")
	for length := start; length < start+len("x=10 y=9 l=0 r=1 u=0 d="); length++ {
		_, findings := mazetest.Read(cells[:length], "maze_1.txt")
		if len(findings) == 0 || findings.Count() > 2 || findings.Unexplained() != nil || findings[0].Cause != persistence.CauseUnflushed {
			t.Errorf("cut after %q: %s", cells[start:length], textOf(findings))
		}
	}
	_, empty := mazetest.Read("", "maze_1.txt")
	if empty[0].Cause != persistence.CauseUnflushed {
		t.Errorf("an empty file: %s", textOf(empty))
	}
	_, rowShort := mazetest.Read(cells[:strings.Index(cells, "x=0 y=11")], "maze_1.txt")
	if rowShort.Unexplained().Count() != 11 {
		t.Errorf("a loop that stops a row early: %s", textOf(rowShort))
	}
}

func TestImpossibleWallValuesAreTheOnlyFault(t *testing.T) {
	for _, pairs := range [][]string{{"r=1", "r=2"}, {"u=1", "u=-1"}, {"l=1", "l=2"}} {
		d, findings := mazetest.Read(mazetest.Replaced(mazetest.Small, pairs...), "maze_1.txt")
		if d.Maze.Rows() != 2 || d.Maze.Cols() != 3 || len(findings) == 0 || findings.Without(model.CodeSyntax) != nil {
			t.Errorf("%s: %s", pairs[1], textOf(findings))
		}
	}
}

func TestAnEmptyPathIsToldOfAnExitOutsideItsMaze(t *testing.T) {
	maze, _ := mazetest.Read(mazetest.Small, "")
	for name, want := range map[string]string{"maze_1_path_0_0_1_2.txt": "syntax@0 path-outside@0", "maze_1_path_0_0_2_1.txt": "syntax@0"} {
		path, _ := mazetest.Read("", name)
		findings := mazetest.Must(path.CheckPath(t.Context(), maze.Maze))
		if mazetest.Brief(findings) != want {
			t.Errorf("%s: %s", name, textOf(findings))
		}
	}
}

const (
	ecs60Picture = "+ +-+-+\n    | |\n+ +-+ +\n|      \n+-+-+ +\n"
	ecs60Closed  = "+-+-+-+\n|   | |\n+ +-+ +\n|     |\n+-+-+-+\n"
	ecs60Wrapped = "+ +-+-+\n       \n+-+-+-+\n|      \n+-+-+ +\n"
)

func TestWhatAnECS60OutputIsTold(t *testing.T) {
	for name, test := range map[string]struct{ output, findings, says string }{
		"closed corners":                 {ecs60Closed + "\n\n\n0 3 4 5 \n\n\n", "", ""},
		"open at the top and the bottom": {"+ +-+-+\n|   | |\n+ +-+ +\n|     |\n+-+-+ +\n\n0 3 4 5\n", "", ""},
		"a hole":                         {mazetest.Replaced(ecs60Picture, "+-+-+ +", "+ +-+ +"), "open-border@4", "node 3 has a gap in the bottom outer wall, which must be closed\n"},
		"a hole, closed corners":         {mazetest.Replaced(ecs60Closed, "|   | |", "|   |  ") + "0 3 4 5\n", "open-border@2", "node 2 has a gap in the right outer wall, which must be closed\n"},
		"wrapping round":                 {ecs60Wrapped + "0 1 2 3 4 5\n", "open-border@2 unreachable@2 path-jump@6", "from node 2 to node 3, which are not neighbours. Likely cause: the last column wraps"},
		"stopping early":                 {"+ +-+-+-+\n  | | | |\n+ +-+-+-+\n|        \n+-+-+-+ +\n", "unreachable@2", "Likely cause: the unions stop once"},
		"one slip":                       {"+ +-+-+\n    | |\n+ +-+-+\n|      \n+-+-+ +\n", "unreachable@2", "node 2 is walled in on all sides; one of its walls must fall\n"},
		"reversed, without 0":            {ecs60Picture + "5 4 3\n", "path-ends@6 path-ends@6", "the finish first\nthe path stops at node 3, but its entry is node 0. Likely cause: the start is left out"},
		"the queue's nodes":              {ecs60Picture + "0 1 3 4 5 2\n", "path-jump@6 path-ends@6", "every node that left the queue"},
		"past the last node":             {ecs60Picture + "0 3 4 5 8\n", "path-outside@6 path-ends@6", "node 8 is outside the maze, whose nodes are 0 to 5"},
		"narrow rows":                    {"+ +-+-+\n   | |\n+ +-+ +\n", "syntax@2", `"   | |" is no row of a maze: the | in column 4 is not below a post. Likely cause: nothing is printed`},
		"zeros, without 0":               {ecs60Picture + "3 4 5\n+ +-+-+\n    | |\n+ +-+ +\n|0 0 0 \n+-+-+ +\n", "syntax@10 path-ends@6", "the digit 0"},
	} {
		_, findings := mazetest.Read(test.output, "")
		text := textOf(findings) + "\n"
		if mazetest.Brief(findings) != test.findings || !strings.Contains(text, test.says) || strings.Contains(text, "stack") {
			t.Errorf("%s: %s\n%s", name, mazetest.Brief(findings), text)
		}
	}
}

func TestAnotherToolsPictureIsToldOfCoordinates(t *testing.T) {
	_, findings := mazetest.Read("o---o---o\n|       |\no   o   o\n|       |\no---o---o\n", "")
	if !strings.Contains(textOf(findings), "two ways join (") {
		t.Error(findings)
	}
}

func TestAHoleStaysOpenAndIsNoEnd(t *testing.T) {
	d, _ := mazetest.Read(ecs60Wrapped, "")
	if d.Maze.At(model.Cell{X: 2, Y: 1})&model.Right != 0 || *d.Sheet().Ends != persistence.ECS60Ends(d.Maze) {
		t.Errorf("the ends are %v, and node 2 has the walls %04b", d.Sheet().Ends, d.Maze.At(model.Cell{X: 2, Y: 1}))
	}
}

func TestALoneGapIsAnEndUntilTheCornersAreSaidToBe(t *testing.T) {
	d, findings := mazetest.Read(mazetest.Replaced(ecs60Closed, "|   | |", "|   |  "), "")
	corners := persistence.ECS60Ends(d.Maze)
	d.Entry, d.Exit = &corners.Entry, &corners.Exit
	asECS60 := mazetest.Must(d.Check(t.Context())).Findings
	if len(findings) > 0 || mazetest.Brief(asECS60) != "open-border@2" {
		t.Errorf("as any picture: %v; as ECS 60's: %v", findings, asECS60)
	}
}

func TestABrokenOutputIsToldFromATable(t *testing.T) {
	for text, want := range map[string]bool{
		"Maze:\n" + ecs60Picture[:32]:                                      true,
		"++-+-+\n    | |\n++-++\n|\n":                                      true,
		"+-+-+\n|1|2|\n+-+-+\n":                                            false,
		"+---+---+\n| 0 | 0 |\n+---+---+\n":                                false,
		"// It prints:\n/*\n+-+-+\n| |\n*/\nint main() {\n  print();\n}\n": false,
	} {
		d, _ := mazetest.Read(text, "")
		if d.Maze != nil || d.IsBrokenECS60Output() != want {
			t.Errorf("%q: a maze is %v, a broken output %v", text, d.Maze != nil, !want)
		}
	}
}
