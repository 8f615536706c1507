package submission

import (
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

var (
	// The folders in /usr/include/c++/12/vector and C:/msys64/include/vector.
	machineFolders = regexp.MustCompile(`(?m)(^|[\s'"(\x60])(?:[A-Za-z]:[/\\]|/)(?:[\w.+@~-]+[/\\])+`)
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
		w.root+string(filepath.Separator), "",
		filepath.ToSlash(w.root)+"/", "",
		w.root, ".",
	).Replace(log)
	log = machineFolders.ReplaceAllString(log, "$1")
	log = currentFolder.ReplaceAllString(log, "$1")
	return temporaryFile.ReplaceAllString(log, "object.o")
}

func shorten(text string) string {
	if len(text) <= maxLogBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxLogBytes], "") + "\n…\n"
}

// firstError reads the log of a command that failed in a folder. The place of an error in a
// library's template is the student's line that led there.
func (w *workspace) firstError(log, folder string) (reason, file string, line int) {
	reason = "the build failed"
	for _, text := range strings.Split(log, "\n") {
		place := placeInLog.FindStringSubmatch(text)
		isRemark := strings.Contains(text, ": warning: ") || strings.Contains(text, ": note: ")
		if place != nil && !isRemark && w.has(path.Join(folder, place[1])) {
			file = path.Join(folder, place[1])
			line, _ = strconv.Atoi(place[2])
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
	return reason, "", 0
}

const (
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
