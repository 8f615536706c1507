package gradebook

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/lang"
	"maze/internal/course/results"
)

const resultsFolder = ownFolder + "/results"

// Results keeps results in files, each named by a hash of what the result depends on, and with the compilers
// that built it. So an old result is never found for new input, and any file can be deleted at no loss but time.
type Results struct {
	book    *Book
	setting string // the suite and this program
}

// Results returns the class's results under a suite.
func (b *Book) Results(s *assignment.Suite) *Results {
	rules, _ := json.Marshal(s) // without its text, as a comment changes no mark; its numbers have been validated
	return &Results{book: b, setting: fmt.Sprintf("%x %s", sha256.Sum256(rules), ownEdition())}
}

// ownEdition changes with each build of this program, which may judge differently.
func ownEdition() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().Unix())
}

func (r *Results) key(e *Entry) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%s %s %q", r.setting, e.Work, e.Folder)))
}

// A storedResult is what such a file holds.
type storedResult struct {
	Result     results.Result
	Toolchains []string
}

func toolchainsOf(result *results.Result) []string {
	var names []string
	for _, file := range result.Sources {
		names = append(names, file.Name)
	}
	return lang.Toolchains(names...)
}

// Load returns nil for a result that is absent, damaged or of another compiler.
func (r *Results) Load(e *Entry) *results.Result {
	data, err := os.ReadFile(r.book.path(resultsFolder + "/" + r.key(e)))
	if err != nil {
		return nil
	}
	var stored storedResult
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&stored)
	if err != nil || len(stored.Result.Runs) == 0 || !slices.Equal(stored.Toolchains, toolchainsOf(&stored.Result)) {
		return nil
	}
	return &stored.Result
}

// Store keeps a result.
func (r *Results) Store(e *Entry, result *results.Result) error {
	stored := storedResult{Result: *result, Toolchains: toolchainsOf(result)}
	return r.book.save(resultsFolder+"/"+r.key(e), func(w io.Writer) error { return gob.NewEncoder(w).Encode(stored) })
}

// Tidy removes the results that no student has any more, and the runs of students who were renamed.
// Work stays, also when it is outdated: it is what an earlier mark was given for.
func (r *Results) Tidy() {
	var keys, folders []string
	for _, e := range r.book.roll.Students {
		keys, folders = append(keys, r.key(e)), append(folders, e.Folder)
	}
	files, _ := os.ReadDir(r.book.path(resultsFolder))
	for _, file := range files {
		if !slices.Contains(keys, file.Name()) {
			os.Remove(filepath.Join(r.book.path(resultsFolder), file.Name()))
		}
	}
	for _, e := range r.book.roll.Students {
		for _, alias := range e.Aliases {
			isInUse := slices.ContainsFunc(folders, func(folder string) bool { return strings.EqualFold(folder, alias) })
			if isPlainName(alias) && !isInUse {
				_ = os.RemoveAll(r.book.path(RunsOf(alias)))
			}
		}
	}
}
