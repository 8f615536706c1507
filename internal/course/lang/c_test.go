package lang_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/course/lang/project"
)

func TestCIsBuiltAsC(t *testing.T) {
	needGNULinux(t)
	const onlyC = "int answer(void) { int new = 42; return new; }\n"
	for name, test := range map[string]struct {
		files    tree
		forgiven []string
	}{
		"what C++ refuses": {files: tree{"main.c": `#include <math.h>
#include <stdlib.h>
int last(int n, int grid[n][n]) { return grid[n - 1][n - 1]; }
int main(int class, char **v) { int *new = malloc(4); *new = sqrt(1763 + class); return last(1, (void *)new); }`}},
		"old C": {files: tree{
			"main.c": "#include \"a.h\"\nmain(n, v) char **v; { set(); return shared; }", "a.h": "int shared;",
			"a.c": "#include \"a.h\"\nset() { shared = 42; return; }",
		}},
		"its own getline": {files: tree{"main.c": "#include <stdio.h>\nint getline(int new) { return new; }\nint main() { return getline(42); }"}},
		"bool":            {files: tree{"main.c": "int main() { bool new = true; return 41 + new; }"}, forgiven: []string{"<stdbool.h>"}},
		"Visual Studio": {
			files:    tree{"main.c": "#include <conio.h>\nint main() { int new; sscanf_s(\"42\", \"%d\", &new); return new; }"},
			forgiven: []string{"conio.h", "sscanf_s"},
		},
		"C beside C++":        {files: tree{"main.cpp": "extern \"C\" {\n#include \"a.h\"\n}\nint main() { return answer(); }", "a.h": "int answer(void);", "a.c": "#include \"a.h\"\n" + onlyC}},
		"C without a header":  {files: tree{"main.cpp": "extern \"C\" int answer();\nint main() { return answer(); }", "a.c": onlyC}},
		"C++ beside C++ in c": {files: tree{"main.cpp": askAnswer, "Stack.h": answerHeader, "Stack.c": answerBody}},
		"C++ in c":            {files: tree{"main.c": "#include <vector>\nint main() { return std::vector<int>(42).size(); }"}},
		"a reference":         {files: tree{"main.c": "int main() { int n = 42; int &r = n; return r; }"}, forgiven: []string{"as C++, but not as C"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, err := build(t, test.files, project.Recipe{})
			wantAnswer(t, program, err, test.forgiven...)
		})
	}
}

func TestAnErrorInCIsCsOwn(t *testing.T) {
	needGNULinux(t)
	_, err := build(t, tree{"main.c": "int new;\nint main() { return oops; }"}, project.Recipe{})
	if !strings.HasPrefix(faultOf(t, err).Error(), "main.c:2: 'oops' undeclared") {
		t.Error(err)
	}
}

func TestCHasOurChanceAndItsCrashesHaveAPlace(t *testing.T) {
	needGNULinux(t)
	const source = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(int count, char **v) {
    int *new = malloc(4);
    printf("%ld", (long)time(0));
    free(new);
    return count > 1 ? *new : 0;
}`
	for _, recipe := range []project.Recipe{{}, {UseMakefile: true}} {
		program, err := build(t, tree{"maze.c": source, "Makefile": "maze: maze.c\n"}, recipe)
		must(t, err)
		said := runWithChance(t, program, project.Chance{Seed: 1}, 20*time.Second).Stdout
		if !program.HasOurChance || string(said) != "1700000097" {
			t.Errorf("the time is %s", said)
		}
		checked, err := program.Debugger.Checked(t.Context())
		must(t, err)
		crash := checked.Debugger.Locate(string(runProgram(t, checked, "crash").Stderr))
		if crash.What != "reads memory that was freed" || !slices.Equal(places(crash.Frames), []string{"maze.c:8"}) {
			t.Errorf("%+v", crash)
		}
	}
}
