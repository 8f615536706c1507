package report

import (
	"context"
	"fmt"
	"html/template"
	"image/color"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

// Beyond these, a drawing is too fine to read on a page, and makes the page slow to load.
const (
	mostDrawnCells   = 2500
	longestDrawnText = 200_000 // bytes of a maze's or a path's file
	longestSVG       = 200_000 // bytes
)

// A maze is drawn about figureSide pixels across, as far as that gives its cells a good size.
const (
	figureSide   = 320
	smallestCell = 20
	largestCell  = 44
)

// shownByDrawing are the aspects whose faults can be seen in a maze.
var shownByDrawing = []results.Aspect{results.Size, results.Maze, results.Path, results.Shortest, results.NoPath, results.SolvedPicture}

// figure is a maze with its faults drawn, or only a caption that says why there is none, or nothing.
type figure struct {
	SVG     template.HTML
	Caption string
	Legend  legend
}

// legend says which symbols a figure has.
type legend struct{ Ends, Path, IsOurPath, Fault, Jump, Loop, CutOff, Missing, OneSidedWall bool }

var tooLargeToDraw = figure{Caption: "The maze is too large to draw here. Repeat the run, and open its files in Maze Workbench."}

// ShowsInMaze reports whether a finding can be seen in its run's drawing.
func ShowsInMaze(finding results.Finding, drawing results.Drawing) bool {
	isAbsence := (finding.Code == results.CodeMissingFile || finding.Code == results.CodeMissingOutput) && !drawing.IsGiven
	return !isAbsence && drawing.MazeText != "" && slices.Contains(shownByDrawing, finding.Aspect)
}

// illustrate draws the maze of a problem's run, if that helps.
func illustrate(ctx context.Context, problem explanation) (figure, error) {
	drawing := problem.drawing
	if !ShowsInMaze(problem.finding, drawing) {
		return figure{}, nil
	}
	if problem.finding.Aspect == results.Size { // the path was meant for another size, so its faults would only distract
		drawing.Ends, drawing.PathText = nil, ""
	}
	hasPath := drawing.PathText != ""
	if len(drawing.MazeText) > longestDrawnText {
		return tooLargeToDraw, nil
	}
	if len(drawing.PathText) > longestDrawnText {
		drawing.PathText = ""
	}
	sheet, err := drawing.Sheet(ctx)
	if err != nil || sheet.Maze == nil {
		return figure{}, err
	}
	if sheet.Maze.Rows()*sheet.Maze.Cols() > mostDrawnCells {
		return tooLargeToDraw, nil
	}
	svg, err := drawSVG(ctx, sheet)
	if len(svg) > longestSVG { // a path that jumps about is thousands of dots
		sheet = sheet.WithoutPath()
		svg, err = drawSVG(ctx, sheet)
	}
	caption := words.Count(sheet.Maze.Rows(), "row") + " and " + words.Count(sheet.Maze.Cols(), "column")
	switch {
	case drawing.IsGiven:
		caption = drawing.Title() + ": " + caption
	case drawing.IsPacked && drawing.MazeFile != "":
		caption = words.Printable(drawing.MazeFile) + ": " + caption
	case drawing.MazeFile != "":
		caption = words.Printable(drawing.MazeFile) + ": " + caption + ", with (0,0) at the bottom left"
	}
	if hasPath && sheet.Path == nil {
		caption += ". Its path cannot be drawn"
	}
	symbols := legendOf(sheet)
	symbols.IsOurPath = drawing.IsOurPath
	return figure{svg, caption + ".", symbols}, err
}

// drawSVG's result can go into a page as it is: it has only shapes, and none of a student's text.
func drawSVG(ctx context.Context, sheet persistence.Sheet) (template.HTML, error) {
	cell := figureSide / max(sheet.Maze.Rows(), sheet.Maze.Cols())
	options := persistence.Options{CellSize: min(max(cell, smallestCell), largestCell)}
	var svg strings.Builder
	err := persistence.Write(ctx, &svg, persistence.SVG, sheet, options)
	return template.HTML(svg.String()), err
}

func legendOf(sheet persistence.Sheet) legend {
	drawnEnds := sheet.WithoutPath().Ends // none if they lie outside the maze
	l := legend{Ends: drawnEnds != nil, Path: len(sheet.Path) > 1, CutOff: sheet.Faults.CutOff != nil}
	for _, finding := range sheet.Faults.Findings {
		if len(finding.Cells) > 0 {
			l.Fault = true
		}
		switch finding.Code {
		case model.CodePathJump:
			l.Jump = l.Path
		case model.CodeLoop:
			l.Loop = true
		case model.CodeMissingCell:
			l.Missing = true
		case model.CodeWallMismatch:
			l.OneSidedWall = true
		}
	}
	return l
}

func cssColour(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
