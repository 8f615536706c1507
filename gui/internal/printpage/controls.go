package printpage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/gallery"
	"maze/gui/internal/kit/shapes"
	"maze/gui/internal/printpage/printstate"
	"maze/internal/book/puzzle"
)

// newField hands on the page keys too, so that the pages turn wherever the keyboard is.
func newField(text string) *kit.Field {
	field := kit.NewField(text)
	field.HandedOn = append(field.HandedOn, fyne.KeyPageUp, fyne.KeyPageDown)
	return field
}

func (s *printSettings) entry(field printstate.Field) *kit.Field {
	entry := newField(s.state.Form()[field])
	entry.OnChanged = kit.ByUser(s.env.Guard, func(text string) { s.state.Type(field, text) })
	s.entries[field] = entry
	return entry
}

func (s *printSettings) check(field printstate.Field, text string) *kit.Check {
	check := kit.NewCheck(text, kit.ByUser(s.env.Guard, func(isTicked bool) { s.state.Tick(field, isTicked) }))
	s.checks[field] = check
	return check
}

// named is a value that a form holds by its name.
type named interface {
	~string
	kit.Titled
}

// choice is a row with a drop-down.
func choice[T named](s *printSettings, field printstate.Field, label string, values []T) *settingRow {
	chosen := kit.NewChoiceSelect(values, func(value T) { s.state.Set(field, string(value)) })
	row := s.row(field, kit.Labelled(printLabelWidth, label, chosen.Select))
	row.show = func(text string) { chosen.Show(T(text)) }
	return row
}

// puzzleShapes are those of a book's new puzzles, as the gallery has them.
func puzzleShapes() (offered []shapes.Shape) {
	for _, shape := range puzzle.Shapes() {
		offered = append(offered, shapes.Named(shape.Title()))
	}
	return offered
}

func (s *printSettings) posterShapeRow() *settingRow {
	offered := puzzleShapes()
	s.posterShape = gallery.NewField(s.env.Dialogs, offered, offered[0], kit.ByUser(s.env.Guard, func(shape shapes.Shape) {
		s.state.Set(printstate.PosterShape, string(puzzle.Shapes()[slices.Index(offered, shape)]))
	}))
	row := s.row(printstate.PosterShape, kit.Labelled(printLabelWidth, "Shape", s.posterShape.Select))
	row.show = func(text string) { s.posterShape.Set(shapes.Named(puzzle.Shape(text).Title())) }
	return row
}

// shapesRow has a tile for each shape, which a click takes into the book or out of it.
func (s *printSettings) shapesRow() *settingRow {
	const columns = 4
	grid := container.NewGridWithColumns(columns)
	var tiles []*gallery.Tile
	for _, shape := range puzzle.Shapes() {
		s.shapes[shape] = gallery.NewTile(shapes.Named(shape.Title()), 28, func() { s.toggle(shape) })
		grid.Add(s.shapes[shape].Root)
		tiles = append(tiles, s.shapes[shape])
	}
	gallery.Connect(tiles, columns)
	row := s.row(printstate.Shapes, grid)
	row.show = func(text string) {
		for shape, tile := range s.shapes {
			tile.SetChosen(slices.Contains(printstate.SplitShapes(text), shape))
		}
	}
	return row
}

func (s *printSettings) toggle(toggled puzzle.Shape) {
	before := printstate.SplitShapes(s.state.Form()[printstate.Shapes])
	isLeftOut := func(shape puzzle.Shape) bool { return slices.Contains(before, shape) == (shape == toggled) }
	s.state.Set(printstate.Shapes, printstate.JoinShapes(slices.DeleteFunc(puzzle.Shapes(), isLeftOut)))
}

// suggest adds a menu of usual texts. For the empty one, it shows the placeholder.
func suggest(e *kit.Field, texts ...string) {
	var items []*fyne.MenuItem
	for _, text := range texts {
		item := fyne.NewMenuItem(text, func() { e.SetText(text) })
		if text == "" {
			item.Label = e.PlaceHolder
		}
		items = append(items, item)
	}
	e.ActionItem = kit.NewIconButton(theme.MenuDropDownIcon(), "Choose a usual value", "", func() { kit.DropMenu(e, items...) })
}
