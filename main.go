// Maze Workbench generates, solves, checks and prints mazes, in a window or by commands.
package main

import (
	"os"

	"maze/internal/cli"
)

// version is also in FyneApp.toml, which a plain go build does not read.
const version = "1.1.0"

func main() {
	program := cli.Program{Version: version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: openWindow}
	os.Exit(program.Run(os.Args[1:]))
}
