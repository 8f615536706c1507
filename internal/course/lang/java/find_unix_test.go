//go:build unix

package java

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestJavacIsAskedForItsHomeUnlessItIsApplesStub(t *testing.T) {
	home, shims := t.TempDir(), t.TempDir()
	script := []byte("#!/bin/sh\necho '    java.home = " + home + "/jre' >&2\necho '    java.version = 1.8' >&2")
	err := os.Mkdir(filepath.Join(home, "bin"), 0o755)
	for _, tool := range []string{home + "/bin/java", home + "/bin/javac", shims + "/javac"} {
		err = errors.Join(err, os.WriteFile(tool, script, 0o755))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", shims)
	t.Setenv("JAVA_HOME", "")
	found := search("linux", shims)
	if found == nil || found.home != home || found.version != "1.8" {
		t.Errorf("found %+v", found)
	}
	found = search("darwin", shims)
	if found != nil && found.home == home {
		t.Error("the stub was started")
	}
}
