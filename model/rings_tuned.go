// Tuned code: the sets of one row, for eller_tuned.go and check_rows_tuned.go.

package model

// rings does the work of union-find for the columns of one row. Each set is a circular list of its
// columns from left to right. Ways below the row cannot cross, so sets nest like brackets, and
// joining two neighbours keeps the lists in order. Every operation takes constant time.
type rings []struct{ previous, next int32 }

// newRings makes each column a set of its own.
func newRings(cols int) rings {
	r := make(rings, cols)
	for x := range r {
		r[x].previous, r[x].next = int32(x), int32(x)
	}
	return r
}

// joinedToRight reports whether columns x and x+1 are in one set.
func (r rings) joinedToRight(x int) bool { return int(r[x].next) == x+1 }

func (r rings) isAlone(x int) bool { return int(r[x].next) == x }

// joinToRight unites the distinct sets of columns x and x+1.
func (r rings) joinToRight(x int) {
	left, right := &r[x], &r[x+1]
	after, before := left.next, right.previous
	r[before].next = after
	r[after].previous = before
	left.next = int32(x + 1)
	right.previous = int32(x)
}

// detach takes a column out of its set, into one of its own.
func (r rings) detach(x int) {
	column := &r[x]
	before, after := column.previous, column.next
	r[before].next = after
	r[after].previous = before
	column.previous, column.next = int32(x), int32(x)
}
