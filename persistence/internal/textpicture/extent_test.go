package textpicture_test

import (
	"strings"
	"testing"

	"maze/persistence"
	"maze/persistence/internal/mazetest"
	"maze/persistence/internal/textpicture"
)

func TestAPictureRunsPastItsOwnBytesAndNoOthers(t *testing.T) {
	for _, format := range []persistence.Format{persistence.Drawer, persistence.ASCII, persistence.Blocks} {
		sheet := persistence.Sheet{Maze: mazetest.Generate(70, 70, 1)}
		picture := "A title\n" + mazetest.Written(t, format, sheet, persistence.Options{}) + "\n"
		for _, below := range []string{"0 70 ", "0\n70\n", "still searching\n"} {
			text := []byte(picture + strings.Repeat(below, 2000))
			for offset := len(picture) / 2; offset < len(picture)*3/4; offset += 97 {
				if !textpicture.RunsPast(text, offset) {
					t.Errorf("%s has ended at %d of its %d bytes", format, offset, len(picture))
				}
			}
			if textpicture.RunsPast(text, len(picture)+1500) {
				t.Errorf("%s goes on into %q", format, below)
			}
		}
	}
}
