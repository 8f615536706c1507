package judge

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"testing/fstest"

	"maze/persistence"
)

// written is a run's files of cells and its path file, each in the role that it plays, whatever the program has named it.
type written struct {
	mazes []string // by ID, from 0; "" for one that is absent
	path  string   // "" if it is absent
}

// inMemory returns files as a file system.
func inMemory(files map[string][]byte) fstest.MapFS {
	memory := fstest.MapFS{}
	for name, text := range files {
		memory[name] = &fstest.MapFile{Data: text}
	}
	return memory
}

func assignRoles(ctx context.Context, files map[string][]byte, count int, mazeName func(id int) string, pathName string) written {
	memory := inMemory(files)
	byKey := map[string]string{} // maze files, by their name without case or punctuation
	var w written
	var unnumbered []string
	others := maps.Clone(files)
	for id := count; id >= 0; id-- {
		_, isThere := others[mazeName(id)]
		if isThere {
			byKey[fmt.Sprint("maze", id)] = mazeName(id)
			delete(others, mazeName(id))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(others)) {
		parsed := persistence.ParseName(name)
		if parsed.Exact && parsed.Ends == nil && byKey[parsed.Maze] == "" {
			byKey[parsed.Maze] = name
			continue
		}
		kind, format := persistence.IdentifyFS(ctx, memory, name)
		isCellFile := kind == persistence.KindMaze && (format == persistence.Cells || format == "")
		switch {
		case name == pathName || (w.path == "" && (kind == persistence.KindPath || parsed.Ends != nil)):
			w.path = name
		case isCellFile && parsed.IsMaze() && byKey[parsed.Maze] == "":
			byKey[parsed.Maze] = name
		case isCellFile && !parsed.IsMaze():
			unnumbered = append(unnumbered, name)
		}
	}

	numbered := func(number int) string { return byKey[fmt.Sprint("maze", number)] }
	isFromZero := numbered(0) != "" && numbered(count) == ""
	slices.SortStableFunc(unnumbered, func(a, b string) int { return len(a) - len(b) }) // out2 before out10
	for id := 1; id <= count; id++ {
		name := numbered(id)
		if isFromZero {
			name = numbered(id - 1)
		}
		if name == "" && len(unnumbered) > 0 {
			name, unnumbered = unnumbered[0], unnumbered[1:]
		}
		w.mazes = append(w.mazes, name)
	}
	return w
}

// isWhole reports whether a cell file was written to its end, as one that a crash has cut short was not.
func isWhole(text []byte, cells int) bool {
	return len(text) > 0 && (bytes.Count(text, []byte("\n")) >= cells || bytes.Count(text, []byte("x")) >= cells)
}
