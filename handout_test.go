package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"maze/internal/course"
	"maze/internal/course/assignment"
	"maze/internal/course/results"
)

// manyCores makes a program start as it would on a large machine, where Go's threads can pass a suite's
// limit on processes.
const manyCores = `package main

import "runtime"

func init() { runtime.GOMAXPROCS(128) }
`

// buildHandout builds a program of model/handout together with manyCores.
func buildHandout(t *testing.T, name string) (executable string) {
	t.Helper()
	folder := t.TempDir()
	executable = filepath.Join(folder, name+".exe")
	extra := filepath.Join(folder, "cores.go")
	overlay := filepath.Join(folder, "overlay.json")
	sources := "./model/handout/" + name

	replacements, err := json.Marshal(map[string]map[string]string{"Replace": {sources + "/cores.go": extra}})
	if err != nil {
		t.Fatal(err)
	}
	for path, content := range map[string][]byte{extra: []byte(manyCores), overlay: replacements} {
		err = os.WriteFile(path, content, 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	output, err := exec.Command("go", "build", "-buildvcs=false", "-overlay", overlay, "-o", executable, sources).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return executable
}

func TestTheHandoutProgramsEarnFullMarks(t *testing.T) {
	_, err := exec.LookPath("go")
	if err != nil {
		t.Skip("there is no go command, as under Wine")
	}
	for name, want := range map[assignment.Course]float64{"cs300": 100, "ecs60": 50} {
		t.Run(string(name), func(t *testing.T) {
			// Reading the source tells go test's cache that the result depends on it.
			_, err := os.ReadFile(filepath.Join("model", "handout", string(name), "main.go"))
			if err != nil {
				t.Fatal(err)
			}
			suite, err := assignment.BuiltIn(name)
			if err != nil {
				t.Fatal(err)
			}
			options := course.Options{Keep: filepath.Join(t.TempDir(), "kept")}
			result, err := course.Test(t.Context(), buildHandout(t, string(name)), suite, options)
			if err != nil {
				t.Fatal(err)
			}
			score, _ := result.Score()
			// An executable cannot show that it keeps the rule on its source.
			isOnlyInDoubt := len(result.Problems) == 1 && result.Problems[0].Finding.Code == results.CodeRuleUnsure
			if score != want || !isOnlyInDoubt || len(result.Look) != 1 {
				t.Errorf("%s with %v of %v points: %+v %v", result.Verdict(), score, want, result.Problems, result.Look)
			}
		})
	}
}
