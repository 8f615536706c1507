package persistence

import (
	"fmt"
	"testing"

	"maze/model"
)

var pathFiles = map[string][2]string{
	"plain":          {"0 0\r\n1 0\r\n2 0\r\n2 1", ""},
	"brackets":       {"(0,0)\n(1, 0)\n(2,0)\n(2,1)\n", "format@1"},
	"one line":       {"(0,0) -> (1,0) -> (2,0) -> (2,1)\n", "format@1"},
	"dashes":         {"0-0\n1-0\n2-0\n2-1\n", "format@1"},
	"keys, y first":  {"y=0 x=0\ny=0 x=1\ny=0 x=2\ny=1 x=2\n", "format@1"},
	"columns y, x":   {"y;x\n0;0\n0;1\n0;2\n1;2\n", "format@1"},
	"title and end":  {"Path 1 of 5\n0 0\n1 0\n2 0\n2 1\nDone\n", "format@1"},
	"empty lines":    {"0 0\n\n1 0\n2 0\n2 1\n\n", "format@2"},
	"broken step":    {"0 0\n1\n2 0\n2 1\n", "syntax@2"},
	"jump":           {"0 0\n\n2 0\n2 1\n", "format@2 path-jump@3"},
	"through a wall": {"0 0\n1 0\n1 1\n2 1\n", "path-wall@3 path-wall@4"},
	"outside":        {"0 0\n1 0\n2 0\n3 0\n2 1\n", "path-outside@4"},
	"stops early":    {"0 0\n", "path-ends@1"},
	"empty":          {"\n", "syntax@0"},
}

func TestPathFiles(t *testing.T) {
	maze, _ := read(small, "")
	for name, test := range pathFiles {
		d, _ := read(test[0], "maze_1_path_0_0_2_1.txt")
		findings := must(d.CheckPath(t.Context(), maze.Maze))
		if d.Kind != KindPath || brief(findings) != test[1] || findings.OK() && fmt.Sprint(d.Path) != "[(0,0) (1,0) (2,0) (2,1)]" {
			t.Errorf("%s: %s %v with %s, want %q", name, d.Kind, d.Path, brief(findings), test[1])
		}
	}
}

func TestContentCountsBeforeTheName(t *testing.T) {
	if d, _ := read(small, "maze_1_path_0_0_2_1.txt"); d.Kind != KindMaze || !isSmall(t, d) {
		t.Errorf("a maze was read as a %s", d.Kind)
	}
	if d, _ := read("0 0\n0 1\n", "maze_1.txt"); d.Kind != KindPath {
		t.Errorf("a path was read as a %s", d.Kind)
	}
}

func TestNames(t *testing.T) {
	ends := &model.Ends{Entry: model.Cell{X: 0, Y: 5}, Exit: model.Cell{X: 31, Y: 19}}
	for name, want := range map[string]Name{
		"maze_12.txt":                           {"maze12", nil, true, ""},
		"Maze12.TXT":                            {"maze12", nil, false, ""},
		"maze_0.txt":                            {"maze0", nil, false, ""},
		"maze_12_path.txt":                      {"maze12", nil, false, ""},
		"maze_12_path_0_5_31_19.txt":            {"maze12", ends, true, ""},
		"maze_12_0_5_31_19":                     {"maze12", ends, false, ""},
		"maze_12_path_0_5_31_19_.txt":           {"maze12", ends, false, ""},
		"Maze12Path0-5-31-19.txt.txt":           {"maze12", ends, false, ""},
		"ödev_path_0_5_31_19.txt":               {"ödev", ends, false, ""},
		"çağrı_path_0_5_31_19.txt":              {"çağrı", ends, false, ""},
		"maze_12 (1).txt":                       {"maze12", nil, false, "1"},
		"maze 12.txt":                           {"maze12", nil, false, ""},
		"maze_12_path_0_5_31_19(1).txt":         {"maze12", ends, false, "1"},
		"maze_12_path_0_5_31_19 2.txt":          {"maze12", ends, false, "2"},
		"maze_12_path_0_5_31_19 - Copy (2).txt": {"maze12", ends, false, "copy2"},
		"maze_12 copy_path_0_5_31_19.txt":       {"maze12", ends, false, "copy"},
		"maze 12 path 0 5 31 19.txt":            {"maze12", ends, false, ""},
		"Screenshot 2024-01-05 12.30.png":       {"screenshot202401051230", nil, false, ""},
		"notes 2024-01-05-12.txt":               {"notes2024010512", nil, false, ""},
	} {
		if got := ParseName(name); got.Maze != want.Maze || got.Exact != want.Exact || got.Copy != want.Copy || fmt.Sprint(got.Ends) != fmt.Sprint(want.Ends) {
			t.Errorf("%s: %+v %v, want %+v", name, got, got.Ends, want)
		}
	}
}
