package cc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
)

// A script is a command that may make the recipe's program.
type script struct {
	command []string
	folder  string // where it starts, and may write
	made    string // where the program then is
	isMake  bool   // it goes on after an error, which may be another target's
}

// runCommand runs a suite's own command, which may use a compiler that we do not know. If we know none,
// C++ that it fails to build is not the student's fault.
func (b *builder) runCommand(ctx context.Context) (*project.Program, error) {
	lacksCompiler := b.compiler == nil && slices.ContainsFunc(b.Names, isSource)
	if lacksCompiler && runtime.GOOS == "darwin" {
		return nil, errNoCompiler // the command would open Apple's dialog
	}
	folder := b.projectFolder()
	command := append(slices.Clone(project.Shell), b.recipe.Command)
	program, err := b.runScripts(ctx, script{command: command, folder: folder, made: path.Join(folder, b.recipe.Program)})
	_, isStudents := errors.AsType[*project.Fault](err)
	if lacksCompiler && isStudents {
		return nil, errNoCompiler
	}
	return program, err
}

// makefiles are those that a person wrote, the outermost first.
func (b *builder) makefiles() []string {
	makefiles := b.Matching(func(name string) bool { return project.IsMakefile(name) && !project.InBuildFolder(name) })
	slices.SortStableFunc(makefiles, func(x, y string) int { return strings.Count(x, "/") - strings.Count(y, "/") })
	return makefiles
}

// projectFolder is where a student would type the build command.
func (b *builder) projectFolder() string {
	places := slices.Concat(b.makefiles(), b.Mains(Language), []string{"."})
	return path.Dir(places[0])
}

// runMakefile tries the outermost Makefile, then the program as its target, and then a Makefile in the program's own folder.
func (b *builder) runMakefile(ctx context.Context) (*project.Program, error) {
	makefiles := b.makefiles()
	if len(makefiles) == 0 {
		return nil, project.Refusal("there is none")
	}
	tool, err := exec.LookPath(cmp.Or(b.compiler.make, "make"))
	if err != nil {
		tool, err = exec.LookPath("mingw32-make")
	}
	if err != nil {
		return nil, project.Refusal("make is not installed here")
	}
	name, outer := b.recipe.Program, path.Dir(makefiles[0])
	makeWith := func(words ...string) []string { return append([]string{tool, "-k", "--no-print-directory"}, words...) }
	scripts := []script{{command: makeWith(), folder: outer, made: path.Join(outer, name), isMake: true}}
	isTarget := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + `\s*:|= *` + regexp.QuoteMeta(name) + `\s*$`)
	if isTarget.Match(b.Head(makefiles[0], project.MostText)) {
		scripts = append(scripts, script{command: makeWith("--", name), folder: outer, made: path.Join(outer, name), isMake: true})
	}
	for _, makefile := range makefiles {
		folder := path.Dir(makefile)
		ownFolder, _, _ := strings.Cut(name, "/")
		if path.Base(folder) == ownFolder {
			scripts = append(scripts, script{command: makeWith("-C", "./"+folder), folder: ".", made: path.Join(folder, path.Base(name)), isMake: true})
			break
		}
	}
	return b.runScripts(ctx, scripts...)
}

// runScripts goes on until one has made the program. If none has, the first one says why.
func (b *builder) runScripts(ctx context.Context, scripts ...script) (*project.Program, error) {
	if !filepath.IsLocal(b.recipe.Program) {
		return nil, fmt.Errorf("the program %q is not inside the folder that is built", b.recipe.Program)
	}
	for _, name := range b.Names {
		// One that was handed in would pass for up to date.
		isInTheWay := b.recipe.NeedsSources || path.Base(name) == path.Base(project.ProgramName(b.recipe.Program))
		if isInTheWay && project.SystemOf("", b.Head(name, 4)) != "" {
			os.Remove(b.PathOf(name))
		}
	}
	env, err := b.standInForCompilers(ctx)
	if err != nil {
		return nil, err
	}
	var first error
	for _, s := range scripts {
		program, err := b.runScript(ctx, s, env)
		_, isStudents := errors.AsType[*project.Fault](err)
		if !isStudents {
			return program, err
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

func (b *builder) runScript(ctx context.Context, s script, env []string) (*project.Program, error) {
	outcome, err := b.start(ctx, sandbox.Script, s.folder, s.command, env)
	if err != nil {
		return nil, err
	}
	log := b.cleanLog(outcome.Stdout) + b.cleanLog(outcome.Stderr)
	failure := b.failure(outcome, log, s.folder)
	made := project.ProgramName(s.made)
	info, err := os.Lstat(b.PathOf(made))
	isMade := err == nil && info.Mode().IsRegular() && info.Size() > 0
	_, isStudents := errors.AsType[*project.Fault](failure)
	hasOnlyAnotherFailed := isStudents && s.isMake && outcome.Ending == sandbox.Exited && isMade && hasHarness(b.Head(made, project.MostBuildOutput))
	switch {
	case failure != nil && !hasOnlyAnotherFailed:
		return nil, failure
	case !isMade:
		return nil, &project.Fault{Reason: "the build made no program named " + b.recipe.Program, Log: project.Shorten(log)}
	}
	program := b.program(made, log, nil)
	program.HasOurChance = hasHarness(b.Head(made, project.MostBuildOutput))
	program.IsUnproven = !program.HasOurChance && runtime.GOOS != "windows" // which gives a Makefile no harness
	if hasOnlyAnotherFailed {
		program.Forgiven = []string{fmt.Sprintf("Another part of the Makefile fails (%v).", failure)}
	}
	return program, os.Chmod(program.Path, 0o755)
}
