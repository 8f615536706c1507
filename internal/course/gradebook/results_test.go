package gradebook

import (
	"encoding/gob"
	"io"
	"testing"

	"maze/internal/course/results"
)

func TestAResultOfAnotherCompilerIsNotFound(t *testing.T) {
	book := must(enrol(t.TempDir(), download("week", "ann=1"), outOf100, 0))
	kept, ann := book.Results(outOf100), book.Entries()[0]
	result := results.Result{Runs: []results.Run{{Name: results.BuildRun}}, Sources: []results.File{{Name: "main.cpp"}}}

	err := kept.Store(ann, &result)
	if err != nil || kept.Load(ann) == nil {
		t.Fatalf("the result of this compiler is lost (%v)", err)
	}
	older := storedResult{Result: result, Toolchains: []string{"g++ 2.95"}}
	err = book.save(resultsFolder+"/"+kept.key(ann), func(w io.Writer) error { return gob.NewEncoder(w).Encode(older) })
	if err != nil || kept.Load(ann) != nil {
		t.Errorf("the result of an older compiler is found (%v)", err)
	}
}
