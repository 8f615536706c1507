package submission

import (
	"cmp"
	"fmt"
	"slices"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
)

// lastAttempt keeps what a student handed in last, and says if that may be the wrong choice.
func lastAttempt(pieces []piece) (last []piece, doubts []string) {
	isOrdered := !slices.ContainsFunc(pieces, func(p piece) bool { return p.order == 0 })
	newest := slices.MaxFunc(pieces, func(a, b piece) int {
		if isOrdered {
			return cmp.Compare(a.order, b.order)
		}
		return cmp.Or(a.modified.Compare(b.modified), cmp.Compare(a.attempt, b.attempt))
	})
	var earlier []piece
	earlierNames := map[string]bool{}
	for _, p := range pieces {
		if p.attempt == newest.attempt {
			last = append(last, p)
			continue
		}
		earlier = append(earlier, p)
		earlierNames[project.LooseName(p.ownName)] = true
		isOrdered = isOrdered && p.order != newest.order
	}
	if len(earlier) == 0 {
		return last, nil
	}

	if !isOrdered {
		doubts = append(doubts, fmt.Sprintf("The order of the attempts cannot be told; that of %s was taken.", newest.attempt))
	}
	if !slices.ContainsFunc(last, mayHoldMain) && slices.ContainsFunc(earlier, mayHoldMain) {
		doubts = append(doubts, "The last attempt holds no program, but an earlier one does.")
	}
	header := missingInclude(last, earlierNames)
	if header != "" {
		doubts = append(doubts, fmt.Sprintf("The last attempt includes %s, which only an earlier one holds.", header))
	}
	return last, doubts
}

func mayHoldMain(p piece) bool {
	if lang.IsCode(p.ownName) {
		return p.outline().HasMain && !p.outline().IsTool
	}
	own := p.file
	own.name = p.ownName
	return p.isFile() && mayBeWork(own)
}

// missingInclude is one of the names elsewhere that a student's files include and lack, or "".
func missingInclude(pieces []piece, elsewhere map[string]bool) string {
	if len(elsewhere) == 0 {
		return ""
	}
	has := map[string]bool{}
	for _, p := range pieces {
		has[project.LooseName(p.ownName)] = true
	}
	for _, p := range pieces {
		if !lang.IsCode(p.ownName) {
			continue
		}
		for _, name := range includedNames(p.file) {
			if elsewhere[name] && !has[name] {
				return name
			}
		}
	}
	return ""
}
