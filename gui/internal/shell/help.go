package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
)

var mazeKeys = [][2]string{
	{"Click, click", "Set the entry, then the exit"},
	{"Drag", "Pan, or move a marker"},
	{"Wheel, + and -", "Zoom; 0 fits the maze"},
	{"Arrows", "Move the cursor; in Play, walk"},
	{"Q, E, Z, C; number pad", "The same, diagonally too"},
	{"Shift+Arrows", "Pan"},
	{"Enter, Space", "Pick the cell at the cursor; in Edit, toggle a tile"},
	{"L, R, U, D; Q, E, Z, C", "In Edit, toggle a wall at the cursor"},
	{"Middle drag", "Pan, in Edit too"},
}

var pageKeys = [][2]string{
	{"Page Up, Page Down", "The previous or next maze, student or page"},
	{"Esc", "Cancel, go back, or clear"},
	{"Tab, Space", "Go to the next control; press it"},
	{"Alt", "Open the menus, on Windows and Linux"},
}

// keyTable gives the keys at least that width, so that tables above each other line up.
func keyTable(title string, width float32, keys [][2]string) fyne.CanvasObject {
	var names, meanings []string
	for _, key := range keys {
		names, meanings = append(names, key[0]), append(meanings, key[1])
	}
	keyColumn := &widget.Label{Text: strings.Join(names, "\n"), Importance: widget.HighImportance}
	return kit.Tight(kit.Heading(title), container.NewHBox(kit.FixedWidth(max(width, keyColumn.MinSize().Width), keyColumn), widget.NewLabel(strings.Join(meanings, "\n"))))
}

func (w *Window) showKeys() {
	onPages := slices.Clone(pageKeys)
	for _, page := range w.Pages {
		onPages = append(onPages, page.Guide.Keys...)
	}
	var shortcuts [][2]string
	for _, menu := range w.menus() {
		for _, c := range menu.Children {
			if c.Shortcut != nil {
				shortcuts = append(shortcuts, [2]string{kit.ShortcutText(c.Shortcut), strings.TrimSuffix(c.Label, "…")})
			}
		}
	}
	half := (len(shortcuts) + 1) / 2
	const keysWidth = 180
	direct := kit.Tight(keyTable("On the maze", keysWidth, mazeKeys), keyTable("On the pages", keysWidth, onPages))
	inMenus := container.NewHBox(keyTable("In this page's menus", 0, shortcuts[:half]), keyTable("", 0, shortcuts[half:]))
	tables := container.NewHBox(direct, widget.NewSeparator(), inMenus)
	if tables.MinSize().Width > w.frame.Canvas().Size().Width-50 {
		tables = kit.Tight(direct, inMenus)
	}
	w.Env.Dialogs.Inform("Keys and mouse", tables)
}

// LogName is that of the log, in the cache folder.
const LogName = "maze.log"

func showLog(env *kit.Env) {
	path := filepath.Join(env.Cache, LogName)
	text, _ := os.ReadFile(path)
	const shownBytes = 8 << 10
	tail := strings.ToValidUTF8(string(text[max(0, len(text)-shownBytes):]), "")
	if tail == "" {
		tail = "The log is empty: nothing has gone wrong."
	}
	lines := container.NewScroll(&widget.Label{Text: tail, TextStyle: fyne.TextStyle{Monospace: true}, Selectable: true})
	lines.SetMinSize(fyne.NewSize(720, 320))
	env.Dialogs.Inform("Log", container.NewBorder(kit.Aside(path), nil, nil, nil, lines), kit.NewButton("Open in an editor", func() { env.OpenOutside(path) }))
}

func showAbout(dialogs *kit.Dialogs, picture fyne.Resource, version string) {
	icon := canvas.NewImageFromResource(picture)
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(88))
	text := widget.NewLabel(fmt.Sprintf("Version %s, under the MIT licence.\nGenerates, solves, checks and prints mazes.\nIn a terminal, maze --help lists the commands.", version))
	dialogs.Inform(kit.AppName, container.New(layout.NewHBoxLayout(), icon, text))
}
