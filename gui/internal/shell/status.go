package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
)

// statusBar shows the cell under the pointer, the last notice, and slow work.
type statusBar struct {
	notices *jobs.Notices
	jobs    *jobs.Runner

	root                 fyne.CanvasObject
	cell, notice         *widget.Label
	openFile, openFolder *kit.Button
	progress             *kit.ProgressLine
}

func newStatusBar(env *kit.Env, cancel func()) *statusBar {
	notices := env.Notices
	s := &statusBar{notices: notices, jobs: env.Jobs, notice: kit.OneLine(), progress: kit.NewProgressLine(cancel)}
	s.cell = &widget.Label{TextStyle: fyne.TextStyle{Monospace: true}}
	s.notice.Alignment = fyne.TextAlignTrailing
	s.openFile = kit.QuietButton("Open", nil, func() { env.OpenOutside(notices.File) })
	s.openFolder = kit.QuietButton("Show folder", nil, func() { env.OpenOutside(notices.Folder) })
	actions := container.NewHBox(s.openFile, s.openFolder, s.progress.Root)
	s.root = kit.Tight(widget.NewSeparator(),
		container.New(layout.NewCustomPaddedLayout(0, 0, 8, 8), container.NewBorder(nil, nil, kit.FixedWidth(280, s.cell), actions, s.notice)))
	return s
}

func (s *statusBar) refresh() {
	kit.SetText(s.notice, s.notices.Notice)
	hasMoved := kit.SetVisible(s.openFile, s.notices.File != "")
	hasMoved = kit.SetVisible(s.openFolder, s.notices.Folder != "") || hasMoved
	s.progress.Show(s.jobs.Progress())
	if hasMoved {
		s.root.Refresh()
	}
}
