package submission

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
)

// A program with such a name is the teacher's, or a compiler left it.
var nobodysName = regexp.MustCompile(`(?i)^(a|maze|readme|handout|assignment)$`)

// A script with such a name is the teacher's.
var teachersScript = regexp.MustCompile(`(?i)^((auto)?grade(r|s|_?all)?|grading|mark(er|ing)?_all|check(er)?|run(ner|_?all)?|tests?(er)?|plot|draw|unzip|rename|setup)([ _-].*)?\.py$`)

// isTeachers is true of a script that lies beside the students' work to grade or draw it.
func isTeachers(f file) bool {
	if !f.isLoose() || f.err != nil {
		return false
	}
	isUnnamedScript := project.Extension(f.name) == "" && string(f.head(2)) == "#!"
	return teachersScript.MatchString(f.name) || isUnnamedScript
}

// allLabels adds labels for the tops that no platform named: each folder or program is a student.
func (d download) allLabels() map[string][]label {
	platform := ""
	for _, labels := range d.labels {
		platform = max(platform, labels[0].layout.platform)
	}
	hasHeader := map[string]bool{}
	for top, f := range d.tops {
		if f.isLoose() && lang.IsHeader(top) {
			hasHeader[project.Stem(top)] = true
		}
	}

	all := maps.Clone(d.labels)
	for top, f := range d.tops {
		if all[top] != nil || project.IsDrawer(top) {
			continue
		}
		l := label{student: top}
		if f.isLoose() {
			l = label{student: looseTitle(top), ownName: top}
			isLibrary := lang.IsSource(top) && hasHeader[l.student] && f.err == nil && !f.outline().HasMain
			isNobodys := nobodysName.MatchString(l.student) && !lang.IsSource(top) && !isArchive(top)
			if isLibrary || isNobodys || d.isLoneTool(f) || lang.IsHeader(top) || !mayBeWork(f) {
				continue
			}
		}
		l.key = l.student
		l.folder = l.student
		if platform != "" {
			l.doubt = fmt.Sprintf("%s did not name %s, so it may be no student's work.", platform, project.EntryName(top))
		}
		all[top] = []label{l}
	}

	// ann.h goes with ann.cpp.
	owners := map[string]label{}
	for top, labels := range all {
		if lang.IsSource(top) {
			owners[project.Stem(top)] = labels[0]
		}
	}
	for top, f := range d.tops {
		owner, hasOwner := owners[project.Stem(top)]
		if f.isLoose() && lang.IsHeader(top) && all[top] == nil && hasOwner {
			all[top] = []label{{key: owner.key, student: owner.student, folder: owner.folder, ownName: top}}
		}
	}
	return all
}

// isLoneTool is true of a script that plots or starts programs, where no student has handed in a loose file of its kind.
func (d download) isLoneTool(f file) bool {
	if !f.isLoose() || f.err != nil || !lang.IsSource(f.name) || !f.outline().IsTool {
		return false
	}
	return !slices.ContainsFunc(d.files, func(other file) bool {
		isAlike := other.isLoose() && project.Extension(other.name) == project.Extension(f.name)
		return isAlike && other.name != f.name && !isTeachers(other)
	})
}

// looseTitle is whose a loose file is: dan, for dan.zip, dan.cpp.gz or dan.cpp.txt.
func looseTitle(name string) string {
	title := withoutArchiveExtension(name)
	if holdsFiles(name) && !isCompressed(name) {
		return title
	}
	if slices.Contains([]string{".txt", ".exe", ".out"}, project.Extension(title)) {
		title = project.Stem(title)
	}
	if lang.IsSource(title) {
		title = project.Stem(title)
	}
	return strings.TrimSpace(title)
}

// mayBeWork is true of code, an archive, an executable, and a program saved as text.
func mayBeWork(f file) bool {
	switch {
	case isFolderName(f.name) || isIrrelevant(f.name) || isTeachers(f):
		return false
	case lang.IsCode(f.name) || holdsFiles(f.name):
		return true
	}
	return project.SystemOf(f.name, f.head(4)) != "" || lang.IsMisnamedProgram(f.name, f.head(project.MostText))
}
