//go:build e2e

// Package e2e drives the real executable under Xvfb, with xdotool.
package e2e

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/render"
	"maze/model"
)

var (
	program = flag.String("program", "", "the executable to try where it stands (default: a copy of ../maze)")
	runner  = flag.String("runner", "", "a program that runs the executable, such as wine")
)

// screen is an X server with our window on it.
type screen struct {
	*testing.T
	env []string
}

func newScreen(t *testing.T, size string, env ...string) *screen {
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size+"x24")
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	s := &screen{T: t}
	s.start(server)
	display, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	s.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "XDG_CONFIG_HOME="+t.TempDir(), "XDG_CACHE_HOME="+t.TempDir())
	s.env = append(s.env, env...)
	return s
}

func (s *screen) start(command *exec.Cmd) {
	command.Env = s.env
	if err := command.Start(); err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt) // it may have ended already
		kill := time.AfterFunc(5*time.Second, func() { _ = command.Process.Kill() })
		_ = command.Wait()
		kill.Stop()
	})
}

// executable returns the program in a folder that may be written to.
func executable(t *testing.T) string {
	if *program != "" {
		return *program
	}
	built, err := os.ReadFile(filepath.Join("..", "maze"))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "maze")
	if err := os.WriteFile(path, built, 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

// launch starts the program from an empty folder, as a desktop does.
func (s *screen) launch(words ...string) {
	if *runner != "" {
		words = append([]string{*runner}, words...)
	}
	command := exec.Command(words[0], words[1:]...)
	command.Dir, command.Stderr = s.TempDir(), os.Stderr
	s.start(command)
}

func (s *screen) run(name string, arguments ...string) []byte {
	s.Helper()
	command := exec.Command(name, arguments...)
	command.Env, command.Stderr = s.env, os.Stderr
	out, err := command.Output()
	if err != nil {
		s.Fatal(name, ": ", err)
	}
	return out
}

func (s *screen) picture() image.Image {
	picture, err := png.Decode(bytes.NewReader(s.run("import", "-window", "root", "png24:-")))
	if err != nil {
		s.Fatal(err)
	}
	return picture
}

func (s *screen) until(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatal("gave up waiting for ", what)
		}
	}
}

// extent returns the box around all level lines of some length that have a colour of either theme.
func (s *screen) extent(length int, colour func(*render.Palette) color.RGBA) (box image.Rectangle) {
	picture := s.picture()
	for y := range picture.Bounds().Dy() {
		start := 0
		for x := range picture.Bounds().Dx() {
			if c := color.RGBAModel.Convert(picture.At(x, y)); c != colour(&render.Light) && c != colour(&render.Dark) {
				start = x + 1
			} else if x+1-start >= length {
				box = box.Union(image.Rect(start, y, x+1, y+1))
			}
		}
	}
	return box
}

// findMaze waits for a maze's outer wall, and returns where it stands.
func (s *screen) findMaze() (box image.Rectangle) {
	s.until("a maze", func() bool {
		before := box
		box = s.extent(200, func(p *render.Palette) color.RGBA { return p.Wall })
		return box.Dy() > 100 && box == before
	})
	return box
}

// The size of the maze that the app shows when it finds no file.
const rows, cols = 20, 32

func middleOf(box image.Rectangle, c model.Cell) image.Point {
	return image.Pt(box.Min.X+(2*c.X+1)*box.Dx()/(2*cols), box.Max.Y-(2*c.Y+1)*box.Dy()/(2*rows))
}

func (s *screen) point(at image.Point) {
	s.run("xdotool", "mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y), "sleep", "0.3")
}

func (s *screen) click(at image.Point) {
	s.point(at)
	s.run("xdotool", "click", "1", "sleep", "0.3")
}

func (s *screen) keys(keys ...string) {
	s.run("xdotool", append([]string{"key", "--delay", "150"}, keys...)...)
}
