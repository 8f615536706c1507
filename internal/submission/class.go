package submission

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"

	"maze/internal/words"
)

// A Class is a course platform's download, or a folder of students' folders or archives.
type Class struct {
	Students []Submission // by name, in the user's language

	archive  *zip.ReadCloser // a zip is read in place, so a regrade unpacks only what changed
	unpacked string          // a temporary folder, for any other archive
}

// IsClass tells many students' work from one student's project.
func IsClass(ctx context.Context, path string) bool {
	var c Class
	defer func() { _ = c.Close() }()
	download, err := c.read(ctx, path, nil)
	return err == nil && download.looksLikeClass()
}

// OpenClass lists the students in a folder or an archive, leaving out the folders to skip.
func OpenClass(ctx context.Context, path string, skip ...string) (*Class, error) {
	var skipped []fs.FileInfo
	for _, folder := range skip {
		info, err := os.Stat(folder)
		if err == nil {
			skipped = append(skipped, info)
		}
	}
	c := &Class{}
	download, err := c.read(ctx, path, skipped)
	if err != nil {
		_ = c.Close()
		return nil, fmt.Errorf("cannot open %s: %w", filepath.Base(path), err)
	}
	c.Students = download.students()
	collator := collate.New(userLanguage(), collate.Numeric)
	slices.SortStableFunc(c.Students, func(a, b Submission) int { return collator.CompareString(a.Name, b.Name) })
	return c, nil
}

// Close frees the download. Its students can no longer be built.
func (c *Class) Close() error {
	if c.archive != nil {
		return c.archive.Close()
	}
	return os.RemoveAll(c.unpacked)
}

func (c *Class) read(ctx context.Context, path string, skip []fs.FileInfo) (download, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	var d download
	switch {
	case info.IsDir():
		d, err = readFolder(path, skip)
	case info.Mode().IsRegular() && isArchive(path):
		d, err = c.readArchive(ctx, path)
	default:
		err = errors.New("it is neither a folder nor an archive")
	}
	if err != nil {
		return nil, err
	}
	d = slices.DeleteFunc(d, func(f file) bool { return isLitter(f.name) })
	slices.SortStableFunc(d, func(a, b file) int { return strings.Compare(a.name, b.name) })
	return d.unwrapped(), nil
}

// readFolder lists each student's folder apart, so that a huge one hides nobody else.
func readFolder(root string, skip []fs.FileInfo) (download, error) {
	entries, err := os.ReadDir(root)
	if err != nil {
		return nil, err
	}
	var d download
	for _, entry := range entries {
		path := filepath.Join(root, entry.Name())
		info, err := os.Stat(path)
		switch {
		case err != nil || isLitter(entry.Name()) || isOneOf(path, skip):
		case info.Mode().IsRegular():
			d = append(d, diskFile(entry.Name(), path))
		case info.IsDir():
			d = append(d, file{name: entry.Name() + "/"})
			files, _ := listFolder(path, skip) // a folder that cannot be read is still a student
			for _, f := range files {
				d = append(d, diskFile(entry.Name()+"/"+f.name, f.path))
			}
		}
	}
	return d, nil
}

func (c *Class) readArchive(ctx context.Context, path string) (download, error) {
	archive, _ := zip.OpenReader(path)
	if archive == nil {
		return c.unpack(ctx, path)
	}
	c.archive = archive
	var d download
	for _, entry := range archive.File {
		if entry.Mode().IsRegular() || entry.Mode().IsDir() {
			d = append(d, file{name: strings.TrimLeft(entryName(entry.Name), "/"), open: entry.Open})
		}
	}
	return d, nil
}

// unpack is for archives that can be read only from start to end.
func (c *Class) unpack(ctx context.Context, path string) (d download, err error) {
	c.unpacked, err = os.MkdirTemp("", "maze-class-")
	if err != nil {
		return nil, err
	}
	u := unpacker{root: c.unpacked, limits: classLimits}
	err = readArchive(ctx, path, func(f file, _ int64) error {
		if len(d) == maxEntries {
			return fmt.Errorf("it has more than %s", words.Count(maxEntries, "file"))
		}
		// On disk a file has only a number, so a bad name is refused when its student is built.
		stored, err := u.write(file{name: fmt.Sprint(len(d)), open: f.open})
		d = append(d, diskFile(strings.TrimLeft(f.name, "/"), u.pathOf(stored)))
		return err
	})
	return d, err
}
