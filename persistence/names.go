package persistence

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"maze/model"
)

// MazeName returns the handout's name for a maze of a batch, with the format's extension: maze_1.txt.
func MazeName(number int, format Format) string {
	return fmt.Sprintf("maze_%d%s", number, format.Extension())
}

// PathName returns the handout's name for a path through the maze in a file: maze_2_path_0_0_3_4.txt.
func PathName(mazeFile string, ends model.Ends) string {
	stem := strings.TrimSuffix(filepath.Base(mazeFile), filepath.Ext(mazeFile))
	return fmt.Sprintf("%s_path_%d_%d_%d_%d.txt", stem, ends.Entry.X, ends.Entry.Y, ends.Exit.X, ends.Exit.Y)
}

// Name is what the name of a file says about it.
type Name struct {
	// Maze stands for the maze that the file holds or belongs to. It ignores case and punctuation, so
	// that maze_1.txt, Maze1.txt and maze_1_path_0_0_3_4.txt share it.
	Maze string
	Ends *model.Ends // those of a path file; nil for any other name
	// Exact is true for the names that the handout demands.
	Exact bool
	// Copy is what a browser or a file manager added to tell the file from another: "1" for "maze_1 (1).txt".
	Copy string
}

var (
	pathNamePattern  = regexp.MustCompile(`(?i)^(.*?)((?:[^\pL\pN]*path[^\pL\pN]*|[^\pL\pN]+)\d+(?:[^\pL\pN]+\d+){3})[^\pL\pN]*(?:\.txt)*$`)
	exactNamePattern = regexp.MustCompile(`^maze_[1-9]\d*(_path(_(0|[1-9]\d*)){4})?\.txt$`)
	mazeKeyPattern   = regexp.MustCompile(`^maze\d+$`)
	copyPattern      = regexp.MustCompile(`(?i)^(.*_\d+_?)( ?\(\d+\)| \d+|[ _-]+(?:copy|kopya|kopie)(?: ?\(?\d+\)?)?)((?:\.[a-z]+)*)$`)
	notInKeyPattern  = regexp.MustCompile(`[^\pL\pN]|path`)
)

// ParseName reads a file's name as students spell it: in any case, without _path or .txt, or with a stray _.
func ParseName(name string) Name {
	parsed := Name{Exact: exactNamePattern.MatchString(name)}
	name = parsed.cutCopy(name)
	stem := strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".txt")
	// Four numbers alone could be a date and a time.
	if parts := pathNamePattern.FindStringSubmatch(name); parts != nil &&
		(strings.HasPrefix(strings.ToLower(name), "maze") || strings.Contains(strings.ToLower(name), "path")) {
		var n []int
		for t := range tokens([]byte(strings.ReplaceAll(strings.ReplaceAll(parts[2], "-", "_"), ".", "_"))) {
			if t.word == nil {
				n = append(n, t.number)
			}
		}
		stem, parsed.Ends = parsed.cutCopy(parts[1]), &model.Ends{Entry: model.Cell{X: n[0], Y: n[1]}, Exit: model.Cell{X: n[2], Y: n[3]}}
	}
	parsed.Maze = nameKey(stem)
	return parsed
}

func nameKey(text string) string { return notInKeyPattern.ReplaceAllString(strings.ToLower(text), "") }

// cutCopy takes the mark of a copy out of a name, where its number would pass for an ID or a coordinate.
func (n *Name) cutCopy(name string) string {
	parts := copyPattern.FindStringSubmatch(name)
	if parts == nil {
		return name
	}
	n.Copy = nameKey(parts[2])
	return parts[1] + parts[3]
}

// IsMaze reports whether the name is the word maze and a number, however spelled.
func (n Name) IsMaze() bool { return n.Ends == nil && mazeKeyPattern.MatchString(n.Maze) }
