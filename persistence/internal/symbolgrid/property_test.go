package symbolgrid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"

	"pgregory.net/rapid"
)

func oneOf(t *rapid.T, what string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(t, what)
}

// respelled writes rows of # and spaces as somebody else might.
func respelled(t *rapid.T, rows []string, floors ...string) string {
	wall := oneOf(t, "wall", "#", "X", "*", "%", "@", "1", "█")
	floor := oneOf(t, "floor", floors...)
	style := rapid.SampledFrom([][3]string{
		{"", "", ""}, {"   ", "", ""}, {"", " ", ""}, {"", " ", " "}, {"", ",", ""}, {"", ";", ";"}, {"", "\t", ""},
		{"[", ", ", "],"}, {"['", "', '", "']"}, {`"`, "", `",`},
	}).Draw(t, "style")
	lineEnd := oneOf(t, "line end", "\n", "\r\n", "\r")
	size := fmt.Sprintf("%d %d%s", len(rows), len(rows[0]), lineEnd)
	text := oneOf(t, "mark", "", "\uFEFF") + oneOf(t, "title", "", "My first maze"+lineEnd, "# Level 1"+lineEnd+lineEnd, size)
	for _, row := range rows {
		symbols := strings.Split(mazetest.Replaced(row, "#", wall, " ", floor), "")
		text += style[0] + strings.Join(symbols, style[1]) + style[2] + lineEnd
	}
	return text
}

func blockRows(t *rapid.T, sheet persistence.Sheet) []string {
	text := mazetest.Written(t, persistence.Blocks, sheet, persistence.Options{})
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

func TestAMazeIsTheSameInAnyAlphabet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.AnyMaze(t, 2)
		ends := model.Ends{Entry: mazetest.AnyCell(t, m), Exit: mazetest.AnyCell(t, m)}
		if ends.Entry == ends.Exit {
			t.Skip()
		}
		text := respelled(t, blockRows(t, persistence.Sheet{Maze: m, Ends: &ends}), " ", ".", "0", "-")
		d, findings := mazetest.Read(text, "")
		if d.Maze == nil || !d.Maze.Equal(m) || d.Sheet().Ends == nil || *d.Sheet().Ends != ends || len(findings) > 0 {
			t.Fatalf("%s\n%s: %v %v", text, d.Reading(), d.Err(), findings)
		}
	})
}

func TestAPictureThatIsCutShortIsNeverASmallerMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Generate(rapid.IntRange(3, 9).Draw(t, "rows"), rapid.IntRange(12, 20).Draw(t, "cols"), rapid.Int64().Draw(t, "seed"))
		text := mazetest.Written(t, persistence.Blocks, persistence.Sheet{Maze: m}, persistence.Options{})
		text = text[:rapid.IntRange(1, len(text)-2).Draw(t, "length")]
		d, findings := mazetest.Read(text, "")
		if len(findings) == 0 {
			t.Fatalf("%s\n%s", text, d.Reading())
		}
	})
}

func anyTileMap(t *rapid.T, shortestSide int) (*model.Maze, []string) {
	side := rapid.IntRange(shortestSide, 12)
	cols := side.Draw(t, "cols")
	row := rapid.StringOfN(rapid.SampledFrom([]rune("# ")), cols, cols, -1)
	rows := rapid.SliceOfN(row, shortestSide, 12).Draw(t, "rows")
	m, err := model.NewTiles(len(rows), cols, func(c model.Cell) bool { return rows[len(rows)-1-c.Y][c.X] == ' ' })
	if err != nil {
		t.Skip()
	}
	return m, rows
}

func TestATileMapIsReadRightOrRefused(t *testing.T) {
	tried, read := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		m, rows := anyTileMap(t, 4)
		text := respelled(t, rows, ".", "0", "-")
		d, _ := mazetest.Read(text, "")
		tried++
		if d.Maze == nil {
			return
		}
		read++
		if !d.Maze.Equal(m) {
			t.Fatalf("%s\n%s %s", text, d.Format, d.Reading())
		}
	})
	if read < tried*9/10 {
		t.Errorf("only %d of %d were read", read, tried)
	}
}

func TestOurOwnTileMapKeepsItsEndsAndPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, _ := anyTileMap(t, 1)
		sheet := mazetest.Solved(m, m.UsualEnds())
		d, findings := mazetest.Read(mazetest.Written(t, persistence.Tiles, sheet, persistence.Options{}), "")
		if d.Maze == nil || !d.Maze.Equal(m) || len(findings) > 0 {
			t.Fatal(d.Err(), findings)
		}
		if len(sheet.Path) > 2 && !slices.Equal(d.Path, sheet.Path) {
			t.Fatal(d.Path, sheet.Path)
		}
	})
}
