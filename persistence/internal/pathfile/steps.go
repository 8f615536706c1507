package pathfile

import (
	"slices"
	"sort"

	"maze/model"
)

// stepList holds a path while its length is unknown. It takes half the memory of a model.Path, and
// grows a chunk at a time, so that a huge path is never copied to make room.
type stepList struct {
	full  [][]step
	last  []step
	count int
}

type step struct{ x, y int32 }

const chunkLength = 1 << 16

func (l *stepList) add(c model.Cell) {
	if len(l.last) == chunkLength {
		l.full = append(l.full, l.last)
		l.last = make([]step, 0, chunkLength)
	}
	l.last = append(l.last, step{int32(c.X), int32(c.Y)})
	l.count++
}

// path returns the first steps.
func (l *stepList) path(length int) model.Path {
	path := make(model.Path, 0, length)
	for _, chunk := range append(slices.Clip(l.full), l.last) {
		for _, s := range chunk[:min(len(chunk), length-len(path))] {
			path = append(path, model.Cell{X: int(s.x), Y: int(s.y)})
		}
	}
	return path
}

// lineIndex knows the line of each step, as stretches of steps on evenly spaced lines. In most files
// the whole path is one stretch.
type lineIndex []stretch

type stretch struct{ firstStep, firstLine, linesPerStep int32 }

func (s stretch) lineOf(step int) int {
	return int(s.firstLine) + (step-int(s.firstStep))*int(s.linesPerStep)
}

// add takes the steps in order.
func (index *lineIndex) add(step, line int) {
	if len(*index) > 0 {
		last := &(*index)[len(*index)-1]
		if step == int(last.firstStep)+1 {
			last.linesPerStep = int32(line) - last.firstLine
		}
		if last.lineOf(step) == line {
			return
		}
	}
	*index = append(*index, stretch{firstStep: int32(step), firstLine: int32(line)})
}

func (index lineIndex) lineOf(step int) int {
	after := sort.Search(len(index), func(i int) bool { return int(index[i].firstStep) > step })
	return index[after-1].lineOf(step)
}
