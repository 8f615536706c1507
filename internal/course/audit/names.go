package audit

import (
	"slices"
	"strings"

	"maze/internal/course/tokens"
)

func (c *code) forbid(name string) Verdict {
	sure, possible := c.usesOf(name)
	switch {
	case sure != nowhere:
		return c.verdict(Broken, sure, "it uses %s, which is forbidden", name)
	case possible != nowhere:
		return c.verdict(Unsure, possible, "it may use %s, which is forbidden", name)
	}
	return c.verdict(Kept, nowhere, "it does not use %s", name)
}

// require takes the student's own class or function too, as a teacher may prescribe its name.
func (c *code) require(name string) Verdict {
	parts := partsOf(name)
	sure, possible := c.usesOf(name)
	own := c.mentions(parts[len(parts)-1])
	switch {
	case sure != nowhere:
		return c.verdict(Kept, sure, "it uses %s", name)
	case len(own) > 0 && len(parts) == 1:
		return c.verdict(Kept, own[0], "it has %s", name)
	case len(own) > 0:
		possible = own[0]
	}
	if possible != nowhere {
		return c.verdict(Unsure, possible, "it was not seen to use %s, which is required", name)
	}
	return c.lacking(nowhere, "it does not use %s, which is required", name)
}

// partsOf cuts std::stack, or java.util.Stack, into its words.
func partsOf(name string) []string { return strings.Split(strings.ReplaceAll(name, "::", "."), ".") }

// usesOf returns the first place where a library's name is surely used, or else one where it may be.
func (c *code) usesOf(name string) (sure, possible int) {
	parts := partsOf(name)
	last := parts[len(parts)-1]
	isOpened, possible := c.importsOf(parts)
	isOwnType := slices.ContainsFunc(c.mentions(last), c.declaresType)
	isOwn := isOwnType || slices.ContainsFunc(c.mentions(last), c.declares)
	for _, at := range c.mentions(last) {
		written := c.writtenName(at)
		isType := c.afterTypes(at+1) > at+1
		isUse := false
		switch {
		case len(parts) == 1:
			isUse = !isOwn || isType && !isOwnType
		case written == strings.Join(parts, "."):
			isUse = true
		case written == last && isOpened: // stack<int> is the library's, even beside a variable called stack
			isUse = !isOwn || isType && !isOwnType
		}
		if isUse && !c.words[at].isOptional {
			return at, nowhere
		}
		if isUse {
			possible = at
		}
	}
	return nowhere, possible
}

// mentions returns the places of a word, but for those that only import it.
func (c *code) mentions(text string) []int {
	return slices.DeleteFunc(slices.Clone(c.places[text]), func(at int) bool { return c.importAround(at) != "" })
}

// writtenName returns a word with those that qualify it, as in "std.stack" for std::stack.
func (c *code) writtenName(at int) string {
	name := c.at(at).Text
	for ; c.is(at-1, "::", ".", "->"); at -= 2 {
		if !c.isName(at-2) && c.is(at-1, "::") && name != c.at(at).Text {
			break // ::std::stack
		}
		name = c.at(at-2).Text + "." + name
	}
	return name
}

// importAround returns the import or the using that a word is in, without its punctuation: "using namespace std". Elsewhere it is "".
func (c *code) importAround(at int) string {
	const mostWords = 60
	isInStatement := func(other int) bool {
		isNear := at-mostWords < other && other < at+mostWords
		return isNear && c.areOnOneLine(at, other) && !c.is(other, ";", "{", "}")
	}
	from := at
	for isInStatement(from - 1) {
		from--
	}
	isImport := c.is(from, "using", "import", "from") && c.at(from).Kind == tokens.Keyword
	var words []string
	for to := from; isImport && isInStatement(to); to++ {
		if c.is(to, "=") {
			return "" // using Trail = std::stack<int>
		}
		if !c.is(to, "::", ".", ",", "(", ")", "static") {
			words = append(words, c.at(to).Text)
		}
	}
	return strings.Join(words, " ")
}

// importsOf reports whether a name's last word is enough for it, as after "using namespace std".
// hidden is an import after which it may be used by other words altogether.
func (c *code) importsOf(parts []string) (isOpened bool, hidden int) {
	last, home := parts[len(parts)-1], strings.Join(parts[:len(parts)-1], " ")
	whole := strings.Join(parts, " ")
	opening := []string{"using namespace " + home, "using " + whole, "import " + whole, "import " + home + " *", "from " + home + " import *"}
	hidden = nowhere
	for _, at := range c.places[parts[0]] {
		text := c.importAround(at)
		words := strings.Fields(text)
		switch {
		case slices.Contains(words, "as") && len(c.places[last]) > 0, strings.HasPrefix(text, "from "+whole+" "):
			hidden = at
		case slices.Contains(opening, text), strings.HasPrefix(text, "from "+home+" import ") && slices.Contains(words, last):
			isOpened = true
		}
	}
	return isOpened, hidden
}

// declaresType is true where the student makes a name that of a type or a macro.
func (c *code) declaresType(at int) bool {
	if c.is(at-1, "class", "struct", "union", "enum", "interface", "record", "typename", "define", "using") {
		return true
	}
	const mostWords = 30
	for before := at - 1; c.is(at+1, ";") && before > at-mostWords && !c.is(before, ";"); before-- {
		if c.is(before, "typedef", "}") {
			return c.is(before, "typedef") || before == at-1
		}
	}
	return false
}

// declares is true where the student seems to make a name that of a variable or a function.
func (c *code) declares(at int) bool {
	switch {
	case !c.isName(at):
		return false
	case c.is(at+1, "="), c.is(at-1, "def", "as", "for"):
		return true
	case c.is(at-1, ",", "(") && c.is(at+1, ",", ")", ";"): // one of a list
		return true
	case c.isPython(at):
		return c.is(at+1, ",")
	}
	return c.isName(at-1) || c.is(at-1, ">", "*", "&", "]", "void", "int", "long", "short", "unsigned", "char", "bool", "boolean", "float", "double", "auto")
}
