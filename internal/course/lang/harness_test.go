package lang_test

import (
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

func runWithChance(t *testing.T, p *project.Program, chance project.Chance, limit time.Duration, args ...string) sandbox.Outcome {
	t.Helper()
	limits := sandbox.Limits{CPU: limit, Memory: 512 << 20, Output: 1 << 20, Processes: 16}
	command := p.Command(t.TempDir(), args, chance, limits)
	outcome, err := sandbox.Run(t.Context(), command)
	must(t, err)
	return outcome
}

// printsItsChance prints a line for each thing that programs seed from, and sleeps for hours.
const printsItsChance = `#include <chrono>
#include <ctime>
#include <iostream>
#include <random>
#include <thread>
#include <unistd.h>
int main() {
    using namespace std;
    time_t first = time(0);
    bool isSameSecond = time(0) == first;
    cout << first << endl << random_device()() << endl << getpid() << endl;
    cout << chrono::system_clock::now().time_since_epoch().count() << endl;
    cout << chrono::steady_clock::now().time_since_epoch().count() << endl;
    while (time(0) < first + 3) {}
    this_thread::sleep_for(chrono::hours(1));
    sleep(3600);
    return (time(0) - first >= 7203) + 2 * isSameSecond;
}
`

func TestAProgramThatWeBuildRepeatsExactlyAndSleepsForFree(t *testing.T) {
	needCompiler(t)
	recipes := map[string]project.Recipe{"by our rules": {}}
	_, err := exec.LookPath("make")
	if err == nil && runtime.GOOS != "windows" {
		recipes["by its Makefile"] = project.Recipe{UseMakefile: true}
	}
	for name, recipe := range recipes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const makefile = "maze:\n\tc++ -std=c++11 -c main.cpp\n\tc++ -pthread main.o -o maze\n"
			program, err := build(t, tree{"main.cpp": printsItsChance, "Makefile": makefile}, recipe)
			must(t, err)
			if !program.HasOurChance || len(program.Forgiven) > 0 {
				t.Fatalf("%+v", program)
			}
			run := func(chance project.Chance) sandbox.Outcome { return runWithChance(t, program, chance, 20*time.Second) }
			first, again, other := run(project.Chance{Seed: 1}), run(project.Chance{Seed: 1}), run(project.Chance{Seed: 2})
			lines := strings.Fields(string(first.Stdout))
			if first.Status != 3 || len(lines) != 5 || string(again.Stdout) != string(first.Stdout) {
				t.Fatalf("status %d, with %q and then %q", first.Status, first.Stdout, again.Stdout)
			}
			for i, line := range strings.Fields(string(other.Stdout)) {
				if line == lines[i] {
					t.Errorf("line %d is %s under both seeds", i+1, line)
				}
			}
			hurried := run(project.Chance{Seed: 1, IsHurried: true})
			if hurried.Status != 1 {
				t.Errorf("a hurried clock gives status %d", hurried.Status)
			}
		})
	}
}

const crashesAndSpins = `#include <cstdio>
struct Stack {
    int* cells = nullptr;
    int top() { return *cells; }
};
int deeper(int n) { return deeper(n + 1) + 1; }
long busy() {
    long sum = 0; for (long i = 0; ; i++) sum += i;
}
int main(int, char** v) {
    Stack s;
    if (*v[1] == 'n') return s.top();
    if (*v[1] == 'o') return deeper(0);
    if (*v[1] == 's') return busy();
    printf("%p %p", (void*)&s, (void*)new int);
}
`

func TestARunSaysWhereItCrashedOrSpentItsTime(t *testing.T) {
	needCompiler(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has traces")
	}
	program, err := build(t, tree{"main.cpp": crashesAndSpins}, project.Recipe{})
	must(t, err)
	traces := func(what string) string {
		_, traces := program.Debugger.Untangle(runWithChance(t, program, project.Chance{Seed: 1}, time.Second, what).Stderr)
		return traces
	}

	null := program.Debugger.Locate(traces("null"))
	want := []results.Frame{{File: "main.cpp", Line: 4, Text: "int top() { return *cells; }"}, {File: "main.cpp", Line: 12, Text: "if (*v[1] == 'n') return s.top();"}}
	if null.What != "follows a null pointer" || !slices.Equal(null.Frames, want) {
		t.Errorf("%+v", null)
	}
	overflow := program.Debugger.Locate(traces("overflow"))
	if !overflow.IsStackOverflow || len(overflow.Frames) == 0 || overflow.Frames[0].Line != 6 {
		t.Errorf("%+v", overflow)
	}
	slow := program.Debugger.Profile(traces("spin"))
	if len(slow) != 2 || slow[0].Line != 8 || slow[1].Line != 14 || slow[0].Percent < 90 {
		t.Errorf("%+v", slow)
	}

	addresses := func() string {
		return string(runWithChance(t, program, project.Chance{Seed: 1}, time.Second, "addresses").Stdout)
	}
	first, second := addresses(), addresses()
	if first != second || first == "" {
		t.Errorf("the addresses are %s, and then %s", first, second)
	}
}
