package cc

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
)

// On Windows a compiler can read any file of the user's. So the preprocessor goes first: it marks where each part of its
// text comes from, however the file was named. A source can add such marks, but cannot take one away.

var (
	lineMark = regexp.MustCompile(`(?m)^[ \t]*#(?:line)? \d+ ("(?:[^"\\\n]|\\.)*")`)
	// These bring in a file and leave no mark.
	embedDirective     = regexp.MustCompile(`(?s)(#|%:)(\s|/\*.*?\*/)*embed\b`)
	assemblerDirective = regexp.MustCompile(`(?i)\.incbin\b|\.include(\s|\\t)*\\"`)

	joinedLines   = regexp.MustCompile(`\\[ \t]*\r?\n`)
	joinedStrings = regexp.MustCompile(`([^\\])"\s*"`)
	notASCII      = regexp.MustCompile(`[^\x00-\x7f]+`)
)

// refuseOutsideFiles fails if a call would read a file that is neither the student's nor the compiler's.
// The fault quotes nothing.
func (b *builder) refuseOutsideFiles(ctx context.Context, asked call) error {
	outcome, err := b.start(ctx, sandbox.Compiler, ".", append([]string{b.compiler.path}, b.compiler.preprocess(b.compiler, asked)...), nil)
	if err != nil {
		return err
	}
	if outcome.Ending != sandbox.Exited {
		return b.failure(outcome, "", ".")
	}
	if !b.readsOutside(outcome.Stdout, asked) {
		return nil // if it has failed, the build fails at the same place
	}
	return &project.Fault{
		Reason: "a source brings in a file from outside the submission, or uses #embed or .incbin",
		Doubt:  "The build was refused, as it may read a file that was not handed in.",
	}
}

func (b *builder) readsOutside(preprocessed []byte, asked call) bool {
	var allowed []string
	for _, folder := range slices.Concat(b.compiler.folders, b.compiler.headers) {
		allowed = append(allowed, plainSpelling(folder))
	}
	if asked.isShared {
		allowed = append(allowed, plainSpelling(asked.first[0]))
	}
	root := plainSpelling(b.Root)
	for file := range markedFiles(preprocessed, b.Root) {
		name := plainSpelling(file)
		isWithin := func(folder string) bool { return strings.HasPrefix(name, folder) }
		if !isWithin(root) && !slices.ContainsFunc(allowed, isWithin) {
			return true
		}
		if isWithin(root) && b.embeds(file) {
			return true
		}
	}
	return assemblerDirective.Match(joinedStrings.ReplaceAll(preprocessed, []byte("$1")))
}

// embeds looks at each of the student's files that a marked name may mean.
func (b *builder) embeds(file string) bool {
	return slices.ContainsFunc(b.Namesakes(filepath.ToSlash(file)), func(name string) bool {
		return embedDirective.Match(joinedLines.ReplaceAll(b.Head(name, project.MostBuildOutput), nil))
	})
}

// markedFiles returns the full paths in a preprocessor's marks.
func markedFiles(preprocessed []byte, root string) map[string]bool {
	files := map[string]bool{}
	for _, mark := range lineMark.FindAllSubmatch(preprocessed, -1) {
		file, err := strconv.Unquote(string(mark[1]))
		if err != nil {
			file = strings.Trim(string(mark[1]), `"`)
		}
		// On Windows, \x and C:x are not absolute, and yet do not start from the root.
		startsElsewhere := filepath.VolumeName(file) != "" || strings.IndexAny(file, `/\`) == 0
		if !startsElsewhere {
			file = filepath.Join(root, file)
		}
		files[file] = true
	}
	return files
}

// plainSpelling spells a path without what Windows and its compilers vary: short names, letter case and the code page.
// It ends in a slash.
func plainSpelling(path string) string {
	path = filepath.Clean(path)
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil && filepath.Dir(path) != path {
		return plainSpelling(filepath.Dir(path)) + foldName(filepath.Base(path)) + "/"
	}
	return strings.TrimSuffix(foldName(filepath.ToSlash(resolved)), "/") + "/"
}

func foldName(name string) string { return strings.ToLower(notASCII.ReplaceAllString(name, "?")) }

func isASCII(text string) bool { return !notASCII.MatchString(text) }
