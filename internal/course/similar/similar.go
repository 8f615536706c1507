// Package similar finds the students whose sources are alike. That is evidence for a person, and never changes a mark.
//
// Each file is reduced to its shape, in which all names look the same. Two students are as alike as the share of
// their runs of tokens that both have. Runs from the starter code, and those that are common in the class, are left out.
package similar

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"maze/internal/course/results"
	"maze/model/progress"
)

const (
	fewestRuns = 60   // that two works must share, which is about ten lines: less can be chance
	leastShare = 0.35 // that is worth a look
	manyRuns   = 500  // are worth a look at a third of that share, as both students may have padded
	ringShare  = 0.4  // of the longer work, from which two works count as one voice for what is common
	mostPairs  = 100
)

// Pairs returns the pairs that are worth a look, the likest first. Its only error is the context's.
func Pairs(ctx context.Context, students []results.Student, starter []results.File) ([]results.Pair, error) {
	x, err := newIndex(ctx, students, starter)
	if err != nil {
		return nil, err
	}
	err = x.leaveOutWhatIsCommon(ctx)
	if err != nil {
		return nil, err
	}
	pairs, err := x.pairs(ctx)
	if err != nil {
		return nil, err
	}
	pairs = shortList(pairs)
	err = progress.Each(progress.Silent(ctx), len(pairs), runtime.GOMAXPROCS(0), func(_ context.Context, i int) error {
		a, b := students[pairs[i].A], students[pairs[i].B]
		pairs[i].Passages = passages(a.Result.Sources, b.Result.Sources, x.sharedRuns(pairs[i]))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return pairs, nil
}

// pairs lets the first student of a work stand for the others, so that a group of ten is nine pairs and not 45.
func (x *index) pairs(ctx context.Context) (pairs []results.Pair, err error) {
	for _, w := range x.works {
		for _, other := range w.students[1:] {
			if len(w.runs) >= fewestRuns {
				pairs = append(pairs, results.Pair{A: w.students[0], B: other, Share: 1})
			}
		}
	}
	err = x.compare(ctx, func(a, b, shared int) {
		// By the shorter one, so that padding hides nothing.
		share := float64(shared) / float64(min(len(x.works[a].runs), len(x.works[b].runs)))
		if share >= leastShare || shared >= manyRuns && share >= leastShare/3 {
			pairs = append(pairs, results.Pair{A: x.works[a].students[0], B: x.works[b].students[0], Share: share})
		}
	})
	return pairs, err
}

// shortList sorts the pairs and keeps the likest. Those that name somebody new go first where there are
// too many, or one large ring would fill the list.
func shortList(pairs []results.Pair) []results.Pair {
	slices.SortFunc(pairs, likestFirst)
	var news, others []results.Pair
	isNamed := map[int]bool{}
	for _, pair := range pairs {
		if isNamed[pair.A] && isNamed[pair.B] {
			others = append(others, pair)
		} else {
			news = append(news, pair)
		}
		isNamed[pair.A], isNamed[pair.B] = true, true
	}
	kept := slices.Concat(news, others)[:min(len(pairs), mostPairs)]
	return slices.SortedFunc(slices.Values(kept), likestFirst)
}

func likestFirst(p, q results.Pair) int {
	return cmp.Or(cmp.Compare(q.Share, p.Share), cmp.Compare(p.A, q.A), cmp.Compare(p.B, q.B))
}
