package submission

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang"
)

// A layout is how one platform names the files of a download.
type layout struct {
	platform string
	read     func(d download) map[string][]label      // by top; a group's has one for each member
	tidy     func(pieces []piece) ([]piece, []string) // if set, picks among one student's files, and says its doubts
	compare  func(students []Submission)              // if set, looks at all the students together
}

// layouts are tried in turn; the first that knows a top has it.
var layouts = []layout{
	{platform: "Moodle", read: readMoodle},
	{platform: "Brightspace", read: readBrightspace},
	{platform: "Blackboard", read: readBlackboard},
	{platform: "Canvas", read: readAnonymousCanvas, tidy: newestVersions},
	{platform: "Canvas", read: readCanvas, tidy: newestVersions},
	{platform: "Gradescope", read: readGradescope},
	{platform: "GitHub Classroom", read: readClassroom, compare: noteStarters},
}

// A label is what a top says about the files under it.
type label struct {
	layout layout

	key                 string // the same for all of one student's files; empty if they are nobody's
	student, id, folder string
	ownName             string // what the student called the file
	feedbackName        string
	late                bool
	isRecord            bool // the platform's own receipt or index

	attempt string // the same for all that was handed in together
	order   int64  // higher for what came later; 0 if unknown

	formerID string // the ID that the first release read here, if it read one
	doubt    string
}

// labelled asks each layout which tops it knows.
func (d download) labelled() download {
	d.tops = map[string]file{}
	for _, f := range slices.Backward(d.files) {
		d.tops[topOf(f.name)] = f
	}
	d.labels = map[string][]label{}
	for _, layout := range layouts {
		found := layout.read(d)
		for _, labels := range found {
			for i := range labels {
				labels[i].layout = layout
			}
		}
		maps.Copy(found, d.labels)
		d.labels = found
	}
	return d
}

// labelMatches labels each top that has a pattern's form.
func (d download) labelMatches(pattern *regexp.Regexp, read func(match []string) label) map[string][]label {
	labels := map[string][]label{}
	for top := range d.tops {
		match := pattern.FindStringSubmatch(top)
		if match != nil {
			labels[top] = []label{read(match)}
		}
	}
	return labels
}

// ifMost returns labels only if they cover most of what may be work. It is for patterns that a
// project's own files can match by chance, such as run_100_200_big.txt.
func (d download) ifMost(labels map[string][]label) map[string][]label {
	others := 0
	coversWork := false
	for top, f := range d.tops {
		isWork := !f.isLoose() || lang.IsCode(top) && !isTeachers(f) || holdsFiles(top)
		if isWork && labels[top] == nil {
			others++
		} else if isWork {
			coversWork = true
		}
	}
	if others > 0 && (len(labels) <= others || !coversWork) {
		clear(labels)
	}
	return labels
}

var (
	// Full Name_ID_assignsubmission_PLUGIN, then perhaps _ and a file's own name. "Default group" has no ID.
	moodleName  = regexp.MustCompile(`^((.*?)(?:_(\d+))?_assignsubmission_([a-z0-9]+)_?)(.*)$`)
	moodleFiles = regexp.MustCompile(`_assignsubmission_file_?$`)
)

func readMoodle(d download) map[string][]label {
	return d.labelMatches(moodleName, func(match []string) label {
		folder, name, id, plugin, ownName := match[1], match[2], match[3], match[4], match[5]
		l := label{key: name + "/" + id, student: name, id: id, folder: folder, ownName: ownName}
		if ownName != "" && !strings.HasSuffix(folder, "_") {
			l.ownName = match[0] // the student's folder, zipped
		}
		if slices.Contains([]string{"file", "onlinetext", "comments"}, plugin) {
			l.formerID = id
		}
		return l
	})
}

// ShortName is a student's folder's name without the ending that Moodle gives them all.
func ShortName(folder string) string { return moodleFiles.ReplaceAllString(folder, "") }
