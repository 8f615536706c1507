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
	moodleName = regexp.MustCompile(`^((.*?)_(\d+)_assignsubmission_(?:file|onlinetext|comments)_?)(.*)$`)
	// lastfirst_USERID_FILEID_NAME, with LATE_ before the user's ID where it applies.
	canvasName = regexp.MustCompile(`^(([^_]*?|\D*?)_(?:LATE_|late_)?(\d+))_(?:\d+_(.+)|((?:text|link)\.html))$`)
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
func ownerOf(name string) (who owner, ownName string) {
	top, rest, inFolder := strings.Cut(name, "/")
	moodle := moodleName.FindStringSubmatch(top)
	canvas := canvasName.FindStringSubmatch(top)
	switch {
	case moodle != nil:
		who = owner{key: moodle[2] + "/" + moodle[3], name: moodle[2], id: moodle[3], folder: moodle[1], onPlatform: true}
		ownName = moodle[4]
	case canvas != nil && !isProgramOutput(top) && (!inFolder || len(canvas[3]) > 2):
		who = owner{key: canvas[2] + "/" + canvas[3], name: canvas[2], id: canvas[3], folder: canvas[1], onPlatform: true}
		ownName = canvasVersion.ReplaceAllString(canvas[4]+canvas[5], "$1")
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

// isProgramOutput keeps maze_1_path_0_0_3_4.txt from being read as a Canvas name.
func isProgramOutput(name string) bool {
	return mazeOutput.MatchString(name) && strings.HasPrefix(strings.ToLower(name), "maze_")
}

// unwrapped leaves out the folders that hold all the rest, as when a class's folder was zipped.
func (d download) unwrapped() download {
	if len(d) == 0 {
		return d
	}
	top, _, _ := strings.Cut(d[0].name, "/")
	who, _ := ownerOf(d[0].name)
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
	for _, f := range d {
		who, _ := ownerOf(f.name)
		top, _, inFolder := strings.Cut(f.name, "/")
		isWork := (isSource(f.name) || isArchive(f.name)) && !isDrawer(f.name)
		switch {
		case who.onPlatform && (len(who.id) > 2 || moodleName.MatchString(top)) && !isDated(top):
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

var date = regexp.MustCompile(`^\D*_20\d\d_\d\d?_`)

// isDated keeps backup_2024_10_05.zip from being read as a Canvas name.
func isDated(name string) bool { return date.MatchString(name) }

// students puts each student's files together, under their own names.
func (d download) students() []Submission {
	var students []Submission
	places := map[string]int{}
	folders := map[string]bool{}
	for _, f := range d {
		who, ownName := ownerOf(f.name)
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
		if strings.Contains(who.folder, "_assignsubmission_file") && !strings.Contains(students[place].Folder, "_assignsubmission_file") {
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
