package cc

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"maze/internal/course/lang/project"
	"maze/internal/disk"
)

var errNoCompiler = &project.NoToolchainError{
	Advice: "no C or C++ compiler was found: " + howToGetCompiler(runtime.GOOS) + ", or test an executable that you built yourself",
}

func howToGetCompiler(system string) string {
	switch system {
	case "windows":
		return `add "Desktop development with C++" in the Visual Studio Installer, ` +
			"or install MSYS2 from https://www.msys2.org and run `pacman -S mingw-w64-ucrt-x86_64-gcc` in it"
	case "darwin":
		return "run `xcode-select --install`"
	}
	return "run `sudo apt install g++ make` (on Fedora, `sudo dnf install gcc-c++ make`)"
}

var findCompiler = project.Remembered(func() *compiler {
	switch runtime.GOOS {
	case "windows":
		return findOnWindows()
	case "darwin":
		return findOnMac("/usr/bin")
	}
	return firstGNU(gnuNames...)
})

func compilerVersion() (string, error) {
	c := findCompiler()
	if c == nil {
		return "", errNoCompiler
	}
	return c.version, nil
}

// gnuNames are tried in order.
var gnuNames = []string{"g++", "clang++", "c++"}

func firstGNU(names ...string) *compiler {
	for _, name := range names {
		c := tryGNU(name)
		if c != nil {
			return c
		}
	}
	return nil
}

func tryGNU(name string) *compiler {
	path, err := exec.LookPath(name)
	if err != nil {
		return nil
	}
	target, _ := filepath.EvalSymlinks(path)
	if filepath.Base(target) == "ccache" { // its cache is outside the sandbox
		path = filepath.Join("/usr/bin", filepath.Base(name))
	}
	path = filepath.Join(project.PlainPath(filepath.Dir(path)), filepath.Base(path))
	version, _, _ := strings.Cut(project.Ask(path, "--version"), "\n")
	if version == "" {
		return nil
	}
	majorText, _, _ := strings.Cut(project.Ask(path, "-dumpversion"), ".")
	major, _ := strconv.Atoi(majorText)
	c := &compiler{
		dialect: gnu, path: path, version: strings.TrimSpace(version), major: major,
		isClang: strings.Contains(version, "clang"),
		hasGold: runtime.GOOS == "linux" && disk.Exists(filepath.Join(filepath.Dir(path), "ld.gold")),
		tools:   []string{filepath.Dir(path)},
		folders: append(foldersBeside(path), foldersBeside(target)...),
	}
	if c.isClang {
		c.dialect = clang
	}
	return c
}

// foldersBeside are a compiler's own, for one that is not installed with the system.
func foldersBeside(path string) (folders []string) {
	prefix := filepath.Dir(filepath.Dir(path))
	for _, pattern := range []string{"bin", "lib", "lib64", "libexec", "include", "*-linux-*", "*mingw32"} {
		matches, _ := filepath.Glob(filepath.Join(prefix, pattern))
		folders = append(folders, matches...)
	}
	return folders
}

// findOnMac starts none of the compilers in the folder of Apple's shims. Without the real tools they open a dialog,
// and with them they write a cache outside the sandbox.
func findOnMac(shims string) *compiler {
	developer := project.Ask(filepath.Join(shims, "xcode-select"), "-p")
	if !disk.Exists(developer) {
		return nil
	}
	xcrun := filepath.Join(shims, "xcrun")
	path, err := exec.LookPath("g++")
	if err != nil || filepath.Dir(path) == shims {
		path = project.Ask(xcrun, "--find", "clang++")
	}
	c, sdk := tryGNU(path), project.Ask(xcrun, "--show-sdk-path")
	if c == nil || sdk == "" {
		return nil
	}
	c.make = project.Ask(xcrun, "--find", "make")
	c.tools = append(c.tools, filepath.Join(developer, "usr", "bin"))
	c.settings = []string{"SDKROOT=" + sdk, "DEVELOPER_DIR=" + developer}
	// Xcode's tools load libraries from beside its developer folder.
	c.folders = append(c.folders, strings.TrimSuffix(developer, "/Contents/Developer"), sdk)
	c.folders = append(c.folders, project.Homebrew(path)...)
	return c
}

func findOnWindows() *compiler {
	// An installer often leaves PATH alone.
	c := firstGNU(append(gnuNames, `C:\msys64\ucrt64\bin\g++.exe`, `C:\msys64\mingw64\bin\g++.exe`, `C:\MinGW\bin\g++.exe`)...)
	if c != nil {
		c.headers = c.searchedFolders()
	}
	if c == nil {
		c = microsoftIn(os.Environ()) // in a developer's command prompt
	}
	if c == nil {
		c = microsoftIn(visualStudioEnvironment())
	}
	if c != nil {
		c.isOnWindows = true
	}
	return c
}

// searchedFolders asks g++ or clang++ where its headers are. They need not be near it: clang++ may use Visual Studio's.
func (c *compiler) searchedFolders() (folders []string) {
	said, _ := project.QuietCommand(c.path, "-x", "c++", "-fsyntax-only", "-v", "-").CombinedOutput()
	_, list, _ := strings.Cut(string(said), "#include <...>")
	for _, line := range strings.Split(list, "\n")[1:] {
		if !strings.HasPrefix(line, " ") {
			break
		}
		folders = append(folders, strings.TrimSpace(line))
	}
	return folders
}

// visualStudioEnvironment is that of a developer's command prompt, for the newest Visual Studio that has C++.
func visualStudioEnvironment() []string {
	vswhere := filepath.Join(os.Getenv("ProgramFiles(x86)"), "Microsoft Visual Studio", "Installer", "vswhere.exe")
	const tools = "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"
	studio := project.Ask(vswhere, "-latest", "-utf8", "-products", "*", "-requires", tools, "-property", "installationPath")
	if studio == "" {
		return nil
	}
	// It starts in the script's folder, as cmd.exe has rules of its own for quoting a path.
	prompt := project.QuietCommand("cmd.exe", "/d", "/u", "/c", `.\vcvarsall.bat`, "x64", ">nul", "&&", "set")
	prompt.Dir = filepath.Join(studio, "VC", "Auxiliary", "Build")
	said, _ := prompt.Output() // if it fails, there are no settings
	said, _ = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(said)
	return strings.Split(string(said), "\r\n")
}

// microsoftIn finds cl.exe in an environment. It is of no use without its headers and libraries.
func microsoftIn(environment []string) *compiler {
	values := map[string]string{}
	for _, setting := range environment {
		name, value, _ := strings.Cut(setting, "=")
		values[strings.ToUpper(name)] = value
	}
	if values["INCLUDE"] == "" || values["LIB"] == "" {
		return nil
	}
	tools := filepath.SplitList(values["PATH"])
	for _, folder := range tools {
		path, err := exec.LookPath(filepath.Join(folder, "cl.exe"))
		if err != nil {
			continue
		}
		return &compiler{
			dialect: microsoft, path: path, version: "Visual C++ " + values["VCTOOLSVERSION"],
			tools:    append([]string{folder}, tools...),
			folders:  []string{folder},
			headers:  filepath.SplitList(values["INCLUDE"]),
			settings: []string{"INCLUDE=" + values["INCLUDE"], "LIB=" + values["LIB"], "VSLANG=1033"}, // English, if it is installed
		}
	}
	return nil
}
