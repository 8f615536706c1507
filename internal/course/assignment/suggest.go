package assignment

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// suggest ends a sentence about a wrong word: with the one that was probably meant, or else with all that it could be.
func suggest(wrong string, choices []string) string {
	choices = slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return choice == "" })
	meant := nearest(wrong, choices)
	switch {
	case meant != "":
		return fmt.Sprintf(": did you mean %q?", meant)
	case len(choices) == 0:
		return ": there is none"
	}
	return ": choose from " + strings.Join(choices, ", ")
}

// otherWords are what people write in place of ours.
var otherWords = map[string]string{
	"width": "cols", "columns": "cols", "height": "rows", "arguments": "args", "argv": "args", "start": "entry", "end": "exit",
	"finish": "exit", "check": "checks", "count": "mazes", "file": "from", "timeout": "seconds", "name": "title",
}

// nearest returns the choice that is only a slip of the hand away, or "".
func nearest(wrong string, choices []string) (meant string) {
	const longestWord = 40
	if slices.Contains(choices, otherWords[wrong]) || len(wrong) > longestWord {
		return otherWords[wrong]
	}
	fewest := 1 + len(wrong)/4
	for _, choice := range slices.Backward(choices) {
		edits := editsBetween(strings.ToLower(wrong), strings.ToLower(choice))
		if edits <= fewest {
			meant, fewest = choice, edits
		}
	}
	return meant
}

// editsBetween counts the letters to add, drop or change.
func editsBetween(a, b string) int {
	above := make([]int, len(b)+1)
	for j := range above {
		above[j] = j
	}
	for i := range len(a) {
		row := []int{i + 1}
		for j := range len(b) {
			change := above[j]
			if a[i] != b[j] {
				change++
			}
			row = append(row, min(change, above[j+1]+1, row[j]+1))
		}
		above = row
	}
	return above[len(b)]
}

// unknownKey is worded only if it is shown.
type unknownKey struct {
	name, within string
	fields       map[string]reflect.StructField
}

func (u unknownKey) Error() string {
	start := fmt.Sprintf("unknown key %q", withoutPlaces(key(u.within, u.name)))
	known := slices.Sorted(maps.Keys(u.fields))
	homes := homesOf(u.name, reflect.TypeFor[file](), "")
	if len(homes) == 0 || slices.Contains(known, otherWords[u.name]) {
		return start + suggest(u.name, known)
	}
	return start + ": it belongs " + strings.Join(homes, " or ")
}

// homesOf says where a key may stand in a struct, or in those within it.
func homesOf(name string, t reflect.Type, heading string) (homes []string) {
	fields := fieldsOf(t)
	_, isHere := fields[name]
	switch {
	case isHere && heading == "":
		homes = []string{"at the top, above the first [table]"}
	case isHere:
		homes = []string{"below [" + heading + "]"}
	}
	for _, inner := range slices.Sorted(maps.Keys(fields)) {
		field := fields[inner].Type
		switch {
		case strings.HasPrefix(heading, "["): // a case has all that the top has
		case field.Kind() == reflect.Struct:
			homes = append(homes, homesOf(name, field, key(heading, inner))...)
		case field.Kind() == reflect.Slice && field.Elem().Kind() == reflect.Struct && !isHere:
			homes = append(homes, homesOf(name, field.Elem(), "["+inner+"]")...)
		}
	}
	return homes
}

var placeInKey = regexp.MustCompile(`\.\d+\b`)

// withoutPlaces returns a key as it is written: case.rows for case.3.rows.
func withoutPlaces(whole string) string { return placeInKey.ReplaceAllString(whole, "") }

func shortKey(whole string) string {
	whole = withoutPlaces(whole)
	return whole[strings.LastIndex(whole, ".")+1:]
}
