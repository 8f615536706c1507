//go:build e2e

package e2e

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// gallery has the flags of maze generate for each picture.
var gallery = []string{
	"--grid hex --rows 16 --cols 14",
	"--grid triangle --rows 12 --cols 21",
	"--grid round --rings 10",
	"--shape heart --rows 24 --cols 26",
	"--weave 80 --rows 13 --cols 13",
	"--grid hex --shape star --rows 34 --cols 31",
}

const galleryWord = "--text MAZE"

func mustRun(t *testing.T, name string, arguments ...string) {
	t.Helper()
	out, err := exec.Command(name, arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, arguments, err, out)
	}
}

// takeGallery has the program draw a maze of each kind, and ImageMagick put them together.
func takeGallery(t *testing.T) {
	program := executable(t)
	draw := func(flags string) (picture string) {
		folder := t.TempDir()
		mustRun(t, program, slices.Concat([]string{"generate", "--seed", "7", "-o", folder}, strings.Fields(flags))...)
		picture = filepath.Join(folder, "maze.png")
		mustRun(t, program, "export", filepath.Join(folder, "maze_1.json"), "--solve", "-o", picture)
		return picture
	}
	row := func(size string, allFlags ...string) (arguments []string) {
		for _, flags := range allFlags {
			arguments = append(arguments, draw(flags))
		}
		return slices.Concat([]string{"("}, arguments, []string{"-resize", size, "-extent", size, "+append", ")"})
	}
	mustRun(t, "convert", slices.Concat([]string{"-background", "white", "-gravity", "center"},
		row("400x400", gallery[:3]...), row("400x400", gallery[3:]...), row("1200x320", galleryWord),
		[]string{"-append", "+repage", "-strip", filepath.Join(*screenshots, "gallery.png")})...)
}
