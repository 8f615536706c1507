package cc

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// lineTable says which line of the student's each address of a program comes from.
type lineTable []lineStart

type lineStart struct {
	address uint64
	file    string // "" for code that is not the student's
	line    int
}

// readLineTable reads a Linux program's debug information. It is empty where there is none.
func (w *workspace) readLineTable(program string) (table lineTable) {
	defer func() { _ = recover() }() // a Makefile can make any bytes its program
	file, err := elf.Open(program)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	debugging, err := file.DWARF()
	if err != nil {
		return nil
	}
	units := debugging.Reader()
	for {
		unit, err := units.Next()
		if err != nil || unit == nil {
			break
		}
		units.SkipChildren()
		lines, err := debugging.LineReader(unit)
		if err == nil && lines != nil {
			table = append(table, w.readLines(lines)...)
		}
	}
	// Where one function ends and the next begins, the beginning counts.
	slices.SortStableFunc(table, func(a, b lineStart) int {
		return cmp.Or(cmp.Compare(a.address, b.address), min(a.line, 1)-min(b.line, 1))
	})
	return table
}

func (w *workspace) readLines(lines *dwarf.LineReader) (table lineTable) {
	names := map[*dwarf.LineFile]string{}
	for _, file := range lines.Files() {
		if file != nil {
			names[file] = w.fileEnding(file.Name)
		}
	}
	const lowestAddress = 0x800 // the linker leaves the lines of code that it has dropped near 0
	var entry dwarf.LineEntry
	isDropped, isFirst := false, true
	for lines.Next(&entry) == nil {
		if isFirst {
			isDropped = entry.Address < lowestAddress
		}
		isFirst = entry.EndSequence
		switch {
		case isDropped:
		case entry.EndSequence:
			table = append(table, lineStart{address: entry.Address})
		default:
			table = append(table, lineStart{entry.Address, names[entry.File], entry.Line})
		}
	}
	return table
}

// at returns no file for an address that is not in the student's code.
func (table lineTable) at(address uint64) (file string, line int) {
	next, _ := slices.BinarySearchFunc(table, address, func(start lineStart, address uint64) int {
		if start.address <= address {
			return -1
		}
		return 1
	})
	if next == 0 {
		return "", 0
	}
	return table[next-1].file, table[next-1].line
}

// fileEnding is the student's file whose path ends a text, or "".
func (w *workspace) fileEnding(text string) string {
	text = " " + filepath.ToSlash(text)
	root := filepath.ToSlash(w.Root) + "/"
	_, below, isFull := strings.Cut(text, root)
	if isFull && w.Has(path.Clean(below)) {
		return path.Clean(below)
	}
	for i := range len(text) { // a name may hold spaces, and so may the function before it
		if text[i] == ' ' && w.Has(path.Clean(text[i+1:])) {
			return path.Clean(text[i+1:])
		}
	}
	return ""
}
