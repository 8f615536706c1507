package course

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/model"
)

// programs are what has become of the names that a suite's cases start.
type programs struct {
	names  []string
	built  map[string]*project.Program
	faults map[string]*project.Fault // of the others
	code   []results.File
}

// buildAll builds each program from a copy of its own, so that no build can spoil another.
// If none can be built, the error is the first one's.
func (j job) buildAll(ctx context.Context, s *assignment.Suite, names []string, folder string) (programs, error) {
	all := programs{names: names, built: map[string]*project.Program{}, faults: map[string]*project.Fault{}}
	for i, name := range names {
		recipe := project.Recipe{
			Command: s.Build.Command, Program: name, Siblings: slices.Concat(names[:i], names[i+1:]), UseMakefile: s.Build.Makefile,
			TimeLimit: s.Build.TimeLimit(), RunMemory: s.Limits.MemoryMB << 20, NeedsSources: j.isInClass, Cache: j.cache,
		}
		program, err := compile(ctx, func() (*project.Program, error) {
			sources, err := j.handedIn.Unpack(ctx, filepath.Join(folder, results.BuildRun))
			if err != nil {
				return nil, err
			}
			if i == 0 {
				all.code = codeOf(sources)
			}
			return lang.Build(ctx, sources, recipe)
		})
		fault, isStudents := errors.AsType[*project.Fault](err)
		switch {
		case isStudents:
			all.faults[name] = fault
		case err != nil:
			return all, err
		default:
			all.built[name] = program
		}
	}
	if len(all.built) == 0 {
		first := *all.faults[names[0]]
		first.Log = all.together().Log
		return all, &first
	}
	return all, nil
}

// together says of all the programs what a result says of one. It cannot be run.
func (all programs) together() project.Program {
	whole := project.Program{HasOurChance: true, HasSources: true}
	var logs []string
	for _, name := range all.names {
		program, fault := all.built[name], all.faults[name]
		if fault != nil {
			logs = addNew(logs, fault.Log)
			whole.Doubts = addNew(whole.Doubts, fault.Doubt)
			continue
		}
		logs = addNew(logs, program.Log)
		whole.Forgiven = addNew(whole.Forgiven, program.Forgiven...)
		whole.Doubts = addNew(whole.Doubts, program.Doubts...)
		whole.HasOurChance = whole.HasOurChance && program.HasOurChance
		whole.HasSources = whole.HasSources && program.HasSources
		whole.IsUnproven = whole.IsUnproven || program.IsUnproven
	}
	whole.Log = strings.Join(logs, "\n")
	return whole
}

// codeOf is empty for a program that has no source, or was not built.
func (all programs) codeOf(name string) project.Code {
	program := all.built[name]
	if program == nil || program.Code == nil {
		return project.Code{}
	}
	return program.Code()
}

// addNew adds the texts that are not empty, and not in the list yet.
func addNew(list []string, texts ...string) []string {
	for _, text := range texts {
		if text != "" && !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

func asFinding(fault *project.Fault) results.Finding {
	return results.Finding{Finding: model.Finding{Code: results.CodeBuild, Message: fault.Reason, Line: fault.Line}, File: fault.File}
}
