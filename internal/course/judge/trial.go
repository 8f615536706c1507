package judge

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/lang/project"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/internal/course/supply"
	"maze/model"
)

// slot is one of the runs that a suite asks for.
type slot struct {
	plan *plan
	assignment.Case
	place  int // among all of them
	run    int // among those of its case, from 1
	round  int // among those with its input, from 1
	chance uint32

	asked    input       // what its case asks for
	mazeName string      // of the mazes' files, with {n} for each one's number; or ""
	supplied supply.Maze // if its case gives the program one
}

// trial is one run of the program for a slot: the suite's own, or one that has taken its place.
type trial struct {
	*slot
	given     input
	timeLimit time.Duration
	suffix    string // tells its folder from that of the slot's first run

	before *trial      // the trial that it has taken the place of, or nil
	undone *experiment // which it is the outcome of

	// What the run left.
	outcome sandbox.Outcome // without its output
	unbuilt *results.Finding
	examine func(context.Context) Examination
	blocks  func() ([]project.Blocks, bool)
	command string
	output  string
	drawing results.Drawing
	files   []results.File
	work

	// What the checks made of that.
	findings   []results.Finding
	credit     map[results.Aspect]float64 // from 0 to 1
	isUnproven bool                       // its credits do not count
}

// work is what a run has produced.
type work struct {
	mazes   []writtenMaze // one for each that was asked for, whether it is there or not
	solved  int           // the place of the one to find a path in
	path    writtenPath
	picture solvedPicture
	said    said
}

// What a result keeps of a run, since a class has thousands.
const (
	mostOutput       = 2000
	mostDrawing      = 64 << 10
	mostFaultDrawing = 2 << 20
)

var notInFolderName = regexp.MustCompile(`[^\pL\pN]+`)

func (t *trial) folder() string {
	return fmt.Sprintf("%02d-%.40s%s", t.place+1, notInFolderName.ReplaceAllString(t.Name, "-"), t.suffix)
}

func (t *trial) request() Request {
	r := t.given.request(t.Input, t.supplied.Text)
	r.Folder, r.TimeLimit, r.Round, r.Chance = t.folder(), t.timeLimit, t.round, t.chance
	if t.AnyEnding {
		r.SpareLines = 0 // a menu may take one for a wish to make another maze
	}
	return r
}

// again returns a trial like this one that is still to be run.
func (t *trial) again(suffix string) *trial {
	return &trial{slot: t.slot, given: t.given, timeLimit: t.timeLimit, suffix: t.suffix + "-" + suffix, before: t.before, undone: t.undone}
}

// history returns the trials of a slot, from the suite's own to this one.
func (t *trial) history() []*trial {
	if t.before == nil {
		return []*trial{t}
	}
	return append(t.before.history(), t)
}

func (t *trial) read(ctx context.Context, output Output) error {
	t.outcome = sandbox.Outcome{Ending: output.Ending, Status: output.Status, Signal: output.Signal}
	t.unbuilt, t.examine, t.command = output.Unbuilt, output.Examine, output.Command
	t.blocks = output.Blocks
	t.output = tail(output.Stdout) + tail(output.Stderr)
	t.mazes, t.solved = make([]writtenMaze, t.Count), t.Solve-1
	if t.given.isOneMaze {
		t.mazes, t.solved = t.mazes[:1], 0
	}
	s := t.sourcesOf(output)
	t.files = startsOf(output.Files, t.pathSource(), t.mazeSource(t.Solve))
	t.readSaid(s, output.Stderr)

	var err error
	switch {
	case t.BadInput:
		return t.readDespiteBadInput(ctx, s)
	case t.Maze.Kind == notation.ASCII:
		return t.readASCII(ctx, s)
	case t.usesPathFile():
		return t.readCellFiles(ctx, s.files)
	case t.IsSupplied():
		m := t.supplied.Maze
		t.mazes[0] = writtenMaze{written: m, meant: m, ends: &t.supplied.Ends, shape: perfectShape(m), isSound: true}
	default:
		err = t.readPictures(ctx, s)
	}
	if err == nil && t.Output.Path.Form != "" {
		err = t.readPath(ctx, s)
	}
	t.pack()
	return err
}

