package lang_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/course/lang"
	"maze/internal/course/lang/java"
	"maze/internal/course/lang/langtest"
	"maze/internal/course/lang/project"
	"maze/internal/course/lang/python"
	"maze/internal/course/sandbox"
)

const (
	pythonAnswer = "import sys\nsys.exit(42)\n"
	javaAnswer   = "public class Maze { public static void main(String[] args) { System.exit(42); } }"
)

// javaMain is a class whose main holds some statements, which begin in line 2.
func javaMain(class, statements string) string {
	return "import java.util.*; public class " + class + " { public static void main(String[] args) throws Exception {\n" + statements + "\n}}"
}

func TestTheRealProgramIsBuilt(t *testing.T) {
	needCompiler(t)
	langtest.Need(t, java.Language)
	langtest.Need(t, python.Language)
	const stack = "def answer():\n    return 42\nif __name__ == '__main__':\n    print('a longer test of the maze stack, which is not the program')\n"
	for name, test := range map[string]struct {
		files    tree
		forgiven []string
	}{
		"C++ beside a plot":       {files: tree{"test.cpp": answer, "maze.py": "import matplotlib\nprint('maze')"}},
		"C++ beside a script":     {files: tree{"main.cpp": answer + "// maze", "maze.py": "print('maze')"}},
		"Python beside a drawer":  {files: tree{"hw.py": pythonAnswer, "mazeDrawer.cpp": emptyMain + "// maze"}},
		"Python beside hello.cpp": {files: tree{"hw.py": pythonAnswer + "# maze", "hello.cpp": emptyMain}},
		"a module with a test":    {files: tree{"hw.py": "import stack\nexit(stack.answer())", "stack.py": stack, "scratch.py": "def (:"}},
		"packages": {files: tree{
			"src/hw.py": "from app import a\nexit(a.answer())", "app/__init__.py": "", "app/a.py": "from .b import answer", "app/b.py": stack,
			"venv/lib/site-packages/maze.py": "input()",
		}},
		"its own signal.py": {files: tree{"hw.py": "import signal\nexit(signal.answer())", "signal.py": stack}},
		"files beside the script": {files: tree{"n.txt": "42", "hw.py": `import pathlib
here = pathlib.Path(__file__).parent
(here / "out.txt").write_text((here / "n.txt").read_text())
exit(int(open("out.txt").read()))`}},
		"a change of folder": {files: tree{"hw.py": "import os\nos.chdir(os.path.dirname(__file__))\nopen('out.txt', 'w')\nexit(42)"}},
		"old classes":        {files: tree{"Maze.java": javaAnswer, "Maze.class": "\xca\xfe\xba\xbe", "MazeTest.java": "import org.junit.Test; class MazeTest {}"}},
		"Java's packages": {files: tree{
			"Ayşe/src/hw/Main.java": "package hw; import sets.*; " + javaMain("Main", "System.exit(Sets.ANSWER);"), "README": "",
			"Ayşe/src/sets/Sets.java": "package sets; public class Sets { public static int ANSWER = 42; public static void main(String[] maze) {} }",
		}},
		"a class in another's file": {files: tree{"Main.java": javaMain("Main", "System.exit(Cell.n);"), "Grid.java": "class Grid {} class Cell { static int n = 42; }"}},
		"main in a second class":    {files: tree{"Maze.java": "public class Maze {} class Start { public static void main(String... a) { System.exit(42); } }"}},
		"a renamed file":            {files: tree{"Ayşe/ann.java": "// caf\xe9\n" + javaAnswer}, forgiven: []string{"ann.java must be named Maze.java"}},
		"many threads":              {files: tree{"M.java": javaMain("M", "for (int i = 0; i < 14; i++) new Timer(); new java.util.concurrent.Semaphore(0).tryAcquire(200, java.util.concurrent.TimeUnit.MILLISECONDS); System.exit(42);")}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, err := build(t, test.files, project.Recipe{})
			wantAnswer(t, program, err, test.forgiven...)
		})
	}
}

