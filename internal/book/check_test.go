package book

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"maze/internal/book/puzzle"
)

// followAdvice types the value that an error offers into the field that it names.
func followAdvice(t *testing.T, s Settings, refusal puzzle.FieldError) Settings {
	t.Helper()
	_, advice, _ := strings.Cut(refusal.Error(), ": try ")
	field := reflect.ValueOf(&s).Elem().FieldByName(refusal.Field)
	if field.Kind() == reflect.String {
		field.SetString(strings.Trim(advice, "“”"))
		return s
	}
	number, err := strconv.ParseFloat(advice, 64)
	if err != nil {
		t.Fatalf("%q offers no number", refusal)
	}
	field.Set(reflect.ValueOf(number).Convert(field.Type()))
	return s
}

func refusalOf(s Settings, puzzles []puzzle.Puzzle) error {
	b, err := New(s, puzzles)
	if err != nil {
		return err
	}
	return b.Err()
}

func TestARefusedSettingComesWithAValueThatWorks(t *testing.T) {
	cases := []struct {
		field, says string
		side        int // of the largest maze
		change      func(*Settings)
	}{
		{"Paper", "needs a unit", 20, func(s *Settings) { s.Paper = "6 x 9" }},
		{"Paper", "each side", 20, func(s *Settings) { s.Paper = "6x9mm" }},
		{"Paper", "each side", 20, func(s *Settings) { s.Paper = "150x200in" }},
		{"Paper", "cells of puzzle", 150, func(s *Settings) { s.Paper, s.AnswersPerPage = "a5", 1 }},
		{"Margin", "no room", 20, func(s *Settings) { s.Margin = 100 }},
		{"Margin", "0 mm or more", 20, func(s *Settings) { s.Margin = math.NaN() }},
		{"Margin", "cells of puzzle", 36, func(s *Settings) { s.Margin = 75 }},
		{"Gutter", "no room", 20, func(s *Settings) { s.Gutter = 170 }},
		{"Gutter", "0 mm or more", 20, func(s *Settings) { s.Gutter = -1 }},
		{"Gutter", "cells of puzzle", 30, func(s *Settings) { s.Gutter = 135 }},
		{"Wall", "must be from", 20, func(s *Settings) { s.Wall = 0 }},
		{"PerPage", "from 1 to 12", 20, func(s *Settings) { s.PerPage = 0 }},
		{"PerPage", "cells of puzzle", 40, func(s *Settings) { s.PerPage, s.Wall = 12, 0.3 }},
		{"AnswersPerPage", "from 0 to 12", 20, func(s *Settings) { s.AnswersPerPage = 13 }},
		{"Title", "no '迷'", 20, func(s *Settings) { s.Title = "Mazes 迷路" }},
		{"Subtitle", "no '🙂'", 20, func(s *Settings) { s.Subtitle = "🙂" }},
		{"Finish", "try “Ket”", 20, func(s *Settings) { s.Finish = "Kết" }},
		{"Start", "24 letters", 20, func(s *Settings) { s.Start = strings.Repeat("ş", 25) }},
		{"Caption", "not {numbr}", 20, func(s *Settings) { s.Caption = "{numbr}" }},
		{"Caption", "partner", 20, func(s *Settings) { s.Caption = "{number" }},
		{"Caption", "only once", 20, func(s *Settings) { s.Caption = "{level}{Level}" }},
	}
	for _, c := range cases {
		t.Run(c.field+" "+c.says, func(t *testing.T) {
			s := with(c.change)
			puzzles := mixedPuzzles(t, Defaults(), 8, c.side)
			err := refusalOf(s, puzzles)
			refusal, isRefusal := errors.AsType[puzzle.FieldError](err)
			if !isRefusal || refusal.Field != c.field || !strings.Contains(err.Error(), c.says) {
				t.Fatalf("got %q at %q", err, refusal.Field)
			}
			if again := refusalOf(followAdvice(t, s, refusal), puzzles); again != nil {
				t.Errorf("%q led to %q", err, again)
			}
		})
	}
}

func TestThePuzzlesThemselvesCanBeRefused(t *testing.T) {
	one := mixedPuzzles(t, Defaults(), 1, 20)
	one[0].Name = "迷路.txt"
	named := with(func(s *Settings) { s.Caption = "{name}" })
	for field, puzzles := range map[string][]puzzle.Puzzle{"Caption": one, "Count": slices.Repeat(one, puzzle.MostPuzzles+1)} {
		_, err := New(named, puzzles)
		if refusal, _ := errors.AsType[puzzle.FieldError](err); refusal.Field != field {
			t.Errorf("got %v, want an error at %s", err, field)
		}
	}
	bookOf(t, Defaults(), slices.Repeat(one, puzzle.MostPuzzles))
}