// terminalCodes set colours, move the cursor and clear the screen.
var terminalCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|[()][0-9A-Z]|[c78])|[\f\a]`)

func tail(text []byte) string {
	start := max(0, len(text)-mostOutput)
	end := strings.ToValidUTF8(terminalCodes.ReplaceAllString(string(text[start:]), ""), "?")
	if start > 0 {
		return "…" + end
	}
	return end
}

// endedWell reports whether the run has ended as its case wants.
func (t *trial) endedWell() bool {
	hasExited := t.outcome.Ending == sandbox.Exited && t.unbuilt == nil
	switch {
	case !t.AsksForWork():
		return hasExited // its status is part of its answer
	case t.AnyEnding && t.hasWrittenAll():
		return true
	}
	return hasExited && t.outcome.Status == t.wantedStatus()
}

// mayHaveEndedInMenu is true of a bad ending that may have nothing to do with what the answer lacks.
func (t *trial) mayHaveEndedInMenu() bool { return t.AnyEnding && t.mazes[0].isThere }

func (t *trial) wantedStatus() int {
	if t.Status == nil {
		return 0
	}
	return *t.Status
}

func (t *trial) hasWrittenAll() bool {
	hasMazes := t.IsSupplied() || t.mazes[len(t.mazes)-1].meant != nil
	return hasMazes && (t.path.isGiven() || !t.Solves())
}

// isOrdinary reports whether the trial counts for every check that it can show.
func (t *trial) isOrdinary() bool { return !t.WarnOnly && !t.plan.isHuge(t.Case) }

// isTelling reports whether the maze is so large that a wrong explanation will hardly fit it by chance.
func (t *trial) isTelling() bool {
	const fewestCells = 16
	return t.Rows*t.Cols >= fewestCells && !t.WarnOnly
}

// smallestFirst orders trials by the size of their input. A case that only warns comes last, as it
// should not stand for a fault that others show too.
func smallestFirst(a, b *trial) int {
	byWarning := cmp.Compare(oneIf(a.WarnOnly), oneIf(b.WarnOnly))
	return cmp.Or(byWarning, a.Cells()-b.Cells(), cmp.Compare(a.chance, b.chance))
}

// add lists a finding. Of one kind, only those of the first file that has it are listed, and the rest counted.
func (t *trial) add(f results.Finding) {
	// A teacher who gives no points for a spelling or a name only wants it noted. A file of cells is the handout's own.
	isOfForm := f.Aspect == results.Format || f.Aspect == results.Names
	isOnlyNoted := isOfForm && !t.usesPathFile() && !t.plan.hasLine(f.Aspect, t.Case)
	f.IsWarning = f.IsWarning || t.WarnOnly || isOnlyNoted
	f.Cells = slices.Clone(f.Cells[:min(2, len(f.Cells))]) // a loop's whole ring is found again for a drawing
	for i, earlier := range slices.Backward(t.findings) {
		if kindOf(earlier) == kindOf(f) && earlier.File != f.File {
			t.findings[i].More += 1 + f.More
			return
		}
	}
	t.findings = append(t.findings, f)
}

// addFaults lists what is wrong in a file. A crash or a hang may have cut the file short, which is no second fault.
func (t *trial) addFaults(faults []results.Finding, isWhole bool) {
	if !isWhole && !t.endedWell() && !t.mayHaveEndedInMenu() {
		return
	}
	for _, f := range faults {
		t.add(f)
	}
}

// lack notes that something was not written. After a crash or a hang, that is no second fault.
func (t *trial) lack(f results.Finding) { t.addFaults([]results.Finding{f}, false) }

func finding(aspect results.Aspect, code model.Code, format string, arguments ...any) results.Finding {
	return results.Finding{Aspect: aspect, Finding: model.Finding{Code: code, Message: fmt.Sprintf(format, arguments...)}}
}

func isError(f results.Finding) bool { return !f.IsWarning }

func (t *trial) hasError() bool { return slices.ContainsFunc(t.findings, isError) }

func (t *trial) asRun() results.Run {
	run := results.Run{Name: t.Name, Input: t.given.text(t.Case), InputKey: inputKey(t.Case), Command: t.command, Folder: t.folder()}
	if len(t.plan.suite.Programs()) > 1 {
		run.Input = strings.TrimSpace(t.Input.Program + " " + run.Input)
	}
	run.Findings, run.Output, run.IsExperiment = t.findings, t.output, t.before != nil
	if len(t.findings) > 0 {
		run.Files = t.files
	}
	if t.run > 1 {
		run.Name += fmt.Sprintf(", run %d", t.run)
	}
	for _, step := range t.history()[1:] {
		run.Name += ", " + step.undone.label
	}
	if t.hasError() || len(t.drawing.MazeText)+len(t.drawing.PathText) <= mostDrawing {
		run.Drawing = t.drawing
	}
	return run
}
