package audit

import (
	"fmt"
	"strings"
	"testing"

	"maze/internal/course/assignment"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
)

func source(name, text string) Program {
	return Program{
		Code:       project.Code{Files: []results.File{{Name: name, Text: text}}, IsAll: true},
		OtherExits: func(func(first, second []project.Blocks) bool) {},
	}
}

// summary gives an outcome with its line, as in "broken 3".
func summary(v Verdict) string {
	return fmt.Sprint([]string{"kept", "unsure", "broken"}[v.Outcome], " ", v.Place.Line)
}

func TestAForbiddenName(t *testing.T) {
	for _, test := range [][4]string{
		{"a.cpp", "std::stack", "int x;\n::std::stack<int> s;", "broken 2"},
		{"a.cpp", "std::stack", "using namespace std;\nstack<vector<int>> s;", "broken 2"},
		{"a.cpp", "std::stack", "using std::stack;\nstack<int> stack;", "broken 2"},
		{"a.cpp", "std::stack", "using Trail = std::stack<int>;", "broken 1"},
		{"a.cpp", "std::stack", "#ifndef A_H\n#define A_H\nstd::stack<int> s;\n#endif", "broken 3"},
		{"a.cpp", "std::stack", "#include <stack>\nusing std::stack;\n// std::stack\nauto s = \"std::stack\";", "kept 0"},
		{"a.cpp", "std::stack", "using namespace std;\ntemplate<class T> class stack {};\nstack<int> s;", "kept 0"},
		{"a.cpp", "std::stack", "using namespace std;\nPile<int> stack;\nint n = stack.size();", "kept 0"},
		{"a.cpp", "std::stack", "using namespace std;\nmine::stack<int> s;", "kept 0"},
		{"a.cpp", "std::stack", "#if 0\nstd::stack<int> s;\n#endif", "kept 0"},
		{"a.cpp", "std::stack", "#ifdef DEBUG\nstd::stack<int> s;\n#endif", "unsure 2"},
		{"a.c", "qsort", "void f() {\nqsort(a, 3, 4, g); }", "broken 2"},
		{"a.c", "qsort", "void qsort(int* a) {}\nvoid f() { qsort(a); }", "kept 0"},
		{"a.c", "goto", "void f() { goto end; }", "broken 1"},
		{"A.java", "java.util.Stack", "import java.util.*;\nclass A { Object s = new Stack(); }", "broken 2"},
		{"A.java", "java.util.Stack", "import java.util.Stack;\nclass A { Stack<A> s; }", "broken 2"},
		{"A.java", "java.util.Stack", "import java.util.*;\nclass Stack<T> {}\nclass A { Stack<A> s; }", "kept 0"},
		{"a.py", "collections.deque", "from collections import Counter, deque\nq = deque()", "broken 2"},
		{"a.py", "collections.deque", "import collections\nq = collections.deque()", "broken 2"},
		{"a.py", "collections.deque", "from collections import deque as d\nq = d()", "unsure 1"},
		{"a.py", "heapq", "from heapq import heappush\nheappush(a, 1)", "unsure 1"},
	} {
		got := Check(assignment.Line{Forbid: []string{test[1]}}, source(test[0], test[2]))
		if summary(got) != test[3] {
			t.Errorf("%q: %+v, want %s", test[2], got, test[3])
		}
	}
}

func TestARequiredName(t *testing.T) {
	for _, test := range [][3]string{
		{"DisjSets", "\nclass DisjSets {};", "kept 2"},
		{"std::queue", "using namespace std;\nqueue<int> q;", "kept 2"},
		{"std::queue", "class queue {};", "unsure 1"},
		{"std::queue", "#include <queue>\n// std::queue", "broken 0"},
	} {
		got := Check(assignment.Line{Require: []string{test[0]}}, source("a.cpp", test[1]))
		if summary(got) != test[2] {
			t.Errorf("%q: %+v, want %s", test[1], got, test[2])
		}
	}
}

func TestWhatIsLackingIsOnlyADoubtWhereThereMayBeMoreCode(t *testing.T) {
	p := source("a.cpp", "int main() {}")
	p.Code.IsAll = false
	for _, line := range []assignment.Line{{Require: []string{"sort"}}, {Rule: assignment.LinkedStack}, {Rule: assignment.SmartUnion}} {
		for _, got := range []Verdict{Check(line, p), Check(line, Program{})} {
			if got.Outcome != Unsure {
				t.Errorf("%+v: %+v", line, got)
			}
		}
	}
}

