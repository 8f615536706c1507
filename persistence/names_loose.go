package persistence

import (
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"maze/persistence/internal/scan"
)

// Parts of the patterns for names that are not spelled as the handout wants.
const (
	separator = `[^\pL\pN]`
	copyMark  = ` ?\(\d+\)| \d+|[ _-]+(?:copy|kopya|kopie)(?: ?\(?\d+\)?)?`
)

var (
	// A stem, the word path or a separator, and four numbers.
	pathNamePattern = regexp.MustCompile(`(?i)^(.*?)(` + separator + `*path` + separator + `*|` + separator + `+)` +
		`(\d+)` + strings.Repeat(separator+`+(\d+)`, 3) + separator + `*(?:\.txt)*$`)
	// What ends in an ID or in a path's four numbers, the mark of a copy, and extensions.
	copyPattern = regexp.MustCompile(`(?i)^(.*_\d+_?|.*path` + separator + `*\d+(?:` + separator + `+\d+){3})` +
		`(` + copyMark + `)((?:\.[a-z]+)*)$`)
)

func parseLooseName(name string) Name {
	original, mark := cutCopyMark(name)
	// A number after a space is the mark of a copy only if the name is whole without it.
	if isDigits(strings.TrimPrefix(mark, " ")) {
		withNumber := parsePathName(name)
		if withNumber.completeness() > parsePathName(original).completeness() {
			return withNumber.Name
		}
	}
	parsed := parsePathName(original).Name
	if parsed.Ends == nil {
		stem := strings.TrimSuffix(original, filepath.Ext(original))
		parsed.Maze = nameKey(strings.TrimSuffix(stem, ".txt"))
	}
	if parsed.Copy == "" {
		parsed.Copy = nameKey(mark)
	}
	return parsed
}

// pathName is a name read as a path file's. It has no Ends if it is none.
type pathName struct {
	Name
	hasWord bool // the word path stands right before the numbers
}

func parsePathName(name string) pathName {
	lower := strings.ToLower(name)
	// Four numbers alone could be a date and a time.
	mayBePath := strings.HasPrefix(lower, "maze") || strings.Contains(lower, "path")
	if !mayBePath || countNumbers(name) < 4 {
		return pathName{}
	}
	parts := pathNamePattern.FindStringSubmatch(name)
	if parts == nil {
		return pathName{}
	}
	stem, mark := cutCopyMark(parts[1])
	return pathName{
		Name:    Name{Maze: nameKey(stem), Ends: endsOf(parts[3:]), Copy: nameKey(mark)},
		hasWord: strings.Contains(strings.ToLower(parts[2]), "path"),
	}
}

// completeness ranks a reading by how much it has of maze_ID_path before its four numbers.
func (n pathName) completeness() int {
	hasID := Name{Maze: n.Maze}.IsMaze() && n.Maze != "maze0"
	switch {
	case n.hasWord:
		return 2
	case hasID:
		return 1
	default:
		return 0
	}
}

func countNumbers(name string) (count int) {
	for i := range len(name) {
		if scan.IsDigit(name[i]) && (i == 0 || !scan.IsDigit(name[i-1])) {
			count++
		}
	}
	return count
}

// cutCopyMark takes the mark of a copy out of a name, where its number would pass for an ID or a coordinate.
func cutCopyMark(name string) (original, mark string) {
	// The pattern is slow, and most names cannot match it.
	lower := strings.ToLower(name)
	mayHaveMark := strings.ContainsAny(name, " (") || strings.Contains(lower, "copy") || strings.Contains(lower, "kop")
	if !mayHaveMark {
		return name, ""
	}
	parts := copyPattern.FindStringSubmatch(name)
	if parts == nil {
		return name, ""
	}
	return parts[1] + parts[3], parts[2]
}

// nameKey keeps the letters and digits of a text, in lower case and without the word path.
func nameKey(text string) string {
	text = strings.ReplaceAll(strings.ToLower(text), "path", "")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return r
		}
		return -1
	}, text)
}
