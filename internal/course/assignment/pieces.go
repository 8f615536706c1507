package assignment

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// piece is where a key with its value, or a table, stands in a text.
type piece struct {
	key               Key
	start, value, end int
	isBlock           bool // whole lines, from a [heading] or the file's start to the last key below it
	isInline          bool // between braces or brackets
}

// piecesOf lists the pieces of a text that is TOML, in their order. The first is the file's top.
func piecesOf(text string) []piece {
	f := pieceFinder{text: text, pieces: []piece{{isBlock: true}}, counts: map[string]int{}}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	block := 0
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			end := f.addValue(f.pieces[block].key, node, false)
			f.pieces[block].end = lineEnd(text, end)
			continue
		}
		k, end := f.keyOf(nil, node)
		start := strings.LastIndex(text[:end], "\n") + 1
		block = len(f.pieces)
		f.pieces = append(f.pieces, piece{key: k, start: start, end: lineEnd(text, end), isBlock: true})
	}
	return f.pieces
}

type pieceFinder struct {
	text   string
	pieces []piece
	counts map[string]int // of the tables so far, in each array of tables
}

// keyOf returns the whole key of a heading or a value, and where it ends in the text.
func (f *pieceFinder) keyOf(k Key, node *unstable.Node) (whole Key, end int) {
	for parts := node.Key(); parts.Next(); {
		k = k.With(string(parts.Node().Data))
		end = int(parts.Node().Raw.Offset + parts.Node().Raw.Length)
		name := strings.Join(k, ".")
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			f.counts[name]++
		}
		if f.counts[name] > 0 {
			k = k.With(strconv.Itoa(f.counts[name] - 1))
		}
	}
	return k, end
}

// addValue adds a key with its value, and returns where that ends.
func (f *pieceFinder) addValue(within Key, node *unstable.Node, isInline bool) (end int) {
	k, keyEnd := f.keyOf(within, node)
	value := len(f.text) - len(strings.TrimLeft(f.text[keyEnd:], " \t="))
	end = int(node.Raw.Offset + node.Raw.Length)
	f.pieces = append(f.pieces, piece{key: k, start: int(node.Raw.Offset), value: value, end: end, isInline: isInline})
	f.addParts(k, node.Value())
	return end
}

// addParts adds the keys of an inline table, or the tables in an array. It returns where the last key's value ends.
func (f *pieceFinder) addParts(k Key, value *unstable.Node) (end int) {
	place := 0
	for children := value.Children(); children.Next(); place++ {
		child := children.Node()
		switch child.Kind {
		case unstable.KeyValue:
			end = f.addValue(k, child, true)
		case unstable.InlineTable:
			item, start, added := k.With(strconv.Itoa(place)), int(child.Raw.Offset), len(f.pieces)
			f.pieces = append(f.pieces, piece{key: item, start: start, value: start, isInline: true})
			closingBrace := skipFiller(f.text, max(start+1, f.addParts(item, child)))
			f.pieces[added].end = closingBrace + 1
		}
	}
	return end
}

var filler = regexp.MustCompile(`^([\s,]|#.*)*`)

// skipFiller passes over spaces, commas and comments.
func skipFiller(text string, at int) int { return at + len(filler.FindString(text[at:])) }

// lineEnd returns where the next line starts, or else the text's end.
func lineEnd(text string, at int) int {
	_, rest, _ := strings.Cut(text[at:], "\n")
	return len(text) - len(rest)
}

// linesOfKeys finds the first line of every key and table in a text that is TOML.
func linesOfKeys(text string) map[string]int {
	lines, line, counted := map[string]int{}, 1, 0
	for _, p := range piecesOf(text) {
		line, counted = line+strings.Count(text[counted:max(counted, p.start)], "\n"), max(counted, p.start)
		whole := ""
		for _, part := range p.key {
			whole = key(whole, part)
			if lines[whole] == 0 {
				lines[whole] = line
			}
		}
	}
	return lines
}