func TestALineHasItsWorstVerdict(t *testing.T) {
	line := assignment.Line{Require: []string{"main"}, Forbid: []string{"goto", "qsort", "system"}}
	got := Check(line, source("a.c", "int main() {\n  system(\"ls\");   goto a; }"))
	want := Verdict{Broken, "it uses goto, which is forbidden; it uses system, which is forbidden", results.Frame{File: "a.c", Line: 2, Text: `system("ls"); goto a; }`}}
	if got != want {
		t.Errorf("%+v", got)
	}
}

const (
	linkedPile = "template<class T> class Pile { struct Link { T v; Link* rest; }; Link* head;\n" +
		"void put(T v) { head = new Link{v, head}; } void drop() { head = head->rest; } };\n"
	handedNodes = "struct Room { Room* below; };\ntemplate<class T> class Pile { T* head; void put(T*); };\n" +
		"template<class T> void Pile<T>::put(T* n) { n->below = head; head = n; }\n"
	usingPile = "int main() { Pile<Room> p; }\n"
)

func TestALinkedStackByItsCodeAlone(t *testing.T) {
	for _, test := range [][3]string{
		{"a.cpp", linkedPile + usingPile, "unsure 1"},
		{"a.cpp", handedNodes + usingPile, "unsure 2"},
		{"a.cpp", "template<class T> class Pile { std::list<T> all; };" + usingPile, "unsure 1"},
		{"a.cpp", "template<class T> class Pile { T v[9]; int below[9], top; void drop() { top = below[top]; } };" + usingPile, "unsure 1"},
		{"a.cpp", linkedPile + "int main() {}", "broken 1"},
		{"a.cpp", linkedPile + "int main() { std::stack<int> s; }", "broken 3"},
		{"a.cpp", strings.TrimPrefix(linkedPile, "template<class T>") + "int main() { Pile p; }", "broken 1"},
		{"a.cpp", "template<class T> class Pile { vector<T> v; void put(T x) { this->v.push_back(x); } };" + usingPile, "broken 1"},
		{"a.cpp", "template<class T> class Pile { T* v; int n; void put(T x) { v[n++] = x; } };" + usingPile, "broken 1"},
		{"a.cpp", "int main() {}", "broken 0"},
		{"a.c", "int main() {}", "unsure 0"},
		{"a.py", "stack = []", "unsure 0"},
		{"A.java", "class A { java.util.Stack<A> s; }", "broken 1"},
		{"A.java", "class Link<T> { Link<T> rest; }\nclass A { java.util.Stack<A> s; }", "unsure 2"},
	} {
		got := Check(assignment.Line{Rule: assignment.LinkedStack}, source(test[0], test[1]))
		if summary(got) != test[2] {
			t.Errorf("%q: %+v, want %s", test[1], got, test[2])
		}
	}
}

