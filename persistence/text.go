package persistence

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"maze/model"
	"maze/model/progress"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// mostText limits what is held whole: any text but the cells of a cell file, which stream.
const mostText = 1 << 30

var (
	errTooMuchText = fmt.Errorf("the text is %w: apart from cell files, the limit is 1 GiB", model.ErrTooLarge)
	errBinary      = errors.New("the file is not text, nor a PNG or P4 PBM picture")
	errNoMaze      = errors.New("no maze or path found: there are no cell lines such as \"x=0 y=0 l=1 r=1 u=0 d=1\", " +
		"no path lines such as \"0 1\", and no picture of a grid")
)

// blocks scans text in pieces that end at the end of a line.
func blocks(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(make([]byte, 64<<10), mostText)
	searched := 0 // without this, a long line would be searched again after every read
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		fresh := data[searched:]
		if bytes.IndexByte(fresh, 0) >= 0 {
			return 0, nil, errBinary
		}
		// A CR at the very end may be half of a CRLF.
		fresh = bytes.TrimSuffix(fresh, []byte("\r"))
		end := len(data)
		if !atEOF {
			last := bytes.LastIndexAny(fresh, "\r\n")
			if last < 0 {
				searched += len(fresh)
				return 0, nil, nil
			}
			end = searched + last + 1
		}
		if searched = 0; end == 0 {
			return 0, nil, nil
		}
		return end, data[:end], nil
	})
	return scanner
}

func scanError(scanner *bufio.Scanner) error {
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return errTooMuchText
	}
	return scanner.Err()
}

// cutLine splits off the first line, which ends in LF, CRLF or CR.
func cutLine(text []byte) (line, rest []byte) {
	for i, b := range text {
		if b == '\n' || b == '\r' {
			if b == '\r' && i+1 < len(text) && text[i+1] == '\n' {
				return text[:i], text[i+2:]
			}
			return text[:i], text[i+1:]
		}
	}
	return text, nil
}

// lines yields each line with its number, from 1.
func lines(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		var line []byte
		for number, rest := 1, text; len(rest) > 0; number++ {
			if line, rest = cutLine(rest); !yield(number, line) {
				return
			}
		}
	}
}

func isBlank(line []byte) bool { return len(bytes.TrimSpace(line)) == 0 }

// excerpt shortens a line for a message.
func excerpt(line []byte) string {
	const longest = 60
	if line = bytes.TrimSpace(line); len(line) > longest {
		return strings.ToValidUTF8(string(line[:longest]), "") + "…"
	}
	return strings.ToValidUTF8(string(line), "?")
}

// readText holds the text until a cell line shows that it is a cell file, and streams from there.
// Any other text is read whole, and offered to the other formats in turn.
func (d *Document) readText(r io.Reader, name Name) error {
	var held bytes.Buffer
	scanner := blocks(r)
	for scanner.Scan() {
		block := scanner.Bytes()
		start := firstCellLine(block)
		if held.Len()+start > mostText {
			return errTooMuchText
		}
		if held.Write(block[:start]); start < len(block) {
			return d.readCells(held.Bytes(), block[start:], scanner)
		}
	}
	if err := scanError(scanner); err != nil {
		return err
	}
	text := held.Bytes()
	if isBlank(text) {
		return errors.New("the file is empty")
	}
	for _, format := range formats {
		if format.parse == nil {
			continue
		}
		if err := format.parse(d, text); !errors.Is(err, errNoMaze) {
			d.Kind, d.Format = KindMaze, format.name
			return err
		}
	}
	return d.readPath(text, name)
}

// Excerpts returns the start of some lines of a text, by their numbers from 1.
func Excerpts(ctx context.Context, r io.Reader, numbers ...int) (map[int]string, error) {
	found, last := map[int]string{}, slices.Max(append(numbers, 0))
	scanner, number := blocks(r), 0
	for number < last && scanner.Scan() {
		for _, line := range lines(scanner.Bytes()) {
			if number++; slices.Contains(numbers, number) {
				found[number] = excerpt(line)
			}
		}
		if err := progress.Report(ctx, number, last); err != nil {
			return nil, err
		}
	}
	return found, scanError(scanner)
}
