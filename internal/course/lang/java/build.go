package java

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
)

//go:embed harness/Harness.java
var harnessSource string

const (
	harnessClass = "mazeworkbench/Harness"
	// These are in our folder, where javac starts.
	sourceFolder = "src"
	classFolder  = "classes"
)

var allowance = project.Allowance{Slowness: 2, StartTime: time.Second, Memory: 256 << 20, Threads: 32}

// lightOptions have the virtual machine start soon, with few threads, and alike on every computer.
var lightOptions = strings.Fields(`-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:ActiveProcessorCount=2
	-Xms32m -XX:+DisplayVMOutputToStderr -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8
	-Djava.io.tmpdir=. -Djava.awt.headless=true`)

// anyLetters lets Java on Linux open a file whose path is not ASCII.
const anyLetters = "LC_ALL=C.UTF-8"

// A builder makes one program.
type builder struct {
	*project.Sources
	recipe project.Recipe
	jdk    *jdk
	parsed map[string]*source // by their proper names
	files  map[string]string  // the student's name for each of those
}

func build(ctx context.Context, s *project.Sources, recipe project.Recipe) (*project.Program, error) {
	b := &builder{Sources: s, recipe: recipe, jdk: findJDK(), parsed: map[string]*source{}, files: map[string]string{}}
	if b.jdk == nil {
		return nil, errNoJDK
	}
	choice := s.Choose(Language, recipe)
	if choice.Main == "" {
		return nil, recipe.NoMain()
	}
	main, err := b.arrange(choice.Main)
	if err != nil {
		return nil, err
	}
	log, err := b.compile(ctx, main)
	if err != nil {
		return nil, err
	}
	program := &project.Program{
		Runtime: b.runtime(), Env: []string{"MAZE_TRACE=1", anyLetters}, ReadsOwnProc: true, ReadsLines: true, Debugger: b.exceptions().Debugger(s),
		Forgiven: choice.Forgiven, Doubts: choice.Doubts, Log: project.Shorten(log) + allowance.Sentence(Language.Name),
		Code: func() project.Code { return s.CodeFrom(Language, choice.Main) },
	}
	if b.parsed[main].publicType != "" && path.Base(main) != path.Base(choice.Main) {
		program.Forgiven = append(program.Forgiven, fmt.Sprintf("%s must be named %s.", choice.Main, path.Base(main)))
	}
	program.Path, program.HasOurChance, err = b.makeJar()
	if err != nil {
		return nil, err
	}
	return program, b.tryStart(ctx, program)
}

// arrange copies the sources to where javac looks for a class, so that it compiles only what the program uses.
// Of two files for one class, it takes the nearer to main. It returns main's proper name.
func (b *builder) arrange(main string) (string, error) {
	nearness := func(name string) int { return len(project.CommonFolder([]string{main, name})) }
	names := b.Matching(Language.IsSource)
	slices.SortStableFunc(names, func(x, y string) int {
		return slices.Compare([]int{nearness(y), len(x)}, []int{nearness(x), len(y)})
	})
	for _, name := range append([]string{main}, names...) {
		s := parseSource(b.Head(name, project.MostText))
		proper := s.properName(name)
		if b.files[proper] != "" {
			continue
		}
		b.files[proper], b.parsed[proper] = name, s
		err := b.Write(path.Join(project.OurFolder, sourceFolder, proper), []byte(s.text))
		if err != nil {
			return "", err
		}
	}
	s := parseSource(b.Head(main, project.MostText))
	harness := strings.Replace(harnessSource, "THE MAIN CLASS", s.mainClass(), 1)
	return s.properName(main), errors.Join(
		b.Write(path.Join(project.OurFolder, sourceFolder, harnessClass+".java"), []byte(harness)),
		b.Write(path.Join(project.OurFolder, classFolder, "empty"), nil), // Java 8 does not make the folder
	)
}

var unknownName = regexp.MustCompile(`(?m)symbol: +(?:class|variable) (\S+)$|error: package (\w+) does not exist`)

// compile calls javac again if it has missed a class that lies in a file of another name.
func (b *builder) compile(ctx context.Context, main string) (log string, err error) {
	units := []string{harnessClass + ".java", main}
	for {
		log, err = b.callJavac(ctx, units)
		before := len(units)
		for _, unknown := range unknownName.FindAllStringSubmatch(log, -1) {
			for _, proper := range slices.Sorted(maps.Keys(b.parsed)) {
				if slices.Contains(b.parsed[proper].types, unknown[1]+unknown[2]) && !slices.Contains(units, proper) {
					units = append(units, proper)
					break
				}
			}
		}
		if err == nil || len(units) == before {
			return log, err
		}
	}
}

