package hexwalls_test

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

const small = "97B\nC56\n\n0,0\n2,0\nSEEN\n"

func written(m *model.Maze, path model.Path) string {
	bits := map[model.Walls]int{model.Up: 1, model.Right: 2, model.Down: 4, model.Left: 8}
	letters := map[model.Walls]string{model.Up: "N", model.Right: "E", model.Down: "S", model.Left: "W"}
	var file strings.Builder
	for y := m.Rows() - 1; y >= 0; y-- {
		for _, walls := range m.Row(y) {
			digit := 0
			for side := range walls.Sides() {
				digit += bits[side]
			}
			fmt.Fprintf(&file, "%X", digit)
		}
		file.WriteString("\n")
	}
	for _, end := range []model.Cell{path[0], path[len(path)-1]} {
		fmt.Fprintf(&file, "\n%d,%d", end.X, m.Rows()-1-end.Y)
	}
	file.WriteString("\n")
	for i := 1; i < len(path); i++ {
		file.WriteString(letters[path[i-1].SideTo(path[i])])
	}
	return file.String() + "\n"
}

func TestAMazeAndItsMovesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.AnyMaze(t, 2)
		path := mazetest.Solved(m, model.Ends{Entry: mazetest.AnyCell(t, m), Exit: mazetest.AnyCell(t, m)}).Path
		text := written(m, path)
		if rapid.Bool().Draw(t, "lower case") {
			text = strings.ToLower(text)
		}
		d, findings := mazetest.Read(mazetest.AsSaved(t, text), "")
		if d.Format != persistence.HexWalls || !d.Maze.Equal(m) || len(findings) > 0 {
			t.Fatalf("read as %q, with %v:\n%s", d.Format, findings, text)
		}
		if len(path) > 1 && !slices.Equal(d.Path, path) {
			t.Fatalf("path %v, want %v", d.Path, path)
		}
	})
}

var faults = map[string][2]string{
	"none":               {small, ""},
	"through a wall":     {mazetest.Replaced(small, "SEEN", "EE"), "path-wall@6"},
	"moves stop short":   {mazetest.Replaced(small, "SEEN", "SEE"), "path-ends@6"},
	"no move":            {mazetest.Replaced(small, "SEEN", "SEEU"), "syntax@6"},
	"exit outside":       {mazetest.Replaced(small, "2,0", "3,0"), "path-outside@5"},
	"endless moves":      {mazetest.Replaced(small, "SEEN", strings.Repeat("SN", 600)), "path-repeat@6"},
	"neighbours differ":  {mazetest.Replaced(small, "97B", "95B"), "wall-mismatch@1"},
	"a closed pattern":   {"BFB\nC56\n\n0,0\n2,0\nSEEN\n", ""},
	"text after the end": {small + "Done\n", "format@7"},
}

func TestFaultsAreFoundOnTheirLines(t *testing.T) {
	for name, test := range faults {
		d, findings := mazetest.Read(test[0], "")
		if !strings.HasPrefix(d.Reading(), "42's hexadecimal walls") || mazetest.Brief(findings) != test[1] {
			t.Errorf("%s: read as %q, with %s %v, want %q", name, d.Reading(), mazetest.Brief(findings), findings, test[1])
		}
	}
}

// A row that is lost would leave a smaller maze.
func TestABrokenRowIsNeverDropped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Generate(8, 9, rapid.Int64().Draw(t, "seed"))
		lines := strings.Split(written(m, mazetest.Solved(m, m.UsualEnds()).Path), "\n")
		row := rapid.IntRange(0, m.Rows()-1).Draw(t, "row")
		lines[row] = lines[row][:8] + rapid.SampledFrom([]string{"", "G", "10"}).Draw(t, "end")
		d, _ := mazetest.Read(strings.Join(lines, "\n"), "")
		want := fmt.Sprintf("line %d: %q is no row", row+1, lines[row])
		if d.Err() == nil || !strings.Contains(d.Err().Error(), want) {
			t.Fatalf("%v, want %s", d.Err(), want)
		}
	})
}

func TestEndlessRowsAreRefused(t *testing.T) {
	mazetest.MustRefuse(t, map[string][2]string{"rows": {"913\n" + strings.Repeat("AAA\n", 2_000_001), "2,000,001 lines"}})
}

func TestOtherDigitsAreNoWalls(t *testing.T) {
	for _, text := range []string{
		"d41d8cd98f00b204e9800998ecf8427e\n9e107d9d372bb6826bd81d3542a419d6\ne4d909c290d0fb1ca068ffaddf22cbd0\n",
		"FFFFFFFF\nFFFFFFFF\nFFFFFFFF\nFFFFFFFF\n",
		"2019\n2020\n2021\n\n1,2\n3,4\n",
	} {
		d, _ := mazetest.Read(text, "")
		if d.Format == persistence.HexWalls {
			t.Errorf("%q is taken for walls", text)
		}
	}
}

func FuzzHexWalls(f *testing.F) { mazetest.FuzzRead(f, mazetest.Texts(faults)...) }
