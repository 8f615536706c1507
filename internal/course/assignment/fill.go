package assignment

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// TOML's own decoder cannot lay one table over another, and speaks of Go's types. This one tells a teacher what to write.

// misfit is a key or a value that a suite cannot have.
type misfit struct {
	key string
	err error
}

// cover sets the fields for which a table has keys, and leaves the others. The table has been found to fit a file.
func cover(target any, t table) { fill(reflect.ValueOf(target).Elem(), t, "") }

// choice is a text that can be only one of a few.
type choice interface{ Choices() []string }

func fill(target reflect.Value, value any, whole string) []misfit {
	refuse := func(wanted string) []misfit {
		return []misfit{{whole, fmt.Errorf("%s must be %s", shortKey(whole), wanted)}}
	}
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return fill(target.Elem(), value, whole)
	case reflect.Struct, reflect.Map:
		t, isTable := value.(table)
		if !isTable {
			return refuse(fmt.Sprintf("a table, with keys of its own below [%s]", withoutPlaces(whole)))
		}
		if target.Kind() == reflect.Map {
			return fillMap(target, t, whole)
		}
		return fillStruct(target, t, whole)
	case reflect.Slice, reflect.Array:
		items, isList := value.([]any)
		switch {
		case target.Kind() == reflect.Array && len(items) != target.Len():
			return refuse("two numbers in brackets, as in [3, 0]")
		case !isList && target.Type().Elem().Kind() == reflect.Struct:
			return refuse(fmt.Sprintf("written as [[%s]], with two pairs of brackets", whole))
		case !isList:
			return refuse(`a list in brackets, as in ["one", "two"]`)
		}
		return fillList(target, items, whole)
	}

	given := reflect.ValueOf(value)
	isWholeForAny := given.Kind() == reflect.Int64 && target.Kind() != reflect.String && target.Kind() != reflect.Bool
	if given.Kind() != target.Kind() && !isWholeForAny {
		return refuse(map[reflect.Kind]string{
			reflect.String: "text in quotes", reflect.Bool: "true or false, without quotes", reflect.Float64: "a number, without quotes",
			reflect.Int: "a whole number, without quotes", reflect.Int64: "a whole number, without quotes",
		}[target.Kind()])
	}
	target.Set(given.Convert(target.Type()))
	chosen, isChoice := target.Interface().(choice)
	if !isChoice {
		return nil
	}
	target.SetString(strings.ToLower(target.String()))
	if !slices.Contains(chosen.Choices(), target.String()) {
		return []misfit{{whole, fmt.Errorf("%s cannot be %q%s", shortKey(whole), value, suggest(target.String(), chosen.Choices()))}}
	}
	return nil
}

func fillList(target reflect.Value, items []any, whole string) (misfits []misfit) {
	if target.Kind() == reflect.Slice {
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	}
	for i, item := range items {
		misfits = append(misfits, fill(target.Index(i), item, key(whole, i))...)
	}
	return misfits
}

// fillMap makes a new map, so that a file's input files take the place of its course's.
func fillMap(target reflect.Value, t table, whole string) (misfits []misfit) {
	target.Set(reflect.MakeMap(target.Type()))
	for _, name := range slices.Sorted(maps.Keys(t)) {
		item := reflect.New(target.Type().Elem()).Elem()
		_, isTable := t[name].(table)
		if isTable && item.Kind() == reflect.String {
			return []misfit{{key(whole, name), fmt.Errorf(`a file's name needs quotes, as in "maze.txt" = "{maze}"`)}}
		}
		misfits = append(misfits, fill(item, t[name], key(whole, name))...)
		target.SetMapIndex(reflect.ValueOf(name), item)
	}
	return misfits
}

func fillStruct(target reflect.Value, t table, whole string) (misfits []misfit) {
	for _, name := range slices.Collect(maps.Keys(t)) { // keys may be in any letter case
		value := t[name]
		delete(t, name)
		t[strings.ToLower(name)] = value
	}
	fields := fieldsOf(target.Type())
	for name, field := range fields {
		// Another format or form takes over none of the old one's details.
		chosen, isText := t[name].(string)
		isOther := isText && !strings.EqualFold(chosen, target.FieldByIndex(field.Index).String())
		if isOther && strings.HasSuffix(field.Tag.Get("toml"), ",anew") {
			owner := target
			for _, place := range field.Index[:len(field.Index)-1] {
				owner = owner.Field(place)
			}
			owner.SetZero()
		}
	}
	for _, name := range slices.Sorted(maps.Keys(t)) {
		field, isKnown := fields[name]
		if isKnown {
			misfits = append(misfits, fill(target.FieldByIndex(field.Index), t[name], key(whole, name))...)
		} else {
			misfits = append(misfits, misfit{key(whole, name), unknownKey{name, whole, fields}})
		}
	}
	return misfits
}

// fieldsOf returns a struct's fields by their keys, with those of the structs that it embeds.
func fieldsOf(t reflect.Type) map[string]reflect.StructField {
	fields := map[string]reflect.StructField{}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if name != "" {
			fields[name] = field
		}
	}
	return fields
}
