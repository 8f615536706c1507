package project

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Mains lists the files that have a main function, the likeliest program first. The list must not be changed.
func (s *Sources) Mains(l *Language) []string {
	mains, isKnown := s.mains[l]
	if !isKnown {
		mains = s.findMains(l)
		s.mains[l] = mains
	}
	return mains
}

func (s *Sources) findMains(l *Language) []string {
	hasMain := func(name string) bool { return s.outline(l, name).HasMain }
	if s.Chosen != "" && hasMain(s.Chosen) {
		return []string{s.Chosen}
	}
	mains := s.Matching(func(name string) bool { return l.IsSource(name) && hasMain(name) })
	if len(mains) == 0 {
		mains = s.Matching(func(name string) bool { return l.IsMisnamedProgram(name, s.Head(name, MostText)) })
	}
	generations := s.generations(mains)
	// main.cpp beats a newer experiment, but not a file that calls itself the final one.
	trustMain := !slices.ContainsFunc(mains, func(name string) bool { return newnessOfName(name) > 0 })
	parts := map[string]bool{}
	for _, name := range mains {
		maps.Copy(parts, s.partsOf(l, name))
	}
	ranks := map[string][]int{}
	for _, name := range mains {
		ranks[name] = s.rank(name, s.outline(l, name), parts[name], generations[name], trustMain)
	}
	slices.SortStableFunc(mains, func(a, b string) int { return slices.Compare(ranks[b], ranks[a]) })
	return mains
}

// partsOf finds the files that a program uses. A main in one of them only tries it out.
func (s *Sources) partsOf(l *Language, main string) map[string]bool {
	user, parts := s.outline(l, main), map[string]bool{}
	if isAside(main) || user.IsTool {
		return parts
	}
	for waiting := []string{main}; len(waiting) > 0; waiting = waiting[1:] {
		for _, used := range s.outline(l, waiting[0]).Uses {
			for _, file := range s.Namesakes(used) {
				if !parts[file] && LooseName(file) != LooseName(main) {
					parts[file] = true
					waiting = append(waiting, file)
				}
			}
		}
	}
	if !user.ReadsInput && Stem(LooseName(main)) != "main" { // it may only demonstrate the real program
		maps.DeleteFunc(parts, func(file string, _ bool) bool { return s.outline(l, file).ReadsInput })
	}
	return parts
}

func isAside(name string) bool {
	isTest := strings.Contains(strings.ReplaceAll(LooseName(name), "latest", ""), "test")
	return InBuildFolder(name) || IsDrawer(name) || isTest
}

// rank says how likely a main is to be the program; earlier numbers count for more.
func (s *Sources) rank(name string, seen Outline, isPart bool, generation int, trustMain bool) []int {
	text := s.Head(name, MostText)
	return []int{
		OneIf(!isAside(name)),
		-s.Depth(name),
		OneIf(!isPart),
		OneIf(seen.ReadsInput),
		OneIf(!seen.IsTool),
		OneIf(s.ProjectNaming(name) != ""),
		OneIf(bytes.Contains(bytes.ToLower(text), []byte("maze"))),
		-strings.Count(name, "/"),
		OneIf(trustMain && strings.HasPrefix(LooseName(name), "main") && newnessOfName(name) == 0),
		generation,
		newnessOfName(name),
		OneIf(Stem(LooseName(name)) == "main"),
		len(text),
	}
}

// generations number files from the oldest up, or are all 0 if a date is unknown.
func (s *Sources) generations(names []string) map[string]int {
	const sameMoment = 2 * time.Second // files that were unpacked or cloned together
	byDate := slices.Clone(names)
	slices.SortFunc(byDate, func(a, b string) int { return s.origins[a].Modified.Compare(s.origins[b].Modified) })
	generations := map[string]int{}
	for i := 1; i < len(byDate) && !s.origins[byDate[0]].Modified.IsZero(); i++ {
		gap := s.origins[byDate[i]].Modified.Sub(s.origins[byDate[i-1]].Modified)
		generations[byDate[i]] = generations[byDate[i-1]] + OneIf(gap > sameMoment)
	}
	return generations
}

// A word of a name, as in hw1_final, hw1Final or hw1-v2.
var nameWord = regexp.MustCompile(`[vV]\d{1,3}|[A-Z]?[a-z]+|[A-Z]+`)

// newnessOfName is above 0 for a name that says it is the newer file, and below for the older.
func newnessOfName(name string) int {
	const final = 1000 // above any version
	newness := 0
	for _, word := range nameWord.FindAllString(name, -1) {
		word = strings.ToLower(word)
		switch word {
		case "old", "backup", "bak", "copy", "draft":
			return -1
		case "final", "latest":
			newness += final
		case "new", "fixed":
			newness++
		default:
			version, _ := strconv.Atoi(strings.TrimPrefix(word, "v")) // 0 for any other word
			newness += version
		}
	}
	return newness
}

// OneIf makes a condition part of a rank.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// ProjectNaming is a project file or Makefile that lists a source, or "".
func (s *Sources) ProjectNaming(source string) string {
	for _, project := range s.Matching(ListsSources) {
		text := string(s.Head(project, MostText))
		for _, before := range []string{`"`, " ", "\t", `\`, "/", "("} {
			if strings.Contains(text, before+path.Base(source)) {
				return project
			}
		}
	}
	return ""
}
