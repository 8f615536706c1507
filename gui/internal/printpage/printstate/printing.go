// Package printstate is the Print page's state: the book as a document, the pages or the poster that it
// gives, and which of them is chosen. It knows nothing of Fyne.
package printstate

import (
	"context"
	"errors"
	"image"
	"slices"
	"strconv"

	"maze/gui/internal/kit/jobs"
	"maze/internal/book"
	"maze/internal/book/mazebook"
	"maze/internal/book/puzzle"
)

// Printing makes a book from a form. The puzzles are made in the background, and only when they change.
type Printing struct {
	history
	Path   string // of the book's file, or ""
	saved  version
	Leaves *Leaves

	// Update works these out.
	Puzzles  []puzzle.Puzzle // nil if the settings have a problem, or while the puzzles are being made
	Book     *book.Book      // nil then too, and while they are being laid out
	Problems Problems        // what keeps the settings from working
	Latest   *Snapshot       // the last book that was whole, or nil

	changed   func()
	notices   *jobs.Notices
	generated *jobs.Result[recipe, outcome]
	solved    *jobs.Result[Shown, outcome]
	drawing   *jobs.Lane // makes or reads the puzzles that the user asks for

	mended    knownMend
	layingOut *jobs.Lane
	laidOut   contents // what Book and Problems were worked out from; zero if they are to be worked out again
}

// outcome is puzzles, or why there are none.
type outcome struct {
	puzzles []puzzle.Puzzle
	err     error
}

// contents is all that a book depends on.
type contents struct {
	plan     plan
	shown    Shown
	arranged *arrangement
}

// A book of up to so many cells is laid out on the spot, so that nothing flickers as a title is typed.
const fewCells = 30_000

// New starts no work until Update is called. changed is called after anything has changed.
func New(form Form, runner *jobs.Runner, changed func(), notices *jobs.Notices) *Printing {
	generate := func(ctx context.Context, r recipe) (outcome, error) {
		puzzles, err := r.series().Make(ctx)
		return outcome{puzzles, err}, ctx.Err()
	}
	solve := func(ctx context.Context, shown Shown) (outcome, error) {
		p, err := shown.asPuzzle(ctx)
		return outcome{[]puzzle.Puzzle{p}, err}, ctx.Err()
	}
	return &Printing{
		history:   history{now: version{form: form}},
		generated: jobs.NewResult(runner, "Making the puzzles", generate),
		solved:    jobs.NewResult(runner, "Solving the maze", solve),
		drawing:   runner.NewLane(),
		Leaves:    newLeaves(runner, changed),
		layingOut: runner.NewLane(),
		changed:   changed,
		notices:   notices,
	}
}

// Form returns the settings of what is being made.
func (p *Printing) Form() Form { return p.now.form.as(p.isPoster()) }

// Stored returns the settings of the book and of the poster, for Recall. It is for reading only.
func (p *Printing) Stored() Form { return p.now.form }

func (p *Printing) isPoster() bool { return p.now.form.IsTicked(IsPoster) }

// Type changes a setting's text. Undo takes back all that was typed into it in a row.
func (p *Printing) Type(field Field, text string) { p.set(field, text, string(field)) }

// Set changes a setting.
func (p *Printing) Set(field Field, text string) { p.set(field, text, "") }

// Tick changes a setting that is on or off.
func (p *Printing) Tick(field Field, isTicked bool) { p.Set(field, strconv.FormatBool(isTicked)) }

func (p *Printing) set(field Field, text, typingIn string) {
	field = keyOf(field, p.isPoster())
	if p.now.form[field] == text {
		return
	}
	next := p.now
	next.form = next.form.with(Form{field: text})
	p.step(next, typingIn)
	if field == IsPoster {
		p.Leaves.page, p.Leaves.puzzle = 0, none
	}
	p.Resume()
}

// Images returns the user's own for the start and the finish. Either may be nil.
func (p *Printing) Images() [2]*image.RGBA { return p.now.images }

// SetImage takes an image from art.Prepare, or nil, for the start (0) or the finish (1).
func (p *Printing) SetImage(end int, prepared *image.RGBA) {
	next := p.now
	next.images[end] = prepared
	p.step(next, "")
	p.Resume()
}

