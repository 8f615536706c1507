package submission

import (
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
)

// A download is the files of a class. The first part of a file's name, its top, says whose it is.
type download struct {
	name    string   // of the folder or archive that holds the files
	wrapper string   // the folders that were taken off every name
	files   []file   // sorted by name; a name that ends in a slash is a folder
	outside []string // files that are no part of the class

	tops   map[string]file    // the first file under each top
	labels map[string][]label // for the tops that a platform named
}

// Folders of one project, which no student is called.
var projectFolder = regexp.MustCompile(`(?i)^(src|sources?|includes?|headers?|libs?|scripts?|tools?|utils?|tests?|docs?|examples?|samples?|old|backup|mazedrawer.*|(v|version|part|step|stage)[ _-]?\d+|.*\.xcodeproj)$`)

// newDownload finds the class among all the files of a folder or an archive.
func newDownload(name string, files []file) download {
	files, strays := withoutMarks(files)
	d := download{name: name, files: withoutLitter(files), outside: strays}
	slices.SortStableFunc(d.files, inNameOrder)
	return d.labelled().unwrapped()
}

// withoutLitter keeps the folder that held the litter, as that may be all that shows a student.
func withoutLitter(files []file) []file {
	var kept []file
	for _, f := range files {
		parts := strings.Split(f.name, "/")
		litter := slices.IndexFunc(parts, toolFolder.MatchString)
		if litter > 0 {
			f = file{name: strings.Join(parts[:litter], "/") + "/"}
		}
		if litter != 0 && f.name != "" {
			kept = append(kept, f)
		}
	}
	return kept
}

func topOf(name string) string {
	top, _, _ := strings.Cut(name, "/")
	return top
}

func (f file) isLoose() bool { return !strings.Contains(f.name, "/") }

// unwrapped leaves out the folders that hold all the rest, as when a class's folder was zipped.
func (d download) unwrapped() download {
	first := slices.IndexFunc(d.files, func(f file) bool { return !f.isLoose() })
	if first < 0 || len(d.labels) > 0 || strings.Count(d.wrapper, "/") == maxFolders {
		return d
	}
	top := topOf(d.files[first].name)
	inner := download{name: top, wrapper: d.wrapper + top + "/", outside: slices.Clone(d.outside)}
	hasNeighbours := false
	for _, f := range d.files {
		rest, inside := strings.CutPrefix(f.name, top+"/")
		wasUnpackedHere := f.isLoose() && withoutArchiveExtension(f.name) == top
		switch {
		case inside && rest != "":
			f.name = rest
			inner.files = append(inner.files, f)
		case inside && f.err != nil:
			return d // we do not know all that it holds
		case inside:
		case wasUnpackedHere || f.isLoose() && !project.ListsSources(f.name) && (!mayBeWork(f) || d.isLoneTool(f)):
			hasNeighbours = true
			inner.outside = append(inner.outside, d.wrapper+f.name)
		default:
			return d
		}
	}
	inner = inner.labelled().unwrapped()
	if !inner.looksLikeClass() {
		return d // a class of one
	}
	if hasNeighbours && len(inner.labels) == 0 && inner.countWork() < moreThanAProjectHas {
		return d // a project beside its README
	}
	return inner
}

// A teacher's own solution may lie beside the students' folders.
const moreThanAProjectHas = 5

// looksLikeClass is true if a platform named the files, or if several folders or archives hold
// sources and nothing shows that they are one project.
func (d download) looksLikeClass() bool {
	oneProject := slices.ContainsFunc(d.files, func(f file) bool {
		return f.isLoose() && !isTeachers(f) && !d.isLoneTool(f) && (lang.IsCode(withoutArchiveExtension(f.name)) || project.ListsSources(f.name) || project.Extension(f.name) == ".sln")
	})
	withWork := d.countWork()
	return len(d.labels) > 0 || withWork >= moreThanAProjectHas || withWork >= 2 && !oneProject
}

// countWork counts the archives, and the folders with sources, that are not named like a project's.
func (d download) countWork() int {
	withWork := map[string]bool{}
	for _, f := range d.files {
		top := topOf(f.name)
		isWork := holdsFiles(f.name) || lang.IsSource(f.name) && !f.isLoose()
		if isWork && !project.IsDrawer(f.name) && !projectFolder.MatchString(top) && !project.BuildFolder.MatchString(top) {
			withWork[withoutArchiveExtension(top)] = true
		}
	}
	return len(withWork)
}
