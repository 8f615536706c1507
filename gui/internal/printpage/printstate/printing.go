// Package printstate is the Print page's state: the settings, the user's own mazes, the book or poster
// that those give, and the page of it that is on show.
package printstate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"maze/gui/internal/kit/jobs"
	"maze/internal/book"
	"maze/internal/book/puzzle"
	"maze/internal/words"
)

// Printing makes a book from a form. The puzzles are made in the background, and only when they change.
type Printing struct {
	Own    *Own
	Leaves *Leaves

	// Update works these out.
	Book        *book.Book // nil if the settings have a problem, or while the puzzles are being made
	PuzzleCount int        // of Book
	Problems    Problems   // what keeps the settings from working

	changed   func()
	form      Form
	generated *jobs.Result[recipe, outcome]
	solved    *jobs.Result[Shown, outcome]

	layingOut *jobs.Lane
	followed  ownChoice // the last that the preview turned to
	laidOut   *contents // what Book and Problems were worked out from
}

// outcome is puzzles, or why there are none.
type outcome struct {
	puzzles []puzzle.Puzzle
	err     error
}

// contents is all that a book depends on.
type contents struct {
	plan        plan
	shown       Shown
	ownRevision int
}

// ownChoice changes when one of the user's mazes is added, moved or chosen.
type ownChoice struct{ revision, place int }

// A book of up to so many cells is laid out on the spot, so that Save does not flicker as a title is typed.
const fewCells = 30_000

// New starts no work until Update is called. changed is called after anything has changed, and say with a notice.
func New(form Form, runner *jobs.Runner, changed func(), say func(string)) *Printing {
	generate := func(ctx context.Context, r recipe) (outcome, error) {
		puzzles, err := r.series().Make(ctx)
		return outcome{puzzles, err}, ctx.Err()
	}
	solve := func(ctx context.Context, shown Shown) (outcome, error) {
		added := shown.asAdded(ctx)
		return outcome{[]puzzle.Puzzle{added.Puzzle}, added.Err}, ctx.Err()
	}
	return &Printing{
		Own:       &Own{lane: runner.NewLane(), changed: changed, say: say, Chosen: -1},
		generated: jobs.NewResult(runner, "Making the puzzles", generate),
		solved:    jobs.NewResult(runner, "Solving the maze", solve),
		Leaves:    newLeaves(runner, changed),
		layingOut: runner.NewLane(),
		followed:  ownChoice{place: -1},
		changed:   changed,
		form:      form,
	}
}

// Form returns a copy of the settings.
func (p *Printing) Form() Form { return maps.Clone(p.form) }

// Set changes a setting.
func (p *Printing) Set(field Field, text string) {
	p.form[field] = text
	if field == IsPoster {
		p.Leaves.page = 0
	}
	p.Resume()
}

// Tick changes a setting that is on or off.
func (p *Printing) Tick(field Field, isTicked bool) { p.Set(field, strconv.FormatBool(isTicked)) }

// Resume starts again whatever was cancelled.
func (p *Printing) Resume() {
	wasCancelled := p.Book == nil && len(p.Problems) == 0 && !p.layingOut.Active()
	if wasCancelled {
		p.laidOut = nil
	}
	p.generated.Retry()
	p.solved.Retry()
	p.Leaves.pictures.Retry()
	p.changed()
}

// IsWorking reports whether puzzles are being made.
func (p *Printing) IsWorking() bool {
	return p.generated.Pending() || p.solved.Pending() || p.layingOut.Active()
}

// Update brings the book and its picture up to date with the settings and the maze on show.
func (p *Printing) Update(shown Shown) {
	wanted, problems := p.form.readAs(p.form.IsTicked(IsPoster))
	if !wanted.isOfShown {
		shown = Shown{}
		p.solved.Drop()
	}
	now := contents{wanted, shown, p.Own.Revision}
	isUnchanged := len(problems) == 0 && p.laidOut != nil && *p.laidOut == now
	if !isUnchanged {
		p.layingOut.Stop()
		p.laidOut, p.Book, p.Problems = nil, nil, problems
		if len(problems) == 0 {
			p.layOut(now)
		}
	}
	p.followOwn(wanted)
	p.Leaves.update()
}

