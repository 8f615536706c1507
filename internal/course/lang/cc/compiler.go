package cc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
)

type compiler struct {
	dialect
	path, version string
	isClang       bool
	major         int
	hasGold       bool // a linker that takes a third of the usual one's time
	// isOnWindows says that the sandbox cannot keep it from reading the user's files.
	isOnWindows bool

	folders  []string // its own files
	headers  []string // on Windows, the folders that it searches for <names>
	tools    []string // folders to put first on its PATH
	settings []string // the rest of its environment
	make     string   // where make is, if not on the PATH
}

var errOursRefused = errors.New("the compiler does not work")

// compileOurs compiles a source of ours in a folder. The sandbox sees to it that an interruption leaves nothing behind.
func (c *compiler) compileOurs(ctx context.Context, folder, source string, arguments ...string) error {
	outcome, err := sandbox.Run(ctx, sandbox.Command{
		Role: sandbox.Compiler, Path: c.path, Args: arguments, Dir: project.PlainPath(folder), Stdin: source, Env: c.env(), Readable: c.folders,
	})
	if err == nil && (outcome.Ending != sandbox.Exited || outcome.Status != 0) {
		err = fmt.Errorf("%w: %s", errOursRefused, project.Shorten(string(outcome.Stderr)))
	}
	return err
}

// works tells a compiler that only refuses the harness from a broken one, whose errors would be laid on the students.
func (c *compiler) works(ctx context.Context, folder string) bool {
	return c.compileOurs(ctx, folder, "#include <iostream>\n", "-x", "c++", "-fsyntax-only", "-") == nil
}

// env lets make and the compiler find each other's tools.
func (c *compiler) env() []string { return append([]string{"PATH=" + c.searchPath()}, c.settings...) }

func (c *compiler) searchPath() string {
	return strings.Join(append(slices.Clone(c.tools), os.Getenv("PATH")), string(os.PathListSeparator))
}
