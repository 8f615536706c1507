package queue

// Priority is a priority queue, kept as a binary heap. The value with the lowest priority leaves
// first, and among equals the newest. The zero value is an empty queue.
type Priority[T any] struct {
	heap     []entry[T] // the children of place i are at 2i+1 and 2i+2, and neither leaves before it
	arrivals int
}

type entry[T any] struct {
	value    T
	priority int
	arrival  int
}

// Len returns the number of values in the queue.
func (q *Priority[T]) Len() int { return len(q.heap) }

// At returns the value at a place of the heap's array, from 0 to Len-1.
func (q *Priority[T]) At(place int) T { return q.heap[place].value }

// Enqueue adds value with a priority.
func (q *Priority[T]) Enqueue(value T, priority int) {
	q.arrivals++
	q.heap = append(q.heap, entry[T]{value, priority, q.arrivals})
	q.siftUp(len(q.heap) - 1)
}

// Dequeue removes and returns the value whose turn it is, or false if the queue is empty.
func (q *Priority[T]) Dequeue() (value T, ok bool) {
	if len(q.heap) == 0 {
		return value, false
	}
	value = q.heap[0].value
	last := len(q.heap) - 1
	q.heap[0] = q.heap[last]
	q.heap[last] = entry[T]{} // so that the queue keeps nothing alive
	q.heap = q.heap[:last]
	q.siftDown(0)
	return value, true
}

func (q *Priority[T]) siftUp(place int) {
	for place > 0 {
		parent := (place - 1) / 2
		if q.leavesBefore(parent, place) {
			return
		}
		q.swap(parent, place)
		place = parent
	}
}

func (q *Priority[T]) siftDown(place int) {
	for 2*place+1 < len(q.heap) {
		child := 2*place + 1
		if child+1 < len(q.heap) && q.leavesBefore(child+1, child) {
			child++
		}
		if q.leavesBefore(place, child) {
			return
		}
		q.swap(place, child)
		place = child
	}
}

func (q *Priority[T]) leavesBefore(i, j int) bool {
	a, b := &q.heap[i], &q.heap[j]
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	return a.arrival > b.arrival
}

func (q *Priority[T]) swap(i, j int) { q.heap[i], q.heap[j] = q.heap[j], q.heap[i] }