func TestAChosenScriptOrClassBringsWhatItImports(t *testing.T) {
	langtest.Need(t, java.Language)
	langtest.Need(t, python.Language)
	root := tree{
		"hw.py": "from app.a import n\nexit(n)", "app/a.py": "from app.b import n", "app/b.py": "n = 42",
		"Main.java": "import sets.*; " + javaMain("Main", "System.exit(Sets.n);"), "sets/Sets.java": "package sets; public class Sets { public static int n = 42; }",
	}.folder(t)
	for _, name := range []string{"hw.py", "Main.java"} {
		program, err := buildPath(t, filepath.Join(root, name), project.Recipe{})
		wantAnswer(t, program, err)
	}
}

func TestAFaultInAnyLanguageHasItsPlaceAndItsDoubt(t *testing.T) {
	needCompiler(t)
	langtest.Need(t, java.Language)
	langtest.Need(t, python.Language)
	for _, test := range []struct {
		files       tree
		want, doubt string
	}{
		{tree{"hw.py": "import lib.a\nprint()", "lib/a.py": "x = 1\nif x\n"}, "lib/a.py:2: ", ""},
		{tree{"hw.py": "\nprint 'maze'"}, "hw.py:2: Missing parentheses", "Python 2"},
		{tree{"src/Main.java": javaMain("Main", "new Grid();"), "src/Grid (1).java": "class Grid {\nint n = oops; }", "README": ""}, "src/Grid (1).java:2: cannot find symbol: variable oops", ""},
		{tree{"Main.java": "import edu.course.In;\n" + javaMain("Main", "")}, "Main.java:1: package edu.course does not exist", "edu.course"},
		{tree{"Stack.java": "class Stack {}"}, "no source file has a main function", ""},
		{tree{"main.cpp": "int main() ) {", "plot.py": "import matplotlib\nprint()"}, "main.cpp:1: expected", "plot.py"},
		{tree{"src/main.rs": "fn main() {}", "plot.py": "import matplotlib\nprint()"}, "this is Rust, and only C, C++, Java and Python are built", "Rust"},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			_, err := build(t, test.files, project.Recipe{})
			fault := faultOf(t, err)
			isDoubtRight := strings.Contains(fault.Doubt, test.doubt) && (test.doubt == "") == (fault.Doubt == "")
			if !strings.HasPrefix(fault.Error(), test.want) || !isDoubtRight || strings.Contains(fault.Log, os.TempDir()) {
				t.Errorf("%+v", *fault)
			}
		})
	}
}

func TestAMissingModuleAsksForALook(t *testing.T) {
	langtest.Need(t, python.Language)
	program, err := build(t, tree{"hw.py": "import json, stack, no_such_module.part\nprint()", "stack.py": ""}, project.Recipe{})
	must(t, err)
	if len(program.Doubts) == 0 || program.Doubts[0] != "It imports no_such_module, which was not handed in and is not installed here." {
		t.Errorf("%q", program.Doubts)
	}
}

// Each prints a line for each thing that programs seed from, and last the number that the seed 5 always gives.
// Its status is 1 if its hour of sleep has passed, and 2 more if it began within one second.
var printTheirChance = map[string]string{
	"hw.py": `import datetime, os, random, secrets, time
first = int(time.time())
is_same_second = int(time.time()) == first
print(first, random.random(), random.Random().random(), random.SystemRandom().random(), secrets.token_hex(), os.urandom(8).hex())
random.seed()
print(random.random(), hash("maze"), os.getpid(), time.perf_counter(), time.monotonic(), datetime.datetime.now().isoformat())
while time.time() < first + 3: pass
time.sleep(3600)
random.seed(5)
print(random.random())
exit((time.time() - first >= 3603) + 2 * is_same_second)`,
	"Main.java": javaMain("Main", `long first = System.currentTimeMillis() / 1000;
boolean isSameSecond = System.currentTimeMillis() / 1000 == first;
List<Integer> list = new ArrayList<>();
for (int i = 0; i < 20; i++) list.add(i);
Collections.shuffle(list);
for (Object seen : new Object[] {first, new Random().nextLong(), Math.random(), System.nanoTime(), list.hashCode(), new Date().getTime(),
    java.util.concurrent.ThreadLocalRandom.current().nextLong(), new java.security.SecureRandom().nextLong(), new SplittableRandom().nextLong(),
    java.time.Instant.now(), java.time.LocalTime.now(), Calendar.getInstance().getTimeInMillis(), new Random(5).nextLong()}) System.out.println(seen);
while (System.currentTimeMillis() / 1000 < first + 3) {}
Thread.sleep(3600 * 1000);
System.exit((System.currentTimeMillis() / 1000 - first >= 3603 ? 1 : 0) + (isSameSecond ? 2 : 0));`),
}

