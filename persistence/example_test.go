package persistence_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"maze/model"
	"maze/persistence"
)

// A student's file is read however broken it is, and checking says what is wrong.
func ExampleRead() {
	const file = `1 2
x=0 y=0 l=1 r=0 u=1 d=1
x=1 y=0 l=0 r=0 u=1 d=1
`
	ctx := context.Background()
	document, err := persistence.Read(ctx, strings.NewReader(file), "maze_1.txt")
	if err != nil {
		log.Fatal(err)
	}
	diagnosis, err := document.Check(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(document.Format, document.Maze.Rows(), document.Maze.Cols())
	for _, finding := range diagnosis.Findings {
		fmt.Println("line", finding.Line, finding.Code, finding.Cells[0])
	}
	// Output:
	// cells 1 2
	// line 3 open-border (1,0)
}

// A path file's name gives the ends that it must join.
func ExampleDocument_CheckPath() {
	ctx := context.Background()
	maze, err := persistence.Read(ctx, strings.NewReader("+-+-+\n| | |\n+ + +\n|   |\n+-+-+\n"), "")
	if err != nil {
		log.Fatal(err)
	}
	path, err := persistence.Read(ctx, strings.NewReader("0 1\n1 1\n"), "maze_1_path_0_1_1_1.txt")
	if err != nil {
		log.Fatal(err)
	}
	findings, err := path.CheckPath(ctx, maze.Maze)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("line", findings[0].Line, findings[0].Code)
	// Output: line 2 path-wall
}

func ExampleWrite() {
	m, err := model.New(1, 3, model.AllWalls)
	if err != nil {
		log.Fatal(err)
	}
	m.SetWall(model.Cell{X: 1}, model.Left, false)
	m.SetWall(model.Cell{X: 1}, model.Right, false)
	err = persistence.Write(context.Background(), os.Stdout, persistence.Blocks, persistence.Sheet{Maze: m}, persistence.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// #######
	// #     #
	// #######
}

func ExampleSave() {
	folder, err := os.MkdirTemp("", "mazes")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()

	path := model.Path{{X: 0, Y: 0}, {X: 0, Y: 1}}
	name := persistence.PathName("maze_1.txt", model.Ends{Entry: path[0], Exit: path[1]})
	write := func(w io.Writer) error { return persistence.WritePath(context.Background(), w, path) }
	err = persistence.Save(filepath.Join(folder, name), false, write)
	fmt.Println(name, err)

	err = persistence.Save(filepath.Join(folder, name), false, write)
	fmt.Println("refused a second time:", errors.Is(err, fs.ErrExist))
	// Output:
	// maze_1_path_0_0_0_1.txt <nil>
	// refused a second time: true
}

func ExampleBatch_Save() {
	folder, err := os.MkdirTemp("", "mazes")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()

	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Backtracker, Rows: 20, Cols: 32, Seed: 1}, Count: 3}
	err = batch.Save(context.Background(), folder, persistence.Cells, persistence.Options{}, false, batch.Sheet)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fs.Glob(os.DirFS(folder), "*"))
	// Output: [maze_1.txt maze_2.txt maze_3.txt] <nil>
}

// Eight puzzles at four a page make two pages, and their answers two more.
func ExampleBooklet_Write() {
	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Kruskal, Rows: 15, Cols: 12, Seed: 1}, Count: 8}
	booklet := persistence.Booklet{Title: "Mazes", Paper: persistence.A4, PerPage: 4}
	var pdf strings.Builder
	if err := booklet.Write(context.Background(), &pdf, batch.Count, batch.Sheet); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(pdf.String(), "/Type /Page\n"), "pages")
	// Output: 4 pages
}
