// Package java builds Java with javac, into a jar that starts through a harness.
package java

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"maze/internal/course/lang/project"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Language is Java.
var Language = &project.Language{Name: "Java", SourceEndings: []string{".java"}, Outline: outline, Toolchain: version}

// These two ask Language about its files in their turn.
func init() { Language.IsWhole, Language.Build = isWhole, build }

var (
	commentOrLiteral = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	packageLine      = regexp.MustCompile(`(?m)^\s*package\s+([\pL\pN_.]+)\s*;`)
	importLine       = regexp.MustCompile(`\bimport\s+(?:static\s+)?([\w.]+)\.(\w+|\*)\s*;`)
	typeName         = regexp.MustCompile(`\b[A-Z]\w*`)
	readsInput       = regexp.MustCompile(`System\s*\.\s*in\b|\barg[sv]\s*(\[\s*\w|\.\s*length)`)
	// A landmark is a brace, the head of a type, or that of a main.
	landmark = regexp.MustCompile(`[{}]|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)|` +
		`(\bvoid\s+main\s*\(\s*(?:(?:final\s+)?(?:java\.lang\.)?String\s*(?:\[\s*\]\s*\w+|\.\.\.\s*\w+|\w+\s*\[\s*\]))?\s*\))`)
)

// A source is what can be seen in a Java file without compiling it.
type source struct {
	text, code string // the code lacks comments and literals
	pack       string // its package as a folder, or ""
	types      []string
	publicType string
	hasMain    bool
	mainType   string // as in Outer$Inner; "" where Java 25 lets main stand alone
}

func parseSource(raw []byte) *source {
	s := &source{text: asUTF8(raw)}
	s.code = commentOrLiteral.ReplaceAllString(s.text, " ")
	named := packageLine.FindStringSubmatch(s.code)
	if named != nil {
		s.pack = strings.ReplaceAll(named[1], ".", "/")
	}
	var open []string // for each open brace, its type's name or ""
	head := ""
	for _, found := range landmark.FindAllStringSubmatch(s.code, -1) {
		isPublic, name, isMain := found[1] != "", found[2], found[3] != ""
		switch {
		case found[0] == "{":
			open, head = append(open, head), ""
		case found[0] == "}":
			open = open[:max(0, len(open)-1)]
		case isMain && (!s.hasMain || slices.Equal(open, []string{s.publicType})):
			s.hasMain, s.mainType = true, strings.Join(open, "$")
		case !isMain:
			head = name
		}
		if name != "" && len(open) == 0 {
			s.types = append(s.types, name)
		}
		if isPublic && len(open) == 0 && s.publicType == "" {
			s.publicType = name
		}
	}
	return s
}

// asUTF8 reads what Windows' editors save, too.
func asUTF8(raw []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw) // it mends what it cannot read
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a letter
	}
	return string(text)
}

// properName is where javac expects a source, whatever a student or a download has called its file.
func (s *source) properName(file string) string {
	name := project.Stem(project.FirstCopy(file))
	switch {
	case s.hasMain && s.mainType == "":
		name = "Main"
	case s.publicType != "":
		name = s.publicType
	case len(s.types) > 0 && !slices.Contains(s.types, name):
		name = s.types[0]
	}
	return path.Join(s.pack, name+".java")
}

// mainClass is the full name of the class with its main.
func (s *source) mainClass() string {
	name := s.mainType
	if name == "" {
		name = "Main"
	}
	return strings.ReplaceAll(path.Join(s.pack, name), "/", ".")
}

func outline(text []byte) project.Outline {
	s := parseSource(text)
	found := project.Outline{HasMain: s.hasMain, MainClass: s.mainType, ReadsInput: readsInput.MatchString(s.code)}
	folders := []string{"."}
	for _, line := range importLine.FindAllStringSubmatch(s.code, -1) {
		folder := strings.ReplaceAll(line[1], ".", "/")
		if strings.HasPrefix(folder, "java/") {
			found.IsSurelyCode = true
		} else {
			folders = append(folders, strings.TrimPrefix(folder, s.pack+"/"))
		}
	}
	// Any name with a capital may be a class in its own package, or in one that it imports.
	names := slices.Compact(slices.Sorted(slices.Values(typeName.FindAllString(s.code, -1))))
	for _, folder := range slices.Compact(folders) {
		for _, name := range names {
			if !slices.Contains(s.types, name) {
				found.Uses = append(found.Uses, path.Join(folder, name+".java"))
			}
		}
	}
	return found
}

// commonTypes are those of Java's own that a maze program is likely to use without importing them by name.
var commonTypes = strings.Fields(`ArrayDeque ArrayList Arrays Boolean BufferedReader BufferedWriter Character Collections Deque Double Exception
	File FileReader FileWriter HashMap HashSet IOException IllegalArgumentException InputStreamReader Integer LinkedList List Long Map Math
	Object Override PrintWriter Queue Random RuntimeException Scanner Set String StringBuilder System Thread`)

// isWhole is sure only of a program whose types are all common, imported from Java, or handed in.
func isWhole(s *project.Sources) bool {
	known := slices.Clone(commonTypes)
	var used []string
	for _, name := range s.Matching(Language.IsSource) {
		code := parseSource(s.Head(name, project.MostText)).code
		used = append(used, typeName.FindAllString(code, -1)...)
		for _, found := range slices.Concat(landmark.FindAllStringSubmatch(code, -1), importLine.FindAllStringSubmatch(code, -1)) {
			if !strings.HasPrefix(found[0], "import") || strings.HasPrefix(found[1], "java.") {
				known = append(known, found[2])
			}
		}
	}
	isUnknown := func(name string) bool { return name != strings.ToUpper(name) && !slices.Contains(known, name) }
	return len(s.Mains(Language)) > 0 && !slices.ContainsFunc(used, isUnknown)
}
