package mazetest

import (
	"strings"

	"pgregory.net/rapid"
)

// AsSaved draws one of the ways in which people save a text: with a title, other line ends, no last
// line end, or a byte order mark.
func AsSaved(t *rapid.T, text string) string {
	title := rapid.SampledFrom([]string{"", "My maze\n", "Maze no. 7\n=======\n\n", "\n\n"}).Draw(t, "title")
	lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
	orderMark := rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "byte order mark")
	ending := rapid.SampledFrom([]string{"\n", "", "\n\n\n"}).Draw(t, "ending")
	text = title + strings.TrimSuffix(text, "\n") + ending
	return orderMark + strings.ReplaceAll(text, "\n", lineEnd)
}
