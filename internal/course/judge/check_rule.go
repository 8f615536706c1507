package judge

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/audit"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/words"
	"maze/model"
)

// governed returns the parts of a case's work that a line's rule on the source is about.
func governed(line assignment.Line, c assignment.Case) (work []results.Aspect) {
	if c.Generates() {
		work = append(work, results.Maze)
	}
	if c.Solves() && line.Rule != assignment.SmartUnion {
		work = append(work, results.Path)
	}
	return work
}

// partDone returns how much of a part of that work a run has done, from 0 to 1. A slip has cost its own line already.
func (t *trial) partDone(aspect results.Aspect) float64 { return min(1, t.earned(aspect)/slipCredit) }

// workDone is the mean of that over all the parts.
func (t *trial) workDone(line assignment.Line) float64 {
	work, sum := governed(line, t.Case), 0.0
	for _, aspect := range work {
		sum += t.partDone(aspect)
	}
	return sum / float64(len(work))
}

// workShown returns how much of that work some runs show, from 0 to 1. Half of them are enough for each
// part of it, as the runs that fail have cost other lines.
func workShown(line assignment.Line, trials []*trial) float64 {
	parts, sum := 0, 0.0
	for _, aspect := range []results.Aspect{results.Maze, results.Path} {
		asked := only(trials, func(t *trial) bool { return slices.Contains(governed(line, t.Case), aspect) })
		done := 0.0
		for _, t := range asked {
			done += t.partDone(aspect)
		}
		if len(asked) > 0 {
			parts, sum = parts+1, sum+min(1, 2*done/float64(len(asked)))
		}
	}
	return sum / float64(max(1, parts))
}

// auditSource holds the program to each rule on its source. Their lines have earned by the work alone so far.
func (t *test) auditSource(ctx context.Context, result *results.Result) (err error) {
	for i, line := range t.suite.Rubric {
		if line.Aspect != results.Rule || result.Rubric[i].IsOpen {
			continue
		}
		working := only(t.counted(i), func(trial *trial) bool { return trial.workDone(line) > 0 })
		if len(working) == 0 {
			result.Rubric[i].Evidence = "none of the work that this rule is about was done"
			continue
		}
		p := t.evidence(working, line.Rule)
		p.OtherExits = t.otherExits(ctx, working, fmt.Sprint("exit-", i), &err)
		verdict := audit.Check(line, p)
		if err != nil {
			return err
		}
		noteVerdict(result, i, verdict, working)
	}
	sortProblems(result.Problems)
	return nil
}

// noteVerdict puts a verdict into its line. One that is not "kept" is also a problem, and a finding of the first of some runs.
func noteVerdict(result *results.Result, place int, verdict audit.Verdict, working []*trial) {
	line := &result.Rubric[place]
	line.Evidence, line.Place = verdict.Evidence, verdict.Place
	if verdict.Outcome == audit.Kept {
		return
	}
	f := finding(results.Rule, results.CodeRule, "%s", verdict.Evidence)
	f.File, f.Line, f.Variant = verdict.Place.File, verdict.Place.Line, results.Variant(line.Name)
	if f.File != "" {
		f.Trace = []results.Frame{verdict.Place}
	}
	problem := results.Problem{Title: "Rule broken: " + line.Name, Run: 1 + working[0].place, Count: len(working)}
	if verdict.Outcome == audit.Unsure {
		f.Code, f.IsWarning = results.CodeRuleUnsure, true
		problem.Title = "Rule in doubt: " + line.Name
		result.Look = append(result.Look, fmt.Sprintf("%q has kept its points without proof: %s.", line.Name, verdict.Evidence))
	} else {
		problem.Cost, line.Score = line.Score, 0
	}
	problem.Finding = f
	run := &result.Runs[problem.Run]
	run.Findings = append(slices.Clone(run.Findings), f)
	result.Problems = append(result.Problems, problem)
}

