package cc

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
)

// A file named .c is mostly C. But g++ compiles it as C++, and some students' programs count on that.

const (
	usualC  = "gnu11"
	strictC = "c11" // leaves names such as getline and y1 to the student
)

var (
	onlyInCPlusPlus = regexp.MustCompile(`\busing\s+namespace\b|\bstd::|\btemplate\s*<|\bclass\s+\w+\s*[:{]`)
	linksWithC      = regexp.MustCompile(`extern\s*"C"`)
	nameClash       = regexp.MustCompile(`error: (conflicting types for|.* redeclared as different kind|redefinition of .* as different kind)`)
)

func isNamedC(name string) bool { return project.Extension(name) == ".c" }

// isMeantAsC guesses whether a plan's .c files are C. Beside C++, they are if that declares them so.
func (b *builder) isMeantAsC(p *plan) bool {
	cUnits, otherUnits := splitByName(p.units)
	looksLikeCPlusPlus := func(name string) bool { return onlyInCPlusPlus.Match(b.source(name).code) }
	declaresC := func(name string) bool { return linksWithC.Match(b.source(name).text) }
	if len(cUnits) == 0 || slices.ContainsFunc(cUnits, looksLikeCPlusPlus) {
		return false
	}
	return len(otherUnits) == 0 || slices.ContainsFunc(b.reach(otherUnits...), declaresC)
}

func splitByName(units []string) (cUnits, otherUnits []string) {
	for _, unit := range units {
		if isNamedC(unit) {
			cUnits = append(cUnits, unit)
		} else {
			otherUnits = append(otherUnits, unit)
		}
	}
	return cUnits, otherUnits
}

// isAllC reports whether a plan has no C++ in it.
func (p *plan) isAllC() bool {
	_, otherUnits := splitByName(p.units)
	return p.cStandard != "" && len(otherUnits) == 0
}

// compileCParts makes objects of the C in a program that also has C++, as one call has only one language.
// It returns the call that is left to make.
func (b *builder) compileCParts(ctx context.Context, asked call) (rest call, log string, err error) {
	if asked.cStandard == "" || asked.isAllC() {
		return asked, "", nil
	}
	cUnits, otherUnits := splitByName(asked.units)
	for i, unit := range cUnits {
		part := call{plan: &plan{units: []string{unit}, cStandard: asked.cStandard, prelude: asked.prelude}}
		part.isObject, part.isSanitized = true, asked.isSanitized
		part.output = path.Join(ourFolder, fmt.Sprintf("part%d.o", i))
		said, err := b.callOnce(ctx, part)
		log += said
		if err != nil {
			return asked, log, err
		}
		asked.objects = append(asked.objects, part.output)
	}
	remaining := *asked.plan
	remaining.units = otherUnits
	asked.plan = &remaining
	return asked, log, nil
}

// cFlags let old C pass, as compilers did until lately: a function that is not declared, or a variable in a header.
func (c *compiler) cFlags() []string {
	switch {
	case c.isClang:
		return strings.Fields("-fcommon -Wno-unknown-warning-option -Wno-error=implicit-function-declaration -Wno-error=implicit-int " +
			"-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types -Wno-error=return-type")
	case c.major >= 14:
		return []string{"-fcommon", "-fpermissive"}
	}
	return []string{"-fcommon"}
}

// namesByCHeader is namesByHeader for C, where <cstdio> is <stdio.h>.
func namesByCHeader() map[string]string {
	names := map[string]string{"stdbool.h": "bool true false"}
	for _, header := range cHeaders {
		names[header] += " " + namesByHeader["c"+strings.TrimSuffix(header, ".h")]
	}
	return names
}
