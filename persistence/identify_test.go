package persistence_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

func TestIdentify(t *testing.T) {
	large := persistence.Sheet{Maze: mazetest.Generate(50, 50, 1)}
	drawing := mazetest.Written(t, persistence.Drawer, large, persistence.Options{})
	cells := mazetest.Written(t, persistence.Cells, large, persistence.Options{})
	for name, test := range map[string][2]string{
		"anything.dat":            {cells, "maze cells"},
		"maze_1.txt":              {drawing + "\n" + cells, "maze cells"},
		"mazeDrawn.txt":           {drawing, "maze drawer"},
		"maze_2.txt":              {"junk", "maze "},
		"maze_2_path_0_0_2_1.txt": {"", "path "},
		"out.txt":                 {smallPath, "path "},
		"input.txt":               {"20 32\n0 0\n31 19\n", " "},
		"README.md":               {"Cells look like this:\n" + aCell + "\n", " "},
		"level.txt":               {"0 1 0\n0 1 0\n0 0 0\n", "maze tiles"},
		"adjacency.txt":           {"0 1 0\n1 0 1\n0 1 0\n", " "},
		"small.txt":               {"%%%%\n%  %\n%%%%\n", "maze tiles"},
		"maze.py":                 {"rows = '''\n" + mazetest.SmallBlocks + "'''\n", " "},
		"build.log":               {"####..\n#####.\n######\n", " "},
		"design.md":               {"+----+----+\n| id | ok |\n+----+----+\n", " "},
		"draw.cpp":                {"/*\n" + smallECS60 + "*/\n", " "},
		"big.pbm":                 {"P4\n9001 9001\n", "maze pbm"},
	} {
		files := fstest.MapFS{"class/" + name: {Data: []byte(test[0])}}
		kind, format := persistence.IdentifyFS(t.Context(), files, "class/"+name)
		if got := fmt.Sprintf("%s %s", kind, format); got != test[1] {
			t.Errorf("%s is %q, want %q", name, got, test[1])
		}
	}
}

func TestIdentifyingASmallFileTakesLittleMemory(t *testing.T) {
	const times = 100
	files := fstest.MapFS{"maze_1.txt": {Data: []byte(mazetest.Small)}}
	allocated := bytesAllocated(func() {
		for range times {
			persistence.IdentifyFS(t.Context(), files, "maze_1.txt")
		}
	})
	if allocated/times > 24<<10 {
		t.Errorf("a file takes %d bytes", allocated/times)
	}
}
