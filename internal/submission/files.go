package submission

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A file is on disk or in an archive.
type file struct {
	name string // relative, with forward slashes, and one at a folder's end; not to be trusted
	path string // on disk, if it is there
	open func() (io.ReadCloser, error)
}

func diskFile(name, path string) file {
	return file{name: name, path: path, open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// copyTo copies the file, but stops one byte past the limit.
func (f file) copyTo(to io.Writer, limit int64) (int64, error) {
	from, err := f.open()
	if err != nil {
		return 0, err
	}
	defer from.Close()
	return io.Copy(to, io.LimitReader(from, limit+1))
}

// listFolder lists the plain files and the folders below a folder, without tools' and those to skip.
// It follows no link, and stops one file past maxEntries.
func listFolder(root string, skip []fs.FileInfo) ([]file, error) {
	root, err := filepath.EvalSymlinks(root)
	if err != nil {
		return nil, err
	}
	var files []file
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path == root:
			return err
		case len(files) > maxEntries:
			return fs.SkipAll
		case entry.IsDir() && (err != nil || isLitter(entry.Name()) || isOneOf(path, skip)):
			return fs.SkipDir
		}
		name, err := filepath.Rel(root, path)
		if entry.IsDir() {
			files = append(files, diskFile(filepath.ToSlash(name)+"/", path))
		} else if entry.Type().IsRegular() && !isLitter(entry.Name()) {
			files = append(files, diskFile(filepath.ToSlash(name), path))
		}
		return err
	})
	return files, err
}

func isOneOf(path string, others []fs.FileInfo) bool {
	return slices.ContainsFunc(others, func(other fs.FileInfo) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, other)
	})
}

// head is the start of a file, or nothing if it cannot be read.
func head(path string, size int64) []byte {
	var start bytes.Buffer
	_, _ = diskFile("", path).copyTo(&start, size-1)
	return start.Bytes()
}
