package forest

import (
	"context"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"maze/internal/learn/replay"
	"maze/internal/render"
	"maze/model"
	"maze/model/unionfind"

	"pgregory.net/rapid"
)

var allTricks = []replay.Tricks{{}, {NoUnionBySize: true}, {NoCompression: true}, {NoUnionBySize: true, NoCompression: true}}

func record(t rapid.TB, spec model.Spec, tricks replay.Tricks) *replay.Replay {
	run, err := replay.Generation(context.Background(), spec)
	if err != nil {
		t.Fatal(err)
	}
	run.SetTricks(tricks)
	return run
}

// arrayOf looks into real sets without a Find, which would compress them.
func arrayOf(sets *unionfind.Sets) (entries []int) {
	parent := reflect.ValueOf(sets).Elem().FieldByName("parent")
	for i := range parent.Len() {
		entries = append(entries, int(parent.Index(i).Int()))
	}
	return entries
}

// realArrays runs model/unionfind on the generator's own steps, and returns its array at the start,
// before each find, after each find that changes it, and after each wall.
func realArrays(spec model.Spec) (arrays [][]int, afterWalls [][]int) {
	sets := unionfind.New(spec.Rows * spec.Cols)
	arrays = append(arrays, arrayOf(sets))
	find := func(c model.Cell) int {
		before := arrayOf(sets)
		arrays = append(arrays, before)
		root := sets.Find((spec.Rows-1-c.Y)*spec.Cols + c.X)
		if !slices.Equal(before, arrayOf(sets)) {
			arrays = append(arrays, arrayOf(sets))
		}
		return root
	}
	_, _ = model.Generate(context.Background(), spec, func(s model.Step) {
		a, b := find(s.From), find(s.To)
		if s.Action == model.Join {
			sets.Union(a, b)
		}
		arrays = append(arrays, arrayOf(sets))
		afterWalls = append(afterWalls, arrayOf(sets))
	})
	return arrays, afterWalls
}

// setsOf names each node's set by its lowest node.
func setsOf(entries []int) (names []int) {
	lowest := map[int]int{}
	for node := range entries {
		root := node
		for entries[root] >= 0 {
			root = entries[root]
		}
		_, isNamed := lowest[root]
		if !isNamed {
			lowest[root] = node
		}
		names = append(names, lowest[root])
	}
	return names
}

// arrayOnDisplay reads the array, and holds the trees' arrows and colours to it and to the maze.
func arrayOnDisplay(t *rapid.T, run *replay.Replay) (entries []int) {
	scene := run.Scene()
	seen := read(Picture{run, 900, 900, 14, &render.Light})
	rows, cols := scene.Maze.Rows(), scene.Maze.Cols()
	if len(seen.nodes) != rows*cols || len(seen.entries) != rows*cols {
		t.Fatalf("step %d shows %d nodes and %d entries", run.Position(), len(seen.nodes), len(seen.entries))
	}
	parents := seen.parents()
	for node := range rows * cols {
		entries = append(entries, seen.entries[node])
		if parents[node] != max(-1, seen.entries[node]) {
			t.Fatalf("step %d: %d points to %d, but its entry is %d", run.Position(), node, parents[node], seen.entries[node])
		}
	}
	for _, node := range seen.nodes {
		level := scene.Shading.Levels[(rows-1-node.number/cols)*cols+node.number%cols]
		if node.fill != render.Light.Shade(scene.Shading.Ramp, level) {
			t.Fatalf("step %d: %d has another colour than its cell", run.Position(), node.number)
		}
	}
	return entries
}

func TestTheForestOnDisplayIsTheRealSetsForwardAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 5)
		spec := model.Spec{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Seed: rapid.Int64().Draw(t, "seed"), Number: 1}
		spec.Algorithm = rapid.SampledFrom([]model.Algorithm{model.Kruskal, model.Eller}).Draw(t, "algorithm")
		tricks := rapid.SampledFrom(allTricks).Draw(t, "tricks")
		run := record(t, spec, tricks)
		arrays, afterWalls := realArrays(spec)

		var forward [][]int
		want := arrays[0]
		for position := range run.Len() + 1 {
			run.Seek(position)
			phase := run.Forest().Phase
			if phase == replay.Uniting || phase == replay.WallStays {
				want, afterWalls = afterWalls[0], afterWalls[1:]
			}
			got := arrayOnDisplay(t, run)
			if !slices.Equal(setsOf(got), setsOf(want)) {
				t.Fatalf("step %d shows %v, whose sets are not those of %v", position, got, want)
			}
			forward = append(forward, got)
		}
		if len(afterWalls) > 0 || (tricks == replay.Tricks{} && !reflect.DeepEqual(forward, arrays)) {
			t.Fatalf("the run shows\n%v, want\n%v", forward, arrays)
		}
		for position, want := range slices.Backward(forward) {
			run.Seek(position)
			got := arrayOnDisplay(t, run)
			if !slices.Equal(got, want) {
				t.Fatalf("going back, step %d shows %v, want %v", position, got, want)
			}
		}
	})
}

