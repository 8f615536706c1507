package similar

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/results"
)

// author makes up programs in one language. A program is a list of functions, of 12 lines each.
type author struct {
	*rand.Rand
	ending string // of its files' names
}

func newAuthor(seed int, ending string) author {
	return author{rand.New(rand.NewPCG(uint64(seed), 1)), ending}
}

func (a author) oneOf(options ...string) string { return options[a.IntN(len(options))] }

func (a author) expression(depth int) string {
	if depth == 0 {
		return a.oneOf("row", "col", "1", "grid[row][col]", "cell.x", "stack.top()", "seen[row]", `"wall"`)
	}
	form := a.oneOf("%s + %s", "%s - %s", "(%s * %s)", "%s == %s", "%s < %s", "pick(%s, %s)", "%s %% %s")
	return fmt.Sprintf(form, a.expression(a.IntN(depth)), a.expression(a.IntN(depth)))
}

func (a author) functions(count int) (program []string) {
	head, foot := "int step(int row, int col) {\n", "}\n"
	forms := []string{"row = %s;", "if (%s) { col++; }", "while (%s) { stack.pop(); }", "stack.push(%s);", "return %s;"}
	if a.ending == ".py" {
		head, foot = "def step(row, col):\n", "\n"
		forms = []string{"row = %s", "if %s: col += 1", "while %s: stack.pop()", "stack.append(%s)", "return %s"}
	}
	for range count {
		text := head
		for range 10 {
			text += "    " + fmt.Sprintf(a.oneOf(forms...), a.expression(2)) + "\n"
		}
		program = append(program, text+foot)
	}
	return program
}

func (a author) file(name string, functions ...[]string) results.File {
	return results.File{Name: name + a.ending, Text: strings.Join(slices.Concat(functions...), "")}
}

// strangers each write 20 functions of their own, and have the given files too.
func (a author) strangers(count int, given ...results.File) (class []results.Student) {
	for range count {
		class = append(class, studentWith(append([]results.File{a.file("main", a.functions(20))}, given...)...))
	}
	return class
}

var madeUpNames = regexp.MustCompile(`row|col|grid|stack|step|wall`)

// disguise renames, reformats, comments, reorders, splits and pads.
func (a author) disguise(program []string, padding int) results.Student {
	comment, top := "// mine\n", "#include <vector>\n"
	switch a.ending {
	case ".py":
		comment, top = "# mine\n", "import random\n"
	case ".java":
		top = "import java.util.List;\n"
	}
	layout := strings.NewReplacer("{ ", "\n", "; }", ";", ", ", " ,", "\n", " "+comment)
	var copied []string
	for _, function := range slices.Concat(program, a.functions(padding)) {
		copied = append(copied, top+layout.Replace(madeUpNames.ReplaceAllString(function, "my_${0}2")))
	}
	a.Shuffle(len(copied), func(i, j int) { copied[i], copied[j] = copied[j], copied[i] })
	half := len(copied) / 2
	return studentWith(a.file("one", copied[:half]), a.file("two", copied[half:]))
}

func studentWith(files ...results.File) results.Student {
	return results.Student{Result: &results.Result{Sources: files}}
}
