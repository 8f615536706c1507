package cellfile_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func rewritten(pattern, with string) string {
	return regexp.MustCompile(pattern).ReplaceAllString(mazetest.Small, with)
}

// spellings are the small maze as people write it, with the warnings that each draws.
var spellings = map[string][2]string{
	"CRLF":             {mazetest.Replaced(mazetest.Small, "\n", "\r\n"), ""},
	"CR":               {mazetest.Replaced(mazetest.Small, "\n", "\r"), ""},
	"no last line end": {strings.TrimSpace(mazetest.Small), ""},
	"trailing space":   {mazetest.Replaced(mazetest.Small, "\n", " \n") + "\n\n", ""},
	"byte order mark":  {"\ufeff" + mazetest.Small, ""},
	"UTF-16":           {mazetest.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(mazetest.Small)), ""},
	"top row first":    {rewritten(`(?s)(x=0 y=0.*)(x=0 y=1.*)`, "$2$1"), ""},
	"capitals":         {strings.ToUpper(mazetest.Small), "format@2"},
	"commas":           {mazetest.Replaced(mazetest.Small, " ", ","), "format@1 format@2"},
	"tabs and colons":  {mazetest.Replaced(mazetest.Small, " ", "\t", "=", ": "), "format@1 format@2"},
	"keys reordered":   {rewritten(`(l=.) (r=.)`, "$2 $1"), "format@2"},
	"words":            {mazetest.Replaced(mazetest.Small, "l=1", "left=true", "u=0", "up=false"), "format@2"},
	"decimals":         {rewritten(`=(\d)`, "=$1.0"), "format@2"},
	"empty lines":      {mazetest.Replaced(mazetest.Small, "\n", "\n\n"), "format@1 format@4"},
	"no line ends":     {mazetest.Replaced(mazetest.Small, "\n", ""), "format@1"},
	"no header":        {mazetest.Small[4:], "format@1"},
	"worded header":    {"Columns: 3, Rows: 2" + mazetest.Small[3:], "format@1"},
	"title":            {"CS300 Homework 1\n" + mazetest.Small, "format@1"},
	"drawing":          {"     ________\n0    |______|\n\n      0   1   \n" + mazetest.Small[4:], "format@1 format@1"},
	"comment":          {mazetest.Replaced(mazetest.Small, "x=0 y=1", "# row 1\nx=0 y=1"), "format@5"},
	"footer":           {mazetest.Small + "All mazes are generated.\n", "format@8"},
	"no keys":          {rewritten(`[a-z]=`, ""), "format@2"},
	"mms":              {rewritten(`x=(.) y=(.) l=(.) r=(.) u=(.) d=(.)`, "$1 $2 $5 $4 $6 $3")[4:], ""},
}

func TestSpellingsReadAsTheSameMaze(t *testing.T) {
	for name, test := range spellings {
		d, findings := mazetest.Read(test[0], "maze_1.txt")
		if !mazetest.IsSmall(t, d) || mazetest.Brief(findings) != test[1] {
			t.Errorf("%s: same maze %v, findings %s %v, want %q", name, mazetest.IsSmall(t, d), mazetest.Brief(findings), findings, test[1])
		}
	}
}

// brokenFiles give their findings, and a part of the first one's message.
var brokenFiles = map[string][3]string{
	"empty":            {"", "syntax@0", "empty"},
	"binary":           {"MZ\x00\x01", "syntax@0", "not text"},
	"prose":            {"Dear teacher,\nthe dog ate my maze.\n", "syntax@0", "no maze or path"},
	"header alone":     {"2 3\n", "syntax@1", "no cells"},
	"header swapped":   {"3 2" + mazetest.Small[3:], "header@1", "M and N are swapped"},
	"header too great": {"3 3" + mazetest.Small[3:], "header@1", "cells fill 2 rows and 3 columns"},
	"header negative":  {"-2 3" + mazetest.Small[3:], "header@1", "says -2 rows"},
	"header absurd":    {"99999999999999999999 3" + mazetest.Small[3:], "too-large@1", "at most 100,000,000"},
	"stops early":      {"9000 9000\nx=0 y=0 l=1 r=0 u=0 d=1\n", "missing-cell@1", "stops after 1"},
	"last row lost":    {mazetest.Small[:strings.Index(mazetest.Small, "x=0 y=1")], "missing-cell@0 missing-cell@0 missing-cell@0", "(0,1) has no line"},
	"cut in a line":    {mazetest.Small[:len(mazetest.Small)-9], "syntax@7", "no value for u"},
	"junk wall":        {mazetest.Replaced(mazetest.Small, "x=1 y=0 l=0", "x=1 y=0 l=205"), "syntax@3", "a wall is 0 or 1"},
	"fraction":         {mazetest.Replaced(mazetest.Small, "x=1 y=0", "x=1.5 y=0"), "syntax@3", "x has no whole number"},
	"debug output":     {mazetest.Replaced(mazetest.Small, "x=0 y=1", "here!\nx=0 y=1"), "syntax@5", `"here!"`},
	"stray cell":       {mazetest.Small + "x=70 y=1 l=1 r=1 u=1 d=1\n", "header@8", "(70,1) lies outside"},
	"negative":         {mazetest.Replaced(mazetest.Small, "x=1 y=1", "x=−1 y=1"), "header@6", "(-1,1) lies outside"},
	"absurd cell":      {mazetest.Small + "x=-858993460 y=1 l=1 r=1 u=1 d=1\n", "too-large@8", "initialised"},
	"far off alone":    {"x=9000 y=9000 l=1 r=1 u=1 d=1\n", "too-large@1", "for a file of 1 cells"},
	"appended":         {mazetest.Small + mazetest.Small, "duplicate-cell@9", "without appending"},
	"from 1":           {mazetest.Replaced(mazetest.Small, "x=0", "x=1", "x=1", "x=2", "x=2", "x=3", "y=0", "y=1", "y=1", "y=2"), "missing-cell@2", "counted from 1"},
	"x and y swapped":  {rewritten(`x=(.) y=(.)`, "x=$2 y=$1"), "wall-mismatch@2", "x and y are swapped"},
}

