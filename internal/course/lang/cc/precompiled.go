package cc

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
)

// Most of a small program's build goes on reading the standard headers, and a class's programs begin with
// much the same ones. So those are compiled once. A program is given only what it begins with anyway,
// and so cannot tell.

// slowHeaders are worth compiling once. With more of them, fewer programs would share a set.
var slowHeaders = []string{"iostream", "fstream", "vector", "random"}

// sharedFlags go with a shared header.
var sharedFlags = []string{
	"-g1",                       // no variables in the debugging information, which saves a tenth of a build
	"-D_GLIBCXX_BITS_SPECFUN_H", // no special functions in <cmath>, which saves a quarter of a build that has it
}

// specialFunction matches the names that sharedFlags hide. A program that has one could tell.
var specialFunction = regexp.MustCompile(`beta|bessel|ellint|expint|hermite|laguerre|legendre|neumann|riemann_zeta`)

// sharedHeader returns a compiled header to put before each unit of a plan, or "".
func (b *builder) sharedHeader(ctx context.Context, p *plan) string {
	isPlain := p.standard == firstStandard && p.cStandard == "" && p.prelude == "" && len(p.headers) == 0 && !p.isLenient
	if b.recipe.Cache == "" || !isPlain || !b.compiler.isGNU {
		return ""
	}
	couldTell := func(name string) bool { return specialFunction.Match(b.source(name).code) }
	if slices.ContainsFunc(b.reach(p.units...), couldTell) {
		return ""
	}
	headers := slices.DeleteFunc(slices.Clone(slowHeaders), func(header string) bool {
		return slices.ContainsFunc(p.units, func(unit string) bool { return !b.source(unit).beginsWith(header) })
	})
	if len(headers) == 0 {
		return ""
	}
	path := filepath.Join(project.PlainPath(b.recipe.Cache), strings.Join(headers, "-")+".h")
	if isTurnToCompile(path) {
		_ = precompile(ctx, b.compiler, path, headers) // the builds go on without it
	}
	return largestCompiled(b.recipe.Cache, headers)
}

// buildsToPayForASet is about how many builds must use a second set of headers to save what it costs to compile.
const buildsToPayForASet = 10

// isTurnToCompile is true for the class's first build, and for the build that shows any other set to be worth it.
// Only one build can make a folder of a name, so the builds need no lock, and none waits for another.
func isTurnToCompile(path string) bool {
	isFirstTo := func(folder string) bool { return os.Mkdir(folder, 0o755) == nil }
	if isFirstTo(filepath.Join(filepath.Dir(path), "first")) {
		return isFirstTo(path + ".begun")
	}
	for asked := 1; asked < buildsToPayForASet; asked++ {
		if isFirstTo(fmt.Sprint(path, ".wanted", asked)) {
			return false
		}
	}
	return isFirstTo(path + ".begun")
}

// largestCompiled returns the largest set in a folder that has no header but these, or "".
func largestCompiled(folder string, headers []string) (path string) {
	entries, _ := os.ReadDir(folder)
	most := 0
	for _, entry := range entries {
		name, isCompiled := strings.CutSuffix(entry.Name(), ".h.gch")
		set := strings.Split(name, "-")
		hasOther := slices.ContainsFunc(set, func(header string) bool { return !slices.Contains(headers, header) })
		if isCompiled && !hasOther && len(set) > most {
			path, most = filepath.Join(folder, name+".h"), len(set)
		}
	}
	return path
}

// precompile writes a header, and beside it the compiled form that both compilers look for.
func precompile(ctx context.Context, c *compiler, path string, headers []string) error {
	err := os.WriteFile(path, []byte("#include <"+strings.Join(headers, ">\n#include <")+">\n"), 0o644)
	if err != nil {
		return err
	}
	arguments := slices.Concat(c.flags(), sharedFlags, []string{"-std=" + firstStandard, "-x", "c++-header", path, "-o", path + ".unfinished"})
	err = c.compileOurs(ctx, filepath.Dir(path), "", arguments...)
	if err != nil {
		return err
	}
	return os.Rename(path+".unfinished", path+".gch")
}

// beginsWith reports whether a source includes a standard header before it has any code, macro or header of its own.
func (s *source) beginsWith(header string) bool {
	end := 0 // of the include before
	for _, line := range s.includes {
		between := strings.Join(strings.Fields(string(s.code[end:line.start])), "")
		if line.quoted || strings.TrimPrefix(between, "\uFEFF") != "#include" {
			return false
		}
		if line.name == header {
			return true
		}
		end = line.end
	}
	return false
}