// evidence gathers what a rule needs from the code and from some runs.
func (t *test) evidence(trials []*trial, rule assignment.SourceRule) audit.Program {
	p := audit.Program{Code: t.codeOf(trials)}
	for _, trial := range only(trials, (*trial).isTelling) {
		made := trial.madeMazes()
		if rule == assignment.SmartUnion && len(made) > 0 {
			deadEnds, _ := model.Census(made[0])
			p.DeadEnds, p.Cells = p.DeadEnds+deadEnds, p.Cells+made[0].CellCount()
		}
		if rule != assignment.LinkedStack {
			continue
		}
		blocks, isCounted := trial.countedBlocks()
		if !isCounted {
			continue
		}
		run := audit.Run{Blocks: blocks, Mazes: len(made)}
		for i, m := range made {
			if !slices.ContainsFunc(made[:i], m.Equal) {
				run.Cells += m.CellCount()
			}
		}
		if trial.hasSolved() {
			run.Steps = max(1, len(trial.path.steps))
			run.IsPathWrong = trial.credit[results.Path] < 1
		}
		p.Runs = append(p.Runs, run)
	}
	return p
}

// codeOf returns the code of all the programs that some runs have started.
func (t *test) codeOf(trials []*trial) project.Code {
	all := project.Code{IsAll: true}
	for _, name := range t.suite.Programs() {
		isStarted := slices.ContainsFunc(trials, func(trial *trial) bool { return trial.Input.Program == name })
		if !isStarted || t.program.Code == nil {
			continue
		}
		code := t.program.Code(name)
		all.IsAll = all.IsAll && code.IsAll
		all.Files = append(all.Files, only(code.Files, func(file results.File) bool { return !slices.Contains(all.Files, file) })...)
	}
	return all
}

// madeMazes are those that show a generator.
func (t *trial) madeMazes() (made []*model.Maze) {
	for _, w := range t.mazes {
		if t.Generates() && w.meant != nil && w.shape.isCarved() {
			made = append(made, w.meant)
		}
	}
	return made
}

func (t *trial) hasSolved() bool { return t.Solves() && t.credit[results.Path] > 0 }

func (t *trial) countedBlocks() (all []project.Blocks, isCounted bool) {
	if t.blocks == nil {
		return nil, false
	}
	return t.blocks()
}

// otherExits makes runs again with another exit, for as long as it is asked to. They are never marked.
// A failure of ours ends that, and is put into trouble.
func (t *test) otherExits(ctx context.Context, trials []*trial, suffix string, trouble *error) iter.Seq2[[]project.Blocks, []project.Blocks] {
	const mostRuns = 6
	fitting := only(trials, func(trial *trial) bool {
		entry, exit := trial.given.entry, trial.given.exit
		return trial.isTelling() && trial.Generates() && trial.hasSolved() && trial.Input.Tells("exit.y") && entry.X != exit.X && entry.Y != exit.Y
	})
	slices.SortStableFunc(fitting, smallestFirst)
	return func(yield func(first, second []project.Blocks) bool) {
		for _, trial := range fitting[:min(len(fitting), mostRuns)] {
			other := trial.again(suffix)
			other.given.exit.Y = other.given.entry.Y
			*trouble = t.run(ctx, other)
			if *trouble != nil {
				return
			}
			first, isFirstCounted := trial.countedBlocks()
			second, isSecondCounted := other.countedBlocks()
			if isFirstCounted && isSecondCounted && !yield(first, second) {
				return
			}
		}
	}
}

// leaks returns a note on the new that has leaked most in one plain run, or none.
func (t *test) leaks() []string {
	place := slices.IndexFunc(t.trials, func(trial *trial) bool { return trial.isTelling() && trial.AsksForWork() && trial.endedWell() })
	if place < 0 {
		return nil
	}
	// Fewer may be streams, whose delete is the library's and is not seen.
	const fewestLeaked = 10
	blocks, _ := t.trials[place].countedBlocks()
	blocks = only(blocks, func(b project.Blocks) bool { return b.Leaked >= fewestLeaked && b.Place.File != "" })
	if len(blocks) == 0 {
		return nil
	}
	worst := slices.MaxFunc(blocks, func(a, b project.Blocks) int { return a.Leaked - b.Leaked })
	return []string{fmt.Sprintf("It leaks memory: in the case %q, %s from the new at %s:%d were never deleted.",
		t.trials[place].Name, words.Count(worst.Leaked, "block"), worst.Place.File, worst.Place.Line)}
}
