package lang_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"maze/internal/course/lang"
	"maze/internal/course/lang/cc"
	"maze/internal/course/lang/langtest"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/internal/course/submission"
)

// A tree is files' contents by their names.
type tree map[string]string

const emptyMain = "int main() {}\n"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (files tree) asFS() fs.FS {
	disk := fstest.MapFS{}
	for name, content := range files {
		disk[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return disk
}

func (files tree) folder(t testing.TB) string {
	root := t.TempDir()
	must(t, os.CopyFS(root, files.asFS()))
	return root
}

func (files tree) zipped(t testing.TB) string {
	var archive strings.Builder
	writer := zip.NewWriter(&archive)
	must(t, writer.AddFS(files.asFS()))
	must(t, writer.Close())
	return archive.String()
}

func build(t testing.TB, files tree, r project.Recipe) (*project.Program, error) {
	return buildPath(t, files.folder(t), r)
}

func buildPath(t testing.TB, path string, r project.Recipe) (*project.Program, error) {
	handedIn, err := submission.Single(path)
	must(t, err)
	sources, err := handedIn.Unpack(t.Context(), t.TempDir())
	if err != nil {
		return nil, err
	}
	return lang.Build(t.Context(), sources, r)
}

func needCompiler(t testing.TB) {
	langtest.Need(t, cc.Language)
}

func runProgram(t testing.TB, p *project.Program, args ...string) sandbox.Outcome {
	t.Helper()
	limits := sandbox.Limits{CPU: 20 * time.Second, Memory: 512 << 20, Output: 1 << 20, Processes: 16}
	outcome, err := sandbox.Run(t.Context(), p.Command(t.TempDir(), args, project.Chance{}, limits))
	must(t, err)
	return outcome
}

func faultOf(t testing.TB, err error) *project.Fault {
	t.Helper()
	fault, isStudents := errors.AsType[*project.Fault](err)
	if !isStudents {
		t.Fatalf("got %v, want the student's fault", err)
	}
	return fault
}

func places(frames []results.Frame) (found []string) {
	for _, frame := range frames {
		found = append(found, fmt.Sprintf("%s:%d", frame.File, frame.Line))
	}
	return found
}
