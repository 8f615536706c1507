package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit/mazeview"
	"maze/internal/course/check"
	"maze/internal/words"
	"maze/model"
)

// Heading is bold text.
func Heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

// Paragraph is text that wraps.
func Paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// Aside is small, quiet text.
func Aside(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText, Importance: widget.LowImportance}
}

// ProblemLabel is hidden until SetProblem gives it an error.
func ProblemLabel() *widget.Label {
	label := Aside("")
	label.Importance = widget.DangerImportance
	label.Hide()
	return label
}

// OneLine is text that ends in an ellipsis where it does not fit.
func OneLine() *widget.Label {
	return &widget.Label{Truncation: fyne.TextTruncateEllipsis}
}

// Section is a heading that folds and unfolds what is below it.
type Section struct {
	Root, Body *fyne.Container
	Fold       *Button
}

// NewSection returns a folded section. asked is told what a click on the heading asks for.
func NewSection(title string, body *fyne.Container, asked func(open bool)) *Section {
	s := &Section{Body: body, Fold: QuietButton(title, theme.MenuExpandIcon(), func() { asked(!body.Visible()) })}
	s.Fold.Alignment, s.Fold.IconPlacement = widget.ButtonAlignLeading, widget.ButtonIconTrailingText
	body.Hide()
	s.Root = container.NewVBox(s.Fold, body)
	return s
}

// SetOpen folds or unfolds the section.
func (s *Section) SetOpen(open bool) {
	if open == s.Body.Visible() {
		return
	}
	SetVisible(s.Body, open)
	if open {
		s.Fold.SetIcon(theme.MenuDropDownIcon())
	} else {
		s.Fold.SetIcon(theme.MenuExpandIcon())
	}
}

// PassedIcon is a green tick.
func PassedIcon() fyne.Resource { return theme.NewSuccessThemedResource(theme.ConfirmIcon()) }

// PendingIcon stands for what is not known yet.
func PendingIcon() fyne.Resource { return theme.NewDisabledResource(theme.MoreHorizontalIcon()) }

// SeverityIcon stands for a warning or an error.
func SeverityIcon(isWarning bool) fyne.Resource {
	if isWarning {
		return theme.NewWarningThemedResource(theme.WarningIcon())
	}
	return theme.NewErrorThemedResource(theme.ErrorIcon())
}

// VerdictIcon sums up a file's findings.
func VerdictIcon(verdict check.Verdict) fyne.Resource {
	switch verdict {
	case check.Passed:
		return PassedIcon()
	case check.Warned, check.Failed:
		return SeverityIcon(verdict == check.Warned)
	default:
		return PendingIcon()
	}
}

// GroupHeading stands above buttons or rows, whose own text is as bold as a heading.
func GroupHeading(text string) *widget.Label {
	label := Heading(text)
	label.SizeName, label.Importance = theme.SizeNameCaptionText, widget.LowImportance
	return label
}

// FindingText is a finding's message and its likely cause, below a title.
func FindingText(title string, finding model.Finding, isWarning bool) *fyne.Container {
	top := Heading(words.Printable(title))
	top.SizeName, top.Importance, top.Wrapping = theme.SizeNameCaptionText, widget.DangerImportance, fyne.TextWrapWord
	if isWarning {
		top.Text, top.Importance = "Warning · "+top.Text, widget.LowImportance
	}
	cause := finding.Cause
	finding.Cause = ""
	content := container.New(layout.NewCustomPaddedVBoxLayout(-9), top, Paragraph(words.Capital(words.Printable(finding.String()))))
	if cause != "" {
		label := Paragraph("Likely cause: " + words.Printable(cause))
		label.TextStyle.Bold = true
		content.Add(label)
	}
	return content
}

// Card is a box that can be clicked.
func Card(content fyne.CanvasObject, isChosen bool, tapped func()) fyne.CanvasObject {
	colour := theme.ColorNameInputBackground
	if isChosen {
		colour = theme.ColorNameSelection
	}
	return container.NewStack(OnBackdrop(Themed(colour), 6, QuietButton("", nil, tapped)), content)
}

// CaptionLabel names what a canvas shows.
func CaptionLabel() *widget.Label {
	label := OneLine()
	label.Importance, label.Alignment = widget.LowImportance, fyne.TextAlignCenter
	return label
}

// ZoomButtons zoom a view out, in and to fit.
func ZoomButtons(view *mazeview.View) fyne.CanvasObject {
	return container.NewHBox(
		NewIconButton(theme.ZoomOutIcon(), "Zoom out", ShortcutText(Primary(fyne.KeyMinus)), func() { view.Zoom(1 / mazeview.ZoomStep) }),
		NewIconButton(theme.ZoomInIcon(), "Zoom in", ShortcutText(Primary(fyne.KeyEqual)), func() { view.Zoom(mazeview.ZoomStep) }),
		QuietButton("Fit", nil, view.Fit))
}
