// Package stack is a generic stack built as a singly linked list, as CS300 demands.
package stack

// Batches of nodes grow with the stack. The largest is one short of a power of two, which leaves room
// for the allocator's own header.
const (
	firstBatchSize = 16
	batchSize      = 511
)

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
	n := s.newNode()
	n.value = value
	n.below = s.top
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
	value = n.value
	s.top = n.below
	s.length--
	s.recycle(n)
	return value, true
}

// newNode does what new(node[T]) would, without a call to the allocator for each node.
func (s *Stack[T]) newNode() *node[T] {
	if s.spare != nil {
		n := s.spare
		s.spare = n.below
		return n
	}
	if len(s.batch) == 0 {
		s.batch = make([]node[T], min(s.length+firstBatchSize, batchSize))
	}
	n := &s.batch[0]
	s.batch = s.batch[1:]
	return n
}

// recycle keeps a node for a later Push, and lets go of its value.
func (s *Stack[T]) recycle(n *node[T]) {
	*n = node[T]{below: s.spare}
	s.spare = n
}
