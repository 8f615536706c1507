package mazepage

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/shapes"
	"maze/internal/masks"
	"maze/model"
	"maze/persistence"
)

// The handout's sample run.
const usualCount, usualRows, usualCols = 5, 20, 32

// The preferences that hold the form.
const (
	keyCount           = "form.count"
	keyRows, keyCols   = "form.rows", "form.cols"
	keySeed            = "form.seed"
	keyAlgorithm       = "form.algorithm"
	keySeedIsTyped     = "form.seed-is-typed"
	keyShape, keyGrid  = "form.shape", "form.grid"
	keyWord, keyImage  = "form.word", "form.image"
	keyBraid, keyWeave = "form.braid", "form.weave"
	keyCosts           = "form.costs"
)

const formLabelWidth, percentageWidth = 88, 44

type generateForm struct {
	prefs   fyne.Preferences
	submit  func(persistence.Batch)
	resized func()

	section           *kit.Section
	shape             *shapeFields
	outline           *outlinePreview
	count, rows, cols kit.NumberField
	rowsLabel         *widget.Label
	colsRow           fyne.CanvasObject
	seed              *seedField
	algorithm         *kit.ChoiceSelect[model.Algorithm]
	description       *widget.Label
	button            *kit.Button
	fields            *container.Scroll

	sizeIsTyped bool       // the size is the user's own, and no suggestion
	sizedFor    model.Grid // the grid on show when the shape last changed
}

// newGenerateForm takes resized, which lays out the form's parent.
func newGenerateForm(env *kit.Env, submit func(persistence.Batch), resized func()) *generateForm {
	prefs := env.Prefs
	f := &generateForm{prefs: prefs, submit: submit, resized: resized, description: kit.Aside("")}
	check := func() { f.read() }
	sizeTyped := func() {
		f.sizeIsTyped = true
		f.read()
	}
	number := func(key string, usual int, changed func()) kit.NumberField {
		return kit.NewNumberField(prefs.StringWithFallback(key, strconv.Itoa(usual)), changed, f.generate)
	}
	f.shape = newShapeFields(env, env.Jobs.NewLane(), shapeActions{f.suggestSize, check, f.generate})
	f.outline = newOutlinePreview(env.Jobs.NewLane(), f.layOut)
	f.count = number(keyCount, usualCount, check)
	f.rows = number(keyRows, usualRows, sizeTyped)
	f.cols = number(keyCols, usualCols, sizeTyped)
	f.seed = newSeedField(prefs, check, f.generate)
	f.algorithm = kit.NewChoiceSelect(model.Algorithms(), func(model.Algorithm) { check() })
	f.button = kit.PrimaryButton("Generate", nil, f.generate)
	f.section = kit.NewSection("Generate", f.newBody(), func(open bool) {
		f.section.SetOpen(open)
		f.layOut()
	})
	f.section.SetOpen(true)

	f.sizedFor = f.shape.chosenGrid()
	f.shape.makeMask(check)
	f.algorithm.Set(model.Algorithm(prefs.String(keyAlgorithm)))
	return f
}

func (f *generateForm) newBody() *fyne.Container {
	renew := kit.NewFieldButton(theme.ViewRefreshIcon(), "Pick a new seed. The same seed gives the same mazes", f.seed.renew)
	f.rowsLabel = widget.NewLabel("")
	f.colsRow = kit.Labelled(formLabelWidth, "Columns (N)", f.cols.Field)
	f.fields = container.NewVScroll(container.NewVBox(
		f.shape.root, f.outline.picture, f.outline.problem,
		kit.Labelled(formLabelWidth, "Mazes (K)", f.count.Field), f.count.Problem,
		container.NewBorder(nil, nil, kit.FixedWidth(formLabelWidth, f.rowsLabel), nil, f.rows.Field), f.rows.Problem,
		f.colsRow, f.cols.Problem,
		kit.Labelled(formLabelWidth, "Seed", container.NewBorder(nil, nil, nil, renew, f.seed.Field)), f.seed.Problem,
		kit.Labelled(formLabelWidth, "Algorithm", f.algorithm.Select), f.description,
	))
	return container.NewVBox(f.fields, f.button)
}

// layOut makes room for the fields that have appeared.
func (f *generateForm) layOut() {
	f.resized()
	f.fields.Refresh()
	kit.LayOutAgain(f.shape.root)
}

