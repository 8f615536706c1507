package tester

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"maze/internal/judge"
	"maze/internal/marks"
	"maze/internal/sandbox"
	"maze/internal/submission"
	"maze/internal/suite"
	"maze/model/progress"
)

const (
	// After so many runs that did not end, the rest are skipped. They would take minutes to say the same.
	mostEndlessRuns = 5
	// So many of the smallest runs that crashed are repeated under the sanitizers, until one shows where.
	mostCrashesRepeated = 4
)

// runner runs one program, each time in a new folder.
type runner struct {
	suite   *suite.Suite
	program *submission.Program
	folder  string
	runs    int
}

// runSuite returns a trial for each run of each case. Every case is run once before any is run again,
// so that little time goes on waiting for the clock.
func (r *runner) runSuite(ctx context.Context) ([]*judge.Trial, error) {
	cases := r.suite.Cases
	byCase, lastEnded := make([][]*judge.Trial, len(cases)), make([]time.Time, len(cases))
	total, done, endless := 0, 0, 0
	for _, c := range cases {
		total += c.Runs
	}
	for round := 1; done < total; round++ {
		for i, c := range cases {
			if round > c.Runs {
				continue
			}
			trial := judge.Skip(c, fmt.Sprintf("%d runs before it did not end", endless))
			if endless < mostEndlessRuns {
				var err error
				trial, lastEnded[i], err = r.runAfter(ctx, c, lastEnded[i])
				if err != nil {
					return nil, err
				}
			}
			if trial.Has(marks.CodeTimeout) || trial.Has(marks.CodeOutputLimit) {
				endless++
			}
			r.describe(trial, round)
			byCase[i] = append(byCase[i], trial)
			done++
			_ = progress.Report(ctx, done, total) // the next run reports a cancel
		}
	}
	return slices.Concat(byCase...), nil
}

// runAfter runs a case in a later second than another run ended in, as a program that seeds from the
// clock would repeat itself within one.
func (r *runner) runAfter(ctx context.Context, c suite.Case, earlier time.Time) (trial *judge.Trial, ended time.Time, err error) {
	const clockLag = 20 * time.Millisecond // C's time() is read from a coarser clock than ours
	select {
	case <-time.After(time.Until(earlier.Truncate(time.Second).Add(time.Second + clockLag))):
	case <-ctx.Done():
		return nil, ended, ctx.Err()
	}
	outcome, folder, err := r.run(ctx, r.program, c, r.limits(c))
	if err != nil {
		return nil, ended, err
	}
	files, err := readFiles(folder, r.limits(c).Output)
	if err != nil {
		return nil, ended, err
	}
	trial, err = judge.Judge(progress.Silent(ctx), r.suite, c, judge.Output{Outcome: outcome, Files: files})
	return trial, outcome.Ended, err
}

func (r *runner) limits(c suite.Case) sandbox.Limits {
	l := r.suite.Limits
	return sandbox.Limits{CPU: r.suite.TimeLimit(c), Memory: l.MemoryMB << 20, Output: l.OutputMB << 20, Processes: l.Processes}
}

var notInFolderName = regexp.MustCompile(`[^\pL\pN]+`)

func (r *runner) run(ctx context.Context, program *submission.Program, c suite.Case, limits sandbox.Limits) (outcome sandbox.Outcome, folder string, err error) {
	r.runs++
	folder = filepath.Join(r.folder, fmt.Sprintf("%02d-%.40s", r.runs, notInFolderName.ReplaceAllString(c.Name, "-")))
	err = os.Mkdir(folder, 0o777)
	if err != nil {
		return outcome, "", err
	}
	command := sandbox.Command{Path: program.Path, Dir: folder, Env: program.Env(), Limits: limits}
	command.Readable = []string{program.Path}
	if r.suite.Course == suite.ECS60 {
		command.Args = strings.Fields(r.suite.Input(c))
	} else { // an answer a line, as a person types them
		command.Stdin = fmt.Sprintf("%d\n%d %d\n%d\n%d %d\n%d %d\n", c.Count, c.Rows, c.Cols, c.Solve, c.Entry[0], c.Entry[1], c.Exit[0], c.Exit[1])
		command.Stdin += "\n\n\n" // for a "Press Enter to exit"
	}
	outcome, err = sandbox.Run(ctx, command)
	return outcome, folder, err
}

// readFiles reads the plain files in a folder, up to some bytes in all. It follows no link, by which a
// program could have someone else's file quoted in its feedback.
func readFiles(folder string, most int64) (map[string][]byte, error) {
	_ = os.Chmod(folder, 0o777&^0o022) // the program may have taken our rights to it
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
		if err != nil {
			continue // what the program has made unreadable counts as not written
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

var isPlainName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.-]*$`).MatchString

// describe gives a trial its name, its input and the command that repeats it.
func (r *runner) describe(trial *judge.Trial, round int) {
	trial.Name, trial.Input = trial.Case.Name, r.suite.Input(trial.Case)
	if round > 1 {
		trial.Name += fmt.Sprintf(", run %d", round)
	}
	name := filepath.Base(r.program.Path)
	if !isPlainName(name) {
		name = "maze" // no name of a student's may add to a command that a grader pastes
	}
	program := "." + string(filepath.Separator) + name
	if r.suite.Course == suite.ECS60 {
		trial.Command = program + " " + trial.Input
	} else {
		trial.Command = "echo " + trial.Input + " | " + program
	}
}

// locateCrash finds the student's line behind a crash, where the compiler has the means. Where it
// fails, the crash is reported without its place.
func (r *runner) locateCrash(ctx context.Context, trials []*judge.Trial) {
	crashed := slices.DeleteFunc(slices.Clone(trials), func(t *judge.Trial) bool { return !t.Has(marks.CodeCrash) })
	if len(crashed) == 0 {
		return
	}
	slices.SortStableFunc(crashed, judge.SmallestFirst)
	sanitized, err := compile(ctx, func() (*submission.Program, error) { return r.program.Sanitized(ctx) })
	if err != nil {
		return
	}
	for _, trial := range crashed[:min(len(crashed), mostCrashesRepeated)] {
		limits := r.limits(trial.Case)
		limits.CPU += 5 * time.Second // naming the lines takes a moment
		outcome, _, err := r.run(ctx, sanitized, trial.Case, limits)
		crash, isFound := sanitized.Locate(outcome.Stderr)
		if err == nil && isFound {
			trial.Locate(crash.File, crash.Line, crash.What)
			return
		}
	}
}
