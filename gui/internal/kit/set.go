package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"maze/internal/words"
)

// RefreshGuard tells the user's changes to a widget from those that a refresh makes, as Fyne calls back for both.
type RefreshGuard struct{ isRefreshing bool }

// During runs a refresh, unless one is running already.
func (g *RefreshGuard) During(refresh func()) {
	if g.isRefreshing {
		return
	}
	g.isRefreshing = true
	defer func() { g.isRefreshing = false }()
	refresh()
}

// ByUser wraps a widget's callback so that it ignores changes made by a refresh.
func ByUser[T any](guard *RefreshGuard, callback func(T)) func(T) {
	return func(value T) {
		if !guard.isRefreshing {
			callback(value)
		}
	}
}

// SetText is called after every change of state. So it, like those below, touches a widget only if it differs.
func SetText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// SetNote is SetText for a label whose colour changes too.
func SetNote(label *widget.Label, text string, importance widget.Importance) {
	if label.Text != text || label.Importance != importance {
		label.Importance = importance
		label.SetText(text)
	}
}

// SetFieldText is SetText for a field.
func SetFieldText(field *Field, text string) {
	if field.Text != text {
		field.SetText(text)
	}
}

// SetButtonText is SetText for a button.
func SetButtonText(button *Button, text string) {
	if button.Text != text {
		button.SetText(text)
	}
}

// SetIcon sets an icon's picture.
func SetIcon(icon *widget.Icon, picture fyne.Resource) {
	if icon.Resource == nil || icon.Resource.Name() != picture.Name() {
		icon.SetResource(picture)
	}
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) (changed bool) {
	changed = visible != object.Visible()
	if changed && visible {
		object.Show()
	} else if changed {
		object.Hide()
	}
	return changed
}

// SetEnabled enables or disables a control.
func SetEnabled(object fyne.Disableable, enabled bool) {
	if enabled && object.Disabled() {
		object.Enable()
	} else if !enabled && !object.Disabled() {
		object.Disable()
	}
}

// SetProblem shows an error under its field, or hides the label if there is none.
func SetProblem(label *widget.Label, err error) {
	SetVisible(label, err != nil)
	if err != nil {
		SetText(label, words.Sentence(err))
	}
}

// SetChosen fills the one button of a group that is chosen.
func SetChosen(button *Button, isChosen bool) {
	importance := widget.LowImportance
	if isChosen {
		importance = widget.HighImportance
	}
	if button.Importance != importance {
		button.Importance = importance
		button.Refresh()
	}
}
