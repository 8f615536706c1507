package persistence

import (
	"fmt"
	"regexp"
	"testing"

	"maze/model"
)

func TestNames(t *testing.T) {
	ends := &model.Ends{Entry: model.Cell{X: 0, Y: 5}, Exit: model.Cell{X: 31, Y: 19}}
	for name, want := range map[string]struct {
		maze  string
		ends  *model.Ends
		exact bool
		copy  string
	}{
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
		"maze_12_path_0_5_31 19.txt":            {"maze12", ends, false, ""},
		"maze_12_0_5_31 19.txt":                 {"maze12", ends, false, ""},
		"ödev_path_0_5_31 19.txt":               {"ödev", ends, false, ""},
		"maze_12_path_0_5_31 19 2.txt":          {"maze12", ends, false, "2"},
		"maze_12_path_0_5_31 19 (1).txt":        {"maze12", ends, false, "1"},
		"maze 12 path 0 5 31 19 (1).txt":        {"maze12", ends, false, "1"},
		"maze_12 copy_path_0_5_31 19.txt":       {"maze12", ends, false, "copy"},
		"maze_12_0_5_31_19 2.txt":               {"maze12", ends, false, "2"},
		"maze_path_0_5_31_19 2.txt":             {"maze", ends, false, "2"},
		"maze_0_5_31_19 2.txt":                  {"maze", ends, false, "2"},
		"maze_12 2.txt":                         {"maze12", nil, false, "2"},
		"maze_12_path_0_05_31_19.txt":           {"maze12", ends, false, ""},
		"Screenshot 2024-01-05 12.30.png":       {"screenshot202401051230", nil, false, ""},
		"notes 2024-01-05-12.txt":               {"notes2024010512", nil, false, ""},
	} {
		got := ParseName(name)
		if got.Maze != want.maze || got.Exact != want.exact || got.Copy != want.copy || fmt.Sprint(got.Ends) != fmt.Sprint(want.ends) {
			t.Errorf("%s: %+v %v, want %+v", name, got, got.Ends, want)
		}
	}
}

func FuzzExactAndLooseNamesAgree(f *testing.F) {
	f.Add("maze_1_path_0_0_3_4.txt")
	f.Add("maze_10.txt")
	f.Add("maze_1_path_0_0_3 4 (2).txt")
	handout := regexp.MustCompile(`^maze_[1-9]\d*(_path(_(0|[1-9]\d*)){4})?\.txt$`)
	f.Fuzz(func(t *testing.T, name string) {
		got, loose := ParseName(name), parseLooseName(name)
		isSame := got.Maze == loose.Maze && got.Copy == loose.Copy && fmt.Sprint(got.Ends) == fmt.Sprint(loose.Ends)
		if !isSame || got.Exact != handout.MatchString(name) {
			t.Fatalf("%q is read as %+v, and loosely as %+v", name, got, loose)
		}
	})
}
