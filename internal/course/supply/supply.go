// Package supply makes the mazes that a student's solver is given.
package supply

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"maze/internal/course/notation"
	"maze/model"
	"maze/persistence"
)

// Kind is what a supplied maze puts to the test.
type Kind string

// The kinds.
const (
	Perfect   Kind = "perfect"   // one way joins any two cells
	Loops     Kind = "loops"     // corridors, with longer ways beside the shortest
	Scattered Kind = "scattered" // open ground with walls here and there
	NoWay     Kind = "no-way"    // loops on both sides of a wall that parts the ends
	Broken    Kind = "broken"    // a file with a symbol that the format does not have, or with a short row
)

// Choices lists the kinds.
func (Kind) Choices() []string { return []string{"perfect", "loops", "scattered", "no-way", "broken"} }

// Words describes a maze of the kind, as in "a maze with loops".
func (k Kind) Words() string {
	return map[Kind]string{
		Perfect: "a perfect maze", Loops: "a maze with loops", Scattered: "open ground with scattered walls",
		NoWay: "a maze with no way through", Broken: "a broken maze file",
	}[k]
}

// Order asks for a maze.
type Order struct {
	Kind       Kind
	Format     notation.Format
	Rows, Cols int         // of tiles, where the format has those
	Ends       *model.Ends // nil to have them put where Place says
	Place      notation.Ends
}

// Maze is one that is given to a program.
type Maze struct {
	Maze *model.Maze
	Ends model.Ends
	Way  model.Path // a shortest one, or nil
	Text string     // as the program gets it
	Flaw string     // what is broken in that, as in "line 7 is cut short"; or ""
}

// Make makes a maze. The same chance gives the same one.
func Make(o Order, chance uint32) (Maze, error) {
	const mostTries = 40
	m := maker{Order: o, random: rand.New(rand.NewPCG(uint64(chance), 0))}
	var best Maze
	for range mostTries {
		made, err := m.make()
		if err != nil {
			return Maze{}, err
		}
		if (made.Way == nil) != (o.Kind == NoWay) {
			continue
		}
		best = made
		if m.isTelling(made) {
			break
		}
	}
	if best.Maze == nil {
		return Maze{}, fmt.Errorf("%s cannot be made with this size and these ends", o.Kind.Words())
	}
	var err error
	best.Text, err = o.Format.Write(persistence.Sheet{Maze: best.Maze, Ends: &best.Ends})
	if o.Kind == Broken {
		best.Text, best.Flaw = spoil(best.Text, chance)
	}
	return best, err
}

// isTelling reports whether a lazy solver would fail in a maze. A small one may have to do without that.
func (m maker) isTelling(made Maze) bool {
	if m.Kind == NoWay {
		return true
	}
	entry, exit := made.Ends.Entry, made.Ends.Exit
	straight := max(entry.X-exit.X, exit.X-entry.X) + max(entry.Y-exit.Y, exit.Y-entry.Y)
	needsDetour := len(made.Way)-1 > straight
	if m.Kind == Perfect {
		return needsDetour
	}
	return needsDetour && len(way(made.Maze, made.Ends, model.Stack)) > len(made.Way)
}

func way(m *model.Maze, ends model.Ends, solver model.Solver) model.Path {
	solution, _ := model.Solve(context.Background(), m, solver, ends.Entry, ends.Exit, nil) // without a way, it has no path
	return solution.Path
}

// spoil damages a row in the lower half, which a program must read on to find.
func spoil(text string, chance uint32) (spoilt, flaw string) {
	lines := strings.Split(text, "\n")
	at := (len(lines) - 1) * 2 / 3
	row := []rune(lines[at])
	if chance%2 == 0 {
		row, flaw = row[:len(row)/2], "is cut short"
	} else {
		row[len(row)/2], flaw = '?', `has a "?"`
	}
	lines[at] = string(row)
	return strings.Join(lines, "\n"), fmt.Sprint("line ", at+1, " of the maze ", flaw)
}

// Read takes a maze that a teacher has written out. It returns the size even if it has no ends for it.
func Read(text string, f notation.Format, place notation.Ends) (m *model.Maze, ends *model.Ends, err error) {
	if f.Kind == notation.Cells {
		document, err := persistence.Read(context.Background(), strings.NewReader(text), "")
		if err != nil {
			return nil, nil, err
		}
		return document.Maze, nil, document.Err()
	}
	excerpt, isWhole := f.Whole(notation.Split(strings.Trim(text, "\r\n")))
	if !isWhole {
		return nil, nil, errors.New("it has no rows")
	}
	picture, err := f.Read(context.Background(), excerpt)
	if err != nil {
		return nil, nil, err
	}
	if len(picture.Findings) > 0 {
		return nil, nil, fmt.Errorf("in its line %d, %s", picture.Findings[0].Line, picture.Findings[0].Message)
	}
	return picture.Maze, picture.Ends(place), nil
}

// Given returns a maze that a teacher has written out, with its way.
func Given(m *model.Maze, ends model.Ends, text string) Maze {
	return Maze{Maze: m, Ends: ends, Way: way(m, ends, model.Shortest), Text: text}
}
