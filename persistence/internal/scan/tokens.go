package scan

import (
	"bytes"
	"iter"
	"math"
	"strings"
	"unicode/utf8"
)

// Token is a word or a whole number. All else in a line only separates tokens, which is why
// "x=0 y=1", "X: 0, Y: 1" and "(x 0;y 1)" read the same.
type Token struct {
	Word   []byte // nil for a number
	Number int
	End    int // where in the line the search for the next token begins
}

// IsDigit reports whether b is one of 0 to 9.
func IsDigit(b byte) bool { return '0' <= b && b <= '9' }

// IsLetter reports whether b is an ASCII letter.
func IsLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// IsOneOf reports whether the token is one of some words, in any case.
func (t Token) IsOneOf(words ...string) bool {
	for _, word := range words {
		if len(t.Word) == len(word) && strings.EqualFold(string(t.Word), word) {
			return true
		}
	}
	return false
}

// Tokens yields the words and numbers of a line.
func Tokens(line []byte) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		var token Token
		for token.advance(line) {
			if !yield(token) {
				return
			}
		}
	}
}

// advance turns t into the token after it, if there is one.
func (t *Token) advance(line []byte) bool {
	start := skipSeparators(line, t.End)
	if start == len(line) {
		return false
	}
	end := start
	if IsLetter(line[start]) {
		for end < len(line) && IsLetter(line[end]) {
			end++
		}
		t.Word, t.Number, t.End = line[start:end], 0, end
		return true
	}
	t.Word = nil
	t.Number, end = readDigits(line, start)
	if start > t.End && endsInDash(line[t.End:start]) {
		t.Number = -t.Number
	}
	if end+1 < len(line) && line[end] == '.' && IsDigit(line[end+1]) {
		// 2.0 is the number 2. Any other fraction stays a word, and so is never taken for two numbers.
		var fraction int
		fraction, end = readDigits(line, end+1)
		if fraction != 0 {
			t.Word = line[start:end]
		}
	}
	// A dash right after a number is no sign: "3-1" is 3 and 1.
	t.End = end + leadingDash(line[end:])
	return true
}

func skipSeparators(line []byte, at int) int {
	for at < len(line) && !IsLetter(line[at]) && !IsDigit(line[at]) {
		at++
	}
	return at
}

// readDigits stops growing the number far beyond any limit, and well short of overflow.
func readDigits(line []byte, at int) (number, end int) {
	var value int64
	for ; at < len(line) && IsDigit(line[at]); at++ {
		value = min(value*10+int64(line[at]-'0'), math.MaxInt32/2)
	}
	return int(value), at
}

// isDash also knows the minus sign and the en dash, which word processors put for a hyphen.
func isDash(r rune) bool { return r == '-' || r == '−' || r == '–' }

func endsInDash(text []byte) bool {
	last := rune(text[len(text)-1])
	if last >= utf8.RuneSelf {
		last, _ = utf8.DecodeLastRune(text)
	}
	return isDash(last)
}

// leadingDash returns the length of the dash with which a text begins, or 0.
func leadingDash(text []byte) int {
	first, length := utf8.DecodeRune(text)
	if isDash(first) {
		return length
	}
	return 0
}

// withoutLastToken trims a text that was cut anywhere, so that it ends in no part of a token.
func withoutLastToken(text []byte) []byte {
	return bytes.TrimRightFunc(text, func(r rune) bool {
		return r >= utf8.RuneSelf || r == '.' || IsLetter(byte(r)) || IsDigit(byte(r))
	})
}

// OnlyNumbers fills into with a line's numbers, and reports whether the line holds just so many and no word.
func OnlyNumbers(line []byte, into []int) bool {
	count := 0
	for token := range Tokens(line) {
		if token.Word != nil || count == len(into) {
			return false
		}
		into[count] = token.Number
		count++
	}
	return count == len(into)
}
