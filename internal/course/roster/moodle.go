package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// "Participant 12345", in any language. The number is the one in the name of the student's folder.
	moodleIdentifier = regexp.MustCompile(`^\D*\pL\D*(\d+)\D*$`)
	moodleLate       = regexp.MustCompile(`(?:(\d{1,4}) days? )?(\d+ (?:hour|min|sec)\w* )*late\b`)
)

func isMoodle(header []string, below [][]string) bool {
	const fewestColumns = 4
	if len(header) < fewestColumns || len(below) == 0 {
		return false
	}
	isInEnglish := (&Sheet{header: header}).columnNamed("Identifier") != none
	return isInEnglish || cell(header, 0) != "" && moodleIdentifier.MatchString(cell(below[0], 0))
}

func (s *Sheet) readMoodle(rows [][]string) error {
	if s.columnNamed("Scale") != none {
		return errors.New("the assignment is graded on a scale, and marks are points; set its grade type to Point, and download the worksheet anew")
	}
	s.mark, s.comment = s.columnNamed("Grade"), s.columnNamed("Feedback comments")
	most, name := s.columnNamed("Maximum Grade"), s.columnNamed("Full name")
	if s.mark == none || most == none {
		most, name = maximumColumn(rows, len(s.header)), 1
		s.mark = most - 1
	}
	s.OutOf = number(cell(rows[0], most))
	if s.OutOf <= 0 {
		return errors.New("no one column has the maximum grade; a worksheet with a scale, or without grades, cannot be filled in")
	}
	first := max(0, s.columnNamed("Identifier"))
	for _, row := range rows {
		identifier := moodleIdentifier.FindStringSubmatch(cell(row, first))
		if identifier == nil {
			return fmt.Errorf("%q is no identifier of Moodle's, such as \"Participant 12345\"", cell(row, first))
		}
		p := person{id: identifier[1], name: cell(row, name)}
		if p.name == "" { // the marking is blind
			p.name, p.isAnonymous = cell(row, first), true
		}
		p.daysLate = daysLate(cell(row, s.columnNamed("Status")))
		p.isLocked = strings.EqualFold(cell(row, s.columnNamed("Grade can be changed")), "No")
		err := s.add(p, row)
		if err != nil {
			return err
		}
	}
	return nil
}

// daysLate reads an English status, such as "Submitted for grading - 2 days 3 hours late". A day that has begun counts.
func daysLate(status string) int {
	late := moodleLate.FindStringSubmatch(status)
	if late == nil {
		return 0
	}
	days := int(number(late[1]))
	if late[2] != "" {
		days++
	}
	return days
}

// maximumColumn is for a worksheet in another language. It finds the one column that has the same number in every
// row, with grades or nothing before it and words after it.
func maximumColumn(rows [][]string, columns int) int {
	found := none
	for column := 2; column < columns; column++ {
		most := number(cell(rows[0], column))
		isOther := func(row []string) bool {
			grade := cell(row, column-1)
			isGrade := strings.Trim(grade, "0123456789.,") == "" && number(grade) <= most
			return number(cell(row, column)) != most || !isGrade || number(cell(row, column+1)) != 0
		}
		switch {
		case most <= 0 || slices.ContainsFunc(rows, isOther):
		case found != none:
			return none
		default:
			found = column
		}
	}
	return found
}
