package gui

import (
	"fmt"

	"maze/gui/internal/printing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// ownMazes is the panel in which mazes of the Maze page are added to the book, and put in order.
type ownMazes struct {
	own *printing.Own

	root, body, tools       *fyne.Container
	addShown, addList       *widget.Button
	up, down, remove, clear *widget.Button
	list                    *ownList
	problem                 *widget.Label
	revision, chosen        int // as the list shows them
}

// ownActions are what the panel asks of the page.
type ownActions struct {
	addShown, addList func()
	otherKey          func(fyne.KeyName)
}

func newOwnMazes(own *printing.Own, guard *refreshGuard, actions ownActions) *ownMazes {
	p := &ownMazes{own: own, list: newOwnList(own, guard, actions.otherKey), problem: problemLabel(), chosen: -1}
	p.addShown = widget.NewButtonWithIcon("Add the maze on show", theme.ContentAddIcon(), actions.addShown)
	p.addList = widget.NewButtonWithIcon("Add the whole list", theme.ListIcon(), actions.addList)
	p.addShown.Alignment, p.addList.Alignment = widget.ButtonAlignLeading, widget.ButtonAlignLeading
	p.up = quietButton("", theme.MoveUpIcon(), func() { own.Move(-1) })
	p.down = quietButton("", theme.MoveDownIcon(), func() { own.Move(1) })
	p.remove = quietButton("", theme.DeleteIcon(), own.Remove)
	p.clear = quietButton("Remove all", nil, own.Clear)
	p.tools = container.NewBorder(nil, nil, container.NewHBox(p.up, p.down, p.remove), p.clear)

	advice := aside("Mazes from the Maze page follow the new puzzles. For a book of these alone, set Puzzles to 0.")
	top := container.NewVBox(tight(heading("Your own mazes"), advice), p.addShown, p.addList, p.problem)
	p.body = container.NewBorder(top, p.tools, nil, nil, p.list)
	p.root = fixedWidth(leftWidth, inset(p.body))
	return p
}

func (p *ownMazes) refresh(hasMaze bool, problem error) {
	count, chosen := len(p.own.List()), p.own.Chosen()
	setEnabled(p.addShown, hasMaze)
	setEnabled(p.addList, hasMaze)
	setEnabled(p.up, chosen > 0)
	setEnabled(p.down, chosen < count-1)
	setVisible(p.tools, count > 0)
	setVisible(p.list, count > 0)
	setProblem(p.problem, problem)
	if p.revision != p.own.Revision() {
		p.revision, p.chosen = p.own.Revision(), -1
		p.body.Refresh()
		layOutAgain(p.body) // the problem's text has only now found its height
	}
	if p.chosen != chosen {
		p.chosen = chosen
		p.list.Select(chosen)
	}
}

// ownList is worked by keyboard: the arrows choose, with Alt they move, and Delete removes.
type ownList struct {
	widget.List
	own      *printing.Own
	otherKey func(fyne.KeyName)
}

func newOwnList(own *printing.Own, guard *refreshGuard, otherKey func(fyne.KeyName)) *ownList {
	l := &ownList{own: own, otherKey: otherKey}
	l.Length = func() int { return len(own.List()) }
	l.CreateItem = func() fyne.CanvasObject {
		verdict := &widget.Label{SizeName: theme.SizeNameCaptionText}
		return container.NewBorder(nil, nil, nil, container.NewCenter(verdict), oneLine())
	}
	l.UpdateItem = l.showRow
	l.OnSelected, l.HideSeparators = byUser(guard, own.Choose), true
	l.ExtendBaseWidget(l)
	return l
}

func (l *ownList) showRow(place int, object fyne.CanvasObject) {
	if place >= len(l.own.List()) {
		return
	}
	added, row := l.own.List()[place], object.(*fyne.Container)
	name, verdict := row.Objects[0].(*widget.Label), row.Objects[1].(*fyne.Container).Objects[0].(*widget.Label)
	setText(name, added.Name)
	if added.Err != nil {
		setText(verdict, "no puzzle")
		setImportance(verdict, widget.DangerImportance)
	} else {
		setText(verdict, fmt.Sprint("level ", added.Puzzle.Difficulty.Level()))
		setImportance(verdict, widget.LowImportance)
	}
	layOutAgain(row)
}

var stepOfKey = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}

func (l *ownList) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyUp, fyne.KeyDown:
		l.own.Choose(l.own.Chosen() + stepOfKey[event.Name])
	case fyne.KeyDelete, fyne.KeyBackspace:
		l.own.Remove()
	default:
		l.otherKey(event.Name)
	}
}

// FocusGained leaves out Fyne's own cursor, which would stay behind as the chosen row moves.
func (l *ownList) FocusGained() {}

func (l *ownList) TypedShortcut(shortcut fyne.Shortcut) {
	keys, isKeys := shortcut.(*desktop.CustomShortcut)
	if isKeys && stepOfKey[keys.KeyName] != 0 {
		l.own.Move(stepOfKey[keys.KeyName])
	}
}
