package gui

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"
)

// numberField is a whole number, with room below it to say what is wrong.
type numberField struct {
	*field
	problem *widget.Label
}

func (d *dialogs) newNumberField(text string, changed, submitted func()) numberField {
	f := numberField{d.newField(text), problemLabel()}
	f.OnChanged, f.OnSubmitted = func(string) { changed() }, func(string) { submitted() }
	return f
}

// value shows check's complaint, or its own, at the field.
func (f numberField) value(check func(int64) error) (int64, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(f.Text), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		err = errors.New("this number is too long")
	case err != nil:
		err = errors.New("type a whole number")
	default:
		err = check(n)
	}
	setProblem(f.problem, err)
	return n, err == nil
}

// optional reads a field that may be left empty for the default, which is 0.
func (f numberField) optional() (int, bool) {
	if strings.TrimSpace(f.Text) == "" {
		setProblem(f.problem, nil)
		return 0, true
	}
	n, ok := f.value(atLeastOne)
	return int(n), ok
}

// percentage reads an empty field as 0.
func (f numberField) percentage() (int, bool) {
	if strings.TrimSpace(f.Text) == "" {
		setProblem(f.problem, nil)
		return 0, true
	}
	n, ok := f.value(func(n int64) error {
		if n < 0 || n > 100 {
			return errors.New("a percentage is from 0 to 100")
		}
		return nil
	})
	return int(n), ok
}

func atLeastOne(n int64) error {
	if n < 1 {
		return errors.New("at least 1 is needed")
	}
	return nil
}
