//go:build unix

package project

import "os/exec"

// QuietCommand is for a tool of the machine's, and never for a student's code.
var QuietCommand = exec.Command

// Shell runs the command that follows it.
var Shell = []string{"/bin/sh", "-c"}

// PlainPath has nothing to do, as the tools here take any name.
func PlainPath(path string) string { return path }
