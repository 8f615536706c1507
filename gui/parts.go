package gui

import (
	"maze/internal/grade"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

func paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// aside is small, quiet text.
func aside(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText, Importance: widget.LowImportance}
}

func problemLabel() *widget.Label {
	label := aside("")
	label.Importance = widget.DangerImportance
	label.Hide()
	return label
}

func oneLine() *widget.Label {
	return &widget.Label{Truncation: fyne.TextTruncateEllipsis}
}

func quietButton(text string, icon fyne.Resource, tapped func()) *widget.Button {
	return &widget.Button{Text: text, Icon: icon, OnTapped: tapped, Importance: widget.LowImportance}
}

func names[Name ~string](all []Name) []string {
	texts := make([]string, len(all))
	for i, name := range all {
		texts[i] = string(name)
	}
	return texts
}

// section is a heading that folds and unfolds what is below it.
type section struct {
	root, body *fyne.Container
	fold       *widget.Button
}

// newSection returns a folded section. asked is told what a click on the heading asks for.
func newSection(title string, body *fyne.Container, asked func(open bool)) *section {
	s := &section{body: body, fold: quietButton(title, theme.MenuExpandIcon(), func() { asked(!body.Visible()) })}
	s.fold.Alignment, s.fold.IconPlacement = widget.ButtonAlignLeading, widget.ButtonIconTrailingText
	body.Hide()
	s.root = container.NewVBox(s.fold, body)
	return s
}

func (s *section) setOpen(open bool) {
	if open == s.body.Visible() {
		return
	}
	setVisible(s.body, open)
	if open {
		s.fold.SetIcon(theme.MenuDropDownIcon())
	} else {
		s.fold.SetIcon(theme.MenuExpandIcon())
	}
}

func verdictIcon(verdict grade.Verdict) fyne.Resource {
	switch verdict {
	case grade.Passed:
		return theme.NewSuccessThemedResource(theme.ConfirmIcon())
	case grade.Warned:
		return theme.NewWarningThemedResource(theme.WarningIcon())
	case grade.Failed:
		return theme.NewErrorThemedResource(theme.ErrorIcon())
	default:
		return theme.NewDisabledResource(theme.MoreHorizontalIcon())
	}
}
