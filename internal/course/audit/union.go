package audit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// smartUnion looks for its shape: the sizes or ranks of two sets are compared, either set can go below the
// other, and that measure is kept up to date.
func (c *code) smartUnion(p Program) Verdict {
	first, unused := nowhere, nowhere
	for at := range c.words {
		k, isAlike := c.comparisonAt(at)
		if !isAlike {
			continue
		}
		if first == nowhere {
			first = at
		}
		switch {
		case !c.joinsEitherWay(k) || !c.isKeptUp(k):
		case !c.isCalled(c.functionAround(at)):
			unused = at
		case looksWalked(p):
			return c.verdict(Unsure, at, "it has a smart union, but %s", deadEndWords(p))
		default:
			return c.verdict(Kept, at, "two sets are compared by %s, and either can go below the other", k.measure)
		}
	}
	var v Verdict
	switch {
	case unused != nowhere:
		v = c.verdict(Unsure, unused, "it has a smart union, which was not seen to be called")
	case first == nowhere && !counting.MatchString(c.wholeText()):
		v = c.lacking(nowhere, "nothing in it counts or compares the sizes or the ranks of sets, as a smart union must")
	default:
		v = c.verdict(Unsure, nowhere, "no union by size or by rank was recognised")
	}
	if looksWalked(p) {
		v.Evidence += "; " + deadEndWords(p)
	}
	return v
}

// looksWalked is a reason to look, and no proof. A depth-first walk leaves a tenth of the cells as dead ends.
func looksWalked(p Program) bool {
	const fewestCells, leastPercent = 500, 18
	return p.Cells >= fewestCells && 100*p.DeadEnds < leastPercent*p.Cells
}

func deadEndWords(p Program) string {
	return fmt.Sprintf("only %d%% of its cells are dead ends, where disjoint sets leave about 30%%", 100*p.DeadEnds/p.Cells)
}

// counting matches any sum that an element, a field or what a pointer leads to takes part in.
var counting = regexp.MustCompile(`(\]( \))*|(\.|->) \w+) (\+|-|\+=|-=|\+\+|--) |\) (\+=|-=|\+\+|--) | (\+\+|--|\+|-|\+=|-=) (\( |\* )*\w+ (\[|\.|->) |\* \w+ (\+=|-=) `)

// comparison is one such as size[a] < size[b], whose sides differ in one name.
type comparison struct {
	at       int
	a, b     string
	measure  string // size
	isByCall bool   // as in size(a)
}

func (c *code) comparisonAt(at int) (k comparison, isAlike bool) {
	if !c.is(at, "<", ">", "<=", ">=") {
		return k, false
	}
	left, right := c.spelledOut(c.operand(at, -1)), c.spelledOut(c.operand(at, +1))
	if left.to-left.from != right.to-right.from {
		return k, false
	}
	k.at = at
	differences := 0
	for i := range left.to - left.from {
		one, other := left.from+i, right.from+i
		switch {
		case c.at(one).Text != c.at(other).Text:
			k.a, k.b = c.at(one).Text, c.at(other).Text
			differences++
			isAlike = c.isName(one) && c.isName(other)
		case !c.isName(one):
		case c.is(one+1, "[") && k.a == "", c.is(one-1, ".", "->") && k.a != "":
			k.measure, k.isByCall = c.at(one).Text, c.is(one+1, "(")
		case c.is(one+1, "(") && k.measure == "":
			k.measure, k.isByCall = c.at(one).Text, true
		}
	}
	return k, isAlike && differences == 1 && k.measure != ""
}

// operand returns what stands before an operator, or after it.
func (c *code) operand(operator, direction int) span {
	const mostWords = 40
	inward, outward := []string{"(", "["}, []string{")", "]"}
	if direction < 0 {
		inward, outward = outward, inward
	}
	at := operator + direction
	for range mostWords {
		isOver := at < 0 || at >= len(c.words) || c.isPython(at) && !c.areOnOneLine(at, operator)
		if isOver || c.is(at, outward...) || c.is(at, afterOperand...) {
			break
		}
		partner, isPaired := c.partners[at]
		if isPaired && c.is(at, inward...) {
			at = partner
		}
		at += direction
	}
	return span{min(operator, at) + 1, max(operator, at)}
}

var afterOperand = strings.Fields(", ; { } ? : = && || << < > <= >= == != and or not if elif else while return")

