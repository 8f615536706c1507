package printstate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"maze/internal/book"
	"maze/internal/book/puzzle"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

// Chosen returns the puzzle that the methods here act on, and its place.
func (p *Printing) Chosen() (chosen puzzle.Puzzle, place int, exists bool) {
	place = p.Leaves.puzzle
	if place == none || place >= len(p.Puzzles) || !p.CanArrange() {
		return chosen, none, false
	}
	return p.Puzzles[place], place, true
}

// CanArrange reports whether the puzzles are ready to be changed.
func (p *Printing) CanArrange() bool { return p.Puzzles != nil && !p.isPoster() }

// arrange makes some puzzles the book's, as one step, and chooses one of them.
func (p *Printing) arrange(puzzles []puzzle.Puzzle, chosen int, typingIn string) {
	next := p.now
	next.form = next.form.with(Form{Count: strconv.Itoa(len(puzzles))})
	wanted, _ := next.form.readAs(false)
	next.arranged = &arrangement{puzzles, wanted.recipe.onAnyPaper()}
	p.step(next, typingIn)
	p.Puzzles, p.Leaves.puzzle = puzzles, chosen
	p.Resume()
}

// put makes a puzzle the user's own, in a place that another has.
func (p *Printing) put(place int, changed puzzle.Puzzle, typingIn string) {
	puzzles := slices.Clone(p.Puzzles)
	changed.IsOwn = true
	puzzles[place] = changed
	p.arrange(puzzles, place, typingIn)
}

// MoveTo moves the chosen puzzle to a place, if the book has that.
func (p *Printing) MoveTo(to int) {
	moved, from, exists := p.Chosen()
	if !exists || to == from || to < 0 || to >= len(p.Puzzles) {
		return
	}
	moved.IsOwn = true
	others := slices.Delete(slices.Clone(p.Puzzles), from, from+1)
	p.arrange(slices.Insert(others, to, moved), to, "")
}

// Delete takes the chosen puzzle out, unless it is the only one.
func (p *Printing) Delete() {
	_, place, exists := p.Chosen()
	if exists && len(p.Puzzles) > 1 {
		others := slices.Delete(slices.Clone(p.Puzzles), place, place+1)
		p.arrange(others, min(place, len(others)-1), "")
	}
}

// Rename gives the chosen puzzle what a caption shows for {name}.
func (p *Printing) Rename(name string) {
	chosen, place, exists := p.Chosen()
	if exists && chosen.Name != name {
		chosen.Name = name
		p.put(place, chosen, fmt.Sprint("name ", place))
	}
}

// nameInCaption is what a caption has for a puzzle's name.
const nameInCaption = "{name}"

// PrintsNames reports whether the captions have the puzzles' names.
func (p *Printing) PrintsNames() bool { return strings.Contains(p.now.form[Caption], nameInCaption) }

// SetPrintsNames puts the name into the caption, before its stars, or takes it out.
func (p *Printing) SetPrintsNames(isWanted bool) {
	const stars = "{level}"
	caption := strings.ReplaceAll(p.now.form[Caption], nameInCaption, "")
	if isWanted {
		before, _, _ := strings.Cut(caption, stars)
		caption = before + " " + nameInCaption + " " + caption[len(before):]
	}
	p.Set(Caption, strings.Join(strings.Fields(caption), " "))
}

// SetAlone gives the chosen puzzle a page of its own, or lets it share one.
func (p *Printing) SetAlone(isAlone bool) {
	chosen, place, exists := p.Chosen()
	if exists && chosen.IsAlone != isAlone {
		chosen.IsAlone = isAlone
		p.put(place, chosen, "")
	}
}

// Source gives puzzles. It runs in the background.
type Source func(ctx context.Context) ([]puzzle.Puzzle, error)

// FromRecipe draws one with a new seed.
func FromRecipe(r puzzle.Recipe) Source {
	return func(ctx context.Context) ([]puzzle.Puzzle, error) {
		drawn, err := r.Draw(ctx, persistence.NewSeed())
		return []puzzle.Puzzle{drawn}, err
	}
}

// RecipeFor returns one for a shape that suits the chosen puzzle's place or, without one, the end of the book.
func (p *Printing) RecipeFor(shape puzzle.Shape) puzzle.Recipe {
	_, place, exists := p.Chosen()
	if !exists {
		place = len(p.Puzzles) - 1
	}
	for place > 0 && p.Puzzles[place].Recipe.Word != "" { // a word's cells say nothing of how hard the book is here
		place--
	}
	return puzzle.RecipeLike(p.Puzzles[place], shape, p.laidOut.plan.recipe.proportion)
}

