package replay

import "slices"

// Timeline moves one run, or the runs of a race, a step each at a time. A run that has ended waits.
type Timeline []*Replay

// Len returns the number of steps of the longest run.
func (t Timeline) Len() (length int) {
	for _, run := range t {
		length = max(length, run.Len())
	}
	return length
}

// Position returns the number of steps taken.
func (t Timeline) Position() (position int) {
	for _, run := range t {
		position = max(position, run.Position())
	}
	return position
}

// Seek goes to the moment after some steps.
func (t Timeline) Seek(position int) {
	for _, run := range t {
		run.Seek(position)
	}
}

// Clone returns the same runs at their start, to be moved apart from these.
func (t Timeline) Clone() Timeline {
	clone := make(Timeline, len(t))
	for i, run := range t {
		clone[i] = run.Clone()
	}
	return clone
}

// NextEvent returns the position just after the next step of note, or with a negative direction the
// last. In a race it is the nearest of any run. Where there is none, it is the end or the start.
func (t Timeline) NextEvent(direction int) int {
	stride := 1
	if direction < 0 {
		stride = -1
	}
	position, end := t.Position()+stride, t.Len()
	hasEvent := func(run *Replay) bool { return run.hasEventAt(position) }
	for 0 < position && position < end && !slices.ContainsFunc(t, hasEvent) {
		position += stride
	}
	return min(max(position, 0), end)
}

// hasEventAt counts a run's end as an event, since in a race the others go on.
func (r *Replay) hasEventAt(position int) bool {
	if position >= r.Len() {
		return position == r.Len()
	}
	return r.events[position]
}
