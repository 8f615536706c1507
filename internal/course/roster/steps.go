package roster

import (
	"fmt"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/internal/words"
)

// Return says how a class's marks go back to its platform.
type Return struct {
	Steps  []string // in their order, a sentence or two each
	Notes  []string // what is left out, and why
	Absent []string // those of the roster who have handed in nothing
}

var (
	whereRosterIs = map[Platform]string{
		Moodle: `In Moodle, turn on "Offline grading worksheet" in the assignment's feedback types, choose "Download grading worksheet", and give it as the roster.`,
		Canvas: "In Canvas, export the gradebook, and give it as the roster.",
		"":     "Copy the marks from marks.xlsx, or give Moodle's worksheet or Canvas's gradebook as the roster.",
	}
	marksGo = map[Platform]string{
		Moodle: `In Moodle, choose "Upload grading worksheet", and give it %s. If Moodle passes over its rows, tick "Allow updating records that have been modified more recently".`,
		Canvas: `In Canvas's gradebook, choose "Import", and give it %s.`,
	}
	feedbackGoes = map[Platform]string{
		Moodle: `Only then choose "Upload multiple feedback files in a zip", and give it feedback.zip. In the other order, Moodle takes the worksheet for stale.`,
		Canvas: `On the assignment's page, choose "Re-Upload Submissions", and give it feedback.zip.`,
		"":     "Send each student their page from feedback.zip.",
	}
)

// ReturnOf also tells of a roster that no longer fits.
func ReturnOf(class results.Class) Return {
	from := platformOf(class)
	r := Return{Steps: []string{whereRosterIs[from], feedbackGoes[from]}}
	var open []string
	for _, student := range class.Students {
		if !student.IsFinal() {
			open = append(open, student.Name)
		}
	}
	r.note("Left out, as the mark is not final", open)
	f, err := Of(class)
	if err != nil {
		r.Notes = append(r.Notes, err.Error()+".")
	}
	if f == nil && from != "" {
		r.Steps = slices.Insert(r.Steps, 1, fmt.Sprintf(marksGo[from], FileName))
	}
	if f == nil {
		return r
	}
	filled := fmt.Sprintf("%s, which is %s with the marks in the column %q, out of %s", FileName, f.name, f.Column(), words.Points(f.OutOf))
	r.Steps[0] = fmt.Sprintf(marksGo[f.Platform], filled)
	r.Absent = f.Absent
	r.note("Handed in nothing, and given no mark", f.Absent)
	r.note("Not in the roster, so their marks must be typed in", f.Strangers)
	r.note("Locked in Moodle, which will pass over their marks", f.Locked)
	return r
}

func (r *Return) note(what string, names []string) {
	const mostNamed = 20
	if len(names) > mostNamed {
		names = append(names[:mostNamed:mostNamed], fmt.Sprintf("and %s more", words.Number(len(names)-mostNamed)))
	}
	if len(names) > 0 {
		r.Notes = append(r.Notes, what+": "+strings.Join(names, "; ")+".")
	}
}
