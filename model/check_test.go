package model

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func only(t *rapid.T, findings Findings, code Code) Finding {
	t.Helper()
	if len(findings) != 1 || findings[0].Code != code {
		t.Fatalf("want one %s, got %#v", code, findings)
	}
	return findings[0]
}

func onlyAt(t *rapid.T, findings Findings, code Code, at Cell) {
	t.Helper()
	if f := only(t, findings, code); f.Cells[0] != at || f.Cause != "" {
		t.Fatalf("want %s at %v with no cause, got %#v", code, at, f)
	}
}

func TestPlantedMazeFaults(t *testing.T) {
	for name, plant := range map[string]func(*rapid.T, *Maze){
		"none": func(t *rapid.T, m *Maze) {
			if found := check(t, m); len(found.Findings) > 0 || found.CutOff != nil {
				t.Fatal(found)
			}
		},
		"wall-mismatch": func(t *rapid.T, m *Maze) {
			cell, side := anyInnerWall(t, m, rapid.Bool().Draw(t, "standing"))
			if rapid.Bool().Draw(t, "from the other side") {
				m.cells[m.index(cell.Next(side))] ^= side.Opposite()
			} else {
				m.cells[m.index(cell)] ^= side
			}
			onlyAt(t, check(t, m).Findings, CodeWallMismatch, cell)
		},
		"open-border": func(t *rapid.T, m *Maze) {
			cell := anyCell(t, m)
			for side := rapid.SampledFrom([]Walls{Left, Right, Up, Down}).Draw(t, "side"); ; cell = cell.Next(side) {
				if m.Border(cell)&side != 0 {
					m.SetWall(cell, side, false)
					break
				}
			}
			onlyAt(t, check(t, m).Findings, CodeOpenBorder, cell)
		},
		"missing-cell": func(t *rapid.T, m *Maze) {
			cell := anyCell(t, m)
			m.cells[m.index(cell)] = Missing
			onlyAt(t, check(t, m).Findings, CodeMissingCell, cell)
		},
		"loop": func(t *rapid.T, m *Maze) {
			cell, side := anyInnerWall(t, m, true)
			ring := solve(t, m, Queue, cell, cell.Next(side))
			m.SetWall(cell, side, false)
			got := only(t, check(t, m).Findings, CodeLoop).Cells
			for i, c := range got {
				if len(got) != len(ring) || !slices.Contains(ring, c) || c.SideTo(got[(i+1)%len(got)]) == 0 {
					t.Fatalf("ring %v, want %v", got, ring)
				}
			}
		},
		"unreachable": func(t *rapid.T, m *Maze) {
			cell, side := anyInnerWall(t, m, false)
			m.SetWall(cell, side, true)
			found := check(t, m)
			region := distances(m, only(t, found.Findings, CodeUnreachable).Cells[0])
			for at, cutOff := range found.CutOff {
				if _, inside := region[m.cell(at)]; inside != cutOff {
					t.Fatalf("%v: cut off is %v", m.cell(at), cutOff)
				}
			}
			if len(found.CutOff) == 0 || 2*len(region) > len(m.cells) {
				t.Fatalf("the region has %d of %d cells", len(region), len(m.cells))
			}
		},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) { plant(t, generate(t, anySpec(t, 2))) }))
	}
}

func TestOneMistakeGivesOneFinding(t *testing.T) {
	right := generate(t, rectangle(Backtracker, 6, 9, 1, 1))
	swapped := func(c Cell) Walls { return right.At(Cell{c.Y, c.X}) }
	for _, test := range []struct {
		cause      string
		rows, cols int
		walls      func(Cell) Walls
	}{
		{"0 and 1 are inverted", 6, 9, func(c Cell) Walls { return right.At(c) ^ AllWalls }},
		{"u and d are swapped", 6, 9, func(c Cell) Walls { return right.At(Cell{c.X, 5 - c.Y}) }},
		{"l and r are swapped", 6, 9, func(c Cell) Walls { return right.At(Cell{8 - c.X, c.Y}) }},
		{"x and y are swapped;", 9, 6, swapped},
		{"x and y are swapped, and rows", 9, 6, func(c Cell) Walls { return swapped(Cell{5 - c.X, c.Y}) }},
	} {
		m, _ := New(test.rows, test.cols, 0)
		for at := range m.cells {
			m.cells[at] = test.walls(m.cell(at))
		}
		if found := check(t, m).Findings; len(found) != 1 || !strings.HasPrefix(found[0].Cause, test.cause) {
			t.Errorf("%s: %v", test.cause, found)
		}
	}
}

