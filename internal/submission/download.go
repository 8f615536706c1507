package submission

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A download is the files of a class, sorted by name. A name that ends in a slash is a folder.
type download []file

var (
	// Full Name_ID_assignsubmission_file, then perhaps _ and a file's own name.
	moodleName  = regexp.MustCompile(`^((.*?)_(\d+)_assignsubmission_(?:file|onlinetext|comments)_?)(.*)$`)
	moodleFiles = regexp.MustCompile(`_assignsubmission_file_?$`)
	// lastfirst_USERID_FILEID_NAME, with LATE_ before the user's ID where it applies.
	canvasName = regexp.MustCompile(`^(([^_]*?|\D*?)_(?:LATE_|late_)?(\d+))_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	// backup_2024_10_05.zip, which only looks like that.
	datedName = regexp.MustCompile(`^\D*_20\d\d_[01]\d_[0-3]\d\b`)
	// Canvas's mark on a file that was handed in again: Stack-1.h.
	canvasVersion = regexp.MustCompile(`-\d\d?(\.[^.]*|\.tar\.\w+)?$`)

	// Folders of one project, which no student is called.
	projectFolder = regexp.MustCompile(`(?i)^(src|sources?|includes?|headers?|libs?|tests?|docs?|examples?|samples?|old|backup|mazedrawer.*|(v|version|part|step|stage)[ _-]?\d+|.*\.xcodeproj)$`)
)

// An owner is whom a file of a download belongs to.
type owner struct {
	key, name, id, folder string
	onPlatform            bool
}

// ownerOf reads the first part of a name. What is left is the file's name in the student's own work.
func ownerOf(name string, onCanvas bool) (who owner, ownName string) {
	top, rest, inFolder := strings.Cut(name, "/")
	moodle := moodleName.FindStringSubmatch(top)
	canvas := canvasName.FindStringSubmatch(top)
	switch {
	case moodle != nil:
		who = owner{key: moodle[2] + "/" + moodle[3], name: moodle[2], id: moodle[3], folder: moodle[1], onPlatform: true}
		ownName = moodle[4]
	case canvas != nil && onCanvas:
		who = owner{key: canvas[2] + "/" + canvas[3], name: canvas[2], id: canvas[3], folder: canvas[1], onPlatform: true}
		ownName = canvasVersion.ReplaceAllString(canvas[5]+canvas[6], "$1")
	case inFolder:
		return owner{key: top, name: top, folder: top}, rest
	default:
		title := withoutArchiveExtension(top)
		if title == top {
			title = stem(top)
		}
		return owner{key: title, name: title, folder: title}, top
	}
	if inFolder && ownName != "" {
		ownName += "/"
	}
	return who, ownName + rest
}

// isFromCanvas is true if most names have Canvas's form, and each archive has an ID of its own.
// So cs_300_1_a.zip and cs_300_1_b.zip are not taken for two files of one student.
func (d download) isFromCanvas() bool {
	tops, files := map[string]bool{}, map[string]bool{}
	matching := 0
	for _, f := range d {
		top, _, _ := strings.Cut(f.name, "/")
		top = withoutArchiveExtension(top) // which may have been unpacked beside itself
		if tops[top] || mazeOutput.MatchString(top) {
			continue
		}
		tops[top] = true
		canvas := canvasName.FindStringSubmatch(top)
		if canvas == nil || datedName.MatchString(top) {
			continue
		}
		id := canvas[1] + "/" + canvas[4] + canvas[6]
		if files[id] && !isCode(top) {
			return false
		}
		files[id] = true
		matching++
	}
	return 2*matching > len(tops)
}

// unwrapped leaves out the folders that hold all the rest, as when a class's folder was zipped.
func (d download) unwrapped() download {
	if len(d) == 0 {
		return d
	}
	top, _, _ := strings.Cut(d[0].name, "/")
	who, _ := ownerOf(d[0].name, false)
	var inner download
	for _, f := range d {
		rest, inside := strings.CutPrefix(f.name, top+"/")
		if !inside || who.onPlatform {
			return d
		}
		if rest != "" {
			f.name = rest
			inner = append(inner, f)
		}
	}
	inner = inner.unwrapped()
	if !inner.looksLikeClass() {
		return d // a class of one
	}
	return inner
}

// looksLikeClass is true if a platform named the files, or if several folders or archives hold
// sources and nothing shows that they are one project.
func (d download) looksLikeClass() bool {
	withWork := map[string]bool{}
	oneProject := false
	onCanvas := d.isFromCanvas()
	for _, f := range d {
		who, _ := ownerOf(f.name, onCanvas)
		top, _, inFolder := strings.Cut(f.name, "/")
		isWork := (isSource(f.name) || isArchive(f.name)) && !isDrawer(f.name)
		switch {
		case who.onPlatform:
			return true
		case !inFolder && (isCode(top) || isProject(top) || extension(top) == ".sln"):
			oneProject = true
		case isWork && !projectFolder.MatchString(top) && !buildFolder.MatchString(top):
			withWork[who.key] = true
		}
	}
	// A teacher's own solution may lie beside the students' folders.
	const moreThanAProjectHas = 5
	return len(withWork) >= moreThanAProjectHas || len(withWork) >= 2 && !oneProject
}

// students puts each student's files together, under their own names.
func (d download) students() []Submission {
	var students []Submission
	places := map[string]int{}
	folders := map[string]bool{}
	onCanvas := d.isFromCanvas()
	for _, f := range d {
		who, ownName := ownerOf(f.name, onCanvas)
		isStray := !who.onPlatform && !strings.Contains(f.name, "/") && !isArchive(f.name) && !isSource(f.name)
		if isStray || !who.onPlatform && isDrawer(who.name) {
			continue // the handout, or a list of marks
		}
		place, known := places[who.key]
		if !known {
			place = len(students)
			places[who.key] = place
			students = append(students, Submission{Name: displayName(who), ID: who.id, Folder: uniqueName(who.folder, folders)})
		}
		if ownName != "" && !isFolderName(ownName) {
			f.name = ownName
			students[place].addFile(f)
		}
		if known && moodleFiles.MatchString(who.folder) && !moodleFiles.MatchString(students[place].Folder) {
			students[place].Folder = uniqueName(who.folder, folders) // rather than their comments' folder
		}
	}
	return students
}

// addFile keeps both of two files with one name, as a browser would.
func (s *Submission) addFile(f file) {
	ending := path.Ext(f.name)
	start := strings.TrimSuffix(f.name, ending)
	isTaken := func(other file) bool { return other.name == f.name }
	const mostToCompare = 100 // only loose files clash, and a folder may hold very many
	for n := 1; len(s.files) < mostToCompare && slices.ContainsFunc(s.files, isTaken); n++ {
		f.name = fmt.Sprintf("%s (%d)%s", start, n, ending)
	}
	s.files = append(s.files, f)
}

func displayName(who owner) string {
	if who.name == "" {
		return who.id // Canvas drops the letters that it cannot spell
	}
	return norm.NFC.String(entryName(who.name))
}

// uniqueName differs from those taken even where letter case does not count.
func uniqueName(wanted string, taken map[string]bool) string {
	name := safeName(wanted)
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s (%d)", safeName(wanted), n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

// ShortName is a student's folder's name without the ending that Moodle gives them all.
func ShortName(folder string) string { return moodleFiles.ReplaceAllString(folder, "") }
