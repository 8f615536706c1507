// Maze Workbench generates, solves, checks and prints mazes, in a window or by commands.
package main

import (
	_ "embed"
	"os"

	"maze/gui"
	"maze/internal/cli"
	_ "maze/internal/locale"
)

// version is also in FyneApp.toml, which a plain go build does not read.
const version = "1.0.0"

//go:embed Icon.png
var icon []byte

func main() {
	program := cli.Program{
		Version: version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Window: func(paths []string) error { return gui.Run(version, icon, paths) },
	}
	os.Exit(program.Run(os.Args[1:]))
}
