package cc

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
)

// A builder runs the commands of one build.
type builder struct {
	*workspace
	recipe   project.Recipe
	compiler *compiler // nil if the machine has none
}

func build(ctx context.Context, s *project.Sources, recipe project.Recipe) (*project.Program, error) {
	return (&builder{workspace: newWorkspace(s), recipe: recipe, compiler: findCompiler()}).build(ctx)
}

func (b *builder) build(ctx context.Context) (*project.Program, error) {
	switch {
	case b.recipe.Command != "":
		return b.runCommand(ctx)
	case b.compiler == nil:
		return nil, errNoCompiler
	case !b.recipe.UseMakefile:
		return b.compile(ctx)
	}

	program, err := b.runMakefile(ctx)
	refusal, isRefused := errors.AsType[*sandbox.Refusal](err)
	if isRefused {
		err = project.Refusal("%v", refusal)
	}
	var fault *project.Fault
	if !errors.As(err, &fault) {
		return program, err
	}
	program, err = b.compile(ctx)
	if err != nil && fault.Line > 0 && b.Choose(Language, b.recipe).Main == "" {
		return nil, fault // only the Makefile knows this program's sources
	}
	if err != nil {
		return nil, err
	}
	note := fmt.Sprintf("The sources were compiled without a Makefile (%v).", fault)
	program.Forgiven = slices.Insert(program.Forgiven, 0, note)
	program.Log = fault.Log + program.Log
	return program, nil
}

// program describes a file that has been built. It has no plan unless our own rules built it.
func (b *builder) program(name, log string, p *plan) *project.Program {
	d := &debugger{builder: b, program: b.PathOf(name), plan: p}
	readsLines := func(name string) bool { return isNamedC(name) || isCode(name) && lineReader.Match(b.source(name).code) }
	return &project.Program{
		Path: d.program, Env: runEnv(), Log: project.Shorten(log), ReadsLines: slices.ContainsFunc(b.Names, readsLines),
		Debugger: &project.Debugger{Untangle: untangle, Locate: d.locate, Profile: d.profile, Blocks: d.blocks, Checked: d.sanitized},
		Code:     func() project.Code { return b.code(d.program, p) },
	}
}

var lineReader = regexp.MustCompile(`\b(getline|f?gets|get|ignore|peek|_?getch(ar)?)\s*\(`)

func (b *builder) start(ctx context.Context, role sandbox.Role, folder string, command, env []string) (sandbox.Outcome, error) {
	c := sandbox.Command{
		Role: role, Path: command[0], Args: command[1:], Dir: project.PlainPath(b.PathOf(folder)), Readable: []string{b.Root},
		Limits: b.recipe.Limits(),
	}
	if b.compiler != nil {
		c.Readable = append(c.Readable, b.compiler.folders...)
		c.Env = b.compiler.env()
	}
	if b.recipe.Cache != "" {
		c.Readable = append(c.Readable, b.recipe.Cache)
	}
	c.Env = append(c.Env, env...)
	return sandbox.Run(ctx, c)
}

// failure says why a command has failed in a folder, or is nil. It is a *project.Fault, unless it is the machine's.
func (b *builder) failure(outcome sandbox.Outcome, log, folder string) error {
	switch {
	case outcome.Ending != sandbox.Exited:
		return b.recipe.Stopped(outcome, log)
	case outcome.Status == 0:
		return nil
	case b.troubleIn(log) != nil:
		return b.troubleIn(log)
	}
	fault := &project.Fault{Log: project.Shorten(log)}
	fault.Reason, fault.File, fault.Line = b.firstError(log, folder)
	return fault
}
