package state

import (
	"fmt"
	"path/filepath"

	"maze/internal/words"
)

// Caption names the maze on show, and says how to make it again.
func (w *Workbench) Caption() string {
	caption := w.Shown.Name()
	if student := w.student(); student != "" {
		caption = filepath.Base(student) + " · " + caption
	}
	if w.Maze != nil {
		caption += " · " + sizeText(w.Maze.Rows(), w.Maze.Cols())
	}
	if algorithm := w.Watch.Subject.Algorithm; w.Mode == ModeWatch && algorithm != "" && w.Maze != nil {
		return fmt.Sprintf("%s · %s · seed %d", sizeText(w.Maze.Rows(), w.Maze.Cols()), algorithm, w.Shown.Spec.Seed)
	}
	if spec := w.Shown.Spec; spec.Number > 0 && w.IsEdited() {
		caption += " · edited"
	} else if spec.Number > 0 {
		caption += fmt.Sprintf(" · %s · seed %d", spec.Algorithm, spec.Seed)
	}
	return caption
}

// Hint says what to do next.
func (w *Workbench) Hint() string {
	switch g := w.Game; {
	case w.Maze == nil && len(w.Findings()) > 0:
		return "There is no maze to draw; the finding says why"
	case w.Maze == nil && len(w.Roots) > 0 && len(w.Rows) == 0 && w.results != nil:
		return "No maze files here yet. They will appear when your program writes them"
	case w.Maze == nil:
		return ""
	case w.Watch.Replay != nil:
		return w.Watch.Replay.Sentence()
	case w.Mode == ModeWatch:
		return w.Watch.Refusal
	case g != nil && g.won() && g.Steps == g.Shortest:
		return fmt.Sprintf("Out in %s, the shortest way!", words.Count(g.Steps, "step"))
	case g != nil && g.won() && g.Shortest > 0:
		return fmt.Sprintf("Out in %s. The shortest way has %d", words.Count(g.Steps, "step"), g.Shortest)
	case g != nil && g.Steps == 0:
		return "Walk to the exit with the arrow keys"
	case g != nil:
		return words.Count(g.Steps, "step")
	case w.Mode == ModeEdit:
		return "Click a wall to build or remove it, or drag over several"
	case w.steps != nil && !w.steps.findings.OK() && w.Path() != nil:
		return "Blue is the file's path. The green band is the right one"
	case w.steps != nil:
		return "This is the file's path. Click a cell to pick your own"
	case w.Entry() == nil:
		return "Click the entry cell"
	case w.Exit() == nil:
		return "Now click the exit cell"
	}
	return "Drag a marker to move it, or click a cell to start again"
}

// Outcome says what is known of the path.
func (w *Workbench) Outcome() string {
	switch {
	case w.Game != nil:
		return "Hidden in Play"
	case w.steps != nil && w.steps.path != nil:
		return words.Count(len(w.steps.path), "cell") + " in the file"
	case w.solved == nil && w.Ends() != nil && w.lanes[laneSolve].running != nil:
		return "Solving…"
	case w.solved == nil:
		return "No path yet"
	case w.solved.path == nil:
		return "No way through"
	}
	return words.Count(len(w.solved.path), "cell")
}

// Headline sums up the findings.
func (w *Workbench) Headline() string {
	findings := w.Findings()
	errors := 0
	for _, finding := range findings {
		if finding.Code.IsError() {
			errors += 1 + finding.More
		}
	}
	switch {
	case errors > 0 && findings[0].Cause != "" && findings[1:].OK():
		return "One mistake"
	case errors > 0:
		return words.Count(errors, "error")
	case w.ShowsPathFile() && w.steps.file.Name().Ends == nil:
		return "No wrong step"
	case w.ShowsPathFile():
		return "The path is right"
	case w.Maze == nil:
		return ""
	case w.steps != nil:
		return "Perfect, right path"
	}
	return "Perfect maze"
}
