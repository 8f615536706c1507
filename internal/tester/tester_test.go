package tester

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/marks"
	"maze/internal/submission"
	"maze/internal/suite"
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
	if submission.Compiler() == "" {
		t.Skip("there is no C++ compiler")
	}
}

// handIn gives a student the right program, with a comment that makes it their own.
func handIn(class string, student int, comment string) {
	folder := filepath.Join(class, fmt.Sprintf("student %03d", student))
	must(0, os.MkdirAll(folder, 0o777))
	source := fmt.Appendf(must(os.ReadFile(rightProgram)), "// %d %s\n", student, comment)
	must(0, os.WriteFile(filepath.Join(folder, "main.cpp"), source, 0o666))
}

func TestACorrectProgramIsNotBlamed(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	result := must(Test(t.Context(), rightProgram, must(suite.BuiltIn(suite.CS300)), ""))
	score, most := result.Score()
	if result.Verdict() != marks.Passed || score != most || len(result.Forgiven) > 0 {
		t.Errorf("%s with %v of %v: %+v %v", result.Verdict(), score, most, result.Problems, result.Forgiven)
	}
}

func TestAnInterruptedGradingKeepsItsResultsAndTheGradersMarks(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	class, folder, s := t.TempDir(), t.TempDir(), must(suite.BuiltIn(suite.CS300))
	s.Cases = s.Cases[:1]
	handIn(class, 1, "")
	first := must(Grade(t.Context(), class, folder, s, func(marks.Class) {}))
	override := marks.Override{Score: 7, Comment: "late"}
	must(0, SetOverride(folder, first.Students[0], &override))

	handIn(class, 2, "")
	ctx, cancel := context.WithCancel(t.Context())
	known, err := Grade(ctx, class, folder, s, func(marks.Class) { cancel() })
	if !errors.Is(err, context.Canceled) || known.Tested() != 1 || known.Students[0].Score() != override.Score {
		t.Errorf("%v, with %+v", err, known.Students)
	}

	s.Cases[0].Rows++
	ctx, cancel = context.WithCancel(t.Context())
	known, _ = Grade(ctx, class, folder, s, func(marks.Class) { cancel() })
	if known.Tested() != 0 {
		t.Error("a result of another suite is taken")
	}
}

func TestReportsInTheClassAreNoStudentAndHideNone(t *testing.T) {
	class, s := t.TempDir(), must(suite.BuiltIn(suite.CS300))
	must(0, os.Mkdir(filepath.Join(class, "a"), 0o777))
	must(0, os.Mkdir(filepath.Join(class, "b"), 0o777))
	emptyZip := "PK\x05\x06" + strings.Repeat("\x00", 18)
	must(0, os.WriteFile(filepath.Join(class, "b", "homework.zip"), []byte(emptyZip), 0o666))
	for _, folder := range []string{".", "b"} {
		_, err := Grade(t.Context(), class, filepath.Join(class, folder), s, func(marks.Class) {})
		if err == nil {
			t.Errorf("the reports went into %s", folder)
		}
	}
	for _, folder := range []string{"marks 1", "marks 2", "marks 1"} {
		students := must(Grade(t.Context(), class, filepath.Join(class, folder), s, func(marks.Class) {})).Students
		if len(students) != 2 || !strings.Contains(students[1].Result.Problems[0].Finding.Message, "no C++ source") {
			t.Errorf("into %s: %d students, and %+v", folder, len(students), students[1].Result.Problems)
		}
	}
}

func TestDamagedOverridesAreNotOverwritten(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, overridesName)
	must(0, os.WriteFile(path, []byte(`{"marks": {"1": {"score": 5,}}}`), 0o666))
	err := SetOverride(folder, marks.Student{ID: "2"}, &marks.Override{})
	if err == nil || !strings.Contains(string(must(os.ReadFile(path))), `"score": 5`) {
		t.Error("the grader's marks are lost: ", err)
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
	program, s := filepath.Join(b.TempDir(), "right"), must(suite.BuiltIn(suite.CS300))
	must(0, exec.Command("g++", rightProgram, "-o", program).Run())
	for b.Loop() {
		must(Test(b.Context(), program, s, ""))
	}
}

// BenchmarkClass holds grading, and grading again after one change, against a shell loop that only
// builds each program and runs the same cases.
func BenchmarkClass(b *testing.B) {
	needCompiler(b)
	class, s := b.TempDir(), must(suite.BuiltIn(suite.CS300))
	for student := range *classSize {
		handIn(class, student, "")
	}
	var script strings.Builder
	script.WriteString(`for student in "$1"/*; do work=$(mktemp -d); g++ "$student"/*.cpp -o "$work/a"; cd "$work"` + "\n")
	for _, c := range s.Cases {
		script.WriteString(strings.Repeat("printf '"+s.Input(c)+"\\n\\n' | ./a\n", c.Runs))
	}
	script.WriteString(`cd /; rm -r "$work"; done`)
	seconds := func(work func()) float64 {
		began := time.Now()
		work()
		return time.Since(began).Seconds()
	}
	for b.Loop() {
		folder := b.TempDir()
		grade := func() { must(Grade(b.Context(), class, folder, s, func(marks.Class) {})) }
		b.ReportMetric(seconds(func() { must(0, exec.Command("sh", "-ec", script.String(), "sh", class).Run()) }), "loop-s")
		b.ReportMetric(seconds(grade), "grade-s")
		handIn(class, 0, folder)
		b.ReportMetric(seconds(grade), "regrade-s")
	}
}
