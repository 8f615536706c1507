package grade

import (
	"cmp"

	"maze/persistence"
)

// pairing finds the maze for a path file among the files of its folder.
type pairing struct {
	byName   map[string]*File
	fallback *File // the one candidate for a path whose named maze is absent
}

func newPairing(files []File) pairing {
	p := pairing{byName: map[string]*File{}}
	var candidates, unnumbered []*File
	for _, file := range files {
		if file.Kind != persistence.KindMaze {
			continue
		}
		name := file.Name()
		if rival := p.byName[name.Maze]; rival == nil || name.Exact || file.IsCourseFile() && !rival.IsCourseFile() {
			p.byName[name.Maze] = &file
		}
		if name.Copy != "" {
			p.byName[name.Maze+" "+name.Copy] = &file
		}
		if file.IsCourseFile() {
			if candidates = append(candidates, &file); !name.IsMaze() {
				unnumbered = append(unnumbered, &file)
			}
		}
	}
	// A maze with a number of its own is not the absent one, unless there is no other.
	if len(candidates) > 1 {
		candidates = unnumbered
	}
	if len(candidates) == 1 {
		p.fallback = candidates[0]
	}
	return p
}

func (p pairing) pair(path *File) {
	name := path.Name()
	if path.Maze = cmp.Or(p.byName[name.Maze+" "+name.Copy], p.byName[name.Maze]); path.Maze == nil {
		path.Maze, path.Guessed = p.fallback, p.fallback != nil
	}
}

// arrange pairs a folder's files, and puts each maze before its paths and paths without a maze last.
func arrange(files []File) (arranged []File) {
	pairs, pathsOf := newPairing(files), map[string][]File{}
	for _, file := range files {
		if file.Kind == persistence.KindPath {
			pairs.pair(&file)
			pathsOf[file.mazePath()] = append(pathsOf[file.mazePath()], file)
		}
	}
	for _, file := range files {
		if file.Kind == persistence.KindMaze {
			arranged = append(append(arranged, file), pathsOf[file.Path]...)
		}
	}
	return append(arranged, pathsOf[""]...)
}

func (f File) mazePath() string {
	if f.Maze == nil {
		return ""
	}
	return f.Maze.Path
}