func TestBrokenFilesNameTheirFault(t *testing.T) {
	for name, test := range brokenFiles {
		_, findings := mazetest.Read(test[0], "maze_1.txt")
		slices.SortStableFunc(findings, func(a, b model.Finding) int {
			return strings.Compare(fmt.Sprint(b.Code.IsError()), fmt.Sprint(a.Code.IsError()))
		})
		if mazetest.Brief(findings) != test[1] || !strings.Contains(findings[0].String(), test[2]) {
			t.Errorf("%s: %s %v, want %s with %q", name, mazetest.Brief(findings), findings, test[1], test[2])
		}
	}
}

// The lines are shuffled, so each finding must also find its way back to the right one.
func TestPlantedFaultsAreFoundOnTheirLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.AnyMaze(t, 3)
		cell := mazetest.AnyCell(t, m)
		code := rapid.SampledFrom([]model.Code{model.CodeSyntax, model.CodeHeader, model.CodeMissingCell, model.CodeDuplicateCell, model.CodeWallMismatch, model.CodeOpenBorder}).Draw(t, "code")
		switch code {
		case model.CodeWallMismatch:
			cell.X = min(cell.X, m.Cols()-2)
			m.Row(cell.Y)[cell.X] ^= model.Right
		case model.CodeOpenBorder:
			cell.Y = 0
			m.Row(0)[cell.X] &^= model.Down
		}
		lines := strings.Split(strings.TrimSpace(mazetest.Written(t, persistence.Cells, persistence.Sheet{Maze: m}, persistence.Options{})), "\n")
		if rapid.Bool().Draw(t, "shuffled") {
			copy(lines[1:], rapid.Permutation(lines[1:]).Draw(t, "order"))
		}
		at := slices.Index(lines, persistence.CellLine(cell, m.At(cell)))
		switch code {
		case model.CodeSyntax:
			lines[at] = strings.Replace(lines[at], "u=", "u=7", 1)
		case model.CodeHeader:
			lines[0], at = fmt.Sprint(m.Rows()+1, m.Cols()), 0
		case model.CodeMissingCell:
			lines, at = slices.Delete(lines, at, at+1), -1
		case model.CodeDuplicateCell:
			lines, at = append(lines, lines[at]), len(lines)
		}
		_, findings := mazetest.Read(strings.Join(lines, "\n"), "")
		if want := fmt.Sprintf("%s@%d", code, at+1); mazetest.Brief(findings) != want || len(findings[0].Cells) > 0 && findings[0].Cells[0] != cell {
			t.Fatalf("%#v, want %s at %v", findings, want, cell)
		}
	})
}

func TestAnEndlessLoopIsSummedUp(t *testing.T) {
	d, findings := mazetest.Read(mazetest.Small+strings.Repeat("x=2 y=1 l=1 r=1 u=1 d=0\n", 100_000), "")
	if !mazetest.IsSmall(t, d) || len(findings) != 5 || findings.Count() != 100_000 {
		t.Errorf("%d findings standing for %d", len(findings), findings.Count())
	}
}

func TestACellFileIsSpelledAsTheHandoutSays(t *testing.T) {
	for _, size := range []struct{ rows, cols int }{{1, 1}, {12, 101}, {1001, 3}, {2, 30_000}} {
		m := mazetest.Generate(size.rows, size.cols, 1)
		var want strings.Builder
		fmt.Fprintf(&want, "%d %d\n", size.rows, size.cols)
		for y := range size.rows {
			for x, w := range m.Row(y) {
				fmt.Fprintf(&want, "x=%d y=%d l=%d r=%d u=%d d=%d\n", x, y, w&model.Left, w&model.Right/2, w&model.Up/4, w&model.Down/8)
			}
		}
		got := mazetest.Written(t, persistence.Cells, persistence.Sheet{Maze: m}, persistence.Options{})
		if got != want.String() || persistence.Cells.Size(size.rows, size.cols) != int64(len(got)) {
			t.Errorf("%v: %d bytes, foretold %d, want %d", size, len(got), persistence.Cells.Size(size.rows, size.cols), want.Len())
		}
		// This crosses many of the reader's buffers, and so splits some CRLF between two.
		d, findings := mazetest.Read(mazetest.Replaced(got, "\n", "\r\n"), "")
		if !d.Maze.Equal(m) || len(findings) > 0 {
			t.Errorf("%v: %v", size, findings)
		}
	}
}

func FuzzCells(f *testing.F) {
	mazetest.FuzzRead(f, append(mazetest.Texts(spellings), mazetest.Texts(brokenFiles)...)...)
}

func FuzzColumns(f *testing.F) { mazetest.FuzzRead(f, spellings["mms"][0], spellings["no keys"][0]) }

func TestAFileWithoutLineEndsIsReadInParts(t *testing.T) {
	m := mazetest.Generate(300, 400, 1)
	file := mazetest.Written(t, persistence.Cells, persistence.Sheet{Maze: m}, persistence.Options{})
	for _, separator := range []string{"", " ", "-"} {
		header, cells, _ := strings.Cut(file, "\n")
		d, findings := mazetest.Read(header+"\n"+strings.ReplaceAll(cells, "\n", separator)+"\nDone\n", "")
		if d.Maze == nil || !d.Maze.Equal(m) || mazetest.Brief(findings) != "format@2 format@3" {
			t.Errorf("with %q between the cells: %v", separator, findings)
		}
	}
}
