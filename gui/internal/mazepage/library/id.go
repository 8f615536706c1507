package library

import (
	"context"
	"fmt"
	"io"
	"path"
	"strings"

	"maze/gui/internal/kit/shapes"
	"maze/internal/course/check"
	"maze/internal/disk"
	"maze/model"
	"maze/persistence"
)

// ID names a row of the list: a generated maze, a file or folder, or a text that was pasted.
type ID struct {
	Spec   model.Spec
	Path   string // as disk.Name gives it
	Pasted *Pasted
}

// Pasted is a maze that has neither a file nor a seed.
type Pasted struct{ Name, Text string }

// FileID returns the ID of a file.
func FileID(path string) ID { return ID{Path: disk.Name(path)} }

// BatchID returns the ID of the maze of a batch that has a number, from 1.
func BatchID(batch persistence.Batch, number int) ID {
	batch.Spec.Number = number
	return ID{Spec: batch.Spec}
}

// IsGenerated reports whether the ID stands for a maze of a batch.
func (id ID) IsGenerated() bool { return id.Spec.Number > 0 }

// IsFile reports whether the ID stands for something on disk.
func (id ID) IsFile() bool { return id.Path != "" }

// Name is what a file of the maze is called, or would be.
func (id ID) Name() string {
	switch {
	case id.IsFile():
		return path.Base(id.Path)
	case id.Pasted != nil:
		return id.Pasted.Name
	case id.IsGenerated():
		return fmt.Sprintf("maze_%d", id.Spec.Number)
	}
	return ""
}

// Title is the name that people read. A maze of the courses' kind has that of its file, and any other says what it is.
func (id ID) Title() string {
	kind := shapes.TitleOf(id.Spec)
	if kind == shapes.Squares.Title {
		return id.Name()
	}
	return fmt.Sprintf("%s %d", kind, id.Spec.Number)
}

// Open returns the text of a file or a pasted maze.
func (id ID) Open() (io.ReadCloser, error) {
	if id.Pasted != nil {
		return io.NopCloser(strings.NewReader(id.Pasted.Text)), nil
	}
	return disk.FS{}.Open(id.Path)
}

// Read reads a file or a pasted maze.
func (id ID) Read(ctx context.Context, reading persistence.ReadOptions) (*persistence.Document, error) {
	if id.Pasted != nil {
		return reading.Read(ctx, strings.NewReader(id.Pasted.Text), "")
	}
	return reading.ReadFS(ctx, disk.FS{}, id.Path)
}

// Choice is the selected row, with all that it stands for at this moment.
type Choice struct {
	List   int // goes up when the list is replaced
	Serial int // goes up when a row is chosen, even the same one again
	Row    ID

	Maze      ID // zero for a folder, and for a path file that has no maze
	MazeStamp check.Stamp
	Reading   persistence.ReadOptions // of the maze
	PathFile  string                  // "" unless the row is one
	PathStamp check.Stamp
	Student   string // the student's folder that the row is or lies in, or ""
}

// IsFolder reports whether the row is a student's folder, which can be chosen only if it has no files.
func (c Choice) IsFolder() bool { return c.Student != "" && c.Student == c.Row.Path }
