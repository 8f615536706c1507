package gradebook

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/course/submission"
	"maze/internal/disk"
	"maze/internal/words"
)

// Download is a class's work as it was handed to us.
type Download struct {
	Name, Path string
	Students   []HandedIn
	PassedOver []string
}

// HandedIn is one student's part of a download.
type HandedIn struct {
	submission.Submission
	Work string // its digest; "" if it cannot be read
}

// Merge says what a download is to the class that a folder holds.
type Merge uint8

// The ways to take a download.
const (
	SameClass Merge = iota // it is that class again, or it is refused
	Add                    // it has more students, or newer work
	Replace                // it takes the class's place
)

// A ConflictError refuses a grading that would drop or replace other marks.
type ConflictError struct{ Reason string }

func (e *ConflictError) Error() string { return e.Reason }

// Enrol takes a download into the class, and remembers the suite. It returns the entry of each student of the
// download, or nil for one whose newer work the class has already. On an error, no mark has been touched.
func (b *Book) Enrol(d Download, s *assignment.Suite, merge Merge) ([]*Entry, error) {
	overriding.Lock()
	defer overriding.Unlock()
	if merge == Replace && Exists(b.root) {
		err := b.putAside()
		if err != nil {
			return nil, err
		}
	}
	known := b.match(d.Students)
	if merge == SameClass {
		err := b.checkSameClass(d, known)
		if err != nil {
			return nil, err
		}
	}
	before := b.snapshot()
	isFirst := len(b.roll.Students) == 0
	entries := b.take(d, known, merge == Add && !isFirst)
	b.roll.Version, b.roll.Course, b.roll.SuiteFile = rollVersion, s.Course, s.File
	b.roll.OutOf = results.Class{Rubric: s.EmptyRubric()}.MaxScore()
	decisions, err := b.readDecisions(before)
	if err != nil {
		return nil, err
	}
	b.marking, err = b.readMarking() // a folder may have been renamed
	if err != nil {
		return nil, err
	}
	return entries, b.store(s, decisions)
}

// match returns the class's entry for each student of a download, or nil for a new one.
// A surer sign of being the same student is tried for everybody before a weaker one.
func (b *Book) match(students []HandedIn) []*Entry {
	signs := []struct {
		ofEntry   func(*Entry) string
		ofStudent func(HandedIn) []string
	}{
		{func(e *Entry) string { return e.Folder }, func(h HandedIn) []string { return []string{h.Folder} }},
		{func(e *Entry) string { return e.ID }, func(h HandedIn) []string { return []string{h.ID} }},
		{func(e *Entry) string { return e.Folder }, func(h HandedIn) []string { return h.FormerKeys }},
		// A folder that has only been renamed has the same work. A student with an ID is known by that.
		{func(e *Entry) string { return workWithoutID(e.ID, e.Work) }, func(h HandedIn) []string { return []string{workWithoutID(h.ID, h.Work)} }},
	}
	known := make([]*Entry, len(students))
	isTaken := map[*Entry]bool{}
	for _, sign := range signs {
		free := map[string][]*Entry{}
		for _, e := range b.roll.Students {
			if !isTaken[e] {
				free[sign.ofEntry(e)] = append(free[sign.ofEntry(e)], e)
			}
		}
		for i, student := range students {
			for _, key := range sign.ofStudent(student) {
				if key != "" && known[i] == nil && len(free[key]) == 1 && !isTaken[free[key][0]] {
					known[i], isTaken[free[key][0]] = free[key][0], true
				}
			}
		}
	}
	return known
}

func workWithoutID(id, work string) string {
	if id != "" {
		return ""
	}
	return work
}

func pathDigest(path string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(path))) }

