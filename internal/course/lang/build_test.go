package lang_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
	"maze/internal/course/submission"
)

// Each program here ends with status 42 if the right files were built.
const (
	answer       = "int main() { return 42; }\n"
	answerHeader = "#pragma once\nint answer();\n"
	answerBody   = "#include \"Stack.h\"\nint answer() { return 42; }\n"
	askAnswer    = "#include \"Stack.h\"\nint main() { return answer(); }\n"
)

func wantAnswer(t *testing.T, p *project.Program, err error, forgiven ...string) {
	t.Helper()
	must(t, err)
	status := runProgram(t, p).Status
	if status != 42 {
		t.Errorf("status %d", status)
	}
	if !slices.EqualFunc(p.Forgiven, forgiven, strings.Contains) {
		t.Errorf("forgave %q, want %q", p.Forgiven, forgiven)
	}
}

func TestBuildForgivesOnlyWhatItMust(t *testing.T) {
	needCompiler(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(answer)
	must(t, err)
	for name, test := range map[string]struct {
		files    tree
		forgiven []string
		gnuLinux bool // other compilers and systems ask for less, or more
	}{
		"litter": {files: tree{
			"hw/main.cpp": askAnswer, "hw/Stack.h": answerHeader, "hw/Stack.cpp": answerBody, "hw/notes.cpp": "not C++",
			"hw/Stack (1).cpp": answerBody, "hw/old/Stack.cpp": answerBody, "CMakeFiles/id.cpp": emptyMain, "__MACOSX/main.cpp": emptyMain,
		}},
		"an included source": {files: tree{"main.cpp": askAnswer, "Stack.h": "#pragma once\n#include \"Stack.cpp\"\n", "Stack.cpp": answerBody}},
		"no header":          {files: tree{"main.cpp": "int answer();\nint main() { return answer(); }", "b.cpp": "int answer() { return 42; }"}},
		"main in a comment":  {files: tree{"a.cpp": answer, "main.cpp": "/* int main() {} */ // int main() {}\n"}},
		"a name like a flag": {files: tree{"-o x.cpp": answer}},
		"nested archives":    {files: tree{"a.zip": tree{"b/c.zip": tree{"main.cpp": answer}.zipped(t)}.zipped(t)}},
		"a missing return":   {files: tree{"main.cpp": "int f() {}\nint main() { f(); return 42; }"}},
		"a class named stack": {
			files:    tree{"main.cpp": "#include <cstdio>\nusing namespace std;\nstruct stack {};\nint main() { stack s; return INT_MAX > 0 ? 42 : 0; }"},
			forgiven: []string{"INT_MAX without including <climits>"}, gnuLinux: true,
		},
		"a late using": {
			files:    tree{"main.cpp": "#include <utility>\ntemplate <class T> int f() { pair<int, int> p(42, 0); return p.first; }\nusing namespace std;\nint main() { return f<int>(); }"},
			forgiven: []string{"pair before \"using namespace std\""}, gnuLinux: true,
		},
		"a name that C++17 took": {
			files:    tree{"main.cpp": "#include <array>\nusing namespace std;\nint size = 42;\nint main() { return size; }"},
			forgiven: []string{"C++14"}, gnuLinux: true,
		},
		"permissive": {files: tree{"main.cpp": "struct A { int A::f() { return 42; } };\nint main() { return A().f(); }"}, forgiven: []string{"main.cpp:1"}, gnuLinux: true},
		"letter case": {
			files:    tree{"main.cpp": askAnswer, "stack.H": "inline int answer() { return 42; }"},
			forgiven: []string{"includes Stack.h, but the file is stack.H"},
		},
		"a second download": {files: tree{"main.cpp": askAnswer, "Stack (1).h": "inline int answer() { return 42; }"}, forgiven: []string{"Stack (1).h"}},
		"another folder":    {files: tree{"src/main.cpp": askAnswer, "include/Stack.h": "inline int answer() { return 42; }"}, forgiven: []string{"include/Stack.h"}},
		"no extension":      {files: tree{"hw1": "#include <cstddef>\n" + answer}, forgiven: []string{"hw1 is not named .cpp"}},
		"UTF-16":            {files: tree{"main.cpp": utf16}, forgiven: []string{"UTF-16"}},
		"a project's main": {
			files:    tree{"main.cpp": emptyMain, "v2.cpp": answer, "hw.vcxproj": `<ClCompile Include="v2.cpp" />`},
			forgiven: []string{"v2.cpp was built, as hw.vcxproj names it"},
		},
		"a leftover": {
			files:    tree{"main.cpp": askAnswer, "Stack.h": answerHeader, "Stack.cpp": answerBody, "Stack_old.cpp": answerBody},
			forgiven: []string{"Stack_old.cpp was left out"}, gnuLinux: true,
		},
		"Visual Studio": {
			files:    tree{"main.cpp": "#include \"stdafx.h\"\n#include <cstdlib>\nvoid main() { int n; sscanf_s(\"42\", \"%d\", &n); exit(n); }"},
			forgiven: []string{"void", "stdafx.h", "sscanf_s"}, gnuLinux: true,
		},
		"a damaged archive beside": {files: tree{"main.cpp": answer, "old.zip": "PK"}, forgiven: []string{"old.zip was not unpacked"}},
	} {
		t.Run(name, func(t *testing.T) {
			if test.gnuLinux {
				needGNULinux(t)
			}
			t.Parallel()
			program, err := build(t, test.files, project.Recipe{})
			wantAnswer(t, program, err, test.forgiven...)
		})
	}
}

func needGNULinux(t *testing.T) {
	needCompiler(t)
	if runtime.GOOS != "linux" || strings.Contains(lang.Toolchains()[0], "clang") {
		t.Skip("this is about g++ on Linux")
	}
}

func TestABuildErrorNamesItsPlaceAndNoPathOfOurs(t *testing.T) {
	needGNULinux(t)
	for want, files := range map[string]tree{
		"Stack.h:2: 'oops' was not declared":                                      {"a/b/main.cpp": askAnswer, "a/b/Stack.h": "\nint answer() { return oops; }"},
		"main.cpp:1: Stack.h is included, but was not handed":                     {"main.cpp": askAnswer},
		"answer() is used but never defined":                                      {"main.cpp": askAnswer, "Stack.h": answerHeader},
		"main.cpp:3: no match for 'operator<'":                                    {"main.cpp": "#include <utility>\nstruct A {}; std::pair<A, A> a;\nint main() { return a < a; }"},
		"main.cpp:2: 'pair' was not declared":                                     {"main.cpp": "#include <utility>\nint main() { pair<int, int> p; }"},
		"main.cpp:1: expected":                                                    {"main.cpp": "int main() ) { }"},
		"no source file has a main function":                                      {"Stack.cpp": answerBody},
		"there is no C, C++, Java or Python source file":                          {"report.pdf": "", "maze_1.txt": "", "mazeDrawer.linux": "\x7fELF"},
		"there is no C, C++, Java or Python source file, and hw.exe runs only on": {"hw.exe": "MZ"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			_, err := build(t, files, project.Recipe{})
			fault := faultOf(t, err)
			said := fault.Error() + "\n" + fault.Log
			if !strings.HasPrefix(said, want) || strings.Contains(said, "/usr/") || strings.Contains(said, os.TempDir()) {
				t.Errorf("got %s", said)
			}
		})
	}
}

