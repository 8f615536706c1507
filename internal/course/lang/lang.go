// Package lang builds a submission in whichever language it is written. Nothing outside this folder knows a language.
package lang

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"maze/internal/course/lang/cc"
	"maze/internal/course/lang/java"
	"maze/internal/course/lang/project"
	"maze/internal/course/lang/python"
)

// languages has a row for each. Of two with an equal claim the earlier is built, and the first also runs a suite's own build command.
var languages = []*project.Language{cc.Language, java.Language, python.Language}

// IsSource reports whether a file is named as a source of any language.
func IsSource(name string) bool {
	return slices.ContainsFunc(languages, func(l *project.Language) bool { return l.IsSource(name) })
}

// IsHeader reports whether a file is named as one that sources include.
func IsHeader(name string) bool {
	return slices.ContainsFunc(languages, func(l *project.Language) bool { return l.IsHeader(name) })
}

// IsCode is true of sources and headers.
func IsCode(name string) bool { return IsSource(name) || IsHeader(name) }

// IsMisnamedProgram finds a source that has lost its extension.
func IsMisnamedProgram(name string, text []byte) bool {
	return slices.ContainsFunc(languages, func(l *project.Language) bool { return l.IsMisnamedProgram(name, text) })
}

// Outline reads a file in the language that its name says.
func Outline(name string, text []byte) project.Outline {
	place := slices.IndexFunc(languages, func(l *project.Language) bool { return l.IsSource(name) || l.IsHeader(name) })
	return languages[max(0, place)].Outline(text)
}

// Toolchains names this machine's compilers for some files, with their versions. The first language's
// is always among them. The others are asked only if a file needs them, as Java takes long to answer.
func Toolchains(files ...string) (found []string) {
	for i, l := range languages {
		if i > 0 && !slices.ContainsFunc(files, l.IsSource) {
			continue
		}
		version, err := l.Toolchain()
		if err == nil {
			found = append(found, version)
		}
	}
	return found
}

// NeedToolchain says what to install if no language can be built here.
func NeedToolchain() error {
	for _, l := range languages {
		_, err := l.Toolchain()
		if err == nil {
			return nil
		}
	}
	_, err := languages[0].Toolchain()
	return err
}

// of returns the language of a recipe's program, or nil if the sources are in none. Others may lie beside it, as a script that plots does.
func of(s *project.Sources, recipe project.Recipe) *project.Language {
	weigh := func(l *project.Language) []int {
		claim := s.Claim(l, recipe)
		if claim == project.NoClaim {
			return nil
		}
		isChosen := l.IsSource(s.Chosen) || l.IsHeader(s.Chosen)
		isNamed := l.IsSource(recipe.Program) && len(s.Namesakes(recipe.Program)) > 0
		mentionsMaze := slices.ContainsFunc(s.Matching(l.IsSource), func(name string) bool {
			return bytes.Contains(bytes.ToLower(s.Head(name, project.MostText)), []byte("maze"))
		})
		return []int{project.OneIf(isChosen), project.OneIf(isNamed), int(claim), project.OneIf(mentionsMaze && claim == project.RealMain)}
	}
	var best *project.Language
	var most []int
	for _, l := range languages {
		weight := weigh(l)
		if slices.Compare(weight, most) > 0 {
			best, most = l, weight
		}
	}
	return best
}

// IsWhole reports whether there is surely a main, with all the files that it uses.
func IsWhole(s *project.Sources) bool {
	language := of(s, project.Recipe{Program: project.UsualProgram})
	return language != nil && language.IsWhole(s)
}

// Build makes one program of some sources, in the sandbox. The error is a *project.Fault, or else not the student's.
func Build(ctx context.Context, s *project.Sources, recipe project.Recipe) (*project.Program, error) {
	recipe.Program = cmp.Or(recipe.Program, project.UsualProgram)
	if s.Chosen != "" && !IsCode(s.Chosen) {
		return chosenExecutable(s, recipe)
	}
	var program *project.Program
	var err error
	language := of(s, recipe)
	isAskedFor := s.Chosen != "" || IsSource(recipe.Program)
	if language == python.Language && !isAskedFor && s.Claim(language, recipe) == project.OnlyASide && otherLanguage(s) != nil {
		language = nil // the script only serves a program in that other language
	}
	switch {
	case recipe.Command != "" && len(s.Names) > 0:
		program, err = languages[0].Build(ctx, s, recipe)
	case language != nil:
		program, err = language.Build(ctx, s, recipe)
	default:
		program, err = onlyExecutable(s, recipe)
	}

	fault, isStudents := errors.AsType[*project.Fault](err)
	switch {
	case isStudents && len(s.Refused) > 0 && (language == nil || len(s.Mains(language)) == 0):
		s.Refused[0].Doubt = project.NoSource
		return nil, s.Refused[0]
	case isStudents:
		fault.Doubt = cmp.Or(fault.Doubt, doubtOfLanguage(s, language, recipe))
		return nil, fault
	case err != nil:
		return nil, err
	}
	program.HasSources = language != nil
	for _, refused := range s.Refused {
		program.Forgiven = append(program.Forgiven, refused.Reason+".")
	}
	doubt := doubtOfLanguage(s, language, recipe)
	if doubt != "" {
		program.Doubts = append(program.Doubts, doubt)
	}
	return program, nil
}

// doubtOfLanguage names a program in a language that was not taken, or is "".
func doubtOfLanguage(s *project.Sources, taken *project.Language, recipe project.Recipe) string {
	if taken == nil || s.Chosen != "" {
		return ""
	}
	main := s.Choose(taken, recipe).Main
	if main != "" && s.Claim(taken, recipe) == project.OnlyASide {
		return main + " was marked, but it may only plot or test a program that is missing."
	}
	for _, l := range languages {
		main := s.Choose(l, recipe).Main
		if l != taken && main != "" && s.Claim(l, recipe) >= s.Claim(taken, recipe) {
			return fmt.Sprintf("It was taken for %s, but %s is a program too.", taken.Name, main)
		}
	}
	return ""
}
