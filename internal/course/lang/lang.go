// Package lang builds a submission in whichever language it is written. Nothing outside this folder knows a language.
package lang

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"maze/internal/course/lang/cc"
	"maze/internal/course/lang/project"
)

// languages has a row for each. The first one also runs a suite's own build command.
var languages = []*project.Language{cc.Language}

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

// Toolchains names the compilers of this machine, with their versions.
func Toolchains() (found []string) {
	for _, l := range languages {
		version, err := l.Toolchain()
		if err == nil {
			found = append(found, version)
		}
	}
	return found
}

// NeedToolchain says what to install if no language can be built here.
func NeedToolchain() error {
	if len(Toolchains()) > 0 {
		return nil
	}
	_, err := languages[0].Toolchain()
	return err
}

// of returns the language of some sources, or nil if they are in none.
func of(s *project.Sources) *project.Language {
	for _, l := range languages {
		if slices.ContainsFunc(s.Names, l.IsSource) || len(s.Mains(l)) > 0 {
			return l
		}
	}
	return nil
}

// IsWhole reports whether there is a main, with all the files that it uses.
func IsWhole(s *project.Sources) bool { return of(s) != nil && of(s).IsWhole(s) }

// Build makes a program of some sources, in the sandbox. The error is a *project.Fault, or else not the student's.
func Build(ctx context.Context, s *project.Sources, recipe project.Recipe) (*project.Program, error) {
	var program *project.Program
	var err error
	recipe.Program = cmp.Or(recipe.Program, project.UsualProgram)
	language := of(s)
	switch {
	case s.Chosen != "" && !IsCode(s.Chosen):
		return chosenExecutable(s)
	case language != nil:
		program, err = language.Build(ctx, s, recipe)
	case recipe.Command != "" && len(s.Names) > 0:
		program, err = languages[0].Build(ctx, s, recipe)
	default:
		program, err = onlyExecutable(s, !recipe.NeedsSources)
	}

	_, isStudents := errors.AsType[*project.Fault](err)
	if isStudents && len(s.Refused) > 0 && (language == nil || len(s.Mains(language)) == 0) {
		s.Refused[0].Doubt = project.NoSource
		return nil, s.Refused[0]
	}
	if err != nil {
		return nil, err
	}
	program.HasSources = language != nil
	for _, refused := range s.Refused {
		program.Forgiven = append(program.Forgiven, refused.Reason+".")
	}
	return program, nil
}
