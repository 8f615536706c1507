// Package langtest serves the tests that build programs.
package langtest

import (
	"runtime"
	"testing"

	"maze/internal/course/lang/project"
)

// Need skips a test without a language's toolchain. It fails on Linux, where make test installs every one.
func Need(t testing.TB, l *project.Language) {
	_, err := l.Toolchain()
	if err != nil && runtime.GOOS == "linux" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
}
