package python

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"time"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

var (
	//go:embed harness/harness.py
	harness []byte
	//go:embed harness/check.py
	checker string
)

var allowance = project.Allowance{Slowness: 5, StartTime: 500 * time.Millisecond, Memory: 64 << 20}

// programFolder is what Python is given to run: the harness as __main__.py, with the sources below it.
var programFolder = path.Join(project.OurFolder, "program")

func build(ctx context.Context, s *project.Sources, recipe project.Recipe) (*project.Program, error) {
	python := findInterpreter()
	if python == nil {
		return nil, errNoPython
	}
	choice := s.Choose(Language, recipe)
	if choice.Main == "" {
		choice.Main = hiddenMain(s, recipe)
	}
	if choice.Main == "" {
		return nil, recipe.NoMain()
	}
	err := pack(s, choice.Main)
	if err != nil {
		return nil, err
	}
	program := &project.Program{
		Path: s.PathOf(programFolder), Runtime: python.runtime(), Debugger: exceptions.Debugger(s),
		// Numerical libraries would start a thread for each core.
		Env:      []string{"MAZE_TRACE=1", "OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1"},
		Forgiven: choice.Forgiven, Doubts: choice.Doubts, Log: allowance.Sentence(Language.Name), HasOurChance: true, ReadsLines: true,
		Code: func() project.Code { return s.CodeFrom(Language, choice.Main) },
	}
	for _, folder := range project.Existing(python.Packages[0]) { // the user's own, which a run's home lacks
		program.Env = append(program.Env, "PYTHONPATH="+folder)
	}
	return program, python.check(ctx, s, recipe, program, choice.Main)
}

// hiddenMain goes by names alone, for a script in which we see nothing happen. It is "" if none fits.
func hiddenMain(s *project.Sources, recipe project.Recipe) string {
	scripts := s.Matching(Language.IsSource)
	for _, name := range scripts {
		isTheOnlyProgram := len(recipe.Siblings) == 0 && (len(scripts) == 1 || name == s.Chosen || project.SameStem(name, "main"))
		if isTheOnlyProgram || project.SameStem(name, recipe.Program) {
			return name
		}
	}
	return ""
}

func (python *interpreter) runtime() *project.Runtime {
	return &project.Runtime{
		Command: []string{python.Path, "-B", "-s", "-X", "utf8"}, Typed: []string{python.typed},
		Readable: python.folders(), SeedSetting: "PYTHONHASHSEED", Allowance: allowance,
	}
}

// pack fills the program's folder. It takes small files of any kind, since a script may read one that lies beside it.
func pack(s *project.Sources, main string) error {
	err := errors.Join(s.Write(path.Join(programFolder, "__main__.py"), harness), s.Write(path.Join(programFolder, "main.txt"), []byte(main)))
	for _, name := range s.Names {
		text := s.Head(name, project.MostBuildOutput)
		if err == nil && (len(text) <= project.MostText || Language.IsSource(name)) {
			err = s.Write(path.Join(programFolder, "sources", name), text)
		}
	}
	return err
}

// check has Python read the sources, confined as a run is. So a Python that cannot start there is never the student's fault.
func (python *interpreter) check(ctx context.Context, s *project.Sources, recipe project.Recipe, program *project.Program, main string) error {
	outcome, err := sandbox.Run(ctx, sandbox.Command{
		// It starts in our folder, where no student's module can take the place of one of Python's.
		Path: python.Path, Args: slices.Concat(program.Runtime.Command[1:], []string{"-", program.Path + "/sources", main}), Stdin: checker,
		Dir: s.PathOf(project.OurFolder), Env: program.Env, Readable: program.Runtime.Readable, Limits: recipe.Limits(),
	})
	if err == nil {
		err = recipe.Stopped(outcome, "")
	}
	if err != nil {
		return err
	}
	var found struct {
		project.Fault
		Missing []string
	}
	err = json.Unmarshal(outcome.Stdout, &found)
	if err != nil {
		return fmt.Errorf("the check of a Python program has failed with status %d: %.300s", outcome.Status, outcome.Stderr)
	}
	if found.Reason != "" {
		return python.explain(s, &found.Fault)
	}
	for _, module := range found.Missing {
		program.Doubts = append(program.Doubts, fmt.Sprintf("It imports %s, which was not handed in and is not installed here.", module))
	}
	const oldestUsualMinor = 10 // it brought "int | None", which an older one refuses only as it runs
	if python.Minor < oldestUsualMinor {
		program.Doubts = append(program.Doubts, python.mayBeTooOld())
	}
	return nil
}

// newSyntax is what came with some minor versions.
var newSyntax = map[int]*regexp.Regexp{
	10: regexp.MustCompile(`^(match|case|with \()`),
	12: regexp.MustCompile(`\bf["']|^type \w|^(def|class) \w+\[`),
	14: regexp.MustCompile(`\bt["']|^except \w+,`),
}

var python2 = regexp.MustCompile(`^Missing parentheses in call to`)

// explain adds a log to a syntax error, and a doubt if another Python would accept the line.
func (python *interpreter) explain(s *project.Sources, fault *project.Fault) *project.Fault {
	line := s.LineText(results.Frame{File: fault.File, Line: fault.Line})
	fault.Log = fault.Error() + "\n    " + line + "\n"
	if fault.Line == 0 {
		fault.Reason = fault.File + ": " + fault.Reason
	}
	for minor, syntax := range newSyntax {
		if python.Minor < minor && syntax.MatchString(line) {
			fault.Doubt = python.mayBeTooOld()
		}
	}
	if python2.MatchString(fault.Reason) {
		fault.Doubt = "It may be written for Python 2, and only Python 3 is run."
	}
	return fault
}

func (python *interpreter) mayBeTooOld() string {
	return "It may need a newer Python than this computer's " + python.Version + "."
}
