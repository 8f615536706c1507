package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"maze/model"
	"maze/model/progress"
	"maze/persistence"

	"golang.org/x/sync/semaphore"
)

// Result is the verdict on one file.
type Result struct {
	File
	Rows, Cols int            // of a maze, as drawn; 0 if none could be read
	Findings   model.Findings // what the file and its maze show by themselves
	Context    model.Findings // what only its name and the other files show
	excuse     string         // the cause of a path's wrong steps, where another file shows it
	identity   uint64
}

// All returns every finding, errors first.
func (r Result) All() model.Findings { return Merge(r.Findings, r) }

// Merge adds a result's context to findings that were made afresh, and puts errors first.
func Merge(findings model.Findings, result Result) model.Findings {
	var faults, warnings model.Findings
	for _, finding := range slices.Concat(findings, result.Context) {
		if finding.Code.IsError() {
			faults = append(faults, finding)
		} else {
			warnings = append(warnings, finding)
		}
	}
	if result.excuse != "" && len(faults) > 0 {
		faults = faults.Explain(result.excuse)
	}
	return append(faults, warnings...)
}

// OK reports whether the file has no error.
func (r Result) OK() bool { return r.Findings.OK() && r.Context.OK() }

// Checker checks files, and remembers the results for those that have not changed since the last time.
type Checker struct {
	Stdin io.Reader
	known sync.Map // version to Result
}

// version is all that a file's own findings depend on.
type version struct {
	path, maze       string
	stamp, mazeStamp Stamp
}

func (f File) version() version {
	v := version{path: f.Path, stamp: f.Stamp}
	if f.Maze != nil {
		v.maze, v.mazeStamp = f.Maze.Path, f.Maze.Stamp
	}
	return v
}

// Files checked at the same time are together no larger than this, unless one alone is.
const bytesAtOnce = 64 << 20

// Check returns a result for each file, in order. It works in parallel. A file that cannot be read
// gets a finding, so the only error is the context's.
func (c *Checker) Check(ctx context.Context, files []File) ([]Result, error) {
	results := make([]Result, len(files))
	var groups [][]*Result // a maze with its paths, so that it is read once
	groupOf, current := map[string]int{}, map[version]bool{}
	for i, file := range files {
		current[file.version()] = true
		if known, ok := c.known.Load(file.version()); ok {
			results[i] = known.(Result)
			results[i].File = file
			continue
		}
		results[i].File = file
		key := file.Path
		if file.Maze != nil {
			key = file.Maze.Path
		}
		if _, ok := groupOf[key]; !ok {
			groupOf[key], groups = len(groups), append(groups, nil)
		}
		groups[groupOf[key]] = append(groups[groupOf[key]], &results[i])
	}
	c.known.Range(func(key, _ any) bool {
		if !current[key.(version)] {
			c.known.Delete(key)
		}
		return true
	})

	memory := semaphore.NewWeighted(bytesAtOnce)
	err := progress.Each(ctx, len(groups), runtime.GOMAXPROCS(0), func(ctx context.Context, i int) error {
		var weight int64
		for _, result := range groups[i] {
			weight = min(weight+result.Stamp.Size+result.version().mazeStamp.Size, bytesAtOnce)
		}
		if err := memory.Acquire(ctx, weight); err != nil {
			return err
		}
		defer memory.Release(weight)
		return c.checkGroup(ctx, groups[i])
	})
	if err != nil {
		return nil, err
	}
	noteNames(results)
	noteDuplicates(results)
	excuseByMaze(results)
	return results, findFits(progress.Silent(ctx), results)
}

func (c *Checker) read(ctx context.Context, path string) (*persistence.Document, error) {
	if path == Stdin && c.Stdin != nil {
		return persistence.Read(ctx, c.Stdin, "")
	}
	return persistence.ReadFile(ctx, path)
}

// Unreadable is the finding for a file that the system will not give.
func Unreadable(err error) model.Findings {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return model.Findings{{Code: model.CodeSyntax, Message: "cannot be read: " + err.Error()}}
}

func (c *Checker) checkGroup(ctx context.Context, group []*Result) error {
	source := group[0].File
	if source.Maze != nil {
		source = *source.Maze
	}
	first, firstErr := c.read(progress.Part(ctx, 0, 0.6), source.Path)
	for _, result := range group {
		var err error
		switch {
		case result.Path == source.Path && firstErr != nil:
			err = firstErr
		case result.Path == source.Path:
			err = result.judgeAlone(progress.Part(ctx, 0.6, 1), first)
		case firstErr != nil:
			_, result.Findings, err = CheckPath(progress.Silent(ctx), result.File, nil)
		default:
			_, result.Findings, err = CheckPath(progress.Silent(ctx), result.File, first.Maze)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			result.Findings = Unreadable(err)
			continue // not remembered: permissions can change while the stamp does not
		}
		c.known.Store(result.version(), *result)
	}
	return nil
}

// judgeAlone checks a maze, or a path that has none.
func (r *Result) judgeAlone(ctx context.Context, document *persistence.Document) error {
	diagnosis, err := document.Check(ctx)
	r.Kind, r.Format, r.Findings = document.Kind, document.Format, diagnosis.Findings
	if m := document.Maze; m != nil {
		r.Rows, r.Cols, r.identity = m.Rows(), m.Cols(), identity(m)
	} else if document.Kind == persistence.KindPath {
		r.Findings = append(r.Findings, noMaze(r.File))
	}
	return err
}

// CheckPath reads a path file and checks it in m, which is nil if its maze is absent or unreadable.
func CheckPath(ctx context.Context, file File, m *model.Maze) (*persistence.Document, model.Findings, error) {
	document, err := persistence.ReadFile(ctx, file.Path)
	if err != nil {
		return nil, nil, err
	}
	if m == nil {
		diagnosis, err := document.Check(ctx)
		return document, append(diagnosis.Findings, noMaze(file)), err
	}
	findings, err := document.CheckPath(ctx, m)
	return document, findings, err
}

func noMaze(path File) model.Finding {
	if path.Maze != nil {
		return model.Finding{Code: model.CodeNoMaze, Message: fmt.Sprintf("its maze, %s, cannot be read", filepath.Base(path.Maze.Path))}
	}
	return model.Finding{Code: model.CodeNoMaze, Message: "no maze goes with this path; the maze file that its name begins with must lie beside it"}
}
