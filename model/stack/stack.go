// Package stack is a generic stack built as a singly linked list, as CS300 demands.
package stack

// batchSize is one short of a power of two, which leaves room for the allocator's own header.
const batchSize = 511

type node[T any] struct {
	value T
	below *node[T]
}

// Stack is a last-in, first-out list with one value a node. The zero value is an empty stack.
type Stack[T any] struct {
	top    *node[T]
	spare  *node[T]  // popped nodes, linked like the stack itself, to be used again
	batch  []node[T] // new nodes, which are allocated many at a time
	length int
}

// Len returns the number of values on the stack.
func (s *Stack[T]) Len() int { return s.length }

// Push puts value on top.
func (s *Stack[T]) Push(value T) {
	n := s.spare
	if n != nil {
		s.spare = n.below
	} else {
		if len(s.batch) == 0 {
			s.batch = make([]node[T], batchSize)
		}
		n, s.batch = &s.batch[0], s.batch[1:]
	}
	*n, s.top = node[T]{value, s.top}, n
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
