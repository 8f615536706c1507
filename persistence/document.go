// Package persistence reads and writes mazes and paths, knows their file names, and saves safely.
package persistence

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"maze/model"
	"maze/model/progress"
)

// Kind says what a file holds.
type Kind string

// The kinds of file.
const (
	KindMaze Kind = "maze"
	KindPath Kind = "path"
)

// Document is what could be read of a file, however broken the file is.
type Document struct {
	Kind        Kind
	Format      Format      // "" for a path file, and for what is no maze at all
	Maze        *model.Maze // nil for a path file, and if no maze could be made out
	Path        model.Path  // a path file's cells, or the solution that a picture shows
	Entry, Exit *model.Cell // from a picture's gaps and marks, or a path file's name

	findings model.Findings
	cellLine func(model.Cell) int
	stepLine func(step int) int
	// excused counts, by code, the findings of Check that only follow from a finding above.
	excused map[model.Code]int
	// prose counts what speaks against a cell file, such as lines of other words, less its cells.
	prose int
}

// Read reads a maze or a path in any format, told by content and, failing that, by the file's name,
// which may be "". The error is r's or the context's: faults in the content come from Err and Check.
func Read(ctx context.Context, r io.Reader, name string) (*Document, error) {
	d := &Document{Kind: KindMaze, excused: map[model.Code]int{}}
	parsed := ParseName(name)
	if parsed.Ends != nil {
		d.Kind = KindPath
	}
	source := &watchedReader{ctx: ctx, Reader: r}
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			source.size = int(info.Size())
		}
	}
	in := bufio.NewReaderSize(source, min(max(source.size, 4<<10), 128<<10))
	head, _ := in.Peek(8)
	var err error
	if format := binaryFormat(head); format != nil {
		d.Kind, d.Format = KindMaze, format.name
		err = format.decode(d, in)
	} else {
		err = d.readText(in, parsed)
	}
	if source.err != nil {
		return nil, source.err
	}
	if err != nil {
		d.refuse(err)
	}
	return d, nil
}

// ReadFile is Read for a file on disk.
func ReadFile(ctx context.Context, path string) (*Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(ctx, file, filepath.Base(path))
}

// ReadFS is Read for a file of any file system, such as an archive.
func ReadFS(ctx context.Context, files fs.FS, path string) (*Document, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(ctx, file, filepath.Base(path))
}

// watchedReader reports progress, stops on cancel, and keeps its error apart from a decoder's.
type watchedReader struct {
	io.Reader
	ctx        context.Context
	done, size int
	err        error
}

func (r *watchedReader) Read(p []byte) (n int, err error) {
	if err = progress.Report(r.ctx, r.done, r.size); err == nil {
		n, err = r.Reader.Read(p)
	}
	if r.done += n; err != nil && !errors.Is(err, io.EOF) {
		r.err = err
	}
	return n, err
}

// lineError is the reason why a file cannot be read at all, with the line that shows it.
type lineError struct {
	line int
	error
}

func errorAt(line int, format string, arguments ...any) error {
	return lineError{line, fmt.Errorf(format, arguments...)}
}

func (e lineError) Unwrap() error { return e.error }

func (d *Document) refuse(reason error) {
	finding := model.Finding{Code: model.CodeSyntax, Message: reason.Error()}
	if errors.Is(reason, model.ErrTooLarge) {
		finding.Code = model.CodeTooLarge
	}
	if at, ok := errors.AsType[lineError](reason); ok {
		finding.Line = at.line
	}
	d.Maze, d.Path, d.findings = nil, nil, model.Findings{finding}
}

func (d *Document) note(code model.Code, line int, format string, arguments ...any) {
	d.findings.Add(code, func() model.Finding { return model.Finding{Line: line, Message: fmt.Sprintf(format, arguments...)} })
}

// Err says why the document holds no maze. It is nil if Maze is not.
func (d *Document) Err() error {
	switch {
	case d.Maze != nil:
		return nil
	case d.Path != nil:
		return errors.New("this is a path file, not a maze")
	case d.findings[0].Line > 0:
		return fmt.Errorf("line %d: %v", d.findings[0].Line, d.findings[0])
	default:
		return errors.New(d.findings[0].String())
	}
}

// Check returns all that is wrong with a maze file, including the solution that it may show.
// For a path file it returns only what was met in reading; CheckPath does the rest.
func (d *Document) Check(ctx context.Context) (model.Diagnosis, error) {
	findings := slices.Clone(d.findings)
	if d.Maze == nil {
		return model.Diagnosis{Findings: findings}, nil
	}
	diagnosis, err := model.Check(ctx, d.Maze, d.cellLine)
	if err != nil {
		return diagnosis, err
	}
	if len(diagnosis.Findings) == 1 && diagnosis.Findings[0].Cause == model.CauseTransposed {
		findings = without(findings, model.CodeHeader)
	}
	for code, excused := range d.excused {
		if rest := without(diagnosis.Findings, code); diagnosis.Findings.Count()-rest.Count() <= excused {
			diagnosis.Findings = rest
		}
	}
	diagnosis.Findings = append(findings, diagnosis.Findings...)
	if d.Path != nil {
		wrongSteps, err := d.checkSteps(ctx, d.Maze)
		diagnosis.Findings = append(diagnosis.Findings, wrongSteps...)
		return diagnosis, err
	}
	return diagnosis, nil
}

// CheckPath returns all that is wrong with a path file as a way through m.
func (d *Document) CheckPath(ctx context.Context, m *model.Maze) (model.Findings, error) {
	if d.Path == nil {
		return slices.Clone(d.findings), nil
	}
	wrongSteps, err := d.checkSteps(ctx, m)
	// A line that cannot be read leaves a hole, which is no second fault.
	if holes := d.excused[model.CodePathJump]; wrongSteps.Count() <= holes {
		wrongSteps = without(without(wrongSteps, model.CodePathJump), model.CodePathEnds)
	}
	return slices.Concat(d.findings, wrongSteps), err
}

func (d *Document) checkSteps(ctx context.Context, m *model.Maze) (model.Findings, error) {
	return model.CheckPath(ctx, m, d.Path, d.Sheet().Ends, d.stepLine)
}

// Sheet returns what the document holds, ready to be written again.
func (d *Document) Sheet() Sheet {
	sheet := Sheet{Maze: d.Maze, Path: d.Path}
	if d.Entry != nil && d.Exit != nil {
		sheet.Ends = &model.Ends{Entry: *d.Entry, Exit: *d.Exit}
	}
	return sheet
}

func without(findings model.Findings, code model.Code) model.Findings {
	return slices.DeleteFunc(slices.Clone(findings), func(f model.Finding) bool { return f.Code == code })
}
