package imagefile_test

import (
	"testing"
	"testing/fstest"

	"maze/persistence"
)

func TestAFolderListsOnlyTheImagesThatAreMazes(t *testing.T) {
	for _, test := range []struct {
		name, content string
		want          persistence.Kind
	}{
		{"drawing.png", pictures["PNG"][0], persistence.KindMaze},
		{"drawing.pbm", pictures["plain PBM"][0], persistence.KindMaze},
		{"holiday.png", notMazes["photograph"][0], ""},
		{"poster.png", notMazes["huge image"][0], ""},
		{"broken.png", notMazes["damaged image"][0], ""},
		{"processes.txt", "P1 10 4\nP2 3 7\n", ""},
	} {
		files := fstest.MapFS{test.name: {Data: []byte(test.content)}}
		got, _ := persistence.IdentifyFS(t.Context(), files, test.name)
		if got != test.want {
			t.Errorf("%s is of the kind %q, want %q", test.name, got, test.want)
		}
	}
}
