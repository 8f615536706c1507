package lang

import (
	"fmt"
	"runtime"

	"maze/internal/course/lang/project"
)

var thisSystem = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "macOS"}[runtime.GOOS]

func systemOf(s *project.Sources, name string) string { return project.SystemOf(name, s.Head(name, 4)) }

// mayBe is true of any executable, unless the suite has several programs.
func mayBe(executable string, recipe project.Recipe) bool {
	return len(recipe.Siblings) == 0 || project.SameStem(executable, recipe.Program)
}

// chosenExecutable is the executable or the script that the user has named.
func chosenExecutable(s *project.Sources, recipe project.Recipe) (*project.Program, error) {
	if !mayBe(s.Chosen, recipe) {
		return nil, project.Refusal("only %s was given, and not %s", s.Chosen, recipe.Program)
	}
	system := systemOf(s, s.Chosen)
	if system != thisSystem && system != "" {
		return nil, project.Refusal("%s is a program for %s, which %s cannot run; its sources are needed", s.Chosen, system, thisSystem)
	}
	return &project.Program{Path: s.PathOf(s.Chosen)}, nil
}

// onlyExecutable is the program of a submission that has no sources in our languages.
func onlyExecutable(s *project.Sources, recipe project.Recipe) (*project.Program, error) {
	var foreign string
	for _, name := range s.Names {
		system := systemOf(s, name)
		switch {
		case system == "" || !mayBe(name, recipe):
		case system == thisSystem && recipe.NeedsSources:
			foreign = fmt.Sprintf(", and an executable such as %s earns no marks", name)
		case system == thisSystem:
			note := fmt.Sprintf("There are no sources, so the executable %s was tested.", name)
			return &project.Program{Path: s.PathOf(name), Forgiven: []string{note}}, nil
		default:
			foreign = fmt.Sprintf(", and %s runs only on %s", name, system)
		}
	}
	other := otherLanguage(s)
	if other != nil {
		return nil, other
	}
	return nil, &project.Fault{Reason: "there is no C, C++, Java or Python source file" + foreign, Doubt: project.NoSource}
}