func TestAnEmptyFolderIsNothing(t *testing.T) {
	_, err := build(t, tree{".DS_Store": ""}, project.Recipe{})
	if !errors.Is(err, submission.ErrNothing) {
		t.Errorf("got %v", err)
	}
}

func TestASourceBringsWhatItNeedsAndNoOtherProgram(t *testing.T) {
	needCompiler(t)
	root := tree{
		"src/mine.cpp": "#include \"../lib/Stack.h\"\nint main() { return answer(); }", "src/main.cpp": emptyMain,
		"src/other.cpp": "not C++", "lib/Stack.h": answerHeader, "lib/Stack.cpp": answerBody,
	}.folder(t)
	program, err := buildPath(t, filepath.Join(root, "src/mine.cpp"), project.Recipe{})
	wantAnswer(t, program, err)

	copied, err := buildPath(t, program.Path, project.Recipe{})
	wantAnswer(t, copied, err)
	if copied.Debugger != nil {
		t.Error("an executable has a debugger")
	}
}

func TestASourceBringsNothingFromBesideItsProject(t *testing.T) {
	needCompiler(t)
	root := tree{"ann/main.cpp": "#include \"../bob/Secret.h\"\n" + emptyMain, "bob/Secret.h": "bobs_idea"}.folder(t)
	_, err := buildPath(t, filepath.Join(root, "ann/main.cpp"), project.Recipe{})
	fault := faultOf(t, err)
	if strings.Contains(fault.Log, "bobs_idea") || !strings.Contains(fault.Reason, "Secret.h") {
		t.Errorf("%+v", fault)
	}
}

