package similar

import (
	"context"
	"math"
	"slices"
)

// leaveOutWhatIsCommon tells the textbook's stack from a solution that went round. As many students may have
// the one as the other, but those with the stack have little else in common.
func (x *index) leaveOutWhatIsCommon(ctx context.Context) error {
	largest := largestRing(len(x.works))
	x.leaveOut(func(holders []int32) bool { return len(holders) > largest })

	ringOf, err := x.rings(ctx)
	if err != nil {
		return err
	}
	most := mostStrangers(len(x.works))
	var rings []int
	x.leaveOut(func(holders []int32) bool {
		rings = rings[:0]
		for _, holder := range holders {
			rings = append(rings, ringOf[holder])
		}
		slices.Sort(rings)
		return len(slices.Compact(rings)) > most
	})
	return nil
}

// largestRing is how many of a class's works can hold a run that still counts: 2 of 3, 8 of 12, 20 of 200.
func largestRing(works int) int {
	inSmallClass := min(2*works/3, 8)
	return max(2, inSmallClass, works/10)
}

// mostStrangers is the same for works that are not alike otherwise: 2 of 3, 3 of 12, 14 of 200.
func mostStrangers(works int) int { return max(2, int(math.Sqrt(float64(works)))) }

// rings gives one number to works that are mostly the same, and to each other work a number of its own.
func (x *index) rings(ctx context.Context) (ringOf []int, err error) {
	for i := range x.works {
		ringOf = append(ringOf, i)
	}
	err = x.compare(ctx, func(a, b, shared int) {
		// By the longer one, or a work that is only the textbook's stack would join all who have that.
		longer := max(len(x.works[a].runs), len(x.works[b].runs))
		from, to := ringOf[b], ringOf[a]
		if float64(shared) < ringShare*float64(longer) || from == to {
			return
		}
		for i := range ringOf {
			if ringOf[i] == from {
				ringOf[i] = to
			}
		}
	})
	return ringOf, err
}
