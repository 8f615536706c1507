package notation

import "regexp"

// A placeholder is a name in braces. Other braces, such as JSON's, are text.
var placeholder = regexp.MustCompile(`\{([A-Za-z][A-Za-z0-9_.]*)\}`)

// Placeholders returns the names in a template, in their order.
func Placeholders(template string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		names = append(names, match[1])
	}
	return names
}

// Fill puts values in place of a template's placeholders.
func Fill(template string, values map[string]string) string {
	return placeholder.ReplaceAllStringFunc(template, func(braced string) string { return values[braced[1:len(braced)-1]] })
}
