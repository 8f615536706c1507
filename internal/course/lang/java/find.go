package java

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
)

var errNoJDK = &project.NoToolchainError{Advice: "no Java compiler (a JDK, with javac) was found: " + howToGetJDK(runtime.GOOS)}

func howToGetJDK(system string) string {
	if system == "linux" {
		return "run `sudo apt install default-jdk-headless` (on Fedora, `sudo dnf install java-devel`)"
	}
	return "install one from https://adoptium.net"
}

// A jdk is Java's compiler, with the virtual machine that belongs to it.
type jdk struct {
	home, version string
	folders       []string // its own files
	typed         string   // how a person starts its java
}

func (j *jdk) tool(name string) string {
	return filepath.Join(j.home, "bin", project.ProgramName(name))
}

var findJDK = project.Remembered(func() *jdk { return search(runtime.GOOS, "/usr/bin") })

func version() (string, error) {
	j := findJDK()
	if j == nil {
		return "", errNoJDK
	}
	return "Java " + j.version, nil
}

// search starts no stub. Apple's, in its folder of shims, asks the user to install Java.
func search(system, shims string) *jdk {
	names, homes := []string{"javac"}, []string{os.Getenv("JAVA_HOME")}
	if system == "darwin" {
		homes = append(homes, project.Ask("/usr/libexec/java_home"), "/opt/homebrew/opt/openjdk", "/usr/local/opt/openjdk")
	}
	for _, home := range project.Existing(homes...) {
		names = append(names, filepath.Join(home, "bin", "javac"))
	}
	for _, name := range names {
		javac, err := exec.LookPath(name)
		if err != nil || system == "darwin" && filepath.Dir(javac) == shims {
			continue
		}
		j := describe(javac)
		if j == nil {
			continue
		}
		if name != "javac" {
			j.typed = j.tool("java")
		}
		return j
	}
	return nil
}

var property = regexp.MustCompile(`(?m)^\s*(java\.home|java\.version) = (.*?)\r?$`)

// describe asks javac where it lives, since the command on the PATH may only be a link or a script.
func describe(javac string) *jdk {
	said, _ := project.QuietCommand(javac, "-J-XshowSettings:properties", "-version").CombinedOutput() // if it fails, it names no home
	properties := map[string]string{}
	for _, match := range property.FindAllStringSubmatch(string(said), -1) {
		properties[match[1]] = match[2]
	}
	home := strings.TrimSuffix(properties["java.home"], string(filepath.Separator)+"jre") // as Java 8 has it
	j := &jdk{home: home, version: properties["java.version"], typed: "java"}
	if home == "" || len(project.Existing(j.tool("java"), j.tool("javac"))) < 2 {
		return nil
	}
	j.folders = append([]string{home}, linkedFrom(home)...)
	if runtime.GOOS == "darwin" {
		j.folders = append(j.folders, project.Homebrew(home)...)
	}
	return j
}

// linkedFrom finds a JDK's configuration, which Debian and Fedora link into /etc.
func linkedFrom(home string) (targets []string) {
	_ = filepath.WalkDir(home, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type()&fs.ModeSymlink == 0 {
			return nil
		}
		target, err := filepath.EvalSymlinks(path)
		isSecret := strings.Contains(target, "management") // its passwords
		if err == nil && strings.HasPrefix(target, "/etc/") && !isSecret && !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
		return nil
	})
	return targets
}
