// Package pdftest lets tests read back what a PDF draws.
package pdftest

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"testing"
)

// pageStream relies on each page's commands following the page in the file.
var pageStream = regexp.MustCompile(`(?s)/Contents \d+ 0 R>>.*?stream\n(.*?)\nendstream`)

// Pages returns the drawing commands of each page of a PDF.
func Pages(t testing.TB, file []byte) (pages []string) {
	t.Helper()
	for _, match := range pageStream.FindAllSubmatch(file, -1) {
		stream, err := zlib.NewReader(bytes.NewReader(match[1]))
		if err != nil {
			t.Fatal(err)
		}
		commands, err := io.ReadAll(stream)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, string(commands))
	}
	if len(pages) == 0 {
		t.Fatal("the PDF has no pages")
	}
	return pages
}
