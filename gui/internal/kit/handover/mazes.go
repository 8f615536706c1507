// Package handover is what one page hands to another: the Maze page's mazes to Learn and Print, and
// programs to Test. It knows nothing of Fyne.
package handover

import (
	"context"

	"maze/gui/internal/kit/draft"
	"maze/model"
	"maze/persistence"
)

// Mazes is the Maze page as the other pages see it.
type Mazes struct {
	Shown    func() Maze
	Listed   func() List
	FillEnds func() // gives the maze on show the usual entry and exit, where it lacks them
	Reload   func()
	Borrow   func(Loan) // shows a maze in Edit
}

// Loan is a maze that another page wants edited.
type Loan struct {
	Name       string
	Sheet      persistence.Sheet
	Note, Verb string // what stands above it, and on the button that gives it back
	// GiveBack calls taken if the lender can use the maze.
	GiveBack func(edited Maze, taken func())
}

// Maze is the maze on show.
type Maze struct {
	Version *draft.Version // nil if there is none
	Ends    *model.Ends    // nil unless both are set
	Solver  model.Solver   // "" unless the user has chosen one
	Spec    model.Spec     // zero unless it was generated
	Serial  int            // changes when the user chooses another

	Name, Folder, Size, Caption string
}

// List is some mazes as they were at one moment, numbered from 1. Any goroutine may read it.
type List struct {
	Len   int
	Name  func(number int) string
	Sheet func(ctx context.Context, number int) (persistence.Sheet, error)
}
