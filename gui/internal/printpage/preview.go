package printpage

import (
	"fmt"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"

	"maze/gui/internal/kit"
	"maze/gui/internal/printpage/printstate"
)

// The room around a page, and how far its shadow reaches into that.
const leafMargin, leafShadow = 14, 7

// leafPreview shows all pages or one, as a sheet of paper, above the controls that leaf through them all.
type leafPreview struct {
	state    *printstate.Printing
	leaves   *printstate.Leaves
	overview *overview
	enlarge  *kit.IconButton

	root       fyne.CanvasObject
	sheet      *canvas.Raster
	painted    image.Image
	back, next *kit.IconButton
	slider     *kit.PointerSlider
	position   *widget.Label
}

func newLeafPreview(state *printstate.Printing, guard *kit.RefreshGuard, focusPage func()) *leafPreview {
	leaves := state.Leaves
	p := &leafPreview{state: state, leaves: leaves, overview: newOverview(state, focusPage)}
	p.position = &widget.Label{Alignment: fyne.TextAlignCenter, Importance: widget.LowImportance}
	p.enlarge = kit.NewIconButton(theme.ZoomInIcon(), "Show one page, or all", "Enter", func() { p.typedKey(fyne.KeyReturn) })
	p.sheet = canvas.NewRaster(p.paint)
	p.sheet.ScaleMode = canvas.ImageScalePixels
	p.back = kit.NewIconButton(theme.NavigateBackIcon(), "Previous page", "Page Up", func() { p.typedKey(fyne.KeyPageUp) })
	p.next = kit.NewIconButton(theme.NavigateNextIcon(), "Next page", "Page Down", func() { p.typedKey(fyne.KeyPageDown) })
	p.slider = kit.NewPointerSlider(1, 1, kit.ByUser(guard, func(page float64) { leaves.TurnTo(int(page)) }), focusPage)
	lead := container.NewHBox(kit.FixedWidth(84, p.position), p.back)
	controls := container.NewBorder(nil, nil, lead, container.NewHBox(p.next, p.enlarge), p.slider)
	centred := container.NewCenter(kit.OnBackdrop(kit.Themed(theme.ColorNameBackground), 8, kit.FixedWidth(340, controls)))
	pages := container.NewStack(p.overview.scroll, p.sheet)
	p.root = kit.OnBackdrop(kit.CanvasColour, 0, kit.Framed(nil, pages, container.New(layout.NewCustomPaddedLayout(4, 6, 0, 0), centred)))
	return p
}

func (p *leafPreview) typedKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyPageUp:
		p.leaves.TurnTo(p.leaves.Page() - 1)
	case fyne.KeyPageDown:
		p.leaves.TurnTo(p.leaves.Page() + 1)
	case fyne.KeyLeft:
		p.leaves.Step(-1)
	case fyne.KeyRight:
		p.leaves.Step(1)
	case fyne.KeyUp:
		p.leaves.TurnTo(p.leaves.Page() - p.overview.columns)
	case fyne.KeyDown:
		p.leaves.TurnTo(p.leaves.Page() + p.overview.columns)
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		p.leaves.SetEnlarged(!p.leaves.IsEnlarged())
	case fyne.KeyEscape:
		wasEnlarged := p.leaves.IsEnlarged()
		p.leaves.SetEnlarged(false)
		return wasEnlarged != p.leaves.IsEnlarged()
	case fyne.KeyHome:
		p.leaves.TurnTo(0)
	case fyne.KeyEnd:
		p.leaves.TurnTo(p.leaves.Count() - 1)
	default:
		return false
	}
	return true
}

// fadingOf fades a page that the settings no longer give.
func fadingOf(isOutdated bool) float64 {
	if isOutdated {
		return 0.7
	}
	return 0
}

func (p *leafPreview) refresh() {
	page, last := p.leaves.Page(), p.leaves.Count()-1
	kit.SetVisible(p.sheet, p.leaves.IsEnlarged())
	if kit.SetVisible(p.overview.scroll, !p.leaves.IsEnlarged()) {
		icons := map[bool]fyne.Resource{true: theme.GridIcon(), false: theme.ZoomInIcon()}
		p.enlarge.SetIcon(icons[p.leaves.IsEnlarged()])
		p.root.Refresh()
	}
	p.overview.refresh()
	kit.SetEnabled(p.enlarge, last > 0)
	kit.SetEnabled(p.back, page > 0)
	kit.SetEnabled(p.next, page < last)
	kit.SetEnabled(p.slider, last > 0)
	p.slider.ShowValue(float64(page), float64(max(last, 1)))
	position := ""
	if last >= 0 {
		position = fmt.Sprintf("%d of %d", page+1, last+1)
	}
	kit.SetText(p.position, position)

	fading := fadingOf(len(p.state.Problems) > 0)
	if p.painted != p.leaves.Picture() || p.sheet.Translucency != fading {
		p.painted, p.sheet.Translucency = p.leaves.Picture(), fading
		p.sheet.Refresh()
	}
}

// paint is given the size in the screen's own pixels, and asks for a picture with just as many.
func (p *leafPreview) paint(width, height int) image.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, max(1, width), max(1, height)))
	density := float32(width) / max(1, p.sheet.Size().Width)
	room := pixels.Rect.Inset(int(leafMargin * density))
	if room.Empty() {
		return pixels
	}
	p.leaves.SetRoom(room.Size())
	if p.painted == nil {
		return pixels
	}
	picture := p.painted.Bounds()
	place := centredIn(room, picture.Size())
	drawShadow(pixels, place, int(leafShadow*density))
	if place.Size() == picture.Size() {
		draw.Draw(pixels, place, p.painted, picture.Min, draw.Src)
	} else { // only until the picture for a smaller window is ready
		draw.ApproxBiLinear.Scale(pixels, place, p.painted, picture, draw.Src, nil)
	}
	return pixels
}

// centredIn shrinks a size if it must, and puts it in the middle of the room.
func centredIn(room image.Rectangle, size image.Point) image.Rectangle {
	if size.X > room.Dx() {
		size = size.Mul(room.Dx()).Div(size.X)
	}
	if size.Y > room.Dy() {
		size = size.Mul(room.Dy()).Div(size.Y)
	}
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	return image.Rectangle{corner, corner.Add(size)}
}

// drawShadow lays ever smaller and darker rectangles a little below a sheet.
func drawShadow(pixels *image.RGBA, sheet image.Rectangle, reach int) {
	below := sheet.Add(image.Pt(0, reach/4))
	for distance := reach; distance > 0; distance-- {
		nearness := float64(reach-distance+1) / float64(reach)
		shade := image.NewUniform(color.RGBA{A: uint8(26 * nearness * nearness)})
		draw.Draw(pixels, below.Inset(-distance), shade, image.Point{}, draw.Src)
	}
}