// spelledOut returns size[a] for a variable that has just been set to that.
func (c *code) spelledOut(s span) span {
	if s.to-s.from != 1 {
		return s
	}
	for at := s.from - 1; at > s.from-nearWords; at-- {
		if c.is(at, c.at(s.from).Text) && c.is(at+1, "=") {
			return c.operand(at+1, +1)
		}
	}
	return s
}

// nearWords are about as many as a long union has.
const nearWords = 150

// joinsEitherWay reports whether a comparison is followed by a link from each set to the other, or by one link and a swap.
func (c *code) joinsEitherWay(k comparison) bool {
	text := c.text(span{k.at, k.at + nearWords})
	swap := matcher(` swap \( A , B \) | swap \( B , A \) | A , B = B , A | B , A = A , B | A = B ; B = \w+ | B = A ; A = \w+ `, k.a, k.b)
	choice := matcher(` \? A : B | \? B : A | (\w+) = A ; (\w+) = B ; `, k.a, k.b)
	there, back := c.links(text, k.a, k.b), c.links(text, k.b, k.a)
	return there && back || (there || back) && swap.MatchString(text) || choice.MatchString(text) && anyLink.MatchString(text)
}

// matcher puts two names into a pattern, for A and B.
func matcher(pattern, a, b string) *regexp.Regexp {
	return regexp.MustCompile(strings.NewReplacer("A", regexp.QuoteMeta(a), "B", regexp.QuoteMeta(b)).Replace(pattern))
}

// link matches parent[a] = b, parent[find(a)] = find(b), a->parent = b, nodes[a].parent = b and a.setParent(b).
const link = ` A (\) )*(\] (\) )*|(\] )?(\.|->) \w+ )= (& |\w+ \( )?B (\) )?[^[.(+-]| A \) = B | A (\] )?(\.|->) \w+ \( B \) `

var anyLink = regexp.MustCompile(`(\]|(\.|->) \w+) = \w+ ; `)

// links reports whether a text puts one set below another, by itself or by a call.
func (c *code) links(text, a, b string) bool {
	if matcher(link, a, b).MatchString(text) {
		return true
	}
	for _, call := range matcher(` (\w+) \( (?:\w+ , )?(?:\w+ \( )?A (?:\) )?, (?:\w+ \( )?B \) `, a, b).FindAllStringSubmatch(text, -1) {
		if call[1] == "put" || slices.ContainsFunc(c.places[call[1]], c.linksItsParameters) {
			return true
		}
	}
	return false
}

var lastTwoParameters = regexp.MustCompile(` (\w+) , [^,]*?(\w+) \) $`)

// linksItsParameters is true at the name of a function such as "void join(int a, int b) { parent[b] = a; }".
func (c *code) linksItsParameters(at int) bool {
	end := c.partners[at+1] + 1
	names := lastTwoParameters.FindStringSubmatch(c.text(span{at, end}))
	if names == nil || !c.is(end, "{", ":") {
		return false
	}
	body := c.text(span{end, end + nearWords})
	if c.is(end, "{") {
		body = c.text(c.bodyAfter(end))
	}
	return matcher(link, names[1], names[2]).MatchString(body) || matcher(link, names[2], names[1]).MatchString(body)
}

// isKeptUp reports whether a measure ever changes by a sum. If it does not, all sets look alike.
func (c *code) isKeptUp(k comparison) bool {
	if k.isByCall {
		return counting.MatchString(c.wholeText())
	}
	element := `(A \[ [^;=]*?\]|(\.|->) A)`
	pattern := element + ` (\) )?(\+=|-=|\+\+|--|\+|-) |(\+\+|--) [^;=]*?` + element + ` |` + element + ` = [^;=]* (\+|-) `
	return matcher(pattern, k.measure, "").MatchString(c.wholeText())
}

// functionAround returns the place of the name of the function that a word is in.
func (c *code) functionAround(at int) int {
	if c.isPython(at) {
		for at != nowhere && !c.is(at-1, "def") {
			at--
		}
		return at
	}
	for at != nowhere {
		at = c.outerBracket(at)
		name := c.partners[at-1] - 1
		if c.is(at, "{") && c.is(at-1, ")") && c.isName(name) {
			return name
		}
	}
	return nowhere
}

// isCalled is false only of a plain function that is named nowhere but in its own headings.
func (c *code) isCalled(function int) bool {
	name := c.at(function).Text
	if function == nowhere || name == "main" || strings.HasPrefix(name, "__") {
		return true
	}
	return slices.ContainsFunc(c.places[name], func(at int) bool {
		isHeading := at == function || c.is(at+1, "(") && c.declares(at)
		return !isHeading
	})
}
