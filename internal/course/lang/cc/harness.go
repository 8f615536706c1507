package cc

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"maze/internal/course/sandbox"
)

// harnessSource gives a program its clock and its chance, and traces its crashes.
//
//go:embed harness/harness.c
var harnessSource string

// harnesses are the compiled ones, by their compiler and their flag.
var (
	harnesses      = map[string][]byte{}
	harnessesMutex sync.Mutex
)

// The flags for the kinds of harness.
const (
	plainHarness     = "-DPLAIN"
	countingHarness  = "-DCOUNTING" // it needs C++'s library, and countingFlag
	sanitizedHarness = "-DSANITIZED"
)

// harness compiles the harness, once for all students.
func (c *compiler) harness(ctx context.Context, kind string) ([]byte, error) {
	harnessesMutex.Lock()
	defer harnessesMutex.Unlock()
	if harnesses[c.path+kind] != nil {
		return harnesses[c.path+kind], nil
	}
	folder, remove, err := sandbox.TempFolder("harness")
	if err != nil {
		return nil, err
	}
	defer remove()
	err = c.compileOurs(ctx, folder, harnessSource, "-x", "c", "-c", "-pipe", "-w", "-fPIC", kind, "-", "-o", "harness.o")
	if err != nil {
		return nil, err
	}
	object, err := os.ReadFile(filepath.Join(folder, "harness.o"))
	harnesses[c.path+kind] = object
	return object, err
}

var harnessObject = path.Join(ourFolder, "harness.o")

// addHarness puts the compiled harness into the workspace, as harnessObject.
func (b *builder) addHarness(ctx context.Context, kind string) error {
	object, err := b.compiler.harness(ctx, kind)
	if err != nil {
		return err
	}
	return b.Write(harnessObject, object)
}

// offerHarness adds the harness or, for a compiler that cannot have it, notes that in the plan.
func (b *builder) offerHarness(ctx context.Context, p *plan, kind string) error {
	if !b.compiler.isGNU {
		p.lacksHarness = true
		return nil
	}
	p.isCounted = kind == countingHarness
	err := b.addHarness(ctx, kind)
	if errors.Is(err, errOursRefused) && b.compiler.works(ctx, b.Root) {
		p.lacksHarness = true
		return nil
	}
	return err
}

// standInScript takes a compiler's place in the PATH of a Makefile or a build command. It calls the real one,
// lets no warning be an error, and adds the harness to each link.
// In the sandbox a linker cannot make its output executable, but it fills an empty file that is.
const standInScript = `#!/bin/sh
PATH=${PATH#*:}
for word; do
	shift
	case $word in -Werror* | -pedantic-errors) ;; *) set -- "$@" "$word" ;; esac
done
case ${0##*/} in *++) ;; *) set -- $MAZE_C_FLAGS "$@" ;; esac
for word; do
	case $word in -c | -E | -S | -M | -MM | -r | -shared | -v | --version | -dump* | -print*) exec "${0##*/}" -g "$@" ;; esac
done
for word; do
	[ "$before" = -o ] && rm -f "$word" && cp "$0" "$word" && : >"$word" && output=$word
	before=$word
done 2>&-
"${0##*/}" -g "$@" -x none "$MAZE_HARNESS" -lm && exit
[ -s "$output" ] || rm -f "$output"
exit 1
`

// standInForCompilers returns the environment in which a command's links get the harness. Windows has none.
func (b *builder) standInForCompilers(ctx context.Context) (env []string, err error) {
	if b.compiler == nil || runtime.GOOS == "windows" {
		return nil, nil
	}
	folder := path.Join(ourFolder, "bin")
	for _, name := range []string{"g++", "clang++", "c++", "gcc", "clang", "cc"} {
		err = b.Write(path.Join(folder, name), []byte(standInScript))
		if err != nil {
			return nil, err
		}
	}
	searched := b.PathOf(folder) + string(os.PathListSeparator) + b.compiler.searchPath()
	env = []string{"PATH=" + searched, "MAZE_HARNESS=" + b.PathOf(harnessObject), "MAZE_C_FLAGS=" + strings.Join(b.compiler.cFlags(), " ")}
	return env, b.addHarness(ctx, plainHarness)
}

// hasHarness looks for the harness's sign in a program.
func hasHarness(program []byte) bool {
	sign := strings.ToUpper("maze harness is linked") // spelled so that this program does not hold it too
	return bytes.Contains(program, []byte(sign))
}
