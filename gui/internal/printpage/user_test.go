package printpage

import (
	"testing"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/gui/internal/mazepage"
	"maze/gui/internal/shell/shelltest"
)

// user is at a window with the pages that these tests need, and can look inside this one.
type user struct {
	*shelltest.User
	print *page
}

func newUser(t testing.TB, app fyne.App) *user {
	u := &user{}
	keepPage := func(env *kit.Env) *kit.Page {
		u.print = newPage(env)
		return u.print.described
	}
	u.User = shelltest.NewUser(t, app, mazepage.New, keepPage)
	u.IsBusy = u.print.files.keeper.Busy
	return u
}
