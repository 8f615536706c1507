package python

import "maze/internal/course/lang/project"

var exceptions = project.Exceptions{
	StackOverflow: "RecursionError", OutOfMemory: "MemoryError",
	FileOf: func(traced string) string { return traced },
	Meanings: []project.Meaning{
		{Sign: `IndexError: pop from (?:an )?empty (\w+)`, Words: "takes an element from an empty $1"},
		{Sign: `IndexError: Cannot choose from an empty`, Words: "chooses from an empty list"},
		{Sign: `IndexError: (list|string|tuple) (?:assignment )?index out of range`, Words: "uses an index outside a $1"},
		{Sign: `KeyError: ([^ ]*|\(.*\))$`, Words: "looks for the key $1, which is not there"},
		{Sign: `ZeroDivisionError`, Words: "divides by zero"},
		{Sign: `(?:AttributeError|TypeError): (.*'NoneType'.*)`, Words: "uses None as if it were a value ($1)"},
		{Sign: `NameError: name '(\w+)' is not defined`, Words: "uses the name $1, which is not defined"},
		{Sign: `ValueError: invalid literal for int\(\) with base 10: (.*)`, Words: "takes $1 for a whole number"},
		{Sign: `ValueError: empty range`, Words: "asks for a random number in an empty range"},
		{Sign: `EOFError: EOF when reading a line`, Words: "reads on after the end of its input"},
		{Sign: `FileNotFoundError: .*: ('.*')$`, Words: "needs the file $1, which is not there"},
		{Sign: `ModuleNotFoundError: No module named '([\w.]+)'`, Words: "imports $1, which was not handed in and is not installed here"},
		{Sign: `AssertionError: $`, Words: "fails an assertion"},
	},
}
