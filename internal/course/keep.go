package course

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"maze/internal/course/judge"
	"maze/internal/course/results"
)

var isPlainName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.-]*$`).MatchString

// programName is what a command calls the program. No name of a student's may add to a command that a grader pastes.
func (r *runner) programName() string {
	name := filepath.Base(r.program.Path)
	switch {
	case !r.program.HasSources && isPlainName(name):
		return name
	case runtime.GOOS == "windows":
		return "program.exe"
	}
	return "program"
}

// command repeats a run in a shell, in the folder that keeps the program.
func (r *runner) command(request judge.Request) string {
	var settings []string
	if r.program.HasOurChance {
		settings = chanceOf(request).Env()
	}
	call := append([]string{"." + string(filepath.Separator) + r.programName()}, request.Arguments...)
	var answers []string
	if request.Stdin != "" {
		answers = strings.Split(strings.TrimSuffix(request.Stdin, "\n"), "\n")
	}
	if runtime.GOOS == "windows" {
		return windowsCommand(settings, answers, strings.Join(call, " "))
	}
	command := strings.Join(append(settings, call...), " ")
	switch {
	case answers == nil:
		return command
	case r.program.ReadsLines:
		return "printf '" + strings.ReplaceAll(typed(request), "\n", `\n`) + "' | " + command
	}
	return "echo " + strings.Join(answers, " ") + " | " + command
}

// windowsCommand is for cmd, where a number before & or ) would be taken for a stream's, were it not for the space.
func windowsCommand(settings, answers []string, call string) string {
	command := ""
	for _, setting := range settings {
		command += `set "` + setting + `" && `
	}
	if answers != nil {
		command += "(echo " + strings.Join(answers, " & echo ") + " & echo. & echo. & echo.) | "
	}
	return command + call
}

// keepProgram puts a program that we have built where its commands expect it.
func (r *runner) keepProgram(folder string) error {
	if !r.program.HasSources {
		return nil // its student has it
	}
	program, err := os.ReadFile(r.program.Path)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, r.programName()), program, 0o777)
}

// keepProblems copies the program, and the files and the output of each problem's run, into a new folder.
func (r *runner) keepProblems(result *results.Result, folder string) error {
	const mostOfARun = 16 << 20 // bytes; an endless loop writes more, and shows nothing more
	for _, problem := range result.Problems {
		name := result.Runs[problem.Run].Folder
		files, err := readFiles(filepath.Join(r.folder, name), mostOfARun)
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
	return r.keepProgram(folder)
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
