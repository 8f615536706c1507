package persistence

import (
	"bytes"
	"testing"

	"maze/model"
)

// fuzzRead demands of any input an answer without a panic, and of any maze that it can be written again.
func fuzzRead(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	known, _ := read(small, "")
	f.Fuzz(func(t *testing.T, text string) {
		d, findings := read(text, "maze_1_path_0_0_2_1.txt")
		if d.Maze == nil {
			if d.Err() == nil || d.Path == nil && findings.OK() {
				t.Fatalf("nothing was read, and no error says why: %v", findings)
			}
			must(d.CheckPath(t.Context(), known.Maze))
			return
		}
		if cells := d.Maze.Rows() * d.Maze.Cols(); cells > 2000 {
			return
		}
		written(t, SVG, Sheet{Maze: d.Maze, Path: d.Path, Faults: model.Diagnosis{Findings: findings}}, Options{})
		if again, _ := read(written(t, Cells, Sheet{Maze: d.Maze}, Options{}), ""); findings.OK() && !again.Maze.Equal(d.Maze) {
			t.Fatal("the maze does not survive being saved")
		}
	})
}

func texts[T [2]string | [3]string](tables ...map[string]T) (all []string) {
	for _, table := range tables {
		for _, test := range table {
			all = append(all, test[0])
		}
	}
	return all
}

func FuzzCells(f *testing.F) { fuzzRead(f, append(texts(spellings), texts(brokenFiles)...)...) }
func FuzzPath(f *testing.F)  { fuzzRead(f, texts(pathFiles)...) }
func FuzzPosts(f *testing.F) {
	fuzzRead(f, append(texts(ecs60Outputs), pictures["micromouse"][0], notMazes["table"][0])...)
}

func FuzzBlocks(f *testing.F) {
	fuzzRead(f, smallBlocks, pictures["marked blocks"][0], pictures["wide blocks"][0], notMazes["pixel map"][0])
}

func FuzzDrawer(f *testing.F) {
	fuzzRead(f, written(f, Drawer, Sheet{Maze: generate(3, 3, 1)}, Options{}))
}
func FuzzColumns(f *testing.F) { fuzzRead(f, spellings["mms"][0], spellings["no keys"][0]) }
func FuzzPBM(f *testing.F)     { fuzzRead(f, pictures["PBM"][0], notMazes["short PBM"][0]) }

// A PNG's checksums would stop a fuzzer at the decoder, so this one draws the pixels.
func FuzzGridOfPixels(f *testing.F) {
	f.Add(uint8(7), []byte("\xfe\x8a\xba\x82\xfe"))
	f.Fuzz(func(t *testing.T, width uint8, bits []byte) {
		if width == 0 || len(bits) < stride(int(width)) {
			return
		}
		d := &Document{}
		grid, err := oddGrid(bitmap{int(width), len(bits) / stride(int(width)), bits})
		if err == nil && d.fillFromBitmap(grid, func(int) int { return 0 }) == nil && 2*d.Maze.Cols()+1 > int(width) {
			t.Fatalf("%d columns in %d pixels", d.Maze.Cols(), width)
		}
	})
}

func FuzzFastAndTolerantCellsAgree(f *testing.F) {
	f.Add([]byte("x=12 y=345 l=1 r=0 u=0 d=1"))
	f.Fuzz(func(t *testing.T, line []byte) {
		cell, walls, length := exactCell(line)
		if length == 0 {
			return
		}
		found := false
		parseCellLine(line[:length], func(c model.Cell, w model.Walls) { found = c == cell && w == walls })
		if !found || bytes.ContainsAny(line[:length], "\r\n") {
			t.Fatalf("%q was read as %s", line[:length], CellLine(cell, walls))
		}
	})
}

func FuzzName(f *testing.F) {
	f.Add("maze_1_path_0_0_3_4.txt")
	f.Fuzz(func(t *testing.T, name string) {
		if parsed := ParseName(name); parsed.Exact && !mazeKeyPattern.MatchString(parsed.Maze) {
			t.Fatalf("%q is exact, but stands for %q", name, parsed.Maze)
		}
	})
}
