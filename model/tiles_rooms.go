package model

// tileRoom sums up a room: floor tiles that can be reached from each other. Its tiles go by their index.
type tileRoom struct{ size, first, last int }

// roomAt explores the room around a floor tile, and marks its tiles as seen.
func (m *Maze) roomAt(start int, seen []bool) tileRoom {
	r := tileRoom{first: start, last: start}
	offsets := m.offsets()
	seen[start] = true
	waiting := []int32{int32(start)}
	for len(waiting) > 0 {
		at := int(waiting[len(waiting)-1])
		waiting = waiting[:len(waiting)-1]
		r = tileRoom{r.size + 1, min(r.first, at), max(r.last, at)}
		for side := range (AllWalls &^ m.cells[at]).Sides() {
			next := at + offsets[side]
			if !seen[next] {
				seen[next] = true
				waiting = append(waiting, int32(next))
			}
		}
	}
	return r
}

func (m *Maze) largestRoom() (largest tileRoom) {
	seen := make([]bool, len(m.cells))
	for at, walls := range m.cells {
		if walls == Masked || seen[at] {
			continue
		}
		r := m.roomAt(at, seen)
		if r.size > largest.size {
			largest = r
		}
	}
	return largest
}

// endsOf returns a room's lowest tile, at the left, and its highest, at the right.
func (m *Maze) endsOf(r tileRoom) Ends { return Ends{m.cell(r.first), m.cell(r.last)} }

// FillEnds returns the ends that are given, with a usual one for each that is nil. In a tile map, that
// lies in the room of the other.
func (m *Maze) FillEnds(entry, exit *Cell) Ends {
	switch {
	case entry != nil && exit != nil:
		return Ends{*entry, *exit}
	case entry != nil:
		return Ends{*entry, m.usualEndsAround(*entry).Exit}
	case exit != nil:
		return Ends{m.usualEndsAround(*exit).Entry, *exit}
	}
	return m.UsualEnds()
}

func (m *Maze) usualEndsAround(c Cell) Ends {
	if !m.isTiles || !m.Contains(c) {
		return m.UsualEnds()
	}
	ends := m.endsOf(m.roomAt(m.index(c), make([]bool, len(m.cells))))
	// The end that is filled in must not fall on c.
	switch c {
	case ends.Entry:
		ends.Entry = ends.Exit
	case ends.Exit:
		ends.Exit = ends.Entry
	}
	return ends
}
