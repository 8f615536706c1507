// Package judge marks a program. It says which runs to make, and holds what they left against what was
// asked. It starts no process itself.
//
// Each run is read into a trial (cells.go, ascii.go, pictures.go, path.go) and judged by the table in checks.go. Where runs
// fail, causes are tried out: on the input (experiments.go) and on the output (causes.go).
// score.go then adds up the points, and problems.go gathers the findings. Rules on the source come last (check_rule.go).
package judge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/model/progress"
)

// Program is a student's program, as the judge needs it.
type Program struct {
	// Run makes one run. Several may be under way at once. An error is our trouble, and never the student's.
	Run func(context.Context, Request) (Output, error)
	// HasOurChance says that the program takes its clock and its chance from each request.
	HasOurChance bool
	BuildLog     string
	// Code returns the source of one of the suite's Programs. It may be nil.
	Code func(program string) project.Code
}

// Request is one run that the judge wants made.
type Request struct {
	Folder     string // a name for it that no other run has
	Program    string // one of the suite's Programs
	Arguments  []string
	Stdin      string
	SpareLines int               // empty ones that follow Stdin, for a "Press Enter to exit"
	Files      map[string][]byte // to be put into its folder first, by plain names
	TimeLimit  time.Duration

	Round           int    // 1 for a case's first run. Each round needs another second of the clock.
	Chance          uint32 // sets the clock, and all else that a program may seed from
	HasHurriedClock bool   // a second passes whenever the program looks at the clock
}

// Output is all that a run left.
type Output struct {
	sandbox.Outcome
	Files   map[string][]byte // those in its folder, by name
	Command string            // for a shell, to repeat it
	// Unbuilt says why there was no run: this program could not be built, though another of the suite's could.
	Unbuilt *results.Finding
	// Examine looks into a run that crashed or did not end. It may be slow, or nil.
	Examine func(context.Context) Examination
	// Blocks says what the run has made with new, if that was counted. It may be nil.
	Blocks func() (all []project.Blocks, isCounted bool)
}

// Examination says where in the student's source a run crashed or spent its time.
type Examination struct {
	Trace []results.Frame // that line, and then its callers; empty if it was not found
	What  string          // what the line does in a crash, such as "follows a null pointer"
	// Earlier is a fault in another line that came before the crash, or nil.
	Earlier *Examination
}

// test is the marking of one program.
type test struct {
	plan
	program      Program
	trials       []*trial // one for each run of the suite, in its order
	isRepeatable bool
	hasPattern   bool // a program draws one in place of a maze
}

// Mark runs a program on a suite, and gives its result. Another seed gives its runs other chance.
func Mark(ctx context.Context, s *assignment.Suite, program Program, seed int64) (*results.Result, error) {
	t := &test{plan: newPlan(s), program: program, isRepeatable: program.HasOurChance}
	var err error
	t.trials, err = t.plannedTrials(seed)
	if err != nil {
		return nil, err
	}
	err = t.runSuite(progress.Part(ctx, 0, 0.8))
	if err != nil {
		return nil, err
	}
	ctx = progress.Silent(ctx)
	for _, step := range []func(context.Context) error{t.giveSlowRunsTime, t.runExperiments, t.confirmRepeatable} {
		err = step(ctx)
		if err != nil {
			return nil, err
		}
	}
	t.nameCauses()
	for _, trial := range t.trials {
		trial.judge(t.trials)
	}
	t.nameClockAsSeed()
	t.checkWalk()
	t.doubtHollowWork()
	t.examineEndings(ctx)
	result := t.result()
	err = t.auditSource(ctx, result)
	if err != nil {
		return nil, err
	}
	return result, ctx.Err()
}

// Unbuilt gives the result of a submission from which no program could be built.
func Unbuilt(s *assignment.Suite, build results.Run) *results.Result {
	result := &results.Result{Course: string(s.Course), CourseTitle: s.CourseTitle(), Rubric: s.EmptyRubric(), Runs: []results.Run{build}, IsRepeatable: true}
	problem := results.Problem{Title: "Does not build", Finding: build.Findings[0], Count: 1}
	_, problem.Cost = result.Score()
	if result.Verdict() == results.NoSubmission {
		problem.Title = "No submission"
	}
	result.Problems = []results.Problem{problem}
	return result
}

// runSuite runs every case once before any is run again, so that little time goes on waiting for a real clock.
func (t *test) runSuite(ctx context.Context) error {
	done := 0
	for round := 1; done < len(t.trials); round++ {
		batch := only(t.trials, func(trial *trial) bool { return trial.round == round })
		from, to := float64(done)/float64(len(t.trials)), float64(done+len(batch))/float64(len(t.trials))
		err := t.runAll(progress.Part(ctx, from, to), batch)
		if err != nil {
			return err
		}
		done += len(batch)
	}
	return nil
}

func (t *test) runAll(ctx context.Context, trials []*trial) error {
	const mostAtOnce = 4
	return progress.Each(ctx, len(trials), mostAtOnce, func(ctx context.Context, i int) error {
		return t.run(progress.Silent(ctx), trials[i])
	})
}

// run makes a trial's run, reads what it left, and judges that by itself.
func (t *test) run(ctx context.Context, trial *trial) (err error) {
	defer func() {
		fault := recover() // a mistake of ours that one output brings out must not end a class's grading
		if fault != nil {
			err = fmt.Errorf("the judge has failed (%v)", fault)
		}
	}()
	output, err := t.program.Run(ctx, trial.request())
	if err != nil {
		return err
	}
	err = trial.read(ctx, output)
	trial.judge(nil)
	return err
}

func (t *test) result() *results.Result {
	result := &results.Result{Course: string(t.suite.Course), CourseTitle: t.suite.CourseTitle(), Rubric: t.score(), IsRepeatable: t.isRepeatable}
	result.Runs = []results.Run{{Name: results.BuildRun, Output: t.program.BuildLog}}
	listed := t.listedTrials()
	for _, trial := range listed {
		result.Runs = append(result.Runs, trial.asRun())
	}
	result.Problems = t.problems(result.Rubric, listed)
	result.Look = t.reasonsToLook(result)
	result.Notes = t.leaks()
	return result
}

// listedTrials returns the suite's own runs, and then the experiments that went wrong in their turn.
func (t *test) listedTrials() []*trial {
	var own, experiments []*trial
	for _, last := range t.trials {
		history := last.history()
		own = append(own, history[0])
		experiments = append(experiments, only(history[1:], func(trial *trial) bool { return len(trial.findings) > 0 })...)
	}
	return append(own, experiments...)
}

// only returns the items of a list that are wanted, in a new list.
func only[T any](list []T, isWanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !isWanted(item) })
}

func count[T any](list []T, counts func(T) bool) int { return len(only(list, counts)) }

// share returns how much of a list counts, from 0 to 1.
func share[T any](list []T, counts func(T) bool) float64 {
	return float64(count(list, counts)) / float64(max(1, len(list)))
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
