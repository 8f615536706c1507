package assignment

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/notation"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The lists of tables in a suite.
const (
	RubricList = "rubric"
	CaseList   = "case"
)

// Key leads from the top of a file to a value, as in {"case", "3", "rows"}.
type Key []string

// Item is the key of a case, or of a line of the rubric.
func Item(list string, place int) Key { return Key{list, strconv.Itoa(place)} }

// With returns a key that goes further.
func (k Key) With(parts ...string) Key { return slices.Concat(k, parts) }

// holds reports whether another key is this one, or lies within it.
func (k Key) holds(other Key) bool {
	return len(k) <= len(other) && slices.EqualFunc(k, other[:len(k)], strings.EqualFold)
}

// Draft is the text of a suite that is being written: it is TOML, but may have any other mistake.
// An edit returns a new draft, whose text differs only where it must. So comments stay.
type Draft struct {
	Text      string
	own, base *layer
	pieces    []piece
}

// ReadText reads a suite's file, whatever mistakes it has.
func ReadText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), mostBytes+1))
	if len(text) > mostBytes {
		return "", errors.New("a suite may take 1 MiB at most")
	}
	return string(text), err
}

// NewDraft refuses a text that is not TOML.
func NewDraft(text string) (*Draft, error) {
	own := &layer{}
	plain := strings.ReplaceAll(text, "\r\n", "\n") // the file's line ends are no part of a value
	err := toml.Unmarshal([]byte(plain), &own.table)
	if err != nil {
		return nil, syntaxMistake([]byte(text), err)
	}
	cover(&own.file, own.table)
	base, err := own.base()
	if err != nil {
		base = &layer{} // Parse tells of the unknown course
	}
	return &Draft{Text: text, own: own, base: base, pieces: piecesOf(text)}, nil
}

// Value returns what the file has at a key, or nil. A rubric or cases that it leaves out are its course's.
func (d *Draft) Value(k Key) any {
	var value any = d.own.table
	if d.inherits(k[0]) {
		value = d.base.table
	}
	for _, part := range k {
		value = partOf(value, part)
	}
	return value
}

func partOf(whole any, part string) any {
	switch whole := whole.(type) {
	case table:
		for name, value := range whole {
			if strings.EqualFold(name, part) {
				return value
			}
		}
	case []any:
		place, err := strconv.Atoi(part)
		if err == nil && 0 <= place && place < len(whole) {
			return whole[place]
		}
	}
	return nil
}

func (d *Draft) inherits(list string) bool {
	return (list == RubricList || list == CaseList) && d.own.table[list] == nil && d.base.table[list] != nil
}

// Count returns the length of a list.
func (d *Draft) Count(list string) int {
	items, _ := d.Value(Key{list}).([]any)
	return len(items)
}

// Case returns a case with all that it takes from its task, the file's top and the course. It is not validated.
func (d *Draft) Case(place int) Case {
	itself, _ := d.Value(Item(CaseList, place)).(table)
	return makeCase(d.base, d.own, itself)
}

// Tasks names the file's tasks and its course's.
func (d *Draft) Tasks() []string { return slices.Sorted(maps.Keys(merged(d.base.Tasks, d.own.Tasks))) }

// Home returns the table in which to change a key that cases share: the case, its task, or the top, which is empty.
func (d *Draft) Home(place int, k Key) Key {
	itself := Item(CaseList, place)
	task, _ := d.Value(itself.With("task")).(string)
	homes := []Key{itself, {}}
	if task != "" {
		homes = []Key{itself, {"task", task}, {}}
	}
	for _, home := range homes {
		if d.Value(home.With(k...)) != nil {
			return home
		}
	}
	// A new key at the top would also cover what the course's tasks say.
	if task == "" && len(d.base.Tasks) > 0 {
		return itself
	}
	return homes[1]
}

