//go:build unix

package python

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestNoStubCountsAsPython(t *testing.T) {
	for _, test := range []struct {
		system, folder, minor string
		isStarted, isFound    bool
	}{
		{"linux", "bin", "12", true, true},
		{"linux", "bin", "6", true, false},
		{"windows", "WindowsApps", "12", false, false},
		{"darwin", "shims", "12", false, false},
	} {
		root := t.TempDir()
		folder, started := filepath.Join(root, test.folder), filepath.Join(root, "started")
		script := "#!/bin/sh\necho > " + started + "\necho '{\"Path\": \"/real/python\", \"Minor\": " + test.minor + "}'"
		err := errors.Join(os.Mkdir(folder, 0o755), os.WriteFile(filepath.Join(folder, "python3"), []byte(script), 0o755))
		if err != nil {
			t.Fatal(err)
		}
		t.Setenv("PATH", folder)
		found := search(test.system, filepath.Join(root, "shims"))
		_, err = os.Stat(started)
		if (err == nil) != test.isStarted || (found != nil && found.Path == "/real/python") != test.isFound {
			t.Errorf("%+v: found %+v, and %v", test, found, err)
		}
	}
}