// suggestSize follows a new shape. A typed size stays, unless the cells are others now or a word needs its room.
func (f *generateForm) suggestSize() {
	grid, mask := f.shape.chosenGrid(), f.shape.mask
	needsNew := !f.sizeIsTyped || grid != f.sizedFor || f.shape.shape.Value() == shapes.Word
	if needsNew && f.shape.maskError == nil {
		rows, cols := usualRows, usualCols
		if grid != model.Square || mask != nil {
			rows, cols = masks.UsualSize(grid, mask)
		}
		f.rows.SetText(strconv.Itoa(rows))
		f.cols.SetText(strconv.Itoa(cols))
		f.sizeIsTyped, f.sizedFor = false, grid
	}
	f.read()
}

// read shows the fields that apply and checks them, and returns the batch if all are right.
func (f *generateForm) read() (batch persistence.Batch, ok bool) {
	spec, shapeOK := f.shape.read()
	f.algorithm.Offer(spec.Algorithms())
	spec.Algorithm = f.algorithm.Value()
	sizeOK := f.readSize(&spec)
	count, countOK := f.count.Value(func(n int64) error { return persistence.CheckCount(int(n)) })
	seed, seedOK := f.seed.Value(func(int64) error { return nil })
	spec.Seed, ok = seed, shapeOK && sizeOK && countOK && seedOK

	f.outline.show(spec, sizeOK)
	kit.SetText(f.description, spec.Algorithm.Description())
	kit.SetVisible(f.description, !f.shape.shape.Value().IsOutline()) // the preview needs the room
	kit.SetEnabled(f.button, ok)
	f.layOut()
	return persistence.Batch{Spec: spec, Count: int(count)}, ok
}

// readSize tries each side in the spec, so that the model's own limits give the message.
func (f *generateForm) readSize(spec *model.Spec) bool {
	side := func(into *int) func(int64) error {
		return func(n int64) error {
			*into = int(n)
			err := cmp.Or(kit.AtLeastOne(n), spec.Validate())
			if err != nil {
				*into = 1
			}
			return err
		}
	}
	isRound := spec.Grid == model.Round
	kit.SetVisible(f.colsRow, !isRound)
	if isRound {
		kit.SetText(f.rowsLabel, "Rings")
		kit.SetProblem(f.cols.Problem, nil)
		_, ringsOK := f.rows.Value(side(&spec.Rows))
		return ringsOK
	}
	kit.SetText(f.rowsLabel, "Rows (M)")
	spec.Cols = 1
	if spec.Grid == model.Triangle {
		spec.Cols = 2 // or the rows would not touch
	}
	_, rowsOK := f.rows.Value(side(&spec.Rows))
	_, colsOK := f.cols.Value(side(&spec.Cols))
	return rowsOK && colsOK
}

// withStoredBatch calls use with the batch that the fields began with, once its image has been read.
// Where they cannot work, it is the handout's.
func (f *generateForm) withStoredBatch(use func(persistence.Batch)) {
	f.shape.makeMask(func() {
		batch, ok := f.read()
		if !ok {
			batch = persistence.Batch{Spec: model.Spec{Algorithm: model.Backtracker, Rows: usualRows, Cols: usualCols, Seed: batch.Spec.Seed}, Count: usualCount}
		}
		if !f.shape.lane.Active() {
			f.remember()
			use(batch)
		}
	})
}

// remember stores the fields of the batch that is listed, if all are right.
func (f *generateForm) remember() {
	_, ok := f.read()
	if !ok {
		return
	}
	f.prefs.SetString(keyCount, f.count.Text)
	f.prefs.SetString(keyRows, f.rows.Text)
	f.prefs.SetString(keyCols, f.cols.Text)
	f.prefs.SetString(keyAlgorithm, string(f.algorithm.Value()))
	f.seed.remember(f.prefs)
	f.shape.remember(f.prefs)
}

func (f *generateForm) generate() {
	_, ok := f.read()
	f.section.SetOpen(true)
	if !ok {
		return
	}
	f.seed.use()
	f.remember()
	batch, _ := f.read()
	f.submit(batch)
}

func (f *generateForm) generateNew() {
	f.seed.renew()
	f.generate()
}
