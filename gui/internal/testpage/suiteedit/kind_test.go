package suiteedit

import (
	"reflect"
	"testing"

	"maze/internal/course/assignment"
)

func TestWhatIsTypedBecomesAValue(t *testing.T) {
	for _, c := range []struct {
		kind  Kind
		typed string
		want  any
	}{
		{Text, "12", "12"},
		{Text, "", nil},
		{Input, "", ""},
		{Number, " 012", int64(12)},
		{Number, "2.5", 2.5},
		{Number, "nan", "nan"},
		{Point, "(3, 4)", []any{int64(3), int64(4)}},
		{Point, "3,", "3,"},
		{Arguments, "", []any{}},
		{Arguments, `-s  "a b" "" 'c' "d`, []any{"-s", "a b", "", "'c'", `"d`}},
	} {
		got := c.kind.valueOf(c.typed)
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q became %#v", c.typed, got)
		}
	}
}

// A field that did not say its value would be typed over in the middle of a word.
func TestEveryKeystrokeComesBackFromTheFile(t *testing.T) {
	empty, _ := assignment.NewDraft("")
	k := assignment.Key{"key"}
	for kind := Text; kind <= Arguments; kind++ {
		for _, whole := range []string{"-0.050", "12345678.0", "99999999999999999999999.5", "[1, -2.] 3", `a "b \" c" \n "`, "x\n\n\ty "} {
			for end := range len(whole) + 1 {
				draft, err := empty.Set(k, kind.valueOf(whole[:end]))
				if err != nil {
					t.Fatal(err)
				}
				field := Field{Kind: kind, Text: kind.textOf(draft.Value(k))}
				if !field.Says(whole[:end]) {
					t.Errorf("kind %d: %q came back as %q", kind, whole[:end], field.Text)
				}
			}
		}
	}
}
