package results

import (
	"cmp"
	"context"
	"strings"

	"maze/model"
	"maze/persistence"
)

// Drawing keeps what a run wrote of the one maze that best shows how it went.
type Drawing struct {
	MazeFile, MazeText string // no name for what was printed, or given to the program
	PathText           string // "" if no path goes with this maze
	Ends               *model.Ends
	HasNodes           bool // its cells go by their numbers
	// IsPacked says that the texts are not the program's, but what the judge has made of them, by the assignment's rules.
	IsPacked  bool
	IsGiven   bool // the program was given this maze
	IsOurPath bool // the path is a right one, as the program gave none
}

// Title says which maze it is.
func (d Drawing) Title() string {
	switch {
	case d.IsGiven && d.IsOurPath && d.PathText != "":
		return "The given maze, with a shortest path"
	case d.IsGiven:
		return "The given maze"
	}
	return cmp.Or(d.MazeFile, "The printed maze")
}

// Sheet reads the drawing, and returns the maze with its path and all their faults.
// The sheet has no maze if the run left none that can be drawn. The only error is the context's.
func (d Drawing) Sheet(ctx context.Context) (persistence.Sheet, error) {
	if d.IsPacked {
		return d.unpack(), nil
	}
	maze, err := persistence.Read(ctx, strings.NewReader(d.MazeText), d.MazeFile)
	if err != nil || maze.Maze == nil {
		return persistence.Sheet{}, err
	}
	sheet := maze.Sheet()
	sheet.Faults, err = maze.Check(ctx)
	if err != nil || d.Ends == nil {
		return sheet, err
	}
	sheet.Ends = d.Ends
	path, err := persistence.Read(ctx, strings.NewReader(d.PathText), persistence.PathName(d.MazeFile, *d.Ends))
	if err != nil || path.Path == nil {
		return sheet, err
	}
	wrongSteps, err := path.CheckPath(ctx, maze.Maze)
	sheet.Path = path.Path
	sheet.Faults.Findings = append(sheet.Faults.Findings, wrongSteps...)
	return sheet, err
}
