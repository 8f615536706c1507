// Package queue has two generic queues: Queue gives values back in the order in which they came,
// and Priority gives the one with the lowest priority first.
package queue

// Queue is a first-in, first-out list, kept in a circular array. The zero value is an empty queue.
type Queue[T any] struct {
	ring   []T
	front  int // the place in ring of the oldest value
	length int
}

// Len returns the number of values in the queue.
func (q *Queue[T]) Len() int { return q.length }

// Enqueue puts value at the back.
func (q *Queue[T]) Enqueue(value T) {
	if q.length == len(q.ring) {
		q.grow()
	}
	q.ring[q.place(q.length)] = value
	q.length++
}

// Dequeue removes and returns the value at the front, or false if the queue is empty.
func (q *Queue[T]) Dequeue() (value T, ok bool) {
	var none T
	if q.length == 0 {
		return none, false
	}
	value = q.ring[q.front]
	q.ring[q.front] = none // so that the queue keeps nothing alive
	q.front = q.place(1)
	q.length--
	return value, true
}

// place returns where in the ring the value lies that is n behind the front.
func (q *Queue[T]) place(n int) int {
	place := q.front + n
	if place >= len(q.ring) {
		place -= len(q.ring)
	}
	return place
}

// grow doubles a full ring, which keeps the average cost of Enqueue constant.
func (q *Queue[T]) grow() {
	larger := make([]T, max(8, 2*len(q.ring)))
	copied := copy(larger, q.ring[q.front:])
	copy(larger[copied:], q.ring[:q.front])
	q.ring = larger
	q.front = 0
}
