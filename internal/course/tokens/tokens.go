// Package tokens cuts C, C++, Java and Python into words, for colouring them, comparing them and searching them.
// It knows no grammar, and takes any text.
package tokens

import (
	"iter"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is what a token is.
type Kind uint8

// The kinds.
const (
	Symbol  Kind = iota // one character of an operator or of punctuation
	Name                // of a variable, a function or a type
	Keyword             // also the word of a directive, such as include
	Number
	Literal // a text or a character in quotes, or a header in angle brackets
	Comment
)

// Token is a word of a source. Only a comment or a literal can go over several lines.
type Token struct {
	Kind   Kind
	Text   string
	Offset int // in bytes
	Line   int // of its start, from 1
}

// Of yields a file's tokens, without the space between them. Its name tells its language.
func Of(name, text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		s := scanner{text: text, line: 1, keywords: cKeywords}
		switch strings.ToLower(path.Ext(name)) {
		case ".py", ".pyw":
			s.isPython, s.keywords = true, pythonKeywords
		case ".java":
			s.keywords = javaKeywords
		}
		for s.skipSpace() {
			kind, length := s.measure()
			token := Token{Kind: kind, Text: text[s.at : s.at+length], Offset: s.at, Line: s.line}
			s.at, s.line = s.at+length, s.line+strings.Count(token.Text, "\n")
			s.beforeLast, s.last = s.last, token.Text
			if !yield(token) {
				return
			}
		}
	}
}

type scanner struct {
	text             string
	at, line         int
	isPython         bool
	keywords         map[string]bool
	last, beforeLast string // tokens
}

// skipSpace reports whether a token follows.
func (s *scanner) skipSpace() bool {
	rest := strings.TrimLeftFunc(s.text[s.at:], func(char rune) bool { return unicode.IsSpace(char) || char == '\uFEFF' })
	next := len(s.text) - len(rest)
	s.line, s.at = s.line+strings.Count(s.text[s.at:next], "\n"), next
	return rest != ""
}

func (s *scanner) measure() (kind Kind, length int) {
	rest := s.text[s.at:]
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case s.isPython && first == '#', !s.isPython && strings.HasPrefix(rest, "//"):
		return Comment, lineLength(rest)
	case !s.isPython && strings.HasPrefix(rest, "/*"):
		return Comment, upTo(rest, len("/*"), "*/")
	case strings.HasPrefix(rest, `"""`), s.isPython && strings.HasPrefix(rest, "'''"):
		return Literal, upTo(rest, len(`"""`), rest[:len(`"""`)])
	case first == '"' || first == '\'':
		return Literal, quotedLength(rest)
	case first == '<' && s.last == "include" && s.beforeLast == "#":
		return Literal, upTo(rest[:lineLength(rest)], 1, ">")
	case '0' <= first && first <= '9':
		return Number, numberLength(rest)
	case !isWordCharacter(first):
		return Symbol, size
	}
	length = len(rest) - len(strings.TrimLeftFunc(rest, isWordCharacter))
	if s.keywords[rest[:length]] || s.last == "#" {
		return Keyword, length
	}
	return Name, length
}

func isWordCharacter(char rune) bool {
	return unicode.IsLetter(char) || unicode.IsDigit(char) || char == '_' || char == '$'
}

func lineLength(text string) int {
	length := strings.IndexAny(text, "\r\n")
	if length < 0 {
		return len(text)
	}
	return length
}

// upTo returns the length of a text with its closing mark, or the whole length if it has none.
func upTo(text string, from int, closing string) int {
	inside := strings.Index(text[from:], closing)
	if inside < 0 {
		return len(text)
	}
	return from + inside + len(closing)
}

// quotedLength ends a literal that is never closed with its line.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case text[0]:
			return i + 1
		case '\r', '\n':
			return i
		case '\\':
			i++
		}
	}
	return len(text)
}

// numberLength takes in letters and points, and the marks that part digits, as in 1'000.
func numberLength(text string) int {
	isDigit := func(at int) bool { return at < len(text) && '0' <= text[at] && text[at] <= '9' }
	for i, char := range text {
		if !isWordCharacter(char) && char != '.' && (char != '\'' || !isDigit(i+1)) {
			return i
		}
	}
	return len(text)
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

const sharedWords = `break case catch char class const continue default do double else enum false float for goto if int long new
	private protected public return short static switch this throw true try void volatile while `

var (
	cKeywords = setOf(sharedWords + `and auto bool constexpr decltype delete explicit extern friend inline mutable namespace noexcept not
		nullptr operator or override register signed sizeof static_cast struct template typedef typename union unsigned using virtual`)
	javaKeywords = setOf(sharedWords + `abstract assert boolean byte extends final finally implements import instanceof interface native
		null package record super synchronized throws transient var`)
	pythonKeywords = setOf(`False None True and as assert async await break class continue def del elif else except finally for from
		global if import in is lambda nonlocal not or pass raise return try while with yield`)
)
