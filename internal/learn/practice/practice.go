// Package practice lets a student be the algorithm. It asks what happens next in a replay, accepts every
// move that the algorithm could make, and explains any other from the state of the data structure.
package practice

import (
	"fmt"
	"slices"
	"strings"

	"maze/internal/learn/replay"
	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// Question is what the student is asked. It wants a number if it offers some, and else a cell or its button.
type Question struct {
	Text    string
	Button  string // the answer that is no cell, such as "Pop"; may be ""
	Numbers []int  // one of them is right, but any other may be given too
}

// Answer is a cell, a number or the button, whichever the question wants.
type Answer struct {
	Cell     model.Cell
	Number   int
	IsButton bool
}

// question is a Question with all that is needed to judge it.
type question struct {
	Question
	about []render.Mark // what it speaks of, in the maze
	rule  string        // the first hint
	shown string        // the second, which gives a right answer away

	// fault says why an answer is wrong, and is "" for a right one.
	fault func(Answer) string
	// take makes a right answer's move. It says what that did, or asks on about the same move.
	take func(Answer) (said string, followUp *question)
}

// Tone says what kind of thing a Remark is.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Right
	Wrong
)

// Remark is what was last said to the student.
type Remark struct {
	Text string
	Tone Tone
}

// Score counts the questions that have been answered.
type Score struct {
	Questions int
	AtOnce    int // answered at the first try, and without a hint
	Mistakes  int
	Hints     int
}

// Practice is one student's way through one run.
type Practice struct {
	Run    *replay.Replay // as far as the student has taken it
	Remark Remark
	Score  Score

	next     func() *question // nil once the run is over
	asked    *question
	hints    int  // given for this question
	isSpoilt bool // this question has had a mistake or a hint
	wrong    *model.Cell
}

// New begins a practice on a copy of a run, which must be that of a topic.
func New(run *replay.Replay) *Practice {
	p := &Practice{Run: run.Clone()}
	if run.HasSets() {
		p.next = setRules{p.Run}.ask
	} else {
		p.Run.Seek(1) // the first cell leaves no choice, and teaches nothing
		p.Run.TakeOver()
		p.Remark.Text = p.Run.Sentence()
		p.next = searchRules{p.Run}.ask
		if run.Structure().Kind == model.LinkedStack {
			p.next = stackRules{p.Run}.ask
		}
	}
	p.asked = p.next()
	return p
}

// IsOver reports whether the algorithm has ended.
func (p *Practice) IsOver() bool { return p.asked == nil }

// Question returns what is asked now. At the end, its text is the score.
func (p *Practice) Question() Question {
	if p.IsOver() {
		return Question{Text: p.Score.sumUp()}
	}
	return p.asked.Question
}

// Answer makes the student's move if the algorithm could make it, and else says why it could not.
func (p *Practice) Answer(a Answer) {
	if p.IsOver() || !p.isWanted(a) {
		return
	}
	p.wrong = nil
	fault := p.asked.fault(a)
	if fault != "" {
		p.Remark = Remark{fault, Wrong}
		p.Score.Mistakes++
		p.isSpoilt = true
		if !a.IsButton && p.asked.Numbers == nil {
			p.wrong = &a.Cell
		}
		return
	}

	p.Score.Questions++
	if !p.isSpoilt {
		p.Score.AtOnce++
	}
	p.hints, p.isSpoilt = 0, false
	said, followUp := p.asked.take(a)
	p.asked = followUp
	if followUp == nil {
		p.asked = p.next()
	}
	if p.IsOver() {
		said = p.Run.Sentence()
	}
	p.Remark = Remark{said, Right}
}

// isWanted reports whether an answer is of a kind that the question can have.
func (p *Practice) isWanted(a Answer) bool {
	if a.IsButton {
		return p.asked.Button != ""
	}
	return p.asked.Numbers != nil || p.Run.Maze().Contains(a.Cell)
}

// Hint gives the rule that applies and, when it is asked again, a right answer.
func (p *Practice) Hint() {
	if p.IsOver() {
		return
	}
	hints := []string{p.asked.rule, p.asked.shown}
	if p.hints < len(hints) {
		p.hints++
		p.Score.Hints++
	}
	p.Remark = Remark{hints[p.hints-1], Neutral}
	p.isSpoilt, p.wrong = true, nil
}

// Scene is the run's, but marks what the question is about in place of the last step.
func (p *Practice) Scene() render.Scene {
	scene := p.Run.Scene()
	if p.IsOver() {
		return scene
	}
	scene.Marks = slices.DeleteFunc(scene.Marks, func(m render.Mark) bool {
		return m.Symbol != render.SymbolEntry && m.Symbol != render.SymbolExit
	})
	scene.Marks = append(scene.Marks, p.asked.about...)
	if p.wrong != nil {
		scene.Marks = append(scene.Marks, render.Mark{Cell: *p.wrong, Symbol: render.SymbolWrong})
	}
	return scene
}

func (s Score) sumUp() string {
	switch {
	case s.Questions == 0:
		return "This maze leaves nothing to decide."
	case s.AtOnce == s.Questions:
		return fmt.Sprintf("Done, and all %s right at the first try!", words.Number(s.Questions))
	}
	var help []string
	if s.Mistakes > 0 {
		help = append(help, words.Count(s.Mistakes, "mistake"))
	}
	if s.Hints > 0 {
		help = append(help, words.Count(s.Hints, "hint"))
	}
	return fmt.Sprintf("Done: %s of %s right at the first try, with %s.", words.Number(s.AtOnce), words.Number(s.Questions), strings.Join(help, " and "))
}

func markCell(c model.Cell) []render.Mark {
	return []render.Mark{{Cell: c, Symbol: render.SymbolWalker, IsSmall: true}}
}

// choices puts some numbers in order, each once.
func choices(numbers ...int) []int { return slices.Compact(slices.Sorted(slices.Values(numbers))) }
