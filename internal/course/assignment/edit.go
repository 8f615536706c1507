package assignment

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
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

// NewDraft refuses a text that is not TOML.
func NewDraft(text string) (*Draft, error) {
	own := &layer{}
	err := own.readTable(text)
	if err != nil {
		return nil, err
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
