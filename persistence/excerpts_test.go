package persistence_test

import (
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

func TestExcerptsLeaveTheirNumbersAlone(t *testing.T) {
	numbers := []int{3, 1, 7}
	got := mazetest.Must(persistence.Excerpts(t.Context(), strings.NewReader("a\rb\r\n  c\n"), numbers[:2]...))
	if !maps.Equal(got, map[int]string{1: "a", 3: "c"}) || !slices.Equal(numbers, []int{3, 1, 7}) {
		t.Errorf("the excerpts are %v, and the numbers %v", got, numbers)
	}
}

func TestAnEndlessLineHasAnExcerpt(t *testing.T) {
	text := io.MultiReader(strings.NewReader(strings.Repeat("b", 3<<20)+"\nc\n"), &endless{text: "dddddddddd"})
	got := mazetest.Must(persistence.Excerpts(t.Context(), text, 1, 2, 3))
	want := map[int]string{1: strings.Repeat("b", 60) + "…", 2: "c", 3: strings.Repeat("d", 60) + "…"}
	if !maps.Equal(got, want) {
		t.Errorf("the excerpts are %v", got)
	}
}
