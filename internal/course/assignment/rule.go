package assignment

import (
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/results"
)

// SourceRule is a way in which a program must do its work. Package audit holds a program to it.
type SourceRule string

// The rules on the source.
const (
	LinkedStack SourceRule = "linked-stack" // its own class template on a linked list makes the mazes and solves them
	SmartUnion  SourceRule = "smart-union"  // disjoint sets make the mazes, and are joined by size or by rank
)

var sourceRules = []string{string(LinkedStack), string(SmartUnion)}

// nameInCode matches names such as qsort, std::stack and java.util.Stack.
var nameInCode = regexp.MustCompile(`^[\pL_][\pL\pN_]*((::|\.)[\pL_][\pL\pN_]*)*`)

// validateRule looks at the keys that only a line with checks = "rule" has.
func (v validator) validateRule(place int) error {
	line := v.suite.Rubric[place]
	refuse := func(name, format string, arguments ...any) error {
		return v.refuse(key("rubric", place, name), "rubric %q: "+format, append([]any{line.Name}, arguments...)...)
	}
	firstKey := ""
	switch {
	case line.Rule != "":
		firstKey = "rule"
	case len(line.Forbid) > 0:
		firstKey = "forbid"
	case len(line.Require) > 0:
		firstKey = "require"
	}
	switch {
	case line.Aspect != results.Rule && firstKey != "":
		return refuse(firstKey, `%s needs checks = "rule"`, firstKey)
	case line.Aspect == results.Rule && firstKey == "":
		return refuse("checks", `say which rule, as in rule = %q or forbid = ["std::stack"]`, LinkedStack)
	case line.Rule != "" && !slices.Contains(sourceRules, string(line.Rule)):
		return refuse("rule", "unknown rule %q%s", line.Rule, suggest(string(line.Rule), sourceRules))
	}
	for i, name := range slices.Concat(line.Forbid, line.Require) {
		list := "forbid"
		if i >= len(line.Forbid) {
			list = "require"
		}
		meant := nameInCode.FindString(strings.TrimSpace(strings.ReplaceAll(strings.ReplaceAll(name, "::", ":"), ":", "::")))
		switch {
		case meant == "":
			return refuse(list, `%q is no name: write one as the code does, such as "std::stack"`, name)
		case meant != name:
			return refuse(list, "%q is no name: did you mean %q?", name, meant)
		case list == "require" && slices.Contains(line.Forbid, name):
			return refuse(list, "%q is both required and forbidden", name)
		}
	}
	return nil
}