// checkSameClass refuses a download that lacks students of the class, or seems to be of another assignment.
func (b *Book) checkSameClass(d Download, known []*Entry) error {
	var lacking []string
	for _, e := range b.roll.Students {
		isLate := e.IsAdded && e.Outdated == nil
		if !slices.Contains(known, e) && !isLate {
			lacking = append(lacking, e.Name)
		}
	}
	holds := fmt.Sprintf("%s holds the marks of %q", b.root, b.roll.Name)
	if len(lacking) > 0 {
		return &ConflictError{fmt.Sprintf("%s, and this download lacks %d of its %s, such as %s",
			holds, len(lacking), words.Count(len(b.roll.Students), "student"), lacking[0])}
	}
	compared, changed := 0, 0
	for i, e := range known {
		work := d.Students[i].Work
		if e == nil || e.Work == "" || work == "" {
			continue
		}
		compared++
		if work != e.Work && !slices.Contains(e.Outdated, work) {
			changed++
		}
	}
	// A few students may all hand in again, but a whole class does not.
	const fewestInAClass = 5
	isSameDownload := b.roll.Download == pathDigest(d.Path)
	switch {
	case 2*changed > compared && (!isSameDownload || (changed == compared && compared >= fewestInAClass)):
		return &ConflictError{fmt.Sprintf("%s, and this download has other work for %d of its %s", holds, changed, words.Count(len(b.roll.Students), "student"))}
	case b.isNew && len(b.roll.Students) > 0 && d.Name != b.roll.Name:
		return &ConflictError{fmt.Sprintf("%s, and this download is %q", holds, d.Name)}
	}
	return nil
}

// take brings the roll up to date with a download.
func (b *Book) take(d Download, known []*Entry, isAdded bool) []*Entry {
	if isAdded {
		b.roll.PassedOver = slices.Compact(slices.Sorted(slices.Values(slices.Concat(b.roll.PassedOver, d.PassedOver))))
	} else {
		b.roll.Name, b.roll.Download, b.roll.PassedOver = d.Name, pathDigest(d.Path), d.PassedOver
	}
	entries := make([]*Entry, len(d.Students))
	for i, student := range d.Students {
		e := known[i]
		switch {
		case e == nil:
			e = &Entry{IsAdded: isAdded}
			b.roll.Students = append(b.roll.Students, e)
		case !isAdded && slices.Contains(e.Outdated, student.Work):
			continue
		case isAdded && student.Work != e.Work && e.Work != "" && student.Work != "":
			if !e.IsAdded || e.Outdated != nil {
				e.Outdated = append(e.Outdated, e.Work)
			}
			e.IsAdded = true
		case !isAdded:
			e.IsAdded, e.Outdated = false, nil
		}
		e.update(student)
		entries[i] = e
	}
	b.keepFoldersApart()
	compare := words.NameOrder()
	slices.SortStableFunc(b.roll.Students, func(x, y *Entry) int { return compare(x.Name, y.Name) })
	return entries
}

func (e *Entry) update(student HandedIn) {
	for _, key := range append([]string{e.Folder, e.ID}, student.FormerKeys...) {
		if key != "" && key != student.Folder && key != student.ID && !slices.Contains(e.Aliases, key) {
			e.Aliases = append(e.Aliases, key)
		}
	}
	e.Name, e.ID, e.Folder, e.Late, e.Look = student.Name, student.ID, student.Folder, student.Late, student.Look
	e.FeedbackName = student.FeedbackName
	if student.Work != "" { // work that cannot be read today is not other work
		e.Work = student.Work
	}
}

// keepFoldersApart is for two downloads that each have a folder of one name, but in other letter case.
func (b *Book) keepFoldersApart() {
	taken := map[string]bool{}
	for _, e := range b.roll.Students {
		e.Folder = submission.UniqueName(e.Folder, taken)
	}
}

func (b *Book) store(s *assignment.Suite, decisions map[string]*decision) error {
	if b.isNew && len(b.released) > 0 {
		report, err := os.ReadFile(b.path(releasedName))
		if err == nil {
			err = b.saveText(releasedCopyName, report)
		}
		if err != nil {
			return err
		}
	}
	if s.File != "" {
		err := b.saveText(suiteFolder+"/"+s.File, []byte(s.Text))
		if err != nil {
			return err
		}
	}
	err := b.saveJSON(decisionsName, decisions)
	if err != nil {
		return err
	}
	b.isNew = false
	return b.saveJSON(rollName, b.roll)
}

// KeepWork copies a student's work into the folder, so that it can be marked again without its download.
func (b *Book) KeepWork(student HandedIn) error {
	folder := filepath.Join(b.path(workFolder), student.Work)
	if disk.Exists(folder) {
		return nil
	}
	err := os.MkdirAll(b.path(workFolder), 0o777)
	if err != nil {
		return err
	}
	// A copy gets its name only once it is whole.
	unfinished, err := os.MkdirTemp(b.path(workFolder), "copy-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(unfinished) }()
	err = student.CopyTo(filepath.Join(unfinished, "work"))
	if err != nil {
		return err
	}
	_ = os.Rename(filepath.Join(unfinished, "work"), folder) // it fails if a student with the same work came first
	return nil
}
