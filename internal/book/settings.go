package book

import (
	"image"

	"maze/internal/book/art"
)

// Settings are all that a user chooses about a book's pages. Lengths are in mm. Book files hold them as JSON.
type Settings struct {
	Title        string `json:"title"`
	Subtitle     string `json:"subtitle"`
	Author       string `json:"author"`
	Copyright    string `json:"copyright"`
	Instructions string `json:"instructions"` // may have several lines
	Caption      string `json:"caption"`      // any text, with {number}, {level}, {name} and {size} filled in
	Start        string `json:"start"`        // the words at the two openings
	Finish       string `json:"finish"`
	Answers      string `json:"answers"` // the heading of the answer key

	Paper          string  `json:"paper"`     // as parsePaper reads it
	Landscape      bool    `json:"landscape"` // the longer side lies level; otherwise the paper is as it was typed
	Margin         float64 `json:"margin"`
	Gutter         float64 `json:"gutter"` // is added to the margin on the side of the binding
	PerPage        int     `json:"per_page"`
	AnswersPerPage int     `json:"answers_per_page"` // 0 leaves the answer key out
	Cover          bool    `json:"cover"`
	PageNumbers    bool    `json:"page_numbers"`
	BlankBacks     bool    `json:"blank_backs"` // so that a felt pen spoils no other puzzle
	OnDemand       bool    `json:"on_demand"`   // the pages are an inside for print on demand, whose cover is a file of its own

	Wall        float64  `json:"wall"` // thinner where a maze's cells are too small for it
	BlackOnly   bool     `json:"black"`
	CoverDesign Design   `json:"cover_design"`
	Pictures    art.Pair `json:"pictures"`
	// Images, from art.Prepare, take the place of the start's picture and of the finish's. Either may be nil.
	Images [2]*image.RGBA `json:"-"`
}

// MostPerPage is the most puzzles, or answers, on a page.
const MostPerPage = 12

// Defaults returns the settings of a book for a printer at home.
func Defaults() Settings {
	return Settings{
		Title: "Mazes", Paper: "A4", Margin: 15, Wall: 0.8, PerPage: 1, AnswersPerPage: 6,
		Cover: true, PageNumbers: true, Caption: "{number} {level}",
		Start: "Start", Finish: "Finish", Answers: "Answers", CoverDesign: Rainbow, Pictures: art.None,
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

func (s Settings) hasPictures() bool {
	return s.Pictures.Pictures(false)[0] != nil || s.Images != [2]*image.RGBA{}
}

// pictures returns the start's and the finish's. Either may be nil.
func (s Settings) pictures() [2]art.Picture {
	pictures := s.Pictures.Pictures(s.BlackOnly)
	for i, own := range s.Images {
		if own != nil {
			pictures[i] = art.OfImage(own, s.BlackOnly)
		}
	}
	return pictures
}
