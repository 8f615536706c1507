package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"maze/internal/course/assignment"
	"maze/internal/course/gradebook"
	"maze/internal/course/judge"
	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/roster"
	"maze/internal/course/sandbox"
	"maze/internal/course/similar"
	"maze/internal/course/submission"
	"maze/internal/disk"
	"maze/model/progress"
)

// While one student's program runs, the next one's is built.
const studentsPerCore = 2

// A cache pays from so many builds.
const fewestToShareACache = 8

// Grading says which class to grade, and how.
type Grading struct {
	Download         string // a course platform's, or a folder of students' folders
	Folder           string // for the marks
	Suite            *assignment.Suite
	Merge            gradebook.Merge
	Extras           gradebook.Extras // in place of those that the folder has, as far as they are given
	AllowsUnconfined bool             // the programs may run where they cannot be confined
	// Update is given the class first with the results that are known, and then whenever a student is done.
	// It is called from any goroutine, but never twice at once, and may keep what it is given.
	Update func(results.Class)
}

// Grade tests a class. Results are kept in its folder as they come, so that grading again, even after an
// interruption, tests only what is new or has changed. A student who cannot be tested stops nobody else.
func Grade(ctx context.Context, how Grading) (results.Class, error) {
	openLines, err := judge.Vet(how.Suite)
	if err != nil {
		return results.Class{}, err
	}
	if wouldHideAStudent(how.Download, how.Folder) {
		return results.Class{}, fmt.Errorf("%s is part of the class; name a new folder for the reports", how.Folder)
	}
	ctx, err = sandbox.Admit(ctx, sandbox.Need{IsClass: true, AllowsUnconfined: how.AllowsUnconfined})
	if err != nil {
		return results.Class{}, err
	}
	download, err := submission.OpenClass(ctx, how.Download, how.Folder)
	if err != nil {
		return results.Class{}, err
	}
	defer func() { _ = download.Close() }() // it was only read
	if len(download.Students) == 0 {
		return results.Class{}, fmt.Errorf("%s holds no student's folder, archive or file", how.Download)
	}
	err = checkRoster(how.Extras.Roster, download)
	if err != nil {
		return results.Class{}, err
	}
	g := &grading{Grading: how, handedIn: map[*gradebook.Entry]gradebook.HandedIn{}}
	err = g.enrol(progress.Silent(ctx), download)
	if err != nil {
		return results.Class{}, err
	}
	g.recall(openLines)
	err = g.testTheRest(ctx)
	if err != nil {
		return g.class, err
	}
	g.results.Tidy()
	g.class.Similar, err = similar.Pairs(progress.Silent(ctx), g.class.Students, g.Extras.Starter)
	return g.class, err
}

// checkRoster refuses one that does not fit, before any mark is touched.
func checkRoster(r results.Roster, download *submission.Class) error {
	class := results.Class{Roster: r}
	for _, s := range download.Students {
		class.Students = append(class.Students, results.Student{Name: s.Name, ID: s.ID, Folder: s.Folder, FeedbackName: s.FeedbackName})
	}
	_, err := roster.Of(class)
	return err
}

// wouldHideAStudent is true for a report folder that is the class's own, or lies in it with someone
// else's files. A report folder is left out of the class.
func wouldHideAStudent(class, folder string) bool {
	below, err := filepath.Rel(disk.FS{}.RealName(class), disk.FS{}.RealName(folder))
	if err != nil || !filepath.IsLocal(below) {
		return false
	}
	entries, _ := os.ReadDir(folder)
	return below == "." || (len(entries) > 0 && !gradebook.Exists(folder))
}

func className(path string) string {
	info, err := os.Stat(path)
	name := filepath.Base(path)
	if err == nil && !info.IsDir() {
		return name[:len(name)-len(filepath.Ext(name))]
	}
	return name
}

// grading is one pass over a class.
type grading struct {
	Grading
	book     *gradebook.Book
	results  *gradebook.Results
	handedIn map[*gradebook.Entry]gradebook.HandedIn // of those whose work is the download's
	daysLate map[string]int                          // by folder

	mutex sync.Mutex
	class results.Class
}

func (g *grading) enrol(ctx context.Context, download *submission.Class) error {
	path, err := filepath.Abs(g.Download)
	if err != nil {
		return err
	}
	d := gradebook.Download{Name: className(path), Path: path, PassedOver: download.PassedOver}
	d.Students = make([]gradebook.HandedIn, len(download.Students))
	err = progress.Each(ctx, len(d.Students), runtime.GOMAXPROCS(0), func(ctx context.Context, i int) error {
		work, _ := download.Students[i].Digest(ctx) // if it cannot be read, its build will say so
		d.Students[i] = gradebook.HandedIn{Submission: download.Students[i], Work: work}
		return nil
	})
	if err != nil {
		return err
	}
	g.book, err = gradebook.Open(g.Folder)
	if err != nil {
		return err
	}
	entries, err := g.book.Enrol(d, g.Suite, g.Merge)
	for i, e := range entries {
		if e != nil {
			g.handedIn[e] = d.Students[i]
		}
	}
	g.results = g.book.Results(g.Suite)
	if err == nil {
		err = gradebook.KeepExtras(g.Folder, g.Extras)
	}
	if err == nil {
		g.Extras, err = g.book.Extras()
	}
	return err
}

