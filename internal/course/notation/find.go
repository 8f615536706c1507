package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line is a line of a program's output, without its end.
type Line struct {
	Number  int // from 1
	Text    string
	IsEnded bool // a line end follows it
}

// Split cuts a text into lines.
func Split(text string) []Line {
	var lines []Line
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		lines = append(lines, Line{len(lines) + 1, strings.TrimRight(line, "\r\n"), strings.HasSuffix(line, "\n")})
	}
	return lines
}

func (l Line) width() int { return utf8.RuneCountInString(strings.TrimRight(l.Text, " \t")) }

// Excerpt is some lines that look like one maze.
type Excerpt struct {
	Rows     []Line
	SizeLine Line // the one above the rows, if it ends in two numbers
	// Fits says that it has as many lines as the maze that was asked for.
	Fits bool
}

// End returns the number of its last line.
func (e Excerpt) End() int { return e.Rows[len(e.Rows)-1].Number }

// Lines returns its rows, below its size line if it has one.
func (e Excerpt) Lines() []Line {
	if e.SizeLine.Number == 0 {
		return e.Rows
	}
	return append([]Line{e.SizeLine}, e.Rows...)
}

// Text returns the excerpt as a file of its own.
func (e Excerpt) Text() string {
	var text strings.Builder
	for _, line := range e.Lines() {
		text.WriteString(line.Text + "\n")
	}
	return text.String()
}

// Find returns the mazes among a program's prompts, menus and debugging text, in their order. If some are as
// high as a maze of the given size, it returns only those. several says that they may follow each other with no line between.
func (f Format) Find(lines []Line, rows, cols int, several bool) []Excerpt {
	height := max(1, f.height(rows, cols))
	var fitting, others []Excerpt
	for _, block := range blocksOf(lines, f.isRow) {
		pictures := f.cutToHeight(lines, block, height, several)
		for _, picture := range pictures {
			fitting = append(fitting, f.excerpt(lines, picture, true))
		}
		if pictures == nil && len(block) > 1 { // a single line is a rule, or a number
			others = append(others, f.excerpt(lines, block, false))
		}
	}
	if fitting != nil {
		return fitting
	}
	for _, block := range f.evenBlocks(lines) {
		if len(block) == height {
			fitting = append(fitting, f.excerpt(lines, block, true))
		}
	}
	if fitting != nil {
		return fitting
	}
	scattered := f.scatteredRows(lines)
	if len(scattered) == height && len(others) != 1 {
		return []Excerpt{f.excerpt(lines, scattered, true)}
	}
	return others
}

// blocksOf returns each run of lines of some kind.
func blocksOf(lines []Line, belongs func(text string) bool) (blocks [][]Line) {
	start := 0
	for end := 0; end <= len(lines); end++ {
		if end < len(lines) && belongs(lines[end].Text) {
			continue
		}
		if end > start {
			blocks = append(blocks, lines[start:end:end])
		}
		start = end + 1
	}
	return blocks
}

// isRow is lenient, so that a wrong symbol is reported as that, and does not cut its picture in two.
func (f Format) isRow(text string) bool {
	if f.Kind == Cells {
		return strings.Contains(text, "x=") && strings.Contains(text, "y=") && strings.Contains(text, "l=")
	}
	known, unknown := f.countSymbols(text)
	isAllFloor := known+unknown == 0 && text != "" && has(f.Floor, ' ')
	return known > 0 && known >= 3*unknown || isAllFloor
}

func (f Format) countSymbols(text string) (known, unknown int) {
	characters := f.characters()
	for _, char := range text {
		switch {
		case unicode.IsSpace(char):
		case has(characters, char):
			known++
		default:
			unknown++
		}
	}
	return known, unknown
}