// Add puts puzzles after the chosen one, or else last. Those that the book has already are left out.
func (p *Printing) Add(from Source) {
	p.fetch(from, func(found []puzzle.Puzzle) error {
		added := withoutRepeats(found, p.Puzzles)
		if added == nil {
			p.Leaves.puzzle = slices.IndexFunc(p.Puzzles, func(other puzzle.Puzzle) bool { return isSame(found[0], other) })
			p.notices.Say("Nothing was added, as the book has that already")
			return nil
		}
		place := len(p.Puzzles)
		if p.Leaves.puzzle != none {
			place = min(place, p.Leaves.puzzle+1)
		}
		notice := "Added " + words.Count(len(added), "puzzle")
		if len(added) < len(found) {
			notice += ", and left out " + words.Count(len(found)-len(added), "repeat")
		}
		return p.arrangeWithinLimits(slices.Insert(slices.Clone(p.Puzzles), place, added...), place, notice)
	})
}

// Replace puts a source's first puzzle in the place of the one with some maze or, if that has gone, last.
// taken is then told of it, and may be nil.
func (p *Printing) Replace(old *model.Maze, from Source, taken func(*model.Maze)) {
	p.fetch(from, func(found []puzzle.Puzzle) error {
		puzzles := slices.Clone(p.Puzzles)
		place := slices.IndexFunc(puzzles, func(each puzzle.Puzzle) bool { return each.Maze == old })
		if place < 0 {
			place, puzzles = len(puzzles), append(puzzles, found[0])
		}
		found[0].IsAlone = puzzles[place].IsAlone
		puzzles[place] = found[0]
		err := p.arrangeWithinLimits(puzzles, place, "")
		if err == nil && taken != nil {
			taken(found[0].Maze)
		}
		return err
	})
}

// Redraw replaces the chosen puzzle by another of a recipe, with the same name.
func (p *Printing) Redraw(r puzzle.Recipe) {
	old, _, exists := p.Chosen()
	if !exists || !r.IsKnown() {
		return
	}
	p.Replace(old.Maze, func(ctx context.Context) ([]puzzle.Puzzle, error) {
		drawn, err := FromRecipe(r)(ctx)
		drawn[0].Name = old.Name
		return drawn, err
	}, nil)
}

// fetch calls use with a source's puzzles, which are the user's own.
func (p *Printing) fetch(from Source, use func([]puzzle.Puzzle) error) {
	p.drawing.Queue("Making the puzzle", func(ctx context.Context) (func(), error) {
		found, err := from(ctx)
		for i := range found {
			found[i].IsOwn = true
		}
		return func() {
			if p.CanArrange() {
				p.notices.Fail(use(found))
			} else {
				p.notices.Fail(errors.New("the book's puzzles are not ready: mend its settings or wait for it, and try again"))
			}
		}, err
	})
}

var errTooManyCells = fmt.Errorf("nothing was added, as a book's puzzles may have at most %s cells together", words.Number(puzzle.MostCells))

func (p *Printing) arrangeWithinLimits(puzzles []puzzle.Puzzle, chosen int, notice string) error {
	if len(puzzles) > puzzle.MostPuzzles {
		return fmt.Errorf("nothing was added, as a book holds at most %s", words.Count(puzzle.MostPuzzles, "puzzle"))
	}
	if cellsOf(puzzles) > max(puzzle.MostCells, cellsOf(p.Puzzles)) {
		return errTooManyCells
	}
	p.arrange(puzzles, chosen, "")
	p.notices.Say(notice)
	return nil
}

// isSame is false for the same walls with other ends, which are another puzzle.
func isSame(a, b puzzle.Puzzle) bool { return a.Ends == b.Ends && a.Maze.Equal(b.Maze) }

func withoutRepeats(found, known []puzzle.Puzzle) (fresh []puzzle.Puzzle) {
	for _, each := range found {
		isIt := func(other puzzle.Puzzle) bool { return isSame(each, other) }
		if !slices.ContainsFunc(known, isIt) && !slices.ContainsFunc(fresh, isIt) {
			fresh = append(fresh, each)
		}
	}
	return fresh
}

// Mend returns what would make the chosen puzzle fit its page, if it does not.
func (p *Printing) Mend() (mend book.Mend, isNeeded bool) {
	chosen, place, exists := p.Chosen()
	if !exists || p.Book == nil || !slices.Contains(p.Book.Misfits(), place) {
		return mend, false
	}
	if p.mended.book != p.Book || p.mended.place != place {
		p.mended = knownMend{p.Book, place, p.laidOut.plan.settings.MendFor(chosen, p.Book.PageCount())}
	}
	return p.mended.Mend, true
}

// knownMend saves working one out at every refresh.
type knownMend struct {
	book  *book.Book
	place int
	book.Mend
}

// ApplyMend does what Mend has offered.
func (p *Printing) ApplyMend() {
	mend, isNeeded := p.Mend()
	switch {
	case !isNeeded:
	case mend.GivesOwnPage:
		p.SetAlone(true)
	case mend.Smaller.IsKnown():
		p.Redraw(mend.Smaller)
	case mend.Field != "":
		p.Set(Field(mend.Field), mend.Value)
	default:
		p.Delete()
	}
}
