package teststate

import (
	"context"
	"errors"

	"maze/internal/course"
	"maze/internal/course/gradebook"
	"maze/internal/course/roster"
)

// SetRoster gives the open class a roster, and calls done with the reason if that is refused.
// column chooses among a gradebook's assignments, and may be "".
func (m *Marking) SetRoster(path, column string, done func(error)) {
	class := m.Class.Class
	m.keepExtras(done, func(context.Context) (extras gradebook.Extras, err error) {
		class.Roster, err = roster.ReadFile(path, column)
		if err == nil {
			_, err = roster.Of(class)
		}
		return gradebook.Extras{Roster: class.Roster}, err
	})
}

// SetStarter tells the open class of the code that everybody was given.
func (m *Marking) SetStarter(path string) {
	m.keepExtras(m.notices.Fail, func(ctx context.Context) (gradebook.Extras, error) {
		starter, err := course.ReadStarter(ctx, path)
		return gradebook.Extras{Starter: starter}, err
	})
}

// keepExtras stores them in the class's folder, and grades again to take them in. That runs no program anew.
func (m *Marking) keepExtras(done func(error), read func(context.Context) (gradebook.Extras, error)) {
	class := m.Class
	if m.IsTesting() {
		done(errors.New("the class is still being graded; try again when that is done"))
		return
	}
	m.testing.Replace("Reading", func(ctx context.Context) (func(), error) {
		extras, err := read(ctx)
		if err == nil {
			err = gradebook.KeepExtras(class.Folder, extras)
		}
		return func() {
			if err == nil && m.Class == class {
				m.Again()
			}
			done(err)
		}, nil
	})
	m.changed()
}
