package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/internal/course/check"
	"maze/model"
)

func TestStartPrefersMazesNearby(t *testing.T) {
	b, empty, full := newBench(t), t.TempDir(), t.TempDir()
	b.write(filepath.Join(empty, "below"), 1)
	b.Library.Start([]string{empty}, func() {}, func() { b.Library.Generate(batch(1, 1)) })
	b.settle()
	b.expect(b.Library.Batch != nil && b.Maze() != nil, "no fresh maze")
	b.write(full, 1)
	b.Library.Start([]string{empty, full}, func() {}, func() { b.Library.Generate(batch(1, 1)) })
	b.settle()
	b.expect(b.ID() == library.FileID(filepath.Join(full, "maze_1.txt")), b.ID())
}

func TestTheFreshMazesGiveWayToAProgramsFiles(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	b.Library.Start([]string{folder}, func() {}, func() { b.Library.Generate(batch(1, 1)) })
	b.settle()
	b.write(folder, 2)
	b.until("the files", func() bool { return b.ID().IsFile() && b.Library.Len() == 2 })
}

func TestTheOpenFolderIsWatchedThroughItsParentsRemoval(t *testing.T) {
	b, folder := opened(t)
	b.next()
	b.Route.SetEnds(&model.Cell{}, &corner)
	first, file := b.walls(), b.ID()

	b.put(file.Path, "6 8\nx=0 y=0 l=1 r=0 u=1 d=1\nx=1 y")
	b.until("the half-written file", func() bool { return !b.Findings.List.OK() })
	b.expect(os.RemoveAll(filepath.Dir(folder)) == nil)
	b.until("the file to be gone", func() bool { return b.Maze() == nil })
	b.write(folder, 2)
	b.until("the new maze", func() bool { return b.Route.Path() != nil && b.Library.Len() == 2 && b.Findings.List.OK() })
	b.expect(b.Library.Choice.Row == file && !b.walls().Equal(first) && b.Notices.Failure == "", b.Notices.Failure)
}

func TestOnlyAChangeToAMazeReachesTheWindow(t *testing.T) {
	b, folder := opened(t)
	time.Sleep(50 * time.Millisecond) // until the stamps are no longer fresh
	b.Reload()
	b.settle()
	unrelated, related := filepath.Join(folder, "download.bin"), filepath.Join(folder, "maze_3.txt")
	b.put(unrelated, "\x00")
	b.OnChange = func() { b.expect(b.Library.Len() == 3, "the window was refreshed for an unrelated file") }
	b.text(b.ReportFile()) // it looks at the folder, as the watcher does
	b.put(related, "oops")
	b.until("the new file", func() bool { return b.Library.Tally() == "3 files, 1 failed" })
}

func TestAWrongPathShowsItsFirstWrongStepAndTheRightPath(t *testing.T) {
	b, folder := opened(t)
	path := filepath.Join(folder, "maze_2_path_0_0_7_5.txt")
	b.put(path, "0 0\n7 5\n")
	b.open(path)
	b.expect(b.ID().Name() == "maze_2.txt" && b.Findings.List[b.Findings.Chosen()].Code == model.CodePathJump, b.ID(), b.Findings.List)
	want := []session.Excerpt{{Line: 1, Text: "0 0"}, {Line: 2, Text: "7 5", Named: true}}
	b.expect(slices.Equal(b.Findings.Excerpts(), want), b.Findings.Excerpts())
	b.expect(len(b.Scene().Strokes) == 2 && len(b.Route.Path()) > 12, b.Route.Path())

	b.Route.Pick(corner)
	b.expectHeadline("Perfect maze")
	b.expect(b.Library.Choice.Row == b.ID() && !b.Busy(), "a click does not lead back to the maze")
}

func openClass(t *testing.T) (b *bench, class string) {
	b, class = newBench(t), t.TempDir()
	b.write(filepath.Join(class, "ayşe", "hw1"), 1)
	b.write(filepath.Join(class, "berk"), 2)
	b.put(filepath.Join(class, "berk", "maze_2.txt"), "oops")
	b.put(filepath.Join(class, "berk", "maze_1_path_0_0_0_0.txt"), "0 0\n")
	b.put(filepath.Join(class, "can", "main.cpp"), "int main() {}")
	b.open(class)
	return b, class
}

