package similar

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"runtime"
	"slices"

	"maze/internal/course/results"
	"maze/model/progress"
)

// work is what a student has written. Students whose code has the same runs have one work between them.
type work struct {
	students []int   // their places in the class
	runs     []int32 // by number, in order, each once: so a student's own old copies add little
}

// index knows which works hold which runs.
type index struct {
	works   []work
	numbers map[run]int32 // of every run that was seen; the starter's have the lowest
	letters []run         // of each number
	workOf  map[int]int   // by a student's place
	holders [][]int32     // for each run, the works that hold it, in order; none once it does not count
}

func newIndex(ctx context.Context, students []results.Student, starter []results.File) (*index, error) {
	shapes := make([][]shape, len(students))
	err := progress.Each(progress.Silent(ctx), len(students), runtime.GOMAXPROCS(0), func(_ context.Context, i int) error {
		if students[i].Result != nil {
			shapes[i] = shapesOf(students[i].Result.Sources)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	x := &index{numbers: map[run]int32{}, workOf: map[int]int{}}
	starterRuns := len(x.runsOf(shapesOf(starter)))
	known := map[[sha256.Size]byte]int{} // the works, by a digest of their runs
	for place := range students {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		runs := x.runsOf(shapes[place])
		shapes[place] = nil // its memory can go
		runs = slices.DeleteFunc(runs, func(run int32) bool { return int(run) < starterRuns })
		if len(runs) < fewestRuns {
			continue
		}
		data, _ := binary.Append(nil, binary.LittleEndian, runs) // it takes any list of int32
		digest := sha256.Sum256(data)
		same, isKnown := known[digest]
		if isKnown {
			x.workOf[place] = same
			x.works[same].students = append(x.works[same].students, place)
			continue
		}
		known[digest], x.workOf[place] = len(x.works), len(x.works)
		for _, run := range runs {
			x.holders[run] = append(x.holders[run], int32(len(x.works)))
		}
		x.works = append(x.works, work{students: []int{place}, runs: slices.Clone(runs)})
	}
	return x, nil
}

func shapesOf(files []results.File) (shapes []shape) {
	for _, file := range files {
		shapes = append(shapes, shapeOf(file))
	}
	return shapes
}

// runsOf gives numbers to the runs that are new.
func (x *index) runsOf(shapes []shape) (runs []int32) {
	for _, s := range shapes {
		for at := range s.runCount() {
			number, isKnown := x.numbers[s.run(at)]
			if !isKnown {
				number = int32(len(x.holders))
				x.numbers[s.run(at)] = number
				x.letters = append(x.letters, s.run(at))
				x.holders = append(x.holders, nil)
			}
			runs = append(runs, number)
		}
	}
	slices.Sort(runs)
	return slices.Compact(runs)
}

// sharedRuns returns the runs that count, and that both of a pair have.
func (x *index) sharedRuns(pair results.Pair) map[run]bool {
	shared := map[run]bool{}
	b := int32(x.workOf[pair.B])
	for _, number := range x.works[x.workOf[pair.A]].runs {
		if slices.Contains(x.holders[number], b) {
			shared[x.letters[number]] = true
		}
	}
	return shared
}

// leaveOut makes the common runs count for nobody, neither as shared nor as their own.
func (x *index) leaveOut(isCommon func(holders []int32) bool) {
	for run, holders := range x.holders {
		if isCommon(holders) {
			x.holders[run] = nil
		}
	}
	for i, w := range x.works {
		x.works[i].runs = slices.DeleteFunc(w.runs, func(run int32) bool { return x.holders[run] == nil })
	}
}

// compare calls found for every two works that share enough runs to mean something, with a before b.
// It goes through each run's holders, which is far less than going through every pair's runs.
func (x *index) compare(ctx context.Context, found func(a, b, shared int)) error {
	shared := make([]int, len(x.works))
	for b, w := range x.works {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		clear(shared)
		for _, run := range w.runs {
			for _, a := range x.holders[run] {
				if int(a) == b {
					break // the holders are in order, and the later ones have their turn
				}
				shared[a]++
			}
		}
		for a, count := range shared[:b] {
			if count >= fewestRuns {
				found(a, b, count)
			}
		}
	}
	return nil
}
