// Package python checks a Python program's syntax, and has it started through a harness.
package python

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
)

// Language is Python 3.
var Language = &project.Language{Name: "Python", SourceEndings: []string{".py"}, Outline: outline, Toolchain: version}

// These two ask Language about its files in their turn.
func init() {
	Language.Build = build
	Language.IsWhole = func(s *project.Sources) bool { return len(s.Mains(Language)) > 0 && lacksNoModule(s) }
}

var (
	commentOrLiteral = regexp.MustCompile(`(?s)#[^\n]*|""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	// A script needs no main function. It is a file that does something at its left edge, and does not only define things.
	action        = regexp.MustCompile(`(?m)^(if\b.*__name__|(for|while|with|print)\b|try:\s+\w+\(|[\w.]+\(|[^\s].*=.*(\binput\(|\bstdin\b|\bargv\b))`)
	preparation   = regexp.MustCompile(`(?m)^(sys\.(path|setrecursionlimit)|random\.seed|logging\.).*`)
	readsInput    = regexp.MustCompile(`\binput\(|\bstdin\b|\bargv\b|\bargparse\b`)
	asksQuestions = regexp.MustCompile(`\binput\(`)
	plainImport   = regexp.MustCompile(`(?m)^[ \t]*import[ \t]+([\w., \t]+)`)
	fromImport    = regexp.MustCompile(`(?m)^[ \t]*from[ \t]+\.*([\w.]*)[ \t]+import[ \t]*(\([^)]*\)|.*)`)
	moduleName    = regexp.MustCompile(`(?:^|[,(])\s*([\w.]+)`)
)

// toolModules are imported by scripts that plot, test or install another program.
var toolModules = strings.Fields("matplotlib.py PIL.py pygame.py tkinter.py turtle.py subprocess.py unittest.py pytest.py setuptools.py")

func outline(text []byte) project.Outline {
	code := commentOrLiteral.ReplaceAllString(string(bytes.TrimPrefix(text, []byte("\uFEFF"))), `""`)
	found := project.Outline{HasMain: action.MatchString(preparation.ReplaceAllString(code, "")), ReadsInput: readsInput.MatchString(code)}
	firstLine, _, _ := bytes.Cut(text, []byte("\n"))
	found.IsSurelyCode = bytes.HasPrefix(firstLine, []byte("#!")) && bytes.Contains(firstLine, []byte("python"))
	for _, module := range imports(code) {
		// Importing a.b runs a/__init__.py, and then a/b.py.
		for file := strings.ReplaceAll(module, ".", "/"); file != "." && file != "/"; file = path.Dir(file) {
			found.Uses = append(found.Uses, file+".py", file+"/__init__.py")
		}
	}
	usesTools := slices.ContainsFunc(found.Uses, func(name string) bool { return slices.Contains(toolModules, name) })
	found.IsTool = usesTools && !asksQuestions.MatchString(code)
	return found
}

// imports lists what may be modules. In "from a import b", b may be one too.
func imports(code string) (modules []string) {
	for _, line := range plainImport.FindAllStringSubmatch(code, -1) {
		for _, name := range moduleName.FindAllStringSubmatch(line[1], -1) {
			modules = append(modules, name[1])
		}
	}
	for _, line := range fromImport.FindAllStringSubmatch(code, -1) {
		modules = append(modules, line[1])
		for _, name := range moduleName.FindAllStringSubmatch(line[2], -1) {
			modules = append(modules, strings.TrimPrefix(line[1]+"."+name[1], "."))
		}
	}
	return modules
}

// commonModules are those of Python's own that a maze program is likely to import.
var commonModules = strings.Fields(`__future__ abc argparse array collections copy dataclasses datetime enum functools heapq io
	itertools json math os pathlib queue random re string sys time typing`)

// lacksNoModule is sure only of a program whose imports are all common, or handed in.
func lacksNoModule(s *project.Sources) bool {
	for _, name := range s.Matching(Language.IsSource) {
		for _, module := range imports(string(s.Head(name, project.MostText))) {
			top, _, _ := strings.Cut(module, ".")
			isOwn := func(file string) bool {
				return slices.Contains(strings.Split(strings.TrimSuffix(file, ".py"), "/"), top)
			}
			if top != "" && !slices.Contains(commonModules, top) && !slices.ContainsFunc(s.Names, isOwn) {
				return false
			}
		}
	}
	return true
}
