// Package stack is a generic stack built as a singly linked list, as CS300 demands.
package stack

// Nodes are allocated in batches that double up to this size, so a small stack stays small.
const largestBatch = 4096

type node[T any] struct {
	value T
	below *node[T]
}

// Stack is a last-in, first-out list with one value a node. The zero value is an empty stack.
type Stack[T any] struct {
	top      *node[T]
	spare    *node[T] // unused nodes, linked like the stack itself
	length   int
	capacity int
}

// Len returns the number of values on the stack.
func (s *Stack[T]) Len() int { return s.length }

// Push puts value on top.
func (s *Stack[T]) Push(value T) {
	if s.spare == nil {
		s.grow()
	}
	n := s.spare
	s.spare = n.below
	*n = node[T]{value, s.top}
	s.top = n
	s.length++
}

// Top returns the top value, or false if the stack is empty.
func (s *Stack[T]) Top() (value T, ok bool) {
	if s.top == nil {
		return value, false
	}
	return s.top.value, true
}

// Pop removes and returns the top value, or false if the stack is empty.
func (s *Stack[T]) Pop() (value T, ok bool) {
	n := s.top
	if n == nil {
		return value, false
	}
	value, s.top = n.value, n.below
	*n = node[T]{below: s.spare}
	s.spare = n
	s.length--
	return value, true
}

func (s *Stack[T]) grow() {
	batch := make([]node[T], min(s.capacity+8, largestBatch))
	for i := range len(batch) - 1 {
		batch[i].below = &batch[i+1]
	}
	s.spare = &batch[0]
	s.capacity += len(batch)
}
