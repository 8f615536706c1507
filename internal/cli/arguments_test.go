package cli

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func enterFolderWith(t *testing.T, names ...string) {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
}

func TestWildcardsMatchAsOnWindows(t *testing.T) {
	enterFolderWith(t, "maze_1.txt", "MAZE_2.TXT", "maze_10.txt", "._maze_1.txt",
		"class/Ödev[1]/maze_1.txt", "class/b/maze_2.txt", "class/notes.txt")
	for pattern, want := range map[string]string{
		"maze_?.txt":          "MAZE_2.TXT maze_1.txt",
		"*_1.txt":             "maze_1.txt",
		"._*":                 "._maze_1.txt",
		"class/*":             "class/b class/notes.txt class/Ödev[1]",
		"class/*/":            "class/b class/Ödev[1]",
		"class/*/maze_2.txt":  "class/b/maze_2.txt",
		"class/ö*/*":          "class/Ödev[1]/maze_1.txt",
		"class/Ödev[1]/*.txt": "class/Ödev[1]/maze_1.txt",
		"class/../*0.txt":     "maze_10.txt",
		"*.pdf":               "*.pdf",
		"absent/*":            "absent/*",
		"class/":              "class/",
		"-":                   "-",
	} {
		got := filepath.ToSlash(strings.Join(expandWildcards([]string{pattern}), " "))
		if got != want {
			t.Errorf("%s gives %s, want %s", pattern, got, want)
		}
	}
}

func openedBy(t *testing.T, args ...string) []string {
	var opened []string
	program := Program{Out: io.Discard, Err: t.Output(), Window: func(paths []string) error {
		opened = paths
		return nil
	}}
	if status := program.Run(args); status != 0 {
		t.Fatalf("maze %v: status %d", args, status)
	}
	return opened
}

func TestTheWindowOpensInSpiteOfMacOSsSerialNumber(t *testing.T) {
	if opened := openedBy(t, "-psn_0_123"); len(opened) > 0 {
		t.Errorf("opened %v", opened)
	}
}

func TestTheWindowGetsAWildcardsMatches(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("the shell expands wildcards")
	}
	enterFolderWith(t, "class/a/maze_1.txt", "class/b/maze_1.txt")
	folder, _ := filepath.Abs("class")
	opened := openedBy(t, folder+`\*\`)
	if !slices.Equal(opened, []string{folder + `\a`, folder + `\b`}) {
		t.Errorf("opened %v", opened)
	}
}
