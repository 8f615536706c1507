package notation

import (
	"fmt"
	"strings"
	"testing"

	"maze/model"
)

var dots = Format{Kind: Tiles, Wall: "#", Floor: ".", Mark: "*"}

func TestAMazeIsFoundAmongOtherText(t *testing.T) {
	const maze = "..#.\n#...\n..##\n"
	for name, text := range map[string]string{
		"alone":                  maze,
		"a prompt in its line":   "Size? " + maze,
		"a banner and a rule":    "**********\n* Mazes! *\n**********\n" + maze + "........\n",
		"a smaller one above":    "..\n##\n\n" + maze,
		"debugging between rows": "..#.\nrow 1\n#...\nrow 2\n..##\n",
		"indented, for Windows":  "\uFEFF  ..#.\r\n  #...\r\n  ..##\r\n",
	} {
		found := dots.Find(Split(text), 3, 4, false)
		if len(found) == 0 {
			t.Fatalf("%s: none", name)
		}
		picture, err := dots.Read(t.Context(), found[len(found)-1])
		if err != nil || picture.Maze == nil || len(picture.Findings) > 0 || picture.Maze.CellCount() != 8 || picture.Maze.Contains(model.Cell{X: 2, Y: 2}) {
			t.Errorf("%s: %v in %v", name, picture.Findings, found)
		}
	}
}

func TestAFaultInAPictureHasItsLineInTheWholeOutput(t *testing.T) {
	for text, want := range map[string]string{
		"Hello\n..#.\n#..\n..##\n":  "syntax@3",
		"Hello\n..#.\n#.?.\n..##\n": "format@3",
		"Hello\n++#.\n#+++\n..##\n": "format@2",
	} {
		picture, _ := dots.Read(t.Context(), dots.Find(Split(text), 3, 4, false)[0])
		got := fmt.Sprint(picture.Findings[0].Code, "@", picture.Findings[0].Line)
		if got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

var threeByFour = Axes{Origin: TopLeft, Rows: 3, Cols: 4}

func TestAPathAsProgramsSpellIt(t *testing.T) {
	const want = "[(0,2) (1,2) (2,2) (2,1)]"
	for _, test := range []struct {
		spelling   Spelling
		text       string
		isMisspelt bool
	}{
		{Spelling{Form: Letters}, "EES", false},
		{Spelling{Form: Letters}, "See here, 12 cells\nThe path: 2E S\nDone", false},
		{Spelling{Form: Letters}, "E\nE\nS\n", false},
		{Spelling{Form: Letters}, "ees", true},
		{Spelling{Form: Letters, Letters: "^>v<"}, ">>v", false},
		{Spelling{Form: Letters, After: "Moves ="}, "Moves = EES", false},
		{Spelling{Form: Letters, After: "Moves ="}, "EES", true},
		{Spelling{Form: Turns}, "FFRF", false},
		{Spelling{Form: Turns}, "2F 3L F", false},
		{Spelling{Form: Turns, Facing: "south"}, "L2FRF", false},
		{Spelling{Form: Coordinates}, "3 4\nSolving\n0 0\n1 0\n2 0\n2 1\nlength 4\n", false},
		{Spelling{Form: Coordinates}, "0,0\n1,0\n2,0\n2,1\n", true},
		{Spelling{Form: Coordinates, Text: "({y},{x})"}, "Path: (0,0)->(0,1)->(0,2)-(1,2)", false},
		{Spelling{Form: Coordinates, Text: "{node}"}, "0-1-2-6", false},
	} {
		a := test.spelling.Read(Split(test.text), model.Cell{Y: 2}, threeByFour)
		if fmt.Sprint(a.Steps) != want || (len(a.Misspelt) > 0) != test.isMisspelt {
			t.Errorf("%q: %v, %v", test.text, a.Steps, a.Misspelt)
		}
	}
}

func TestALengthIsTheLastThatHasItsWords(t *testing.T) {
	for text, want := range map[string]string{
		"read 12 rows\nFound in 7 steps.\nBye 3": "7 true 0",
		"found in 7 steps":                       "7 true 1",
		"7":                                      "0 false 0",
	} {
		a := Spelling{Form: Length, Text: "Found in {cells} steps."}.Read(Split(text), model.Cell{}, threeByFour)
		got := fmt.Sprint(a.Length, a.IsThere, len(a.Misspelt))
		if got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func FuzzPath(f *testing.F) {
	f.Add(uint8(3), "", "Path:", "", "Path: 999999999F L")
	f.Add(uint8(1), "{y};{x}", "", "", "1;2 -3;4")
	f.Add(uint8(4), "in {cells}", "a\nb", "", "a\nb in 3")
	f.Fuzz(func(t *testing.T, form uint8, text, after, letters, output string) {
		s := Spelling{Form: []Form{Length, Coordinates, Letters, Turns}[form%4], Text: text, After: after, Letters: letters}
		if s.Validate() != nil {
			return
		}
		a := s.Read(Split(output), model.Cell{}, threeByFour)
		if s.Form != Length && len(a.Lines) != len(a.Steps) || len(a.Steps) > mostStepsPerCell*12+1 {
			t.Fatalf("%d steps on %d lines", len(a.Steps), len(a.Lines))
		}
	})
}

func FuzzPicture(f *testing.F) {
	formats := []Format{
		{Kind: Tiles, Wall: "#", Floor: ".", Start: "S", Finish: "F", Mark: "*", SizeLine: "rows"},
		{Kind: Tiles, Wall: "#", Floor: ".", Mark: "+", Separator: " ", Frame: "|-"},
		{Kind: Blocks, Wall: "#", Floor: " ", Start: "S", Width: 2},
		{Kind: Lines, Mark: "o", Start: "S", Width: 3},
		{Kind: Hex, Bits: "NESW"},
	}
	for i, text := range []string{"2 2\nS*\n#F", "|-----|\n  + # |\n| + +  \n|-----|", "######\nSS  ##\n######", "+---+\n| o |\n+   +", "97\nC7"} {
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, place uint8, text string) {
		format := formats[int(place)%len(formats)]
		for _, e := range format.Find(Split(text), 2, 2, place > 100) {
			picture, err := format.Read(t.Context(), e)
			if err != nil || picture.Maze == nil && (len(picture.Findings) != 1 || picture.Findings[0].Line == 0) {
				t.Fatalf("%v, %v", err, picture.Findings)
			}
			for _, c := range picture.Marks {
				if picture.Maze != nil && (!picture.Maze.Contains(c) || picture.LineOf(c) > strings.Count(text, "\n")+1) {
					t.Fatalf("a mark at %v", c)
				}
			}
		}
	})
}
