package tester

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"maze/internal/disk"
	"maze/internal/marks"
	"maze/internal/submission"
	"maze/internal/suite"
	"maze/model/progress"
)

// A student's test spends about two thirds of its time waiting for the clock's next second, so more
// students are tested at once than there are cores.
const studentsPerCore = 4

// Grade tests a class: a course platform's download, or a folder of students' folders. Results are
// kept in a folder as they come, so that grading again, even after an interruption, tests only what
// is new or has changed.
//
// update is given the class first with the results that are known, and then whenever a student is done.
// It is called from any goroutine, but never twice at once, and may keep what it is given.
func Grade(ctx context.Context, path, folder string, s *suite.Suite, update func(marks.Class)) (marks.Class, error) {
	if wouldHideAStudent(path, folder) {
		return marks.Class{}, fmt.Errorf("%s is part of the class; name a new folder for the reports", folder)
	}
	roster, err := submission.OpenClass(ctx, path, append(reportFoldersIn(path), folder)...)
	if err != nil {
		return marks.Class{}, err
	}
	defer func() { _ = roster.Close() }() // it was only read
	if len(roster.Students) == 0 {
		return marks.Class{}, fmt.Errorf("%s holds no student's folder, archive or file", path)
	}
	overrides, err := readOverrides(folder)
	if err != nil {
		return marks.Class{}, err
	}
	results, err := openCache(folder, s)
	if err != nil {
		return marks.Class{}, err
	}

	g := &grading{suite: s, handedIn: roster.Students, cache: results, update: update}
	g.class = marks.Class{Name: className(path), Course: string(s.Course), Rubric: s.EmptyRubric(), Confinement: Confinement()}
	for _, handedIn := range roster.Students {
		student := marks.Student{Name: handedIn.Name, ID: handedIn.ID, Folder: handedIn.Folder}
		student.Override = overrides.Marks[overrideKey(student)]
		g.class.Students = append(g.class.Students, student)
	}
	err = g.recall(progress.Silent(ctx))
	if err == nil {
		err = g.testTheRest(ctx)
	}
	if err == nil {
		results.keepOnly(g.keys)
	}
	return g.class, err
}

// wouldHideAStudent is true for a report folder that is the class's own, or lies in it with someone
// else's files. A report folder is left out of the class.
func wouldHideAStudent(class, folder string) bool {
	below, err := filepath.Rel(disk.FS{}.RealName(class), disk.FS{}.RealName(folder))
	if err != nil || !filepath.IsLocal(below) {
		return false
	}
	entries, _ := os.ReadDir(folder)
	return below == "." || (len(entries) > 0 && !hasCache(folder))
}

// reportFoldersIn finds what earlier gradings have written into a class's folder.
func reportFoldersIn(class string) (folders []string) {
	entries, _ := os.ReadDir(class) // an archive has none
	for _, entry := range entries {
		folder := filepath.Join(class, entry.Name())
		if hasCache(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

func className(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	info, err := os.Stat(absolute)
	name := filepath.Base(absolute)
	if err == nil && !info.IsDir() {
		return name[:len(name)-len(filepath.Ext(name))]
	}
	return name
}

// grading is one pass over a class.
type grading struct {
	suite    *suite.Suite
	handedIn []submission.Submission
	cache    *cache
	keys     []string // in the cache, for each student; "" where a submission has no digest
	update   func(marks.Class)

	mutex sync.Mutex
	class marks.Class
}

func (g *grading) recall(ctx context.Context) error {
	g.keys = make([]string, len(g.handedIn))
	err := progress.Each(ctx, len(g.handedIn), runtime.GOMAXPROCS(0), func(ctx context.Context, i int) error {
		digest, err := g.handedIn[i].Digest(ctx)
		if err == nil { // if it cannot be read, its build will say so
			g.keys[i] = g.cache.key(digest)
			g.class.Students[i].Result = g.cache.load(g.keys[i])
		}
		return nil
	})
	if err == nil {
		g.update(g.class)
	}
	return err
}

func (g *grading) testTheRest(ctx context.Context) error {
	var untested []int
	for i, student := range g.class.Students {
		if student.Result == nil {
			untested = append(untested, i)
		}
	}
	return progress.Each(ctx, len(untested), studentsPerCore*runtime.GOMAXPROCS(0), func(ctx context.Context, n int) error {
		i := untested[n]
		result, err := testInTemporaryFolder(ctx, g.handedIn[i], g.suite)
		if err != nil {
			return fmt.Errorf("%s: %w", g.handedIn[i].Name, err)
		}
		g.record(i, result)
		return g.cache.store(g.keys[i], result)
	})
}

func (g *grading) record(place int, result *marks.Result) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.class.Students = slices.Clone(g.class.Students) // update may have kept the last list
	g.class.Students[place].Result = result
	g.update(g.class)
}
