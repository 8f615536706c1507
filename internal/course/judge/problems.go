package judge

import (
	"cmp"
	"slices"

	"maze/internal/course/results"
	"maze/model"
)

// kind is equal for the findings that one mistake in the program is taken to be behind.
type kind struct {
	cause   results.CauseID
	code    model.Code
	aspect  results.Aspect
	variant results.Variant
}

func kindOf(f results.Finding) kind {
	k := kind{f.CauseID, f.Code, f.Aspect, f.Variant}
	if isBadEnding(f) {
		k.aspect = "" // a crash is the same one in a huge maze, though it costs another line there
	}
	return k
}

func isBadEnding(f results.Finding) bool {
	return slices.Contains([]model.Code{results.CodeCrash, results.CodeTimeout, results.CodeOutputLimit, results.CodeBuild}, f.Code)
}

// sighting is a finding of a trial.
type sighting struct {
	results.Finding
	trial *trial
}

// fault is the sightings of one mistake, the smallest run's first.
type fault struct {
	sightings []sighting
	cost      float64
}

// sightings returns the findings that problems are made of. Of a run that an experiment has replaced,
// those are only the ones that the experiment explains.
func (t *test) sightings() []sighting {
	var all []sighting
	for _, last := range t.trials {
		history := last.history()
		for i, trial := range history {
			for _, f := range trial.findings {
				if trial == last || f.CauseID == history[i+1].undone.id {
					all = append(all, sighting{f, trial})
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b sighting) int { return smallestFirst(a.trial, b.trial) })
	return all
}

// belongsWith reports whether two sightings are of one mistake.
func (s sighting) belongsWith(other sighting) bool {
	if s.CauseID != "" {
		return s.CauseID == other.CauseID
	}
	// A tiny maze, a case that only warns and a crash whose place is unknown say too little to stand alone.
	saysLittle := !s.trial.isTelling() || (s.Code == results.CodeCrash && s.Variant == "")
	isAlike := s.Code == other.Code && s.Aspect == other.Aspect && s.Variant == ""
	return kindOf(s.Finding) == kindOf(other.Finding) || (saysLittle && isAlike)
}

func gather(all []sighting) []*fault {
	var faults []*fault
	isExplained := func(s sighting) bool { return s.CauseID != "" || s.Trace != nil }
	for _, s := range slices.Concat(only(all, isExplained), only(all, func(s sighting) bool { return !isExplained(s) })) {
		i := slices.IndexFunc(faults, func(f *fault) bool { return slices.ContainsFunc(f.sightings, s.belongsWith) })
		if i < 0 {
			i = len(faults)
			faults = append(faults, &fault{})
		}
		faults[i].sightings = append(faults[i].sightings, s)
	}
	return faults
}

// problems gathers the findings of all trials by mistake, the costliest first.
func (t *test) problems(rubric []results.Line, listed []*trial) []results.Problem {
	all := t.sightings()
	faults := gather(all)
	for i, line := range rubric {
		t.shareOutLoss(i, line, faults)
	}
	var problems []results.Problem
	for _, f := range faults {
		shown := f.shown()
		// What only a case that warns shows, in an aspect that fails anyway, is an echo of that.
		isEcho := shown.trial.WarnOnly && slices.ContainsFunc(all, func(s sighting) bool { return s.Aspect == shown.Aspect && !s.IsWarning })
		if isEcho {
			continue
		}
		problem := results.Problem{Title: title(shown.Finding), Finding: shown.Finding, Cost: f.cost}
		problem.Run, problem.Count = 1+slices.Index(listed, shown.trial), count(t.trials, f.showsIn)
		if shown.CauseID == "" {
			problem.InCommon = t.inCommon(f)
		}
		problems = append(problems, problem)
	}
	sortProblems(problems)
	return problems
}

// sortProblems puts the costliest first, and warnings last.
func sortProblems(problems []results.Problem) {
	slices.SortStableFunc(problems, func(a, b results.Problem) int {
		return cmp.Or(cmp.Compare(oneIf(a.Finding.IsWarning), oneIf(b.Finding.IsWarning)), cmp.Compare(b.Cost, a.Cost))
	})
}

// shown is the sighting that stands for the fault. Of those in the smallest run, it is one about the check that
// an experiment has mended, as the others follow from it.
func (f *fault) shown() sighting {
	first := f.sightings[0]
	for _, e := range experiments {
		place := slices.IndexFunc(f.sightings, func(s sighting) bool { return s.trial == first.trial && s.Aspect == e.target })
		if e.id == first.CauseID && place >= 0 {
			return f.sightings[place]
		}
	}
	return first
}

func (f *fault) showsIn(t *trial) bool {
	return slices.ContainsFunc(f.sightings, func(s sighting) bool { return s.trial.slot == t.slot })
}

// shareOutLoss puts the points that a line has lost down to the faults, run by run.
func (t *test) shareOutLoss(place int, line results.Line, faults []*fault) {
	counted := t.counted(place)
	weights, whole := map[*fault]float64{}, 0.0
	for _, trial := range t.trials {
		loss := 1e-6 // a run that does not count answers only for what no other does
		if slices.Contains(counted, trial) {
			loss = 1 - trial.earnedOf(t.suite.Rubric[place])
		}
		blamed := toBlame(trial, line.Aspect, faults)
		for _, f := range blamed {
			weights[f] += loss / float64(len(blamed))
			whole += loss / float64(len(blamed))
		}
	}
	if whole == 0 || line.IsOpen {
		return
	}
	for _, f := range faults {
		f.cost += (line.Max - line.Score) * weights[f] / whole
	}
}

// toBlame returns the faults for which a trial lost credit in an aspect: its own or, failing those, the
// ones that kept it from being judged.
func toBlame(t *trial, aspect results.Aspect, faults []*fault) []*fault {
	suspects := []func(sighting) bool{
		func(s sighting) bool {
			undid := func(step *trial) bool { return step.undone.id == s.CauseID && step.undone.target == aspect }
			return (s.trial == t && s.Aspect == aspect) || slices.ContainsFunc(t.history()[1:], undid)
		},
		func(s sighting) bool { return s.trial == t && isBadEnding(s.Finding) && !t.mayHaveEndedInMenu() },
		func(s sighting) bool { return s.trial == t && (s.Aspect == results.Size || s.Aspect == results.Maze) },
		func(s sighting) bool { return s.trial == t && s.Aspect == results.Path },
		func(sighting) bool { return true },
	}
	for _, isSuspect := range suspects {
		blamed := only(faults, func(f *fault) bool {
			return slices.ContainsFunc(f.sightings, func(s sighting) bool { return s.trial.slot == t.slot && !s.IsWarning && isSuspect(s) })
		})
		if len(blamed) > 0 {
			return blamed
		}
	}
	return nil
}
