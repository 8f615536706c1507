package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"maze/internal/course/results"
	"maze/internal/words"
)

// A grader may edit overrides.json by hand, so it holds only the marks. What each was given for
// is noted in a file of ours, when we first see it.
const (
	overridesName = "overrides.json"
	decisionsName = ownFolder + "/decisions.json"
)

// overriding keeps a grading and the window from changing those two files at once.
var overriding sync.Mutex

// decision is an override, with the work and the total that it was given for.
type decision struct {
	override
	Folder string  `json:"folder"` // the student's, at the time
	Work   string  `json:"work"`
	OutOf  float64 `json:"out_of"`
	// Passed stands in for the work where the first release has marked it, which kept no digest.
	Passed *bool `json:"passed,omitempty"`
}

// applyTo gives a student the grader's mark if it still belongs to them, and else asks for a look.
func (d *decision) applyTo(student *results.Student, work string, outOf float64) {
	if d.Score == nil {
		student.Comment = d.Comment
		return
	}
	hasOtherVerdict := d.Passed != nil && student.Result != nil && *d.Passed != student.Result.OK()
	given := "The grader's mark of " + words.Points(*d.Score)
	switch {
	case d.OutOf != outOf:
		student.SetAside = fmt.Sprintf("%s was given out of %s, not %s, so it is set aside.", given, words.Points(d.OutOf), words.Points(outOf))
	case d.Work != work:
		student.SetAside = given + " was given for earlier work, so it is set aside."
	case hasOtherVerdict:
		student.SetAside = given + " was given for a program with another verdict, so it is set aside."
	default:
		student.Override = &results.Override{Score: *d.Score, Comment: d.Comment}
	}
}

// snapshot returns what each student's mark would be given for now.
func (b *Book) snapshot() map[*Entry]decision {
	now := map[*Entry]decision{}
	for _, e := range b.roll.Students {
		d := decision{Work: e.Work, OutOf: b.roll.OutOf}
		if b.Released(e) != nil {
			d.Passed = new(b.Released(e).OK())
		}
		now[e] = d
	}
	return now
}

// ErrNotEnrolled says that a folder is new, or as the first release left it, and so must be graded first.
var ErrNotEnrolled = errors.New("this class must be graded once by this version")

// Resume takes the place of Enrol for a class that is only looked at again. It writes nothing.
func (b *Book) Resume() error {
	if b.isNew {
		return ErrNotEnrolled
	}
	overriding.Lock()
	defer overriding.Unlock()
	_, err := b.readDecisions(b.snapshot())
	return err
}

// readDecisions gives each student their override. One that is new or edited was given for what the grader
// could see, which is the class as it was before.
func (b *Book) readDecisions(before map[*Entry]decision) (map[string]*decision, error) {
	lines, err := readOverrides(b.path(overridesName))
	if err != nil {
		return nil, err
	}
	earlier := map[string]*decision{}
	err = b.readJSON(decisionsName, &earlier)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	decisions, lineOf := map[string]*decision{}, map[*Entry]int{}
	for _, line := range lines {
		refuse := func(format string, arguments ...any) error {
			return errorAt(b.path(overridesName), line.number, format, arguments...)
		}
		d := earlier[line.key]
		owners := b.ownersOf(line.key, d)
		switch {
		case len(owners) == 0 && (d != nil || (b.isNew && Exists(b.root))): // its student has left, or the first release let it pass
			decisions[line.key] = cmp.Or(d, &decision{override: line.override})
			b.notes = append(b.notes, refuse("%q is no student of this class, so that mark is not used.", line.key).Error())
			continue
		case len(owners) == 0:
			return nil, refuse("%q is no student of this class; use their ID or their folder's name", line.key)
		case len(owners) > 1:
			return nil, refuse("%q is both %q and %q; use one of those names instead", line.key, owners[0].Folder, owners[1].Folder)
		case lineOf[owners[0]] > 0:
			return nil, refuse("%s has a mark on line %d already; keep one of the two", owners[0].Name, lineOf[owners[0]])
		}
		e := owners[0]
		if d == nil || d.Folder == "" || !reflect.DeepEqual(d.override, line.override) {
			seen := before[e]
			d = &decision{line.override, e.Folder, seen.Work, cmp.Or(seen.OutOf, b.roll.OutOf), seen.Passed}
			if d.Score != nil && (*d.Score < 0 || *d.Score > d.OutOf) {
				return nil, refuse("a mark must be from 0 to %s, and this is %s", words.Points(d.OutOf), words.Points(*d.Score))
			}
		}
		d.Folder, d.Work = e.Folder, cmp.Or(d.Work, e.Work)
		e.decision, decisions[line.key], lineOf[e] = d, d, line.number
	}
	return decisions, nil
}

// ownersOf returns the students whom a key may mean, by the first of several ways that finds any.
func (b *Book) ownersOf(key string, earlier *decision) (owners []*Entry) {
	var ways []func(*Entry) bool
	if earlier != nil && earlier.Folder != "" {
		ways = append(ways, func(e *Entry) bool { return e.Folder == earlier.Folder })
	}
	loose := strings.TrimSpace(key)
	ways = append(ways,
		func(e *Entry) bool { return e.Folder == key },
		func(e *Entry) bool { return e.ID == key && key != "" },
		func(e *Entry) bool { return slices.Contains(e.Aliases, key) },
		func(e *Entry) bool { return strings.EqualFold(e.Name, loose) || strings.EqualFold(e.Folder, loose) },
	)
	for _, isOwner := range ways {
		owners = slices.DeleteFunc(slices.Clone(b.roll.Students), func(e *Entry) bool { return !isOwner(e) })
		if len(owners) > 0 {
			break
		}
	}
	return owners
}

// SetOverride stores a mark for a student's work as it is now, or takes it back with nil.
func SetOverride(root string, student results.Student, mark *results.Override) error {
	overriding.Lock()
	defer overriding.Unlock()
	b, err := Open(root)
	if err != nil {
		return err
	}
	place := slices.IndexFunc(b.roll.Students, func(e *Entry) bool { return e.Folder == student.Folder })
	if place < 0 {
		return fmt.Errorf("%s is not in the class that %s holds now", student.Name, root)
	}
	decisions, err := b.readDecisions(b.snapshot())
	if err != nil {
		return err
	}
	e := b.roll.Students[place]
	maps.DeleteFunc(decisions, func(_ string, d *decision) bool { return d == e.decision })
	if mark != nil {
		// An ID stays the same when a student hands in again, but two students may have one.
		key := e.Folder
		if slices.Equal(b.ownersOf(e.ID, nil), []*Entry{e}) && e.ID != "" && decisions[e.ID] == nil {
			key = e.ID
		}
		decisions[key] = &decision{override: override{&mark.Score, mark.Comment}, Folder: e.Folder, Work: e.Work, OutOf: b.roll.OutOf}
	}
	file := overridesFile{Version: overridesVersion, Marks: map[string]override{}}
	for key, d := range decisions {
		file.Marks[key] = d.override
	}
	// The marks go first: one without its note is taken as given for the work that is here, which is right.
	err = b.saveJSON(overridesName, file)
	if err != nil {
		return err
	}
	return b.saveJSON(decisionsName, decisions)
}