func TestALinkedStackByItsNodes(t *testing.T) {
	aliased := "template<class T> class Pile { struct Link; typedef Link* To; struct Link { To rest; }; };"
	for name, test := range map[string]struct {
		text                    string
		perMaze, inSolving      int
		turns                   int
		isSolvingSameForAnyExit bool
		isPathWrong             bool
		want                    Outcome
	}{
		"both phases":                   {text: linkedPile, perMaze: 100, inSolving: 37, turns: 20, want: Kept},
		"links by another name":         {text: aliased, perMaze: 100, inSolving: 37, want: Kept},
		"only to make":                  {text: linkedPile, perMaze: 100, turns: 20, want: Broken},
		"only to solve":                 {text: linkedPile, inSolving: 37, turns: 20, want: Broken},
		"only for show":                 {text: linkedPile, want: Broken},
		"a solver that floods":          {text: linkedPile, perMaze: 100, inSolving: 101, isSolvingSameForAnyExit: true, want: Unsure},
		"only to turn the path round":   {text: linkedPile, perMaze: 100, inSolving: 20, want: Unsure},
		"a path with its dead ends":     {text: linkedPile, perMaze: 100, inSolving: 20, isPathWrong: true, want: Kept},
		"a pool of nodes":               {text: linkedPile, inSolving: 37, want: Unsure},
		"nodes that it is handed":       {text: handedNodes, want: Unsure},
		"nodes that are not counted":    {text: linkedPile + "Link* n = new (nothrow) Link;", want: Unsure},
		"the library's stack beside it": {text: linkedPile + "std::stack<int> s;", perMaze: 100, inSolving: 37, want: Unsure},
	} {
		p := source("a.cpp", test.text+usingPile)
		blocks := func(nodes int) []project.Blocks {
			return []project.Blocks{{Template: "Pile", Made: nodes, Turns: test.turns}, {Made: 12345}}
		}
		for _, mazes := range []int{3, 200, 200, 200} {
			p.Runs = append(p.Runs, Run{Blocks: blocks(mazes*test.perMaze + test.inSolving), Mazes: mazes, Cells: 100 * mazes, Steps: 20, IsPathWrong: test.isPathWrong})
		}
		if !test.isSolvingSameForAnyExit {
			p.OtherExits = func(yield func(first, second []project.Blocks) bool) {
				yield(blocks(test.perMaze+test.inSolving), blocks(test.perMaze+test.inSolving/2))
			}
		}
		got := Check(assignment.Line{Rule: assignment.LinkedStack}, p)
		if got.Outcome != test.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestASmartUnion(t *testing.T) {
	const bySize = "if (s[b] < s[a]) { s[b] += s[a]; s[a] = b; } else { s[a] += s[b]; s[b] = a; }"
	called := func(body string) string {
		return "class Sets { void join(int a, int b); };\nvoid Sets::join(int a, int b) { " + body + " }\nint main() { sets.join(1, 2); }"
	}
	for _, test := range [][3]string{
		{"a.cpp", called(bySize), "kept 2"},
		{"a.cpp", called("if (s[b] < s[a]) s[a] = b; else { if (s[a] == s[b]) --s[a]; s[b] = a; }"), "kept 2"},
		{"a.cpp", called("if (n[a] < n[b]) std::swap(a, b); up[b] = a; n[a] += n[b];"), "kept 2"},
		{"a.cpp", called("if (n[a] < n[b]) { int t = a; a = b; b = t; } up[b] = a; n[a] = n[a] + n[b];"), "kept 2"},
		{"a.cpp", called("int p = -s[a], q = -s[b]; if (p >= q) { s[b] = a; s[a] = -(p + q); } else { s[a] = b; s[b] = -(p + q); }"), "kept 2"},
		{"a.cpp", called("if (a->rank > b->rank) b->up = a; else { a->up = b; if (a->rank == b->rank) b->rank++; }"), "kept 2"},
		{"a.cpp", called("if (v[a].n < v[b].n) { v[a].up = b; v[b].n += v[a].n; } else { v[b].up = a; v[a].n += v[b].n; }"), "kept 2"},
		{"a.cpp", called("if (abs(s.at(a)) < abs(s.at(b))) { s.at(b) += s.at(a); s.at(a) = b; } else { s.at(a) += s.at(b); s.at(b) = a; }"), "kept 2"},
		{"a.cpp", called("int big = n[a] > n[b] ? a : b, small = a + b - big; up[small] = big; n[big] += n[small];"), "kept 2"},
		{"a.cpp", "void hang(int p, int q) { s[p] += s[q]; s[q] = p; }\nint main() { if (s[root(a)] < s[root(b)]) hang(root(a), root(b)); else hang(root(b), root(a)); }", "kept 2"},
		{"a.py", "def join(a, b):\n  if n[a] < n[b]:\n    a, b = b, a\n  up[b] = a\n  n[a] += n[b]\njoin(1, 2)", "kept 2"},
		{"a.cpp", strings.Replace(called(bySize), "sets.join(1, 2);", "", 1), "unsure 2"},
		{"a.cpp", called("if (s[b] < s[a]) s[a] = b; else s[b] = a;"), "unsure 0"},
		{"a.cpp", called("s[a] += s[b]; s[b] = a;"), "unsure 0"},
		{"a.cpp", called("s[b] = a; if (far[b] > far[a]) { far[b] = far[a] + 1; from[b] = a; }"), "unsure 0"},
		{"a.cpp", called("s[b] = a;"), "broken 0"},
		{"a.cpp", called("if (a < b) s[b] = a; else s[a] = b;"), "broken 0"},
	} {
		got := Check(assignment.Line{Rule: assignment.SmartUnion}, source(test[0], test[1]))
		if summary(got) != test[2] {
			t.Errorf("%q: %+v, want %s", test[1], got, test[2])
		}
	}

	walked := source("a.cpp", called(bySize))
	walked.DeadEnds, walked.Cells = 100, 1000
	got := Check(assignment.Line{Rule: assignment.SmartUnion}, walked)
	if got.Outcome != Unsure || !strings.Contains(got.Evidence, "only 10% of its cells") {
		t.Errorf("%+v", got)
	}
}

func FuzzCheck(f *testing.F) {
	f.Add(linkedPile + handedNodes + usingPile)
	f.Add("#if\n#else\n#endif\n#endif\n) } s[a] < s[b] { ( template < class")
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"a.cpp", "a.py"} {
			for _, rule := range []assignment.SourceRule{assignment.LinkedStack, assignment.SmartUnion} {
				got := Check(assignment.Line{Rule: rule, Forbid: []string{"std::stack", "a"}, Require: []string{"b.c"}}, source(name, text))
				if got.Evidence == "" || got.Place.Line > 1+strings.Count(text, "\n") {
					t.Fatalf("%+v", got)
				}
			}
		}
	})
}
