package gui

import (
	"errors"
	"strconv"
	"strings"

	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The handout's sample run.
const usualCount, usualRows, usualCols = 5, 20, 32

type generateForm struct {
	prefs  preferences
	submit func(persistence.Batch)

	section                 *section
	count, rows, cols, seed numberField
	algorithm               choiceSelect[model.Algorithm]
	description             *widget.Label
	button                  *widget.Button
	freshSeed               int64
}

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

func newGenerateForm(prefs preferences, dialogs *dialogs, submit func(persistence.Batch)) *generateForm {
	f := &generateForm{prefs: prefs, submit: submit, description: aside(""), freshSeed: persistence.NewSeed()}
	check := func() { f.read() }
	number := func(key string, usual int64) numberField {
		return dialogs.newNumberField(prefs.StringWithFallback(key, strconv.FormatInt(usual, 10)), check, f.generate)
	}
	f.count = number(keyCount, usualCount)
	f.rows = number(keyRows, usualRows)
	f.cols = number(keyCols, usualCols)
	f.seed = number(keySeed, f.freshSeed)
	f.algorithm = newChoiceSelect(model.Algorithms(), func(model.Algorithm) { check() })
	f.button = &widget.Button{Text: "Generate", OnTapped: f.generate, Importance: widget.HighImportance}

	const width = 88
	body := container.NewVBox(
		labelled(width, "Mazes (K)", f.count.field), f.count.problem,
		labelled(width, "Rows (M)", f.rows.field), f.rows.problem,
		labelled(width, "Columns (N)", f.cols.field), f.cols.problem,
		labelled(width, "Seed", container.NewBorder(nil, nil, nil, widget.NewButtonWithIcon("", theme.ViewRefreshIcon(), f.newSeed), f.seed.field)), f.seed.problem,
		labelled(width, "Algorithm", f.algorithm.Select), f.description,
		f.button,
	)
	f.section = newSection("Generate", body, func(open bool) { f.section.setOpen(open) })
	f.section.setOpen(true)
	f.algorithm.set(model.Algorithm(prefs.String(keyAlgorithm)))
	f.read()
	return f
}

func (f *generateForm) newSeed() { f.seed.SetText(strconv.FormatInt(persistence.NewSeed(), 10)) }

// read checks every field, and returns the batch if all are right.
func (f *generateForm) read() (batch persistence.Batch, ok bool) {
	spec := model.Spec{Algorithm: f.algorithm.value(), Rows: 1, Cols: 1}
	// Each side is tried in the spec, so that the model's own limits give the message.
	side := func(into *int) func(int64) error {
		return func(n int64) error {
			if n < 1 {
				return errors.New("at least 1 is needed")
			}
			*into = int(n)
			err := spec.Validate()
			if err != nil {
				*into = 1
			}
			return err
		}
	}
	count, countOK := f.count.value(func(n int64) error { return persistence.CheckCount(int(n)) })
	_, rowsOK := f.rows.value(side(&spec.Rows))
	_, colsOK := f.cols.value(side(&spec.Cols))
	seed, seedOK := f.seed.value(func(int64) error { return nil })
	spec.Seed, ok = seed, countOK && rowsOK && colsOK && seedOK

	setText(f.description, spec.Algorithm.Description())
	setEnabled(f.button, ok)
	return persistence.Batch{Spec: spec, Count: int(count)}, ok
}

// remember stores the fields, if all are right.
func (f *generateForm) remember() {
	_, ok := f.read()
	if !ok {
		return
	}
	for key, text := range map[string]string{
		keyCount: f.count.Text, keyRows: f.rows.Text, keyCols: f.cols.Text, keySeed: f.seed.Text, keyAlgorithm: string(f.algorithm.value()),
	} {
		f.prefs.SetString(key, text)
	}
}

func (f *generateForm) generate() {
	batch, ok := f.read()
	if ok {
		f.remember()
		f.section.setOpen(true)
		f.submit(batch)
	}
}

func (f *generateForm) generateNew() {
	f.newSeed()
	f.generate()
}
