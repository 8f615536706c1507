package similar

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"maze/internal/course/results"
)

func pairsOf(t testing.TB, class []results.Student, starter ...results.File) []results.Pair {
	t.Helper()
	pairs, err := Pairs(t.Context(), class, starter)
	if err != nil {
		t.Fatal(err)
	}
	return pairs
}

// wantPairs takes the pairs as "0-1 2-5", in the order of the class.
func wantPairs(t *testing.T, pairs []results.Pair, wanted string, least float64) {
	t.Helper()
	var names []string
	for _, pair := range pairs {
		names = append(names, fmt.Sprintf("%d-%d", pair.A, pair.B))
		if pair.Share < least || pair.Share > 1 || len(pair.Passages) == 0 {
			t.Errorf("%d-%d share %.2f in %d passages, want %.2f at least", pair.A, pair.B, pair.Share, len(pair.Passages), least)
		}
	}
	slices.Sort(names)
	if strings.Join(names, " ") != wanted {
		t.Errorf("the pairs are %v, want %q", names, wanted)
	}
}

func TestADisguisedCopyIsTheOnlyPairInAnyLanguageAndClass(t *testing.T) {
	for seed, ending := range []string{".c", ".cpp", ".java", ".py"} {
		for _, size := range []int{2, 3, 5, 12, 40} {
			t.Run(fmt.Sprint(size, ending), func(t *testing.T) {
				a := newAuthor(100*seed+size, ending)
				program := a.functions(20)
				class := []results.Student{studentWith(a.file("main", program)), a.disguise(program, 60)}
				wantPairs(t, pairsOf(t, append(class, a.strangers(size-2)...)), "0-1", 0.8)
			})
		}
	}
}

func TestACopyShowsThoughBothHavePaddedIt(t *testing.T) {
	a := newAuthor(9, ".cpp")
	program := a.functions(20)
	class := []results.Student{a.disguise(program, 80), a.disguise(program, 80)}
	wantPairs(t, pairsOf(t, append(class, a.strangers(10)...)), "0-1", 0.15)
}

func TestARingOfSixShowsAndALibraryOfSixDoesNot(t *testing.T) {
	for _, others := range []int{0, 12} {
		a := newAuthor(others, ".cpp")
		program := a.functions(20)
		var class []results.Student
		for range 6 {
			class = append(class, a.disguise(program, 2))
		}
		// Five have a library beside their own code, and one has nothing but the library.
		library := a.file("stack", a.functions(9))
		class = slices.Concat(class, a.strangers(5, library), []results.Student{studentWith(library)}, a.strangers(others))
		wantPairs(t, pairsOf(t, class), "0-1 0-2 0-3 0-4 0-5 1-2 1-3 1-4 1-5 2-3 2-4 2-5 3-4 3-5 4-5", 0.7)
	}
}

func TestWhatMostOfTheClassHasCountsNeitherWay(t *testing.T) {
	for _, size := range []int{3, 5, 12} {
		a := newAuthor(size, ".java")
		given, program := a.file("Given", a.functions(100)), a.functions(10)
		class := a.strangers(size, given)
		wantPairs(t, pairsOf(t, class), "", 0)

		// Half of their own code is shared. With the given code it would be 10 or 110 functions in 120.
		class[0] = studentWith(given, a.file("Main", program, a.functions(10)))
		class[1] = studentWith(given, a.file("Main", program, a.functions(10)))
		pairs := pairsOf(t, class)
		wantPairs(t, pairs, "0-1", 0.45)
		if len(pairs) == 1 && pairs[0].Share > 0.6 {
			t.Errorf("the share is %.2f, want about a half", pairs[0].Share)
		}
	}
}

func TestStarterCodeDoesNotCountHoweverFewHaveKeptIt(t *testing.T) {
	a := newAuthor(1, ".py")
	starter := a.file("given", a.functions(40))
	class := slices.Concat(a.strangers(2, starter), a.strangers(10))
	wantPairs(t, pairsOf(t, class), "0-1", 0.6)
	untouched := studentWith(starter)
	wantPairs(t, pairsOf(t, append(class, untouched, untouched), starter), "", 0)
}

func TestWhatIsNoSignOfCopyingIsNotListed(t *testing.T) {
	a := newAuthor(2, ".cpp")
	tiny := studentWith(results.File{Name: "main.cpp", Text: `int main() { int rows; cin >> rows; cout << "to do" << endl; return 0; }`})
	given := a.file("given", a.functions(20))
	for name, class := range map[string][]results.Student{
		"nobody":                     nil,
		"no results and no sources":  {{}, {}, studentWith(), studentWith()},
		"tiny programs":              append(a.strangers(3), tiny, tiny),
		"the drawer":                 append(a.strangers(2, a.file("tools/mazeDrawer", a.functions(60))), a.strangers(3)...),
		"a starter that nobody gave": append(a.strangers(6, given), studentWith(given), studentWith(given)),
	} {
		t.Run(name, func(t *testing.T) { wantPairs(t, pairsOf(t, class), "", 0) })
	}
}

func TestAGroupWithTheSameFilesIsListedUnderItsFirstStudent(t *testing.T) {
	a := newAuthor(3, ".c")
	class := slices.Concat(slices.Repeat(a.strangers(1), 10), a.strangers(3))
	wantPairs(t, pairsOf(t, class), "0-1 0-2 0-3 0-4 0-5 0-6 0-7 0-8 0-9", 1)
}

