package course

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/judge"
	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"

	"golang.org/x/sync/semaphore"
)

// running keeps the runs of all students together within what the machine can hold.
var running = semaphore.NewWeighted(2 * int64(runtime.GOMAXPROCS(0)))

// outputEnding follows a run's folder's name, for the file with what it printed.
const outputEnding = ".output.txt"

// runner runs a submission's programs, each time in a new folder.
type runner struct {
	suite *assignment.Suite
	programs
	folder string

	checked map[string]func() (*project.Program, error) // each builds one when it is first needed

	hasRunOutOfMemory, hasInputFiles atomic.Bool

	mutex sync.Mutex
	ended map[int]time.Time // when each round's last run did
}

func newRunner(ctx context.Context, s *assignment.Suite, all programs, folder string) *runner {
	r := &runner{suite: s, programs: all, folder: folder, ended: map[int]time.Time{}, checked: map[string]func() (*project.Program, error){}}
	for name, program := range all.built {
		r.checked[name] = sync.OnceValues(func() (*project.Program, error) {
			return compile(ctx, func() (*project.Program, error) { return program.Debugger.Checked(ctx) })
		})
	}
	return r
}

// run is the judge's way to run a program.
func (r *runner) run(ctx context.Context, request judge.Request) (judge.Output, error) {
	program, fault := r.built[request.Program], r.faults[request.Program]
	switch {
	case fault != nil:
		finding := asFinding(fault)
		return judge.Output{Unbuilt: &finding}, nil
	case program == nil:
		return judge.Output{}, fmt.Errorf("the suite has no program named %q", request.Program)
	}
	err := r.awaitNextSecond(ctx, request.Round)
	if err != nil {
		return judge.Output{}, err
	}
	folder, limits := filepath.Join(r.folder, request.Folder), r.limits(request)
	outcome, err := r.start(ctx, program, request, folder, limits)
	if err != nil {
		return judge.Output{}, err
	}
	r.mutex.Lock()
	r.ended[request.Round] = time.Now()
	r.mutex.Unlock()
	if outcome.Signal == "killed" {
		return judge.Output{}, errors.New("the system has killed a run, perhaps for want of memory")
	}

	output := judge.Output{Outcome: outcome, Command: r.repeat(request).command()}
	if program.Debugger != nil {
		r.untangle(request, &output)
	}
	if output.Ending == sandbox.MemoryLimit {
		r.hasRunOutOfMemory.Store(true)
	}
	most := limits.Output
	for _, text := range request.Files {
		most += int64(len(text))
	}
	output.Files, err = readFiles(folder, most)
	if err == nil && len(outcome.Stdout) > 0 {
		err = os.WriteFile(folder+outputEnding, outcome.Stdout, 0o666)
	}
	if err != nil {
		return judge.Output{}, err
	}
	return output, r.saveInput(request, folder)
}

// saveInput puts what a run's command needs beside its folder.
func (r *runner) saveInput(request judge.Request, folder string) error {
	if r.repeat(request).needsStdinFile() {
		r.hasInputFiles.Store(true)
		err := os.WriteFile(folder+stdinEnding, []byte(typed(request)), 0o666)
		if err != nil {
			return err
		}
	}
	if len(request.Files) == 0 {
		return nil
	}
	r.hasInputFiles.Store(true)
	return makeFolder(folder+filesEnding, request.Files)
}

// awaitNextSecond is for a program with the real clock, which would repeat the round before within its second.
func (r *runner) awaitNextSecond(ctx context.Context, round int) error {
	if r.together().HasOurChance {
		return nil
	}
	r.mutex.Lock()
	earlier := r.ended[round-1]
	r.mutex.Unlock()
	const clockLag = 20 * time.Millisecond // C's time() is read from a coarser clock than ours
	select {
	case <-time.After(time.Until(earlier.Truncate(time.Second).Add(time.Second + clockLag))):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (r *runner) limits(request judge.Request) sandbox.Limits {
	l := r.suite.Limits
	return sandbox.Limits{CPU: request.TimeLimit, Memory: l.MemoryMB << 20, Output: l.OutputMB << 20, Processes: l.Processes}
}

func chanceOf(request judge.Request) project.Chance {
	return project.Chance{Seed: request.Chance, IsHurried: request.HasHurriedClock}
}

// typed is what a person would type. The empty lines are for a "Press Enter to exit".
func typed(request judge.Request) string {
	return request.Stdin + strings.Repeat("\n", request.SpareLines)
}

func (r *runner) start(ctx context.Context, program *project.Program, request judge.Request, folder string, limits sandbox.Limits) (sandbox.Outcome, error) {
	err := running.Acquire(ctx, 1)
	if err != nil {
		return sandbox.Outcome{}, err
	}
	defer running.Release(1)
	err = makeFolder(folder, request.Files)
	if err != nil {
		return sandbox.Outcome{}, err
	}
	command := program.Command(folder, request.Arguments, chanceOf(request), limits)
	command.Stdin = typed(request)
	return sandbox.Run(ctx, command)
}

// makeFolder makes a new folder with some files in it.
func makeFolder(folder string, files map[string][]byte) error {
	err := os.Mkdir(folder, 0o777)
	if err != nil {
		return err
	}
	for name, text := range files {
		if !filepath.IsLocal(name) || filepath.Base(name) != name {
			return fmt.Errorf("an input file cannot be named %q", name)
		}
		err = os.WriteFile(filepath.Join(folder, name), text, 0o666)
		if err != nil {
			return err
		}
	}
	return nil
}

// readFiles reads the plain files in a folder, up to some bytes in all. It follows no link, by which a
// program could have someone else's file quoted in its feedback.
func readFiles(folder string, most int64) (map[string][]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		if !entry.Type().IsRegular() {
			continue
		}
		file, err := os.Open(filepath.Join(folder, entry.Name()))
		if errors.Is(err, os.ErrPermission) {
			continue // what the program has made unreadable counts as not written
		}
		if err != nil {
			return nil, err
		}
		text, err := io.ReadAll(io.LimitReader(file, most))
		file.Close()
		if err != nil {
			return nil, err
		}
		files[entry.Name()] = text
		most -= int64(len(text))
	}
	return files, nil
}
