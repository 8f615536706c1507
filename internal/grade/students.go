package grade

import (
	"path/filepath"
	"slices"
	"strings"
)

// Group is one student's folder or, with no Folder, the files that stand outside any.
type Group struct {
	Folder string
	Files  []File
}

// unwrap passes through a folder that holds only a folder of folders, as an unpacked archive does.
func (l *lister) unwrap(top string) string {
	if outer := l.scanned[top]; len(outer.files) == 0 && len(outer.subfolders) == 1 {
		if inner := l.scanned[outer.subfolders[0]]; len(inner.files) == 0 && len(inner.subfolders) > 0 {
			return l.unwrap(outer.subfolders[0])
		}
	}
	return top
}

// GroupOf returns the student's folder that holds a folder, or "". It is the one just below the
// folder that was named or, where several were, the named one.
func (l Listing) GroupOf(folder string) string {
	for _, top := range l.tops {
		below, err := filepath.Rel(top, folder)
		switch first, _, _ := strings.Cut(below, string(filepath.Separator)); {
		case err != nil || first == "..":
		case len(l.tops) > 1:
			return top
		case first != ".":
			return filepath.Join(top, first)
		}
	}
	return ""
}

// Groups sorts the files that are wanted by student. A group without files is a student who handed in none.
func (l Listing) Groups(wanted func(File) bool) []Group {
	groups, place := []Group{{}}, map[string]int{"": 0}
	for _, folder := range l.Folders {
		if name := l.GroupOf(folder); name != "" && place[name] == 0 {
			place[name], groups = len(groups), append(groups, Group{Folder: name})
		}
	}
	for _, file := range l.Files {
		if g := &groups[place[l.GroupOf(filepath.Dir(file.Path))]]; wanted(file) {
			g.Files = append(g.Files, file)
		}
	}
	hasPicture := map[string]bool{}
	for _, path := range l.Skipped {
		hasPicture[l.GroupOf(filepath.Dir(path))] = true
	}
	students := slices.DeleteFunc(slices.Clone(groups[1:]), func(g Group) bool { return len(g.Files) == 0 && !hasPicture[g.Folder] })
	// Beside one student's own files, a folder without any is just another folder.
	if len(students) > 1 || len(l.tops) > 1 {
		students = groups[1:]
	}
	if len(groups[0].Files) == 0 {
		return students
	}
	return slices.Concat(groups[:1], students)
}
