package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// tipGap is the room between a tip and its button, or the window's edge.
const tipGap = 4

// iconButton is a button that explains itself while it has the pointer or the keyboard.
type iconButton struct {
	widget.Button
	meaning string
	keys    string // that do the same, or ""
}

func newIconButton(icon fyne.Resource, meaning, keys string, tapped func()) *iconButton {
	b := &iconButton{meaning: meaning, keys: keys}
	b.Icon, b.OnTapped, b.Importance = icon, tapped, widget.LowImportance
	b.ExtendBaseWidget(b)
	return b
}

// newFieldButton stands beside a text field, and is filled like it.
func newFieldButton(icon fyne.Resource, meaning string, tapped func()) *iconButton {
	b := newIconButton(icon, meaning, "", tapped)
	b.Importance = widget.MediumImportance
	return b
}

func (b *iconButton) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	b.showTip()
}

func (b *iconButton) MouseOut() {
	b.Button.MouseOut()
	b.hideTip()
}

func (b *iconButton) FocusGained() {
	b.Button.FocusGained()
	b.showTip()
}

func (b *iconButton) FocusLost() {
	b.Button.FocusLost()
	b.hideTip()
}

func (b *iconButton) Tapped(event *fyne.PointEvent) {
	b.hideTip()
	b.Button.Tapped(event)
}

func (b *iconButton) showTip() {
	surface := fyne.CurrentApp().Driver().CanvasForObject(b)
	if surface == nil {
		return
	}
	hideTips(surface)
	hosts := tipHosts(surface)
	if len(hosts) > 0 {
		newTip(b, surface, hosts[len(hosts)-1]).place()
	}
}

func (b *iconButton) hideTip() {
	for _, t := range tipsOn(fyne.CurrentApp().Driver().CanvasForObject(b)) {
		if t.button == b {
			t.remove()
		}
	}
}

// tip is drawn as the last part of the page or the dialog. A pop-up of Fyne's would take the clicks and the keyboard.
type tip struct {
	widget.BaseWidget
	button  *iconButton
	surface fyne.Canvas
	host    *fyne.Container
	bubble  *fyne.Container
}

func newTip(button *iconButton, surface fyne.Canvas, host *fyne.Container) *tip {
	ink := theme.Color(theme.ColorNameBackground)
	line := container.New(layout.NewCustomPaddedHBoxLayout(10), canvas.NewText(button.meaning, ink))
	if button.keys != "" {
		keys := canvas.NewText(button.keys, ink)
		keys.TextStyle.Bold = true
		line.Add(keys)
	}
	t := &tip{button: button, surface: surface, host: host, bubble: onBackdrop(themed(theme.ColorNameForeground), 6, inset(line))}
	t.ExtendBaseWidget(t)
	host.Add(t)
	return t
}

func (t *tip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(t.bubble))
}

// MinSize is nothing, so that a tip moves nothing else.
func (t *tip) MinSize() fyne.Size { return fyne.Size{} }

// place puts the tip below its button or, at the foot of the window, above it.
func (t *tip) place() {
	driver := fyne.CurrentApp().Driver()
	corner := driver.AbsolutePositionForObject(t.button)
	size, button, window := t.bubble.MinSize(), t.button.Size(), t.surface.Size()
	x := corner.X + (button.Width-size.Width)/2
	x = max(tipGap, min(x, window.Width-size.Width-tipGap))
	y := corner.Y + button.Height + tipGap
	if y+size.Height+tipGap > window.Height {
		y = corner.Y - size.Height - tipGap
	}
	t.bubble.Resize(size)
	origin := driver.AbsolutePositionForObject(t.host).Add(t.Position()) // Fyne cannot find the tip itself until it is drawn
	t.bubble.Move(fyne.NewPos(x, y).Subtract(origin))
	t.surface.Refresh(t)
}

func (t *tip) remove() {
	t.host.Remove(t)
	t.surface.Refresh(t)
}

// tipHosts returns the window's content, and then that of each open dialog.
func tipHosts(surface fyne.Canvas) (hosts []*fyne.Container) {
	for _, layer := range slices.Concat([]fyne.CanvasObject{surface.Content()}, surface.Overlays().List()) {
		popUp, isPopUp := layer.(*widget.PopUp)
		if isPopUp {
			layer = popUp.Content
		}
		host, isContainer := layer.(*fyne.Container)
		if isContainer {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

func tipsOn(surface fyne.Canvas) (tips []*tip) {
	if surface == nil {
		return nil
	}
	for _, host := range tipHosts(surface) {
		for _, object := range host.Objects {
			t, isTip := object.(*tip)
			if isTip {
				tips = append(tips, t)
			}
		}
	}
	return tips
}

// refreshTips keeps a tip with its button, which a key may have moved or hidden.
func refreshTips(surface fyne.Canvas) {
	for _, t := range tipsOn(surface) {
		if t.button.Visible() {
			t.place()
		} else {
			t.remove()
		}
	}
}

func hideTips(surface fyne.Canvas) {
	for _, t := range tipsOn(surface) {
		t.remove()
	}
}
