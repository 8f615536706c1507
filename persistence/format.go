package persistence

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Format names a way to store a maze.
type Format string

// The formats. Num can only be read, and SVG and PDF only written.
const (
	Cells  Format = "cells"
	Drawer Format = "drawer"
	ASCII  Format = "ascii"
	Blocks Format = "blocks"
	Num    Format = "num"
	PBM    Format = "pbm"
	PNG    Format = "png"
	SVG    Format = "svg"
	PDF    Format = "pdf"
)

type formatEntry struct {
	name        Format
	extension   string
	description string
	write       func(*output, Sheet, Options) error
	// A binary format is known by its first bytes.
	magic  *regexp.Regexp
	decode func(*Document, io.Reader) error
	// A text format is tried on the whole text, and answers errNoMaze if the text is not its kind.
	parse func(*Document, []byte) error
}

var formats = []formatEntry{
	{name: Cells, extension: ".txt", description: "CS300 cell file", write: writeCells},
	{name: Drawer, extension: ".txt", description: "mazeDrawer's drawing", write: writeDrawer, parse: parseDrawer},
	{name: ASCII, extension: ".txt", description: "ECS 60 picture", write: writeASCII, parse: parsePosts},
	{name: Blocks, extension: ".txt", description: "text with # for walls", write: writeBlocks, parse: parseBlocks},
	{name: Num, extension: ".num", parse: parseColumns},
	{name: PBM, extension: ".pbm", description: "compact bitmap for huge mazes", write: writePBM, magic: regexp.MustCompile(`^P4\s+[#\d]`), decode: decodePBM},
	{name: PNG, extension: ".png", description: "image", write: writePNG, magic: regexp.MustCompile(`^.PNG\r\n\x1a`), decode: decodePNG},
	{name: SVG, extension: ".svg", description: "vector drawing", write: writeSVG},
	{name: PDF, extension: ".pdf", description: "vector page", write: writePDF},
}

func (f Format) entry() formatEntry {
	if i := slices.IndexFunc(formats, func(e formatEntry) bool { return e.name == f }); i >= 0 {
		return formats[i]
	}
	return formatEntry{}
}

func binaryFormat(head []byte) *formatEntry {
	for i, format := range formats {
		if format.magic != nil && format.magic.Match(head) {
			return &formats[i]
		}
	}
	return nil
}

// Formats lists the formats that can be written.
func Formats() (names []Format) {
	for _, format := range formats {
		if format.write != nil {
			names = append(names, format.name)
		}
	}
	return names
}

// FormatOf returns the one format that a file name's extension stands for, or "".
func FormatOf(name string) Format {
	if format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))); format.Extension() == "."+string(format) {
		return format
	}
	return ""
}

// Validate returns an error if the format cannot be written.
func (f Format) Validate() error {
	if f.entry().write == nil {
		return fmt.Errorf("unknown format %q: choose one of %v", f, Formats())
	}
	return nil
}

// Extension returns the usual end of a file's name, with its dot.
func (f Format) Extension() string { return f.entry().extension }

// Description says in a few words what the format is.
func (f Format) Description() string { return f.entry().description }

// IsText reports whether the format is plain text that a person can read.
func (f Format) IsText() bool { return f.Extension() == ".txt" || f == Num }

// IsDrawing reports whether the format is drawn as the window draws, and so heeds Options and faults.
func (f Format) IsDrawing() bool { return f == PNG || f == SVG || f == PDF }

// ShowsPath reports whether the format can show a sheet's path.
func (f Format) ShowsPath() bool { return f.IsDrawing() || f == ASCII || f == Blocks }

// Size returns about how many bytes a maze takes in a format whose size has no small limit, or else 0.
func (f Format) Size(rows, cols int) int64 {
	r, c := int64(rows), int64(cols)
	return map[Format]int64{
		Cells: cellsSize(r, c), Drawer: (r + 2) * (4*c + 6), PBM: (2*r + 1) * (c/4 + 1),
		ASCII: (2*r + 1) * (2*c + 2), Blocks: (2*r + 1) * (2*c + 2),
	}[f]
}

// Write writes a maze in a format.
func Write(ctx context.Context, w io.Writer, format Format, sheet Sheet, options Options) error {
	if err := format.Validate(); err != nil {
		return err
	}
	out := newOutput(ctx, w)
	if err := format.entry().write(out, sheet, options); out.err == nil {
		out.err = err
	}
	return out.close()
}
