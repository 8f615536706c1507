package course

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/gradebook"
	"maze/internal/course/lang/cc"
	"maze/internal/course/lang/langtest"
	"maze/internal/course/results"
)

var classSize = flag.Int("students", 10, "the size of the class in BenchmarkClass")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const rightProgram = "testdata/right.cpp"

func needCompiler(t testing.TB) {
	langtest.Need(t, cc.Language)
}

// handIn gives a student the right program, with a comment that makes it their own.
func handIn(class string, student int, comment string) {
	folder := filepath.Join(class, fmt.Sprintf("student %03d", student))
	must(0, os.MkdirAll(folder, 0o777))
	source := fmt.Appendf(must(os.ReadFile(rightProgram)), "// %d %s\n", student, comment)
	must(0, os.WriteFile(filepath.Join(folder, "main.cpp"), source, 0o666))
}

func TestMain(m *testing.M) {
	cache := must(os.MkdirTemp("", "maze-cache-"))
	for _, name := range []string{"XDG_CACHE_HOME", "LocalAppData"} {
		must(0, os.Setenv(name, cache))
	}
	status := m.Run()
	must(0, os.RemoveAll(cache))
	os.Exit(status)
}

func TestACorrectProgramIsNotBlamed(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	result := must(Test(t.Context(), rightProgram, must(assignment.BuiltIn("cs300")), Options{}))
	score, most := result.Score()
	verdict, looks := rightVerdict()
	if result.Verdict() != verdict || score != most || len(result.Look) != looks || len(result.Forgiven)+len(result.Notes) > 0 {
		t.Errorf("%s with %v of %v: %+v %v %v", result.Verdict(), score, most, result.Problems, result.Forgiven, result.Look)
	}
}

// unlucky crashes in every second run or so, as its chance has it.
const unlucky = `#include <random>
int main() {
    int* none = nullptr;
    return std::random_device()() % 2 ? *none : 0;
}
`

func TestAFaultOfChanceGivesOneResultAndItsCommandRepeatsIt(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	source, s := filepath.Join(t.TempDir(), "main.cpp"), must(assignment.BuiltIn("cs300"))
	must(0, os.WriteFile(source, []byte(unlucky), 0o666))
	crashes := func(result *results.Result) (pattern []bool) {
		for _, run := range result.Runs {
			pattern = append(pattern, slices.ContainsFunc(run.Findings, func(f results.Finding) bool { return f.Code == results.CodeCrash }))
		}
		return pattern
	}
	other := must(Test(t.Context(), source, s, Options{Seed: 1}))
	first, second := must(Test(t.Context(), source, s, Options{})), must(Test(t.Context(), source, s, Options{}))
	if !slices.Equal(crashes(first), crashes(second)) || slices.Equal(crashes(first), crashes(other)) {
		t.Fatalf("crashes in\n%v, then in\n%v, and with another seed in\n%v", crashes(first), crashes(second), crashes(other))
	}
	if runtime.GOOS == "windows" {
		return
	}
	for i, run := range second.Runs[1:] {
		err := exec.Command("sh", "-c", run.CommandIn(second.Kept)).Run()
		if (err != nil) != crashes(second)[1+i] {
			t.Errorf("%s gives %v", run.Command, err)
		}
	}
}

// grade grades a class by the first of CS300's cases.
func grade(ctx context.Context, class, folder string, update func(results.Class)) (results.Class, error) {
	s := must(assignment.BuiltIn("cs300"))
	s.Cases = s.Cases[:1]
	return Grade(ctx, Grading{Download: class, Folder: folder, Suite: s, Update: update})
}

func ignore(results.Class) {}

func TestAnInterruptedGradingKeepsItsResultsAndTheGradersMarks(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	class, folder := t.TempDir(), t.TempDir()
	handIn(class, 1, "")
	first := must(grade(t.Context(), class, folder, ignore))
	override := results.Override{Score: 7, Comment: "late"}
	must(0, gradebook.SetOverride(folder, first.Students[0], &override))

	handIn(class, 2, "")
	ctx, cancel := context.WithCancel(t.Context())
	known, err := grade(ctx, class, folder, func(results.Class) { cancel() })
	if !errors.Is(err, context.Canceled) || known.Tested() != 1 || known.Students[0].Score() != override.Score {
		t.Errorf("%v, with %+v", err, known.Students)
	}

	ctx, cancel = context.WithCancel(t.Context())
	known, _ = Grade(ctx, Grading{Download: class, Folder: folder, Suite: must(assignment.BuiltIn("cs300")), Update: func(results.Class) { cancel() }})
	if known.Tested() != 0 {
		t.Error("a result of another suite is taken")
	}
}

func TestRecallGivesTheGradedClassWithoutItsDownloadOrANewRun(t *testing.T) {
	needCompiler(t)
	class, folder := t.TempDir(), t.TempDir()
	handIn(class, 1, "")
	handIn(class, 2, "// another")
	graded := must(grade(t.Context(), class, folder, ignore))
	must(0, gradebook.SetOverride(folder, graded.Students[1], &results.Override{Score: 7, Comment: "late"}))
	graded = must(grade(t.Context(), class, folder, ignore))
	must(0, os.RemoveAll(class))
	s := must(assignment.BuiltIn("cs300"))
	s.Cases = s.Cases[:1] // as it was graded
	recalled := must(Recall(t.Context(), folder, s))
	if recalled.Done() != 2 || recalled.Students[1].Score() != 7 || !reflect.DeepEqual(recalled, graded) {
		t.Errorf("%d are recalled, the second with %v", recalled.Done(), recalled.Students[1].Score())
	}
	other := must(Recall(t.Context(), folder, must(assignment.BuiltIn("cs300"))))
	if other.Done() != 0 {
		t.Errorf("%d have a result under another suite", other.Done())
	}
}

