package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"maze": main}) }

// TestCommands runs the scripts in testdata against the real main, with all that it links.
func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// status N ARGS... runs maze and demands an exit status.
		"status": func(ts *testscript.TestScript, _ bool, args []string) {
			got := "exit status 0"
			if err := ts.Exec("maze", args[1:]...); err != nil {
				got = err.Error()
			}
			if got != "exit status "+args[0] {
				ts.Fatalf("%s, want %s", got, args[0])
			}
		},
	}})
}

func TestTheVersionIsThatOfThePackages(t *testing.T) {
	if metadata, err := os.ReadFile("FyneApp.toml"); err != nil || !strings.Contains(string(metadata), `Version = "`+version+`"`) {
		t.Errorf("FyneApp.toml does not have version %s: %v", version, err)
	}
}

// A package may import only those after it.
var layers = []string{
	".", "gui", "gui/internal/mazeview", "gui/internal/state", "gui/internal/replay", "internal/cli", "internal/grade",
	"persistence", "internal/render", "model", "model/progress", "model/stack", "model/unionfind", "internal/locale",
}

func TestImportsRunDownTheLayout(t *testing.T) {
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		from := filepath.ToSlash(filepath.Dir(path))
		if !slices.Contains(layers, from) {
			t.Errorf("%s has no place in the layout", from)
		}
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			own, isOwn := strings.CutPrefix(imported, "maze/")
			switch domain, _, _ := strings.Cut(imported, "/"); {
			case isOwn && slices.Index(layers, own) <= slices.Index(layers, from):
				t.Errorf("%s imports %s, which is above it", path, imported)
			case domain == "fyne.io" && from != "gui" && from != "gui/internal/mazeview":
				t.Errorf("%s imports Fyne", path)
			case strings.Contains(domain, ".") && strings.HasPrefix(from, "model"):
				t.Errorf("%s imports %s, which is not in the standard library", path, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
