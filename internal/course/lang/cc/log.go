package cc

import (
	"bytes"
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/lang/project"
)

var (
	// The folders in /usr/include/c++/12/vector and C:/msys64/include/vector.
	machineFolders = regexp.MustCompile(`(?m)(^|[\s'"(\x60])(?:[A-Za-z]:[/\\]|/)(?:[\w.+@~-]+[/\\])+`)
	// Those before a message of Visual Studio's, which may hold spaces.
	windowsFolders = regexp.MustCompile(`(?m)^[A-Za-z]:\\[^:\n]*\\`)
	currentFolder  = regexp.MustCompile(`(?m)(^|\s)\./`)
	temporaryFile  = regexp.MustCompile(`\bcc\w{6}\.o\b`)

	placeInLog   = regexp.MustCompile(`^(?:In file included from |\s+from )?(.+?):(\d+)[:,]`)
	errorMessage = regexp.MustCompile(`(?:^|: )(?:fatal )?error: (.*)`)
	linkMessage  = regexp.MustCompile("(undefined reference to|multiple definition of) [`'](.*?)'(?:;|$)")
	appleMessage = regexp.MustCompile(`^\s+"(.*)", referenced from:`)
	makeMessage  = regexp.MustCompile(`\*\*\* (.*?)\.?(?:  Stop\.)?$`)
)

// cleanLog takes this machine out of what a compiler said.
func (w *workspace) cleanLog(said []byte) string {
	const mostToRead = 1 << 20
	log := strings.ToValidUTF8(string(said[:min(len(said), mostToRead)]), "?")
	log = strings.NewReplacer(
		"\r\n", "\n",
		w.Root+string(filepath.Separator), "",
		filepath.ToSlash(w.Root)+"/", "",
		project.PlainPath(w.Root)+string(filepath.Separator), "",
		w.Root, ".",
	).Replace(log)
	log = windowsFolders.ReplaceAllString(log, "")
	log = machineFolders.ReplaceAllString(log, "$1")
	log = currentFolder.ReplaceAllString(log, "$1")
	return temporaryFile.ReplaceAllString(log, "object.o")
}

// firstError reads the log of a command that failed in a folder. The place of an error in a
// library's template is the student's line that led there.
func (w *workspace) firstError(log, folder string) (reason, file string, line int) {
	for _, text := range strings.Split(log, "\n") {
		place := placeInLog.FindStringSubmatch(text)
		isRemark := strings.Contains(text, ": warning: ") || strings.Contains(text, ": note: ")
		if place != nil && !isRemark && w.Has(path.Join(folder, place[1])) {
			file = path.Join(folder, place[1])
			line = number(place[2])
		}
		if quotedSource.MatchString(text) {
			continue
		}
		link := linkMessage.FindStringSubmatch(text)
		apple := appleMessage.FindStringSubmatch(text)
		compile := errorMessage.FindStringSubmatch(text)
		fromMake := makeMessage.FindStringSubmatch(text)
		switch {
		case link != nil && link[1] == "multiple definition of":
			return link[2] + definedTwice, "", 0
		case link != nil:
			return link[2] + neverDefined, "", 0
		case apple != nil:
			return apple[1] + neverDefined, "", 0
		case compile != nil:
			return plainMessage(compile[1]), file, line
		case fromMake != nil:
			return "make: " + fromMake[1], file, line
		}
	}
	return noReason, "", 0
}

// troubles are the signs that a build has failed for want of something on this machine.
var troubles = []struct{ sign, meaning string }{
	{"No space left on device", "the disk is full"},
	{"Disk quota exceeded", "the disk is full"},
	{"out of memory allocating", "the compiler ran out of memory"},
	{"LLVM ERROR: out of memory", "the compiler ran out of memory"},
	{"memory exhausted", "the compiler ran out of memory"},
	{"Cannot allocate memory", "the compiler ran out of memory"},
	{"failed to map segment", "the compiler ran out of memory"},
	{"Killed signal terminated program", "the compiler was killed, perhaps for want of memory"},
	{"unable to execute command", "the compiler was killed, perhaps for want of memory"},
	{"Resource temporarily unavailable", "this computer could start no more processes"},
	{"internal compiler error", "the compiler itself crashed"},
	{brokenCompiler, "the compiler cannot use a file that it needs; its installation may need repair"},
}

const brokenCompiler = "the compiler lacks a file"

// troubleIn returns the machine's trouble that a log tells of, or nil. A sign that the student has written is only quoted.
func (w *workspace) troubleIn(log string) error {
	for _, trouble := range troubles {
		isQuoted := func(name string) bool { return bytes.Contains(w.source(name).text, []byte(trouble.sign)) }
		written := w.Matching(func(name string) bool { return isCode(name) || project.IsMakefile(name) })
		if strings.Contains(log, trouble.sign) && !slices.ContainsFunc(written, isQuoted) {
			return errors.New(trouble.meaning)
		}
	}
	return nil
}

const (
	noReason     = "the build failed"
	neverDefined = " is used but never defined"
	definedTwice = " is defined more than once"
)

// quotedSource is a line of the student's that the compiler shows under a message.
var quotedSource = regexp.MustCompile(`^\s*\d*\s\|`)

func plainMessage(message string) string {
	name, isMissing := strings.CutSuffix(message, ": No such file or directory")
	if isMissing {
		return name + " is included, but was not handed in"
	}
	const longest = 300 // templates' names fill pages
	if len(message) > longest {
		return strings.ToValidUTF8(message[:longest], "") + "…"
	}
	return message
}

// number reads what a pattern has matched as digits.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
