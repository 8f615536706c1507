package course

import (
	"context"
	"fmt"

	"maze/internal/course/assignment"
	"maze/internal/course/judge"
	"maze/internal/course/results"
)

// noteOtherCourse tells a program that has earned next to nothing if it plainly answers another built-in course.
// That is only a hint, so whatever goes wrong in looking for it is passed over.
func (j job) noteOtherCourse(ctx context.Context, result *results.Result, all programs, folder string) {
	score, most := result.Score()
	if result.OK() || 5*score > most {
		return
	}
	s := withinMemory(j.suite)
	lacksAllNames := len(all.built) == 0 && len(all.names) > 1 && len(all.faults) == len(all.names)
	if lacksAllNames {
		plain := *s
		plain.Build = assignment.Build{Seconds: s.Build.Seconds}
		all, _ = j.buildAll(ctx, &plain, []string{"maze"}, folder)
	}
	for _, name := range all.names {
		if all.built[name] == nil {
			continue
		}
		other := otherCourseOf(ctx, newRunner(ctx, s, all, folder), name)
		if other != "" {
			hint := fmt.Sprintf("This looks like a program for %s, as it passes cases of that course. If it is, choose that course: --course %s.", other.Title(), other)
			result.Look = append([]string{hint}, result.Look...)
		}
		return // one of several programs tells as much as all
	}
}

// otherCourseOf returns "" if the program of some name fits none.
func otherCourseOf(ctx context.Context, r *runner, name string) assignment.Course {
	run := func(ctx context.Context, request judge.Request) (judge.Output, error) {
		request.Program = name
		return r.run(ctx, request)
	}
	for _, course := range assignment.Courses() {
		other, err := assignment.BuiltIn(course)
		isChosen := course == r.suite.Course && r.suite.File == ""
		if err != nil || isChosen {
			continue
		}
		fits, _ := judge.Fits(ctx, other, judge.Program{Run: run})
		if fits {
			return course
		}
	}
	return ""
}
