package project

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// UsualProgram is the name of a program that a suite does not name. It says nothing of which main is meant.
const UsualProgram = "maze"

// A Choice is the main that a recipe's program is built from.
type Choice struct {
	Main     string // "" if there is none
	Forgiven []string
	Doubts   []string
}

// Choose finds the main whose name fits the recipe's program. An only program falls back on the likeliest main.
func (s *Sources) Choose(l *Language, r Recipe) Choice {
	mains := s.Mains(l)
	if len(mains) == 0 {
		return Choice{}
	}
	fits := map[string]fit{}
	for _, main := range mains {
		fits[main] = s.fitOf(l, main, r)
	}
	main := slices.MaxFunc(mains, func(a, b string) int { return int(fits[a] - fits[b]) })
	if fits[main] == noFit && len(r.Siblings) > 0 {
		return Choice{}
	}
	parts := s.partsOf(l, main)
	rivals := slices.DeleteFunc(slices.Clone(mains), func(name string) bool {
		return name == main || fits[name] < fits[main] || s.Depth(name) > s.Depth(main) || parts[name]
	})
	choice := Choice{Main: main}
	switch {
	case len(rivals) > 0 && s.ProjectNaming(main) != "":
		list := path.Base(s.ProjectNaming(main))
		choice.Forgiven = []string{fmt.Sprintf("%d files have a main function; %s was built, as %s names it.", len(rivals)+1, main, list)}
	case len(rivals) > 0:
		choice.Forgiven = []string{fmt.Sprintf("%d files have a main function; %s was built.", len(rivals)+1, main)}
		choice.Doubts = []string{fmt.Sprintf("%s was marked, but %s has a main function too.", main, rivals[0])}
	}
	return choice
}

// NoMain is the fault of sources in which Choose finds nothing.
func (r Recipe) NoMain() *Fault {
	if len(r.Siblings) == 0 {
		return Refusal("no source file has a main function")
	}
	fault := Refusal("no source file with a main function is named like %s", r.Program)
	fault.Doubt = fmt.Sprintf("No source was found for %s; it may have been handed in under another name.", r.Program)
	return fault
}

// A fit says how well a main's name goes with a program's, such as solver/solver.
type fit int

const (
	noFit        fit = iota
	fitsInPart       // maze_solver.c
	fitsByFolder     // solver/src/main.c
	fitsByName       // solver.c, or a class Solver
)

func (s *Sources) fitOf(l *Language, main string, r Recipe) fit {
	wanted, stem := Stem(LooseName(r.Program)), Stem(LooseName(main))
	isAlone := len(r.Siblings) == 0
	isAnothers := slices.ContainsFunc(r.Siblings, func(sibling string) bool { return SameStem(sibling, main) })
	switch {
	case isAlone && r.Program == UsualProgram:
		return noFit
	case stem == wanted || strings.EqualFold(s.outline(l, main).MainClass, wanted):
		return fitsByName
	case isAlone || isAnothers || isAside(main):
		return noFit
	case slices.Contains(strings.Split(strings.ToLower(path.Dir(main)), "/"), wanted):
		return fitsByFolder
	case strings.Contains(stem, wanted):
		return fitsInPart
	}
	return noFit
}

// A Claim says how surely some sources hold a program in one language.
type Claim int

// The claims, from the weakest.
const (
	NoClaim      Claim = iota
	OnlyASide          // sources without a main, or a script that plots or tests
	MisnamedMain       // a program that has lost its extension
	RealMain
)

// Claim says how surely the recipe's program is in a language.
func (s *Sources) Claim(l *Language, r Recipe) Claim {
	main := s.Choose(l, r).Main
	switch {
	case main == "" && len(s.Mains(l)) == 0 && !slices.ContainsFunc(s.Names, l.IsSource):
		return NoClaim
	case main == "" || IsDrawer(main) || s.outline(l, main).IsTool:
		return OnlyASide
	case !l.IsSource(main):
		return MisnamedMain
	}
	return RealMain
}
