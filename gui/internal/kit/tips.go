package kit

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

// IconButton is a button that explains itself while it has the pointer or the keyboard.
type IconButton struct {
	Button
	keys string // that do the same, or ""
}

// NewIconButton returns a quiet button. Its tip has the meaning, and the keys that do the same.
func NewIconButton(icon fyne.Resource, meaning, keys string, tapped func()) *IconButton {
	b := &IconButton{keys: keys}
	b.Meaning, b.Icon, b.OnTapped, b.Importance = meaning, icon, tapped, widget.LowImportance
	b.extend(b)
	return b
}

// NewFieldButton stands beside a text field, and is filled like it.
func NewFieldButton(icon fyne.Resource, meaning string, tapped func()) *IconButton {
	b := NewIconButton(icon, meaning, "", tapped)
	b.Importance = widget.MediumImportance
	return b
}

// MouseIn implements desktop.Hoverable.
func (b *IconButton) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	b.showTip()
}

// MouseOut implements desktop.Hoverable.
func (b *IconButton) MouseOut() {
	b.Button.MouseOut()
	b.hideTip()
}

// FocusGained implements fyne.Focusable.
func (b *IconButton) FocusGained() {
	b.Button.FocusGained()
	b.showTip()
}

// FocusLost implements fyne.Focusable.
func (b *IconButton) FocusLost() {
	b.Button.FocusLost()
	b.hideTip()
}

// Tapped implements fyne.Tappable.
func (b *IconButton) Tapped(event *fyne.PointEvent) {
	b.hideTip()
	b.Button.Tapped(event)
}

func (b *IconButton) showTip() {
	surface := fyne.CurrentApp().Driver().CanvasForObject(b)
	if surface == nil {
		return
	}
	HideTips(surface)
	hosts := tipHosts(surface)
	if len(hosts) > 0 {
		newTip(b, surface, hosts[len(hosts)-1]).place()
	}
}

func (b *IconButton) hideTip() {
	for _, t := range TipsOn(fyne.CurrentApp().Driver().CanvasForObject(b)) {
		if t.Button == b {
			t.remove()
		}
	}
}

// Tip is drawn as the last part of the page or the dialog. A pop-up of Fyne's would take the clicks and the keyboard.
type Tip struct {
	widget.BaseWidget
	Button  *IconButton
	surface fyne.Canvas
	Host    *fyne.Container
	Bubble  *fyne.Container
}

func newTip(button *IconButton, surface fyne.Canvas, host *fyne.Container) *Tip {
	ink := theme.Color(theme.ColorNameBackground)
	line := container.New(layout.NewCustomPaddedHBoxLayout(10), canvas.NewText(button.Meaning, ink))
	if button.keys != "" {
		keys := canvas.NewText(button.keys, ink)
		keys.TextStyle.Bold = true
		line.Add(keys)
	}
	t := &Tip{Button: button, surface: surface, Host: host, Bubble: OnBackdrop(Themed(theme.ColorNameForeground), 6, Inset(line))}
	t.ExtendBaseWidget(t)
	host.Add(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Tip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(t.Bubble))
}

// MinSize is nothing, so that a tip moves nothing else.
func (t *Tip) MinSize() fyne.Size { return fyne.Size{} }

// place puts the tip below its button or, at the foot of the window, above it.
func (t *Tip) place() {
	driver := fyne.CurrentApp().Driver()
	corner := driver.AbsolutePositionForObject(t.Button)
	size, button, window := t.Bubble.MinSize(), t.Button.Size(), t.surface.Size()
	x := corner.X + (button.Width-size.Width)/2
	x = max(tipGap, min(x, window.Width-size.Width-tipGap))
	y := corner.Y + button.Height + tipGap
	if y+size.Height+tipGap > window.Height {
		y = corner.Y - size.Height - tipGap
	}
	t.Bubble.Resize(size)
	origin := driver.AbsolutePositionForObject(t.Host).Add(t.Position()) // Fyne cannot find the tip itself until it is drawn
	t.Bubble.Move(fyne.NewPos(x, y).Subtract(origin))
	t.surface.Refresh(t)
}

func (t *Tip) remove() {
	t.Host.Remove(t)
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

// TipsOn returns the tips on show.
func TipsOn(surface fyne.Canvas) (tips []*Tip) {
	if surface == nil {
		return nil
	}
	for _, host := range tipHosts(surface) {
		for _, object := range host.Objects {
			t, isTip := object.(*Tip)
			if isTip {
				tips = append(tips, t)
			}
		}
	}
	return tips
}

// RefreshTips keeps a tip with its button, which a key may have moved or hidden.
func RefreshTips(surface fyne.Canvas) {
	for _, t := range TipsOn(surface) {
		if t.Button.Visible() {
			t.place()
		} else {
			t.remove()
		}
	}
}

// HideTips takes them away.
func HideTips(surface fyne.Canvas) {
	for _, t := range TipsOn(surface) {
		t.remove()
	}
}
