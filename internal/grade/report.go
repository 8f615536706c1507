package grade

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"maze/internal/words"
	"maze/model"
)

// Summary counts results.
type Summary struct{ Files, Failed, Errors, Warnings int }

// Summarize counts the files and their findings.
func Summarize(results []Result) (s Summary) {
	for _, result := range results {
		if s.Files++; !result.OK() {
			s.Failed++
		}
		for _, finding := range result.All() {
			if finding.Code.IsError() {
				s.Errors += 1 + finding.More
			} else {
				s.Warnings++
			}
		}
	}
	return s
}

func (s Summary) String() string {
	return fmt.Sprintf("%s checked: %d ok, %d failed (%s, %s)",
		words.Count(s.Files, "file"), s.Files-s.Failed, s.Failed, words.Count(s.Errors, "error"), words.Count(s.Warnings, "warning"))
}

func severity(code model.Code) string {
	if code.IsError() {
		return "error"
	}
	return "warning"
}

// Describe writes a finding as compilers do, so that editors can jump to it.
func Describe(path string, finding model.Finding) string {
	if finding.Line > 0 {
		path += ":" + strconv.Itoa(finding.Line)
	}
	if !finding.Code.IsError() {
		path += ": warning"
	}
	return fmt.Sprintf("%s: %v [%s]", path, finding, finding.Code)
}

// WriteText writes a line for each finding, and a summary.
func WriteText(w io.Writer, results []Result) error {
	var text bytes.Buffer
	for _, result := range results {
		for _, finding := range result.All() {
			fmt.Fprintln(&text, Describe(result.Path, finding))
		}
	}
	fmt.Fprintln(&text, Summarize(results))
	_, err := text.WriteTo(w)
	return err
}

type jsonFinding struct {
	Code     model.Code `json:"code"`
	Severity string     `json:"severity"`
	Line     int        `json:"line,omitempty"`
	X        *int       `json:"x,omitempty"`
	Y        *int       `json:"y,omitempty"`
	Message  string     `json:"message"`
	Cause    string     `json:"cause,omitempty"`
	More     int        `json:"more,omitempty"`
}

type jsonFile struct {
	File     string        `json:"file"`
	Kind     string        `json:"kind"`
	OK       bool          `json:"ok"`
	Rows     int           `json:"rows,omitempty"`
	Cols     int           `json:"cols,omitempty"`
	Maze     string        `json:"maze,omitempty"`
	Findings []jsonFinding `json:"findings"`
}

// WriteJSON writes one object with a list of files.
func WriteJSON(w io.Writer, results []Result) error {
	files := make([]jsonFile, len(results))
	for i, r := range results {
		files[i] = jsonFile{filepath.ToSlash(r.Path), string(r.Kind), r.OK(), r.Rows, r.Cols, filepath.ToSlash(r.mazePath()), []jsonFinding{}}
		for _, f := range r.All() {
			finding := jsonFinding{Code: f.Code, Severity: severity(f.Code), Line: f.Line, Message: f.String(), Cause: f.Cause, More: f.More}
			if len(f.Cells) > 0 {
				finding.X, finding.Y = &f.Cells[0].X, &f.Cells[0].Y
			}
			files[i].Findings = append(files[i].Findings, finding)
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(map[string]any{"files": files})
}

// asText keeps a spreadsheet from running a student's file name as a formula.
func asText(field string) string {
	if trimmed := strings.TrimLeft(field, " "); trimmed != "" && strings.ContainsRune("=+-@\t\r\n", rune(trimmed[0])) {
		return "'" + field
	}
	return field
}

// WriteCSV writes a row for each finding, and one for each file without any.
func WriteCSV(w io.Writer, results []Result) error {
	// Without a byte order mark, Excel does not read UTF-8.
	rows := [][]string{{"\ufefffile", "kind", "ok", "rows", "cols", "severity", "code", "line", "x", "y", "message"}}
	positive := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	for _, r := range results {
		row := func(finding ...string) {
			rows = append(rows, append([]string{asText(filepath.ToSlash(r.Path)), string(r.Kind), strconv.FormatBool(r.OK()), positive(r.Rows), positive(r.Cols)}, finding...))
		}
		findings := r.All()
		if len(findings) == 0 {
			row(make([]string, 6)...)
		}
		for _, f := range findings {
			x, y := "", ""
			if len(f.Cells) > 0 {
				x, y = strconv.Itoa(f.Cells[0].X), strconv.Itoa(f.Cells[0].Y)
			}
			row(severity(f.Code), string(f.Code), positive(f.Line), x, y, asText(f.String()))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
