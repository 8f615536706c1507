package report

import (
	"io"

	"maze/internal/course/results"
	"maze/internal/course/roster"
)

type jsonClass struct {
	Name        string               `json:"name"`
	Course      string               `json:"course"`
	Suite       string               `json:"suite"`
	PassedOver  []string             `json:"passed_over"`
	Notes       []string             `json:"notes"`
	Absent      []string             `json:"absent"`
	Similar     []jsonPair           `json:"similar"`
	Confinement *results.Confinement `json:"confinement"`
	Students    []jsonMember         `json:"students"`
}

type jsonPair struct {
	A     string  `json:"a"`
	B     string  `json:"b"`
	Share float64 `json:"share"`
}

type jsonMember struct {
	Name   string `json:"name"`
	ID     string `json:"id"`
	Folder string `json:"folder"`
	Late   bool   `json:"late,omitempty"`
	jsonTest
}

func writeClassJSON(w io.Writer, class results.Class) error {
	students := listOf(class.Students, func(student results.Student) jsonMember {
		return jsonMember{student.Name, student.ID, student.Folder, student.Late, newJSONTest(studentScorecard(class, student))}
	})
	pairs := listOf(class.Similar, func(pair results.Pair) jsonPair {
		return jsonPair{class.Students[pair.A].Folder, class.Students[pair.B].Folder, rounded(pair.Share)}
	})
	return writeJSON(w, jsonClass{
		Name: class.Name, Course: class.Course, Suite: class.Suite, PassedOver: neverNull(class.PassedOver), Notes: neverNull(class.Notes),
		Confinement: newJSONConfinement(class.Confinement), Students: students, Absent: neverNull(roster.ReturnOf(class).Absent), Similar: pairs,
	})
}
