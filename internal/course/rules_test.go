package course

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

// changed returns the right program with some texts replaced, each by the one after it.
func changed(t *testing.T, pairs ...string) string {
	text := strings.ReplaceAll(string(must(os.ReadFile(rightProgram))), "\r\n", "\n")
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the right program has no %q", pair[0])
		}
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func TestTheLinkedStackIsSeenAtWork(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux counts what new makes")
	}
	needCompiler(t)
	// onlyIf has the walk use a vector in one of its phases.
	onlyIf := func(phase string) string {
		return changed(t, "Trail<Place> trail;", "Either trail{"+phase+"};", "// walk goes", `struct Either {
			bool isOwn; Trail<Place> own; std::vector<Place> other;
			bool isEmpty() { return isOwn ? own.isEmpty() : other.empty(); }
			Place last() { return isOwn ? own.last() : other.back(); }
			void add(Place p) { if (isOwn) own.add(p); else other.push_back(p); }
			void drop() { if (isOwn) own.drop(); else other.pop_back(); }
		}; // walk goes`)
	}
	shared := changed(t, "<string>", "<string>\n#include <memory>", "Link* ", "std::shared_ptr<Link> ", "delete old;", "", "new Link{value, head}", "std::make_shared<Link>(Link{value, head})")
	unique := changed(t, "<string>", "<string>\n#include <memory>", "Link* old = head; head = head->below; delete old;", "head = std::move(head->below);",
		"Link* ", "std::unique_ptr<Link> ", "new Link{value, head}", "std::make_unique<Link>(Link{value, std::move(head)})")
	for name, test := range map[string]struct{ text, evidence, rest string }{
		"shared pointers": {shared, "Trail, in both phases", "10 passed []"},
		"unique pointers": {unique, "Trail, in both phases", "10 passed []"},
		"only to make":    {onlyIf("carves"), "makes no node to solve", "0 failed []"},
		"only to solve":   {onlyIf("!carves"), "too few nodes to have made the mazes", "0 failed []"},
		"a leak": {changed(t, "delete old;", ""), "Trail, in both phases",
			`10 passed [It leaks memory: in the case "square", 86 blocks from the new at main.cpp:24 were never deleted.]`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := must(assignment.BuiltIn("cs300"))
			s.Cases = slices.DeleteFunc(s.Cases, func(c assignment.Case) bool {
				return !slices.Contains([]string{"square", "sample run", "200 mazes"}, c.Name)
			})
			files := tree{"main.cpp": test.text, "old/stack.h": "std::stack<int> leftOver;"}
			result := must(Test(t.Context(), files.folder(t), s, Options{}))
			line := result.Rubric[5]
			rest := fmt.Sprint(line.Score, " ", result.Verdict(), " ", result.Notes)
			if rest != test.rest || !strings.Contains(line.Evidence, test.evidence) || !strings.Contains(line.Place.Text, "class Trail") {
				t.Errorf("%s: %+v", rest, line)
			}
		})
	}
}

func TestCountingLeavesAProgramAsItIs(t *testing.T) {
	needCompiler(t)
	r := must(buildNamed(t, tree{"main.cpp": `#include <cstdio>
		#include <new>
		bool write;
		int main() { try { new char[1ull << 60]; } catch (std::bad_alloc&) { std::fputs("refused", stderr); } }`}, "maze"))
	output := must(r.run(t.Context(), request("maze", "run")))
	if output.Ending != sandbox.Exited || output.Status != 0 || string(output.Stderr) != "refused" {
		t.Errorf("%+v", output.Outcome)
	}
}

func TestAProgramsCodeIsWithoutLeftovers(t *testing.T) {
	needEveryLanguage(t)
	for want, files := range map[string]tree{
		"[main.cpp a.h] true":     {"main.cpp": "#include \"a.h\"\nint main() {}", "a.h": "", "b.h": "", "mazeDrawer.cpp": "int main() {}"},
		"[main.c] false":          {"Makefile": "maze:\n\tcc main.c -o maze\n", "main.c": "int main() {}", "other.c": "int main() {}"},
		"[main.py a.py] false":    {"main.py": "import a\nprint(input())", "a.py": "", "b.py": ""},
		"[Main.java A.java] true": {"Main.java": "class Main { public static void main(String[] w) { new A(); } }", "A.java": "class A {}"},
	} {
		if files["Makefile"] != "" && runtime.GOOS != "linux" {
			continue // elsewhere, no debug information says what it has compiled
		}
		code := must(buildNamed(t, files, "maze")).codeOf("maze")
		var names []string
		for _, file := range code.Files {
			names = append(names, file.Name)
		}
		got := fmt.Sprint(names, code.IsAll)
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// rightVerdict is what the right program gets here. Only Linux can see its stack at work.
func rightVerdict() (verdict results.Verdict, looks int) {
	if runtime.GOOS == "linux" {
		return results.Passed, 0
	}
	return results.Warned, 1
}
