package cc

import (
	"slices"

	"maze/internal/course/lang/project"
)

// code returns the files of a program. It has no plan if a Makefile or a command has built it.
func (b *builder) code(program string, p *plan) project.Code {
	if p != nil {
		return b.CodeOf(b.reach(p.units...), true)
	}
	var compiled []string
	for _, start := range b.readLineTable(program) {
		if start.file != "" && !slices.Contains(compiled, start.file) {
			compiled = append(compiled, start.file)
		}
	}
	choice := b.Choose(Language, b.recipe)
	if len(compiled) == 0 && choice.Main != "" && len(choice.Forgiven) == 0 {
		compiled = []string{choice.Main} // without debug information, only the one main is sure
	}
	names := b.reach(compiled...)
	// A file may have been compiled without debug information.
	others := b.Matching(func(name string) bool { return isCode(name) && !slices.Contains(names, name) })
	return b.CodeOf(names, len(others) == 0)
}
