package mazepage

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/gallery"
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/kit/shapes"
	"maze/internal/masks"
	"maze/model"
)

// shapeFields are the form's field Shape, and those that appear only for some shapes.
type shapeFields struct {
	places  *kit.Places
	lane    *jobs.Lane // reads the image
	actions shapeActions

	root                                 *fyne.Container
	shape                                *gallery.Field
	grid                                 *kit.ChoiceSelect[model.Grid]
	word, image                          *kit.Field
	braid, weave, costs                  kit.NumberField
	problem                              *widget.Label
	gridRow, wordRow, imageRow, costsRow fyne.CanvasObject
	sharesRow, weavePart                 *fyne.Container
	braidLabel                           *fyne.Container

	mask      *model.Mask // of the shape, the word or the image
	maskError error       // why an outline has no mask
}

// shapeActions are what the fields ask of the form. reshaped follows a new grid or mask, and changed anything else.
type shapeActions struct{ reshaped, changed, submitted func() }

// errNotYet stands for a mask that is missing through no mistake of the user's.
var errNotYet = errors.New("there is no mask yet")

func newShapeFields(env *kit.Env, lane *jobs.Lane, actions shapeActions) *shapeFields {
	prefs := env.Prefs
	f := &shapeFields{places: env.Places, lane: lane, actions: actions, problem: kit.ProblemLabel()}
	f.shape = gallery.NewField(env.Dialogs, shapes.All(), shapes.Named(prefs.String(keyShape)), f.shapeChosen)
	f.grid = kit.NewChoiceSelect(model.Grids(), func(model.Grid) { actions.reshaped() })
	storedGrid := model.Grid(prefs.String(keyGrid))
	if storedGrid.Validate() == nil {
		f.grid.Selected = storedGrid.Title()
	}
	f.word = f.newMaskField(prefs.StringWithFallback(keyWord, "MAZE"), "letters or digits")
	f.image = f.newMaskField(prefs.String(keyImage), "dark is maze")
	f.braid = kit.NewNumberField(prefs.String(keyBraid), actions.changed, actions.submitted)
	f.weave = kit.NewNumberField(prefs.String(keyWeave), actions.changed, actions.submitted)
	f.costs = kit.NewNumberField(prefs.String(keyCosts), actions.changed, actions.submitted)
	f.braid.PlaceHolder, f.weave.PlaceHolder, f.costs.PlaceHolder = "0", "0", "0"
	f.layOut()
	return f
}

func (f *shapeFields) newMaskField(text, example string) *kit.Field {
	typed := kit.NewField(text)
	typed.PlaceHolder = example
	typed.OnChanged = func(string) { f.makeMask(f.actions.reshaped) }
	typed.OnSubmitted = func(string) { f.actions.submitted() }
	return typed
}

func (f *shapeFields) layOut() {
	chooser := &kit.Opener{Places: f.places, Open: func(paths ...string) { f.image.SetText(paths[0]) }}
	browse := kit.NewFieldButton(theme.FolderOpenIcon(), "Choose an image", chooser.ChooseFile)
	f.gridRow = kit.Labelled(formLabelWidth, "Cells", f.grid.Select)
	f.wordRow = kit.Labelled(formLabelWidth, "Word", f.word)
	f.imageRow = kit.Labelled(formLabelWidth, "Image", container.NewBorder(nil, nil, nil, browse, f.image))
	f.weavePart = container.NewHBox(widget.NewLabel("Weave %"), kit.FixedWidth(percentageWidth, f.weave.Field))
	f.braidLabel = kit.FixedWidth(formLabelWidth, widget.NewLabel("Loops %"))
	f.sharesRow = container.NewBorder(nil, nil, f.braidLabel, f.weavePart, f.braid.Field)
	f.costsRow = kit.Labelled(formLabelWidth, "Costs %", f.costs.Field)
	f.root = container.NewVBox(kit.Labelled(formLabelWidth, "Shape", f.shape.Select),
		f.gridRow, f.wordRow, f.imageRow, f.problem, f.sharesRow, f.braid.Problem, f.weave.Problem, f.costsRow, f.costs.Problem)
}

