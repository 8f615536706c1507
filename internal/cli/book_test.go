package cli

import (
	"io"
	"strings"
	"testing"
)

func BenchmarkABookOfAHundredPuzzles(b *testing.B) {
	args := strings.Fields("book --count 100 --from 8x8 --to 40x40 --fill --shapes all --seed 1 -o -")
	for b.Loop() {
		program := Program{Out: io.Discard, Err: io.Discard}
		if status := program.Run(args); status != 0 {
			b.Fatalf("exit status %d", status)
		}
	}
}
