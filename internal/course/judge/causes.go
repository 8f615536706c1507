package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
	"maze/persistence"
)

// A false cause is worse than none. One run can fit a guess by chance, so a cause is named only if it
// mends nearly all the runs that fail in its way, and no run that passes speaks against it.

// cause is a mistake that a program can make.
type cause struct {
	id    results.CauseID
	title string
	words string
	// Where a slip's words speak of a path file, these are for a list of nodes, and for any other form.
	ofNodes, inGeneral string
}

func causeID(parts ...string) results.CauseID { return results.CauseID(strings.Join(parts, "-")) }

func (c *cause) give(f *results.Finding) { f.CauseID, f.Cause, f.Title = c.id, c.words, c.title }

// isMost reports whether a part is at least three quarters of a whole.
func isMost(part, whole int) bool { return 4*part >= 3*whole }

// nameCauses gives the faults in the runs' output the causes that all the runs bear out.
func (t *test) nameCauses() {
	var all, telling []*writtenMaze
	for _, trial := range t.trials {
		for i := range trial.mazes {
			w := &trial.mazes[i]
			if w.isThere && (w.isWhole || trial.endedWell()) {
				all = append(all, w)
				if trial.isTelling() {
					telling = append(telling, w)
				}
			}
		}
	}
	nameMistakeInEveryCell(all, telling)
	for _, g := range generatorFaults {
		g.name(all, telling)
	}
	// Each way to answer has its own code in the program, and so its own slips.
	byTask := map[string][]*trial{}
	for _, trial := range t.trials {
		task := fmt.Sprint(trial.Input.Program, trial.Output.Path)
		byTask[task] = append(byTask[task], trial)
	}
	for _, trials := range byTask {
		nameSlips(only(trials, func(trial *trial) bool { return trial.Solves() }))
		nameCountingSlip(trials)
	}
}

func nameMistakeInEveryCell(all, telling []*writtenMaze) {
	misfits := only(telling, func(w *writtenMaze) bool { return w.meant != nil && (w.mendings != nil || !w.shape.wallsFit()) })
	var guesses []model.Mending
	for _, w := range misfits {
		for _, mending := range w.mendings {
			if !slices.ContainsFunc(guesses, func(known model.Mending) bool { return known.ID == mending.ID }) {
				guesses = append(guesses, mending)
			}
		}
	}
	for _, mending := range guesses {
		isMended := func(w *writtenMaze) bool {
			return slices.ContainsFunc(w.mendings, func(fitting model.Mending) bool { return fitting.ID == mending.ID })
		}
		// A single wall that two cells dispute is mended by opening it, whatever made it.
		const fewestMazes = 2
		mended := count(misfits, isMended)
		if mended < min(fewestMazes, len(telling)) || mended == 0 || !isMost(mended, len(misfits)) {
			continue
		}
		named := cause{id: results.CauseID(mending.ID), title: "Walls do not fit together", words: mending.Cause}
		for _, w := range only(all, isMended) {
			named.give(&w.faults[0])
		}
		return
	}
}

// generatorFault is a mistake in making or writing mazes.
type generatorFault struct {
	cause
	codes    []model.Code            // of the findings that it explains
	alsoFits func(*writtenMaze) bool // where the checker, which has these very words, does not dare to guess it; or nil
	isAlways bool                    // it spoils every maze, which is its proof
}

var generatorFaults = []generatorFault{
	{cause: cause{id: "unflushed", title: "Files are cut short", words: persistence.CauseUnflushed},
		codes: []model.Code{model.CodeSyntax, model.CodeMissingCell}},
	{cause: cause{id: "narrow", title: "Rows are too short", words: persistence.CauseNarrow},
		codes: []model.Code{model.CodeSyntax}},
	{cause: cause{id: "wraps", title: "The last column wraps round", words: persistence.CauseWrap},
		codes: []model.Code{model.CodeOpenBorder, model.CodeUnreachable}},
	{cause: cause{id: "stops-when-joined", title: "Stops joining too early", words: persistence.CauseStopsEarly},
		codes: []model.Code{model.CodeUnreachable}, alsoFits: joinsCorners},
	{cause: cause{id: "wall-short", title: "Stops a wall early", words: "every maze has one passage too few; M*N-1 walls must be knocked down"},
		codes: []model.Code{model.CodeUnreachable}, alsoFits: isAWallShort, isAlways: true},
	{cause: cause{id: "start-unmarked", title: "Comes back into the first cell", words: model.CauseUnmarkedStart},
		codes: []model.Code{model.CodeLoop, model.CodeUnreachable}},
}

func isAWallShort(w *writtenMaze) bool {
	return w.shape.regions == 2 && w.shape.flaws() == 1 && !w.shape.isTiles && !w.shape.isLoose
}

// joinsCorners is true of a printed maze that has no loops, and whose start and finish are in one region.
func joinsCorners(w *writtenMaze) bool {
	return w.meant != nil && w.shape.loops == 0 && hasWay(w, persistence.ECS60Ends(w.meant))
}

