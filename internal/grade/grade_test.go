package grade

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// work returns the cell file of a 6x6 maze, and the path file between its corners.
func work(seed int64) (cells, path string) {
	ctx := context.Background()
	m := must(model.Generate(ctx, model.Spec{Algorithm: model.Backtracker, Rows: 6, Cols: 6, Seed: seed, Number: 1}, nil))
	var a, b bytes.Buffer
	must(0, persistence.Write(ctx, &a, persistence.Cells, persistence.Sheet{Maze: m}, persistence.Options{}))
	must(0, persistence.WritePath(ctx, &b, must(model.Solve(ctx, m, model.Stack, model.Cell{}, model.Cell{X: 5, Y: 5}, nil)).Path))
	return a.String(), b.String()
}

func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		must(0, os.MkdirAll(filepath.Dir(name), 0o777))
		must(0, os.WriteFile(name, []byte(text), 0o666))
	}
}

func report(t *testing.T, checker *Checker) string {
	var text strings.Builder
	must(0, WriteText(&text, must(checker.Check(t.Context(), must(List(t.Context(), []string{"."}, Scope{})).Files))))
	return filepath.ToSlash(text.String())
}

func TestWhatOnlyOtherFilesShow(t *testing.T) {
	one, onePath := work(1)
	two, twoPath := work(2)
	inverted := one
	for _, key := range "lrud" {
		inverted = strings.NewReplacer(string(key)+"=0", string(key)+"=1", string(key)+"=1", string(key)+"=0").Replace(inverted)
	}
	for name, test := range map[string]struct {
		files map[string]string
		want  []string
	}{
		"a path of another maze": {map[string]string{"maze_1.txt": one, "maze_2.txt": two, "maze_1_path_0_0_5_5.txt": twoPath},
			[]string{"Likely cause: the path fits maze_2.txt", "2 ok, 1 failed"}},
		"a slip in the maze": {map[string]string{"maze_1.txt": inverted, "maze_1_path_0_0_5_5.txt": onePath},
			[]string{"Likely cause: 0 and 1 are inverted", "Likely cause: the mistake in maze_1.txt"}},
		"downloaded twice": {map[string]string{"maze_1.txt": one, "maze_1 (1).txt": two, "maze_1_path_0_0_5_5 (1).txt": twoPath, "maze_1_path_0_0_5_5 2.txt": onePath},
			[]string{"4 ok"}},
		"a path without ends": {map[string]string{"maze_1.txt": one, "path.txt": "0 0\n"},
			[]string{"its ends cannot be checked"}},
		"seeding in a loop": {map[string]string{"maze_1.txt": one, "maze_2.txt": one, "maze_3.txt": one},
			[]string{"maze_1.txt: warning: the same maze stands in maze_2.txt (and 1 more like it). Likely cause: the random generator is seeded again", "3 ok"}},
		"copying": {map[string]string{"a/maze_1.txt": one, "b/maze_1.txt": one},
			[]string{"b/maze_1.txt: warning: the same maze stands in ../a/maze_1.txt [duplicate-maze]"}},
		"one candidate": {map[string]string{"maze_2.txt": two, "maze_example.txt": one, "maze_1_path_0_0_5_5.txt": onePath},
			[]string{"checked against maze_example.txt", "3 ok"}},
		"two candidates": {map[string]string{"maze_2.txt": two, "maze_3.txt": one, "maze_1_path_0_0_5_5.txt": onePath},
			[]string{"[no-maze]", "2 ok, 1 failed"}},
		"an unreadable maze": {map[string]string{"maze_1.txt": "", "maze_1_path_0_0_5_5.txt": onePath, "b/maze_1.txt": one},
			[]string{"the file is empty", "its maze, maze_1.txt, cannot be read", "1 ok, 2 failed"}},
		"any names": {map[string]string{"labirent": one, "out.dat": onePath, "._maze_1.txt": "\x00", "a.out": "\x7fELF\x00"},
			[]string{"2 files checked: 2 ok"}},
		"cells below a large drawing": {map[string]string{"maze_1.txt": "     ________\n" + strings.Repeat("1    |______|\n", 999) + one},
			[]string{"1 file checked: 1 ok"}},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, test.files)
			got := report(t, &Checker{})
			for _, want := range test.want {
				if !strings.Contains(got, want) {
					t.Errorf("no %q in\n%s", want, got)
				}
			}
		})
	}
}

func TestFilesAreListedInNaturalOrderWithPathsUnderTheirMaze(t *testing.T) {
	cells, path := work(1)
	want := []string{"maze_2.txt", "maze_2_path_0_0_5_5.txt", "maze_10.txt", "maze_1_path_0_0_5_5.txt", "s9/maze_1.txt", "S10/maze_1.txt"}
	files := map[string]string{}
	for _, name := range want {
		if files[name] = cells; strings.Contains(name, "path") {
			files[name] = path
		}
	}
	inFolder(t, files)
	var got []string
	for _, file := range must(List(t.Context(), []string{".", "maze_2.txt"}, Scope{})).Files {
		got = append(got, filepath.ToSlash(file.Path))
	}
	if !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestStudentsAreToldFromOtherFolders(t *testing.T) {
	cells, _ := work(1)
	for names, want := range map[string]string{
		"a/maze_1.txt b/hw/maze_1.txt c/main.c":                   "a:1 b:1 c:0",
		"zip/in/a/maze_1.txt zip/in/b/maze_1.txt zip/in/c/main.c": "zip/in/a:1 zip/in/b:1 zip/in/c:0",
		"a/maze_1.txt b/drawn.out":                                "a:1 b:0",
		"out/maze_1.txt src/main.c":                               "out:1",
		"maze_1.txt old/maze_1.txt src/main.c":                    ":1 old:1",
	} {
		files := map[string]string{}
		for name := range strings.FieldsSeq(names) {
			if files[name] = cells; strings.HasSuffix(name, ".c") {
				files[name] = "int main;"
			} else if strings.HasSuffix(name, ".out") {
				files[name] = "+-+\n| |\n+-+\n"
			}
		}
		inFolder(t, files)
		var got []string
		for _, g := range must(List(t.Context(), []string{"."}, Scope{})).Groups(File.IsCourseFile) {
			got = append(got, fmt.Sprint(filepath.ToSlash(g.Folder), ":", len(g.Files)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %v", names, got)
		}
	}
}

func TestAPathIsCheckedAgainWhenItsMazeChanges(t *testing.T) {
	cells, path := work(1)
	other, _ := work(2)
	inFolder(t, map[string]string{"maze_1.txt": cells, "maze_1_path_0_0_5_5.txt": path})
	checker := &Checker{}
	before := report(t, checker)
	must(0, os.WriteFile("maze_1.txt", []byte(other+"\n"), 0o666))
	if after := report(t, checker); !strings.Contains(before, "2 ok") || !strings.Contains(after, "[path-wall]") {
		t.Error(before, after)
	}
}

func TestFormulasStayText(t *testing.T) {
	for _, name := range []string{"=1+1", "+1", "-1", "@SUM", " =1", "\t=1"} {
		var csv strings.Builder
		must(0, WriteCSV(&csv, []Result{{File: File{Path: name}}}))
		if !strings.Contains(csv.String(), fmt.Sprintf("\n'%s,", name)) {
			t.Errorf("%q", csv.String())
		}
	}
}
