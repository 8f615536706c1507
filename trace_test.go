package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// rebuilds TRACE.csv MAZE.json demands that the trace's joins and pushes open exactly the maze's passages.
func rebuilds(ts *testscript.TestScript, isNegated bool, args []string) {
	passage := func(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

	rows, err := csv.NewReader(strings.NewReader(ts.ReadFile(args[0]))).ReadAll()
	ts.Check(err)
	opened := map[[2]string]bool{}
	for _, row := range rows {
		action, from, to := row[1], row[2]+","+row[3], row[4]+","+row[5]
		if (action == "join" || action == "push") && from != to {
			opened[passage(from, to)] = true
		}
	}

	var maze struct{ Passages [][4]int }
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[1])), &maze))
	wanted := map[[2]string]bool{}
	for _, p := range maze.Passages {
		wanted[passage(fmt.Sprintf("%d,%d", p[0], p[1]), fmt.Sprintf("%d,%d", p[2], p[3]))] = true
	}
	if len(wanted) == 0 || maps.Equal(opened, wanted) == isNegated {
		ts.Fatalf("the trace opens %v, and the maze has %v", opened, wanted)
	}
}
