package kit

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"
)

// NumberField is a whole number, with room below it to say what is wrong.
type NumberField struct {
	*Field
	Problem *widget.Label
}

// NewNumberField returns a field with a text in it. Enter calls submitted.
func NewNumberField(text string, changed, submitted func()) NumberField {
	f := NumberField{NewField(text), ProblemLabel()}
	f.OnChanged, f.OnSubmitted = func(string) { changed() }, func(string) { submitted() }
	return f
}

// Value shows check's complaint, or its own, at the field.
func (f NumberField) Value(check func(int64) error) (int64, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(f.Text), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		err = errors.New("this number is too long")
	case err != nil:
		err = errors.New("type a whole number")
	default:
		err = check(n)
	}
	SetProblem(f.Problem, err)
	return n, err == nil
}

// Optional is Value for a field that may be left empty for the default, which is 0.
func (f NumberField) Optional(check func(int64) error) (int, bool) {
	if strings.TrimSpace(f.Text) == "" {
		SetProblem(f.Problem, nil)
		return 0, true
	}
	n, ok := f.Value(check)
	return int(n), ok
}

// Percentage is a check for Value.
func Percentage(n int64) error {
	if n < 0 || n > 100 {
		return errors.New("a percentage is from 0 to 100")
	}
	return nil
}

// AtLeastOne is a check for Value.
func AtLeastOne(n int64) error {
	if n < 1 {
		return errors.New("at least 1 is needed")
	}
	return nil
}