func TestReportsInTheClassAreNoStudentAndHideNone(t *testing.T) {
	needCompiler(t)
	class := t.TempDir()
	must(0, os.Mkdir(filepath.Join(class, "a"), 0o777))
	must(0, os.Mkdir(filepath.Join(class, "b"), 0o777))
	emptyZip := "PK\x05\x06" + strings.Repeat("\x00", 18)
	must(0, os.WriteFile(filepath.Join(class, "b", "homework.zip"), []byte(emptyZip), 0o666))
	for _, folder := range []string{".", "b"} {
		_, err := grade(t.Context(), class, filepath.Join(class, folder), ignore)
		if err == nil {
			t.Errorf("the reports went into %s", folder)
		}
	}
	for _, folder := range []string{"marks 1", "out/marks 2", "marks 1", "out/marks 2"} {
		students := must(grade(t.Context(), class, filepath.Join(class, folder), ignore)).Students
		if len(students) != 2 || !strings.Contains(students[1].Result.Problems[0].Finding.Message, "no C, C++, Java or Python source") {
			t.Errorf("into %s: %d students, and %+v", folder, len(students), students[1].Result.Problems)
		}
	}
}

func TestOurOwnTroubleIsNoMarkAndIsNotKept(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	class, folder := t.TempDir(), t.TempDir()
	handIn(class, 1, "")
	handIn(class, 2, "")
	obstacle := filepath.Join(folder, ".maze-grading", "work") // a file, where the work is to be kept
	must(0, os.MkdirAll(filepath.Dir(obstacle), 0o777))
	must(0, os.WriteFile(obstacle, nil, 0o666))
	for _, student := range must(grade(t.Context(), class, folder, ignore)).Students {
		if student.Result != nil || len(student.Look()) != 1 {
			t.Errorf("%+v", student)
		}
	}
	must(0, os.Remove(obstacle))
	if must(grade(t.Context(), class, folder, ignore)).Tested() != 2 {
		t.Error("the trouble was kept")
	}
}

func TestALinkIsNotReadAsARunsFile(t *testing.T) {
	folder := t.TempDir()
	if os.Symlink(must(filepath.Abs(rightProgram)), filepath.Join(folder, "maze_1.txt")) != nil {
		t.Skip("links cannot be made here")
	}
	files := must(readFiles(folder, 1<<20))
	if len(files) > 0 {
		t.Error("a file from elsewhere was read")
	}
}

// BenchmarkTest times the test of a correct program that is built already.
func BenchmarkTest(b *testing.B) {
	needCompiler(b)
	program, s := filepath.Join(b.TempDir(), "right"), must(assignment.BuiltIn("cs300"))
	must(0, exec.Command("g++", rightProgram, "-o", program).Run())
	for b.Loop() {
		must(Test(b.Context(), program, s, Options{}))
	}
}

// BenchmarkClass holds grading, and grading again after one change, against a shell loop that only
// builds each program and repeats its runs.
func BenchmarkClass(b *testing.B) {
	needCompiler(b)
	class, s := b.TempDir(), must(assignment.BuiltIn("cs300"))
	for student := range *classSize {
		handIn(class, student, "")
	}
	var script strings.Builder
	script.WriteString(`for student in "$1"/*; do work=$(mktemp -d); g++ "$student"/*.cpp -o "$work/program"; cd "$work"` + "\n")
	for _, run := range must(Test(b.Context(), rightProgram, s, Options{})).Runs {
		script.WriteString(run.Command + "\n")
	}
	script.WriteString(`cd /; rm -r "$work"; done`)
	seconds := func(work func()) float64 {
		began := time.Now()
		work()
		return time.Since(began).Seconds()
	}
	for b.Loop() {
		how := Grading{Download: class, Folder: b.TempDir(), Suite: s, Update: ignore}
		grade := func() { must(Grade(b.Context(), how)) }
		b.ReportMetric(seconds(func() { must(0, exec.Command("sh", "-ec", script.String(), "sh", class).Run()) }), "loop-s")
		b.ReportMetric(seconds(grade), "grade-s")
		handIn(class, 0, how.Folder)
		b.ReportMetric(seconds(grade), "regrade-s")
	}
}

func TestAProgramIsToldOfItsOwnCourse(t *testing.T) {
	needCompiler(t)
	idle := filepath.Join(t.TempDir(), "main.cpp")
	must(0, os.WriteFile(idle, []byte("int main() {}"), 0o666))
	// The second has no program of any name that its suite starts.
	for _, test := range []struct{ path, course, want string }{{rightProgram, "cs61b", "CS300"}, {rightProgram, "dante", "CS300"}, {idle, "cs61b", ""}} {
		s := must(assignment.BuiltIn(assignment.Course(test.course)))
		s.Cases, s.Limits.Seconds = []assignment.Case{s.Cases[0], s.Cases[len(s.Cases)-2]}, 0.2
		look := strings.Join(must(Test(t.Context(), test.path, s, Options{})).Look, " ")
		_, named, _ := strings.Cut(look, "This looks like a program for ")
		named, _, _ = strings.Cut(named, ",")
		if named != test.want {
			t.Errorf("%s under %s: %q", test.path, test.course, look)
		}
	}
}
