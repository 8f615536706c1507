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

type run [runLength]byte

// shape is a file without all that is easy to disguise: one letter for each token that matters.
type shape struct {
	letters []byte
	lines   []int32 // of each letter
}

func (s shape) runCount() int { return max(0, len(s.letters)-runLength+1) }

func (s shape) run(at int) run { return run(s.letters[at:]) }

// The keywords that steer a program have letters of their own. The others, such as types, are taken for names.
var steering = map[string]byte{
	"if": 'i', "elif": 'i', "else": 'e', "for": 'f', "while": 'w', "do": 'd', "switch": 's', "case": 'c',
	"break": 'b', "continue": 'o', "return": 'r', "yield": 'y', "try": 't', "catch": 'h', "except": 'h',
	"throw": 'x', "raise": 'x', "new": 'n', "delete": 'l', "class": 'k', "struct": 'k', "template": 'm',
	"def": 'p', "in": 'g', "and": '&', "or": '|', "not": '!', "true": '0', "false": '0', "True": '0', "False": '0',
}

// isOptional is true for what can be put in or left out with little thought.
func isOptional(word string) bool {
	switch word {
	case "{", "}", "\\", "const", "static", "final", "inline", "unsigned", "public", "private", "protected":
		return true
	}
	return false
}

// shapeOf gives nothing for the course's drawer, which is nobody's work however few leave it beside their own.
func shapeOf(file results.File) shape {
	var s shape
	if project.IsDrawer(file.Name) {
		return s
	}
	var last tokens.Token
	prefixEnd := "" // the symbols that may still belong to a prefix
	skippedLine := 0
	for token := range tokens.Of(file.Name, file.Text) {
		startsLine := token.Line != last.Line
		last = token
		switch {
		case token.Text == ";" && token.Line == skippedLine:
			skippedLine = 0 // a whole program may follow on this line
		case token.Kind == tokens.Comment, token.Line == skippedLine, isOptional(token.Text):
		case startsLine && isDocstring(token):
		case startsLine && isImport(token):
			skippedLine = token.Line
		case token.Text == "std", token.Text == "this":
			prefixEnd = "::->." // std::cout is cout, and this->x is x
		case token.Kind == tokens.Symbol && strings.Contains(prefixEnd, token.Text):
		default:
			prefixEnd = ""
			s.letters = append(s.letters, letterOf(token))
			s.lines = append(s.lines, int32(token.Line))
		}
	}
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
