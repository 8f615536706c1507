package kit

import (
	"slices"
)

// Titled is an algorithm, a solver, a grid or a shape.
type Titled interface {
	comparable
	Title() string
}

// ChoiceSelect lets one of some values be chosen by its title.
type ChoiceSelect[T Titled] struct {
	*Select
	Values []T
}

// NewChoiceSelect begins with the first value.
func NewChoiceSelect[T Titled](values []T, chosen func(T)) *ChoiceSelect[T] {
	s := &ChoiceSelect[T]{Select: NewSelect()}
	s.Offer(values)
	s.OnChanged = func(string) { chosen(s.Value()) }
	return s
}

// Offer replaces the values. If the chosen one is not among them, the first takes its place unannounced.
func (s *ChoiceSelect[T]) Offer(values []T) {
	if slices.Equal(values, s.Values) {
		return
	}
	s.Values, s.Options = values, nil
	for _, value := range values {
		s.Options = append(s.Options, value.Title())
	}
	if s.SelectedIndex() < 0 {
		s.Selected = s.Options[0]
	}
	s.Refresh()
}

// Value returns the chosen value.
func (s *ChoiceSelect[T]) Value() T { return s.Values[s.SelectedIndex()] }

// Show is Set for a value that has been chosen elsewhere, so that nobody is told.
func (s *ChoiceSelect[T]) Show(value T) {
	if s.Selected != value.Title() && slices.Contains(s.Values, value) {
		s.Selected = value.Title()
		s.Refresh()
	}
}

// Set ignores a value that is not offered.
func (s *ChoiceSelect[T]) Set(value T) {
	if value != s.Value() && slices.Contains(s.Values, value) {
		s.SetSelected(value.Title())
	}
}
