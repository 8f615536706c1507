package course

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/judge"
	"maze/internal/course/lang/java"
	"maze/internal/course/lang/langtest"
	"maze/internal/course/lang/project"
	"maze/internal/course/lang/python"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/internal/course/submission"
)

// A tree is files' contents by their names.
type tree map[string]string

func (files tree) folder(t *testing.T) string {
	root := t.TempDir()
	for name, content := range files {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o777))
		must(0, os.WriteFile(filepath.Join(root, name), []byte(content), 0o777))
	}
	return root
}

func needEveryLanguage(t *testing.T) {
	needCompiler(t)
	langtest.Need(t, java.Language)
	langtest.Need(t, python.Language)
}

// buildNamed builds the programs of some names, with the Makefile first if there is one.
func buildNamed(t *testing.T, files tree, names ...string) (*runner, error) {
	s := must(assignment.BuiltIn("cs300"))
	s.Limits.MemoryMB = 128
	for name := range files {
		s.Build.Makefile = s.Build.Makefile || project.IsMakefile(name)
	}
	folder := t.TempDir()
	all, err := job{handedIn: must(submission.Single(files.folder(t)))}.buildAll(t.Context(), s, names, folder)
	return newRunner(t.Context(), s, all, folder), err
}

func request(program, folder string, arguments ...string) judge.Request {
	return judge.Request{Program: program, Folder: folder, Arguments: arguments, TimeLimit: 20 * time.Second, Chance: 7}
}

func cSaying(words string) string {
	return "#include <stdio.h>\nint main() { int unused; printf(" + words + "); }\n"
}

func TestEachOfSeveralProgramsIsItsOwn(t *testing.T) {
	needEveryLanguage(t)
	if runtime.GOOS == "windows" {
		t.Skip("Windows runs no Makefile")
	}
	nested := func(name string) string {
		return name + ": src/main.c\n\tcc -Wall -Werror -DNAME='\"" + name + "\"' src/main.c -o $@\n"
	}
	javaSaying := func(class, words string) string {
		return "class " + class + " { public static void main(String[] a) { System.out.print(\"" + words + "\"); } }"
	}
	for name, files := range map[string]tree{
		"Makefiles in a Makefile": {
			"Makefile": "all:\n\tmake -C generator\n\tmake -C solver\n", "generator/generator": "\x7fELF old",
			"generator/Makefile": nested("generator"), "generator/src/main.c": cSaying("NAME"), "solver/Makefile": nested("solver"), "solver/src/main.c": cSaying("NAME"),
		},
		"only inner Makefiles": {
			"generator/Makefile": nested("generator"), "generator/src/main.c": cSaying("NAME"), "solver/Makefile": nested("solver"), "solver/src/main.c": cSaying("NAME"),
		},
		"folders":        {"generator/src/main.c": cSaying(`"generator"`), "solver/src/main.c": cSaying(`"solver"`), "tests/test_solver.c": cSaying(`"maze"`)},
		"parts of stems": {"maze_generator.py": "print(end='generator')", "maze_solver.py": "print(end='solver')"},
		"classes":        {"a.java": javaSaying("Generator", "generator"), "b.java": javaSaying("Solver", "solver")},
		"two languages":  {"generator.py": "print(end='generator')", "solver.c": cSaying(`"solver"`)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := must(buildNamed(t, files, "generator/generator", "solver/solver"))
			for _, want := range []string{"generator", "solver"} {
				output := must(r.run(t.Context(), request(want+"/"+want, want)))
				if string(output.Stdout) != want {
					t.Errorf("%s gives %+v, and %+v", want, output, output.Unbuilt)
				}
			}
			if len(r.together().Forgiven) > 0 || !r.together().HasOurChance {
				t.Errorf("%+v", r.together())
			}
		})
	}
}

func TestAProgramThatCannotBeBuiltCostsNoOther(t *testing.T) {
	needCompiler(t)
	if runtime.GOOS == "windows" {
		t.Skip("Windows runs no Makefile")
	}
	files := tree{
		"Makefile":  "all: generator solver\nsolver_full: solver.c\n\tcc -DFULL solver.c -o $@\n",
		"generator": "\x7fELF old", "generator.c": "int main() {\nreturn oops; }",
		"solver.c": "#ifdef FULL\n" + cSaying(`"full"`) + "#else\n" + cSaying(`"plain"`) + "#endif\n",
	}
	r := must(buildNamed(t, files, "generator", "solver", "solver_full"))
	unbuilt := must(r.run(t.Context(), request("generator", "a"))).Unbuilt
	if unbuilt == nil || unbuilt.Code != results.CodeBuild || unbuilt.File != "generator.c" || unbuilt.Line != 2 || !strings.Contains(r.together().Log, "oops") {
		t.Errorf("%+v, with the log %s", unbuilt, r.together().Log)
	}
	must(0, r.keepProblems(&results.Result{Runs: []results.Run{{Folder: "a"}}, Problems: []results.Problem{{}}}, t.TempDir()))
	for name, want := range map[string]string{"solver": "plain", "solver_full": "full"} {
		said := must(r.run(t.Context(), request(name, name))).Stdout
		if string(said) != want {
			t.Errorf("%s says %q", name, said)
		}
	}

	_, err := buildNamed(t, tree{"generator.c": files["generator.c"], "solver.c": "int main() { return woe; }"}, "generator", "solver")
	fault, isStudents := errors.AsType[*project.Fault](err)
	if !isStudents || fault.File != "generator.c" || !strings.Contains(fault.Log, "woe") {
		t.Errorf("%#v", err)
	}
}

