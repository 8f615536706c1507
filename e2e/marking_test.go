//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/render"
)

// versions are edits to the window's example program, as pairs of old and new text.
var versions = [][]string{
	{"return seen;", "return path;"},
	{},
	{"return seen;", "return path;", "generate(rows, cols));", "generate(cols, rows));"},
	{"return seen;", "return path;", `name += "_" +`, `name += "-" +`},
	{"return seen;", "return path;"},
	{"return seen;", "return path;", "dice(std::random_device{}())", "dice(1)"},
	{"return seen;", "return path"},
	{"return seen;", "return path;", "maze[next.y][next.x].wall[opposite[side]] = false;", ""},
}

// exampleClass returns a folder that is laid out as Moodle's download is. Its first student's program is right.
func exampleClass(t *testing.T, students int) string {
	example, err := os.ReadFile(filepath.Join("..", "gui", "internal", "kit", "examples", "files", "faulty-program", "example.cpp"))
	if err != nil {
		t.Fatal(err)
	}
	// A short path, as the window shows it.
	parent, err := os.MkdirTemp("", "cs300-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(parent) })
	class := filepath.Join(parent, "homework-1")
	for i := range students {
		folder := filepath.Join(class, fmt.Sprintf("Student %02d_%d_assignsubmission_file", i+1, 1001+i))
		source := strings.NewReplacer(versions[i%len(versions)]...).Replace(string(example))
		err = os.MkdirAll(folder, 0o777)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, "main.cpp"), []byte(source), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return class
}

// dropToTest gives the Test page a path by name, as xdotool cannot drop.
func (s *screen) dropToTest(path string) {
	s.keys("ctrl+2", "ctrl+l")
	s.run("xdotool", "sleep", "0.5", "type", path)
	s.keys("Return")
}

// awaitReports waits until the grading has ended and they are saved, and returns the table of marks.
func (s *screen) awaitReports(class string) (table []byte) {
	s.until("the reports", func() bool {
		table, _ = os.ReadFile(filepath.Join(class+"-marks", "marks.csv"))
		return table != nil
	})
	return table
}

// startTesting opens the window on the Test page with a class, and returns the folder of its temporary files.
func startTesting(t *testing.T, class string) (s *screen, temporary string) {
	path, temporary := executable(t), t.TempDir()
	s = newScreen(t, "1280x720", "FYNE_SCALE=1", "TMPDIR="+temporary)
	s.launch(path)
	s.point(s.findMaze().Min.Add(image.Pt(5, 5)))
	s.dropToTest(class)
	return s, temporary
}

func TestAClassIsGradedInTheWindow(t *testing.T) {
	if *runner != "" {
		t.Skip("it needs the runner's own compiler")
	}
	class := exampleClass(t, 2)
	s, _ := startTesting(t, class)
	table := string(s.awaitReports(class))
	if !strings.Contains(table, "Student 01,1001,100,") || strings.Contains(table, "Student 02,1002,100,") {
		t.Errorf("only the first program is right, but the marks are\n%s", table)
	}
}

func TestClosingTheWindowWhileGradingLeavesNothing(t *testing.T) {
	if *runner != "" {
		t.Skip("it needs the runner's own compiler")
	}
	s, temporary := startTesting(t, exampleClass(t, 40))
	countFolders := func() int {
		entries, _ := os.ReadDir(temporary)
		return len(entries)
	}
	s.until("a build", func() bool { return countFolders() > 0 })
	s.keys("ctrl+q")
	s.until("the window to go", func() bool {
		return s.extent(200, func(p *render.Palette) color.RGBA { return p.Floor }).Empty()
	})
	s.until("its folders to go", func() bool { return countFolders() == 0 })
}
