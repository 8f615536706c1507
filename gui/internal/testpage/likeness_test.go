package testpage

import (
	"context"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/filedialog"
	"maze/gui/internal/shell/shelltest"
	"maze/internal/course"
	"maze/internal/course/results"
)

// atAlikePairs grades a class with two alike pairs, and opens their list.
func atAlikePairs(t *testing.T) (*user, *likenessPanel) {
	u := newUser(t, test.NewTempApp(t))
	span := func(file string, first int) results.Span {
		return results.Span{File: file, First: first, Last: first + 4}
	}
	u.test.marking.Grade = func(ctx context.Context, how course.Grading) (results.Class, error) {
		class, err := u.tester.grade(ctx, how)
		class.Students = slices.Clone(class.Students)
		for i := range class.Students {
			text := strings.Repeat("step();\n", 300)
			class.Students[i].Result = fakeResult(how.Suite, true)
			class.Students[i].Result.Sources = []results.File{{Name: "main.cpp", Text: text}, {Name: "stack.h", Text: text}}
		}
		class.Similar = []results.Pair{
			{A: 0, B: 3, Share: 0.97, Passages: []results.Passage{
				{A: span("main.cpp", 10), B: span("main.cpp", 100)},
				{A: span("main.cpp", 20), B: span("stack.h", 200)},
			}},
			{A: 1, B: 2, Share: 0.5, Passages: []results.Passage{{A: span("stack.h", 1), B: span("stack.h", 7)}}},
		}
		return class, err
	}
	u.dropToTest(u.putClass())
	p := u.test.class.likeness
	u.Expect(p.row.root.Visible() && p.row.count.Text == "2", "the row counts ", p.row.count.Text)
	u.Tap(p.row.button)
	return u, p
}

func (u *user) pressInLikeness(keys ...fyne.KeyName) {
	for _, key := range keys {
		u.test.typedKey(key)
		u.Settle()
	}
}

func (u *user) expectSide(side *pairSide, name, file string, line int) {
	u.T.Helper()
	first, last := side.code.InSight()
	u.Expect(side.caption.Text == name+" · "+file, side.caption.Text)
	u.Expect(side.code.Chosen() == line && first <= line && line < min(last, first+4), side.code.Chosen(), first, last)
}

func TestAGraderGoesThroughTheAlikePairsByKeys(t *testing.T) {
	u, p := atAlikePairs(t)
	left, right := p.pair.sides[0], p.pair.sides[1]
	u.ExpectOnPage("no proof", "Öğrenci 01  ·  Öğrenci 04", "97%", "50%")
	u.Expect(!strings.Contains(u.PageText(), "6 students"), "the overview is still there")

	u.pressInLikeness(fyne.KeyDown)
	u.ExpectOnPage("Pair 1 of 2 · 97% alike", "Passage 1 of 2")
	u.expectSide(left, "Öğrenci 01", "main.cpp", 10)
	u.expectSide(right, "Öğrenci 04", "main.cpp", 100)

	u.pressInLikeness(fyne.KeyDown, fyne.KeyDown, fyne.KeyPageUp)
	u.Env.Changed()
	u.Settle()
	u.expectSide(left, "Öğrenci 01", "main.cpp", 20)
	u.expectSide(right, "Öğrenci 04", "stack.h", 200)

	u.pressInLikeness(fyne.KeyPageDown, fyne.KeyPageDown)
	u.ExpectOnPage("Pair 2 of 2 · 50% alike", "Passage 1 of 1")
	u.expectSide(right, "Öğrenci 03", "stack.h", 7)

	u.pressInLikeness(fyne.KeyEscape)
	u.ExpectOnPage("no proof")
	u.pressInLikeness(fyne.KeyEscape)
	u.ExpectOnPage("6 students")
	u.Expect(!p.typedKey(fyne.KeyDown), "the closed panel takes keys")
}

func TestAClickOnALitLineShowsItsMatch(t *testing.T) {
	u, p := atAlikePairs(t)
	p.list.Select(0)
	u.Settle()
	left, right := p.pair.sides[0], p.pair.sides[1]
	left.code.OnTapped(25)
	u.expectSide(right, "Öğrenci 04", "main.cpp", 100)
	left.code.OnTapped(24)
	u.expectSide(right, "Öğrenci 04", "stack.h", 200)
	right.code.OnTapped(100) // the first passage has this line in another file
	u.ExpectOnPage("Passage 2 of 2")
}

func TestStarterCodeIsChosenInTheListWhichThenFollowsTheRegrade(t *testing.T) {
	u, p := atAlikePairs(t)
	chosen := ""
	p.onStarter = func(folder string) {
		chosen = folder
		u.test.marking.Grade = u.tester.grade
		u.test.marking.Again()
	}
	answer := func(context.Context, filedialog.Request) (string, error) { return u.Folder, nil }
	u.Env.Places.System = &kit.SystemDialogs{Ask: answer, Post: u.Env.Post}
	u.pressInLikeness(fyne.KeyDown, fyne.KeyEscape)
	u.Tap(shelltest.ButtonIn(u.OnPage(), "Starter code…"))
	u.Until("the new list", func() bool { return strings.Contains(u.PageText(), "No two programs are alike") })
	u.Expect(chosen == u.Folder && !strings.Contains(u.PageText(), "97%"), chosen, u.PageText())
}
