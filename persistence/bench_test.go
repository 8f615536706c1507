package persistence

import (
	"bytes"
	"fmt"
	"io"
	"testing"
	"testing/fstest"

	"maze/model"
)

const benchSide = 3162 // 10 million cells

func BenchmarkFormats(b *testing.B) {
	m, _ := model.Generate(b.Context(), model.Spec{Algorithm: model.Backtracker, Rows: benchSide, Cols: benchSide, Seed: 1, Number: 1}, nil)
	perCell := func(name string, job func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := job(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/(benchSide*benchSide), "ns/cell")
		})
	}
	for _, format := range []Format{Cells, PBM, ASCII, Blocks, Drawer} {
		file := bytes.NewBuffer(make([]byte, 0, format.Size(benchSide, benchSide)+100))
		write := func(w io.Writer) error { return Write(b.Context(), w, format, Sheet{Maze: m}, Options{}) }
		if err := write(file); err != nil {
			b.Fatal(err)
		}
		perCell("write/"+string(format), func() error { return write(io.Discard) })
		perCell("read/"+string(format), func() error {
			document, err := Read(b.Context(), bytes.NewReader(file.Bytes()), "")
			if err != nil {
				return err
			}
			return document.Err()
		})
	}
}

func BenchmarkWrongPath(b *testing.B) {
	m, _ := model.Generate(b.Context(), model.Spec{Algorithm: model.Backtracker, Rows: 1100, Cols: 1100, Seed: 1, Number: 1}, nil)
	var file bytes.Buffer
	for i := range m.Rows() * m.Cols() { // 10 MB, through every wall on its way
		fmt.Fprintln(&file, i%m.Cols(), i/m.Cols())
	}
	for b.Loop() {
		document, err := Read(b.Context(), bytes.NewReader(file.Bytes()), "")
		if err != nil {
			b.Fatal(err)
		}
		findings, err := document.CheckPath(b.Context(), m)
		if err != nil || findings.OK() {
			b.Fatal(findings, err)
		}
	}
}

func BenchmarkIdentify(b *testing.B) {
	files := fstest.MapFS{
		"maze_1.txt":              {Data: []byte("1 2\nx=0 y=0 l=1 r=0 u=1 d=1\nx=1 y=0 l=0 r=1 u=1 d=1\n")},
		"maze_1_path_0_0_1_0.txt": {Data: []byte("0 0\n1 0\n")},
		"main.cpp":                {Data: bytes.Repeat([]byte("\tstack.push(cells[y][x + 1]); // to the right\n"), 200)},
	}
	for name := range files {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				IdentifyFS(b.Context(), files, name)
			}
		})
	}
}
