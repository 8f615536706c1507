//go:build e2e

package e2e

import (
	"flag"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"maze/model"
	"maze/persistence"
)

var screenshots = flag.String("screenshots", "", "the folder in which to retake the pictures of the docs")

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("run by make screenshots")
	}
	t.Run("gallery", takeGallery)
	take := func(name, theme, folder string, act func(s *screen, maze image.Rectangle)) {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t, "1220x640", "FYNE_THEME="+theme, "FYNE_SCALE=1")
			s.launch(slices.DeleteFunc([]string{executable(t), folder}, func(word string) bool { return word == "" })...)
			s.findMaze()
			// The window has left room for a title bar, which this screen lacks.
			s.run("xdotool", "search", "--onlyvisible", "--name", "Maze Workbench", "windowmove", "0", "0", "windowsize", "--sync", "1220", "640", "sleep", "1")
			act(s, s.findMaze())
			s.point(image.Pt(600, 636))
			time.Sleep(time.Second)
			s.run("import", "-window", "root", "-strip", filepath.Join(*screenshots, name+".png"))
		})
	}
	corners := func(s *screen, maze image.Rectangle) {
		s.click(image.Pt(150, 244)) // the seed
		s.keys("ctrl+a", "4", "7", "1", "1", "Return")
		s.click(middleOf(maze, model.Cell{}))
		s.click(middleOf(maze, model.Cell{X: 31, Y: 19}))
	}
	take("main", "light", "", corners)
	take("learn", "dark", "", func(s *screen, maze image.Rectangle) {
		s.point(maze.Min)
		s.keys("ctrl+3")
		s.click(image.Pt(60, 111)) // Dijkstra
		s.keys(slices.Repeat([]string{"Right"}, 31)...)
	})
	take("print", "light", "", func(s *screen, maze image.Rectangle) {
		s.point(maze.Min)
		s.keys("ctrl+4")
		time.Sleep(2 * time.Second) // for the puzzles
		s.keys(slices.Repeat([]string{"Next"}, 7)...)
	})
	take("broken", "light", brokenHomework(t), func(s *screen, maze image.Rectangle) {
		s.point(maze.Min)
		s.keys("ctrl+f")
	})
	take("suite", "light", "", func(s *screen, maze image.Rectangle) {
		s.point(maze.Min)
		s.keys("ctrl+2")
		s.keys("ctrl+shift+e", "Tab", "Tab", "space") // to Input and output
	})
	class := exampleClass(t, 12)
	take("test", "light", "", func(s *screen, maze image.Rectangle) {
		s.point(maze.Min)
		s.dropToTest(class)
		s.awaitReports(class)
	})
	pair := exampleClass(t, 2)
	take("code", "dark", "", func(s *screen, maze image.Rectangle) {
		s.point(maze.Min)
		s.dropToTest(pair)
		s.awaitReports(pair)
		s.keys("Down", "Next")
		// Each is a key that opens a dialog, and what is then typed.
		for _, step := range [][2]string{{"d", "Global variables\t2"}, {"d", "Stale comment\t1"}, {"g", "93"}, {"c", "Return the stack: seen has the dead ends too."}} {
			s.keys(step[0])
			s.run("xdotool", "sleep", "0.5", "type", step[1])
			s.keys("Return")
		}
		s.keys("1") // the first deduction is another student's
	})
}

// brokenHomework makes a maze with a disputed wall, a loop and a region that is cut off.
func brokenHomework(t *testing.T) string {
	folder := t.TempDir()
	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Kruskal, Rows: 12, Cols: 16, Seed: 3}, Count: 3}
	if err := batch.Save(t.Context(), folder, persistence.Cells, persistence.Options{}, false, batch.Sheet); err != nil {
		t.Fatal(err)
	}
	sheet, _ := batch.Sheet(t.Context(), 1)
	m := sheet.Maze
	m.Row(2)[3] ^= model.Right
	for y := 8; y < 12; y++ {
		m.SetWall(model.Cell{X: 12, Y: y}, model.Right, true)
	}
	m.SetWall(model.Cell{X: 4, Y: 8}, model.Up, false)
	m.SetWall(model.Cell{X: 4, Y: 8}, model.Right, false)
	path := filepath.Join(folder, "maze_1.txt")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	if err := persistence.Save(path, false, func(w io.Writer) error {
		return persistence.Write(t.Context(), w, persistence.Cells, sheet, persistence.Options{})
	}); err != nil {
		t.Fatal(err)
	}
	return folder
}
