package course

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"maze/internal/course/judge"
	"maze/internal/course/lang/project"
)

// These follow a run's folder's name, for what its command needs beside the program.
const (
	stdinEnding = ".stdin.txt"
	filesEnding = ".input" // a folder, with the files as they were before the run
)

// A repeat is a run, as a person makes it again in the folder that keeps the program.
type repeat struct {
	judge.Request
	program   *project.Program
	keptAs    string
	isWindows bool
}

func (r *runner) repeat(request judge.Request) repeat {
	return repeat{request, r.built[request.Program], r.keptName(request.Program), runtime.GOOS == "windows"}
}

var (
	isPlainWord = regexp.MustCompile(`^[\pL\pN_.+:/-]+$`).MatchString
	// isPlainText is true of a few lines that mean nothing to a shell or to printf.
	isPlainText = regexp.MustCompile(`^[\w\n][\w .,\n-]{0,200}$`).MatchString
	areNumbers  = regexp.MustCompile(`^(-?\d+( -?\d+)*\n){1,20}$`).MatchString
)

// isEchoed says that the input is a few answers to a program which echo serves. In cmd, that adds a space to each line.
func (r repeat) isEchoed() bool {
	if !areNumbers(r.Stdin) || r.SpareLines == 0 {
		return false
	}
	if r.isWindows {
		return r.program.Runtime == nil && len(r.Arguments) == 0
	}
	return !r.program.ReadsLines
}

// input leaves a mere "Press Enter" to the person, where that keeps the command short.
func (r repeat) input() string {
	if r.Stdin == "" && !r.mayWaitForInput() {
		return ""
	}
	return typed(r.Request)
}

func (r repeat) needsStdinFile() bool {
	text := r.input()
	return text != "" && !r.isEchoed() && (r.isWindows || !isPlainText(text))
}

// command is for sh, or for cmd on Windows. It is "" if the shell cannot say it.
func (r repeat) command() string {
	var settings []string
	if r.program.HasOurChance {
		settings = r.program.Settings(chanceOf(r.Request))
	}
	if r.isWindows {
		return r.forCmd(settings)
	}
	return r.forSh(settings)
}

// call returns the words that start the program, each quoted.
func (r repeat) call(here string, quote func(string) string) []string {
	words := []string{here + r.keptAs}
	var quoted []string
	if r.program.Runtime != nil {
		words = slices.Concat(r.program.Runtime.Typed, []string{r.keptAs})
	}
	for _, word := range append(words, r.Arguments...) {
		quoted = append(quoted, quote(word))
	}
	return quoted
}

// mayWaitForInput is true where a person's terminal would not end the input, as the test did.
func (r repeat) mayWaitForInput() bool { return r.program.Runtime != nil || len(r.Files) > 0 }

func (r repeat) answers() []string { return strings.Split(strings.TrimSuffix(r.Stdin, "\n"), "\n") }

func (r repeat) forSh(settings []string) string {
	command := strings.Join(append(settings, r.call("./", quoteForSh)...), " ")
	switch {
	case r.needsStdinFile():
		command += " < " + quoteForSh(r.Folder+stdinEnding)
	case r.isEchoed():
		command = "echo " + strings.Join(r.answers(), " ") + " | " + command
	case r.input() != "":
		command = "printf '" + strings.ReplaceAll(r.input(), "\n", `\n`) + "' | " + command
	case r.mayWaitForInput():
		command += " < /dev/null"
	}
	if len(r.Files) > 0 {
		command = "cp -R " + quoteForSh(r.Folder+filesEnding+"/.") + " . && " + command
	}
	return command
}

func quoteForSh(word string) string {
	if isPlainWord(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func (r repeat) forCmd(settings []string) string {
	if strings.ContainsAny(strings.Join(r.Arguments, ""), "\r\n") {
		return ""
	}
	words := r.call(`.\`, quoteForCmd)
	if r.program.Runtime != nil && filepath.IsAbs(r.program.Runtime.Typed[0]) {
		words[0] = `"` + r.program.Runtime.Typed[0] + `"` // cmd itself must see these quotes, to find the command
	}
	command := strings.Join(words, " ")
	switch {
	case r.needsStdinFile():
		command += " < " + quoteForCmd(r.Folder+stdinEnding)
	case r.isEchoed():
		// A number before & or ) would be taken for a stream's, were it not for the space.
		command = "(echo " + strings.Join(r.answers(), " & echo ") + strings.Repeat(" & echo.", r.SpareLines) + ") | " + command
	case r.mayWaitForInput():
		command += " < nul"
	}
	for _, setting := range slices.Backward(settings) {
		command = `set "` + setting + `" && ` + command
	}
	if len(r.Files) > 0 {
		command = "copy /y " + quoteForCmd(r.Folder+filesEnding) + " . > nul && " + command
	}
	return command
}

var (
	slashesBeforeQuote = regexp.MustCompile(`(\\*)("|$)`)
	specialToCmd       = regexp.MustCompile(`[()%!^"<>&|]`)
)

// quoteForCmd quotes a word as a program reads its arguments, and then hides every special sign from cmd behind a ^.
func quoteForCmd(word string) string {
	if isPlainWord(strings.ReplaceAll(word, `\`, "/")) {
		return word
	}
	doubled := slashesBeforeQuote.ReplaceAllString(word, "$1$1$2")
	return specialToCmd.ReplaceAllString(`"`+strings.ReplaceAll(doubled, `"`, `\"`)+`"`, "^$0")
}
