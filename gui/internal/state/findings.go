package state

import (
	"context"
	"maps"
	"slices"

	"maze/internal/grade"
	"maze/model"
	"maze/persistence"
)

// noFinding is Chosen when no finding is.
const noFinding = -1

// Excerpt is a line of the file, near a finding.
type Excerpt struct {
	Line  int
	Text  string
	Named bool // by the finding, and not only next to such a line
}

// ShowsPathFile reports whether Findings are those of a path file, and not of the maze.
func (w *Workbench) ShowsPathFile() bool { return w.steps != nil && w.steps.file.Path != "" }

// Findings returns what is wrong with the path file or the maze on show, errors first.
func (w *Workbench) Findings() model.Findings {
	switch {
	case w.ShowsPathFile():
		return grade.Merge(w.steps.findings, w.results[w.steps.file.Path])
	case w.edits[w.Shown] != nil:
		return w.findings
	default:
		return grade.Merge(w.findings, w.results[w.Shown.Path])
	}
}

// Choose puts a finding in focus, and fetches its lines from the file.
func (w *Workbench) Choose(i int) {
	w.stop(laneExcerpts)
	w.Chosen, w.Excerpts = noFinding, nil
	defer w.OnChange()
	findings := w.Findings()
	if i < 0 || i >= len(findings) {
		return
	}
	w.Chosen = i
	finding, source := findings[i], w.Shown
	if w.ShowsPathFile() {
		source = ID{Path: w.steps.file.Path}
	}
	if finding.Line == 0 {
		return
	}
	w.run(laneExcerpts, &job{label: "Finding the lines", work: func(ctx context.Context) (func(), error) {
		excerpts := readExcerpts(ctx, source, finding)
		return func() { w.Excerpts = excerpts }, nil
	}})
}

// readExcerpts gives none for a file that is gone or no text: the finding stands without them.
func readExcerpts(ctx context.Context, source ID, finding model.Finding) (excerpts []Excerpt) {
	file, err := source.open()
	if err != nil {
		return nil
	}
	defer file.Close()
	texts, _ := persistence.Excerpts(ctx, file, finding.Line-1, finding.Line, finding.Line+1, finding.OtherLine)
	for _, line := range slices.Sorted(maps.Keys(texts)) {
		excerpts = append(excerpts, Excerpt{line, texts[line], line == finding.Line || line == finding.OtherLine})
	}
	return excerpts
}
