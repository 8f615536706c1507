package shelltest

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/model"
	"maze/persistence"
)

var (
	actions = flag.Int("actions", 200, "how many random actions each TestRandomUse takes")
	seed    = flag.Uint64("seed", 1, "their seed")
)

// OneOf picks at random.
func OneOf[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

// UseAtRandom does whatever a user can, without waiting for work to end, while files change underneath.
// A page's test adds the moves that only it knows, and what must hold after each.
func (u *User) UseAtRandom(pageMoves func(*rand.Rand) []func(), expectNothingStale func()) {
	t, r := u.T, rand.New(rand.NewPCG(*seed, 0))
	moves := slices.Concat(u.randomPointing(r), u.randomControls(r), u.randomFileChanges(r), pageMoves(r), pageMoves(r))
	var heap [2]uint64
	start := time.Now()
	for i := range *actions {
		OneOf(r, moves...)()
		u.CloseDialogs(r)
		for len(u.queue) > 0 && r.IntN(4) > 0 {
			(<-u.queue)()
		}
		if r.IntN(6) == 0 {
			u.Settle()
			u.removeLargePictures()
		}
		if i%100 == 0 {
			u.Canvas().Capture()
			t.Logf("action %d, after %v", i, time.Since(start).Round(time.Second))
		}
		expectNothingStale()
		if i == *actions/2 || i == *actions-1 {
			heap[0], heap[1] = heap[1], u.liveHeap()
		}
	}
	t.Logf("live heap: %d MiB at half time, %d MiB at the end", heap[0]>>20, heap[1]>>20)
	u.Expect(heap[1] < heap[0]+heap[0]/4+32<<20, "memory grows")
}

// removeLargePictures keeps exported slides and pages from being read whenever their folder is opened.
func (u *User) removeLargePictures() {
	const mostPixels = 2_000_000
	paths, _ := filepath.Glob(filepath.Join(u.Folder, "*.png"))
	for _, path := range paths {
		file, _ := os.ReadFile(path) // the window may have removed it
		size, err := png.DecodeConfig(bytes.NewReader(file))
		if err == nil && size.Width*size.Height > mostPixels {
			os.Remove(path)
		}
	}
}

func (u *User) liveHeap() uint64 {
	u.Settle()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// CloseDialogs answers or escapes whatever is open.
func (u *User) CloseDialogs(r *rand.Rand) {
	for u.Env.Dialogs.IsOpen() {
		_, buttons := u.InDialog()
		delete(buttons, "Open in an editor")
		delete(buttons, "Choose…") // it would lead out of the test's folder
		if len(buttons) == 0 || r.IntN(3) == 0 {
			u.Env.Dialogs.Escape()
		} else {
			test.Tap(buttons[OneOf(r, slices.Sorted(maps.Keys(buttons))...)])
		}
	}
	for _, menu := range u.Canvas().Overlays().List() {
		menu.Hide()
	}
}

func (u *User) randomPointing(r *rand.Rand) []func() {
	view := func() *mazeview.View {
		for _, object := range partsOf(u.Content(), fyne.CanvasObject.Visible) {
			view, isView := object.(*mazeview.View)
			if isView {
				return view
			}
		}
		return u.Shell.Pages[0].View()
	}
	point := func() fyne.PointEvent {
		return fyne.PointEvent{Position: fyne.NewPos(r.Float32()*view().Size().Width, r.Float32()*view().Size().Height)}
	}
	tap := func() { test.TapAt(view(), point().Position) }
	key := func() {
		view().TypedKey(&fyne.KeyEvent{Name: OneOf(r, fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeySpace,
			fyne.KeyEscape, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyReturn, fyne.KeyN, fyne.KeyL, fyne.KeyF, fyne.KeyF5)})
	}
	return []func(){tap, tap, tap, key, key, key,
		func() { u.Drag(view(), point().Position, point().Position) },
		func() { view().MouseMoved(&desktop.MouseEvent{PointEvent: point()}) },
		func() {
			view().Scrolled(&fyne.ScrollEvent{PointEvent: point(), Scrolled: fyne.Delta{DY: r.Float32()*80 - 30}})
		},
		func() { view().TypedRune(OneOf(r, []rune("+-0lrudqezc1379")...)) },
	}
}

func (u *User) randomControls(r *rand.Rand) []func() {
	menu := func() {
		// Fyne's file dialog races under the test driver, and an empty name would open the working folder.
		item := OneOf(r, u.MenuItems()...)
		if item.Action != nil && !item.IsQuit && !strings.HasPrefix(item.Label, "Open ") {
			item.Action()
		}
	}
	return []func(){menu, menu, menu, menu,
		func() { u.UseAControl(r) },
		func() { u.Shell.Pages[0].Drop(u.Folder) },
		func() { u.Env.Show(OneOf(r, u.Shell.Pages...)) },
		func() { u.Resize(fyne.NewSize(900+r.Float32()*300, 500+r.Float32()*200)) },
		func() {
			if r.IntN(4) == 0 && !u.FullScreen() {
				u.Cancel()
			}
		},
	}
}

// UseAControl works the page by whatever it shows, but for what leaves the window or its folder.
func (u *User) UseAControl(r *rand.Rand) {
	isLeftAlone := func(text string) bool { return strings.HasPrefix(text, "Open ") || strings.HasPrefix(text, "Choose ") }
	var moves []func()
	for _, object := range u.OnPage() {
		switch control := object.(type) {
		case *kit.Button:
			if !isLeftAlone(control.Text) {
				moves = append(moves, func() { test.Tap(control) })
			}
		case *kit.IconButton:
			if !isLeftAlone(control.Meaning) {
				moves = append(moves, func() { test.Tap(control) }, func() { control.MouseIn(&desktop.MouseEvent{}) })
			}
		case *kit.List:
			selectRow := func() { control.Select(r.IntN(control.Length() + 1)) }
			moves = append(moves, selectRow, selectRow, selectRow)
		case *kit.Select:
			moves = append(moves, func() { control.SetSelectedIndex(r.IntN(len(control.Options) + 1)) })
		case *kit.Check:
			moves = append(moves, func() { test.Tap(control) })
		case *kit.Field:
			moves = append(moves, func() { control.SetText(OneOf(r, "", "", "03", "nobody")) })
		}
	}
	OneOf(r, moves...)()
}

// randomFileChanges does not care whether a change succeeds: the window may be writing too.
func (u *User) randomFileChanges(r *rand.Rand) []func() {
	folder := func() string { return filepath.Join(u.Folder, OneOf(r, "", "", "a", "b")) }
	file := func() string {
		return filepath.Join(folder(), OneOf(r, "maze_1.txt", "maze_2.txt", "maze_1_path_0_0_3_3.txt"))
	}
	return []func(){
		func() {
			batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Kruskal, Rows: 4 + r.IntN(2), Cols: 9, Seed: r.Int64()}, Count: 2}
			_ = batch.Save(u.T.Context(), folder(), persistence.Cells, persistence.Options{}, true, batch.Sheet)
		},
		func() {
			_ = os.WriteFile(file(), fmt.Appendf(nil, "0 0\n%d 1\n%d 3\n3 3\n", r.IntN(3), r.IntN(40)-5), 0o666)
		},
		func() { _ = os.Truncate(file(), r.Int64N(600)) },
		func() { _ = os.Remove(file()) },
		func() {
			if r.IntN(20) == 0 {
				time.Sleep(300 * time.Millisecond) // long enough for the watcher to speak
			}
			OneOf(r, u.Env.Mazes.Reload, u.Env.Writer.OnWritten)() // the second takes a look at the folders
		},
	}
}
