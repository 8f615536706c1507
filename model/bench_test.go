package model

import "testing"

// The benchmarks use 10 million cells, which no cache holds together with an algorithm's own data.
const benchSide = 3162

func perCell(b *testing.B) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/(benchSide*benchSide), "ns/cell")
}

func BenchmarkGenerate(b *testing.B) {
	for _, algorithm := range Algorithms() {
		b.Run(string(algorithm), func(b *testing.B) {
			for b.Loop() {
				generate(b, Spec{algorithm, benchSide, benchSide, 1, 1})
			}
			perCell(b)
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	m := generate(b, Spec{Kruskal, benchSide, benchSide, 1, 1})
	for _, solver := range Solvers() {
		b.Run(string(solver), func(b *testing.B) {
			for b.Loop() {
				solve(b, m, solver, Cell{}, Cell{benchSide - 1, benchSide - 1})
			}
			perCell(b)
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	m := generate(b, Spec{Backtracker, benchSide, benchSide, 1, 1})
	for b.Loop() {
		check(b, m)
	}
	perCell(b)
}
