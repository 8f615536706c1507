package roster

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"maze/internal/course/results"
	"maze/internal/words"

	"golang.org/x/text/unicode/norm"
)

// Fit is a sheet whose rows have been given to a class's students.
type Fit struct {
	*Sheet
	class  results.Class
	owners []int // for each person, a place in the class, or none

	Absent    []string // those of the roster who have handed in nothing
	Strangers []string // students who are not in the roster
	Locked    []string // students whose grade the platform will not change
}

// Of fits a class's roster to it. It is nil, with no error, if the class has none.
func Of(class results.Class) (*Fit, error) {
	if class.Roster.Text == "" {
		return nil, nil
	}
	s, err := Read(class.Roster)
	if err != nil {
		return nil, err
	}
	f := &Fit{Sheet: s, class: class}
	err = f.match()
	if err != nil {
		return nil, fmt.Errorf("%s does not fit this class: %w", s.name, err)
	}
	return f, nil
}

func (f *Fit) match() error {
	isOfTeams := f.findGroups()
	rowsOf := f.rowsByKey()
	f.owners = slices.Repeat([]int{none}, len(f.people))
	for place, student := range f.class.Students {
		rows := rowsOf["#"+student.ID]
		switch {
		case isOfTeams: // whose folders have the group's number, which may be some person's too
			rows = rowsOf["group "+nameKey(student.Name)]
		case student.ID == "":
			rows = rowsOf[nameKey(student.Name)]
		}
		if len(rows) > 1 && !isOfTeams {
			return fmt.Errorf("two of its rows could be those of %s", student.Name)
		}
		if len(rows) == 0 {
			f.Strangers = append(f.Strangers, student.Name)
		}
		for _, row := range rows {
			err := f.give(row, place, isOfTeams)
			if err != nil {
				return err
			}
		}
	}
	for row, p := range f.people {
		if f.owners[row] == none {
			f.Absent = append(f.Absent, p.name)
		}
	}
	if 2*len(f.Strangers) > len(f.class.Students) {
		return fmt.Errorf("it lacks %d of the %s, such as %s. %s", len(f.Strangers), words.Count(len(f.class.Students), "student"), f.Strangers[0], f.whyNoMatch())
	}
	return nil
}

func (f *Fit) rowsByKey() map[string][]int {
	rows := map[string][]int{}
	for row, p := range f.people {
		for _, key := range []string{"#" + p.id, nameKey(p.name), "group " + nameKey(p.group)} {
			rows[key] = append(rows[key], row)
		}
	}
	return rows
}

// findGroups reports whether the class's folders are those of Moodle's teams. The column with their names is the
// groups', in whatever language it is headed.
func (f *Fit) findGroups() bool {
	const firstPossible = 2
	for column := firstPossible; column < f.mark && f.Platform == Moodle; column++ {
		isGroup := map[string]bool{}
		for _, p := range f.people {
			isGroup[nameKey(p.cells[column])] = true
		}
		named := slices.DeleteFunc(slices.Clone(f.class.Students), func(s results.Student) bool { return !isGroup[nameKey(s.Name)] })
		if 2*len(named) <= len(f.class.Students) {
			continue
		}
		for row := range f.people {
			f.people[row].group = f.people[row].cells[column]
		}
		return true
	}
	return false
}

func (f *Fit) give(row, place int, isOfTeams bool) error {
	p, student := f.people[row], f.class.Students[place]
	// Moodle's numbers are those of one assignment, so another's worksheet has them for other people.
	isOtherPerson := f.Platform == Moodle && !isOfTeams && !p.isAnonymous && !shareAWord(student.Name, p.name+" "+p.cells[0])
	switch {
	case isOtherPerson:
		return fmt.Errorf("it gives the number %s to %s, and the download to %s. %s", p.id, p.name, student.Name, f.whyNoMatch())
	case f.owners[row] != none:
		return fmt.Errorf("%s and %s would both get the row of %s", f.class.Students[f.owners[row]].Folder, student.Folder, p.name)
	case p.isLocked:
		f.Locked = append(f.Locked, p.name)
	}
	f.owners[row] = place
	return nil
}

func (f *Fit) whyNoMatch() string {
	from := platformOf(f.class)
	switch {
	case from != "" && from != f.Platform:
		return fmt.Sprintf("The download is from %s, and the roster from %s", from, f.Platform)
	case strings.HasPrefix(f.class.Students[0].Name, "anon_"):
		return "The download is anonymous, so its marks can only be typed into SpeedGrader"
	case f.Platform == Moodle:
		return "Download the worksheet of the very assignment that the submissions are from"
	}
	return "Export the gradebook of the course and section that the submissions are from"
}

// platformOf is "" for a download of any other platform.
func platformOf(class results.Class) Platform {
	for _, student := range class.Students {
		switch {
		case student.FeedbackName != "":
			return Canvas
		case strings.Contains(student.Folder, "_assignsubmission_"):
			return Moodle
		}
	}
	return ""
}

// wordsOf returns a name's words, without letter case or accents.
func wordsOf(name string) []string {
	plain := strings.Map(func(char rune) rune {
		switch {
		case unicode.Is(unicode.Mn, char) || char == '\'':
			return -1
		case char == 'ı':
			return 'i'
		}
		return unicode.ToLower(char)
	}, norm.NFD.String(name))
	return strings.FieldsFunc(plain, func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) })
}

// nameKey is the same for "Lee, Ann" and "ann_lee".
func nameKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(wordsOf(name))), " ")
}

// shareAWord is also true where an archive has spoilt all of a name's letters beyond ASCII.
func shareAWord(a, b string) bool {
	isASCII := func(word string) bool {
		return !strings.ContainsFunc(word, func(char rune) bool { return char > unicode.MaxASCII })
	}
	isShared := func(word string) bool { return slices.Contains(wordsOf(b), word) }
	return slices.ContainsFunc(wordsOf(a), isShared) || !slices.ContainsFunc(wordsOf(a), isASCII)
}

// DaysLate returns, by folder, what the roster says of each student.
func (f *Fit) DaysLate() map[string]int {
	days := map[string]int{}
	for row, p := range f.people {
		if f.owners[row] != none {
			days[f.class.Students[f.owners[row]].Folder] = p.daysLate
		}
	}
	return days
}