func TestALessonOnFiveByFiveIsShownWhole(t *testing.T) {
	for seed := range int64(4) {
		for _, tricks := range allTricks {
			run := record(t, model.Spec{Algorithm: model.Kruskal, Rows: 5, Cols: 5, Seed: seed, Number: 1}, tricks)
			for position := range run.Len() + 1 {
				run.Seek(position)
				for _, p := range []Picture{{run, 480, 520, 14, &render.Light}, {run, 900, 850, 26, &render.Dark}} {
					seen := read(p)
					if len(seen.nodes) != 25 || len(seen.entries) != 25 {
						t.Fatalf("seed %d, %+v, step %d, width %d: %q", seed, tricks, position, p.Width, seen.texts)
					}
				}
			}
		}
	}
}

func TestALowPictureKeepsItsNodesLegible(t *testing.T) {
	run := record(t, model.Spec{Algorithm: model.Kruskal, Rows: 4, Cols: 4, Seed: 4, Number: 1}, allTricks[0])
	run.Seek(run.Len())
	seen := read(Picture{run, 480, 250, 21, &render.Light})
	if len(seen.nodes) != 16 || len(seen.entries) != 16 || seen.nodes[0].radius < 9 {
		t.Fatalf("%d nodes of radius %.1f, and %d entries", len(seen.nodes), seen.nodes[0].radius, len(seen.entries))
	}
}

func TestWhatChangesIsShownInAnyRoomAndTheRestIsOwnedUpTo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(2, 40)
		spec := model.Spec{Algorithm: model.Kruskal, Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Seed: rapid.Int64().Draw(t, "seed"), Number: 1}
		run := record(t, spec, rapid.SampledFrom(allTricks).Draw(t, "tricks"))
		room := rapid.IntRange(150, 1200)
		p := Picture{run, room.Draw(t, "width"), room.Draw(t, "height"), float64(rapid.IntRange(10, 30).Draw(t, "text")), &render.Light}
		for _, share := range []int{5, 30, 50, 51, 70, 71, 90, 100} {
			run.Seek(run.Len() * share / 100)
			f, seen := run.Forest(), read(p)
			parents := seen.parents()
			for _, node := range slices.Concat(f.Cells, f.Roots) {
				_, isShown := parents[int(node)]
				if !isShown {
					t.Fatalf("%d is missing: %s", node, run.Sentence())
				}
			}
			for node, entry := range seen.entries {
				if entry != int(f.Entries[node]) {
					t.Fatalf("entry %d reads %d, want %d", node, entry, f.Entries[node])
				}
			}
			all := strings.Join(seen.texts, "\n")
			if strings.Contains(all, "Not shown") != (len(seen.nodes) < len(f.Entries)) {
				t.Fatalf("%d of %d nodes: %q", len(seen.nodes), len(f.Entries), seen.texts)
			}
			if strings.Contains(all, fmt.Sprintf(" %d of its", len(seen.entries))) != (len(seen.entries) < len(f.Entries)) {
				t.Fatalf("%d of %d entries: %q", len(seen.entries), len(f.Entries), seen.texts)
			}
			mustBeTidy(t, p, seen)
		}
	})
}

func mustBeTidy(t *rapid.T, p Picture, seen *reader) {
	const slack = 0.5
	first, last := seen.reach[0], seen.reach[1]
	if first.X < -slack || first.Y < -slack || last.X > float64(p.Width)+slack || last.Y > float64(p.Height)+slack {
		t.Fatalf("step %d reaches from %v to %v", p.Run.Position(), first, last)
	}
	for i, a := range seen.nodes {
		for _, b := range seen.nodes[:i] {
			if a.centre.Distance(b.centre) < a.radius+b.radius {
				t.Fatalf("step %d: %d lies on %d", p.Run.Position(), a.number, b.number)
			}
		}
	}
}

// BenchmarkStepAndFrame takes a step late in a run of 200×200 cells, and draws its forest.
func BenchmarkStepAndFrame(b *testing.B) {
	spec := model.Spec{Algorithm: model.Kruskal, Rows: 200, Cols: 200, Seed: 1, Number: 1}
	pen := render.Raster{RGBA: image.NewRGBA(image.Rect(0, 0, 480, 520))}
	for tricksName, tricks := range map[string]replay.Tricks{"both tricks": allTricks[0], "no tricks": allTricks[3]} {
		run := record(b, spec, tricks)
		for directionName, direction := range map[string]int{"on": 1, "back": -1} {
			b.Run(tricksName+"/"+directionName, func(b *testing.B) {
				run.Seek(run.Len() * 9 / 10)
				for b.Loop() {
					run.Seek(run.Position() + direction)
					run.Scene()
					run.Sentence()
					Picture{run, 480, 520, 14, &render.Light}.Draw(pen)
				}
			})
		}
	}
}
