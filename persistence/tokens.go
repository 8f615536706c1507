package persistence

import (
	"bytes"
	"iter"
	"math"
	"strings"
)

// token is a word or a whole number. All else in a line only separates tokens, which is why
// "x=0 y=1", "X: 0, Y: 1" and "(x 0;y 1)" read the same.
type token struct {
	word   []byte // nil for a number
	number int
}

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return b|0x20-'a' < 26 }

func (t token) isOneOf(words ...string) bool {
	for _, word := range words {
		if len(t.word) == len(word) && strings.EqualFold(string(t.word), word) {
			return true
		}
	}
	return false
}

func tokens(line []byte) iter.Seq[token] {
	return func(yield func(token) bool) {
		span := func(from int, holds func(byte) bool) int {
			for from < len(line) && holds(line[from]) {
				from++
			}
			return from
		}
		for start, end := 0, 0; start < len(line); start = end {
			var t token
			switch {
			case isLetter(line[start]):
				end = span(start, isLetter)
				t.word = line[start:end]
			case isDigit(line[start]):
				end = span(start, isDigit)
				t.number = wholeNumber(line[start:end], endsInMinus(line[:start]))
				// 2.0 is the number 2. Any other fraction stays a word, and so is never taken for two numbers.
				if end+1 < len(line) && line[end] == '.' && isDigit(line[end+1]) {
					point := end
					if end = span(point+1, isDigit); len(bytes.Trim(line[point+1:end], "0")) > 0 {
						t.word = line[start:end]
					}
				}
			default:
				end = start + 1
				continue
			}
			if !yield(t) {
				return
			}
		}
	}
}

// wholeNumber stops growing far beyond any limit, and well short of overflow.
func wholeNumber(digits []byte, negative bool) int {
	var number int64
	for _, digit := range digits {
		number = min(number*10+int64(digit-'0'), math.MaxInt32/2)
	}
	if negative {
		return -int(number)
	}
	return int(number)
}

// endsInMinus tells a sign, as in "3 -1", from a dash between numbers, as in "3-1".
func endsInMinus(before []byte) bool {
	if len(before) == 0 || before[len(before)-1] == ' ' {
		return false
	}
	for _, minus := range [...]string{"-", "−", "–"} {
		if rest, found := bytes.CutSuffix(before, []byte(minus)); found {
			return len(rest) == 0 || !isDigit(rest[len(rest)-1])
		}
	}
	return false
}

// onlyNumbers fills into with a line's numbers, and reports whether the line holds just so many and no word.
func onlyNumbers(line []byte, into []int) bool {
	count := 0
	for t := range tokens(line) {
		if t.word != nil || count == len(into) {
			return false
		}
		into[count] = t.number
		count++
	}
	return count == len(into)
}
