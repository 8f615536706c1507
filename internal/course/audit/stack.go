package audit

import (
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/words"
)

// libraryStacks take the place of the student's own.
var libraryStacks = []string{"std::stack", "java.util.Stack"}

// linkedStack asks for a class template on a linked list, which is used both to make the mazes and to solve.
// The code can show that there is none. Only the runs can show that one does the work.
func (c *code) linkedStack(p Program) Verdict {
	all := c.classes()
	library, libraryAt := c.libraryStack()
	isCPlusPlus := !slices.ContainsFunc(c.Files, func(file results.File) bool {
		return slices.Contains([]string{".c", ".java", ".py", ".pyw"}, project.Extension(file.Name))
	})
	lists := slices.DeleteFunc(slices.Clone(all), func(k class) bool {
		return !k.isTemplate || !c.isUsed(k, all) || !c.mayBeList(k, all)
	})
	hasOwnClass := slices.ContainsFunc(all, c.namesItselfAsField)

	var v Verdict
	switch {
	case len(lists) > 0:
		v = c.listAtWork(p, lists, all)
	case library != "" && (isCPlusPlus || !hasOwnClass):
		return c.lacking(libraryAt, "it uses %s, and no linked stack of its own", library)
	case isCPlusPlus:
		return c.missingList(all)
	default:
		v = c.verdict(Unsure, nowhere, "only in C++ can a template stack be seen at work")
	}
	if library != "" {
		v.Outcome, v.Place = max(v.Outcome, Unsure), c.place(libraryAt)
		v.Evidence += "; it also uses " + library
	}
	return v
}

// libraryStack returns "" if none is surely used.
func (c *code) libraryStack() (name string, at int) {
	for _, name := range libraryStacks {
		at, _ := c.usesOf(name)
		if at != nowhere {
			return name, at
		}
	}
	return "", nowhere
}

// namesItselfAsField finds Java's node, as in "Node<T> next;".
func (c *code) namesItselfAsField(k class) bool {
	return slices.ContainsFunc(c.places[k.name], func(at int) bool {
		next := c.afterTypes(at + 1)
		return c.outerBracket(at) == c.bodyAfter(k.at).from && c.isName(next) && c.is(next+1, ";", "=", ",")
	})
}

// missingList says what a C++ program has in place of a class template on a linked list.
func (c *code) missingList(all []class) Verdict {
	for _, k := range all {
		if k.isTemplate && c.mayBeList(k, all) && !k.isNode {
			return c.lacking(k.at, "its class template %s is never used", k.name)
		}
	}
	for _, k := range all {
		if k.isNode && !k.isTemplate {
			return c.lacking(k.at, "no class template that it uses links its %s, so it has no template stack on a linked list", k.name)
		}
	}
	for _, k := range all {
		if k.isTemplate && c.isUsed(k, all) {
			return c.lacking(k.at, "its class template %s has no linked list", k.name)
		}
	}
	return c.lacking(nowhere, "it uses no class template on a linked list")
}

// A stack takes a node for each cell that it visits. Half of that shows it at work, and an eighth shows that it is not.
const (
	enoughNodes = 0.5
	tooFewNodes = 0.125
)

// listAtWork asks the runs whether the templates that may be lists do the work of both phases.
func (c *code) listAtWork(p Program, lists, all []class) Verdict {
	t := tallyOf(p.Runs, lists)
	k := t.busiest
	if len(p.Runs) == 0 {
		return c.verdict(Unsure, k.at, "its class template %s may be a linked stack, but no run's nodes could be counted", k.name)
	}
	hasSolved := slices.ContainsFunc(p.Runs, func(r Run) bool { return r.Steps > 0 })
	isInMaking := t.perCell >= enoughNodes
	isInSolving := t.perStep >= enoughNodes || t.perStep == none && t.total > 0 && changesWithExit(p, lists)
	made := words.Count(t.total, "node") + " came from its class template " + k.name
	// A pool of nodes makes few too, but deletes none on the way.
	const fewestTurns = 10
	isShortOfMaking := t.perCell != none && t.perCell < tooFewNodes

	switch {
	case isShortOfMaking && t.total <= mostIdleNodes*len(p.Runs) && c.makesEveryNode(lists, all):
		return c.verdict(Broken, k.at, "in %s, %s, so that does none of the work", words.Count(len(p.Runs), "run"), made)
	case isShortOfMaking && isInSolving && t.mostTurns >= fewestTurns:
		return c.verdict(Broken, k.at, "its class template %s is used to solve, but makes far too few nodes to have made the mazes", k.name)
	case isInMaking && !isInSolving && solvingTakes(0, p.Runs, lists):
		return c.verdict(Broken, k.at, "its class template %s is used to make the mazes, but makes no node to solve one", k.name)
	case !isInMaking && (t.perCell != none || !isInSolving):
		return c.verdict(Unsure, k.at, "%s, which does not show it at work; it may get its nodes in another way", made)
	case !slices.ContainsFunc(all, func(k class) bool { return k.isNode }):
		return c.verdict(Unsure, k.at, "%s, but they were not seen to be linked", made)
	case !hasSolved:
		return c.verdict(Kept, k.at, "%s, in making the mazes", made)
	case !isInSolving:
		return c.verdict(Unsure, k.at, "%s, but none was seen to be made in solving", made)
	case solvingTakes(1, p.Runs, lists) && !slices.ContainsFunc(p.Runs, func(r Run) bool { return r.IsPathWrong }):
		return c.verdict(Unsure, k.at, "%s, but in solving it only holds the finished path, and never a dead end", made)
	case !isInMaking:
		return c.verdict(Kept, k.at, "%s, in solving", made)
	}
	return c.verdict(Kept, k.at, "%s, in both phases", made)
}

// mostIdleNodes in a run are fewer than any walk through a maze holds at one time.
const mostIdleNodes = 4

// uncounted matches the ways to get memory that may pass the harness by.
var uncounted = regexp.MustCompile(` (operator|define) new | new \( |alloc`)

// makesEveryNode is true if each node must have been counted: the templates make them one by one with new, and
// no other code knows them. A stack that is handed its nodes, or takes them from an array, makes none.
func (c *code) makesEveryNode(lists, all []class) bool {
	isInLists := func(at int) bool { return slices.ContainsFunc(lists, func(k class) bool { return k.has(at) }) }
	hasNode := false
	for _, k := range all {
		isKnownOutside := slices.ContainsFunc(c.places[k.name], func(at int) bool { return !isInLists(at) })
		if k.isNode && isKnownOutside {
			return false
		}
		hasNode = hasNode || k.isNode
	}
	for _, k := range lists {
		text := c.textOf(k)
		if strings.Contains(text, " [ ") || strings.Contains(text, "list < ") || !k.isNode && !strings.Contains(text, " new ") {
			return false
		}
	}
	return hasNode && !uncounted.MatchString(c.wholeText())
}
