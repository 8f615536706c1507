package similar

import (
	"cmp"
	"slices"

	"maze/internal/course/results"
)

const (
	mostPassages = 50
	fewPassages  = 5             // beyond these, a single line is not worth showing
	mostTries    = 8             // places of one run, or a table of numbers would be matched with itself at every shift
	longestGap   = 3 * runLength // of runs that do not count, inside a passage: a common loop does not cut it in two
)

// side is one student's files, end to end.
type side struct {
	letters []byte
	names   []string // of the files
	files   []int32  // of each letter
	lines   []int32  // of each letter
	counts  []bool   // a shared run that counts starts here
	isTaken []bool   // by a passage
}

func sideOf(files []results.File, shared map[run]bool) *side {
	s := &side{}
	for i, file := range files {
		s.names = append(s.names, file.Name)
		shape := shapeOf(file)
		s.letters = append(s.letters, shape.letters...)
		s.lines = append(s.lines, shape.lines...)
		for at := range len(shape.letters) {
			s.files = append(s.files, int32(i))
			s.counts = append(s.counts, at < shape.runCount() && shared[shape.run(at)])
		}
	}
	s.isTaken = make([]bool, len(s.letters))
	return s
}

func (s *side) span(at, length int) results.Span {
	return results.Span{File: s.names[s.files[at]], First: int(s.lines[at]), Last: int(s.lines[at+length-1])}
}

// match is letters that are the same on both sides.
type match struct{ a, b, length int }

// passages takes the longest matches first, and no token twice.
func passages(filesA, filesB []results.File, shared map[run]bool) (found []results.Passage) {
	a, b := sideOf(filesA, shared), sideOf(filesB, shared)
	all := matches(a, b)
	slices.SortStableFunc(all, func(m, n match) int { return cmp.Compare(n.length, m.length) })
	var kept []match
	for _, m := range all {
		m = m.firstFreePart(a, b)
		isScrap := m.length < 2*runLength && len(kept) >= fewPassages
		if m.length < runLength || isScrap || len(kept) == mostPassages {
			continue
		}
		for i := range m.length {
			a.isTaken[m.a+i], b.isTaken[m.b+i] = true, true
		}
		kept = append(kept, m)
	}
	slices.SortFunc(kept, func(m, n match) int { return cmp.Compare(m.a, n.a) })
	for _, m := range kept {
		found = append(found, results.Passage{A: a.span(m.a, m.length), B: b.span(m.b, m.length)})
	}
	return found
}

func matches(a, b *side) (all []match) {
	placesInB := map[run][]int{}
	for at, counts := range b.counts {
		if counts {
			r := run(b.letters[at:])
			placesInB[r] = append(placesInB[r], at)
		}
	}
	tries := map[run]int{}
	ends := map[int]int{} // for each shift between the sides, where in a its last match ends
	for at, counts := range a.counts {
		if !counts {
			continue
		}
		r := run(a.letters[at:])
		tries[r]++
		if tries[r] > mostTries {
			continue
		}
		places := placesInB[r]
		for _, place := range places[:min(len(places), mostTries)] {
			if at+runLength > ends[place-at] {
				m := grow(a, b, at, place)
				ends[place-at] = at + m.length
				all = append(all, m)
			}
		}
	}
	return all
}

// grow follows a shared run for as long as the sides agree. The match ends with a run that counts.
func grow(a, b *side, atA, atB int) match {
	m := match{atA, atB, runLength}
	for i := runLength; atA+i < len(a.letters) && atB+i < len(b.letters); i++ {
		isSameFile := a.files[atA+i] == a.files[atA] && b.files[atB+i] == b.files[atB]
		if !isSameFile || a.letters[atA+i] != b.letters[atB+i] || i > m.length+longestGap {
			break
		}
		if a.counts[atA+i+1-runLength] {
			m.length = i + 1
		}
	}
	return m
}

func (m match) firstFreePart(a, b *side) match {
	isFree := func(i int) bool { return !a.isTaken[m.a+i] && !b.isTaken[m.b+i] }
	start := 0
	for start < m.length && !isFree(start) {
		start++
	}
	end := start
	for end < m.length && isFree(end) {
		end++
	}
	return match{m.a + start, m.b + start, end - start}
}
