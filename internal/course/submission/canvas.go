package submission

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
)

const (
	canvasOwner = `[^_]*(?:_(?:\d*[^_\d][^_]*)?)*?` // Canvas allows no _12_ in a name
	canvasFile  = `_(?:(\d+)_(.+)|((?:text|link)\.html))$`
)

var (
	// lastfirst_USERID_FILEID_NAME, with LATE_ before the user's ID where it applies.
	canvasName = regexp.MustCompile(`^((` + canvasOwner + `)_(LATE_|late_)?(\d+))` + canvasFile)
	// The same for a group whose name ends in a number: team_2.
	canvasGroup = regexp.MustCompile(`^((` + canvasOwner + `_\d+)_(LATE_|late_)?(\d+))` + canvasFile)
	// anon_ANONID_FILEID_NAME, perhaps after LATE_.
	canvasAnonymous = regexp.MustCompile(`^(LATE_)?(anon_([A-Za-z0-9]+))` + canvasFile)
	// backup_2024_10_05.zip and maze_100_200_1.txt, which only look like Canvas's.
	notCanvas = regexp.MustCompile(`^\D*_20\d\d_[01]\d_[0-3]\d\b|^(?i:maze|path)[\d_][^.]*(\.txt)?$`)
	// Canvas's mark on a name that was handed in before: Stack-1.h, and after -7 a UUID.
	canvasVersion = regexp.MustCompile(`^(.+)-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.[A-Za-z7][^.-]*)*)$`)
	// The first release knew no name with both a digit and an underscore.
	formerCanvasOwner = regexp.MustCompile(`^([^_]*|\D*)$`)
)

// number is 0 for what is no number.
func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

func readAnonymousCanvas(d download) map[string][]label {
	return d.ifMost(d.labelMatches(canvasAnonymous, func(match []string) label {
		late, name, id, fileID, ownName := match[1], match[2], match[3], match[4], match[5]+match[6]
		l := label{key: name, student: name, id: id, folder: name, late: late != "", order: number(fileID), ownName: ownName}
		l.feedbackName = canvasFeedbackName(name, fileID)
		return l
	}))
}

func canvasLabel(match []string) label {
	folder, name, late, id, fileID, ownName := match[1], match[2], match[3], match[4], match[5], match[6]+match[7]
	l := label{key: name + "/" + id, student: name, id: id, folder: folder, late: late != "", order: number(fileID), ownName: ownName}
	l.feedbackName = canvasFeedbackName(name+"_"+id, fileID)
	if formerCanvasOwner.MatchString(name) {
		l.formerID = id
	}
	return l
}

// canvasFeedbackName is "" for typed text, which has no file to attach a comment to.
func canvasFeedbackName(owner, fileID string) string {
	if fileID == "" {
		return ""
	}
	return owner + "_" + fileID + "_feedback.html"
}

func readCanvas(d download) map[string][]label {
	labels := d.labelMatches(canvasName, canvasLabel)
	groups := d.labelMatches(canvasGroup, canvasLabel)
	isPerson := map[string]bool{}
	for top, person := range labels {
		if groups[top] == nil {
			isPerson[person[0].key] = true
		}
	}
	for top, group := range groups {
		person := labels[top]
		if person == nil {
			labels[top] = group
		} else if !isPerson[person[0].key] && isGroup(person[0], group[0]) {
			group[0].formerID = person[0].formerID
			labels[top] = group
		}
	}
	maps.DeleteFunc(labels, func(top string, _ []label) bool {
		return notCanvas.MatchString(top)
	})
	if repeatsFileIDs(labels) {
		clear(labels)
	}
	return d.ifMost(labels)
}

// isGroup chooses between two readings of team_2_1001_51_a.cpp, in which the file could also be
// user 2's 51_a.cpp. A group's number is small beside Canvas's IDs.
func isGroup(asPerson, asGroup label) bool {
	groupNumber := number(asPerson.id)
	isTyped := asGroup.order == 0 // text.html has no file ID
	return groupNumber < 1000 && groupNumber < number(asGroup.id) && (isTyped || groupNumber < asGroup.order)
}

