package course

import (
	"context"

	"maze/internal/course/assignment"
	"maze/internal/course/gradebook"
	"maze/internal/course/judge"
	"maze/internal/course/results"
	"maze/internal/course/similar"
	"maze/model/progress"
)

// Recall returns a class as its folder has it. It runs no student's program, and writes nothing.
// A student whose result is not there, or is from another suite or version, has none.
func Recall(ctx context.Context, folder string, s *assignment.Suite) (results.Class, error) {
	openLines, err := judge.Vet(s)
	if err != nil {
		return results.Class{}, err
	}
	g := &grading{Grading: Grading{Folder: folder, Suite: s, Update: func(results.Class) {}}}
	g.book, err = gradebook.Open(folder)
	if err == nil {
		err = g.book.Resume()
	}
	if err != nil {
		return results.Class{}, err
	}
	g.results = g.book.Results(s)
	g.Extras, err = g.book.Extras()
	if err != nil {
		return results.Class{}, err
	}
	g.recall(openLines)
	g.class.Similar, err = similar.Pairs(progress.Silent(ctx), g.class.Students, g.Extras.Starter)
	return g.class, err
}