func TestRecipes(t *testing.T) {
	needGNULinux(t)
	_, err := exec.LookPath("make")
	if err != nil {
		t.Skip("there is no make")
	}
	const needsFlag = "int main() { return ANSWER; }"
	withMake := project.Recipe{UseMakefile: true}

	program, err := build(t, tree{"p/main.cpp": needsFlag, "p/maze": "\x7fELF old", "p/Makefile": "maze:\n\tg++ -DANSWER=42 -o maze main.cpp\n\tchmod +x maze; ./maze; test $$? = 42\n"}, withMake)
	wantAnswer(t, program, err)
	program, err = build(t, tree{"main.cpp": answer, "Makefile": "maze: gone.cpp\n"}, withMake)
	wantAnswer(t, program, err, "without a Makefile (make: No rule to make target 'gone.cpp'")
	program, err = build(t, tree{"main.cpp": answer}, withMake)
	wantAnswer(t, program, err, "without a Makefile")
	program, err = build(t, tree{"main.cpp": needsFlag}, project.Recipe{Command: "g++ -DANSWER=42 *.cpp -o hw", Program: "hw"})
	wantAnswer(t, program, err)

	for want, recipe := range map[string]project.Recipe{
		"the build made no program named maze": {Command: "true"},
		"the build took more than 0.1 s":       {Command: "while :; do :; done", TimeLimit: 100 * time.Millisecond},
	} {
		_, err = build(t, tree{"main.cpp": answer}, recipe)
		if faultOf(t, err).Reason != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheCompilerCannotReadAClassmatesFile(t *testing.T) {
	needCompiler(t)
	confined, _ := sandbox.Confinement()
	if !slices.Contains(confined, "reading files outside its folder") {
		t.Skip("this system does not confine reading")
	}
	theirs := filepath.Join(tree{"theirs.h": "int answer() { return 42; }"}.folder(t), "theirs.h")
	_, err := build(t, tree{"main.cpp": "#include \"" + theirs + "\"\nint main() { return answer(); }"}, project.Recipe{})
	if !strings.Contains(faultOf(t, err).Reason, "Permission denied") {
		t.Errorf("got %v", err)
	}
}

func TestLocateNamesTheLineAndTheCause(t *testing.T) {
	needGNULinux(t)
	faults := []struct{ code, what string }{
		{"int* a = new int[3]; return a[3];", "reads past the end of an array"},
		{"int* a = new int[3]; a[-1] = 0;", "writes before the start of an array"},
		{"int a[3][3] = {}; return a[0][one + 3];", "uses index 4 of an array of 3"},
		{"std::vector<int> v(1); return v[1];", "uses an index outside a vector"},
		{"std::vector<int> v; return v.at(1);", "throws std::out_of_range, which nothing catches"},
		{"int* a = new int; delete a; return *a;", "reads memory that was deleted"},
		{"int* a = new int; delete a; delete a;", "deletes the same memory twice"},
		{"int* a = nullptr; return *a;", "follows a null pointer"},
		{"assert(one == 2);", "fails the assertion one == 2"},
		{"return fault(which, one) + 1;", "causes a stack overflow"},
	}
	header := "#include <cassert>\n#include <vector>\nint fault(char which, int one) {\n"
	const firstLine = 4
	for i, fault := range faults {
		header += "if (which == '" + string(rune('a'+i)) + "') { " + fault.code + " }\n"
	}
	header += "new int; return 0; }\n"
	program, err := build(t, tree{"my hw/the faults.h": header, "main.cpp": "#include \"my hw/the faults.h\"\nint main(int, char** v) { return fault(*v[1], 1); }"}, project.Recipe{})
	must(t, err)
	sanitized, err := program.Debugger.Checked(t.Context())
	if err != nil {
		t.Skip(err)
	}
	for i, fault := range faults {
		stderr := runProgram(t, sanitized, string(rune('a'+i))).Stderr
		crash := sanitized.Debugger.Locate(string(stderr))
		if len(crash.Frames) == 0 {
			t.Fatalf("%s: no place in %.1500s", fault.code, stderr)
		}
		rightLine := crash.Frames[0].Line == firstLine+i || crash.IsStackOverflow // which may be at the function's start
		if crash.Frames[0].File != "my hw/the faults.h" || !rightLine || !strings.HasPrefix(crash.What, fault.what) {
			t.Errorf("%s: got %+v from %.1500s", fault.code, crash, stderr)
		}
	}
	leak := runProgram(t, sanitized, "z")
	if leak.Ending != sandbox.Exited || leak.Status != 0 {
		t.Errorf("a leak counts as a crash: %s", leak.Stderr)
	}
}

func TestSharedHeadersChangeNoProgram(t *testing.T) {
	needCompiler(t)
	folder := t.TempDir()
	recipe := project.Recipe{Cache: folder}
	for _, source := range []string{
		"#include <vector>\nint main() { return std::vector<int>(42).size(); }",
		// These two would be spoilt by a header that came first.
		"#define _GLIBCXX_VECTOR\n#define _LIBCPP_VECTOR\n#include <vector>\nnamespace std { int vector = 42; }\nint main() { return std::vector; }",
		"namespace std { int vector = 42; }\nint main() { return std::vector; }",
	} {
		program, err := build(t, tree{"main.cpp": source}, recipe)
		wantAnswer(t, program, err)
	}
	_, err := os.Stat(filepath.Join(folder, "vector.h.gch"))
	must(t, err)
}

func TestAClassForgivesWhatALoneBuildDoes(t *testing.T) {
	needCompiler(t)
	inClass := project.Recipe{Cache: t.TempDir()}
	for _, rest := range []string{
		"using namespace std;\nint beta = 42;\nint main() { return beta; }",
		"int main() { return std::numeric_limits<char>::digits > 0 ? 42 : 0; }",
	} {
		sources := tree{"main.cpp": "#include <vector>\n#include <cmath>\n" + rest}
		var said []string
		for _, recipe := range []project.Recipe{{}, inClass} {
			program, err := build(t, sources, recipe)
			if err != nil {
				said = append(said, err.Error())
			} else {
				said = append(said, strings.Join(program.Forgiven, " "))
			}
		}
		if said[0] != said[1] {
			t.Errorf("%s: alone %q, in a class %q", rest, said[0], said[1])
		}
	}
}

func TestAStudentsWordsAreNotTakenForTheMachinesTrouble(t *testing.T) {
	needCompiler(t)
	for _, words := range []string{"No space left on device", "virtual memory exhausted: Cannot allocate memory"} {
		_, err := build(t, tree{"main.cpp": "#error " + words + "\n" + emptyMain}, project.Recipe{})
		if !strings.Contains(faultOf(t, err).Reason, words) {
			t.Error(err)
		}
	}
}
