package java

import "maze/internal/course/lang/project"

func (b *builder) exceptions() project.Exceptions {
	return project.Exceptions{
		StackOverflow: "StackOverflowError", OutOfMemory: "OutOfMemoryError", Meanings: meanings,
		FileOf: func(traced string) string { return b.files[traced] },
	}
}

var meanings = []project.Meaning{
	{Sign: `ArrayIndexOutOfBoundsException: Index (-?\d+) out of bounds for length (\d+)`, Words: "uses index $1 of an array of $2"},
	{Sign: `ArrayIndexOutOfBoundsException: (-?\d+)$`, Words: "uses index $1, which is outside its array"},
	{Sign: `IndexOutOfBoundsException: Index (-?\d+) out of bounds for length (\d+)`, Words: "uses index $1 of a list of $2"},
	{Sign: `StringIndexOutOfBoundsException`, Words: "uses an index outside a string"},
	{Sign: `NullPointerException: .*because (.*) is null`, Words: "uses $1, which is null"},
	{Sign: `NullPointerException: $`, Words: "uses a null reference"},
	{Sign: `ArithmeticException: / by zero`, Words: "divides by zero"},
	{Sign: `EmptyStackException`, Words: "takes an element from an empty stack"},
	{Sign: `NoSuchElementException: No line found`, Words: "reads on after the end of its input"},
	{Sign: `NoSuchElementException: $`, Words: "asks for the next element or input, and there is none"},
	{Sign: `InputMismatchException`, Words: "reads input that is not of the kind that it expects"},
	{Sign: `NumberFormatException: For input string: (".*")`, Words: "takes $1 for a number"},
	{Sign: `IllegalArgumentException: bound must be`, Words: "asks for a random number in an empty range"},
	{Sign: `NegativeArraySizeException`, Words: "makes an array of a size below zero"},
	{Sign: `ConcurrentModificationException`, Words: "goes on through a collection that was changed meanwhile"},
	{Sign: `HeadlessException`, Words: "opens a window, and a test has no screen"},
}
