package similar

import (
	"slices"
	"strings"
	"unicode/utf8"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/tokens"
)

// A run is so many tokens in a row. Shorter ones meet by chance, and longer ones are broken by small edits.
const runLength = 12

// shape is a file without all that is easy to disguise: one letter for each token that matters.
type shape struct {
	letters string
	lines   []int32 // of each letter
}

func (s shape) runCount() int { return max(0, len(s.letters)-runLength+1) }

func (s shape) run(at int) string { return s.letters[at : at+runLength] }

// The keywords that steer a program have letters of their own. The others, such as types, are taken for names.
var steering = map[string]byte{
	"if": 'i', "elif": 'i', "else": 'e', "for": 'f', "while": 'w', "do": 'd', "switch": 's', "case": 'c',
	"break": 'b', "continue": 'o', "return": 'r', "yield": 'y', "try": 't', "catch": 'h', "except": 'h',
	"throw": 'x', "raise": 'x', "new": 'n', "delete": 'l', "class": 'k', "struct": 'k', "template": 'm',
	"def": 'p', "in": 'g', "and": '&', "or": '|', "not": '!', "true": '0', "false": '0', "True": '0', "False": '0',
}

// These words can be put in or left out with little thought.
var optional = map[string]bool{
	"{": true, "}": true, "const": true, "static": true, "final": true, "inline": true, "unsigned": true,
	"public": true, "private": true, "protected": true, "\\": true,
}

// So can these, with the symbols that follow them: std::cout is cout.
var prefixes = map[string]string{"std": "::", "this": "->."}

// shapeOf gives nothing for the course's drawer, which is nobody's work however few leave it beside their own.
func shapeOf(file results.File) shape {
	var s shape
	if project.IsDrawer(file.Name) {
		return s
	}
	var letters []byte
	var last tokens.Token
	prefixEnd := "" // the symbols that may still belong to a prefix
	skippedLine := 0
	for token := range tokens.Of(file.Name, file.Text) {
		startsLine := token.Line != last.Line
		last = token
		switch {
		case token.Text == ";" && token.Line == skippedLine:
			skippedLine = 0 // a whole program may follow on this line
		case token.Kind == tokens.Comment, token.Line == skippedLine, optional[token.Text]:
		case startsLine && isDocstring(token):
		case startsLine && isImport(token):
			skippedLine = token.Line
		case prefixes[token.Text] != "":
			prefixEnd = prefixes[token.Text]
		case token.Kind == tokens.Symbol && strings.Contains(prefixEnd, token.Text):
		default:
			prefixEnd = ""
			letters = append(letters, letterOf(token))
			s.lines = append(s.lines, int32(token.Line))
		}
	}
	s.letters = string(letters)
	return s
}

func isDocstring(token tokens.Token) bool {
	return strings.HasPrefix(token.Text, `"""`) || strings.HasPrefix(token.Text, "'''")
}

// isImport is also true for the other directives, such as a header's guard.
func isImport(token tokens.Token) bool {
	isWord := slices.Contains([]string{"import", "from", "package", "using"}, token.Text)
	return token.Text == "#" || isWord && token.Kind == tokens.Keyword
}

func letterOf(token tokens.Token) byte {
	switch {
	case token.Kind == tokens.Symbol && token.Text[0] < utf8.RuneSelf:
		return token.Text[0]
	case token.Kind == tokens.Number:
		return '0'
	case token.Kind == tokens.Literal:
		return '"'
	case token.Kind == tokens.Keyword && steering[token.Text] != 0:
		return steering[token.Text]
	}
	return 'N'
}
