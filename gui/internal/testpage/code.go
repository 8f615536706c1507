package testpage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/codeview"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/report"
	"maze/internal/course/results"
	"maze/internal/words"
)

// spot is a line that is lit, with a note under it.
type spot struct {
	teststate.Place
	kind codeview.Kind
	note string
}

// filePane shows one of some files: the sources, or what a run has read and written.
type filePane struct {
	root     fyne.CanvasObject
	chooser  *kit.Select // stands in the row of tabs
	view     *codeview.View
	none     fyne.CanvasObject
	isSource bool

	files []results.File
	file  results.File
	spots []spot
	jumps int
}

func newFilePane(guard *kit.RefreshGuard, whyNone string, show func(teststate.Place)) *filePane {
	p := &filePane{chooser: kit.NewSelect(), view: codeview.New(), none: emptyNote(whyNone)}
	p.chooser.OnChanged = kit.ByUser(guard, func(string) { show(teststate.Place{File: p.files[p.chooser.SelectedIndex()].Name}) })
	p.view.OnTapped = func(line int) { show(teststate.Place{File: p.file.Name, Line: line}) }
	p.root = container.NewStack(p.view, p.none)
	return p
}

// emptyNote says why a tab has nothing to show.
func emptyNote(text string) fyne.CanvasObject {
	label := kit.Paragraph(text)
	label.Alignment, label.Importance = fyne.TextAlignCenter, widget.LowImportance
	return kit.OnBackdrop(kit.CanvasColour, 0, container.NewCenter(kit.FixedWidth(320, label)))
}

// show takes the first file if none has the place's name.
func (p *filePane) show(files []results.File, at teststate.Place, spots []spot, jumps int) {
	p.files = files
	kit.SetVisible(p.none, len(files) == 0)
	kit.SetVisible(p.view, len(files) > 0)
	if len(files) == 0 {
		return
	}
	chosen := max(0, slices.IndexFunc(files, func(file results.File) bool { return file.Name == at.File }))
	p.offer(chosen)
	isAnother := files[chosen] != p.file
	if isAnother || !slices.Equal(spots, p.spots) {
		p.file, p.spots = files[chosen], spots
		p.showFile()
	}
	if isAnother || jumps != p.jumps || at.Line != p.view.Chosen() {
		p.jumps = jumps
		p.view.Choose(at.Line)
	}
}

func (p *filePane) offer(chosen int) {
	var names []string
	for _, file := range p.files {
		names = append(names, words.Printable(file.Name))
	}
	if !slices.Equal(names, p.chooser.Options) || p.chooser.Selected != names[chosen] {
		p.chooser.Options, p.chooser.Selected = names, names[chosen]
		p.chooser.Refresh()
	}
}

func (p *filePane) showFile() {
	language := ""
	if p.isSource {
		language = p.file.Name
	}
	p.view.SetFile(language, p.file.Text)
	lit := map[int]codeview.Kind{}
	var notes []codeview.Note
	for _, s := range p.spots {
		if s.File == p.file.Name {
			lit[s.Line] = cmp.Or(lit[s.Line], s.kind)
			notes = append(notes, codeview.Note{Line: s.Line, Kind: s.kind, Text: s.note})
		}
	}
	if p.file.IsCut {
		notes = append(notes, codeview.Note{Line: strings.Count(p.file.Text, "\n") + 1, Text: "The file goes on, but only its start was kept."})
	}
	p.view.Mark(lit, notes)
}

// next returns the file after the one on show, going round.
func (p *filePane) next() teststate.Place {
	return teststate.Place{File: p.files[(slices.Index(p.files, p.file)+1)%len(p.files)].Name}
}

func findingSpot(file string, line int, text string, finding results.Finding) spot {
	s := spot{teststate.Place{File: file, Line: line}, codeview.Fault, text}
	if finding.IsWarning {
		s.kind = codeview.Caller
	}
	return s
}

// sourceSpots has every problem's line, the chosen problem's callers, the rules' places and the grader's comments.
func sourceSpots(student results.Student, chosenProblem int) (spots []spot) {
	for i, problem := range student.Result.Problems {
		places := report.PlacesOf(student.Result, problem.Finding)
		for depth, place := range places {
			s := findingSpot(place.File, place.Line, words.Capital(problem.Finding.Message), problem.Finding)
			if depth > 0 {
				s.kind, s.note = codeview.Caller, "This call leads to "+report.PlaceText(places[depth-1].File, places[depth-1].Line)
			}
			if place.Percent > 0 {
				s.note += fmt.Sprintf(" (%d%% of the time)", place.Percent)
			}
			input := student.Result.Runs[problem.Run].Input
			if depth == 0 && input != "" && problem.Finding.Aspect != results.Rule {
				s.note += "\nInput: " + shownLine(input)
			}
			if depth == 0 || i == chosenProblem {
				spots = append(spots, s)
			}
		}
	}
	for _, line := range student.Result.Rubric {
		s := spot{teststate.Place{File: line.Place.File, Line: line.Place.Line}, codeview.Good, line.Name + ": " + line.Evidence}
		if line.IsOpen {
			s.kind = codeview.Caller
		} else if line.Score < line.Max {
			s.kind = codeview.Fault
		}
		isSaid := slices.ContainsFunc(spots, func(other spot) bool {
			return other.Place == s.Place && strings.Contains(other.note, words.Capital(line.Evidence))
		})
		if s.Line > 0 && !isSaid {
			spots = append(spots, s)
		}
	}
	for _, comment := range student.Hand().Comments {
		sources := student.Result.Sources
		if student.Result.Source(comment.File).Name == "" && len(sources) > 0 {
			comment.File = sources[0].Name // its own is gone, and the student still reads it
		}
		spots = append(spots, commentSpot(comment, student.Marking))
	}
	return spots
}

func commentSpot(comment results.Comment, marking results.Marking) spot {
	note := comment.Text
	deduction, hasOne := marking.Deduction(comment.Deduction)
	if hasOne {
		note = strings.TrimSpace(deductionText(deduction) + "\n" + note)
	}
	if comment.Line == 0 {
		note = "On a line that is gone: " + strings.TrimSpace(comment.Quote) + "\n" + note
	}
	return spot{teststate.Place{File: comment.File, Line: comment.Line}, codeview.Remark, note}
}

// fileSpots has the findings in a run's files.
func fileSpots(run results.Run) (spots []spot) {
	for _, finding := range run.Findings[:min(len(run.Findings), findingsShown)] {
		note := words.Capital(finding.Message)
		if finding.Wanted != "" {
			note += "\nShould be: " + finding.Wanted
		}
		spots = append(spots, findingSpot(finding.File, finding.Line, note, finding))
	}
	return spots
}

// spotAfter goes round the spots, in the order of the files. With none, it stays.
func spotAfter(spots []spot, at teststate.Place) teststate.Place {
	order := func(a, b teststate.Place) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) }
	var places []teststate.Place
	for _, s := range spots {
		places = append(places, s.Place)
	}
	if places == nil {
		return at
	}
	slices.SortFunc(places, order)
	return places[max(0, slices.IndexFunc(places, func(place teststate.Place) bool { return order(place, at) > 0 }))]
}
