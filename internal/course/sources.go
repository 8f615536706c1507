package course

import (
	"slices"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// codeOf returns a submission's code as it was handed in, which a build may change. Files with a main come first.
func codeOf(s *project.Sources) (code []results.File) {
	const mostOfAFile, mostOfAll = 256 << 10, 2 << 20
	var mains []results.File
	total := 0
	for _, name := range s.Names {
		if project.InBuildFolder(name) || total > mostOfAll {
			continue
		}
		head := s.Head(name, mostOfAFile+1)
		if !lang.IsCode(name) && !lang.IsMisnamedProgram(name, head) {
			continue
		}
		text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), head) // it mends what it cannot read
		file := results.NewFile(name, string(text), mostOfAFile)
		total += len(file.Text)
		if lang.Outline(name, head).HasMain {
			mains = append(mains, file)
		} else {
			code = append(code, file)
		}
	}
	return slices.Concat(mains, code)
}
