package lesson

import (
	"encoding/json"
	"slices"

	"maze/gui/internal/kit/draft"
	"maze/internal/learn/replay"
	"maze/internal/learn/topic"
	"maze/model"
)

// bookmark is where a run was left.
type bookmark struct {
	Lesson   Lesson  `json:"lesson"`
	Position int     `json:"step"`
	Speed    float64 `json:"speed"`
	question watchQuestion
}

// bookmarks has the latest last.
type bookmarks []bookmark

func (b *bookmarks) add(latest bookmark) {
	const most = 100
	*b = slices.DeleteFunc(*b, func(old bookmark) bool { return old.question == latest.question })
	*b = append(*b, latest)
	*b = slices.Delete(*b, 0, max(0, len(*b)-most))
}

func (b bookmarks) at(question watchQuestion) (bookmark, bool) {
	for _, left := range b {
		if left.question == question {
			return left, true
		}
	}
	return bookmark{}, false
}

// lastOn returns the latest lesson on a topic that had a maze of its own.
func (b bookmarks) lastOn(t topic.Topic) (Lesson, bool) {
	for _, left := range slices.Backward(b) {
		if left.Lesson.Topic() == t && left.Lesson.Side > 0 {
			return left.Lesson, true
		}
	}
	return Lesson{}, false
}

// forgetMazesBut lets go of the Maze page's earlier mazes, which may be huge.
func (b *bookmarks) forgetMazesBut(shown *draft.Version) {
	*b = slices.DeleteFunc(*b, func(left bookmark) bool { return left.question.maze != nil && left.question.maze != shown })
}

// stored is what outlasts the program.
type stored struct {
	Lesson        Lesson    `json:"lesson"`
	Step          int       `json:"step"` // of a lesson on the Maze page's maze, which has no bookmark here
	NoUnionBySize bool      `json:"no_union_by_size"`
	NoCompression bool      `json:"no_compression"`
	Bookmarks     bookmarks `json:"bookmarks"`
}

// Stored returns the lesson, and the places in those that have a maze of their own, as a text for Restore.
func (w *Watch) Stored() string {
	w.leaveBookmark()
	own := slices.DeleteFunc(slices.Clone(w.bookmarks), func(left bookmark) bool { return left.Lesson.Side == 0 })
	step := 0
	for _, left := range w.bookmarks {
		if left.Lesson == w.Lesson {
			step = left.Position
		}
	}
	text, _ := json.Marshal(stored{w.Lesson, step, w.Tricks.NoUnionBySize, w.Tricks.NoCompression, own}) // it has only plain values
	return string(text)
}

// Restore takes up what an earlier run stored. It passes over what it cannot use.
func (w *Watch) Restore(text string) {
	var s stored
	if json.Unmarshal([]byte(text), &s) != nil || !s.Lesson.isPossible() {
		return
	}
	w.Lesson, w.returning = s.Lesson, bookmark{Lesson: s.Lesson, Position: max(0, s.Step)}
	w.Tricks = replay.Tricks{NoUnionBySize: s.NoUnionBySize, NoCompression: s.NoCompression}
	for _, left := range s.Bookmarks {
		if left.Lesson.isPossible() && left.Lesson.Side > 0 && left.Speed >= 1 {
			left.question = left.Lesson.question(nil, left.Lesson.ownSpec(), nil)
			w.bookmarks.add(left)
		}
	}
}

func (l Lesson) isPossible() bool {
	const longestSide = 500
	isUnknown := func(s model.Solver) bool { return s.Validate() != nil }
	solvers := []model.Solver{l.Solver, l.Racers[0], l.Racers[1]}
	isInRange := l.Task <= TaskRace && 0 <= l.Side && l.Side <= longestSide
	return isInRange && slices.Contains(model.Algorithms(), l.Algorithm) && !slices.ContainsFunc(solvers, isUnknown)
}