func TestJavaAndPythonRepeatExactlyAndSleepForFree(t *testing.T) {
	langtest.Need(t, java.Language)
	langtest.Need(t, python.Language)
	for name, ownSequence := range map[string]string{"hw.py": "0.6229016948897019", "Main.java": "-4971030886054769832"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, err := build(t, tree{name: printTheirChance[name]}, project.Recipe{})
			must(t, err)
			run := func(chance project.Chance) sandbox.Outcome { return runWithChance(t, program, chance, 20*time.Second) }
			first, again, other := run(project.Chance{Seed: 1}), run(project.Chance{Seed: 1}), run(project.Chance{Seed: 2})
			lines := strings.Fields(string(first.Stdout))
			if !program.HasOurChance || first.Status != 3 || len(lines) != 13 || string(again.Stdout) != string(first.Stdout) {
				t.Fatalf("status %d, with %q and then %q; %s", first.Status, first.Stdout, again.Stdout, first.Stderr)
			}
			alike := slices.DeleteFunc(strings.Fields(string(other.Stdout)), func(line string) bool { return !slices.Contains(lines, line) })
			if !slices.Equal(alike, []string{ownSequence}) {
				t.Errorf("both seeds give %q", alike)
			}
			hurried := run(project.Chance{Seed: 1, IsHurried: true})
			if hurried.Status != 1 {
				t.Errorf("a hurried clock gives status %d", hurried.Status)
			}
		})
	}
}

func TestJavaWithAClockThatIsNotOursSaysSo(t *testing.T) {
	langtest.Need(t, java.Language)
	for _, statement := range []string{"java.time.Clock.systemUTC();", "new Random() {};"} {
		program, err := build(t, tree{"Main.java": javaMain("Main", statement+" System.exit(42);")}, project.Recipe{})
		wantAnswer(t, program, err)
		if program.HasOurChance {
			t.Errorf("%s is said to have our chance", statement)
		}
	}
}

func TestJavaAndPythonCannotReadAClassmatesFile(t *testing.T) {
	langtest.Need(t, java.Language)
	langtest.Need(t, python.Language)
	confined, _ := sandbox.Confinement()
	if !slices.Contains(confined, sandbox.Reading) {
		t.Skip("this system does not confine reading")
	}
	theirs := filepath.Join(tree{"theirs.txt": "secret"}.folder(t), "theirs.txt")
	for name, source := range map[string]string{
		"hw.py":     "import sys\ntry:\n    open(sys.argv[1])\nexcept PermissionError:\n    exit(42)",
		"Main.java": javaMain("Main", "try { new java.io.FileReader(args[0]); } catch (java.io.IOException refused) { System.exit(42); }"),
	} {
		program, err := build(t, tree{name: source}, project.Recipe{})
		must(t, err)
		if runProgram(t, program, theirs).Status != 42 {
			t.Errorf("%s has opened it", name)
		}
	}
}

func TestWorkIsWholeOnlyWithAllThatItUses(t *testing.T) {
	for _, files := range []tree{
		{"hw.py": "import random, stack\nprint()", "stack.py": ""},
		{"Main.java": javaMain("Main", "new Grid(new Random());"), "Grid.java": "class Grid {}"},
	} {
		origins := map[string]project.Origin{}
		for name := range files {
			origins[name] = project.Origin{}
		}
		root := files.folder(t)
		isWhole := lang.IsWhole(project.NewSources(root, maps.Clone(origins)))
		delete(origins, "stack.py")
		delete(origins, "Grid.java")
		if !isWhole || lang.IsWhole(project.NewSources(root, origins)) {
			t.Errorf("%v is whole: %v, and so without its part", files, isWhole)
		}
	}
}