// followOwn turns to the page of the maze that was just added, moved or chosen.
func (p *Printing) followOwn(wanted plan) {
	choice := ownChoice{p.Own.Revision, p.Own.Chosen}
	if p.Book == nil || wanted.isPoster || choice == p.followed {
		return
	}
	p.followed = choice
	if choice.place >= 0 {
		p.Leaves.page = p.Book.Places()[wanted.recipe.count+choice.place].Page
	}
}

func (p *Printing) layOut(c contents) {
	puzzles, isReady := p.gather(c)
	if !isReady {
		return
	}
	p.laidOut, p.PuzzleCount = &c, len(puzzles)
	take := func(made *book.Book, err error) {
		c.plan.note(p.Problems, c.plan.blameSize(err, len(puzzles)))
		if err == nil {
			p.Book, p.Leaves.book = made, made
		}
	}
	if cellsOf(puzzles) <= fewCells {
		take(c.plan.layOut(puzzles))
		return
	}
	p.layingOut.Replace("Laying out the pages", func(context.Context) (func(), error) {
		made, err := c.plan.layOut(puzzles)
		return func() { take(made, err) }, nil
	})
}

func cellsOf(puzzles []puzzle.Puzzle) (cells int) {
	for _, p := range puzzles {
		cells += p.Maze.Rows() * p.Maze.Cols()
	}
	return cells
}

// gather returns the puzzles if they are ready. Otherwise it starts making them, or notes a problem.
func (p *Printing) gather(c contents) (puzzles []puzzle.Puzzle, isReady bool) {
	switch {
	case c.plan.isOfShown:
		return p.shownPuzzle(c.shown)
	case c.plan.isPoster:
		return p.newPuzzles(c.plan)
	}
	own, err := p.Own.puzzles()
	count := c.plan.recipe.count + len(own)
	switch {
	case err != nil:
		p.Problems[OwnMazes] = err
	case count == 0:
		p.Problems[Count] = errors.New("a book needs a puzzle: try 20, or add mazes of your own")
	case len(own) > puzzle.MostPuzzles:
		p.Problems[OwnMazes] = fmt.Errorf("a book holds at most %s: remove %d", words.Count(puzzle.MostPuzzles, "maze"), len(own)-puzzle.MostPuzzles)
	case count > puzzle.MostPuzzles:
		p.Problems[Count] = fmt.Errorf("a book holds at most %s, with your own: try %d", words.Count(puzzle.MostPuzzles, "maze"), puzzle.MostPuzzles-len(own))
	case count == len(own):
		p.generated.Drop()
		return own, true
	default:
		puzzles, isReady = p.newPuzzles(c.plan)
	}
	return slices.Concat(puzzles, own), isReady
}

func (p *Printing) newPuzzles(wanted plan) (puzzles []puzzle.Puzzle, isReady bool) {
	p.generated.Want(wanted.recipe, jobs.Long)
	made, isKnown := p.generated.For(wanted.recipe)
	wanted.note(p.Problems, made.err)
	return made.puzzles, isKnown && made.err == nil
}

func (p *Printing) shownPuzzle(shown Shown) (puzzles []puzzle.Puzzle, isReady bool) {
	p.generated.Drop()
	if shown.Maze == nil {
		p.Problems[PosterOfShown] = errors.New("no maze is on show: choose one on the Maze page")
		return nil, false
	}
	p.solved.Want(shown, jobs.Long)
	made, isKnown := p.solved.For(shown)
	if made.err != nil {
		p.Problems[PosterOfShown] = made.err
	}
	return made.puzzles, isKnown && made.err == nil
}
