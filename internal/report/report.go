// Package report writes what was found, for people and for programs: a check of files (grade.Report),
// the test of a program (marks.Result), and a class's marks (marks.Class). It decides nothing.
package report

import (
	"io"
	"strings"

	"maze/internal/grade"
	"maze/model"
)

// Writer writes a report in one format.
type Writer func(io.Writer, grade.Report) error

// Writers has a writer for each format's name.
var Writers = map[string]Writer{"text": Text, "json": JSON, "csv": CSV}

// Below returns a report whose paths are relative to a folder, where they lie in it.
func Below(folder string, whole grade.Report) grade.Report {
	prefix := strings.TrimSuffix(folder, "/") + "/"
	var relative grade.Report
	for _, group := range whole.Groups {
		files := make([]grade.Result, len(group.Files))
		for i, file := range group.Files {
			file.Path = strings.TrimPrefix(file.Path, prefix)
			files[i] = file
		}
		group.Folder, group.Files = strings.TrimPrefix(group.Folder, prefix), files
		relative.Groups = append(relative.Groups, group)
	}
	return relative
}

func severity(code model.Code) string {
	if code.IsError() {
		return "error"
	}
	return "warning"
}

func isOK(verdict grade.Verdict) bool { return verdict == grade.Passed || verdict == grade.Warned }
