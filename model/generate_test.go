package model

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestEveryMazeIsPerfect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := generate(t, anySpec(t, 1))
		open := 0
		for at, walls := range m.cells {
			if walls > AllWalls {
				t.Fatalf("%v keeps a note: %08b", m.cell(at), walls)
			}
			for side := range (^walls).Sides() {
				open++
				if !m.CanStep(m.cell(at), side) {
					t.Fatalf("%v is open on one side of a wall only", m.cell(at))
				}
			}
		}
		if reached := len(distances(m, Cell{})); open != 2*(len(m.cells)-1) || reached != len(m.cells) {
			t.Fatalf("%d passages and %d reached of %d cells", open/2, reached, len(m.cells))
		}
	})
}

func fingerprint(m *Maze) string {
	hash := fnv.New64a()
	for _, walls := range m.cells {
		hash.Write([]byte{byte(walls)})
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// The maze that a seed gives is a promise. These values never change.
func TestGoldenSeeds(t *testing.T) {
	golden := map[Algorithm]string{
		Backtracker: "8e50d82281b76e06 401f0721c7993041",
		Kruskal:     "266815a80fbea17f 52436f510b365bea",
		Prim:        "0e5a0936b36200e4 40784ec80ff0c350",
		Wilson:      "368da73735cc976e a68ce825f7bc3815",
		Eller:       "45b8954dfe946f52 79030df974e95ae4",
		Division:    "acc0a3042d26185a ee58fc4a17491257",

		HuntAndKill:  "08b243f9571ffb9a bd94e5361d160836",
		AldousBroder: "1a125f308936c298 2ffe2b0889d48e4f",
		GrowingTree:  "b85ccbe9db44ee90 42e25bd17cae6160",
		BinaryTree:   "89f93f6e6f27cc97 642c81468cbd275b",
		Sidewinder:   "7c02083341953162 c4a33c36d5d3e6cf",
		OriginShift:  "5af6ec74a1efcb34 0f8620ee11132cad",
	}
	for _, algorithm := range Algorithms() {
		got := fingerprint(generate(t, rectangle(algorithm, 20, 32, 4711, 1))) + " " +
			fingerprint(generate(t, rectangle(algorithm, 450, 401, -1, 3)))
		if got != golden[algorithm] {
			t.Errorf("%s: %q,", algorithm, got)
		}
	}
}

func TestBatchesOfNearbySeedsShareNoMaze(t *testing.T) {
	seen := map[string]bool{}
	for seed := range int64(10) {
		for number := 1; number <= 10; number++ {
			seen[fingerprint(generate(t, rectangle(Backtracker, 10, 10, seed, number)))] = true
		}
	}
	if len(seen) != 100 {
		t.Errorf("%d different mazes of 100", len(seen))
	}
}

func TestShareOfDeadEnds(t *testing.T) {
	want := map[Algorithm]float64{Backtracker: 10.0, Kruskal: 30.5, Prim: 35.4, Wilson: 29.3, Eller: 30.0, Division: 23.3,
		HuntAndKill: 10.2, AldousBroder: 29.5, BinaryTree: 25.1, Sidewinder: 27.4, // as Daedalus makes them
		GrowingTree: 14.1, OriginShift: 29.3,
	}
	for _, algorithm := range Algorithms() {
		const mazes = 20
		total := 0
		for number := range mazes {
			deadEnds, _ := Census(generate(t, rectangle(algorithm, 100, 100, 1, number+1)))
			total += deadEnds
		}
		got := float64(total) / mazes / 100
		t.Logf("%s: %.1f%%", algorithm, got)
		if math.Abs(got-want[algorithm]) > 1 {
			t.Errorf("%s has %.1f%% dead ends, want %.1f%%", algorithm, got, want[algorithm])
		}
	}
}

func TestWilsonIsUniform(t *testing.T) { mustBeUniform(t, Wilson) }

func TestAldousBroderIsUniform(t *testing.T) { mustBeUniform(t, AldousBroder) }

func mustBeUniform(t *testing.T, algorithm Algorithm) {
	const mazes, each = 192, 200
	counts := map[string]float64{}
	for number := range mazes * each {
		counts[fingerprint(generate(t, rectangle(algorithm, 3, 3, 1, number+1)))]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - each) * (count - each) / each
	}
	// With 191 degrees of freedom, a uniform source passes 257 once in a thousand tries.
	if len(counts) != mazes || chiSquare > 257 {
		t.Errorf("%d mazes, chi-square %.0f", len(counts), chiSquare)
	}
}

func TestImpossibleSpecsAreRefused(t *testing.T) {
	for spec, tooLarge := range map[Spec]bool{
		rectangle(Backtracker, 0, 5, 1, 1):                        false,
		rectangle("magic", 5, 5, 1, 1):                            false,
		rectangle(Backtracker, 10_001, 10_000, 1, 1):              true,
		rectangle(Backtracker, math.MaxInt, math.MaxInt, 1, 1):    true,
		rectangle(Wilson, 2, wilsonLongestSide+1, 1, 1):           true,
		rectangle(AldousBroder, 501, 500, 1, 1):                   true,
		rectangle(GrowingTree, 5001, 10_000, 1, 1):                true,
		rectangle(OriginShift, 1, 2001, 1, 1):                     true,
		{Algorithm: Wilson, Grid: Hex, Rows: 2, Cols: 5001}:       true,
		{Algorithm: OriginShift, Grid: Round, Rows: 251}:          true,
		{Algorithm: BinaryTree, Grid: Triangle, Rows: 5, Cols: 5}: false,
		{Algorithm: Sidewinder, Mask: circle, Rows: 5, Cols: 5}:   false,
	} {
		if _, err := Generate(t.Context(), spec, nil); err == nil || errors.Is(err, ErrTooLarge) != tooLarge {
			t.Errorf("%v: %v", spec, err)
		}
	}
}