func TestOldCopiesOfOnesOwnChangeNothing(t *testing.T) {
	a := newAuthor(4, ".cpp")
	program := a.functions(20)
	class := append([]results.Student{studentWith(a.file("main", program)), a.disguise(program[:12], 12)}, a.strangers(10)...)
	before := pairsOf(t, class)
	wantPairs(t, before, "0-1", 0.5)
	class[0] = studentWith(a.file("main", program), a.file("v1", program[:5]), a.file("v2", program[:15]), a.file("v3", program))
	after := pairsOf(t, class)
	if len(after) != 1 || after[0].Share != before[0].Share {
		t.Errorf("with old copies the pairs are %v, and without them %v", after, before)
	}
}

func TestPassagesNameTheSharedLinesAndNoStarterCode(t *testing.T) {
	a := newAuthor(5, ".cpp")
	first, second, starter := a.functions(2), a.functions(3), a.file("given", a.functions(5))
	gap := []string{"\n// one\nchar *** @;\n"}
	class := []results.Student{
		studentWith(starter, a.file("main", first, gap, second)),
		studentWith(a.file("b", []string{"\n\n"}, second), starter, a.file("a", first)),
	}
	// The last line of a function holds only its brace.
	want := []results.Passage{
		{A: results.Span{File: "main.cpp", First: 1, Last: 23}, B: results.Span{File: "a.cpp", First: 1, Last: 23}},
		{A: results.Span{File: "main.cpp", First: 28, Last: 62}, B: results.Span{File: "b.cpp", First: 3, Last: 37}},
	}
	got := pairsOf(t, class, starter)[0].Passages
	if !slices.Equal(got, want) {
		t.Errorf("the passages are %v, want %v", got, want)
	}
}

func TestStarterCodeInsideAFileIsNotLit(t *testing.T) {
	a := newAuthor(8, ".py")
	given := a.functions(5)
	student := studentWith(a.file("main", a.functions(2), given, a.functions(2)))
	got := pairsOf(t, []results.Student{student, student}, a.file("main", given))[0].Passages
	// The starter has lines 25 to 83. A run that counts may reach two lines into it.
	if len(got) != 2 || got[0].A.Last > 26 || got[1].A.First < 82 {
		t.Errorf("the passages are %v", got)
	}
}

func TestDisguisesLeaveTheShapeAsItWas(t *testing.T) {
	for name, texts := range map[string][2]string{
		"a.cpp":  {"#include <map>\nusing namespace std; if (n > 1) { cout << \"a\"; } x = 1;", "if(count>2)\n std :: cout<<'b'; /* c */ this->y=0;"},
		"A.java": {"package a;\nimport b.C;\npublic static int f(final int n) { return this.n; }", "long g(long m) { return m; }"},
		"a.py":   {"from a import b\ndef f(x):\n    '''Doc.'''\n    return x and True # c", "def g(y): return y and 1"},
	} {
		one, other := shapeOf(results.File{Name: name, Text: texts[0]}), shapeOf(results.File{Name: name, Text: texts[1]})
		if !slices.Equal(one.letters, other.letters) || len(one.letters) < 9 {
			t.Errorf("%s: the shapes are %s and %s", name, one.letters, other.letters)
		}
	}
}

func TestALargeRingLeavesRoomInTheListForAWeakerPair(t *testing.T) {
	a := newAuthor(6, ".cpp")
	class := a.strangers(200)
	program, half := a.functions(20), a.functions(10)
	for i := range 18 {
		class[i] = a.disguise(program, 1)
	}
	class[50], class[60] = a.disguise(half, 10), a.disguise(half, 10)
	pairs := pairsOf(t, class)
	last := pairs[len(pairs)-1]
	if len(pairs) != mostPairs || last.A != 50 || last.B != 60 || !slices.IsSortedFunc(pairs, likestFirst) {
		t.Errorf("there are %d pairs, and the last is %d-%d", len(pairs), last.A, last.B)
	}
	if !reflect.DeepEqual(pairs, pairsOf(t, class)) {
		t.Error("a second comparison gives other pairs")
	}
}

func TestTheIndexCountsAsGoingThroughEveryPairDoes(t *testing.T) {
	for seed := range 5 {
		a := newAuthor(seed, ".cpp")
		pool := a.functions(30)
		var class []results.Student
		for range 8 {
			class = append(class, a.disguise(pool[a.IntN(15):15+a.IntN(15)], 3))
		}
		x, _ := newIndex(t.Context(), class, nil)
		got, want := map[[2]int]int{}, map[[2]int]int{}
		_ = x.compare(t.Context(), func(a, b, shared int) { got[[2]int{a, b}] = shared })
		for b, second := range x.works {
			for a, first := range x.works[:b] {
				shared := slices.DeleteFunc(slices.Clone(first.runs), func(run int32) bool { return !slices.Contains(second.runs, run) })
				if len(shared) >= fewestRuns {
					want[[2]int{a, b}] = len(shared)
				}
			}
		}
		if len(want) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: the index counts %v, want %v", seed, got, want)
		}
	}
}

func TestACancelledComparisonGivesNoPairs(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pairs, err := Pairs(ctx, slices.Repeat(newAuthor(7, ".c").strangers(1), 2), nil)
	if pairs != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and %v", pairs, err)
	}
}

// Each student has 480 lines, half of them a library that a third of the class has. One in 20 has copied.
func BenchmarkPairs(b *testing.B) {
	for _, size := range []int{200, 2000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			a := newAuthor(size, ".cpp")
			var libraries []results.File
			for range 3 {
				libraries = append(libraries, a.file("stack", a.functions(20)))
			}
			var class []results.Student
			for i := range size {
				program := a.functions(20)
				class = append(class, studentWith(a.file("main", program), libraries[i%3]))
				if i%20 == 1 {
					class[i-1] = a.disguise(program, 20)
				}
			}
			for b.Loop() {
				found := len(pairsOf(b, class))
				if found != size/20 {
					b.Fatalf("found %d pairs, want %d", found, size/20)
				}
			}
		})
	}
}
