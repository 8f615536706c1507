// Package gallery shows shapes as pictures to choose from.
package gallery

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/shapes"
)

// Tile is a shape's picture above its title, as a button.
type Tile struct {
	Root   *fyne.Container
	Button *kit.Button
	Shape  shapes.Shape
	mark   fyne.CanvasObject
}

// NewTile returns a tile that is not chosen.
func NewTile(shape shapes.Shape, side float32, tapped func()) *Tile {
	t := &Tile{Shape: shape, Button: kit.NewButton("", tapped)}
	t.Button.Importance, t.Button.Meaning = widget.LowImportance, shape.Title
	t.mark = kit.Outlined(kit.OnBackdrop(kit.Themed(theme.ColorNameSelection), 6, layout.NewSpacer()))
	t.mark.Hide()
	title := &widget.Label{Text: shape.Title, Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameCaptionText}
	face := container.New(layout.NewCustomPaddedVBoxLayout(-5), container.NewCenter(newPicture(shape, side)), title)
	t.Root = container.NewStack(t.mark, t.Button, container.New(layout.NewCustomPaddedLayout(5, -2, -4, -4), face))
	return t
}

// SetChosen frames the tile.
func (t *Tile) SetChosen(isChosen bool) {
	if kit.SetVisible(t.mark, isChosen) {
		kit.LayOutAgain(t.Root)
	}
}

// Ask shows some shapes in a dialog, above anything else that is offered. The current one may be zero.
func Ask(dialogs *kit.Dialogs, title string, offered []shapes.Shape, current shapes.Shape, chosen func(shapes.Shape), below ...fyne.CanvasObject) {
	const columns, side = 9, 52
	var tiles []*Tile
	rows := container.NewVBox()
	var row *fyne.Container
	for i, shape := range offered {
		tile := NewTile(shape, side, func() {
			dialogs.CloseAll()
			chosen(shape)
		})
		tile.SetChosen(shape == current)
		beginsOutlines := i > 0 && shape.IsOutline() && !offered[i-1].IsOutline() && len(offered) > columns
		if i == 0 || beginsOutlines {
			row = container.NewGridWithColumns(columns)
			rows.Add(row)
		}
		row.Add(tile.Root)
		tiles = append(tiles, tile)
	}
	Connect(tiles, max(0, slices.IndexFunc(offered, shapes.Shape.IsOutline)))
	box := dialogs.NewBox(title, container.NewVBox(append([]fyne.CanvasObject{rows}, below...)...))
	dialogs.SetCancel(box)
	dialogs.Show(box, tiles[max(0, slices.Index(offered, current))].Button)
}

// Connect lets the arrows move the keyboard from one tile to another. Down goes on by so many tiles.
func Connect(tiles []*Tile, rowLength int) {
	steps := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -rowLength, fyne.KeyDown: rowLength}
	for from, tile := range tiles {
		tile.Button.OnKey = func(key fyne.KeyName) {
			to := from + steps[key]
			if to == from || to < 0 || to >= len(tiles) {
				kit.HandOn(key)
				return
			}
			kit.Focus(tiles[to].Button)
		}
	}
}

// Field is a form's field for one shape. It looks like a drop-down, and opens the gallery.
type Field struct {
	*kit.Select
	value shapes.Shape
}

// NewField begins with a value, and tells chosen of each other one.
func NewField(dialogs *kit.Dialogs, offered []shapes.Shape, value shapes.Shape, chosen func(shapes.Shape)) *Field {
	f := &Field{Select: kit.NewSelect(), value: value}
	f.Selected = value.Title
	for _, shape := range offered {
		f.Options = append(f.Options, shape.Title)
	}
	f.OnChanged = func(title string) {
		f.value = shapes.Named(title)
		chosen(f.value)
	}
	f.OnOpen = func() { Ask(dialogs, "Choose a shape", offered, f.value, f.Set) }
	return f
}

// Value returns the chosen shape.
func (f *Field) Value() shapes.Shape { return f.value }

// Set chooses a shape.
func (f *Field) Set(shape shapes.Shape) {
	if shape != f.value {
		f.SetSelected(shape.Title)
	}
}
