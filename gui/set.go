package gui

import (
	"maze/internal/words"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// refreshGuard tells the user's changes to a widget from those that a refresh makes, as Fyne calls back for both.
type refreshGuard struct{ isRefreshing bool }

func (g *refreshGuard) during(refresh func()) {
	if g.isRefreshing {
		return
	}
	g.isRefreshing = true
	defer func() { g.isRefreshing = false }()
	refresh()
}

// byUser wraps a widget's callback so that it ignores changes made by a refresh.
func byUser[T any](guard *refreshGuard, callback func(T)) func(T) {
	return func(value T) {
		if !guard.isRefreshing {
			callback(value)
		}
	}
}

// The panels are set after every change of state, so these helpers touch a widget only if it differs.

func setText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

func setImportance(label *widget.Label, importance widget.Importance) {
	if label.Importance != importance {
		label.Importance = importance
		label.Refresh()
	}
}

func setButtonText(button *widget.Button, text string) {
	if button.Text != text {
		button.SetText(text)
	}
}

func setIcon(icon *widget.Icon, picture fyne.Resource) {
	if icon.Resource == nil || icon.Resource.Name() != picture.Name() {
		icon.SetResource(picture)
	}
}

func setVisible(object fyne.CanvasObject, visible bool) (changed bool) {
	changed = visible != object.Visible()
	if changed && visible {
		object.Show()
	} else if changed {
		object.Hide()
	}
	return changed
}

func setEnabled(object fyne.Disableable, enabled bool) {
	if enabled && object.Disabled() {
		object.Enable()
	} else if !enabled && !object.Disabled() {
		object.Disable()
	}
}

// setProblem shows an error under its field, or hides the label if there is none.
func setProblem(label *widget.Label, err error) {
	setVisible(label, err != nil)
	if err != nil {
		setText(label, words.Sentence(err))
	}
}

// setChosen fills the one button of a group that is chosen.
func setChosen(button *widget.Button, isChosen bool) {
	importance := widget.LowImportance
	if isChosen {
		importance = widget.HighImportance
	}
	if button.Importance != importance {
		button.Importance = importance
		button.Refresh()
	}
}
