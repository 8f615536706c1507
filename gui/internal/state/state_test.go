package state

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/replay"
	"maze/model"
	"maze/persistence"
)

// bench runs a workbench on the test's goroutine.
type bench struct {
	*Workbench
	t     *testing.T
	queue chan func()
}

func newBench(t *testing.T) *bench {
	b := &bench{t: t, queue: make(chan func(), 1000)}
	b.Workbench = New(func(f func()) { b.queue <- f })
	t.Cleanup(func() { b.Close(); b.settle() })
	return b
}

func (b *bench) until(what string, holds func() bool) {
	b.t.Helper()
	for giveUp := time.After(time.Minute); b.Busy() || !holds(); {
		select {
		case f := <-b.queue:
			f()
		case <-giveUp:
			b.t.Fatalf("gave up waiting for %s; %s %v", what, b.Headline(), b.Findings())
		}
	}
}

func (b *bench) settle() { b.until("the work to end", func() bool { return true }) }

func (b *bench) expect(holds bool, arguments ...any) {
	if b.t.Helper(); !holds {
		b.t.Fatal(arguments...)
	}
}

func batch(count int, seed int64) persistence.Batch {
	return persistence.Batch{Spec: model.Spec{Algorithm: model.Kruskal, Rows: 6, Cols: 8, Seed: seed}, Count: count}
}

func generated(t *testing.T) *bench {
	b := newBench(t)
	b.Generate(batch(3, 1))
	b.settle()
	return b
}

func (b *bench) write(folder string, seed int64) {
	mazes := batch(2, seed)
	err := mazes.Save(b.t.Context(), folder, persistence.Cells, persistence.Options{}, true, mazes.Sheet)
	b.expect(err == nil, err)
}

func (b *bench) put(path, text string) {
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
	b.expect(err == nil, err)
}

func (b *bench) names() (names []string) {
	for _, row := range b.Rows {
		names = append(names, row.Name)
	}
	return names
}

var corner = model.Cell{X: 7, Y: 5}

func TestPickPreviewAndPickAgain(t *testing.T) {
	b := generated(t)
	b.Pick(model.Cell{})
	for x := range 8 {
		b.Hover(&model.Cell{X: x, Y: 5})
	}
	b.settle()
	preview := b.solved.path
	b.expect(preview[len(preview)-1] == corner && b.Path() == nil, "the preview is ", preview)
	b.Pick(corner)
	b.settle()
	b.expect(slices.Equal(b.Path(), preview), b.Path())
	b.Pick(corner)
	b.expect(*b.Entry() == corner && b.Exit() == nil && len(b.Scene().Strokes) == 0, "a third click does not start again")
}

func TestAPathIsNeverThatOfAnotherMaze(t *testing.T) {
	b := generated(t)
	b.SetEnds(&model.Cell{}, &corner)
	b.OnChange = func() {
		for i, cell := range b.Path()[min(1, len(b.Path())):] {
			b.expect(b.Maze.CanStep(cell, cell.SideTo(b.Path()[i])), "the path goes through a wall")
		}
	}
	for range 2 {
		b.SelectNext(1)
		b.settle()
	}
	b.expect(b.Shown.Spec.Number == 3 && b.Path() != nil, b.Shown)
}

func TestCancelKeepsWhatWasShown(t *testing.T) {
	b := generated(t)
	before := b.Maze
	b.Generate(persistence.Batch{Spec: model.Spec{Algorithm: model.Prim, Rows: 3000, Cols: 3000}, Count: 10_000})
	b.Cancel()
	b.settle()
	b.expect(b.Maze == before && b.Selected == b.Shown && len(b.Rows) == 10_000 && b.Failure == "", b.Failure)
}

func TestStartPrefersMazesNearby(t *testing.T) {
	b, empty, full := newBench(t), t.TempDir(), t.TempDir()
	b.write(filepath.Join(empty, "below"), 1)
	b.Start([]string{empty}, batch(1, 1))
	b.settle()
	b.expect(b.Batch != nil && b.Maze != nil, "no fresh maze")
	b.write(full, 1)
	b.Start([]string{empty, full}, batch(1, 1))
	b.settle()
	b.expect(b.Shown.Path == filepath.Join(full, "maze_1.txt"), b.Shown)
}

func TestTheFreshMazesGiveWayToAProgramsFiles(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	b.Start([]string{folder}, batch(1, 1))
	b.settle()
	b.write(folder, 2)
	b.until("the files", func() bool { return b.Shown.Path != "" && len(b.Rows) == 2 })
}

