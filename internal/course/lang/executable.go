package lang

import (
	"fmt"
	"runtime"

	"maze/internal/course/lang/project"
)

var thisSystem = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "macOS"}[runtime.GOOS]

func systemOf(s *project.Sources, name string) string { return project.SystemOf(name, s.Head(name, 4)) }

// chosenExecutable is the executable or the script that the user has named.
func chosenExecutable(s *project.Sources) (*project.Program, error) {
	system := systemOf(s, s.Chosen)
	if system != thisSystem && system != "" {
		return nil, project.Refusal("%s is a program for %s, which %s cannot run; its sources are needed", s.Chosen, system, thisSystem)
	}
	return &project.Program{Path: s.PathOf(s.Chosen)}, nil
}

// onlyExecutable is the program of a submission that has no sources.
func onlyExecutable(s *project.Sources, mayRun bool) (*project.Program, error) {
	var foreign string
	for _, name := range s.Names {
		system := systemOf(s, name)
		switch {
		case system == "":
		case system == thisSystem && !mayRun:
			foreign = fmt.Sprintf(", and an executable such as %s earns no marks", name)
		case system == thisSystem:
			note := fmt.Sprintf("There are no sources, so the executable %s was tested.", name)
			return &project.Program{Path: s.PathOf(name), Forgiven: []string{note}}, nil
		default:
			foreign = fmt.Sprintf(", and %s runs only on %s", name, system)
		}
	}
	return nil, &project.Fault{Reason: "there is no C++ source file" + foreign, Doubt: project.NoSource}
}
