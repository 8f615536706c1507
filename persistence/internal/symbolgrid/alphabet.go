package symbolgrid

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"maze/persistence/internal/picture"
)

const (
	// solidWalls are walls wherever they stand, and otherWalls only where there are more of them.
	solidWalls = "#█"
	otherWalls = "%@Xx*1▓▒■⬛"
	// floors are what is written for a floor that is not left blank.
	floors    = ".0-_·░□⬜"
	pathMarks = "Oo+:~<>^v•"
)

// kind is what a symbol can stand for.
type kind uint8

const (
	unknown kind = iota
	blank
	wallLike
	floorLike
	mark
)

// alphabet gives each character of a text one byte, so that a column is an index. ASCII stands for itself.
type alphabet struct {
	codes    map[rune]byte
	chars    []rune // by code
	kinds    [256]kind
	isLetter [256]bool // it can be part of a word, unlike the letters that draw walls and paths
	chosen   string    // the walls that the user named
}

func newAlphabet(chosenWalls string) *alphabet {
	a := &alphabet{codes: map[rune]byte{}, chosen: chosenWalls, chars: make([]rune, 0, 256)}
	for char := range rune(utf8.RuneSelf) {
		a.learn(char)
	}
	for _, char := range chosenWalls + solidWalls + otherWalls + floors + pathMarks {
		a.code(char) // before a long title can use the codes up
	}
	return a
}

func (a *alphabet) learn(char rune) {
	code := len(a.chars)
	a.chars = append(a.chars, char)
	switch {
	case char == ' ':
		a.kinds[code] = blank
	case strings.ContainsRune(solidWalls+otherWalls, char) || strings.ContainsRune(a.chosen, char):
		a.kinds[code] = wallLike
	case strings.ContainsRune(floors, char):
		a.kinds[code] = floorLike
	case strings.ContainsRune(pathMarks, char):
		a.kinds[code] = mark
	case picture.IsEndMark(char):
		a.kinds[code] = mark
		a.isLetter[code] = true
	default:
		a.isLetter[code] = unicode.IsLetter(char)
	}
}

func (a *alphabet) code(char rune) byte {
	if unicode.IsSpace(char) {
		return ' '
	}
	if char < utf8.RuneSelf {
		return byte(char)
	}
	code, isKnown := a.codes[char]
	if isKnown {
		return code
	}
	if len(a.chars) == len(a.kinds) {
		return '?'
	}
	code = byte(len(a.chars))
	a.codes[char] = code
	a.learn(char)
	return code
}

// appendCodes adds a code for each character of a text.
func (a *alphabet) appendCodes(symbols, text []byte) []byte {
	for len(text) > 0 {
		char, length := utf8.DecodeRune(text)
		text = text[length:]
		const asEmoji = '\uFE0F' // it only styles the character before it
		if char != asEmoji {
			symbols = append(symbols, a.code(char))
		}
	}
	return symbols
}

// spell turns codes back into text.
func (a *alphabet) spell(symbols []byte) string {
	var text strings.Builder
	for _, symbol := range symbols {
		text.WriteRune(a.chars[symbol])
	}
	return text.String()
}

// hasWords tells prose from a row, in which at most two letters, such as S and E, stand together.
// An arrow, a comment's slashes and Markdown's fence count as a word.
func (a *alphabet) hasWords(symbols []byte) bool {
	const shortestWord = 3
	letters := 0
	for i, symbol := range symbols {
		switch {
		case a.isLetter[symbol] && (letters == 0 || symbol != symbols[i-1]):
			letters++
		case symbol == '`':
			return true
		case symbol == '<' || symbol == '/':
			start := string(symbols[max(i-1, 0):min(i+2, len(symbols))])
			if start == " <-" || start == " //" && slices.ContainsFunc(symbols[i:], func(s byte) bool { return unicode.IsLetter(a.chars[s]) }) {
				return true
			}
		case letters > 0 && !unicode.IsLetter(a.chars[symbol]):
			letters = 0
		case letters > 0 && a.kinds[symbol] == wallLike && symbol != 'x':
			letters = 0
		}
		if letters == shortestWord {
			return true
		}
	}
	return false
}

// symbolSet says of each code whether it belongs.
type symbolSet [256]bool

func (a *alphabet) setOf(chars string) (set symbolSet) {
	for _, char := range chars {
		set[a.code(char)] = true
	}
	return set
}

func (s *symbolSet) countIn(symbols []byte) (count int) {
	for _, symbol := range symbols {
		if s[symbol] {
			count++
		}
	}
	return count
}

// census counts each code in some rows, without the blanks that indent them.
type census [256]int

func censusOf(rows ...row) (counts census) {
	for _, r := range rows {
		for _, symbol := range r.symbols[r.indent():] {
			counts[symbol]++
		}
	}
	return counts
}

// commonest returns the most frequent symbol of a kind, or 0 if there is none.
func (a *alphabet) commonest(counts *census, k kind) (best byte) {
	most := 0
	for code := range a.chars {
		if a.kinds[code] == k && counts[code] > most {
			best, most = byte(code), counts[code]
		}
	}
	return best
}

// wallsAmong returns the characters that are walls in a grid, or "" if it has none.
func (a *alphabet) wallsAmong(counts *census) string {
	if a.chosen != "" {
		return a.present(counts, a.chosen)
	}
	if counts['1'] > 0 && a.hasOnesAsFloor(counts) {
		withoutOnes := *counts
		withoutOnes['1'] = 0
		return a.wallsAmong(&withoutOnes)
	}
	commonest := a.commonest(counts, wallLike)
	if commonest == 0 {
		return ""
	}
	const pathPerWall = 4 // a drawn path, or a floor of stars, may outnumber the walls
	if (counts['#']+counts[a.code('█')])*pathPerWall >= counts[commonest] {
		return a.present(counts, solidWalls)
	}
	if counts['0'] > 0 && counts['1']*pathPerWall >= counts[commonest] {
		return "1"
	}
	if commonest == '*' && counts['X'] > 1 && !a.hasUsualFloor(counts) {
		return "X" // one of the two must be the floor
	}
	return string(a.chars[commonest])
}

func (a *alphabet) hasUsualFloor(counts *census) bool {
	return counts[' '] > 0 || a.commonest(counts, floorLike) != 0
}

// present returns those of some characters that were counted.
func (a *alphabet) present(counts *census, chars string) string {
	var found []rune
	for _, char := range chars {
		if counts[a.code(char)] > 0 {
			found = append(found, char)
		}
	}
	return string(found)
}