func TestTheOpenFolderIsWatched(t *testing.T) {
	b, folder := newBench(t), filepath.Join(t.TempDir(), "out")
	b.write(folder, 1)
	b.Open(folder)
	b.settle()
	b.SelectNext(1)
	b.settle()
	b.SetEnds(&model.Cell{}, &corner)
	first, file := b.Maze, b.Selected.Path

	b.put(file, "6 8\nx=0 y=0 l=1 r=0 u=1 d=1\nx=1 y")
	b.until("the half-written file", func() bool { return !b.Findings().OK() })
	b.expect(os.RemoveAll(folder) == nil)
	b.until("the file to be gone", func() bool { return b.Maze == nil })
	b.write(folder, 2)
	b.until("the new maze", func() bool { return b.Path() != nil && len(b.Rows) == 2 && b.Findings().OK() })
	b.expect(b.Selected.Path == file && !b.Maze.Equal(first) && b.Failure == "", b.Selected, b.Failure)
}

func TestAWrongPathShowsItsFirstWrongStepAndTheRightPath(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	b.write(folder, 1)
	path := filepath.Join(folder, "maze_2_path_0_0_7_5.txt")
	b.put(path, "0 0\n7 5\n")
	b.Open(path)
	b.settle()
	b.expect(b.Shown.Name() == "maze_2.txt" && b.Findings()[b.Chosen].Code == model.CodePathJump, b.Shown, b.Findings())
	b.expect(slices.Equal(b.Excerpts, []Excerpt{{1, "0 0", false}, {2, "7 5", true}}), b.Excerpts)
	b.expect(len(b.Scene().Strokes) == 2 && len(b.Path()) > 12, b.Path())
}

func TestAClass(t *testing.T) {
	b, class := newBench(t), t.TempDir()
	b.write(filepath.Join(class, "ayşe", "hw1"), 1)
	b.write(filepath.Join(class, "berk"), 2)
	b.put(filepath.Join(class, "berk", "maze_2.txt"), "oops")
	b.put(filepath.Join(class, "berk", "maze_1_path_0_0_0_0.txt"), "0 0\n")
	b.put(filepath.Join(class, "can", "main.cpp"), "int main() {}")
	b.Open(class)
	b.settle()
	b.expect(b.Tally() == "3 folders, 2 failed", b.Tally())
	b.expect(b.Rows[0].Detail == "no path" && b.InClass(), b.Rows[0])
	b.SetOnlyFailures(true)
	b.settle()
	b.expect(slices.Equal(b.names(), []string{"berk", "maze_2.txt", "can"}) && b.Shown.Name() == "maze_2.txt", b.names())
	b.SelectNext(1)
	b.settle()
	b.expect(b.Maze == nil && b.Findings()[0].Code == model.CodeNoMaze && b.Shown.Name() == "can", b.Shown, b.Findings())

	var csv bytes.Buffer
	writing, err := b.ReportFile()
	b.expect(err == nil && writing(t.Context(), &csv) == nil, err)
	for _, row := range []string{"\nayşe/hw1/maze_1.txt,maze,true", "\nberk/maze_2.txt,maze,false", "\ncan,folder,false"} {
		b.expect(strings.Contains(csv.String(), row), csv.String())
	}
}

func TestEditUndoRedoAndSave(t *testing.T) {
	b := generated(t)
	original := b.Maze
	for i, side := range []model.Walls{model.Left, model.Down} { // one drag
		b.EditWall(model.Cell{}, side, i > 0)
	}
	b.settle()
	edited := b.Maze
	b.expect(b.Headline() == "2 errors" && b.IsUnsaved(b.Shown), b.Findings())
	b.Undo()
	b.settle()
	b.expect(b.Maze.Equal(original) && b.Headline() == "Perfect maze" && b.Unsaved() == nil, "one undo does not take back one drag")
	b.Redo()

	id := b.Shown
	b.Generate(batch(1, 2))
	b.settle()
	b.expect(b.Rows[0].ID == id && len(b.Rows) == 2, "the edited maze is no longer listed")
	b.Select(id)
	b.settle()
	b.expect(b.Maze.Equal(edited) && b.Headline() == "2 errors", b.Headline())

	file := filepath.Join(t.TempDir(), "new", "mine.txt")
	b.SaveMaze(file, false, persistence.Cells)
	b.settle()
	saved, err := persistence.ReadFile(t.Context(), file)
	b.expect(err == nil && saved.Maze.Equal(edited) && b.Unsaved() == nil && strings.Contains(b.Notice, "mine.txt"), err, b.Failure)
}

