package grade

import (
	"context"
	"fmt"
	"hash/maphash"
	"path/filepath"
	"slices"

	"maze/model"
	"maze/persistence"
)

// Smaller mazes are the same by chance too often.
const smallestDuplicate = 25

// So many wrong paths in a folder are tried in its other mazes.
const mostPathsTried = 20

func (r *Result) misnamed(format string, arguments ...any) {
	r.Context = append(r.Context, model.Finding{Code: model.CodeName, Message: fmt.Sprintf(format, arguments...)})
}

func noteNames(results []Result) {
	for i := range results {
		r := &results[i]
		switch name := r.Name(); {
		case r.Stamp == Stamp{}: // not a file on disk
		case r.Kind == persistence.KindPath && name.Ends == nil:
			r.misnamed("its ends cannot be checked, as its name has none; the handout wants maze_ID_path_entryX_entryY_exitX_exitY.txt")
		case r.Guessed:
			r.misnamed("the maze in its name is absent, so it is checked against %s", filepath.Base(r.Maze.Path))
		case r.Kind == persistence.KindPath && !name.Exact:
			r.misnamed("the handout names a path file maze_ID_path_entryX_entryY_exitX_exitY.txt")
		case r.Format == persistence.Cells && (!name.Exact || name.Ends != nil):
			r.misnamed("the handout names a maze file maze_ID.txt, with IDs from 1")
		}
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
	same := map[uint64][]*Result{}
	for i := range results {
		// A single row or column has only one maze.
		if r := &results[i]; r.Rows*r.Cols >= smallestDuplicate && min(r.Rows, r.Cols) > 1 && r.IsCourseFile() {
			same[r.identity] = append(same[r.identity], r)
		}
	}
	for _, group := range same {
		if len(group) == 1 {
			continue
		}
		inFolder := map[string]int{}
		for _, r := range group {
			inFolder[filepath.Dir(r.Path)]++
		}
		for i, r := range group {
			other := group[0].Path
			if i == 0 {
				other = group[1].Path
			}
			if relative, err := filepath.Rel(filepath.Dir(r.Path), other); err == nil {
				other = relative
			}
			finding := model.Finding{Code: model.CodeDuplicateMaze, Message: "the same maze stands in " + other, More: len(group) - 2}
			if inFolder[filepath.Dir(r.Path)] > 1 {
				finding.Cause = "the random generator is seeded again for each maze; seed it once, before the loop"
			}
			r.Context = append(r.Context, finding)
		}
	}
}

// missesItsMaze reports whether a path has steps that do not fit its maze, for no known cause.
func (r *Result) missesItsMaze() bool {
	return r.Maze != nil && r.excuse == "" && slices.ContainsFunc(r.Findings, func(f model.Finding) bool {
		return f.Cause == "" && (f.Code == model.CodePathWall || f.Code == model.CodePathOutside)
	})
}

// excuseByMaze points from a path to its maze, if a slip in every line has put that maze's walls elsewhere.
func excuseByMaze(results []Result) {
	slipped := map[string]bool{}
	for _, r := range results {
		slipped[r.Path] = slices.ContainsFunc(r.Findings, func(f model.Finding) bool { return f.Cause != "" && f.Code != model.CodeHeader })
	}
	for i := range results {
		if r := &results[i]; r.missesItsMaze() && slipped[r.Maze.Path] {
			r.excuse = fmt.Sprintf("the mistake in %s; mend that first", filepath.Base(r.Maze.Path))
		}
	}
}

// findFits tries the paths whose faults have no known cause in the other mazes of their folder.
func findFits(ctx context.Context, results []Result) error {
	wrong := map[string][]*Result{}
	for i := range results {
		if r, folder := &results[i], filepath.Dir(results[i].Path); r.missesItsMaze() && len(wrong[folder]) < mostPathsTried {
			wrong[folder] = append(wrong[folder], r)
		}
	}
	for _, maze := range results {
		paths := wrong[filepath.Dir(maze.Path)]
		if maze.Rows == 0 || !slices.ContainsFunc(paths, func(r *Result) bool { return r.excuse == "" && r.Maze.Path != maze.Path }) {
			continue
		}
		document, err := persistence.ReadFile(ctx, maze.Path)
		if err != nil {
			continue
		}
		for _, r := range paths {
			if _, findings, err := CheckPath(ctx, r.File, document.Maze); r.excuse == "" && err == nil && findings.OK() {
				r.excuse = fmt.Sprintf("the path fits %s; was the right maze solved?", filepath.Base(maze.Path))
			}
		}
	}
	return ctx.Err()
}
