package grade

import (
	"fmt"
	"hash/maphash"
	"path"
	"path/filepath"
	"slices"

	"maze/model"
	"maze/persistence"
)

// Smaller mazes are the same by chance too often.
const smallestDuplicate = 25

// addContext adds what only the names and the other files show.
func addContext(results []Result) {
	for i := range results {
		results[i].noteName()
	}
	noteDuplicates(results)
	excuseByMaze(results)
}

func (r *Result) noteName() {
	isPath := r.Kind == persistence.KindPath
	var message string
	switch {
	case r.Stamp == Stamp{}: // a pipe's name says nothing
	case isPath && r.Name.Ends == nil:
		message = "its ends cannot be checked, as its name has none; the handout wants maze_ID_path_entryX_entryY_exitX_exitY.txt"
	case r.Guessed:
		message = "the maze in its name is absent, so it is checked against " + path.Base(r.Maze.Path)
	case isPath && !r.Name.Exact:
		message = "the handout names a path file maze_ID_path_entryX_entryY_exitX_exitY.txt"
	case r.Format == persistence.Cells && (!r.Name.Exact || r.Name.Ends != nil):
		message = "the handout names a maze file maze_ID.txt, with IDs from 1"
	}
	if message != "" {
		r.context = append(r.context, model.Finding{Code: model.CodeName, Message: message})
	}
}

var identitySeed = maphash.MakeSeed()

func identity(m *model.Maze) uint64 {
	var hash maphash.Hash
	hash.SetSeed(identitySeed)
	maphash.WriteComparable(&hash, m.Cols())
	row := make([]byte, m.Cols())
	for y := range m.Rows() {
		for x, walls := range m.Row(y) {
			row[x] = byte(walls)
		}
		hash.Write(row)
	}
	return hash.Sum64()
}

func noteDuplicates(results []Result) {
	byIdentity := map[uint64][]*Result{}
	for i := range results {
		r := &results[i]
		isCorridor := min(r.Rows, r.Cols) == 1 // a single row or column has only one maze
		if r.Rows*r.Cols >= smallestDuplicate && !isCorridor && r.IsCourseFile() {
			byIdentity[r.identity] = append(byIdentity[r.identity], r)
		}
	}
	for _, same := range byIdentity {
		if len(same) > 1 {
			noteSameMaze(same)
		}
	}
}

func noteSameMaze(same []*Result) {
	inFolder := map[string]int{}
	for _, r := range same {
		inFolder[folderOf(r.Path)]++
	}
	for i, r := range same {
		other := same[0].Path
		if i == 0 {
			other = same[1].Path
		}
		relative, err := filepath.Rel(folderOf(r.Path), other)
		if err == nil {
			other = relative
		}
		finding := model.Finding{Code: model.CodeDuplicateMaze, Message: "the same maze stands in " + other, More: len(same) - 2}
		if inFolder[folderOf(r.Path)] > 1 {
			finding.Cause = "the random generator is seeded again for each maze; seed it once, before the loop"
		}
		r.context = append(r.context, finding)
	}
}

// isStrayPath reports whether a path has steps that do not fit its maze, for no known cause.
func (r *Result) isStrayPath() bool {
	isUnexplained := func(f model.Finding) bool {
		return f.Cause == "" && (f.Code == model.CodePathWall || f.Code == model.CodePathOutside)
	}
	return r.Maze != nil && r.excuse == "" && slices.ContainsFunc(r.own, isUnexplained)
}

// excuseByMaze points from a path to its maze, if a mistake in every line has put that maze's walls elsewhere.
func excuseByMaze(results []Result) {
	movesWalls := func(f model.Finding) bool { return f.Cause != "" && f.Code != model.CodeHeader }
	hasMovedWalls := map[string]bool{}
	for _, r := range results {
		if slices.ContainsFunc(r.own, movesWalls) {
			hasMovedWalls[r.Path] = true
		}
	}
	for i := range results {
		r := &results[i]
		if r.isStrayPath() && hasMovedWalls[r.Maze.Path] {
			r.excuse = fmt.Sprintf("the mistake in %s; mend that first", path.Base(r.Maze.Path))
		}
	}
}
