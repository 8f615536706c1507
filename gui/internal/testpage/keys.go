package testpage

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
)

// The keys that move through the code, and how far.
var steps = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeySpace: 15, fyne.KeyHome: -1 << 30, fyne.KeyEnd: 1 << 30}

// letterCommand is given by a plain letter, unless a control or a dialog has the keyboard.
type letterCommand struct {
	letter rune
	kit.Command
}

// labelled has the letter in its label. As a menu's shortcut, macOS would take it from whoever is typing.
func (c letterCommand) labelled() kit.Command {
	c.Label = fmt.Sprintf("%s (%c)", c.Label, c.letter)
	return c.Command
}

func (d *markDialogs) canMark() bool { return d.marking.Class != nil && d.marking.Review.Result != nil }

func (d *markDialogs) hasCode() bool {
	return d.marking.Review.Result != nil && len(d.marking.Review.Result.Sources) > 0
}

// handCommands also have buttons below the code.
func (d *markDialogs) handCommands() []letterCommand {
	return []letterCommand{
		{'P', kit.Command{Label: "Points", Run: d.settled(func() { d.givePoints("") }), Enabled: d.canMark}},
		{'C', kit.Command{Label: "Comment", Run: d.settled(d.comment), Enabled: func() bool { return d.canMark() && d.hasCode() }}},
		{'D', kit.Command{Label: "Deductions", Run: d.settled(d.editDeductions), Enabled: d.canMark}},
		{'R', kit.Command{Label: "Remark", Run: d.settled(d.remark), Enabled: d.canMark}},
		{'L', kit.Command{Label: "Lateness", Run: d.settled(d.lateness), Enabled: d.canMark}},
	}
}

func (p *page) markingCommands() []letterCommand {
	d := p.asking
	return append(d.handCommands(),
		letterCommand{'S', kit.Command{Label: "I have looked", Run: d.settled(d.markSeen), Enabled: func() bool { return d.canMark() && d.hasUnseen() }}},
		letterCommand{'N', kit.Command{Label: "Next to look at", Run: d.openNextToLookAt, Enabled: func() bool { return p.marking.Class != nil }}})
}

func (p *page) readingCommands() []letterCommand {
	return []letterCommand{
		{'J', kit.Command{Label: "Next marked line", Run: p.result.nextSpot, Enabled: p.asking.hasCode}},
		{'G', kit.Command{Label: "Go to line", Run: p.askLine, Enabled: p.asking.hasCode}},
		{'F', kit.Command{Label: "Next file", Run: p.result.nextFile, Enabled: p.hasResult}},
	}
}

// submenu's commands work only on this page.
func (p *page) submenu(label string, commands []letterCommand) kit.Command {
	menu := kit.Command{Label: label}
	for _, command := range commands {
		item := command.labelled()
		item.Enabled = func() bool { return p.env.Current() == p.described && command.IsEnabled() }
		menu.Children = append(menu.Children, item)
	}
	return menu
}

func (d *markDialogs) openNextToLookAt() {
	if !d.marking.Class.OpenNextToLookAt() {
		d.Notices.Say("Nobody needs a look")
	}
}

func (p *page) askLine() {
	review := p.marking.Review
	p.env.Dialogs.Ask("Go to line", "120", "Go", func(text string) error {
		line, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || line < 1 {
			return errors.New("type the number of a line")
		}
		review.ShowCode(teststate.Place{File: review.InCode.File, Line: line})
		return nil
	})
}

// typedRune takes letters as characters and not as keys: a key's character would go on into the dialog that the key has opened.
func (p *page) typedRune(char rune) {
	if '1' <= char && char <= '9' && p.asking.canMark() {
		p.asking.toggleDeduction(int(char - '1'))
	}
	for _, command := range append(p.markingCommands(), p.readingCommands()...) {
		if command.letter == unicode.ToUpper(char) && command.IsEnabled() {
			command.Run()
		}
	}
}

func (p *page) typedKey(key fyne.KeyName) bool {
	review, class := p.marking.Review, p.marking.Class
	switch {
	case p.class.root.Visible() && p.class.likeness.typedKey(key):
	case key == fyne.KeyDown && p.showsEditor():
		p.editor.Choose(p.editor.Chosen + 1)
	case key == fyne.KeyUp && p.showsEditor():
		p.editor.Choose(p.editor.Chosen - 1)
	case key == fyne.KeyDown && p.class.root.Visible():
		class.OpenRow(0)
	case steps[key] != 0 && p.hasResult():
		p.result.step(steps[key])
	case key == fyne.KeyRight && p.hasResult():
		review.ShowTab(review.Tab + 1)
	case key == fyne.KeyLeft && p.hasResult():
		review.ShowTab(review.Tab - 1)
	case key == fyne.KeyPageDown && class != nil:
		class.OpenRow(class.Neighbour(1))
	case key == fyne.KeyPageUp && class != nil:
		class.OpenRow(class.Neighbour(-1))
	case key == fyne.KeyEscape && p.env.Notices.Failure != "":
		p.env.Notices.Dismiss()
	case key == fyne.KeyEscape && p.hasStudent():
		class.ShowGrid()
	case key == fyne.KeyEscape && p.editor.IsOpen():
		p.marking.Clear()
	}
	return key != fyne.KeyF1 // Escape cancels no other page's work from here
}