// cutToHeight returns a block as pictures of a height, or nil if it is none.
func (f Format) cutToHeight(all, block []Line, height int, several bool) [][]Line {
	fits := func(rows []Line) bool {
		return len(rows) == height || several && len(rows) > 0 && len(rows)%height == 0
	}
	width := usualWidth(block)
	if f.Kind != Cells {
		block = f.withoutPrompt(all, block, width, fits)
	}
	// A rule or a number may stand right above or below.
	for !fits(block) && len(block) > height && block[0].width() != width {
		block = block[1:]
	}
	for !fits(block) && len(block) > height && block[len(block)-1].width() != width {
		block = block[:len(block)-1]
	}
	if !fits(block) {
		return nil
	}
	return slices.Collect(slices.Chunk(block, height))
}

// withoutPrompt finds a first row that shares its line with a prompt, as it does where the answer was not typed.
func (f Format) withoutPrompt(all, block []Line, width int, fits func([]Line) bool) []Line {
	first := block[0].Number - 1
	if !fits(block) && first > 0 {
		row, isRow := f.rowBehindPrompt(all[first-1], width)
		longer := append([]Line{row}, block...)
		if isRow && fits(longer) {
			return longer
		}
	}
	row, isRow := f.rowBehindPrompt(block[0], width)
	if isRow {
		return append([]Line{row}, block[1:]...)
	}
	return block
}

func (f Format) rowBehindPrompt(line Line, width int) (row Line, isRow bool) {
	chars := []rune(strings.TrimRight(line.Text, " \t"))
	if len(chars) <= width {
		return line, false
	}
	prompt, rest := string(chars[:len(chars)-width]), string(chars[len(chars)-width:])
	line.Text = rest
	characters := f.characters() + " "
	return line, strings.Trim(rest, characters) == "" && strings.Trim(prompt, characters) != ""
}

func usualWidth(lines []Line) (usual int) {
	counts := map[int]int{}
	for _, line := range lines {
		width := line.width()
		counts[width]++
		if counts[width] > counts[usual] || counts[width] == counts[usual] && width > usual {
			usual = width
		}
	}
	return usual
}

// evenBlocks returns the runs of lines of one width whose symbols are mostly the format's, as in a picture with other marks.
func (f Format) evenBlocks(lines []Line) (blocks [][]Line) {
	for start, end := 0, 0; start < len(lines) && f.HasSymbols(); start = end {
		for end < len(lines) && lines[end].width() == lines[start].width() {
			end++
		}
		known, unknown := f.countSymbols(Excerpt{Rows: lines[start:end]}.Text())
		if known > unknown {
			blocks = append(blocks, lines[start:end:end])
		}
	}
	return blocks
}

// scatteredRows returns all the rows of one width, whatever stands between them.
func (f Format) scatteredRows(lines []Line) []Line {
	rows := slices.DeleteFunc(slices.Clone(lines), func(line Line) bool { return !f.isRow(line.Text) })
	width := usualWidth(rows)
	return slices.DeleteFunc(rows, func(row Line) bool { return f.Kind != Cells && row.width() != width })
}

var twoNumbersAtEnd = regexp.MustCompile(`\d+\D{1,3}\d+\s*$`)

func (f Format) excerpt(all, rows []Line, fits bool) Excerpt {
	e := Excerpt{Rows: rows, Fits: fits}
	above := rows[0].Number - 2
	if above >= 0 && (f.SizeLine != "" || f.Kind == Cells) {
		size := twoNumbersAtEnd.FindString(all[above].Text)
		if size != "" {
			e.SizeLine = Line{Number: all[above].Number, Text: strings.TrimSpace(size)}
		}
	}
	return e
}

// Whole takes all the lines for one maze. It fails if they are too few for that.
func (f Format) Whole(lines []Line) (e Excerpt, isMaze bool) {
	rows := lines
	if f.SizeLine != "" && len(lines) > 0 {
		rows = lines[1:]
	}
	if len(rows) == 0 {
		return Excerpt{}, false
	}
	return f.excerpt(lines, rows, true), true
}
