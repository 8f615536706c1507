package assignment

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// with returns the text with a value in place of the old one, or else added to the nearest table around its key.
func (d *Draft) with(k Key, value any) string {
	around := d.pieces[0]
	for _, p := range d.pieces {
		if p.key.holds(k) && len(p.key) == len(k) && !p.isBlock {
			return d.Text[:p.value] + d.spell(value) + d.Text[p.end:]
		}
		if p.key.holds(k) && len(p.key) > len(around.key) && (p.isBlock || d.Text[p.value] == '{') {
			around = p
		}
	}
	line := d.spellKey(k[len(around.key):]) + " = " + d.spell(value)
	if around.isBlock {
		return d.insertLines(d.Text, around.end, d.lines(line))
	}
	if d.Text[skipFiller(d.Text, around.value+1)] != '}' {
		line += ","
	}
	return d.Text[:around.value+1] + " " + line + d.Text[around.value+1:]
}

// without returns the text less a key and all that lies within it.
func (d *Draft) without(k Key) string {
	var gone []piece
	for _, p := range d.pieces {
		isInLast := len(gone) > 0 && p.start < gone[len(gone)-1].end
		if k.holds(p.key) && !isInLast {
			gone = append(gone, p)
		}
	}
	text := d.Text
	for _, p := range slices.Backward(gone) {
		before, after := text[:p.start], text[p.end:]
		switch {
		case p.isInline && followingComma.MatchString(after):
			after = followingComma.ReplaceAllString(after, "$1")
		case p.isInline:
			before = strings.TrimSuffix(strings.TrimRight(before, " \t"), ",")
		case p.isBlock && strings.HasSuffix(before, d.lines("", "")):
			before = strings.TrimSuffix(before, d.lines("")) // the empty line above it
		case !p.isBlock && strings.HasPrefix(strings.TrimLeft(after, " \t"), "#"):
			after = strings.TrimLeft(after, " \t") // its comment stays
		case !p.isBlock:
			before, after = strings.TrimRight(before, " \t"), text[lineEnd(text, p.end):]
		}
		text = before + after
	}
	return text
}

var followingComma = regexp.MustCompile(`^((?:\s|#.*\n)*), ?`)

// withItem returns the text with an item after that at a place, in the form that the list has.
func (d *Draft) withItem(list string, place int, inline, blocks string) string {
	end := len(d.Text)
	for _, p := range d.pieces {
		if p.isInline && Item(list, place).holds(p.key) {
			return d.Text[:p.end] + ", " + inline + d.Text[p.end:]
		}
		if p.isBlock && Item(list, place).holds(p.key) {
			end = p.end
		}
	}
	return d.insertLines(d.Text, end, d.lines("")+blocks)
}

// textOf returns the first piece of a key.
func (d *Draft) textOf(k Key) string {
	for _, p := range d.pieces {
		if k.holds(p.key) {
			return d.Text[p.start:p.end]
		}
	}
	return ""
}

// blocksOf returns the lines of a table, and of the tables within it.
func (d *Draft) blocksOf(k Key) (text string) {
	for _, p := range d.pieces {
		if p.isBlock && k.holds(p.key) {
			text = d.insertLines(text, len(text), d.Text[p.start:p.end])
		}
	}
	return d.insertLines(text, len(text), "")
}

// lines ends each line as the file does.
func (d *Draft) lines(lines ...string) string {
	ending := "\n"
	if strings.Contains(d.Text, "\r\n") {
		ending = "\r\n"
	}
	return strings.Join(lines, ending) + ending
}

// insertLines first ends a last line that has no end.
func (d *Draft) insertLines(text string, at int, lines string) string {
	if at > 0 && text[at-1] != '\n' {
		lines = d.lines("") + lines
	}
	return text[:at] + lines + text[at:]
}

var bareKey = regexp.MustCompile(`^[\w-]+$`)

func (d *Draft) spellKey(k Key) string {
	parts := slices.Clone(k)
	for i, part := range parts {
		if !bareKey.MatchString(part) {
			parts[i] = d.spell(part)
		}
	}
	return strings.Join(parts, ".")
}

// spell writes a value in TOML.
func (d *Draft) spell(value any) string {
	switch value := value.(type) {
	case string:
		// In a file with Windows' line ends, real lines would put those into the value.
		return quote(value, strings.Contains(value, "\n") && d.lines("") == "\n")
	case []any:
		var items []string
		for _, item := range value {
			items = append(items, d.spell(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return fmt.Sprint(value)
}

func quote(text string, asLines bool) string {
	var quoted strings.Builder
	for _, char := range text {
		switch {
		case char == '"' || char == '\\':
			quoted.WriteString(`\` + string(char))
		case char == '\n' && !asLines:
			quoted.WriteString(`\n`)
		case char < ' ' && char != '\n' || char == '\x7f':
			fmt.Fprintf(&quoted, `\u%04X`, char)
		default:
			quoted.WriteRune(char)
		}
	}
	if asLines {
		return `"""` + "\n" + quoted.String() + `"""`
	}
	return `"` + quoted.String() + `"`
}
