package assignment

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A built-in course is a file here and nothing more. The number before its name sets its place in lists.
//
//go:embed courses/*.toml
var builtIn embed.FS

// Course names a built-in suite.
type Course string

var courseFiles = sync.OnceValues(func() (courses []Course, texts map[Course][]byte) {
	texts = map[Course][]byte{}
	files, _ := builtIn.ReadDir("courses") // they are part of the program
	for _, file := range files {
		_, name, _ := strings.Cut(strings.TrimSuffix(file.Name(), ".toml"), "-")
		courses = append(courses, Course(name))
		texts[Course(name)], _ = builtIn.ReadFile("courses/" + file.Name())
	}
	return courses, texts
})

// Courses lists the courses, the default first.
func Courses() []Course {
	courses, _ := courseFiles()
	return slices.Clone(courses)
}

// OrDefault returns the first course in place of none.
func (c Course) OrDefault() Course { return cmp.Or(c, Courses()[0]) }

var titles = sync.OnceValue(func() map[Course]string {
	titles := map[Course]string{}
	_, texts := courseFiles()
	for course, text := range texts {
		l, _ := readLayer(text) // a test reads each
		titles[course] = l.Name
	}
	return titles
})

// Title is the course's name for people.
func (c Course) Title() string { return cmp.Or(titles()[c], string(c)) }

// Validate refuses a name that is no course's.
func (c Course) Validate() error {
	var names []string
	for _, known := range Courses() {
		names = append(names, string(known))
	}
	if !slices.Contains(names, string(c)) {
		return fmt.Errorf("unknown course %q%s", c, suggest(string(c), names))
	}
	return nil
}

// Text returns a course's built-in suite as it is handed out.
func Text(course Course) ([]byte, error) {
	_, texts := courseFiles()
	return slices.Clone(texts[course]), course.Validate()
}

// BuiltIn returns a course's built-in suite.
func BuiltIn(course Course) (*Suite, error) {
	text, err := Text(course)
	if err != nil {
		return nil, err
	}
	return Parse(text)
}
