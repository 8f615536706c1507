// Package course builds students' programs, runs them as the judge asks, and keeps what they left: one, or a whole class.
package course

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"maze/internal/course/assignment"
	"maze/internal/course/judge"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/internal/course/submission"
	"maze/model/progress"

	"golang.org/x/sync/semaphore"
)

// compilers keeps as many builds going as there are cores. More would only take more memory.
var compilers = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))

// Options are for the test of one program.
type Options struct {
	Seed int64 // gives the program other chance
	// Keep is a new folder in which the build and every run stay. Without one, the program and its
	// problems' runs are kept in the user's cache.
	Keep             string
	AllowsUnconfined bool // the program may run where it cannot be confined
}

// job is the test of one submission.
type job struct {
	handedIn  submission.Submission
	suite     *assignment.Suite
	seed      int64
	cache     string // for what a class's builds share, or ""
	isInClass bool
}

// Test tests an executable, a source file, a folder or an archive.
// Whatever is wrong with the program is in the result, and not an error. Where it cannot be confined, the error is a *sandbox.Refusal.
func Test(ctx context.Context, path string, s *assignment.Suite, options Options) (*results.Result, error) {
	_, err := judge.Vet(s)
	if err != nil {
		return nil, err
	}
	handedIn, err := submission.Single(path)
	if err != nil {
		return nil, err
	}
	ctx, err = sandbox.Admit(ctx, sandbox.Need{AllowsUnconfined: options.AllowsUnconfined})
	if err != nil {
		return nil, err
	}
	j := job{handedIn: handedIn, suite: s, seed: options.Seed}
	if options.Keep != "" {
		return j.runAndKeepAll(ctx, options.Keep)
	}
	cache := lastTestFolder(path)
	result, isKept, err := j.runAndKeepProblems(ctx, cache)
	if result == nil {
		return nil, err
	}
	if isKept { // a cache that cannot be written is no reason to lose the result
		result.Kept = cache
	}
	return result, nil
}

// Confinement says what students' programs are kept from on this system, and what not.
func Confinement() results.Confinement {
	confined, notConfined := sandbox.Confinement()
	return results.Confinement{Confined: confined, NotConfined: notConfined}
}

func (j job) runAndKeepAll(ctx context.Context, folder string) (*results.Result, error) {
	entries, _ := os.ReadDir(folder)
	if len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty; name a new folder to keep the runs in", folder)
	}
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	work, remove, err := sandbox.TempFolder("test")
	if err != nil {
		return nil, err
	}
	defer remove()
	result, r, err := j.run(ctx, work)
	if err == nil {
		err = os.CopyFS(folder, os.DirFS(work))
	}
	if err != nil || r == nil || !r.needsKeeping() {
		return result, err
	}
	result.Kept = folder
	return result, r.keepPrograms(folder)
}

// runAndKeepProblems tests in a temporary folder, and puts the evidence in place of another folder, unless that is "".
// If only that fails, it returns the result with the error. isKept says that the program is there.
func (j job) runAndKeepProblems(ctx context.Context, keep string) (result *results.Result, isKept bool, err error) {
	folder, remove, err := sandbox.TempFolder("test")
	if err != nil {
		return nil, false, err
	}
	defer remove()
	result, r, err := j.run(ctx, folder)
	if err != nil || keep == "" {
		return result, false, err
	}
	err = os.RemoveAll(keep)
	if err != nil || r == nil || len(result.Problems) == 0 {
		return result, false, err
	}
	err = r.keepProblems(result, keep)
	return result, err == nil && r.needsKeeping(), err
}

// run builds and marks the submission in a folder. It returns no runner if there is no program.
func (j job) run(ctx context.Context, folder string) (result *results.Result, r *runner, err error) {
	s := withinMemory(j.suite)
	all, err := j.buildAll(ctx, s, s.Programs(), folder)
	if err != nil {
		result, err = unbuilt(s, err)
	} else {
		r = newRunner(ctx, s, all, folder)
		result, err = j.mark(ctx, r)
	}
	if err == nil {
		result.Sources = all.code
		j.noteOtherCourse(progress.Silent(ctx), result, all, folder)
		err = ctx.Err()
	}
	if err != nil {
		return nil, nil, err
	}
	return result, r, nil
}

func (j job) mark(ctx context.Context, r *runner) (*results.Result, error) {
	s, program := r.suite, r.together()
	runnable := judge.Program{Run: r.run, HasOurChance: program.HasOurChance, BuildLog: program.Log, Code: r.codeOf}
	result, err := judge.Mark(progress.Part(ctx, 0.3, 1), s, runnable, j.seed)
	if err == nil && !result.OK() {
		err = checkDisk(r.folder)
	}
	if err != nil {
		return nil, err
	}
	result.Forgiven = program.Forgiven
	if !result.OK() {
		result.Look = append(result.Look, program.Doubts...)
	}
	if r.hasRunOutOfMemory.Load() && s.Limits != j.suite.Limits {
		result.Look = append(result.Look, fmt.Sprintf("This computer had only %d of the suite's %d MB of memory, and a run needed more.", s.Limits.MemoryMB, j.suite.Limits.MemoryMB))
	}
	switch {
	case !program.HasSources && len(program.Forgiven) > 0, !program.HasSources && j.isInClass:
		result.Look = append(result.Look, project.NoSource)
	case program.HasSources && program.IsUnproven:
		result.Look = append(result.Look, "The build was not seen to compile the sources, so the program may be another one.")
	}
	return result, nil
}

// withinMemory returns a suite whose runs fit into a container's memory.
func withinMemory(s *assignment.Suite) *assignment.Suite {
	fitting := *s
	fitting.Limits.MemoryMB = min(s.Limits.MemoryMB, sandbox.Memory()>>20)
	return &fitting
}

// checkDisk fails if the disk is full, which is then why a program's files are missing.
func checkDisk(folder string) error {
	probe := filepath.Join(folder, "is-there-room")
	defer os.Remove(probe)
	return os.WriteFile(probe, make([]byte, 1<<20), 0o666)
}

func compile(ctx context.Context, build func() (*project.Program, error)) (*project.Program, error) {
	err := compilers.Acquire(ctx, 1)
	if err != nil {
		return nil, err
	}
	defer compilers.Release(1)
	return build()
}

// unbuilt turns a failed build into a result if it is the student's doing. Any other error stays one.
func unbuilt(s *assignment.Suite, err error) (*results.Result, error) {
	build, doubt := results.Run{Name: results.BuildRun}, project.NoSource
	failure, isStudents := errors.AsType[*project.Fault](err)
	switch {
	case errors.Is(err, submission.ErrNothing):
		build.Findings = []results.Finding{results.NothingHandedIn}
	case isStudents:
		build.Findings, build.Output, doubt = []results.Finding{asFinding(failure)}, failure.Log, failure.Doubt
	default:
		return nil, err
	}
	result := judge.Unbuilt(s, build)
	if doubt != "" {
		result.Look = []string{doubt}
	}
	return result, nil
}
