package cc

import (
	"errors"
	"slices"
	"testing"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
)

// holding returns a workspace with one main.cpp.
func holding(t testing.TB, source string) *workspace {
	w := newWorkspace(project.NewSources(t.TempDir(), map[string]project.Origin{"main.cpp": {}}))
	err := w.Write("main.cpp", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestSourcesNeedACompiler(t *testing.T) {
	_, err := (&builder{workspace: holding(t, "int main() {}")}).build(t.Context())
	if !errors.Is(err, errNoCompiler) {
		t.Errorf("got %v", err)
	}
}

func FuzzParseSource(f *testing.F) {
	f.Add([]byte("#include \"Stack.h\"\n" + "/* #include <a>\n*/ '\"' \"\\\"\xff\""))
	f.Add([]byte("\xff\xfe#\x00"))
	f.Fuzz(func(t *testing.T, text []byte) {
		s := parseSource(text)
		if len(s.code) != len(s.text) {
			t.Fatal("places in the code are not those in the text")
		}
		for _, line := range s.includes {
			if string(s.text[line.start+1:line.end-1]) != line.name {
				t.Errorf("%q is not at its place", line.name)
			}
		}
	})
}

func FuzzReadCompilersAndSanitizers(f *testing.F) {
	f.Add("./main.cpp:3:1: error: no\n    #0 0x1 in main ./main.cpp:3\nAssertion `x' failed")
	f.Add(".\\main.cpp(3): error C2065: 'x': no\nmain.obj : error LNK2005: \"int n\" (?n@@3HA)")
	w := holding(f, "")
	f.Fuzz(func(t *testing.T, said string) {
		_, file, _ := w.firstError(w.cleanLog([]byte(said))+rewordMicrosoft(w, said), ".")
		d := &debugger{builder: &builder{workspace: w}}
		frames := append(d.locate(said).Frames, d.profile(said)...)
		isForeign := func(frame results.Frame) bool { return !w.Has(frame.File) }
		if file != "" && !w.Has(file) || slices.ContainsFunc(frames, isForeign) {
			t.Errorf("blamed %q and %+v", file, frames)
		}
	})
}
