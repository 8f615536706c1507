//go:build e2e

package e2e

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/render"
)

// hasWindow tells whether a window with a title is on show.
func (s *screen) hasWindow(titlePattern string) bool {
	search := exec.Command("xdotool", "search", "--onlyvisible", "--name", titlePattern)
	search.Env = s.env
	return search.Run() == nil
}

func TestWindowsOwnOpenDialog(t *testing.T) {
	if *runner != "wine" {
		t.Skip("it needs the Windows program")
	}
	tall := filepath.Join(t.TempDir(), "tall.txt")
	picture := "#######\n" + strings.Repeat("# # # #\n", 8) + "#     #\n#######\n"
	if err := os.WriteFile(tall, []byte(picture), 0o666); err != nil {
		t.Fatal(err)
	}
	s := newScreen(t, "1280x720", "FYNE_SCALE=1")
	s.launch(executable(t))
	s.point(s.findMaze().Min.Add(image.Pt(5, 5)))
	s.keys("ctrl+o")
	// Fyne's own dialog is no window.
	s.until("the dialog", func() bool { return s.hasWindow("^Choose a file") })
	s.run("xdotool", "search", "--onlyvisible", "--name", "^Choose a file", "windowfocus", "--sync", "sleep", "1")
	s.run("xdotool", "type", "Z:"+strings.ReplaceAll(tall, "/", `\`))
	s.keys("Return")
	s.until("the tall maze", func() bool {
		box := s.extent(60, func(p *render.Palette) color.RGBA { return p.Wall })
		return !s.hasWindow("^Choose a file") && box.Dy() > box.Dx()
	})
}
