package report

import (
	"fmt"
	"strings"

	"maze/internal/course/judge"
	"maze/internal/words"
)

// PreviewText says what a case runs and expects: in a few lines, or whole with its texts.
func PreviewText(name string, preview judge.Preview, isWhole bool) string {
	const mostLines = 60 // of each text
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", words.Printable(name), words.Printable(preview.Command))
	quote := func(heading string, quoted judge.Text) {
		lines := strings.Split(printableLines(quoted.Text), "\n")
		if len(lines) > mostLines {
			lines = append(lines[:mostLines], "…")
		}
		fmt.Fprintf(&text, "  %s:\n    %s\n", heading, strings.ReplaceAll(joinShortened(lines), "\n", "\n    "))
	}
	for _, sent := range preview.Sent {
		if isWhole {
			quote("It is given "+sent.Title("on standard input"), sent)
		}
	}
	for _, sentence := range preview.Expected {
		fmt.Fprintf(&text, "  %s\n", words.Printable(sentence))
	}
	for _, example := range preview.Example {
		if isWhole {
			quote("For example, "+example.Title("on standard output"), example)
		}
	}
	if len(preview.Lines) > 0 {
		fmt.Fprintf(&text, "  It counts for: %s.\n", words.Printable(strings.Join(preview.Lines, "; ")))
	}
	return text.String()
}