// student adds what the roster knows of an entry.
func (g *grading) student(e *gradebook.Entry, result *results.Result) results.Student {
	student := g.book.Student(e, result)
	if g.daysLate[e.Folder] > 0 {
		student.Late, student.DaysLateByRoster = true, g.daysLate[e.Folder]
	}
	return student
}

// recall begins the class with the results that its folder has.
func (g *grading) recall(notes []string) {
	g.class = g.book.Class(g.Suite)
	g.class.Confinement, g.class.Notes = Confinement(), append(notes, g.class.Notes...)
	g.class.Roster = g.Extras.Roster
	fit, _ := roster.Of(g.class) // the reports tell of one that no longer fits
	if fit != nil {
		g.daysLate = fit.DaysLate()
	}
	for i, e := range g.book.Entries() {
		student, isInDownload := g.handedIn[e]
		isUnreadable := isInDownload && student.Work == ""
		switch {
		case isUnreadable:
		case g.book.Released(e) != nil:
			g.class.Students[i] = g.student(e, g.book.Released(e))
		default:
			g.class.Students[i] = g.student(e, g.results.Load(e))
		}
	}
	g.Update(g.class)
}

func (g *grading) testTheRest(ctx context.Context) error {
	var untested []int
	for i, student := range g.class.Students {
		if student.Result == nil {
			untested = append(untested, i)
		}
	}
	// Without any compiler nobody is marked, not even those whose work needs none. A suite's command may bring its own.
	err := lang.NeedToolchain()
	if err != nil && len(untested) > 0 && g.Suite.Build.Command == "" {
		return err
	}
	j := job{suite: g.Suite, isInClass: true}
	if len(untested) >= fewestToShareACache {
		folder, remove, err := sandbox.TempFolder("cache")
		if err != nil {
			return err
		}
		defer remove()
		j.cache = folder
	}
	var lacking atomic.Int64 // how many have needed a toolchain that is not here
	return progress.Each(ctx, len(untested), studentsPerCore*runtime.GOMAXPROCS(0), func(ctx context.Context, n int) error {
		e := g.book.Entries()[untested[n]]
		result, err := g.test(ctx, j, e)
		_, lacksToolchain := errors.AsType[*project.NoToolchainError](err)
		_, isRefused := errors.AsType[*sandbox.Refusal](err)
		// One student's language stops nobody else, but that of most of the class does.
		isMostOfClass := lacksToolchain && 2*lacking.Add(1) > int64(len(g.book.Entries()))
		if ctx.Err() != nil || isMostOfClass || isRefused {
			return errors.Join(err, ctx.Err())
		}
		student := g.student(e, result)
		if err != nil {
			student = g.student(e, nil)
			student.Trouble = err.Error()
		}
		g.record(untested[n], student)
		return nil
	})
}

// test marks a student's work, from the download or else from the folder's copy, and keeps all that goes with the mark.
func (g *grading) test(ctx context.Context, j job, e *gradebook.Entry) (result *results.Result, err error) {
	defer func() {
		fault := recover() // a mistake of ours that one program brings out must not end the class
		if fault != nil {
			err = fmt.Errorf("the tester has failed (%v)", fault)
		}
	}()
	student, isInDownload := g.handedIn[e]
	switch {
	case isInDownload && student.Work != "":
		j.handedIn = student.Submission
		err = g.book.KeepWork(student)
		_, isPastALimit := errors.AsType[*project.Fault](err)
		if isPastALimit {
			err = nil // the build will say so
		}
	case isInDownload:
		_, err = student.Digest(ctx)
		return nil, cmp.Or(err, errors.New("the work could not be read"))
	case g.book.WorkOf(e) == "":
		err = errors.New("the work is neither in this download nor kept in the folder")
	default:
		j.handedIn, err = submission.Single(g.book.WorkOf(e))
	}
	if err != nil {
		return nil, err
	}
	result, _, err = j.runAndKeepProblems(ctx, filepath.Join(g.Folder, filepath.FromSlash(gradebook.RunsOf(e.Folder))))
	if err != nil {
		return nil, err
	}
	return result, g.results.Store(e, result)
}

func (g *grading) record(place int, student results.Student) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.class.Students = slices.Clone(g.class.Students) // Update may have kept the last list
	g.class.Students[place] = student
	g.Update(g.class)
}
