// Package art has the pictures that stand at a puzzle's start and finish. They are drawn with a Pen, so they
// are sharp at any size.
package art

import (
	"fmt"
	"slices"

	"maze/internal/render"
)

// Pair names two pictures: who sets out, and what they are after. Book files hold these names.
type Pair string

// The pairs.
const (
	None   Pair = "none"
	Mouse  Pair = "mouse"
	Rocket Pair = "rocket"
	Bee    Pair = "bee"
)

var pairs = map[Pair]struct {
	title    string
	sketches [2]func(sketch)
}{
	None:   {title: "Arrows alone"},
	Mouse:  {"Mouse and cheese", [2]func(sketch){mouse, cheese}},
	Rocket: {"Rocket and planet", [2]func(sketch){rocket, planet}},
	Bee:    {"Bee and flower", [2]func(sketch){bee, flower}},
}

// Pairs lists the pairs, None first.
func Pairs() []Pair { return []Pair{None, Mouse, Rocket, Bee} }

// Title is the pair's name for people.
func (p Pair) Title() string { return pairs[p].title }

// Validate returns an error if there is no such pair.
func (p Pair) Validate() error {
	if !slices.Contains(Pairs(), p) {
		return fmt.Errorf("there are no pictures called %q, but %v: try %s", p, Pairs(), Mouse)
	}
	return nil
}

// Picture draws itself into a square.
type Picture func(pen render.Pen, in render.Box)

// Pictures returns the start's picture and the finish's. Both are nil for None.
func (p Pair) Pictures(isBlackOnly bool) (pictures [2]Picture) {
	for i, draw := range pairs[p].sketches {
		if draw != nil {
			pictures[i] = func(pen render.Pen, in render.Box) {
				draw(sketch{pen: render.Placed{Pen: pen, Corner: in.At(0, 0), Scale: in.Width() / side}, isBlackOnly: isBlackOnly})
			}
		}
	}
	return pictures
}
