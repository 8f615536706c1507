package learnpage

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/learnpage/lesson"
	"maze/gui/internal/shell/shelltest"
	"maze/internal/learn/practice"
	"maze/internal/learn/topic"
	"maze/model"
)

func TestRandomUse(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.UseAtRandom(u.randomLearning, func() {
		runs := u.learn.watch.Runs()
		u.Expect(runs == nil || u.learn.root.Visible(), "the hidden page holds on to its runs")
	})
}

// randomLearning works the Learn page's controls, a few at a time, and paints what they lead to.
func (u *user) randomLearning(r *rand.Rand) []func() {
	panel, line := u.learn.panel, u.learn.timeline
	choose := func() {
		list := shelltest.OneOf(r, panel.side.Select, panel.algorithm.Select, panel.solver.Select, shelltest.OneOf(r, panel.racers[:]...).Select)
		list.SetSelected(shelltest.OneOf(r, list.Options...))
	}
	moves := []func(){choose, choose,
		func() { test.Tap(shelltest.OneOf(r, panel.tasks...)) },
		func() {
			test.Tap(shelltest.OneOf[fyne.Tappable](r, line.rewind, line.lastEvent, line.back, line.play, line.step, line.nextEvent, panel.another))
		},
		func() {
			shelltest.OneOf(r, panel.bySize, panel.compression, panel.loops, panel.costs).SetChecked(r.IntN(2) == 0)
		},
		func() { test.Tap(panel.topics[shelltest.OneOf(r, append(topic.All(), lesson.Race)...)]) },
		func() {
			test.Tap(shelltest.OneOf[fyne.Tappable](r, u.learn.practise, u.learn.answers.hint, panel.back))
		},
		func() {
			for range 20 {
				u.learn.answers.give(practice.Answer{Cell: model.Cell{X: r.IntN(3), Y: r.IntN(3)}, Number: r.IntN(9), IsButton: r.IntN(5) == 0})
			}
		},
		func() { line.slider.SetValue(r.Float64() * line.slider.Max) },
		func() { line.speed.SetValue(r.Float64() * line.speed.Max) },
	}
	use := func() {
		u.TurnTo("Learn")
		for range 4 {
			shelltest.OneOf(r, moves...)()
		}
		structure := u.learn.board.structure
		structure.paint(int(structure.Size().Width), int(structure.Size().Height))
		if r.IntN(3) == 0 {
			test.Tap(shelltest.OneOf(r, u.learn.present, u.learn.export, u.learn.sheets))
		}
	}
	return []func(){use, use, use}
}
