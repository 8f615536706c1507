package gradebook

import (
	"errors"
	"io/fs"
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/model"
)

// The first release kept no roll. Its report.json says who is in the class, and holds their marks.
// Since it is written anew at each grading, the folder keeps a copy.
const (
	releasedName     = "report.json"
	releasedCopyName = ownFolder + "/report-1.json"
)

// releasedPoints are those of its built-in rubrics, which tell them from a suite file's.
var releasedPoints = map[assignment.Course][]float64{"cs300": {15, 10, 25, 10, 30, 5, 5}, "ecs60": {4, 6, 15, 5, 12, 8}}

type releasedReport struct {
	Name     string
	Course   assignment.Course
	Students []releasedStudent
}

type releasedStudent struct {
	Name, ID, Folder string
	Verdict          results.Verdict
	MaxScore         float64 `json:"max_score"`
	Forgiven         []string
	Rubric           []struct {
		Name     string
		Score    float64
		MaxScore float64 `json:"max_score"`
	}
	Problems []struct {
		Title, Run string
		Count      int
		Finding    releasedFinding
	}
	Runs []struct {
		Name, Input, Command, Output string
		Findings                     []releasedFinding
	}
}

type releasedFinding struct {
	Code                    model.Code
	Severity, Message, File string
	Line                    int
}

// adoptReleased makes a roll for a folder of the first release.
func (b *Book) adoptReleased() error {
	if !Exists(b.root) {
		return nil // a report.json here is somebody else's
	}
	report, err := b.readReleased(releasedName)
	b.roll.Name, b.roll.Course = report.Name, report.Course
	for _, student := range report.Students {
		e := &Entry{Name: student.Name, ID: student.ID, Folder: student.Folder}
		if !isUnsafe(e) {
			b.roll.Students = append(b.roll.Students, e)
		}
		var points []float64
		for _, line := range student.Rubric {
			points = append(points, line.MaxScore)
		}
		if !slices.Equal(points, releasedPoints[report.Course]) {
			b.roll.SuiteFile = "unknown"
		}
		b.roll.OutOf = student.MaxScore
	}
	return err
}

func (b *Book) readReleased(name string) (report releasedReport, err error) {
	err = b.readJSON(name, &report)
	if errors.Is(err, fs.ErrNotExist) {
		return report, nil
	}
	b.released = map[string]*results.Result{}
	for _, student := range report.Students {
		if len(student.Runs) > 0 {
			b.released[student.Folder] = student.result(report.Course)
		}
	}
	return report, err
}

func (s releasedStudent) result(course assignment.Course) *results.Result {
	result := &results.Result{Course: string(course), CourseTitle: course.Title(), Forgiven: s.Forgiven}
	result.Look = []string{"This mark was given by an earlier version, under its rules. Add the student's work to mark it anew."}
	for _, line := range s.Rubric {
		result.Rubric = append(result.Rubric, results.Line{Name: line.Name, Score: line.Score, Max: line.MaxScore})
	}
	for _, run := range s.Runs {
		read := results.Run{Name: run.Name, Input: run.Input, Command: run.Command, Output: run.Output}
		for _, f := range run.Findings {
			read.Findings = append(read.Findings, f.finding())
		}
		result.Runs = append(result.Runs, read)
	}
	if s.Verdict == results.NoSubmission {
		result.Runs[0].Findings = []results.Finding{results.NothingHandedIn}
	}
	for _, problem := range s.Problems {
		run := slices.IndexFunc(result.Runs, func(run results.Run) bool { return run.Name == problem.Run })
		result.Problems = append(result.Problems, results.Problem{Title: problem.Title, Finding: problem.Finding.finding(), Run: max(0, run), Count: problem.Count})
	}
	return result
}

// finding leaves the cause in the message, where that report has it too.
func (f releasedFinding) finding() results.Finding {
	return results.Finding{Finding: model.Finding{Code: f.Code, Message: f.Message, Line: f.Line}, File: f.File, IsWarning: f.Severity == "warning"}
}

// Released returns the mark that the first release gave a student whose work has not been seen since, or nil.
func (b *Book) Released(e *Entry) *results.Result {
	if e.Work != "" {
		return nil
	}
	return b.released[e.Folder]
}
