package report

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/unicode/norm"

	"maze/internal/course/results"
	"maze/internal/course/roster"
)

const (
	feedbackArchive = "feedback.zip"
	feedbackFolder  = "feedback"
	feedbackFile    = "feedback.html"

	longestFolderName = 200 // bytes; file systems take 255
)

// classWriters has a writer for each file about the whole class.
var classWriters = map[string]func(io.Writer, results.Class) error{
	"report.json":  writeClassJSON,
	"marks.csv":    writeMarksCSV,
	"marks.xlsx":   writeMarksXLSX,
	"index.html":   writeClassPage,
	"similar.html": writeSimilarPage,
}

// A fixed date makes the same feedback the same archive, which then need not be saved again.
var archiveDate = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

// classFile is a file of a class's report that is still in memory.
type classFile struct {
	name    string // below the report's folder, with slashes
	content bytes.Buffer
	digest  string
}

// classFiles makes all files of a class's report, on all cores.
func classFiles(ctx context.Context, class results.Class) ([]*classFile, error) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var files []*classFile
	start := func(name string, write func(io.Writer) error) {
		file := &classFile{name: name}
		files = append(files, file)
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			err := write(&file.content)
			file.digest = digest(file.content.Bytes())
			return err
		})
	}
	for i, name := range pagePaths(class) {
		start(name, func(w io.Writer) error { return writeFeedback(ctx, w, studentScorecard(class, class.Students[i])) })
	}
	err := group.Wait()
	if err != nil {
		return nil, err
	}
	feedback := files
	start(feedbackArchive, func(w io.Writer) error { return writeArchive(w, class, feedback) })
	for name, write := range classWriters {
		start(name, func(w io.Writer) error { return write(w, class) })
	}
	fit, _ := roster.Of(class) // the class's page tells of one that no longer fits
	if fit != nil {
		start(roster.FileName, fit.Fill)
	}
	return files, group.Wait()
}

// writeArchive keeps the folders' names as far as it safely can, as a course platform finds its students by them.
// It goes to the students, so it has only final marks.
func writeArchive(w io.Writer, class results.Class, feedback []*classFile) error {
	archive := zip.NewWriter(w)
	for i, folder := range folderNames(class, `/\`) {
		student, name := class.Students[i], path.Join(folder, feedbackFile)
		if !student.IsFinal() {
			continue
		}
		if student.FeedbackName != "" {
			name = folderName(student.FeedbackName, `/\`)
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: archiveDate})
		if err != nil {
			return err
		}
		_, err = entry.Write(feedback[i].content.Bytes())
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// pagePaths returns where each student's page lies below the report's folder. Windows takes these names too.
func pagePaths(class results.Class) []string {
	return listOf(folderNames(class, `/\:*?"<>|`), func(folder string) string {
		return path.Join(feedbackFolder, folder, feedbackFile)
	})
}

// folderNames returns a folder for each student. No two are alike, even on a disk that ignores case.
func folderNames(class results.Class, forbidden string) []string {
	taken := map[string]bool{}
	key := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	return listOf(class.Students, func(student results.Student) string {
		wanted := folderName(student.Folder, forbidden)
		name := wanted
		for n := 2; taken[key(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", wanted, n)
		}
		taken[key(name)] = true
		return name
	})
}

// folderName makes a name fit to be that of one folder, which leads nowhere else.
func folderName(name, forbidden string) string {
	name = strings.ToValidUTF8(name[:min(len(name), longestFolderName)], "_")
	name = strings.Map(func(char rune) rune {
		if unicode.IsControl(char) || strings.ContainsRune(forbidden, char) {
			return '_'
		}
		return char
	}, name)
	isOnlyDots := strings.Trim(name, ". ") == ""
	if isOnlyDots || !filepath.IsLocal(name) {
		return "_" + name + "_"
	}
	return name
}