func (g generatorFault) explains(f results.Finding) bool {
	return f.CauseID == "" && slices.Contains(g.codes, f.Code)
}

func (g generatorFault) name(all, telling []*writtenMaze) {
	isGuessed := func(w *writtenMaze) bool { return slices.Contains(w.guesses, g.words) }
	fits := func(w *writtenMaze) bool { return isGuessed(w) || (g.alsoFits != nil && g.alsoFits(w)) }
	hasSymptom := func(w *writtenMaze) bool { return slices.ContainsFunc(w.faults, g.explains) }
	failing := only(telling, hasSymptom)
	const fewestWitnesses = 2 // an empty file is none, as it fits many a cause
	isProved := count(failing, func(w *writtenMaze) bool { return isGuessed(w) && !w.isBlank }) >= fewestWitnesses
	if g.isAlways {
		isProved = len(telling) >= fewestWitnesses && count(telling, fits) == len(telling)
	}
	if !isProved || !isMost(count(failing, fits), len(failing)) {
		return
	}
	for _, w := range only(all, fits) {
		for i := range w.faults {
			if g.explains(w.faults[i]) {
				g.give(&w.faults[i])
			}
		}
	}
}

// nameSlips looks for the slips that explain the most wrong paths, and of those for the fewest.
func nameSlips(trials []*trial) {
	isWrong := func(trial *trial) bool { return len(trial.path.faults) > 0 }
	withPath := only(trials, func(trial *trial) bool {
		return trial.path.steps != nil && hasWay(&trial.mazes[trial.solved], trial.path.ends) && (trial.path.isWhole || trial.endedWell())
	})
	telling := only(withPath, (*trial).isTelling)
	wrong := only(telling, isWrong)
	right := only(telling, func(trial *trial) bool { return trial.credit[results.Path] == 1 })

	var best slips
	mostMended := 0
	for _, guess := range guessesFor(wrong) {
		mended := count(wrong, guess.fit)
		isTooRare := guess.isLarge() && 2*len(wrong) < len(telling)
		if mended > mostMended && !isTooRare && count(right, guess.fit) == len(right) {
			best, mostMended = guess, mended
		}
	}
	if len(best) == 0 || !isMost(mostMended, len(wrong)) {
		return
	}
	named := best.cause(trials[0])
	for _, trial := range only(withPath, best.fit) {
		for i, f := range trial.path.faults {
			if f.Code != results.CodeMazeChanged && f.Code != results.CodeMissingOutput {
				named.give(&trial.path.faults[i])
			}
		}
	}
}

// nameCountingSlip explains lengths that are all wrong by the same one step.
func nameCountingSlip(trials []*trial) {
	const fewestRuns = 2
	given := only(trials, func(trial *trial) bool { return trial.Solves() && trial.path.length != nil })
	for by, words := range map[int]string{1: "one too many", -1: "one too few"} {
		slipped := only(given, func(trial *trial) bool { return trial.lengthError() == by })
		if len(slipped) < fewestRuns || !isMost(len(slipped), len(given)) {
			continue
		}
		named := cause{id: "off-by-one", title: "Counts " + words, words: "the length is " + words + "; a path of n moves has n+1 cells, with both its ends"}
		for _, trial := range slipped {
			named.give(&trial.path.faults[0])
		}
	}
}

// guessesFor returns the slips that fit any of some trials: the fewest first, and else in the table's order.
func guessesFor(trials []*trial) []slips {
	var guesses []slips
	for _, t := range trials {
		guesses = append(guesses, t.fittingSlips()...)
	}
	order := slices.Concat(slipStages...)
	byOrder := func(a, b *slip) int { return slices.Index(order, a) - slices.Index(order, b) }
	slices.SortFunc(guesses, func(a, b slips) int {
		return cmp.Or(cmp.Compare(oneIf(a.isLarge()), oneIf(b.isLarge())), len(a)-len(b), slices.CompareFunc(a, b, byOrder))
	})
	return slices.CompactFunc(guesses, slices.Equal)
}

func (s slips) fit(t *trial) bool {
	return slices.ContainsFunc(t.fittingSlips(), func(fitting slips) bool { return slices.Equal(fitting, s) })
}

// cause tells of all the slips at once.
func (s slips) cause(t *trial) *cause {
	var ids, sentences []string
	for _, one := range s {
		words := one.words
		switch {
		case t.Output.Path.Form == notation.Nodes:
			words = cmp.Or(one.ofNodes, words)
		case !t.usesPathFile():
			words = cmp.Or(one.inGeneral, words)
		}
		ids, sentences = append(ids, string(one.id)), append(sentences, words)
	}
	return &cause{id: results.CauseID(strings.Join(ids, "+")), title: s[0].title, words: strings.Join(sentences, ". Also, ")}
}