func TestWallsKnockedDownOnOneSideAreOneMistake(t *testing.T) {
	m := generate(t, rectangle(Backtracker, 6, 8, 1, 1))
	for at := range m.cells {
		m.cells[at] |= Left | Down
	}
	if found := check(t, m).Findings; len(found) != 1 || found.Count() != 6*8-1 || !strings.Contains(found[0].Cause, "in one cell only") {
		t.Error(found)
	}
}

func TestAFloodIsSummedUp(t *testing.T) {
	m, _ := New(10, 10, AllWalls)
	if found := check(t, m).Findings; len(found) != listedPerCode || found.Count() != 99 || !strings.Contains(found[4].String(), "94 more") {
		t.Error(found)
	}
}

func checkPath(t failer, m *Maze, path Path, ends Ends) Findings {
	t.Helper()
	findings, err := CheckPath(context.Background(), m, path, &ends, nil)
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func TestPlantedPathFaults(t *testing.T) {
	inner := func(t *rapid.T, p Path) int { return rapid.IntRange(1, len(p)-2).Draw(t, "step") }
	for name, plant := range map[string]func(*rapid.T, *Maze, Path, Ends){
		"none": func(t *rapid.T, m *Maze, p Path, ends Ends) {
			if found := checkPath(t, m, p, ends); len(found) > 0 {
				t.Fatal(found)
			}
		},
		"path-outside": func(t *rapid.T, m *Maze, p Path, ends Ends) {
			i := inner(t, p)
			p[i].X = m.cols
			onlyAt(t, checkPath(t, m, p, ends), CodePathOutside, p[i])
		},
		"path-jump": func(t *rapid.T, m *Maze, p Path, ends Ends) {
			i := inner(t, p)
			p = slices.Delete(p, i, i+1)
			onlyAt(t, checkPath(t, m, p, ends), CodePathJump, p[i])
		},
		"path-wall": func(t *rapid.T, m *Maze, p Path, ends Ends) {
			i := inner(t, p)
			m.SetWall(p[i], p[i].SideTo(p[i-1]), true)
			onlyAt(t, checkPath(t, m, p, ends), CodePathWall, p[i])
		},
		"path-repeat": func(t *rapid.T, m *Maze, p Path, ends Ends) {
			i := inner(t, p)
			onlyAt(t, checkPath(t, m, slices.Insert(p, i, p[i]), ends), CodePathRepeat, p[i])
		},
		"path-ends": func(t *rapid.T, m *Maze, p Path, ends Ends) {
			i := inner(t, p)
			f := only(t, checkPath(t, m, p[:i+1], ends), CodePathEnds)
			if f.Cells[0] != p[i] || (f.Cause == CauseNoExit) != (i == len(p)-2) {
				t.Fatalf("a path that stops after %d of %d cells: %#v", i+1, len(p), f)
			}
		},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			m := generate(t, anySpec(t, 2))
			ends := Ends{Cell{}, Cell{m.cols - 1, m.rows - 1}}
			plant(t, m, solve(t, m, Queue, ends.Entry, ends.Exit), ends)
		}))
	}
}

func TestPathCauses(t *testing.T) {
	m, ends := generate(t, rectangle(Kruskal, 8, 12, 1, 1)), Ends{Cell{}, Cell{11, 7}}
	var visited, walked Path
	var trail Path
	solution, _ := Solve(t.Context(), m, Stack, ends.Entry, ends.Exit, func(step Step) {
		switch step.Action {
		case Push:
			trail, visited = append(trail, step.To), append(visited, step.To)
		case Pop:
			trail = trail[:len(trail)-1]
		default:
			return
		}
		walked = append(walked, trail[len(trail)-1])
	})
	changed := func(change func(i int, c Cell) Cell) (p Path) {
		for i, c := range solution.Path {
			p = append(p, change(i, c))
		}
		return p
	}
	for _, test := range []struct {
		cause string
		path  Path
	}{
		{"reversed", changed(func(i int, _ Cell) Cell { return solution.Path[len(solution.Path)-1-i] })},
		{"y x", changed(func(_ int, c Cell) Cell { return Cell{c.Y, c.X} })},
		{"from 1", changed(func(_ int, c Cell) Cell { return Cell{c.X + 1, c.Y + 1} })},
		{"from the top", changed(func(_ int, c Cell) Cell { return Cell{c.X, 7 - c.Y} })},
		{"dead ends", visited},
		{"dead ends", walked},
	} {
		if found := checkPath(t, m, test.path, ends); len(found) == 0 || len(found) > len(found.onePerCode()) || !strings.Contains(found[0].Cause, test.cause) {
			t.Errorf("%s: %v", test.cause, found)
		}
	}
}
