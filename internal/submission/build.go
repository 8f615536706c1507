package submission

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"maze/internal/sandbox"
)

// Limits on each command of a build.
const (
	defaultBuildTime = time.Minute
	buildMemory      = 2 << 30
	buildOutput      = 256 << 20
	buildProcesses   = 64
	maxLogBytes      = 16 << 10
)

// A Recipe says how to build. The zero Recipe finds the sources and compiles them.
type Recipe struct {
	Command     string        // for the shell, in place of all our rules
	Program     string        // the file that Command or the Makefile makes; "maze" if empty
	TimeLimit   time.Duration // of processor time, for each command
	UseMakefile bool          // try the Makefile first
}

// A Program is ready to run.
type Program struct {
	Path     string
	Forgiven []string // what had to be put right to build it, a sentence each
	Log      string   // what the compiler said

	builder *builder // nil for an executable that was handed in
	plan    *plan    // nil unless our own rules built it

	mutex     sync.Mutex
	sanitized *Program
}

// A BuildError is the student's fault. It holds none of this machine's paths.
type BuildError struct {
	Reason string
	File   string // the first error's place, where it has one
	Line   int
	Log    string
}

func (e *BuildError) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Reason)
}

// Build unpacks a copy into workDir, and builds it there in the sandbox.
// The error is ErrNothing, errNoCompiler, a *BuildError, or the context's or the machine's.
func (s Submission) Build(ctx context.Context, workDir string, r Recipe) (*Program, error) {
	workDir, err := freshFolderIn(workDir)
	if err != nil {
		return nil, err
	}
	if s.kind == oneExecutable {
		return copyExecutable(s.path, workDir)
	}
	w, err := s.unpack(ctx, workDir)
	if err != nil {
		return nil, err
	}
	r.Program = cmp.Or(r.Program, "maze")
	b := &builder{workspace: w, recipe: r, compiler: findCompiler()}
	program, err := b.build(ctx)

	var fault *BuildError
	if len(w.refused) > 0 && errors.As(err, &fault) && len(w.mains()) == 0 {
		return nil, w.refused[0]
	}
	if err != nil {
		return nil, err
	}
	for _, refused := range w.refused {
		program.Forgiven = append(program.Forgiven, refused.Reason+".")
	}
	return program, nil
}

// freshFolderIn returns the full path without links, which is how compilers and sanitizers spell it.
func freshFolderIn(parent string) (string, error) {
	parent, err := filepath.Abs(parent)
	if err != nil {
		return "", err
	}
	err = os.MkdirAll(parent, 0o755)
	if err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp(parent, "maze-build-")
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(folder)
}

// A builder runs the commands of one build.
type builder struct {
	*workspace
	recipe   Recipe
	compiler *compiler // nil if the machine has none
}

func (b *builder) build(ctx context.Context) (*Program, error) {
	hasSources := slices.ContainsFunc(b.names, isSource) || len(b.mains()) > 0
	switch {
	case b.recipe.Command != "" && len(b.names) > 0:
		return b.runRecipe(ctx, b.projectFolder(), append(slices.Clone(shell), b.recipe.Command))
	case !hasSources:
		return onlyExecutable(b.workspace)
	case b.compiler == nil:
		return nil, errNoCompiler
	case !b.recipe.UseMakefile:
		return b.compile(ctx)
	}

	program, err := b.runMakefile(ctx)
	var fault *BuildError
	if !errors.As(err, &fault) {
		return program, err
	}
	program, err = b.compile(ctx)
	if err != nil {
		return nil, err
	}
	note := fmt.Sprintf("The sources were compiled without a Makefile (%v).", fault)
	program.Forgiven = slices.Insert(program.Forgiven, 0, note)
	program.Log = fault.Log + program.Log
	return program, nil
}

// makefile is the outermost one that a person wrote, or "".
func (b *builder) makefile() string {
	makefiles := b.matching(func(name string) bool { return isMakefile(name) && !inBuildFolder(name) })
	if len(makefiles) == 0 {
		return ""
	}
	return slices.MinFunc(makefiles, func(x, y string) int { return strings.Count(x, "/") - strings.Count(y, "/") })
}

// projectFolder is where a student would type the build command.
func (b *builder) projectFolder() string {
	mains := b.mains()
	if b.makefile() != "" || len(mains) == 0 {
		return path.Dir(b.makefile())
	}
	return path.Dir(mains[0])
}

func (b *builder) runMakefile(ctx context.Context) (*Program, error) {
	if b.makefile() == "" {
		return nil, refusal("there is none")
	}
	for _, name := range makeNames {
		tool, err := exec.LookPath(name)
		if err == nil {
			return b.runRecipe(ctx, b.projectFolder(), []string{tool})
		}
	}
	return nil, refusal("make is not installed here")
}

// runRecipe runs a command that should make the recipe's program in a folder.
func (b *builder) runRecipe(ctx context.Context, folder string, command []string) (*Program, error) {
	if !filepath.IsLocal(b.recipe.Program) {
		return nil, fmt.Errorf("the program %q is not inside the folder that is built", b.recipe.Program)
	}
	program := filepath.Join(b.pathOf(folder), programName(b.recipe.Program))
	if executableSystem(program) != "" {
		os.Remove(program) // one that was handed in would pass for up to date
	}
	log, err := b.run(ctx, folder, command)
	if err != nil {
		return nil, err
	}
	info, err := os.Lstat(program)
	if err != nil || !info.Mode().IsRegular() {
		return nil, &BuildError{Reason: "the build made no program named " + b.recipe.Program, Log: shorten(log)}
	}
	return &Program{Path: program, Log: shorten(log), builder: b}, os.Chmod(program, 0o755)
}

// run runs a command in the sandbox, and returns what it said. Its failure is a *BuildError.
func (b *builder) run(ctx context.Context, folder string, command []string) (log string, err error) {
	limit := cmp.Or(b.recipe.TimeLimit, defaultBuildTime)
	c := sandbox.Command{
		Path: command[0], Args: command[1:], Dir: b.pathOf(folder), Readable: []string{b.root},
		Limits: sandbox.Limits{CPU: limit, Memory: buildMemory, Output: buildOutput, Processes: buildProcesses},
	}
	if b.compiler != nil {
		c.Readable = append(c.Readable, b.compiler.folders()...)
		c.Env = b.compiler.env()
	}
	outcome, err := sandbox.Run(ctx, c)
	if err != nil {
		return "", err
	}
	log = b.cleanLog(outcome.Stdout) + b.cleanLog(outcome.Stderr)

	fault := &BuildError{Log: shorten(log)}
	switch {
	case outcome.Ending == sandbox.TimedOut:
		fault.Reason = fmt.Sprintf("the build took more than %g s", limit.Seconds())
	case outcome.Ending == sandbox.MemoryLimit:
		fault.Reason = "the build used too much memory"
	case outcome.Ending == sandbox.OutputLimit:
		fault.Reason = "the build wrote too much"
	case outcome.Ending == sandbox.Crashed:
		fault.Reason = "the build was stopped: " + outcome.Signal
	case outcome.Status == 0:
		return log, nil
	case strings.Contains(log, "No space left on device"):
		return log, errors.New("the disk is full")
	default:
		fault.Reason, fault.File, fault.Line = b.firstError(log, folder)
	}
	return log, fault
}
