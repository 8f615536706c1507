package python

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
)

const oldestMinor = 8

var errNoPython = &project.NoToolchainError{
	Advice: fmt.Sprintf("no Python 3.%d or later was found: %s", oldestMinor, howToGetPython(runtime.GOOS)),
}

func howToGetPython(system string) string {
	switch system {
	case "windows":
		return "install it from https://www.python.org/downloads/ (the Microsoft Store's cannot be confined)"
	case "darwin":
		return "install it from https://www.python.org/downloads/, or run `brew install python`"
	}
	return "run `sudo apt install python3` (on Fedora, `sudo dnf install python3`)"
}

// An interpreter is what it says of itself, since the command on the PATH may only be a script that starts it.
type interpreter struct {
	Path, Version      string
	Minor              int
	Prefix, BasePrefix string   // they differ in a virtual environment
	Packages           []string // the folders that pip installs into

	typed string
}

const question = `import json, platform, site, sys
print(json.dumps({"Path": sys.executable, "Version": platform.python_version(), "Minor": sys.version_info[1],
    "Prefix": sys.prefix, "BasePrefix": sys.base_prefix, "Packages": [site.getusersitepackages()] + site.getsitepackages()}))`

var findInterpreter = project.Remembered(func() *interpreter { return search(runtime.GOOS, "/usr/bin") })

// search starts no stub. Windows' opens the Store, and Apple's, in its folder of shims, opens a dialog.
func search(system, shims string) *interpreter {
	names := []string{"python3", "python"}
	switch system {
	case "windows":
		// An installer often leaves PATH alone.
		installed, _ := filepath.Glob(filepath.Join(os.Getenv("LocalAppData"), "Programs", "Python", "Python3*", "python.exe"))
		managed, _ := filepath.Glob(filepath.Join(os.Getenv("LocalAppData"), "Python", "pythoncore-3*", "python.exe"))
		names = slices.Concat([]string{"python", "py", "python3"}, installed, managed)
	case "darwin":
		// An app that the Finder starts has none of these on its PATH.
		names = []string{"python3", "/opt/homebrew/bin/python3", "/usr/local/bin/python3"}
	}
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err != nil || isInStore(path) {
			continue
		}
		isShim := system == "darwin" && filepath.Dir(path) == shims
		if isShim && len(project.Existing(project.Ask(filepath.Join(shims, "xcode-select"), "-p"))) == 0 {
			continue
		}
		found := &interpreter{typed: name}
		// With -I, it imports nothing from the current folder, which may be a student's.
		err = json.Unmarshal([]byte(project.Ask(path, "-I", "-c", question)), found)
		if err == nil && found.Minor >= oldestMinor && !isInStore(found.Path) {
			return found
		}
	}
	return nil
}

func isInStore(path string) bool { return strings.Contains(strings.ToLower(path), "windowsapps") }

// version counts the packages too, so that a class is marked again once a missing one is installed.
func version() (string, error) {
	python := findInterpreter()
	if python == nil {
		return "", errNoPython
	}
	count := 0
	for _, folder := range python.Packages {
		entries, _ := os.ReadDir(folder)
		count += len(entries)
	}
	return fmt.Sprintf("Python %s, with %d entries in its package folders", python.Version, count), nil
}

// folders are what it reads. A whole prefix may be /usr, or a virtual environment with the class beside it.
func (python *interpreter) folders() []string {
	folders := []string{python.Packages[0]}
	for _, prefix := range []string{python.Prefix, python.BasePrefix} {
		for _, part := range []string{"bin", "Scripts", "lib", "lib64", "pyvenv.cfg"} {
			folders = append(folders, filepath.Join(prefix, part))
		}
	}
	switch runtime.GOOS {
	case "windows":
		folders = append(folders, python.BasePrefix)
	case "darwin":
		folders = slices.Concat(folders, []string{python.BasePrefix}, project.Homebrew(python.BasePrefix))
	}
	return project.Existing(folders...)
}