// failing do what their argument says. In both, the fault is in line 3 of the first file, and its caller in line 2 of the other.
var failing = map[string]tree{
	"Python": {
		"lib/grid.py": "import sys\ndef act(what):\n    " +
			"return [1][len(what)] if what == 'index' else act(what) if what == 'deep' else sys.exit(1) if what == 'exit' else spin(what)\n" +
			"def spin(what):\n    while True: what = what if what == 'spin' else [what, 'x' * 10**6 + str(id(what))]\n",
		"main.py": "import sys, lib.grid\nlib.grid.act(sys.argv[1])\n",
	},
	"Java": {
		"lib/Grid.java": "package lib; public class Grid {\npublic static int act(String what) {\n" +
			`if (what.equals("exit")) System.exit(1); return what.equals("index") ? (new int[1])[5] : what.equals("deep") ? act(what) : spin(what); }` +
			"\nstatic int spin(Object what) { boolean spins = what.equals(\"spin\");\nwhile (true) what = spins ? what : new Object[] {what, new int[1 << 20]}; } }",
		"Main.java": "class Main { public static void main(String[] a) {\nlib.Grid.act(a[0]); } }",
	},
}

func TestAnExceptionIsACrashAtTheStudentsLine(t *testing.T) {
	needEveryLanguage(t)
	for language, wants := range map[string]map[string]string{
		"Python": {
			"index": "IndexError: uses an index outside a list at lib/grid.py:3 main.py:2",
			"deep":  "RecursionError: causes a stack overflow, by too deep a recursion at lib/grid.py:3 main.py:2",
			"spin":  "slow:  at lib/grid.py:5 lib/grid.py:3 main.py:2",
			"exit":  "status 1:  at", "grow": "memory",
		},
		"Java": {
			"index": "ArrayIndexOutOfBoundsException: uses index 5 of an array of 1 at lib/Grid.java:3 Main.java:2",
			"deep":  "StackOverflowError: causes a stack overflow, by too deep a recursion at lib/Grid.java:3",
			"spin":  "slow:  at lib/Grid.java:5 lib/Grid.java:3 Main.java:2",
			"exit":  "status 1:  at", "grow": "memory",
		},
	} {
		r := must(buildNamed(t, failing[language], "maze"))
		for what, want := range wants {
			t.Run(language+" "+what, func(t *testing.T) {
				t.Parallel()
				asked := request("maze", what, what)
				if what == "spin" {
					asked.TimeLimit = 400 * time.Millisecond
				}
				output := must(r.run(t.Context(), asked))
				endings := map[sandbox.Ending]string{
					sandbox.Crashed: output.Signal, sandbox.TimedOut: "slow", sandbox.MemoryLimit: "memory", sandbox.Exited: fmt.Sprint("status ", output.Status),
				}
				found := output.Examine(t.Context())
				got := endings[output.Ending] + ": " + found.What + " at"
				for _, frame := range found.Trace {
					got += fmt.Sprintf(" %s:%d", frame.File, frame.Line)
				}
				said := string(output.Stderr)
				if !strings.HasPrefix(got, want) || strings.Contains(said, "\x01") || strings.Contains(said, r.folder) {
					t.Errorf("got  %s\nwant %s\nafter %s", got, want, said)
				}
			})
		}
	}
}

func TestTheCheckedRunHasTheInputToo(t *testing.T) {
	needCompiler(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has traces")
	}
	const source = `#include <stdio.h>
int main() { int a[3], i = 0, j = 0; FILE *file = fopen("in.txt", "r");
    if (!file || fscanf(file, "%d", &i) + scanf("%d", &j) < 2) return 0;
    return a[i * j]; }`
	asked := request("maze", "a")
	asked.Stdin, asked.Files = "10000", map[string][]byte{"in.txt": []byte("20000")}
	found := must(must(buildNamed(t, tree{"main.c": source}, "maze")).run(t.Context(), asked)).Examine(t.Context())
	if found.What != "uses index 200000000 of an array of 3" {
		t.Errorf("%+v", found)
	}
}

// echoing print their chance, their argument, their input and their file, and then spoil the file.
var echoing = tree{
	"c.c": `#include <stdio.h>
#include <time.h>
int main(int n, char **v) { int c; FILE *f = fopen("in.txt", "r"); printf("%ld %s", (long)time(0), v[1]);
    while ((c = getchar()) != EOF || (c = fgetc(f)) != EOF) putchar(c); fopen("in.txt", "w"); }`,
	"python.py": "import random, sys\nprint(random.random(), hash('a'), sys.argv[1] + sys.stdin.read() + open('in.txt').read(), end='')\nopen('in.txt', 'w')",
	"Java.java": `import java.io.*; class Java { public static void main(String[] a) throws Exception { System.out.print(Math.random() + " " + a[0]);
    InputStream in = new SequenceInputStream(System.in, new FileInputStream("in.txt"));
    for (int c = in.read(); c >= 0; c = in.read()) System.out.print((char) c); new FileWriter("in.txt"); } }`,
}

