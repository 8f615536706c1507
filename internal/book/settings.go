package book

// Settings are all that a user chooses about a book's pages. Lengths are in mm.
type Settings struct {
	Title, Subtitle string
	Paper           string // as parsePaper reads it
	Landscape       bool   // the longer side lies level; otherwise the paper is as it was typed
	Margin          float64
	Gutter          float64 // is added to the margin on the side of the binding
	Wall            float64
	PerPage         int
	AnswersPerPage  int // 0 leaves the answer key out
	Cover           bool
	PageNumbers     bool
	Caption         string // any text, with {number}, {level}, {name} and {size} filled in
	Start, Finish   string // the words at the two openings
	Answers         string // the heading of the answer key
	BlackOnly       bool
}

// MostPerPage is the most puzzles, or answers, on a page.
const MostPerPage = 12

// Defaults returns the settings of a book for a printer at home.
func Defaults() Settings {
	return Settings{
		Title: "Mazes", Paper: "A4", Margin: 15, Wall: 0.8, PerPage: 1, AnswersPerPage: 6,
		Cover: true, PageNumbers: true, Caption: "{number} {level}",
		Start: "Start", Finish: "Finish", Answers: "Answers",
	}
}

// paper returns the size of a page, or of A4 while the text is no size.
func (s Settings) paper() Paper {
	paper, err := parsePaper(s.Paper)
	if err != nil {
		paper = namedPapers["a4"]
	}
	if s.Landscape && paper.Width < paper.Height {
		return Paper{paper.Height, paper.Width}
	}
	return paper
}
