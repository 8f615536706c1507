package symbolgrid_test

import (
	"fmt"
	"strings"
	"testing"

	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

const (
	small  = mazetest.SmallBlocks
	room   = "######\n#S  ##\n# #  #\n#  #E#\n######\n"
	matrix = "0 0 1 0\n1 0 0 0\n1 1 1 0\n"
	tall   = "#######\n#     #\n# # # #\n# # # #\n# ### #\n#   # #\n#######\n"
)

// summary gives the format, size, ends, reading and findings of a file.
func summary(t *testing.T, text string, options persistence.ReadOptions) string {
	t.Helper()
	d := mazetest.Must(options.Read(t.Context(), strings.NewReader(text), ""))
	if d.Maze == nil {
		return d.Err().Error()
	}
	findings := mazetest.Brief(mazetest.Must(d.Check(t.Context())).Findings)
	return strings.TrimSpace(fmt.Sprintf("%s %dx%d %v %v [%s] %s", d.Format, d.Maze.Rows(), d.Maze.Cols(), d.Entry, d.Exit, d.Reading(), findings))
}

var grids = map[string][2]string{
	"a room":         {room, "tiles 5x6 (1,3) (4,1) [tile map, # is wall, S to E]"},
	"no border":      {"b  #\n## #\na\n# ##\n", "tiles 4x4 (0,1) (0,3) [tile map, # is wall, A to B]"},
	"dashes":         {"----\n@@-@\n----\n", "tiles 3x4 <nil> <nil> [tile map, @ is wall]"},
	"a matrix":       {matrix, "tiles 3x4 <nil> <nil> [tile map, 1 is wall]"},
	"six wide":       {"1 1 1 1 0 1\n0 0 0 1 0 1\n1 1 0 0 0 1\n1 1 1 1 1 1\n", "tiles 4x6 (4,3) (0,2) [tile map, 1 is wall, first gap to last gap]"},
	"a size line":    {"4 3\n" + matrix, "tiles 3x4 <nil> <nil> [tile map, 1 is wall]"},
	"a wrong size":   {"5 4\n" + matrix, "tiles 3x4 <nil> <nil> [tile map, 1 is wall] format@1"},
	"a list":         {"maze = [[0, 0, 0],\n        [1, 1, 0],  # a bend\n        [0, 0, 0]]\n", "tiles 3x3 <nil> <nil> [tile map, 1 is wall, note beside line 2]"},
	"decimals":       {"[[0. 1. 0.]\n [0. 1. 0.]\n [0. 0. 0.]]\n", "tiles 3x3 <nil> <nil> [tile map, 1 is wall]"},
	"other digits":   {"2010\n0010\n1003\n", "tiles 3x4 <nil> <nil> [tile map, 1 is wall, 2 3 are floor]"},
	"a row of floor": {"# ##\n    \n## #\n#  #\n", "tiles 4x4 <nil> <nil> [tile map, # is wall]"},
	"a trimmed row":  {"#  #\n\n#  #\n## #\n", "tiles 3x4 <nil> <nil> [tile map, # is wall] format@2"},
	"Pacman":         {"%%%%%%\n%P  %%\n%%  .%\n%%%%%%\n", "tiles 4x6 (1,2) (4,1) [tile map, % is wall, from P to the dot]"},
	"two goals":      {"########\n#G  S g#\n########\n", "tiles 3x8 (4,1) (6,1) [tile map, # is wall, S to the nearest of 2 G]"},
	"MovingAI":       {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nTW..\n", "tiles 2x4 <nil> <nil> [MovingAI tile map, @ T W are wall]"},
	"MovingAI, cut":  {"type octile\nheight 3\nwidth 2\nmap\n.@\n..\n", "tiles 2x2 <nil> <nil> [MovingAI tile map, @ is wall] syntax@6"},

	"costs":               {"S.9#\n#3.#\n#.5E\n", "tiles 3x4 (0,2) (3,0) [tile map, # is wall, digits are costs, S to E]"},
	"costs, mostly of 1":  {"S1119\n11#19\n1111E\n", "tiles 3x5 (0,2) (4,0) [tile map, # is wall, digits are costs, S to E]"},
	"costs, spaced":       {"S 1 1 9\n1 @ 1 9\n1 1 1 E\n", "tiles 3x4 (0,2) (3,0) [tile map, @ is wall, digits are costs, S to E]"},
	"costs on a lattice":  {"#####\n#S9E#\n#.#.#\n#...#\n#####\n", "tiles 5x5 (1,3) (3,3) [tile map, # is wall, digits are costs, S to E]"},
	"rows of costs":       {"S999E\n##.##\n..5..\n.###.\n91119\n", "tiles 5x5 (0,4) (4,4) [tile map, # is wall, digits are costs, S to E]"},
	"a ruler above costs": {"1234\nS.9#\n#3.#\n#.5E\n", "tiles 3x4 (0,2) (3,0) [tile map, # is wall, digits are costs, S to E, title on line 1]"},
	"one cost is no end":  {"S..#\n#.5#\n#...\n", "tiles 3x4 (0,2) <nil> [tile map, # is wall, digits are costs, from S]"},

	"a floor of stars":          {"***X***\nXX*X*X*\n*****X*\n*XXXXX*\n", "tiles 4x7 <nil> <nil> [tile map, X is wall]"},
	"walls of 0":                {"0000000\n0101110\n0101010\n0111010\n0001000\n0111110\n0000000\n", "blocks 3x3 <nil> <nil> [cells, 0 is wall, 1 is floor]"},
	"an unusual wall":           {"S.W...\nW.W.W.\n....WE\n", "tiles 3x6 (0,2) (5,0) [tile map, W is wall, S to E]"},
	"a path that could be wall": {"Sxx.O\nOOxO.\n..xxx\n.OOOE\n", "tiles 4x5 (0,3) (4,0) [tile map, O is wall, S to E]"},
	"wall or margin":            {mazetest.Replaced(tall, "#", "0", " ", "1"), "line 1: it is unclear whether 1 or 0 is wall; name the wall with --wall"},
	"a floor of dashes":         {"S-#--\n#-#-#\n#---E\n", "tiles 3x5 (0,2) (4,0) [tile map, # is wall, S to E]"},
	"a frame in Markdown":       {"```\n|---|\n|..#|\n|.#.|\n|...|\n|---|\n```\n", "tiles 3x3 <nil> <nil> [tile map, # is wall]"},
	"a row of path":             {"S#..\n*##.\n***F\n", "tiles 3x4 (0,2) (3,0) [tile map, # is wall, S to F]"},
	"a path with a hole":        {"S**#.\n##*#.\n...#.\n.#**F\n", "tiles 4x5 (0,3) (4,0) [tile map, # is wall, S to F] path-jump@2"},
	"coins":                     {"So.#o\n##.#.\no..#.\n.#..F\n", "tiles 4x5 (0,3) (4,0) [tile map, # is wall, S to F]"},
	"a frame":                   {"+-------+\n| . . #  \n| . # . |\n  . . . |\n+-------+\n", "tiles 3x3 (0,0) <nil> [tile map, # is wall, from the gap in the outer wall]"},
	"two rows and a size":       {"2 3\nS.#\n#.F\n", "tiles 2x3 (0,1) (2,0) [tile map, # is wall, S to F]"},
	"ends as numbers":           {"3 4\n1 1\n3 4\n..#.\n#...\n.##.\n", "tiles 3x4 (0,2) (3,0) [tile map, # is wall, (0,2) to (3,0) by the numbers from line 2]"},
	"ends from a web page":      {"1\u00a01\n3\u00a04\n..#.\n#...\n.##.\n", "tiles 3x4 (0,2) (3,0) [tile map, # is wall, (0,2) to (3,0) by the numbers from line 1]"},
	"ends from a sheet":         {"1,1,,\n3,4,,\n,,,\n.,.,#,.\n#,.,.,.\n.,#,#,.\n", "tiles 3x4 (0,2) (3,0) [tile map, # is wall, (0,2) to (3,0) by the numbers from line 1]"},
	"two walls missing":         {"######\n#     \n# # # \n# # # \n# ### \n#   # \n", "tiles 6x6 <nil> <nil> [tile map, # is wall] open-border@6"},

	"a mark in the top row":      {strings.Replace(small, "##", "#?", 1), "blocks 2x3 (0,1) <nil> [cells, # is wall, ? is floor, from the gap in the outer wall]"},
	"a note on the first":        {strings.Replace(small, "\n", " top wall\n", 1), "blocks 2x3 <nil> <nil> [cells, # is wall, note beside line 1]"},
	"a note on the second":       {strings.Replace(small, "# #\n", "# # <- in\n", 1), "blocks 2x3 <nil> <nil> [cells, # is wall, note beside line 2]"},
	"a title and a note":         {"Level one\n" + small + "Good luck\n", "blocks 2x3 <nil> <nil> [cells, # is wall, title on line 1, note on line 7]"},
	"an underlined title":        {"Level\n-------\n" + small, "blocks 2x3 <nil> <nil> [cells, # is wall, title on line 2]"},
	"a comment":                  {"# 2x3\n" + small, "blocks 2x3 <nil> <nil> [cells, # is wall] format@1"},
	"a long rule":                {"Maze\n##########\n" + small, "blocks 2x3 <nil> <nil> [cells, # is wall] format@2"},
	"arrows beside":              {"   #####\n-> S   E ->\n   #####\n", "blocks 1x2 (0,0) (1,0) [cells, # is wall, S to E, note beside line 2]"},
	"a goal far out":             {"#  #\n #    B\nA #  #\n", "tiles 3x7 (0,0) (6,1) [tile map, # is wall, A to B] unreachable@2"},
	"X and 0 under a title":      {"Level\nXXXXXXXXX\nX0X0X0X0X\nXXXXXXXXX\n", "blocks 1x4 <nil> <nil> [cells, X is wall, title on line 1] unreachable@3 unreachable@3 unreachable@3"},
	"double spaced below a rule": {"=====\n" + strings.ReplaceAll(small, "\n", "\n\n"), "blocks 2x3 <nil> <nil> [cells, # is wall, title on line 1]"},
	"one column":                 {"# #\n# #\n# #\n# #\n# #\n", "blocks 2x1 (0,1) (0,0) [cells, # is wall, first gap to last gap]"},
	"a banner":                   {"#########\n# Mazes #\n#########\n\n" + small, "blocks 2x3 <nil> <nil> [cells, # is wall]"},
	"a mark outside":             {" S\n" + small, "blocks 2x3 <nil> <nil> [cells, # is wall] format@1"},
	"a path of X":                {"#####\n#SXX#\n###X#\n#EXX#\n#####\n", "blocks 2x2 (0,1) (0,0) [cells, # is wall, S to E]"},
	"a solved copy":              {small + "\n" + strings.Replace(small, "#     #", "#s...e#", 1), "blocks 2x3 (0,0) (2,0) [cells, # is wall, S to E in the second picture]"},
	"double spaced":              {strings.ReplaceAll(small, "\n", "\n\n"), "blocks 2x3 <nil> <nil> [cells, # is wall]"},
	"one open row":               {"#####\n\n#####\n", "blocks 1x2 (0,0) (1,0) [cells, # is wall, first gap to last gap]"},
	"cut at a line of posts":     {tall[:24], "blocks 1x3 (0,0) (2,0) [cells, # is wall, first gap to last gap] syntax@3 format@0"},
	"a num file":                 {"0 0 0 0 1 1\n1 0 1 1 1 0\n0 1 1 0 0 1\n1 1 1 1 1 0\n", "num 2x2 <nil> <nil> []"},
}

func TestGridsAsPeopleHaveThem(t *testing.T) {
	for name, test := range grids {
		got := summary(t, test[0], persistence.ReadOptions{})
		if got != test[1] {
			t.Errorf("%s:\n got %s\nwant %s", name, got, test[1])
		}
	}
}

var refused = map[string][2]string{
	"half a frame":            {"|##########|\n|#....#...#|\n|#.##...#.#|\n|##########|\n", "line 1: it is unclear whether | is wall, floor or a frame"},
	"cut at a row of cells":   {tall[:48], "line 6: the picture breaks off"},
	"cut within a row":        {tall[:51], "line 7: the picture breaks off"},
	"a short row":             {matrix + "1 0 1\n" + matrix, "line 4: \"101\" does not line up: it is 3 wide, and the other rows are 4"},
	"a long row":              {strings.Replace(tall, "# ### #", "# ### ###", 1), "line 5"},
	"a long value":            {matrix + "1 10 1 0\n", "line 4"},
	"mixed separators":        {"#####\n#,#,#\n#   #\n#####\n", "line 2: this row and the first have different separators"},
	"interrupted":             {tall[:16] + "still working\n" + tall[16:], "line 3: text on this line interrupts"},
	"a word in a row":         {strings.Replace(small, "#   # #", "#start#", 1), "line 2: text on this line interrupts"},
	"a word in a matrix":      {"0,0,1,0\n1,NaN,0,0\n1,1,1,0\n0,1,0,0\n", "line 2: this line does not fit"},
	"two steps a line":        {"0 0 0 1\n0 2 1 2\n1 1 1 0\n", "path file"},
	"two mazes":               {small + "\n" + tall, "line 7: another maze"},
	"unknown walls":           {"WWWWW\nW...W\nW.W.W\nWWWWW\n", "line 1: no walls were made out in this grid of \".W\"; if it is a maze, name them with --wall"},
	"other numbers":           {"5 3 4 6\n6 7 2 9\n8 9 8 3\n", "--wall"},
	"a wide map":              {"height 2\nwidth 3\nmap\n...\n....\n", "line 5: \"....\" is 4 wide, but the heading says 3"},
	"a huge map":              {"height 3000\nwidth 3000\nmap\n", "4,000,000"},
	"a table":                 {"a,b,carry\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n", "no maze or path"},
	"a word in the first row": {"0,NaN,1,0\n1,0,0,0\n1,1,1,0\n0,1,0,0\n", "line 1: this line does not fit"},
	"a list of places":        {"4 5\n1 1\n4 5\n2 1\n2 2\n2 3\n", "line 1: this looks like a size and a list"},
	"a chart":                 {"*\n***\n*****\n*******\n", "no maze or path"},
	"a path":                  {"0 0\n0 1\n1 1\n1 0\n", "path file"},
}

func TestARefusalNamesTheLineAndTheCause(t *testing.T) { mazetest.MustRefuse(t, refused) }

func TestTheUserOverrulesTheReading(t *testing.T) {
	for want, test := range map[string]struct {
		text    string
		options persistence.ReadOptions
	}{
		"tiles 5x7 <nil> <nil> [tile map, # is wall]":           {small, persistence.ReadOptions{Tiles: true}},
		"tiles 6x7 <nil> <nil> [tile map, # is wall]":           {tall[:48], persistence.ReadOptions{Tiles: true}},
		"blocks 2x3 <nil> <nil> [cells, W is wall]":             {mazetest.Replaced(small, "#", "W"), persistence.ReadOptions{Wall: "W"}},
		"blocks 2x3 <nil> <nil> [cells, 0 is wall, 1 is floor]": {mazetest.Replaced(small, "#", "0 ", " ", "1 "), persistence.ReadOptions{Wall: "0"}},
	} {
		got := summary(t, test.text, test.options)
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzSymbols(f *testing.F) {
	for _, text := range append(mazetest.Texts(grids), mazetest.Texts(refused)...) {
		f.Add(text, "", false)
	}
	f.Add(room, "# ", true)
	f.Fuzz(func(t *testing.T, text, wall string, asTiles bool) {
		options := persistence.ReadOptions{Wall: wall, Tiles: asTiles}
		d := mazetest.Must(options.Read(t.Context(), strings.NewReader(text), ""))
		mazetest.Must(d.Check(t.Context()))
		if d.Maze == nil || d.Format != persistence.Tiles {
			return
		}
		again, _ := mazetest.Read(mazetest.Written(t, persistence.Tiles, d.Sheet(), persistence.Options{}), "")
		if again.Maze == nil || !again.Maze.Equal(d.Maze) {
			t.Fatal("the map does not survive being saved: ", again.Err())
		}
	})
}
