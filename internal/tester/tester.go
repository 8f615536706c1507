// Package tester builds students' programs, runs them on a suite, and has them judged: one, or a whole class.
package tester

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"maze/internal/judge"
	"maze/internal/marks"
	"maze/internal/sandbox"
	"maze/internal/submission"
	"maze/internal/suite"
	"maze/model"
	"maze/model/progress"

	"golang.org/x/sync/semaphore"
)

// compilers keeps as many builds going as there are cores. More would only take more memory.
var compilers = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))

// Test tests an executable, a source file, a folder or an archive. The build and each run's files stay
// in keepFolder, unless that is "". Whatever is wrong with the program is in the result, and not an error.
func Test(ctx context.Context, path string, s *suite.Suite, keepFolder string) (*marks.Result, error) {
	handedIn, err := submission.Single(path)
	if err != nil {
		return nil, err
	}
	if keepFolder == "" {
		return testInTemporaryFolder(ctx, handedIn, s)
	}
	entries, _ := os.ReadDir(keepFolder)
	if len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty; name a new folder to keep the runs in", keepFolder)
	}
	folder, err := filepath.Abs(keepFolder)
	if err != nil {
		return nil, err
	}
	return test(ctx, handedIn, s, folder)
}

// Confinement says what students' programs are kept from on this system, and what not.
func Confinement() marks.Confinement {
	confined, notConfined := sandbox.Confinement()
	return marks.Confinement{Confined: confined, NotConfined: notConfined}
}

func testInTemporaryFolder(ctx context.Context, handedIn submission.Submission, s *suite.Suite) (*marks.Result, error) {
	folder, err := os.MkdirTemp("", "maze-test-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // a leftover is no reason to lose the result
	return test(ctx, handedIn, s, folder)
}

func test(ctx context.Context, handedIn submission.Submission, s *suite.Suite, folder string) (*marks.Result, error) {
	buildFolder := filepath.Join(folder, marks.BuildRun)
	err := os.MkdirAll(buildFolder, 0o777)
	if err != nil {
		return nil, err
	}
	recipe := submission.Recipe{Command: s.Build.Command, Program: s.Build.Program, TimeLimit: s.Build.TimeLimit(), UseMakefile: s.Course == suite.ECS60}
	program, err := compile(ctx, func() (*submission.Program, error) { return handedIn.Build(ctx, buildFolder, recipe) })
	if err != nil {
		return unbuilt(s, err)
	}

	r := &runner{suite: s, program: program, folder: folder}
	trials, err := r.runSuite(progress.Part(ctx, 0.3, 0.9))
	if err != nil {
		return nil, err
	}
	r.locateCrash(ctx, trials)
	result := judge.Conclude(s, marks.Run{Name: marks.BuildRun, Output: program.Log}, trials)
	result.Forgiven = program.Forgiven
	return result, ctx.Err()
}

func compile(ctx context.Context, build func() (*submission.Program, error)) (*submission.Program, error) {
	err := compilers.Acquire(ctx, 1)
	if err != nil {
		return nil, err
	}
	defer compilers.Release(1)
	return build()
}

// unbuilt turns a failed build into a result if it is the student's doing. Any other error stays one.
func unbuilt(s *suite.Suite, err error) (*marks.Result, error) {
	build := marks.Run{Name: marks.BuildRun}
	failure, isStudents := errors.AsType[*submission.BuildError](err)
	switch {
	case errors.Is(err, submission.ErrNothing):
		build.Findings = []marks.Finding{marks.NothingHandedIn}
	case isStudents:
		finding := model.Finding{Code: marks.CodeBuild, Message: failure.Reason, Line: failure.Line}
		build.Findings, build.Output = []marks.Finding{{Finding: finding, File: failure.File}}, failure.Log
	default:
		return nil, err
	}
	return judge.Unbuilt(s, build), nil
}
