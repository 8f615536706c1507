//go:build e2e

package e2e

import (
	"bytes"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/render"
	"maze/model"
	"maze/persistence"
)

// saveMaze writes maze_1.txt, and returns the maze.
func saveMaze(t *testing.T, folder string) *model.Maze {
	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Backtracker, Rows: rows, Cols: cols, Seed: 4711}, Count: 1}
	sheet, err := batch.Sheet(t.Context(), 1)
	if err == nil {
		err = batch.Save(t.Context(), folder, persistence.Cells, persistence.Options{}, true, batch.Sheet)
	}
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Maze
}

// TestMainJob starts the program beside a maze file, clicks two cells, and saves the path.
func TestMainJob(t *testing.T) {
	for _, display := range []struct{ scale, size string }{{"1", "1280x720"}, {"2", "2560x1440"}} {
		t.Run("scale "+display.scale, func(t *testing.T) {
			path := executable(t)
			m, ends := saveMaze(t, filepath.Dir(path)), model.Ends{Entry: model.Cell{}, Exit: model.Cell{X: 31, Y: 19}}
			saved := filepath.Join(filepath.Dir(path), "maze_1_path_0_0_31_19.txt")
			_ = os.Remove(saved) // from an earlier try

			s := newScreen(t, display.size, "FYNE_SCALE="+display.scale)
			s.launch(path)
			box := s.findMaze()
			s.click(middleOf(box, ends.Entry))
			s.click(middleOf(box, ends.Exit))
			s.until("the path", func() bool {
				return s.extent(20, func(p *render.Palette) color.RGBA { return p.Path }).Intersect(box).Dy() > box.Dy()*9/10
			})
			s.keys("ctrl+shift+p")
			var got []byte
			s.until(saved, func() bool { got, _ = os.ReadFile(saved); return got != nil })

			var want bytes.Buffer
			solution, err := model.Solve(t.Context(), m, model.Queue, ends.Entry, ends.Exit, nil)
			if err != nil || persistence.WritePath(t.Context(), &want, solution.Path) != nil || !bytes.Equal(got, want.Bytes()) {
				t.Errorf("saved\n%s\nwant\n%s%v", got, &want, err)
			}
			s.keys("ctrl+q")
		})
	}
}

func TestWithoutOpenGLItSaysSoAndFails(t *testing.T) {
	path, fakes := executable(t), t.TempDir()
	// In place of the desktop's message box, one that writes its arguments to a file.
	if err := os.WriteFile(filepath.Join(fakes, "zenity"), []byte("#!/bin/sh\necho \"$@\" > \"$0.shown\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	s := newScreen(t, "800x600", "PATH="+fakes, "MESA_GL_VERSION_OVERRIDE=1.1")
	command := exec.CommandContext(t.Context(), path)
	command.Env = s.env
	said, _ := command.CombinedOutput()
	shown, _ := os.ReadFile(filepath.Join(fakes, "zenity.shown"))
	if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(said), "OpenGL") || !strings.Contains(string(shown), "OpenGL") {
		t.Errorf("exit status %d, said %q, showed %q", command.ProcessState.ExitCode(), said, shown)
	}
}