// Heeds reports whether one of the keys mazes, solve, seed, entry and exit reaches the case's program.
func (c Case) Heeds(name string) bool {
	if name == "entry" || name == "exit" {
		return c.Input.Tells(name+".x") || c.IsSupplied() && c.Ends != notation.InCorners
	}
	return c.Input.Tells(name)
}

// Set gives a key a value: a string, a bool, an int64, a float64, or a []any of those. nil takes the key out.
func (d *Draft) Set(k Key, value any) (*Draft, error) {
	return d.edit(k[0], func(d *Draft) string {
		if value == nil {
			return d.without(k)
		}
		return d.with(k, value)
	})
}

// Remove takes an item out of a list.
func (d *Draft) Remove(list string, place int) (*Draft, error) {
	if d.Count(list) == 1 {
		return nil, fmt.Errorf("a suite needs at least one [[%s]]", list)
	}
	return d.Set(Item(list, place), nil)
}

// Add puts an item at the end of a list. It has only a name.
func (d *Draft) Add(list, name string) (*Draft, error) {
	return d.edit(list, func(d *Draft) string {
		line := "name = " + d.spell(d.freeName(list, name))
		return d.withItem(list, d.Count(list)-1, "{ "+line+" }", d.lines("[["+list+"]]", line))
	})
}

// Duplicate puts a copy of an item after it, with a name of its own.
func (d *Draft) Duplicate(list string, place int) (*Draft, error) {
	longer, err := d.edit(list, func(d *Draft) string {
		item := Item(list, place)
		return d.withItem(list, place, d.textOf(item), d.blocksOf(item))
	})
	name, isNamed := d.Value(Item(list, place).With("name")).(string)
	if err != nil || !isNamed {
		return longer, err
	}
	return longer.Set(Item(list, place+1).With("name"), d.freeName(list, name))
}

// freeName puts a number after a name that is taken.
func (d *Draft) freeName(list, name string) string {
	taken := map[string]bool{}
	for place := range d.Count(list) {
		other, _ := d.Value(Item(list, place).With("name")).(string)
		taken[other] = true
	}
	free := name
	for number := 2; taken[free]; number++ {
		free = fmt.Sprint(name, " ", number)
	}
	return free
}

// edit makes a change below a key of the top.
func (d *Draft) edit(top string, change func(*Draft) string) (*Draft, error) {
	owning, err := d.owning(top)
	if err != nil {
		return nil, err
	}
	changed, err := NewDraft(change(owning))
	if err != nil {
		return nil, fmt.Errorf("this change must be made in the text: %w", err)
	}
	// A file that states no version is told by its keys, and must not turn into the other version.
	switch {
	case changed.own.isVersion1() == d.own.isVersion1():
		return changed, nil
	case d.own.isVersion1():
		return NewDraft(changed.with(Key{"version"}, 1))
	}
	return NewDraft(changed.with(Key{"version"}, version))
}

// owning copies a list from the course, since a file's own items replace all of the course's.
func (d *Draft) owning(list string) (*Draft, error) {
	if !d.inherits(list) {
		return d, nil
	}
	courseText, _ := Text(d.own.Course) // it is the base
	course := &Draft{Text: string(courseText), pieces: piecesOf(string(courseText))}
	text := d.Text
	for place := range d.Count(list) {
		blocks := strings.Split(strings.TrimSuffix(course.blocksOf(Item(list, place)), "\n"), "\n")
		text = d.insertLines(text, len(text), d.lines("")+d.lines(blocks...))
	}
	owning, err := NewDraft(text)
	if list != CaseList {
		return owning, err
	}
	// What the program is never told is passed over in a course's cases, but is a mistake in a file's own.
	for place := range d.Count(list) {
		for _, name := range []string{"mazes", "solve", "seed", "entry", "exit"} {
			k := Item(list, place).With(name)
			isMazeID := name == "solve" && !d.Case(place).Heeds("mazes")
			if err == nil && d.Value(k) != nil && (isMazeID || !d.Case(place).Heeds(name)) {
				owning, err = NewDraft(owning.without(k))
			}
		}
	}
	return owning, err
}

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
