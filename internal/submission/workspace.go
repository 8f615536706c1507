package submission

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A workspace is the copy of a submission that is built.
type workspace struct {
	root    string
	names   []string       // of its files, sorted
	depths  map[string]int // how many archives each was in
	refused []*BuildError  // archives that were not unpacked
	main    string         // the source that the user chose, if they did

	sources map[string]*source // those read so far
}

// unpack copies a submission below root.
func (s Submission) unpack(ctx context.Context, root string) (*workspace, error) {
	files, err := s.list()
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, ErrNothing
	}
	u := unpacker{root: root, limits: studentLimits, depths: map[string]int{}}
	for _, f := range files {
		err = u.add(ctx, f, 0)
		var fault *BuildError
		if len(u.refused) > 0 && errors.As(err, &fault) {
			return nil, u.refused[0] // which used up the limit
		}
		if err != nil {
			return nil, err
		}
	}

	// Messages name main.cpp, and not the folders that it was wrapped in.
	wrapping := commonFolder(u.names)
	w := &workspace{root: u.pathOf(wrapping), refused: u.refused, depths: map[string]int{}, sources: map[string]*source{}}
	for _, name := range u.names {
		w.depths[strings.TrimPrefix(name, wrapping)] = u.depths[name]
	}
	for name := range w.depths {
		w.names = append(w.names, name)
	}
	slices.Sort(w.names)
	if s.kind == oneSource && len(u.names) > 0 {
		w.main = strings.TrimPrefix(u.names[0], wrapping)
	}
	return w, nil
}

// commonFolder is the deepest folder that holds every name, with its last slash.
func commonFolder(names []string) string {
	if len(names) == 0 {
		return ""
	}
	folder, _ := path.Split(names[0])
	for _, name := range names {
		for !strings.HasPrefix(name, folder) {
			folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
		}
	}
	return folder
}

func (w *workspace) pathOf(name string) string {
	return filepath.Join(w.root, filepath.FromSlash(name))
}

func (w *workspace) has(name string) bool {
	_, found := w.depths[name]
	return found
}

func (w *workspace) source(name string) *source {
	if w.sources[name] == nil {
		w.sources[name] = readSource(w.pathOf(name))
	}
	return w.sources[name]
}

// rewrite replaces a source by one with the same line numbers.
func (w *workspace) rewrite(name string, text []byte) error {
	// A Makefile has had the run of this folder, and may have left a link in the file's place.
	root, err := os.OpenRoot(w.root)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	w.sources[name] = parseSource(text)
	return root.WriteFile(filepath.FromSlash(name), text, 0o644)
}

// mains lists the files that have a main function, the likeliest program first.
func (w *workspace) mains() []string {
	if w.main != "" && w.source(w.main).hasMain {
		return []string{w.main}
	}
	mains := w.matching(func(name string) bool { return isSource(name) && w.source(name).hasMain })
	if len(mains) == 0 {
		mains = w.matching(w.isMisnamedMain)
	}
	ranks := map[string][]int{}
	for _, name := range mains {
		ranks[name] = w.rank(name)
	}
	slices.SortStableFunc(mains, func(a, b string) int { return slices.Compare(ranks[b], ranks[a]) })
	return mains
}

func (w *workspace) matching(wanted func(name string) bool) []string {
	return slices.DeleteFunc(slices.Clone(w.names), func(name string) bool { return !wanted(name) })
}

// isMisnamedMain finds a source that has lost its extension.
func (w *workspace) isMisnamedMain(name string) bool {
	isDocument := slices.Contains([]string{".md", ".html", ".rtf"}, extension(name))
	isBinary := bytes.Contains(head(w.pathOf(name), 512), []byte{0, 0})
	return !isDocument && !isBinary && w.source(name).hasMain && len(w.source(name).includes) > 0
}

