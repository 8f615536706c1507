package testpage

import (
	"testing"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/gui/internal/learnpage"
	"maze/gui/internal/mazepage"
	"maze/gui/internal/printpage"
	"maze/gui/internal/shell/shelltest"
)

// user is at a window with the pages that these tests need, and can look inside this one.
type user struct {
	*shelltest.User
	test   *page
	tester *fakeTester
}

func newUser(t testing.TB, app fyne.App) *user {
	u := &user{tester: &fakeTester{students: 6}}
	keepPage := func(env *kit.Env) *kit.Page {
		u.test = newPage(env)
		u.test.marking.Test, u.test.marking.Grade = u.tester.test, u.tester.grade
		u.test.marking.Recall = u.tester.recall
		return u.test.described
	}
	u.User = shelltest.NewUser(t, app, mazepage.New, keepPage, learnpage.New, printpage.New)
	u.IsBusy = u.test.marking.Busy
	return u
}
