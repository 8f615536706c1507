package course

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
)

var isPlainName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.-]*$`).MatchString

var notInName = regexp.MustCompile(`[^\pL\pN_]+`)

// keptName is what a command calls a program. No name of a student's may add to a command that a grader pastes.
func (r *runner) keptName(name string) string {
	program, kept := r.built[name], "program"
	own := filepath.Base(program.Path)
	if len(r.names) > 1 {
		kept += "-" + notInName.ReplaceAllString(name, "-")
	}
	switch {
	case !program.HasSources && isPlainName(own):
		return own
	case program.Runtime != nil:
		return kept + filepath.Ext(own)
	}
	return project.ProgramName(kept)
}

// needsKeeping is false for an executable that its student has, and whose commands need nothing else.
func (r *runner) needsKeeping() bool { return r.together().HasSources || r.hasInputFiles.Load() }

// keepPrograms puts the programs where their commands expect them.
func (r *runner) keepPrograms(folder string) error {
	for name, program := range r.built {
		err := copyIfThere(program.Path, filepath.Join(folder, r.keptName(name)))
		if err != nil {
			return err
		}
	}
	return nil
}

// copyIfThere copies a file or a folder.
func copyIfThere(from, to string) error {
	info, err := os.Stat(from)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return os.CopyFS(to, os.DirFS(from))
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, info.Mode().Perm()|0o600)
}

// keepProblems copies the programs, every run's input, and what each problem's run has left, into a new folder.
func (r *runner) keepProblems(result *results.Result, folder string) error {
	const mostOfARun = 16 << 20 // bytes; an endless loop writes more, and shows nothing more
	for _, problem := range result.Problems {
		name := result.Runs[problem.Run].Folder
		files, err := readFiles(filepath.Join(r.folder, name), mostOfARun)
		if errors.Is(err, os.ErrNotExist) {
			continue // its program was not built
		}
		if err == nil {
			err = os.MkdirAll(filepath.Join(folder, name), 0o777)
		}
		if err != nil {
			return err
		}
		for file, text := range files {
			err = os.WriteFile(filepath.Join(folder, name, file), text, 0o666)
			if err != nil {
				return err
			}
		}
		printed, _ := os.ReadFile(filepath.Join(r.folder, name+outputEnding)) // there is none if nothing was printed
		err = os.WriteFile(filepath.Join(folder, name+outputEnding), printed[:min(len(printed), mostOfARun)], 0o666)
		if err != nil {
			return err
		}
	}
	for _, run := range result.Runs {
		for _, input := range []string{run.Folder + stdinEnding, run.Folder + filesEnding} {
			err := copyIfThere(filepath.Join(r.folder, input), filepath.Join(folder, input))
			if err != nil {
				return err
			}
		}
	}
	if !r.needsKeeping() {
		return nil
	}
	return r.keepPrograms(folder)
}

// lastTestFolder returns the place in the user's cache that keeps the last test of the program at a path,
// or "" if there is no cache. It clears out the tests that are a week old.
func lastTestFolder(path string) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	tests := filepath.Join(cache, "maze-workbench", "tests")
	entries, _ := os.ReadDir(tests)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > 7*24*time.Hour {
			_ = os.RemoveAll(filepath.Join(tests, entry.Name()))
		}
	}
	absolute, _ := filepath.Abs(path) // any name will do
	return filepath.Join(tests, fmt.Sprintf("%.4x", sha256.Sum256([]byte(absolute))))
}
