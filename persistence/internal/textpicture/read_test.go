package textpicture_test

import (
	"strings"
	"testing"

	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

const (
	smallPosts  = "+-+-+-+\n|   | |\n+ +-+ +\n|     |\n+-+-+-+\n"
	smallECS60  = "+ +-+-+\n    | |\n+ +-+ +\n|      \n+-+-+ +\n"
	smallSolved = "+ +-+-+\n O  | |\n+ +-+ +\n|O O O \n+-+-+ +\n"
)

// pictures all show the small maze, with the entry and exit that they mark.
var pictures = map[string][2]string{
	"posts":         {smallPosts, "<nil> <nil>"},
	"two dashes":    {"My maze\n\n  +--+--+--+\n  |     |  |\n  +  +--+  +\n  |         \n  +--+--+--+\nThe end\n", "(2,0) <nil>"},
	"micromouse":    {"o---o---o---o\r\n|     G |   |\r\no   o---o   o\r\n| S         |\r\no---o---o---o\r\n", "(0,0) (1,1)"},
	"double spaced": {mazetest.Replaced(smallPosts, "\n", "\n\n"), "<nil> <nil>"},
	"trimmed row":   {"+-+-+-+\n|   | |\n+ +-+ +\n\n+-+-+-+\n", "(0,0) (2,0)"},
	"ECS 60":        {smallECS60, "(0,1) (2,0)"},
	"blocks":        {"# A maze\n" + mazetest.SmallBlocks, "<nil> <nil>"},
	"marked blocks": {"    #####E#\n    #   # #\n    # ### #\n    S     #\n    #######", "(0,0) (2,1)"},
	"wide blocks":   {mazetest.Replaced(mazetest.SmallBlocks, "#", "██", " ", "  "), "<nil> <nil>"},
}

func TestPicturesOfOtherTools(t *testing.T) { mazetest.MustShowSmall(t, pictures) }

var notMazes = map[string][2]string{
	"table":             {"+----+----+\n| id | ok |\n+----+----+\n", "is no row of a maze: column 3 has 'i'"},
	"uneven table":      {"+--+------+\n|  |      |\n+--+------+\n", "no maze or path"},
	"markdown":          {"# Results\n\n| a | b |\n|---|---|\n| 1 | 2 |\n", "no maze or path"},
	"broken off":        {smallPosts[:32], "breaks off"},
	"shifted row":       {mazetest.Replaced(smallPosts, "|     |", " |     |"), "line 4"},
	"a slip and a list": {mazetest.Replaced(smallECS60, "+ +-+ +", "+ #-+ +") + "\n0 1 4 5\n", "line 3"},
	"two mazes":         {smallPosts + "\nNext:\n+-+\n| |\n+-+\n", "another maze"},
	"endless rows":      {strings.Repeat("#\n", 2_000_010), "2,000,001 lines"},
	"cut drawing":       {"     ________\n1    |   ___|\n", "before row 0"},
}

func TestWhatIsNoGridMazeIsRefusedWithTheReason(t *testing.T) { mazetest.MustRefuse(t, notMazes) }

var ecs60Outputs = map[string][2]string{
	"right":                 {"$ maze 2 3 5\n" + smallECS60 + "\n0 3 4 5\n\n" + smallSolved + "$ \n", ""},
	"labelled":              {smallECS60 + "Solution: 0, 3, 4, 5\nSteps: 3\n" + smallSolved, ""},
	"a numbered label":      {smallECS60 + "Part 2 (length 4): 0 3 4 5\n" + smallSolved, ""},
	"a clock":               {smallECS60 + "Began at 10:00 h, 12:00:07\nTime 1:0 s\n0 3 4 5\n" + smallSolved, ""},
	"node a line":           {smallECS60 + "0\n3\n4\n5\n" + smallSolved, ""},
	"a prompt":              {smallECS60 + "\n0 3 4 5\n\n" + smallSolved + "me@pc:~/p3$ echo $?\n0\n", ""},
	"a prompt, no marks":    {smallECS60 + "\n0 3 4 5\nC:\\p3>\nbash-5 ./maze 2 3 5\nDay 12\n", ""},
	"an editor's last line": {smallECS60 + "\n" + smallSolved + "Process finished with exit code 0\n", ""},
	"a figure first":        {smallECS60 + "Visited: 6\n0 3\n4 5\n" + smallSolved, ""},
	"the list last":         {smallECS60 + "\n" + smallSolved + "node 0\nnode 3\nnode 4\nnode 5\n", ""},
	"counted from 1":        {smallECS60 + "\n1 4 5 6\n\n" + smallSolved, "path-ends@7"},
	"marks off the entry":   {smallECS60 + "\n" + mazetest.Replaced(smallSolved, " O  |", "    |", "|O O O", "|    O"), "path-jump@10"},
	"marks only":            {smallECS60 + "\n" + smallSolved, ""},
	"reversed":              {smallECS60 + "\n5 4 3 0\n\n" + smallSolved, "path-ends@7"},
	"through a wall":        {smallECS60 + "\n0 1 4 5\n", "path-wall@7"},
	"outside":               {smallECS60 + "\n0 3 4 5 8\n", "path-outside@7 path-ends@7"},
	"endless list":          {smallECS60 + strings.Repeat("0 3 ", 600), "path-repeat@6"},
	"mark lacking":          {smallECS60 + "\n0 3 4 5\n\n" + mazetest.Replaced(smallSolved, "O O O", "O   O"), "path-jump@12"},
	"mark astray":           {smallECS60 + "\n0 3 4 5\n\n" + mazetest.Replaced(smallSolved, " O  |", " O O|"), "path-jump@10"},
	"walls changed":         {smallECS60 + "\n0 3 4 5\n\n" + mazetest.Replaced(smallSolved, " O  |", " O   "), "wall-mismatch@10"},
	"loop":                  {mazetest.Replaced(smallECS60, "    | |", "      |"), "loop@2"},
}

func TestTheWholeOutputOfAnECS60Program(t *testing.T) {
	for name, test := range ecs60Outputs {
		d, findings := mazetest.Read(test[0], "")
		if mazetest.Brief(findings) != test[1] || test[1] == "" && len(d.Path) != 4 {
			t.Errorf("%s: path %v, %s %v, want %q", name, d.Path, mazetest.Brief(findings), findings, test[1])
		}
	}
}

func FuzzPosts(f *testing.F) {
	mazetest.FuzzRead(f, append(mazetest.Texts(ecs60Outputs), pictures["micromouse"][0], notMazes["table"][0])...)
}

func FuzzBlocks(f *testing.F) {
	mazetest.FuzzRead(f, mazetest.SmallBlocks, pictures["marked blocks"][0], pictures["wide blocks"][0])
}

func FuzzDrawer(f *testing.F) {
	mazetest.FuzzRead(f, mazetest.Written(f, persistence.Drawer, persistence.Sheet{Maze: mazetest.Generate(3, 3, 1)}, persistence.Options{}))
}