func TestACommandRepeatsItsRunFromTheKeptFolder(t *testing.T) {
	needEveryLanguage(t)
	if runtime.GOOS == "windows" {
		t.Skip("this is about sh")
	}
	t.Parallel()
	const argument = `it's $(echo no) "*" ; \`
	names, result := []string{"c", "python", "Java"}, &results.Result{}
	r := must(buildNamed(t, echoing, names...))
	for _, name := range names {
		for i, stdin := range []string{"", "3 4\n\n5\n", "-1\n", "100% 'odd' \\n", strings.Repeat("0 1\n", 50000)} {
			asked := request(name, fmt.Sprint(name, i), argument)
			asked.Stdin, asked.SpareLines, asked.Files = stdin, i, map[string][]byte{"in.txt": []byte("file")}
			output := must(r.run(t.Context(), asked))
			if !strings.HasSuffix(string(output.Stdout), argument+stdin+strings.Repeat("\n", i)+"file") {
				t.Fatalf("%s prints %.200q, %s", name, output.Stdout, output.Stderr)
			}
			result.Runs = append(result.Runs, results.Run{Folder: asked.Folder, Command: output.Command, Output: string(output.Stdout)})
		}
	}
	kept := filepath.Join(t.TempDir(), "kept")
	result.Problems = []results.Problem{{}}
	must(0, r.keepProblems(result, kept))
	must(0, os.RemoveAll(r.folder))
	for _, run := range result.Runs {
		shell := exec.Command("sh", "-c", run.CommandIn(kept))
		shell.Stdin = strings.NewReader("a terminal")
		said, err := shell.CombinedOutput()
		if err != nil || string(said) != run.Output || len(run.Command) > 300 {
			t.Errorf("%.300s\ngives %.200q (%v), and not %.200q", run.Command, said, err, run.Output)
		}
	}
}

func TestCommandsAreSpelledForTheirShell(t *testing.T) {
	compiled := &project.Program{HasOurChance: true}
	inJava := &project.Program{ReadsLines: true, Runtime: &project.Runtime{Typed: []string{"java", "-jar"}}}
	answers := judge.Request{Folder: "01", Stdin: "1\n3 4\n", SpareLines: 3, Chance: 7}
	odd := judge.Request{Folder: "01", Arguments: []string{`a "b" & %c%\`, ""}, Files: map[string][]byte{"in": nil}}
	for want, r := range map[string]repeat{
		`echo 1 3 4 | MAZE_SEED=7 ./p`:                                                {answers, compiled, "p", false},
		`MAZE_SEED=0 ./p 5 -3`:                                                        {judge.Request{Arguments: []string{"5", "-3"}}, compiled, "p", false},
		`printf '1\n3 4\n\n\n\n' | java -jar p`:                                       {answers, inJava, "p", false},
		`set "MAZE_SEED=7" && (echo 1 & echo 3 4 & echo. & echo. & echo.) | .\p`:      {answers, compiled, "p", true},
		`java -jar p < 01.stdin.txt`:                                                  {answers, inJava, "p", true},
		`copy /y 01.input . > nul && java -jar p ^"a \^"b\^" ^& ^%c^%\\^" ^"^" < nul`: {odd, inJava, "p", true},
	} {
		if r.command() != want {
			t.Errorf("got  %s\nwant %s", r.command(), want)
		}
	}
}

func TestAnInputFileStaysInItsRunsFolder(t *testing.T) {
	parent := t.TempDir()
	err := makeFolder(filepath.Join(parent, "run"), map[string][]byte{"../outside": nil})
	if err == nil || len(must(os.ReadDir(parent))) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestAMissingToolchainGivesNoMarkAndIsNotKept(t *testing.T) {
	needCompiler(t)
	missing := &project.NoToolchainError{Advice: "install a JDK"}
	installed := java.Language.Build
	java.Language.Build = func(context.Context, *project.Sources, project.Recipe) (*project.Program, error) { return nil, missing }
	defer func() { java.Language.Build = installed }()
	const inJava = "class Main { public static void main(String[] a) {} }"

	class, folder := tree{"zoe/Main.java": inJava}.folder(t), t.TempDir()
	handIn(class, 1, "")
	for range 2 {
		students := must(grade(t.Context(), class, folder, ignore)).Students
		if students[0].Result == nil || students[1].Result != nil || students[1].Trouble != missing.Advice {
			t.Errorf("%+v", students)
		}
	}
	marked, err := grade(t.Context(), tree{"ann/Main.java": inJava, "bob/Main.java": inJava}.folder(t), t.TempDir(), ignore)
	if !errors.Is(err, missing) || slices.ContainsFunc(marked.Students, func(s results.Student) bool { return s.Result != nil }) {
		t.Errorf("%v, with %+v", err, marked.Students)
	}
}
