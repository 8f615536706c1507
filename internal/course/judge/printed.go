package judge

import (
	"regexp"
	"slices"
	"strings"
)

// printed is output in the ascii format, with the lines on which its two pictures stand.
type printed struct {
	lines        []string
	maze, solved span
}

// span is the lines from first to just before end. It is empty for a picture that is absent.
type span struct{ first, end int }

func (s span) isEmpty() bool          { return s.end == s.first }
func (s span) contains(line int) bool { return s.first <= line && line < s.end }

func isPostLine(line string) bool {
	line = strings.TrimSpace(line)
	return strings.Count(line, "+") >= 2 && line[0] == '+' && strings.Trim(line, "+- ") == ""
}

// splitPrinted finds the pictures. It is lenient, as the reader has the last word on each.
func splitPrinted(text string) printed {
	p := printed{lines: strings.Split(text, "\n")}
	p.maze = p.pictureFrom(0)
	if !p.maze.isEmpty() {
		p.solved = p.pictureFrom(p.maze.end)
	}
	p.restoreCorners(p.maze)
	p.restoreCorners(p.solved)
	return p
}

// restoreCorners puts back the posts at the start and the finish. With both walls of such a corner
// open, no lines meet there, so a program may leave its + out.
func (p printed) restoreCorners(picture span) {
	if picture.isEmpty() {
		return
	}
	top, bottom := &p.lines[picture.first], &p.lines[picture.end-1]
	left, right := strings.IndexByte(*bottom, '+'), strings.LastIndexByte(*top, '+')
	pitch := strings.IndexByte((*bottom)[left+1:], '+') + 1
	if strings.IndexByte(*top, '+') == left+pitch {
		*top = (*top)[:left] + "+" + (*top)[left+1:]
	}
	if strings.LastIndexByte(*bottom, '+') == right-pitch {
		*bottom = (*bottom)[:right-pitch+1] + strings.Repeat(" ", pitch-1) + "+"
	}
}

// hasNodes reports whether a line has a number, and is no row of cells. Zeros alone may be marks.
func hasNodes(line string) bool {
	return strings.ContainsAny(line, "123456789") && !strings.Contains(line, "|")
}

// pictureFrom returns the next lines of posts that have rows of cells between them.
func (p printed) pictureFrom(start int) span {
	var picture span
	posts, hasRow := 0, false
	for i := start; i < len(p.lines); i++ {
		line := p.lines[i]
		switch {
		case posts > 1 && !hasRow && hasNodes(line): // what follows is no part of it, even without a top wall
			return picture
		case !isPostLine(line):
			// A maze of one row may have no upright wall at all.
			isOpenRow := posts == 1 && i == picture.end && len(line) > 2 && strings.Trim(line, " O\r") == ""
			hasRow = hasRow || strings.Contains(line, "|") || isOpenRow
			continue
		case posts > 1 && !hasRow:
			return picture
		case posts == 0 || !hasRow: // a lone line of posts is only a rule
			picture.first, posts = i, 0
		}
		picture.end, hasRow = i+1, false
		posts++
	}
	if posts < 2 {
		return span{}
	}
	return picture
}

// only returns the text with just the wanted lines filled, so that all keep their numbers.
func (p printed) only(isWanted func(line int) bool) string {
	var text strings.Builder
	for i, line := range p.lines {
		if i == p.solved.first && i == p.maze.end && isWanted(i) {
			text.WriteByte('\n') // the reader needs two pictures apart
		}
		if isWanted(i) {
			text.WriteString(line)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (p printed) mazeAlone() string { return p.only(p.maze.contains) }

// withoutSolved also leaves out the start of a solved picture that was cut short, which would hide the list.
func (p printed) withoutSolved() string {
	return p.only(func(line int) bool {
		isScrap := line >= p.maze.end && strings.Trim(p.lines[line], "+-|O \r") == ""
		return !isScrap && !p.solved.contains(line)
	})
}

func (p printed) picturesAlone() string {
	return p.only(func(line int) bool { return p.maze.contains(line) || p.solved.contains(line) })
}

// hasNumbersBelowMaze reports whether there is anything that could be a node list.
func (p printed) hasNumbersBelowMaze() bool {
	below := p.only(func(line int) bool { return line >= p.maze.end && !p.solved.contains(line) })
	return strings.ContainsAny(below, "0123456789")
}

// markedWithO returns the output with an O for every sign in the solved picture that is no wall.
func (p printed) markedWithO() printed {
	p.lines = slices.Clone(p.lines)
	for i := p.solved.first; i < p.solved.end; i++ {
		p.lines[i] = notAWall.ReplaceAllString(p.lines[i], "O")
	}
	return p
}

var notAWall = regexp.MustCompile(`[^-+|\s]`)
