package suiteedit

import (
	"context"
	"errors"

	"maze/gui/internal/kit/jobs"
	"maze/internal/course/assignment"
	"maze/internal/course/judge"
)

// Check is what is wrong with a text.
type Check struct {
	Mistake   error
	OpenLines []string // a sentence for each line of the rubric that no case can show
	suite     *assignment.Suite
}

// Line is that of the mistake, or 0.
func (c Check) Line() int {
	mistake, hasLine := errors.AsType[*assignment.Mistake](c.Mistake)
	if !hasLine {
		return 0
	}
	return mistake.Line
}

func check(_ context.Context, text string) (Check, error) {
	s, err := assignment.Parse([]byte(text))
	if err != nil {
		return Check{Mistake: err}, nil
	}
	openLines, err := judge.Vet(s)
	if err != nil {
		return Check{Mistake: err}, nil
	}
	return Check{OpenLines: openLines, suite: s}, nil
}

// Preview is what a case sends and expects.
type Preview struct {
	judge.Preview
	Case string // its name; "" while there is no preview
	Err  error  // why its maze cannot be made
}

type previewInput struct {
	suite *assignment.Suite
	place int
}

func preview(_ context.Context, in previewInput) (Preview, error) {
	shown, err := judge.PreviewOf(in.suite, in.place)
	return Preview{Preview: shown, Case: in.suite.Cases[in.place].Name, Err: err}, nil
}

// Update checks the text and previews the chosen case. Both are done in the background, and
// apart, so that a huge case holds up neither the window nor the news of a mistake.
func (e *Editor) Update() {
	if !e.isOpen {
		return
	}
	e.checking.Retry() // the window's Cancel is meant for other work
	e.checking.Want(e.Text, jobs.Brief)
	if e.Check().suite != nil {
		e.lastGood = e.Check().suite
	}
	if e.lastGood != nil && e.Chosen < len(e.lastGood.Cases) {
		e.previewing.Retry()
		e.previewing.Want(previewInput{e.lastGood, e.Chosen}, jobs.Brief)
	}
}

// Check returns the newest check, which may be a keystroke behind.
func (e *Editor) Check() Check {
	_, newest := e.checking.Last()
	return newest
}

// Preview returns the newest preview. While the text has a mistake, it is that of the last text without one.
func (e *Editor) Preview() Preview {
	_, newest := e.previewing.Last()
	return newest
}
