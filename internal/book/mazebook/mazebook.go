// Package mazebook reads and writes a book as a document: a zip of its settings, its mazes and its images.
package mazebook

import (
	"fmt"
	"path/filepath"
	"strings"

	"maze/internal/book"
	"maze/internal/book/puzzle"
)

// Extension ends the name of a book's file.
const Extension = ".mazebook"

// IsNamed reports whether a path has the Extension, in any letter case.
func IsNamed(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Document is all that a book's pages depend on. Its mazes are stored themselves, and not as seeds, so that
// no later change to a series can change them.
type Document struct {
	Settings book.Settings
	Series   puzzle.Series // how its new puzzles were made, for when more are wanted
	Puzzles  []puzzle.Puzzle
}

// MostCells is as many as a book's new puzzles and its own mazes may have together.
const MostCells = 2 * puzzle.MostCells

const (
	formatName = "maze-workbench-book"
	version    = 1
	indexName  = "book.json"
)

// index is book.json.
type index struct {
	Format   string        `json:"format"`
	Version  int           `json:"version"`
	Settings book.Settings `json:"settings"`
	Series   puzzle.Series `json:"series"`
	Images   [2]string     `json:"images"` // the files of the start's and the finish's; "" for none
	Puzzles  []entry       `json:"puzzles"`
}

// entry is one puzzle. Its file has the maze and its ends, in the format json.
type entry struct {
	File    string        `json:"file"`
	Name    string        `json:"name"`
	Recipe  puzzle.Recipe `json:"recipe,omitzero"`
	IsAlone bool          `json:"alone,omitempty"`
	IsOwn   bool          `json:"own,omitempty"`
}

var imageNames = [2]string{"images/start.png", "images/finish.png"}

func mazeName(number int) string { return fmt.Sprintf("mazes/%04d.json", number) }