func (b *builder) callJavac(ctx context.Context, units []string) (log string, err error) {
	// No code of the student's runs here: nothing that they have compiled is on a path, and annotations are not processed.
	arguments := []string{"-J-Xmx1g", "-g", "-nowarn", "-proc:none", "-encoding", "UTF-8", "-Xmaxerrs", "20"}
	arguments = append(arguments, "-sourcepath", sourceFolder, "-classpath", classFolder, "-d", classFolder)
	for _, option := range lightOptions {
		arguments = append(arguments, "-J"+option)
	}
	for _, unit := range units {
		arguments = append(arguments, path.Join(sourceFolder, unit))
	}
	outcome, err := sandbox.Run(ctx, sandbox.Command{
		Role: sandbox.Compiler, Path: b.jdk.tool("javac"), Args: arguments, Dir: project.PlainPath(b.PathOf(project.OurFolder)),
		Env: []string{anyLetters}, Readable: b.jdk.folders, Limits: b.recipe.Limits(), ReadsOwnProc: true,
	})
	if err != nil {
		return "", err
	}
	log = b.cleanLog(string(outcome.Stdout) + string(outcome.Stderr))
	switch {
	case outcome.Ending != sandbox.Exited:
		return log, b.recipe.Stopped(outcome, log)
	case outcome.Status != 0:
		return log, b.firstError(log)
	}
	return log, nil
}

var (
	arrangedFile   = regexp.MustCompile(sourceFolder + `[/\\][^\s:]+\.java`)
	placedError    = regexp.MustCompile(`(?m)^(.+?):(\d+): error: (.*)(?:\n.*\n.*\n\s+symbol: +(.*))?`)
	missingPackage = regexp.MustCompile(`^package (\w+\.[\w.]+|[a-z]\w*) does not exist`)
	// What javac says of new syntax, of a main that stands alone, and of methods that its own collections lack.
	newerJava = regexp.MustCompile(`preview feature|not supported in -source|or record expected\n.*void main|` +
		`symbol: +method (getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed)\(`)
)

// cleanLog gives the files the student's names again.
func (b *builder) cleanLog(said string) string {
	log := strings.ReplaceAll(strings.ToValidUTF8(said, "?"), "\r\n", "\n")
	return arrangedFile.ReplaceAllStringFunc(log, func(arranged string) string {
		file := b.files[strings.ReplaceAll(arranged[len(sourceFolder)+1:], `\`, "/")]
		if file == "" {
			return arranged
		}
		return file
	})
}

// firstError is the student's only if javac has placed it in one of their files.
func (b *builder) firstError(log string) error {
	found := placedError.FindStringSubmatch(log)
	if found == nil || !b.Has(found[1]) || strings.HasPrefix(found[3], "error while writing") {
		return fmt.Errorf("javac has failed: %.300s", log)
	}
	fault := &project.Fault{File: found[1], Reason: found[3], Log: project.Shorten(log)}
	fault.Line, _ = strconv.Atoi(found[2])
	if found[4] != "" {
		fault.Reason += ": " + found[4]
	}
	lacking := missingPackage.FindStringSubmatch(fault.Reason)
	switch {
	case lacking != nil:
		fault.Doubt = fmt.Sprintf("It uses the package %s, whose sources were not handed in.", lacking[1])
	case newerJava.MatchString(log):
		fault.Doubt = "It may need a newer Java than this computer's " + b.jdk.version + "."
	}
	return fault
}

func (b *builder) runtime() *project.Runtime {
	const usualHeap = 1 << 30
	heap := fmt.Sprint("-Xmx", max(32<<20, cmp.Or(b.recipe.RunMemory, usualHeap)))
	return &project.Runtime{
		Command: slices.Concat([]string{b.jdk.tool("java")}, lightOptions, []string{heap, "-jar"}), Typed: []string{b.jdk.typed, "-jar"},
		Readable: b.jdk.folders, Allowance: allowance,
	}
}

// tryStart has the harness find main, confined as a run is. So a Java that cannot start there is never the student's fault.
func (b *builder) tryStart(ctx context.Context, program *project.Program) error {
	c := program.Command(b.PathOf(path.Join(project.OurFolder, classFolder)), nil, project.Chance{}, b.recipe.Limits())
	c.Env = append(c.Env, "MAZE_TRIAL=1")
	outcome, err := sandbox.Run(ctx, c)
	if err == nil && (outcome.Ending != sandbox.Exited || outcome.Status != 0) {
		err = fmt.Errorf("java cannot start the program: %.300s", slices.Concat(outcome.Stderr, outcome.Stdout))
	}
	return err
}
