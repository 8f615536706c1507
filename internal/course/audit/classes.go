package audit

import (
	"regexp"
	"slices"
	"strings"
)

// class is a class or a struct of the student's.
type class struct {
	name       string
	at         int // of its name
	isTemplate bool
	spans      []span // its own, and those of the members that are defined outside it
	isNode     bool   // it has a pointer to another of its kind
}

func (k class) has(at int) bool {
	return slices.ContainsFunc(k.spans, func(s span) bool { return s.has(at) })
}

func (c *code) classes() (all []class) {
	for _, at := range slices.Sorted(slices.Values(slices.Concat(c.places["class"], c.places["struct"]))) {
		name, body := at+1, c.bodyAfter(at)
		if c.isName(name+1) && !c.is(name+1, "final") {
			name++ // a macro comes first
		}
		if !c.isName(name) || !c.is(name+1, "{", ":", "final", "extends", "implements", "<", "::") || body.to == 0 {
			continue
		}
		k := class{name: c.at(name).Text, at: name, isTemplate: c.is(c.headingStart(at), "template")}
		k.spans = []span{{at, body.to}}
		for _, mention := range c.places[k.name] {
			isInBody := body.has(mention) || slices.ContainsFunc(c.places[c.aliasOf(mention)], body.has)
			k.isNode = k.isNode || isInBody && c.isPointer(mention)
			if c.startsMember(mention) {
				k.spans = append(k.spans, span{c.headingStart(mention), c.bodyAfter(mention).to})
			}
		}
		all = append(all, k)
	}
	return all
}

// isPointer is true of Node in Node*, Node<T>* and unique_ptr<Node>.
func (c *code) isPointer(at int) bool {
	return c.is(c.afterTypes(at+1), "*") || c.is(at-1, "<") && strings.HasSuffix(c.at(at-2).Text, "_ptr")
}

// aliasOf returns Link for Node in "typedef Node* Link;" and in "using Link = Node*;". Elsewhere it is "".
func (c *code) aliasOf(at int) string {
	start := c.headingStart(at)
	switch {
	case c.is(start, "typedef"):
		return c.at(c.afterTypes(at+1) + 1).Text
	case c.is(start, "using"):
		return c.at(start + 1).Text
	}
	return ""
}

// startsMember is true of Stack in the heading "Stack<T>::push(T x) {".
func (c *code) startsMember(at int) bool {
	return c.is(c.afterTypes(at+1), "::") && c.is(c.headingStart(at), "template")
}

// headingStart goes back to the start of a statement, or to its word template.
func (c *code) headingStart(at int) int {
	const mostWords = 60
	from := at
	for from > max(0, at-mostWords) && !c.is(from, "template") && !c.is(from-1, ";", "{", "}") {
		from--
	}
	return from
}

// outerBracket returns the place of the nearest opening bracket around a word.
func (c *code) outerBracket(at int) int {
	for at--; at >= 0; at-- {
		partner, isBracket := c.partners[at]
		if isBracket && partner > at {
			return at
		}
		if isBracket {
			at = partner
		}
	}
	return nowhere
}

func (c *code) textOf(k class) (text string) {
	for _, s := range k.spans {
		text += c.text(s)
	}
	return text
}

// isUsed reports whether a class is named outside itself, by code that is not an unused template in its turn.
func (c *code) isUsed(k class, all []class) bool {
	used := []class{k}
	for i := 0; i < len(used); i++ {
		for _, at := range c.places[used[i].name] {
			user := slices.IndexFunc(all, func(other class) bool { return other.isTemplate && other.has(at) })
			switch {
			case user < 0 && !c.is(at-1, "class", "struct"):
				return true
			case user >= 0 && !slices.ContainsFunc(used, func(known class) bool { return known.at == all[user].at }):
				used = append(used, all[user])
			}
		}
	}
	return false
}

// linkSigns are the ways to go from one node to the next: p->next, (*p).next, a library's list, or an index in a pool.
var linkSigns = regexp.MustCompile(` -> | \( \* \w+ \) \. | (forward_)?list < | \] \. `)

var pointerField = regexp.MustCompile(` \* \w+ [;=,{] `)

// mayBeList is false only of a class in which nothing can link one element to the next.
func (c *code) mayBeList(k class, all []class) bool {
	text := strings.ReplaceAll(c.textOf(k), " this -> ", " ")
	if linkSigns.MatchString(text) {
		return true
	}
	if pointerField.MatchString(text) && !strings.Contains(text, " [ ") {
		return true // what it points to is no array
	}
	words := strings.Fields(text)
	for i := 0; i+4 < len(words); i++ {
		if slices.Equal(words[i+1:i+5], []string{"=", words[i+2], "[", words[i]}) { // top = below[top]
			return true
		}
	}
	return slices.ContainsFunc(all, func(other class) bool {
		leadsOn := other.isNode || !other.isTemplate && linkSigns.MatchString(c.textOf(other))
		return slices.Contains(words, other.name) && leadsOn
	})
}
