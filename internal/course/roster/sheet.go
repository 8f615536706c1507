// Package roster takes marks back to a course platform. It fills in the teacher's own export, Moodle's grading
// worksheet or Canvas's gradebook, and never invents one: its headers are in the teacher's language.
package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"maze/internal/course/results"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Platform is where a sheet comes from.
type Platform string

// The platforms.
const (
	Moodle Platform = "Moodle"
	Canvas Platform = "Canvas"
)

const (
	none      = -1 // in place of a column
	mostBytes = 32 << 20
)

// Sheet is a roster that has been read.
type Sheet struct {
	Platform Platform
	OutOf    float64 // what our marks are scaled to

	name          string
	header        []string
	people        []person
	mark, comment int // columns
}

// person is a row of a sheet.
type person struct {
	id, name, group string
	daysLate        int
	isAnonymous     bool
	isLocked        bool
	cells           []string
}

// Column is the heading of the column that takes the marks.
func (s *Sheet) Column() string { return s.header[s.mark] }

// ReadFile reads a roster's file. column chooses among a gradebook's assignments, and may be "".
func ReadFile(path, column string) (results.Roster, error) {
	file, err := os.Open(path)
	if err != nil {
		return results.Roster{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), mostBytes+1))
	r := results.Roster{Name: filepath.Base(path), Text: string(text), Column: column}
	switch {
	case err != nil:
		return r, err
	case len(text) > mostBytes:
		return r, fmt.Errorf("%s: a roster may take 32 MiB at most", r.Name)
	case bytes.HasPrefix(text, []byte("PK")) && !utf8.Valid(text):
		return r, fmt.Errorf("%s is a spreadsheet or an archive; a roster is the CSV file that the platform gives", r.Name)
	case !utf8.Valid(text):
		return r, fmt.Errorf("%s is not in UTF-8, so its names would be spoilt; download it anew, or save it as \"CSV UTF-8\"", r.Name)
	}
	_, err = Read(r)
	return r, err
}

// Read tells the platform by the sheet itself.
func Read(r results.Roster) (*Sheet, error) {
	rows := rowsOf(r.Text)
	s := &Sheet{name: r.Name, comment: none}
	err := errors.New("this is neither Moodle's grading worksheet nor Canvas's gradebook")
	for top := 0; top < len(rows) && s.Platform == ""; top++ { // a title may stand above the header
		s.header = rows[top]
		below := rows[top+1:]
		switch {
		case isCanvas(s.header):
			s.Platform = Canvas
			err = s.readCanvas(below, r.Column)
		case isMoodle(s.header, below):
			s.Platform = Moodle
			err = s.readMoodle(below)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Name, err)
	}
	return s, nil
}

// rowsOf splits a text by the separator that gives its first rows the most cells, and drops the empty rows.
func rowsOf(text string) (best [][]string) {
	const rowsCompared = 5
	most := 0
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for _, separator := range ",;\t" {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord = separator, -1
		rows, _ := reader.ReadAll() // it has none if its quotes do not fit this separator
		rows = slices.DeleteFunc(rows, func(row []string) bool { return strings.TrimSpace(strings.Join(row, "")) == "" })
		cells := len(slices.Concat(rows[:min(len(rows), rowsCompared)]...))
		if cells > most {
			best, most = rows, cells
		}
	}
	return best
}

// columnNamed returns the first column with one of some headings, or none.
func (s *Sheet) columnNamed(headings ...string) int {
	return slices.IndexFunc(s.header, func(cell string) bool {
		return slices.ContainsFunc(headings, func(heading string) bool { return strings.EqualFold(strings.TrimSpace(cell), heading) })
	})
}

// cell is "" where a row has no such column.
func cell(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[column])
}

// number reads 100, 100.00, 100,00 and 1,000.00. It is 0 for any other text.
func number(text string) float64 {
	last := strings.LastIndexAny(text, ".,")
	if last >= 0 {
		text = strings.NewReplacer(".", "", ",", "").Replace(text[:last]) + "." + text[last+1:]
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}

// add takes a row for a person, with as many cells as the header.
func (s *Sheet) add(p person, row []string) error {
	if strings.TrimSpace(strings.Join(row[min(len(row), len(s.header)):], "")) != "" {
		return fmt.Errorf("the row of %s has more cells than the header", p.name)
	}
	p.cells = make([]string, len(s.header))
	copy(p.cells, row)
	s.people = append(s.people, p)
	return nil
}
