package lang

import "maze/internal/course/lang/project"

// otherLanguages are those that are only named.
var otherLanguages = map[string]string{
	".rs": "Rust", ".go": "Go", ".cs": "C#", ".js": "JavaScript", ".mjs": "JavaScript", ".ts": "TypeScript", ".kt": "Kotlin",
	".hs": "Haskell", ".rb": "Ruby", ".swift": "Swift", ".scala": "Scala", ".ml": "OCaml", ".php": "PHP", ".lua": "Lua",
	".jl": "Julia", ".pas": "Pascal", ".zig": "Zig", ".dart": "Dart", ".rkt": "Racket", ".ipynb": "a Jupyter notebook",
}

// otherLanguage returns the fault of sources that are in a language that is not built, or nil.
func otherLanguage(s *project.Sources) *project.Fault {
	counts, commonest := map[string]int{}, ""
	for _, name := range s.Names {
		language := otherLanguages[project.Extension(name)]
		if language != "" && !project.IsDrawer(name) {
			counts[language]++
		}
		if counts[language] > counts[commonest] {
			commonest = language
		}
	}
	if commonest == "" {
		return nil
	}
	fault := project.Refusal("this is %s, and only C, C++, Java and Python are built", commonest)
	fault.Doubt = "It is " + commonest + ", which cannot be tested here."
	return fault
}