func TestSavedEditsStayInTheirBatch(t *testing.T) {
	b, folder := generated(t), t.TempDir()
	b.EditWall(corner, model.Up, false)
	edited := b.Maze
	for _, step := range []int{1, -1} {
		b.SaveAll(*b.Batch, folder, true)
		b.settle()
		b.SelectNext(step)
		b.settle()
	}
	saved, err := persistence.ReadFile(t.Context(), filepath.Join(folder, "maze_1.txt"))
	b.expect(err == nil && saved.Maze.Equal(edited) && b.Maze == edited, "the edits are lost; ", err)
	b.expect(b.Rows[0].Verdict == Failed && b.Unsaved() == nil, b.Rows[0])
	b.Generate(*b.Batch)
	b.settle()
	b.expect(b.Rows[0].Verdict == Passed && !b.Maze.Equal(edited), "generating again gives the edited maze")
}

func TestEditsSavedUnderAnotherNameGoWithIt(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	b.write(folder, 1)
	b.Open(folder)
	b.settle()
	source, original := b.Shown, b.Maze
	b.EditWall(corner, model.Up, false)
	b.SaveMaze(filepath.Join(folder, "other.txt"), false, persistence.Cells)
	b.until("the new row", func() bool { return len(b.Rows) == 3 })
	b.expect(b.Selected.Name() == "other.txt" && b.Headline() == "1 error", b.Selected, b.Headline())
	b.Select(source)
	b.settle()
	b.expect(b.Maze.Equal(original), "the source shows the edits")
}

func TestEditsSurviveAChangeOnDiskUntilReverted(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	b.write(folder, 1)
	b.Open(folder)
	b.settle()
	b.EditWall(corner, model.Up, false)
	edited := b.Maze
	b.put(b.Shown.Path, "1 1\nx=0 y=0 l=1 r=1 u=1 d=1\n")
	b.until("the notice", func() bool { return strings.Contains(b.Notice, "changed on disk") })
	b.expect(b.Maze == edited, "the edits are lost")
	b.Revert()
	b.settle()
	b.expect(b.Maze.Rows() == 1 && b.Unsaved() == nil, b.Caption())
}

func TestPlayRunsToJunctionsAndComparesAtTheExit(t *testing.T) {
	b := newBench(t)
	b.Paste("+-+-+-+\n|S    |\n+-+ +-+\n|E    |\n+-+-+-+\n")
	b.settle()
	b.expect(b.Rows[0].Verdict == Passed && b.Rows[0].Detail == "2×3", b.Rows[0])
	b.SetMode(ModePlay)
	b.expect(len(b.Scene().Strokes) == 0, "the solution shows")
	for _, move := range []struct {
		side model.Walls
		to   model.Cell
	}{{model.Down, model.Cell{Y: 1}}, {model.Right, model.Cell{X: 1, Y: 1}}, {model.Down, model.Cell{X: 1}}, {model.Right, model.Cell{X: 2}}, {model.Left, model.Cell{X: 1}}, {model.Left, model.Cell{}}} {
		b.Walk(move.side)
		b.expect(b.Game.At() == move.to, b.Game.At(), " is not ", move.to)
	}
	b.settle()
	b.expect(b.Hint() == "Out in 5 steps. The shortest way has 3", b.Hint())

	b.Paste("+-+-+\n|S E|\n+ + +\n|   |\n+-+-+\n")
	b.settle()
	b.Walk(model.Down)
	b.expect(b.Game.won() && b.Game.Steps == 3, "the corridor was not followed round its bends")
}

func TestWatchPlaysToTheEndOrSaysWhyNot(t *testing.T) {
	b := generated(t)
	b.SetSpeed(100_000)
	b.StartWatching()
	b.until("the end", func() bool { return strings.HasSuffix(b.Hint(), "The maze is done") })
	b.expect(b.Scene().Maze.Equal(b.Maze) && !b.Watch.Playing, "the replay ends on another maze")

	b.SetSubject(replay.Subject{Solver: model.Queue})
	b.Generate(persistence.Batch{Spec: model.Spec{Algorithm: model.Kruskal, Rows: 600, Cols: 600}, Count: 1})
	b.settle()
	b.expect(strings.Contains(b.Hint(), "too large to watch"), b.Hint())
}
