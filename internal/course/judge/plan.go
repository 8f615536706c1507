package judge

import (
	"fmt"
	"hash/crc32"
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
)

// A maze of fewer cells takes no time, however it is made.
const fewestHugeCells = 2500

// plan is what a suite settles before any program is run: which runs there are, and what each counts for.
type plan struct {
	suite *assignment.Suite
	// timeAspect is what slowness costs: speed, or ending in a rubric without speed. It is "" if there is neither.
	timeAspect results.Aspect
	hugeCases  []string // by name; they count for timeAspect alone
}

func newPlan(s *assignment.Suite) plan {
	p := plan{suite: s}
	for _, aspect := range []results.Aspect{results.Ending, results.Speed} {
		if slices.ContainsFunc(s.Rubric, func(line assignment.Line) bool { return line.Aspect == aspect }) {
			p.timeAspect = aspect
		}
	}
	counted := only(s.Cases, func(c assignment.Case) bool { return !c.WarnOnly && c.AsksForWork() })
	for _, c := range counted {
		alike := only(counted, func(other assignment.Case) bool { return other.Input.Program == c.Input.Program })
		isSmaller := func(other assignment.Case) bool { return !isLarge(other, alike) }
		if p.timeAspect != "" && isLarge(c, alike) && slices.ContainsFunc(alike, isSmaller) {
			p.hugeCases = append(p.hugeCases, c.Name)
		}
	}
	return p
}

// isLarge reports whether a case takes time, and is meant to: it has a time of its own, or asks for the largest maze of all.
func isLarge(c assignment.Case, all []assignment.Case) bool {
	cells := c.Rows * c.Cols
	isLarger := func(other assignment.Case) bool { return other.Rows*other.Cols > cells }
	return cells >= fewestHugeCells && (c.Seconds > 0 || c.Generates() && !slices.ContainsFunc(all, isLarger))
}

func (p *plan) isHuge(c assignment.Case) bool { return slices.Contains(p.hugeCases, c.Name) }

// hasLine reports whether the rubric gives points for an aspect of a case.
func (p *plan) hasLine(aspect results.Aspect, c assignment.Case) bool {
	return slices.ContainsFunc(p.suite.Rubric, func(line assignment.Line) bool { return line.Aspect == aspect && line.Covers(c) })
}

// countsFor reports whether the runs of a case carry some of a line's points.
func (p *plan) countsFor(c assignment.Case, line assignment.Line) bool {
	k, isKnown := checkFor(line.Aspect)
	switch {
	case c.WarnOnly || !isKnown || !line.Covers(c):
		return false
	case p.isHuge(c):
		return k.aspect == p.timeAspect
	case k.aspect == results.Rule:
		return len(governed(line, c)) > 0
	}
	return k.canShow(p, c)
}

// plannedTrials returns a trial that is still to be run for each run of each case.
func (p *plan) plannedTrials(seed int64) ([]*trial, error) {
	var trials []*trial
	rounds := map[input]int{} // two cases may ask for the same
	for _, c := range p.suite.Cases {
		for run := 1; run <= c.Runs; run++ {
			rounds[inputOf(c)]++
			s := &slot{plan: p, Case: c, place: len(trials), run: run, round: rounds[inputOf(c)]}
			err := s.settle(seed)
			if err != nil {
				return nil, fmt.Errorf("case %q: %w", c.Name, err)
			}
			trials = append(trials, &trial{slot: s, given: s.asked, timeLimit: p.suite.TimeLimit(c)})
		}
	}
	return trials, nil
}

// settle gives a run its chance, and what follows from that. The input decides it, so that neither
// the order of the cases nor their names matter.
func (s *slot) settle(seed int64) (err error) {
	s.asked = inputOf(s.Case)
	ofInput := crc32.ChecksumIEEE(fmt.Append(nil, seed, s.asked.text(s.Case)))
	s.chance = ofInput%1_000_000 + uint32(s.round)
	if s.Seed == nil && s.Input.Tells("seed") {
		s.asked.seed = int64(s.chance)
	}
	if s.IsSupplied() {
		s.supplied, err = s.Supplied(s.chance)
	}
	if s.supplied.Maze != nil {
		axes := s.Axes(s.Rows, s.Cols)
		s.asked.entry, s.asked.exit = axes.Point(s.supplied.Ends.Entry), axes.Point(s.supplied.Ends.Exit)
	}
	s.nameMazes()
	return err
}

// Vet refuses a rubric that names a check which there is not. It returns a sentence for
// each line that no case can show, and that is therefore left open.
func Vet(s *assignment.Suite) (openLines []string, err error) {
	p := newPlan(s)
	for i, line := range s.Rubric {
		k, isKnown := checkFor(line.Aspect)
		if !isKnown {
			return nil, s.MistakeInCheck(i, Checks())
		}
		isShown := slices.ContainsFunc(s.Cases, func(c assignment.Case) bool { return p.countsFor(c, line) })
		if !isShown && line.Aspect != results.Manual {
			openLines = append(openLines, fmt.Sprintf("No case can show %q, so that line is open and earns nothing. It needs %s.", line.Name, k.needs))
		}
	}
	return openLines, nil
}
