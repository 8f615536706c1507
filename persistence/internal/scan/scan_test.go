package scan

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

func TestTokens(t *testing.T) {
	for line, want := range map[string]string{
		"x=0, Y: 12":           "x 0 Y 12",
		"3 -1 (−2,–4)":         "3 -1 -2 -4",
		"3-1 3–1 3--1 3 - 1":   "3 1 3 1 3 -1 3 1",
		"2.0 1.5-2 7. .5":      "2 1.5 2 7 5",
		"a1b":                  "a 1 b",
		"99999999999999999999": "1073741823",
		" ;ç ":                 "",
	} {
		var got []string
		for token := range Tokens([]byte(line)) {
			if token.Word != nil {
				got = append(got, string(token.Word))
			} else {
				got = append(got, fmt.Sprint(token.Number))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q has the tokens %q, want %q", line, got, want)
		}
	}
}

// streamedLines joins the parts of long lines again.
func streamedLines(text *Text) (lines []string) {
	inLine := false
	for block, isPart := range text.Blocks(nil) {
		for _, line := range Lines(block) {
			if inLine {
				lines[len(lines)-1] += string(line)
			} else {
				lines = append(lines, string(line))
			}
			inLine = false
		}
		inLine = isPart
	}
	return lines
}

func TestLinesAreTheSameHoweverTheyArrive(t *testing.T) {
	lineEnd := regexp.MustCompile(`\r\n|\r|\n`)
	piece := rapid.SampledFrom([]string{"\n", "\r", "\r\n", "a", "bc", strings.Repeat("d", 255)})
	rapid.Check(t, func(t *rapid.T) {
		file := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "") + "end"
		var from io.Reader = strings.NewReader(file)
		if rapid.Bool().Draw(t, "byte by byte") {
			from = iotest.OneByteReader(from)
		}
		got := streamedLines(NewText(from, rapid.IntRange(0, 20).Draw(t, "claimed size")))
		if !slices.Equal(got, lineEnd.Split(file, -1)) {
			t.Fatalf("%q has the lines %q", file, got)
		}
	})
}

func TestALongLineComesInPartsThatLoseNothing(t *testing.T) {
	for length := LongestLine - 2; length <= LongestLine+1; length++ {
		want := []string{"a", strings.Repeat("b", length), strings.Repeat("c", length+LongestLine), "d"}
		got := streamedLines(NewText(strings.NewReader(strings.Join(want, "\r\n")), 0))
		if !slices.Equal(got, want) {
			t.Errorf("with a line of %d bytes there are %d lines, or other ones", length, len(got))
		}
	}
}