func (f *shapeFields) shapeChosen(chosen shapes.Shape) {
	f.makeMask(f.actions.reshaped)
	f.braid.SetText(percentageText(chosen.Braid))
	f.weave.SetText(percentageText(chosen.Weave))
	f.costs.SetText(percentageText(chosen.Costs))
}

// percentageText leaves a field empty for none.
func percentageText(share int) string {
	if share == 0 {
		return ""
	}
	return strconv.Itoa(share)
}

// makeMask calls done at once, and for an image again when it has been read.
func (f *shapeFields) makeMask(done func()) {
	f.lane.Stop()
	chosen := f.shape.Value()
	f.mask, f.maskError = chosen.Mask, nil
	switch {
	case chosen == shapes.Word && strings.TrimSpace(f.word.Text) != "":
		f.mask, f.maskError = masks.Text(f.word.Text)
	case chosen == shapes.Image && strings.TrimSpace(f.image.Text) != "":
		f.maskError = errNotYet
		f.readImage(f.places.Resolve(f.image.Text), done)
	case chosen == shapes.Word || chosen == shapes.Image:
		f.maskError = errNotYet
	}
	done()
}

func (f *shapeFields) readImage(path string, done func()) {
	f.lane.Replace("Reading the image", func(context.Context) (func(), error) {
		mask, err := masks.Image(path)
		return func() {
			f.mask, f.maskError = mask, err
			done()
		}, nil
	})
}

func (f *shapeFields) chosenGrid() model.Grid {
	if f.shape.Value().IsOutline() {
		return f.grid.Value()
	}
	return f.shape.Value().Grid
}

// read shows the fields that apply, and returns a spec with what they say.
func (f *shapeFields) read() (spec model.Spec, ok bool) {
	chosen, grid := f.shape.Value(), f.chosenGrid()
	hasShares := chosen != shapes.Squares
	kit.SetVisible(f.gridRow, chosen.IsOutline())
	kit.SetVisible(f.wordRow, chosen == shapes.Word)
	kit.SetVisible(f.imageRow, chosen == shapes.Image)
	kit.SetVisible(f.sharesRow, hasShares)
	kit.SetVisible(f.costsRow, chosen.Costs > 0)
	f.showWeave(grid == model.Square)
	kit.SetProblem(f.braid.Problem, nil)
	kit.SetProblem(f.weave.Problem, nil)
	kit.SetProblem(f.costs.Problem, nil)
	kit.SetProblem(f.problem, nil)
	if !errors.Is(f.maskError, errNotYet) {
		kit.SetProblem(f.problem, f.maskError)
	}

	spec.Mask = f.mask
	if grid != model.Square {
		spec.Grid = grid
	}
	braidOK, weaveOK, costsOK := true, true, true
	if hasShares {
		spec.Braid, braidOK = f.braid.Optional(kit.Percentage)
	}
	if hasShares && grid == model.Square {
		spec.Weave, weaveOK = f.weave.Optional(kit.Percentage)
	}
	if chosen.Costs > 0 {
		spec.Costs, costsOK = f.costs.Optional(kit.Percentage)
	}
	sharesOK := braidOK && weaveOK && costsOK
	if !sharesOK {
		spec.Braid, spec.Weave, spec.Costs = 0, 0, 0 // so that the size is not blamed too
	}
	return spec, sharesOK && f.maskError == nil
}

// showWeave narrows the label of the field beside it, to make room.
func (f *shapeFields) showWeave(isShown bool) {
	const narrowWidth = 60
	kit.SetVisible(f.weavePart, isShown)
	f.braidLabel.Layout = kit.WidthLayout(formLabelWidth)
	if isShown {
		f.braidLabel.Layout = kit.WidthLayout(narrowWidth)
	}
	kit.LayOutAgain(f.sharesRow)
}

func (f *shapeFields) remember(prefs fyne.Preferences) {
	prefs.SetString(keyShape, f.shape.Value().Name)
	prefs.SetString(keyGrid, string(f.grid.Value()))
	prefs.SetString(keyWord, f.word.Text)
	prefs.SetString(keyBraid, f.braid.Text)
	prefs.SetString(keyWeave, f.weave.Text)
	prefs.SetString(keyCosts, f.costs.Text)
	if f.shape.Value() == shapes.Image {
		prefs.SetString(keyImage, f.places.Resolve(f.image.Text))
	}
}
