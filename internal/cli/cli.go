// Package cli is the command line. It runs on the arguments and streams that it is given.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"sync"

	"maze/internal/words"

	"github.com/spf13/cobra"
)

// Program is what the commands need from outside.
type Program struct {
	Version  string
	In       io.Reader
	Out, Err io.Writer
	// Window opens the window on some files and folders, and returns when it closes.
	Window func(paths []string) error

	tidying sync.Mutex // held by tidily
}

// The exit statuses.
const (
	statusFailed = 1
	statusUsage  = 2
)

// usageError is a mistake in the command line, as opposed to a job that failed.
type usageError struct{ error }

func usagef(format string, arguments ...any) error {
	return usageError{fmt.Errorf(format, arguments...)}
}

// usage marks the first of some errors as a mistake in the command line.
func usage(errs ...error) error {
	first := cmp.Or(errs...)
	if first == nil {
		return nil
	}
	return usageError{first}
}

// errReported fails a command whose output has already said why.
var errReported = errors.New("reported")

// Run runs the command in args, and returns its exit status.
func (p *Program) Run(args []string) int {
	// At an app's first launch, macOS may add an argument such as -psn_0_123.
	if len(args) > 0 && strings.HasPrefix(args[0], "-psn_") {
		args = args[1:]
	}
	if isECS60(args) {
		return p.status(p.ecs60(args), "maze")
	}
	// Cobra would stop a program that is double-clicked on Windows.
	cobra.MousetrapHelpText = ""
	root := p.rootCommand()
	root.AddCommand(p.testCommand(), p.gradeCommand(), p.suiteCommand(), p.traceCommand(), p.quizCommand(), p.bookCommand())
	root.AddCommand(p.cs300Command(), p.generateCommand(), p.solveCommand(), p.checkCommand(), p.drawCommand(), p.exportCommand())
	// What fails before a command begins is wrong usage.
	begun := false
	for _, command := range append(root.Commands(), root) {
		run := command.RunE
		command.RunE = func(command *cobra.Command, files []string) error {
			begun = true
			if runtime.GOOS == "windows" { // where shells leave wildcards to the program
				files = expandWildcards(files)
			}
			err := usage(command.ValidateArgs(files), nameStandardOutput(command))
			if err != nil {
				return err
			}
			return run(command, files)
		}
	}
	root.SetArgs(append([]string{}, args...))
	command, err := root.ExecuteC()
	if !begun {
		err = usage(err)
	}
	return p.status(err, command.CommandPath())
}

func (p *Program) status(err error, command string) int {
	_, isUsage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errECS60Usage):
		p.sayf("%v", err)
		return statusUsage
	case isUsage:
		p.sayf("maze: %v", err)
		p.sayf("See '%s --help'.", command)
		return statusUsage
	case errors.Is(err, fs.ErrExist):
		p.sayf("maze: %v; use --force to replace it", err)
	case errors.Is(err, context.Canceled):
		p.sayf("maze: interrupted")
	case !errors.Is(err, errReported):
		p.sayf("maze: %v", err)
	}
	return statusFailed
}

// sayf writes a line, in which a file's name stays plain text. If even that fails, there is nobody left to tell.
func (p *Program) sayf(format string, arguments ...any) {
	_, _ = fmt.Fprintln(p.Err, words.Printable(fmt.Sprintf(format, arguments...)))
}

// reportf writes a line of results, as sayf does a message.
func (p *Program) reportf(format string, arguments ...any) error {
	return p.print(words.Printable(fmt.Sprintf(format, arguments...)) + "\n")
}

// print writes a text of our own.
func (p *Program) print(text string) error {
	_, err := io.WriteString(p.Out, text)
	return err
}

func (p *Program) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "maze [FILE|FOLDER]...",
		Short: "Maze Workbench generates, solves, checks and prints mazes.",
		Long: `Maze Workbench generates, solves, checks and prints mazes.

With no command, it opens its window. With three numbers, HEIGHT WIDTH SEED, it
prints a union-find maze, its solution and the solved maze, as ECS 60 asks.

Exit status: 0 success, 1 a failed job or an error finding, 2 wrong usage.`,
		Example: `  maze                  open the window
  maze homework/        open the window on a folder, and watch it
  maze 10 20 42         print and solve an ECS 60 maze
  maze test main.cpp    build a maze program, run it, and say what is wrong
  maze check homework/  say what is wrong with each maze and path file`,
		Version:                    p.Version,
		Args:                       cobra.ArbitraryArgs,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(command *cobra.Command, paths []string) error {
			for _, path := range paths {
				_, err := os.Stat(path)
				if err != nil {
					return cannotOpen(path, err, command.SuggestionsFor(path))
				}
			}
			return p.Window(paths)
		},
	}
	root.SetIn(p.In)
	root.SetOut(p.Out)
	root.SetErr(p.Err)
	return root
}

// cannotOpen takes a bare word for a mistyped command, and anything else for a missing file.
func cannotOpen(path string, err error, similarCommands []string) error {
	switch {
	case strings.ContainsAny(path, `./\`):
		return fmt.Errorf("cannot open %s: %w", path, errors.Unwrap(err))
	case len(similarCommands) > 0:
		return usagef("%q is no command, file or folder; did you mean %s?", path, similarCommands[0])
	}
	return usagef("%q is no command, file or folder", path)
}

// choices lists names with their descriptions, for a command's help.
func choices[Name interface {
	~string
	Description() string
}](title string, names []Name) string {
	var list strings.Builder
	fmt.Fprintf(&list, "\n\n%s:", title)
	for _, name := range names {
		fmt.Fprintf(&list, "\n  %-14s %s", name, name.Description())
	}
	return list.String()
}
