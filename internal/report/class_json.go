package report

import (
	"io"

	"maze/internal/marks"
)

type jsonClass struct {
	Name        string           `json:"name"`
	Course      string           `json:"course"`
	Confinement *jsonConfinement `json:"confinement"`
	Students    []jsonMember     `json:"students"`
}

type jsonMember struct {
	Name   string `json:"name"`
	ID     string `json:"id"`
	Folder string `json:"folder"`
	jsonTest
}

func writeClassJSON(w io.Writer, class marks.Class) error {
	students := listOf(class.Students, func(student marks.Student) jsonMember {
		return jsonMember{student.Name, student.ID, student.Folder, newJSONTest(studentScorecard(class, student))}
	})
	return writeJSON(w, jsonClass{class.Name, class.Course, newJSONConfinement(class.Confinement), students})
}
