// Package locale keeps Fyne from logging an error under LANG=C.UTF-8, as in containers and WSL.
//
// Fyne reads the locale while packages initialise, before main. Go initialises packages in the order of
// their import paths as soon as their own imports are ready. This one needs only os and strings, so it
// comes before text/template, which Fyne's lang package waits for. It must import nothing more.
package locale

import (
	"os"
	"strings"
)

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); strings.HasPrefix(value, "C.") || strings.HasPrefix(value, "POSIX.") {
			_ = os.Setenv(name, "C") // fails only on a malformed name
		}
	}
}
