package report

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"maze/internal/course/results"
	"maze/internal/words"
)

// marksTable returns a header and a row for each student. A cell is a string, a float64, or nil for no mark.
func marksTable(class results.Class) [][]any {
	header := []any{"name", "id", "score", "max_score"}
	for _, line := range class.Rubric {
		header = append(header, words.Printable(line.Name))
	}
	table := [][]any{append(header, "verdict", "comment", "look", "deducted")}
	for _, student := range class.Students {
		card := studentScorecard(class, student)
		var mark any // stays empty where a 0 would be taken for a mark
		if card.HasMark() && !student.IsOpen() {
			mark = rounded(card.Score)
		}
		row := []any{words.Printable(student.Name), words.Printable(student.ID), mark, rounded(card.Max)}
		for _, line := range card.LinesOf(class.Rubric) {
			if line == nil || line.IsOpen {
				row = append(row, nil)
			} else {
				row = append(row, rounded(line.Score))
			}
		}
		look := words.Printable(strings.Join(card.Look, " "))
		table = append(table, append(row, string(card.Verdict), printableLines(card.Comment), look, deducted(student)))
	}
	return table
}

// deducted is the sum of a student's deductions, or nil if they have none.
func deducted(student results.Student) any {
	sum := 0.0
	for _, deduction := range student.Deductions() {
		sum += deduction.Points
	}
	if sum == 0 {
		return nil
	}
	return rounded(sum)
}

func writeMarksCSV(w io.Writer, class results.Class) error {
	rows := listOf(marksTable(class), func(row []any) []string { return listOf(row, csvField) })
	rows[0][0] = byteOrderMark + rows[0][0]
	return writeCSV(w, rows)
}

func csvField(cell any) string {
	switch value := cell.(type) {
	case string:
		return asText(value)
	case float64:
		return words.Points(value)
	}
	return ""
}

const (
	marksSheet = "Marks"
	textFormat = 49 // Excel's "@": a cell stays text even after someone has edited it

	narrowestColumn = 8 // characters
	widestColumn    = 50
)

func writeMarksXLSX(w io.Writer, class results.Class) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	renameErr := book.SetSheetName(book.GetSheetName(0), marksSheet)
	headerStyle, headerErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	textStyle, textErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	panesErr := book.SetPanes(marksSheet, &excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"})
	table := marksTable(class)
	err := errors.Join(renameErr, headerErr, textErr, panesErr, fillSheet(book, table, textStyle),
		book.SetRowStyle(marksSheet, 1, 1, headerStyle), fitColumns(book, table))
	if err != nil {
		return err
	}
	return book.Write(w)
}

func fillSheet(book *excelize.File, table [][]any, textStyle int) error {
	for y, row := range table {
		for x, value := range row {
			cell, err := excelize.CoordinatesToCellName(x+1, y+1)
			if err != nil {
				return err
			}
			err = book.SetCellValue(marksSheet, cell, value)
			_, isText := value.(string)
			if err == nil && isText {
				err = book.SetCellStyle(marksSheet, cell, cell, textStyle)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// fitColumns makes each column as wide as its longest text, within reason.
func fitColumns(book *excelize.File, table [][]any) error {
	for x := range table[0] {
		width := narrowestColumn
		for _, row := range table {
			text, _ := row[x].(string)
			width = max(width, utf8.RuneCountInString(text)+2)
		}
		column, err := excelize.ColumnNumberToName(x + 1)
		if err != nil {
			return err
		}
		err = book.SetColWidth(marksSheet, column, column, float64(min(width, widestColumn)))
		if err != nil {
			return err
		}
	}
	return nil
}
