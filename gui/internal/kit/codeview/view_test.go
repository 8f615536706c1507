package codeview

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func shown(t *testing.T, text string) *View {
	test.NewTempApp(t)
	v := New()
	v.SetFile("maze.cpp", text)
	test.NewTempWindow(t, v).Resize(fyne.NewSize(400, 300))
	return v
}

func drawn(v *View) (texts []string) {
	for _, object := range test.WidgetRenderer(v.sheet).Objects() {
		text, isText := object.(*canvas.Text)
		if isText {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func TestLinesAreDrawnWithTheirSignsAndNotes(t *testing.T) {
	v := shown(t, "int a; /* one\ntwo */\tb\x1b\n")
	v.Mark(map[int]Kind{2: Fault}, []Note{{1, Remark, "Why?"}, {0, Remark, "On top"}})
	got := drawn(v)
	want := []string{"On top", "1", "int", " a; ", "/* one", "Why?", "►", "2", "two */"}
	if !slices.Equal(got[:len(got)-1], want) || !strings.HasPrefix(got[len(want)], "  b") || strings.Contains(got[len(want)], "\x1b") {
		t.Errorf("drawn: %q", got)
	}
	var tapped []int
	v.OnTapped = func(line int) { tapped = append(tapped, line) }
	for _, place := range []float32{1.5, 2.5, 3.5, 9} {
		test.TapAt(v.sheet, fyne.NewPos(50, place*rowHeight))
	}
	if !slices.Equal(tapped, []int{1, 1, 2}) {
		t.Errorf("the taps chose the lines %v", tapped)
	}
}

func TestAHugeFileDrawsOnlyWhatIsInSight(t *testing.T) {
	v := shown(t, strings.Repeat("x = 1;\n", 8999)+strings.Repeat("y + 2 ", 50_000)+strings.Repeat("\nz;", 1000))
	v.Choose(9000)
	first, last := v.InSight()
	if first >= 9000 || last <= 9000 || !slices.Contains(drawn(v), "9000") {
		t.Errorf("lines %d to %d are in sight", first, last)
	}
	if size := len(strings.Join(drawn(v), "")); size > 500 || v.MinSize().Width > 100 {
		t.Errorf("%d bytes are drawn, in a width of at least %v", size, v.MinSize().Width)
	}
	v.SetFile("other.py", "pass")
	if got := drawn(v); !slices.Equal(got, []string{"1", "pass"}) {
		t.Errorf("the next file is drawn as %q", got)
	}
}

func TestNotesWrap(t *testing.T) {
	got := wrapped("one two three\nabcdefghij", 8)
	if !slices.Equal(got, []string{"one two ", "three", "abcdefgh", "ij"}) {
		t.Errorf("wrapped: %q", got)
	}
}