func TestAClass(t *testing.T) {
	b, _ := openClass(t)
	b.expect(b.Library.Tally() == "3 folders, 2 failed", b.Library.Tally())
	b.expect(b.Library.Row(0).Detail == "no path" && b.InClass(), b.Library.Row(0))
	b.Library.SetOnlyFailures(true)
	b.settle()
	b.expect(slices.Equal(b.names(), []string{"berk", "maze_2.txt", "can"}) && b.ID().Name() == "maze_2.txt", b.names())
	b.next()
	b.expect(b.Maze() == nil && b.Findings.List[0].Code == model.CodeNoMaze && b.Caption() == "can", b.Caption(), b.Findings.List)
}

func TestASavedReportIsOfTheFilesAsTheyAreThen(t *testing.T) {
	b, class := openClass(t)
	writing := b.ReportFile()
	b.put(filepath.Join(class, "ayşe", "hw1", "maze_2.txt"), "junk")
	b.write(filepath.Join(class, "deniz"), 3)
	csv := b.text(writing)
	for _, row := range []string{"ayşe/hw1/maze_1.txt,maze,true", "ayşe/hw1/maze_2.txt,maze,false", "can,folder,false", "deniz/maze_1.txt,maze,true"} {
		b.expect(strings.Contains(csv, "\n"+row), "no ", row, " in ", csv)
	}
}

func TestAChangedFileHasNoVerdictUntilItIsChecked(t *testing.T) {
	b, folder := opened(t)
	var verdicts []check.Verdict
	b.OnChange = func() { verdicts = slices.Compact(append(verdicts, b.Library.Row(1).Verdict)) }
	b.put(filepath.Join(folder, "maze_2.txt"), "junk")
	b.until("the verdict", func() bool { return b.Library.Row(1).Verdict == check.Failed })
	b.expect(verdicts[0] == check.Unchecked, verdicts)
}

func TestOneStudentsEndsAreNotShownForTheNext(t *testing.T) {
	b, class := openClass(t)
	pathFile := library.FileID(filepath.Join(class, "berk", "maze_1_path_0_0_0_0.txt"))
	withoutPath := library.FileID(filepath.Join(class, "ayşe", "hw1", "maze_1.txt"))
	for _, pick := range []func(){func() {}, func() { b.Route.SetEnds(&model.Cell{}, &corner) }} {
		b.choose(pathFile)
		pick()
		b.settle()
		b.expect(b.Route.Ends() != nil, "there are no ends to carry over")
		b.choose(withoutPath)
		b.expect(b.Route.Entry() == nil && len(b.Scene().Strokes) == 0, b.Route.Ends())
	}
}

func TestAFileSavedOutsideTheOpenFolderIsWatchedToo(t *testing.T) {
	b, _ := opened(t)
	outside := filepath.Join(t.TempDir(), "copy.txt")
	b.Editor.Toggle(corner, model.Up, false)
	b.saveAs(outside)
	b.put(outside, "junk")
	b.until("the junk", func() bool { return b.Maze() == nil })
}

func TestReloadDistrustsStampsAndACancelledOneKeepsWatching(t *testing.T) {
	b, _ := opened(t)
	file := b.ID().Path
	text, _ := os.ReadFile(file)
	info, _ := os.Stat(file)
	b.put(file, strings.Replace(string(text), "l=1", "l=0", 1))
	b.expect(os.Chtimes(file, info.ModTime(), info.ModTime()) == nil)
	b.Reload()
	b.settle()
	b.expectHeadline("1 error")

	b.Reload()
	b.Cancel()
	b.put(file, string(text)+"\n")
	b.until("the mended file", func() bool { return b.Findings.Assurance() != "" && b.Library.Tally() == "2 files, 0 failed" })
}

func TestARewrittenPictureBringsItsOwnEnds(t *testing.T) {
	b, file := newBench(t), filepath.Join(t.TempDir(), "out.txt")
	b.put(file, "+-+-+-+\n|S E  |\n+-+-+-+\n")
	b.open(file)
	b.put(file, "+-+-+-+\n|S   E|\n+-+-+-+\n\n")
	b.until("the new exit", func() bool { return len(b.Route.Path()) == 3 })
}