// rank says how likely a main is to be the program; earlier numbers count for more.
func (w *workspace) rank(name string) []int {
	isAside := inBuildFolder(name) || isDrawer(name) || strings.Contains(looseName(name), "test")
	return []int{
		oneIf(!isAside),
		-w.depths[name],
		oneIf(w.projectNaming(name) != ""),
		oneIf(bytes.Contains(bytes.ToLower(w.source(name).text), []byte("maze"))),
		-strings.Count(name, "/"),
		oneIf(stem(looseName(name)) == "main"),
		len(w.source(name).text),
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// projectNaming is a project file or Makefile that lists a source, or "".
func (w *workspace) projectNaming(source string) string {
	for _, project := range w.matching(isProject) {
		text := string(head(w.pathOf(project), maxSourceBytes))
		for _, before := range []string{`"`, " ", "\t", `\`, "/", "("} {
			if strings.Contains(text, before+path.Base(source)) {
				return project
			}
		}
	}
	return ""
}

// resolve finds the student's file that an include means, also in another letter case or folder.
// It is exact if the compiler would find it too.
func (w *workspace) resolve(from string, line include) (name string, exact bool) {
	written := path.Join(path.Dir(from), line.name)
	if line.quoted && w.has(written) {
		return written, true
	}
	wanted := looseName(strings.ReplaceAll(line.name, `\`, "/"))
	if !line.quoted && (!isCode(wanted) || isStandardHeader(line.name) || strings.Contains(line.name, "/")) {
		return "", false
	}
	candidates := w.matching(func(name string) bool { return name != from && looseName(name) == wanted })
	if len(candidates) == 0 {
		return "", false
	}
	nearness := func(name string) int { return len(commonFolder([]string{from, name})) }
	return slices.MaxFunc(candidates, func(a, b string) int {
		return cmp.Or(nearness(a)-nearness(b), len(b)-len(a))
	}), false
}

// reach lists some files, and all of the student's that they include, directly or not.
func (w *workspace) reach(starts ...string) []string {
	reached := slices.Clone(starts)
	for i := 0; i < len(reached); i++ {
		for _, line := range w.source(reached[i]).includes {
			name, _ := w.resolve(reached[i], line)
			if name != "" && !slices.Contains(reached, name) {
				reached = append(reached, name)
			}
		}
	}
	return reached
}

// companions are the sources to compile with main: those that nothing includes and that have no
// main. The related ones share a header with the program; the others only lie beside it.
func (w *workspace) companions(main string) (related, others []string) {
	program := w.reach(main)
	candidates := w.matching(func(name string) bool {
		return isSource(name) && !slices.Contains(program, name) && !w.source(name).hasMain && !w.isSecondCopy(name)
	})
	for grown := true; grown; {
		grown = false
		for _, name := range candidates {
			if !slices.Contains(program, name) && w.belongsTo(program, name) {
				related = append(related, name)
				program = w.reach(append(program, name)...)
				grown = true
			}
		}
	}
	for _, name := range candidates {
		if !slices.Contains(program, name) && path.Dir(name) == path.Dir(main) {
			others = append(others, name)
		}
	}
	all := slices.Concat(related, others)
	isIncluded := func(name string) bool {
		return slices.ContainsFunc(all, func(other string) bool { return other != name && slices.Contains(w.reach(other), name) })
	}
	return slices.DeleteFunc(related, isIncluded), slices.DeleteFunc(others, isIncluded)
}

// belongsTo reports whether a source implements one of a program's headers. program[0] is its main.
func (w *workspace) belongsTo(program []string, name string) bool {
	besideMain := path.Dir(name) == path.Dir(program[0])
	for _, header := range w.reach(name)[1:] {
		sameStem := stem(looseName(header)) == stem(looseName(name))
		// Elsewhere, a copy of a source that the program has is a backup.
		isBackup := slices.ContainsFunc(program, func(known string) bool { return looseName(known) == looseName(name) }) ||
			w.has(path.Join(path.Dir(program[0]), path.Base(name)))
		if slices.Contains(program, header) && (besideMain || sameStem && !isBackup) {
			return true
		}
	}
	return false
}

// isSecondCopy is true of "Stack (1).cpp" beside "Stack.cpp".
func (w *workspace) isSecondCopy(name string) bool {
	first := path.Join(path.Dir(name), copySuffix.ReplaceAllString(path.Base(name), ""))
	return first != name && w.has(first)
}
