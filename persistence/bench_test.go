package persistence

import (
	"bytes"
	"io"
	"testing"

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
	for _, format := range []Format{Cells, PBM} {
		var file bytes.Buffer
		write := func(w io.Writer) error { return Write(b.Context(), w, format, Sheet{Maze: m}, Options{}) }
		if err := write(&file); err != nil {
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
