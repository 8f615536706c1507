package report

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/internal/course/roster"
	"maze/persistence"
)

// ledgerName is the file that remembers what was written into a report's folder.
const ledgerName = ".maze-grading/written.json"

// SaveClass writes a class's reports into a folder, each file whole or not at all.
//
// Without replace, it replaces only files that are still as it wrote them, since a grader may have typed
// into one. If there is another it writes nothing, and the error wraps fs.ErrExist.
func SaveClass(ctx context.Context, folder string, class results.Class, replace bool) error {
	files, err := classFiles(ctx, class)
	if err != nil {
		return err
	}
	out := openReportFolder(folder)
	err = out.inspect(listOf(files, func(file *classFile) string { return file.name }), replace)
	if err != nil {
		return err
	}
	// From here on nothing is interrupted, so that the files agree with each other.
	err = out.record(files)
	if err != nil {
		return err
	}
	for _, file := range files {
		if out.found[file.name] == file.digest {
			continue
		}
		err = out.save(file.name, file.content.Bytes())
		if err != nil {
			return err
		}
	}
	return out.removeOldPages(files)
}

// CanSaveClass returns the refusal that SaveClass would give, as far as it is known before a class is graded.
func CanSaveClass(folder string, replace bool) error {
	names := append(slices.Collect(maps.Keys(classWriters)), feedbackArchive)
	return openReportFolder(folder).inspect(names, replace)
}

// reportFolder is the folder of a class's reports. Its files go by their names below it, with slashes.
type reportFolder struct {
	root    string
	written map[string][]string // the digests that a file has if it is ours
	found   map[string]string   // the digests of the files that inspect found
}

func openReportFolder(root string) *reportFolder {
	f := &reportFolder{root: root, found: map[string]string{}}
	// Without a ledger that can be read, no file counts as ours, which is the safe side.
	ledger, _ := os.ReadFile(f.path(ledgerName))
	_ = json.Unmarshal(ledger, &f.written)
	return f
}

func (f *reportFolder) path(name string) string {
	return filepath.Join(f.root, filepath.FromSlash(name))
}

func (f *reportFolder) isOurs(name string) bool {
	found, exists := f.found[name]
	return exists && slices.Contains(f.written[name], found)
}

func digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func isPagePath(name string) bool {
	matches, _ := path.Match(path.Join(feedbackFolder, "*", feedbackFile), name)
	return matches && fs.ValidPath(name) && filepath.IsLocal(name)
}

// inspect reads the named files and the pages of earlier runs, and refuses any that must not be replaced.
func (f *reportFolder) inspect(names []string, replace bool) error {
	root, err := os.Stat(f.root)
	if err == nil && !root.IsDir() {
		return fmt.Errorf("cannot write into %s: it is not a folder", f.root)
	}
	for name := range f.written {
		if isPagePath(name) || name == roster.FileName {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		err = f.inspectFile(name, replace)
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *reportFolder) inspectFile(name string, replace bool) error {
	const ownerMayWrite = 0o200
	file := f.path(name)
	info, err := os.Stat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is not a file", file)
	case info.Mode()&ownerMayWrite == 0:
		return fmt.Errorf("cannot write %s: %w", file, fs.ErrPermission)
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	f.found[name] = digest(content)
	if replace || f.isOurs(name) {
		return nil
	}
	return notOursError{file, f.written[name] != nil}
}

// record saves the ledger before any file. It keeps the old digests beside the new ones, so that
// wherever saving fails, the next run knows every file as ours.
func (f *reportFolder) record(files []*classFile) error {
	digests := map[string][]string{}
	for name, found := range f.found {
		if f.isOurs(name) {
			digests[name] = []string{found}
		}
	}
	for _, file := range files {
		digests[file.name] = append(digests[file.name], file.digest)
	}
	ledger, err := json.Marshal(digests)
	if err != nil {
		return err
	}
	return f.save(ledgerName, ledger)
}

func (f *reportFolder) save(name string, content []byte) error {
	err := os.MkdirAll(filepath.Dir(f.path(name)), 0o777)
	if err != nil {
		return err
	}
	return persistence.Save(f.path(name), true, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// removeOldPages removes our pages of students who are no longer in the class, and a roster that no longer fits it.
func (f *reportFolder) removeOldPages(files []*classFile) error {
	for name := range f.found {
		// On some disks, a name in another case is the page that was just saved.
		isNeeded := slices.ContainsFunc(files, func(file *classFile) bool { return strings.EqualFold(file.name, name) })
		if isNeeded || !f.isOurs(name) {
			continue
		}
		err := os.Remove(f.path(name))
		if err != nil {
			return err
		}
		_ = os.Remove(filepath.Dir(f.path(name))) // it stays if there are other files in it
	}
	return nil
}

// notOursError is an fs.ErrExist that says why a file is kept.
type notOursError struct {
	path    string
	wasOurs bool
}

func (e notOursError) Error() string {
	if e.wasOurs {
		return e.path + " exists, and has been edited since the last grading"
	}
	return e.path + " exists"
}

func (notOursError) Unwrap() error { return fs.ErrExist }
