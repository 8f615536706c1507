package suiteedit

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Kind says how a value is typed.
type Kind uint8

// The kinds. An empty field takes its key out of the file, but for the last three, where empty is a value too.
const (
	Text      Kind = iota
	Lines          // text with line ends
	Number         // whole or not
	Point          // x, y
	Switch         // "true" or "false"
	Input          // Lines that are sent to the program
	FileName       // or "stdout"
	Arguments      // words, in quotes if they hold spaces
)

var (
	argument   = regexp.MustCompile(`"(\\.|[^"\\])*"|\S+`)
	decimal    = regexp.MustCompile(`^[+-]?\d*\.\d*$`)
	coordinate = regexp.MustCompile(`[^\s,()\[\]]+`)
)

// valueOf returns what the file gets. What makes no sense yet goes there as text, where the check finds it.
func (k Kind) valueOf(typed string) any {
	switch {
	case k == Input || k == FileName:
		return typed
	case k == Arguments:
		return argumentsOf(typed)
	case typed == "":
		return nil
	case k == Switch:
		return typed == "true"
	case k == Number:
		return numberOf(typed)
	case k == Point && len(coordinate.FindAllString(typed, -1)) == 2:
		both := coordinate.FindAllString(typed, -1)
		return []any{numberOf(both[0]), numberOf(both[1])}
	}
	return typed
}

func numberOf(typed string) any {
	digits := strings.TrimSpace(typed)
	whole, err := strconv.ParseInt(digits, 10, 64)
	if err == nil {
		return whole
	}
	fraction, err := strconv.ParseFloat(digits, 64)
	if err == nil && fraction == 0 && decimal.MatchString(digits) {
		return int64(0) // the file has no -0
	}
	if err == nil && decimal.MatchString(digits) {
		return fraction
	}
	return typed
}

func argumentsOf(typed string) []any {
	arguments := []any{}
	for _, word := range argument.FindAllString(typed, -1) {
		unquoted, err := strconv.Unquote(word)
		if err == nil && word[0] == '"' {
			word = unquoted
		}
		arguments = append(arguments, word)
	}
	return arguments
}

// textOf is the opposite of valueOf.
func (k Kind) textOf(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case []any:
		var parts []string
		for _, item := range value {
			parts = append(parts, k.textOf(item))
		}
		if k == Arguments {
			return argumentsText(parts)
		}
		return strings.Join(parts, ", ")
	}
	return fmt.Sprint(value)
}

func argumentsText(arguments []string) string {
	var words []string
	for _, word := range arguments {
		if word == "" || strings.ContainsAny(word, " \t\r\n\f\"") {
			word = strconv.Quote(word)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
