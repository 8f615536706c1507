package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strconv"
)

// file writes the pages of a PDF as they come, where fpdf would keep all of them to the end. A PDF is
// numbered objects, and a table of where each begins. fpdf starts its files with the pages, as objects
// 3, 4 and so on. All that follows them is taken from its file of as many blank pages.
type file struct {
	w       io.Writer
	length  int
	err     error // the first
	offsets []int // of the pages' objects

	packer *zlib.Writer
	packed bytes.Buffer
}

const firstPageObject = 3

func newFile(w io.Writer) *file {
	f := &file{w: w}
	f.packer, _ = zlib.NewWriterLevel(&f.packed, zlib.BestSpeed) // only a wrong level fails
	f.printf("%%PDF-1.3\n%%\xb5\xb6\xb7\xb8\n")                  // the second line says that the file is not text
	return f
}

func (f *file) printf(format string, values ...any) {
	if f.err == nil {
		written, err := fmt.Fprintf(f.w, format, values...)
		f.length += written
		f.err = err
	}
}

// addPage writes two objects: the page, and its drawing.
func (f *file) addPage(drawing []byte) error {
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	_, _ = f.packer.Write(drawing) // writing to memory cannot fail
	_ = f.packer.Close()

	number := firstPageObject + len(f.offsets)
	f.offsets = append(f.offsets, f.length)
	f.printf("%d 0 obj\n<</Type /Page\n/Parent 1 0 R\n/Resources 2 0 R\n/Contents %d 0 R>>\nendobj\n", number, number+1)
	f.offsets = append(f.offsets, f.length)
	f.printf("%d 0 obj\n<</Filter /FlateDecode /Length %d>>\n", number+1, f.packed.Len())
	f.printf("stream\n%s\nendstream\nendobj\n", f.packed.Bytes())
	return f.err
}

// finish copies what follows the pages in fpdf's file, and corrects its table for where the objects now are.
func (f *file) finish(blank []byte) error {
	afterPages := bytes.Index(blank, []byte("\n1 0 obj\n")) + 1
	table := bytes.LastIndex(blank, []byte("\nxref\n")) + 1
	shift := f.length - afterPages
	f.printf("%s", blank[afterPages:table])

	ending, _, _ := bytes.Cut(blank[table:], []byte("startxref\n"))
	number := 0
	for line := range bytes.Lines(ending) {
		digits, isEntry := bytes.CutSuffix(line, []byte(" 00000 n \n"))
		if !isEntry {
			f.printf("%s", line)
			continue
		}
		number++
		offset, _ := strconv.Atoi(string(digits))
		if offset < afterPages {
			offset = f.offsets[number-firstPageObject]
		} else {
			offset += shift
		}
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("startxref\n%d\n%%%%EOF\n", table+shift)
	return f.err
}
