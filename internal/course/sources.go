package course

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/internal/course/submission"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadStarter reads the code that everybody was given, from a folder, an archive or a source file.
func ReadStarter(ctx context.Context, path string) ([]results.File, error) {
	given, err := submission.Single(path)
	if err != nil {
		return nil, err
	}
	folder, remove, err := sandbox.TempFolder("starter")
	if err != nil {
		return nil, err
	}
	defer remove()
	sources, err := given.Unpack(ctx, filepath.Join(folder, "starter"))
	if err != nil && !errors.Is(err, submission.ErrNothing) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if err != nil || codeOf(sources) == nil {
		return nil, fmt.Errorf("%s holds no starter code in C, C++, Java or Python", path)
	}
	return codeOf(sources), nil
}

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
