package submission

import (
	"bytes"
	"path"
	"slices"
	"strings"
)

// mains lists the files that have a main function, the likeliest program first.
func (w *workspace) mains() []string {
	if w.main != "" && w.source(w.main).hasMain {
		return []string{w.main}
	}
	mains := w.matching(func(name string) bool { return isSource(name) && w.source(name).hasMain })
	if len(mains) == 0 {
		mains = w.matching(w.isMisnamedMain)
	}
	ranks := map[string][]int{}
	for _, name := range mains {
		ranks[name] = w.rank(name)
	}
	slices.SortStableFunc(mains, func(a, b string) int { return slices.Compare(ranks[b], ranks[a]) })
	return mains
}

// isMisnamedMain finds a source that has lost its extension.
func (w *workspace) isMisnamedMain(name string) bool {
	isDocument := slices.Contains([]string{".md", ".html", ".rtf"}, extension(name))
	isBinary := bytes.Contains(head(w.pathOf(name), 512), []byte{0, 0})
	return !isDocument && !isBinary && w.source(name).hasMain && len(w.source(name).includes) > 0
}

// rank says how likely a main is to be the program; earlier numbers count for more.
func (w *workspace) rank(name string) []int {
	isAside := inBuildFolder(name) || isDrawer(name) || strings.Contains(looseName(name), "test")
	return []int{
		oneIf(!isAside),
		-w.depths[name],
		oneIf(w.projectNaming(name) != ""),
		oneIf(bytes.Contains(bytes.ToLower(w.source(name).text), []byte("maze"))),
		-strings.Count(name, "/"),
		oneIf(stem(looseName(name)) == "main"),
		len(w.source(name).text),
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// projectNaming is a project file or Makefile that lists a source, or "".
func (w *workspace) projectNaming(source string) string {
	for _, project := range w.matching(isProject) {
		text := string(head(w.pathOf(project), maxSourceBytes))
		for _, before := range []string{`"`, " ", "\t", `\`, "/", "("} {
			if strings.Contains(text, before+path.Base(source)) {
				return project
			}
		}
	}
	return ""
}
