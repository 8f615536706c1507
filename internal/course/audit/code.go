package audit

import (
	"slices"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/tokens"
)

// nowhere is the place of a word that is not there.
const nowhere = -1

// code is a program's words, file after file, without comments and without what is never compiled.
type code struct {
	project.Code
	words    []word
	places   map[string][]int // of each name and keyword
	partners map[int]int      // of each bracket
}

type word struct {
	tokens.Token
	file       int
	isOptional bool // it is in a macro or below an #if, and so may not be compiled
}

// operators have two characters. >> is none, as it may close two templates.
var operators = strings.Fields("-> :: ++ -- += -= <= >= == != << && ||")

func read(from project.Code) *code {
	c := &code{Code: from, places: map[string][]int{}, partners: map[int]int{}}
	for i := range from.Files {
		c.readFile(i)
	}
	var open []int
	for at, w := range c.words {
		switch {
		case w.Kind == tokens.Name || w.Kind == tokens.Keyword:
			c.places[w.Text] = append(c.places[w.Text], at)
		case c.is(at, "(", "[", "{"):
			open = append(open, at)
		case c.is(at, ")", "]", "}") && len(open) > 0:
			start := open[len(open)-1]
			open = open[:len(open)-1]
			c.partners[start], c.partners[at] = at, start
		}
	}
	return c
}

func (c *code) readFile(file int) {
	all := slices.Collect(tokens.Of(c.Files[file].Name, c.Files[file].Text))
	all = slices.DeleteFunc(all, func(t tokens.Token) bool { return t.Kind == tokens.Comment })
	var open conditions
	for len(all) > 0 {
		line := firstLine(all)
		all = all[len(line):]
		isDirective := line[0].Text == "#" && len(line) > 1
		if isDirective {
			open = open.after(line[1:])
		}
		if slices.Contains(open, never) || isDirective && line[1].Text != "define" {
			continue
		}
		for _, token := range line {
			c.add(word{Token: token, file: file, isOptional: isDirective || slices.Contains(open, maybe)})
		}
	}
}

// firstLine takes in the lines that a backslash joins to it.
func firstLine(all []tokens.Token) []tokens.Token {
	end := 1
	for end < len(all) && (all[end].Line == all[end-1].Line || all[end-1].Text == `\`) {
		end++
	}
	return all[:end]
}

func (c *code) add(w word) {
	last := len(c.words) - 1
	if w.Kind == tokens.Literal {
		w.Text = `""`
	}
	if last >= 0 && c.words[last].Offset+1 == w.Offset && slices.Contains(operators, c.words[last].Text+w.Text) {
		c.words[last].Text += w.Text
		return
	}
	c.words = append(c.words, w)
}

// conditions say of each #if that is open whether its lines are compiled.
type conditions []condition

type condition int

const (
	surely condition = iota
	maybe
	never
)

func (open conditions) after(directive []tokens.Token) conditions {
	outer := open[:max(0, len(open)-1)]
	switch directive[0].Text {
	case "ifndef":
		if len(open) == 0 {
			return append(open, surely) // a header's guard
		}
		return append(open, maybe)
	case "if", "ifdef":
		if len(directive) == 2 && (directive[1].Text == "0" || directive[1].Text == "false") {
			return append(open, never)
		}
		return append(open, maybe)
	case "else", "elif":
		return append(outer, maybe)
	case "endif":
		return outer
	}
	return open
}

// at gives an empty word beyond the ends.
func (c *code) at(place int) word {
	if place < 0 || place >= len(c.words) {
		return word{}
	}
	return c.words[place]
}

func (c *code) is(at int, texts ...string) bool { return slices.Contains(texts, c.at(at).Text) }

func (c *code) isName(at int) bool { return c.at(at).Kind == tokens.Name }

func (c *code) areOnOneLine(a, b int) bool {
	return c.at(a).file == c.at(b).file && c.at(a).Line == c.at(b).Line
}

func (c *code) isPython(at int) bool {
	return strings.HasPrefix(project.Extension(c.Files[c.at(at).file].Name), ".py")
}

// A span is the words from one place up to another, which is left out.
type span struct{ from, to int }

func (s span) has(at int) bool { return s.from <= at && at < s.to }

// text puts a space before and after each word, for patterns to match.
func (c *code) text(s span) string {
	var text strings.Builder
	for at := max(0, s.from); at < min(s.to, len(c.words)); at++ {
		text.WriteString(" " + c.words[at].Text)
	}
	return text.String() + " "
}

func (c *code) wholeText() string { return c.text(span{0, len(c.words)}) }

// afterTypes returns the place after the < and > that start at a place, or that place itself if none do.
func (c *code) afterTypes(start int) int {
	const mostWords = 100
	depth := 0
	for at := start; c.is(start, "<") && at < start+mostWords && !c.is(at, ";", "{", "(", ")", "&&", "||"); at++ {
		switch c.at(at).Text {
		case "<":
			depth++
		case ">":
			depth--
		}
		if depth == 0 {
			return at + 1
		}
	}
	return start
}

// bodyAfter returns the braces that follow a heading. They are empty if a semicolon comes first.
func (c *code) bodyAfter(at int) span {
	const mostWords = 200
	for end := at + mostWords; at < end && !c.is(at, ";", "}"); at++ {
		if c.is(at, "{") {
			return span{at, max(at, c.partners[at])}
		}
	}
	return span{}
}

func (c *code) place(at int) results.Frame {
	if at == nowhere {
		return results.Frame{}
	}
	const longest = 160
	file, line := c.Files[c.words[at].file], c.words[at].Line
	text := strings.Join(strings.Fields(strings.Split(file.Text, "\n")[line-1]), " ")
	return results.Frame{File: file.Name, Line: line, Text: strings.ToValidUTF8(text[:min(len(text), longest)], "?")}
}
