package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// "Homework 1 (98765)"
var canvasAssignment = regexp.MustCompile(`^(.*?)\s*\((\d+)\)$`)

func isCanvas(header []string) bool {
	s := Sheet{header: header}
	return s.columnNamed("ID") > 0 && s.columnNamed("Student", "LastName") == 0
}

// ColumnError says that a gradebook has several assignments, of which one must be chosen.
type ColumnError struct{ Columns []string }

func (e *ColumnError) Error() string {
	return "the gradebook has several assignments, and the marks need one of them: " + strings.Join(e.Columns, "; ")
}

func (s *Sheet) readCanvas(rows [][]string, wanted string) error {
	err := s.chooseAssignment(wanted)
	if err != nil {
		return err
	}
	id := s.columnNamed("ID")
	for _, row := range rows {
		if cell(row, id) == "" { // such as the row with the points possible
			s.OutOf = max(s.OutOf, number(cell(row, s.mark)))
			continue
		}
		err = s.add(person{id: cell(row, id), name: strings.Join(row[:id], " ")}, row)
		if err != nil {
			return err
		}
	}
	if s.OutOf <= 0 {
		return fmt.Errorf("the row \"Points Possible\" has no points for %s, so the marks cannot be scaled", s.Column())
	}
	return nil
}

// chooseAssignment guesses nothing, since marks in the wrong column replace others.
func (s *Sheet) chooseAssignment(wanted string) error {
	var all, fitting []string
	wanted = strings.TrimSpace(wanted)
	for column := range s.header {
		parts := canvasAssignment.FindStringSubmatch(cell(s.header, column))
		if parts == nil {
			continue
		}
		all = append(all, parts[0])
		if wanted == "" || slices.ContainsFunc(parts, func(part string) bool { return strings.EqualFold(part, wanted) }) {
			fitting, s.mark = append(fitting, parts[0]), column
		}
	}
	switch {
	case all == nil:
		return errors.New(`the gradebook has no assignment's column, such as "Homework 1 (98765)"`)
	case fitting == nil:
		return fmt.Errorf("the gradebook has no assignment %q, but only these: %s", wanted, strings.Join(all, "; "))
	case len(fitting) > 1:
		return &ColumnError{fitting}
	}
	return nil
}
