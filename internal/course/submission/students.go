package submission

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
)

// A piece is a file of a download, with whose it is. Here ownName is the file's whole name in
// the student's work.
type piece struct {
	file
	label
}

func (p piece) isFile() bool { return !p.isRecord && !isFolderName(p.name) }

// students puts each student's newest files together, under their own names.
func (d download) students() (students []Submission, passedOver []string) {
	owners := d.piecesByOwner()
	looseHeaders := map[string]bool{}
	for top, f := range d.tops {
		if f.isLoose() && lang.IsHeader(top) && d.labels[top] == nil {
			looseHeaders[project.LooseName(top)] = true
		}
	}
	used := map[string]bool{}
	folders := map[string]bool{}
	var compare func([]Submission)
	for _, pieces := range owners {
		s, kept := newStudent(pieces)
		s.Folder = UniqueName(s.Folder, folders)
		s.FormerKeys = d.formerKeys(slices.Concat(kept, pieces))
		header := missingInclude(kept, looseHeaders)
		if header != "" {
			s.Look = append(s.Look, fmt.Sprintf("The work includes %s, which lies loose in the download and went to no student.", header))
		}
		for _, p := range kept {
			used[p.name] = true
		}
		if pieces[0].layout.compare != nil {
			compare = pieces[0].layout.compare
		}
		students = append(students, s)
	}
	if compare != nil {
		compare(students)
	}
	dropKeysInUse(students)

	passedOver = slices.Clone(d.outside)
	for _, f := range d.files {
		isRecord := slices.ContainsFunc(d.labels[topOf(f.name)], func(l label) bool { return l.isRecord })
		if !used[f.name] && !isRecord && !isFolderName(f.name) {
			passedOver = append(passedOver, d.wrapper+f.name)
		}
	}
	slices.Sort(passedOver)
	return students, passedOver
}

// piecesByOwner has a list for each student, in the download's order.
func (d download) piecesByOwner() [][]piece {
	labels := d.allLabels()
	files := slices.Clone(d.files)
	for _, top := range slices.Sorted(maps.Keys(labels)) {
		_, found := d.tops[top]
		if !found { // an index names it
			files = append(files, file{name: top + "/", err: errors.New("it is missing from the download")})
		}
	}
	var owners [][]piece
	places := map[string]int{}
	for _, f := range files {
		top, rest, _ := strings.Cut(f.name, "/")
		for _, l := range labels[top] {
			if l.key == "" {
				continue
			}
			_, known := places[l.key]
			if !known {
				places[l.key] = len(owners)
				owners = append(owners, nil)
			}
			if l.ownName != "" && !f.isLoose() {
				l.ownName += "/"
			}
			l.ownName += rest
			owners[places[l.key]] = append(owners[places[l.key]], piece{f, l})
		}
	}
	return owners
}

// newStudent also returns the pieces that became the student's work.
func newStudent(pieces []piece) (s Submission, kept []piece) {
	kept, s.Look = lastAttempt(pieces)
	who := kept[0].label
	if who.layout.tidy != nil {
		var doubts []string
		kept, doubts = who.layout.tidy(kept)
		s.Look = append(s.Look, doubts...)
	}
	s.Name = cmp.Or(project.EntryName(who.student), who.id) // Canvas drops the letters that it cannot spell
	s.ID = who.id
	s.Folder = who.folder
	s.Late = slices.ContainsFunc(pieces, func(p piece) bool { return p.late })

	copies := map[string]int{}
	for _, p := range kept {
		if moodleFiles.MatchString(p.folder) && !moodleFiles.MatchString(s.Folder) {
			s.Folder = p.folder // rather than their comments' folder
		}
		if p.doubt != "" && !slices.Contains(s.Look, p.doubt) {
			s.Look = append(s.Look, p.doubt)
		}
		s.FeedbackName = cmp.Or(s.FeedbackName, p.feedbackName)
		f := p.file
		f.name = cmp.Or(p.ownName, f.name)
		if p.isFile() && !isLitter(f.name) {
			f.name = unusedName(f.name, copies)
			s.files = append(s.files, f)
		} else if isFolderName(f.name) && f.err != nil {
			s.files = append(s.files, f)
		}
	}
	return s, kept
}

// unusedName keeps both of two files with one name, as a browser would.
func unusedName(wanted string, copies map[string]int) string {
	ending := path.Ext(wanted)
	name := wanted
	for copies[name] > 0 {
		name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(wanted, ending), copies[wanted], ending)
		copies[wanted]++
	}
	copies[name]++
	return name
}

// UniqueName differs from those taken even where letter case does not count.
func UniqueName(wanted string, taken map[string]bool) string {
	name := safeName(wanted)
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s (%d)", safeName(wanted), n)
	}
	taken[strings.ToLower(name)] = true
	return name
}