// repeatsFileIDs is true of cs_300_1_ann.zip and cs_300_1_bob.zip, which are not one student's.
func repeatsFileIDs(labels map[string][]label) bool {
	namesByID := map[string]string{}
	repeats := 0
	for _, top := range slices.Sorted(maps.Keys(labels)) {
		l := labels[top][0]
		id := fmt.Sprint(l.key, "/", l.order)
		if isArchive(top) && l.formerID != l.id {
			id = l.key // hw_1_2024_5001_ann.zip and hw_1_2024_5002_bob.zip are not one group's
		}
		name := nameBeforeCanvas(l.ownName, nil)
		switch {
		case !lang.IsSource(top) && !isArchive(top):
		case namesByID[id] == "":
			namesByID[id] = name
		case namesByID[id] != name:
			repeats++
		}
	}
	return repeats > 0 && 4*repeats >= len(namesByID) // a teacher may have copied a file or two
}

// withoutVersions of Stack-1-1.h are Stack-1-1.h, Stack-1.h and Stack.h.
func withoutVersions(name string) []string {
	const mostMarks = 20
	names := []string{name}
	for len(names) <= mostMarks && canvasVersion.MatchString(name) {
		name = canvasVersion.ReplaceAllString(name, "$1$2")
		names = append(names, name)
	}
	return names
}

// newestVersions gives files their own names back. Of two with one name it keeps the later upload.
func newestVersions(pieces []piece) (kept []piece, doubts []string) {
	hasMark := func(p piece) bool { return canvasVersion.MatchString(p.ownName) }
	var mentioned map[string]bool
	if slices.ContainsFunc(pieces, hasMark) {
		mentioned = mentionedNames(pieces)
	}
	newestFirst := slices.Clone(pieces)
	slices.SortStableFunc(newestFirst, func(a, b piece) int { return cmp.Compare(b.order, a.order) })
	newest := map[string]piece{}
	for _, p := range newestFirst {
		name := nameBeforeCanvas(p.ownName, mentioned)
		newer, isOlder := newest[name]
		switch {
		case !p.isLoose(): // in an archive that the teacher unpacked
			kept = append(kept, p)
		case !isOlder:
			newest[name] = p
			p.ownName = name
			kept = append(kept, p)
		case !hasMark(p) || !lang.IsSource(name): // plainly an older version
		case p.outline().HasMain != newer.outline().HasMain: // part-1.cpp and part-2.cpp
			kept = append(kept, p)
		case !p.outline().HasMain:
			doubts = append(doubts, fmt.Sprintf("%s was taken for an older version of %s, and left out.", p.ownName, newer.ownName))
		}
	}
	slices.SortStableFunc(kept, func(a, b piece) int { return inNameOrder(a.file, b.file) })
	return kept, doubts
}

// nameBeforeCanvas takes Canvas's marks off a name, unless the student's own files use one: stack-2.h.
func nameBeforeCanvas(name string, mentioned map[string]bool) string {
	names := withoutVersions(name)
	for _, candidate := range names {
		if lang.IsCode(candidate) && mentioned[project.Stem(project.LooseName(candidate))] {
			return candidate
		}
	}
	return names[len(names)-1]
}

var nameInProject = regexp.MustCompile(`[\w.+-]+\.\w+`)

// mentionedNames are the files that includes and project files name, without their extensions.
func mentionedNames(pieces []piece) map[string]bool {
	mentioned := map[string]bool{}
	for _, p := range pieces {
		var names []string
		if slices.ContainsFunc(withoutVersions(p.ownName), project.ListsSources) {
			names = nameInProject.FindAllString(string(p.head(project.MostText)), -1)
		} else if lang.IsCode(p.ownName) {
			names = includedNames(p.file)
		}
		for _, name := range names {
			mentioned[project.Stem(project.LooseName(name))] = true
		}
	}
	return mentioned
}

// includedNames are the loose names of the student's own files that a file includes.
func includedNames(f file) []string {
	var names []string
	for _, used := range f.outline().Uses {
		names = append(names, project.LooseName(used))
	}
	return names
}