// Resume starts again whatever was cancelled.
func (p *Printing) Resume() {
	wasCancelled := p.Book == nil && len(p.Problems) == 0 && !p.layingOut.Active()
	if wasCancelled {
		p.laidOut = contents{}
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

// CanPrint reports whether there are pages, and every puzzle fits its own.
func (p *Printing) CanPrint() bool { return p.Book != nil && p.Book.Misfits() == nil }

// Update brings the book and its pictures up to date with the settings and the maze on show.
func (p *Printing) Update(shown Shown) {
	wanted, problems := p.now.form.readAs(p.isPoster())
	if !wanted.isPoster {
		wanted.settings.Images = p.now.images
	}
	if !wanted.isOfShown {
		shown = Shown{}
		p.solved.Drop()
	}
	now := contents{wanted, shown, p.now.arranged}
	if len(problems) > 0 || p.laidOut != now {
		p.layingOut.Stop()
		p.laidOut, p.Puzzles, p.Book, p.Problems = contents{}, nil, nil, problems
		if len(problems) == 0 {
			p.layOut(now)
		}
	}
	if p.Puzzles != nil && !wanted.isPoster && !p.IsWhole() {
		p.Latest = &Snapshot{mazebook.Document{Settings: wanted.settings, Series: wanted.recipe.series(), Puzzles: p.Puzzles}, p.now}
	}
	p.Leaves.update(p.Book)
}

func (p *Printing) layOut(c contents) {
	puzzles := p.gather(c)
	if puzzles == nil {
		return
	}
	p.laidOut, p.Puzzles = c, puzzles
	take := func(made *book.Book, err error) {
		c.plan.note(p.Problems, c.plan.blameSize(err))
		p.Book = made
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
		cells += p.Maze.CellCount()
	}
	return cells
}

// gather returns the puzzles if they are ready. Otherwise it starts making them, or notes a problem.
func (p *Printing) gather(c contents) []puzzle.Puzzle {
	switch {
	case c.plan.isOfShown:
		return p.shownPuzzle(c.shown)
	case c.plan.isPoster || c.arranged == nil:
		return p.newPuzzles(c.plan)
	case c.arranged.recipe == c.plan.recipe.onAnyPaper():
		return c.arranged.puzzles
	}
	own := slices.DeleteFunc(slices.Clone(c.arranged.puzzles), func(each puzzle.Puzzle) bool { return !each.IsOwn })
	if len(own) > 0 && 0 <= c.plan.recipe.count && c.plan.recipe.count <= len(own) {
		return own
	}
	c.plan.note(p.Problems, c.plan.recipe.series().Validate())
	if len(p.Problems) > 0 {
		return nil
	}
	c.plan.recipe.count -= len(own)
	for _, each := range own {
		c.plan.recipe.seed += int64(each.Difficulty.Score()) // or the maze that it began as would come again
	}
	return aroundOwn(p.newPuzzles(c.plan), c.arranged.puzzles)
}

// aroundOwn puts the user's own puzzles among new ones, each as near its old place as it can be.
func aroundOwn(fresh, old []puzzle.Puzzle) []puzzle.Puzzle {
	puzzles := slices.Clone(fresh)
	for place, each := range old {
		if each.IsOwn && fresh != nil {
			puzzles = slices.Insert(puzzles, min(place, len(puzzles)), each)
		}
	}
	return puzzles
}

func (p *Printing) newPuzzles(wanted plan) []puzzle.Puzzle {
	wanted.note(p.Problems, wanted.recipe.series().Validate())
	if len(p.Problems) > 0 {
		return nil
	}
	p.generated.Want(wanted.recipe, jobs.Long)
	made, _ := p.generated.For(wanted.recipe)
	wanted.note(p.Problems, made.err)
	return made.puzzles
}

func (p *Printing) shownPuzzle(shown Shown) []puzzle.Puzzle {
	p.generated.Drop()
	if shown.Maze == nil {
		p.Problems[PosterOfShown] = errors.New("no maze is on show: choose one on the Maze page")
		return nil
	}
	p.solved.Want(shown, jobs.Long)
	made, _ := p.solved.For(shown)
	if made.err != nil {
		p.Problems[PosterOfShown] = made.err
		return nil
	}
	return made.puzzles
}
