package cc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
)

const ourFolder = project.OurFolder

// A plan is one call of the compiler, and what it forgives.
type plan struct {
	units        []string // the sources to compile; main is first
	spare        []string // sources beside them that nothing shows to be needed
	standard     string
	cStandard    string // "" if files named .c are compiled as C++
	useGold      bool
	isLenient    bool     // clang++ is given lenientFlags
	lacksHarness bool     // it does not link with this compiler
	isCounted    bool     // its harness counts what new makes
	headers      []string // standard headers to supply
	prelude      string   // code to put before each unit
	forgiven     []string
	doubts       []string
}

const (
	olderStandardName = "gnu++14"
	firstStandard     = "gnu++17"
	newerStandardName = "gnu++2a"
)

func (p *plan) forgive(format string, args ...any) {
	sentence := fmt.Sprintf(format, args...)
	if !slices.Contains(p.forgiven, sentence) {
		p.forgiven = append(p.forgiven, sentence)
	}
}

// compile builds by our own rules. Files named .c are tried in both languages, and the likelier one's error counts.
func (b *builder) compile(ctx context.Context) (*project.Program, error) {
	p, err := b.makePlan()
	if err != nil {
		return nil, err
	}
	other := *p
	other.forgiven, other.cStandard = slices.Clone(p.forgiven), usualC
	if p.cStandard != "" {
		other.cStandard = ""
		other.forgive("It compiles as C++, but not as C.")
	}
	program, err := b.follow(ctx, p)
	_, isStudents := errors.AsType[*project.Fault](err)
	if !isStudents || !slices.ContainsFunc(p.units, isNamedC) {
		return program, err
	}
	program, otherErr := b.follow(ctx, &other)
	_, isStudents = errors.AsType[*project.Fault](otherErr)
	if isStudents {
		return nil, err
	}
	return program, otherErr
}

// follow builds by a plan. What can be seen in the sources was put right before the first
// call; the compiler is called again only if its errors show something more to forgive.
func (b *builder) follow(ctx context.Context, p *plan) (*project.Program, error) {
	kind := plainHarness
	if b.compiler.canCount(p) {
		kind = countingHarness
	}
	err := b.offerHarness(ctx, p, kind)
	if err != nil {
		return nil, err
	}
	const mostCalls = 10
	shared := b.sharedHeader(ctx, p)
	for calls := 1; ; calls++ {
		asked := call{plan: p, output: "program"}
		if shared != "" {
			asked.first, asked.isShared = []string{project.PlainPath(shared)}, true
		}
		program, log, err := b.callCompiler(ctx, asked)
		if err == nil {
			noteLenience(p, log)
			program.Forgiven, program.Doubts = p.forgiven, p.doubts
			return program, nil
		}
		fault, isStudents := errors.AsType[*project.Fault](err)
		switch {
		case shared != "":
			shared = "" // it only saves time, so a build without it has the last word
		case !isStudents:
			return nil, err
		case calls == mostCalls || !b.amend(p, fault, log):
			if b.compiler.refusesAlone != nil && b.compiler.refusesAlone.MatchString(fault.Reason) {
				fault.Doubt = b.compiler.doubt
			}
			return nil, err
		}
	}
}

func (b *builder) makePlan() (*plan, error) {
	choice := b.Choose(Language, b.recipe)
	main := choice.Main
	if main == "" {
		// A stray brace or a macro can hide main from us, and then the compiler has more to say.
		hidden := b.Matching(func(name string) bool {
			mayBeMeant := len(b.recipe.Siblings) == 0 || project.SameStem(name, b.recipe.Program)
			return mayBeMeant && isSource(name) && mentionsMain.Match(b.source(name).code)
		})
		if len(hidden) == 0 {
			return nil, b.recipe.NoMain()
		}
		main = hidden[0]
	}
	related, others := b.companions(main)
	p := &plan{units: append([]string{main}, related...), spare: others, standard: firstStandard, useGold: b.compiler.hasGold}
	p.forgiven, p.doubts = choice.Forgiven, choice.Doubts
	if b.isMeantAsC(p) {
		p.cStandard = usualC
	}
	if !isSource(main) {
		p.forgive("%s is not named .cpp, but was compiled as C++.", main)
	}
	return p, b.mend(p)
}

var mentionsMain = regexp.MustCompile(`\b(int|void)\s+main\b|(?m)^main\s*\(`)

// callCompiler makes the program that is asked for, in our folder.
func (b *builder) callCompiler(ctx context.Context, asked call) (*project.Program, string, error) {
	asked.output = path.Join(ourFolder, project.ProgramName(asked.output))
	rest, log, err := b.compileCParts(ctx, asked)
	if err != nil {
		return nil, log, err
	}
	said, err := b.callOnce(ctx, rest)
	log += said
	if err != nil {
		return nil, log, err
	}
	program := b.program(asked.output, log, asked.plan)
	program.HasOurChance = !asked.lacksHarness
	return program, log, os.Chmod(program.Path, 0o755) // in the sandbox, a linker cannot
}

// callOnce returns what the compiler said.
func (b *builder) callOnce(ctx context.Context, asked call) (string, error) {
	asked.root = project.PlainPath(b.Root)
	asked.first = slices.Concat(asked.first, asked.headers)
	prelude := path.Join(ourFolder, "visual-studio.h")
	err := b.Write(prelude, []byte(asked.prelude)) // which also makes our folder
	if err != nil {
		return "", err
	}
	if asked.prelude != "" {
		asked.first = append(asked.first, prelude)
	}
	if b.compiler.isOnWindows {
		err = b.refuseOutsideFiles(ctx, asked)
	}
	if err != nil {
		return "", err
	}
	outcome, err := b.start(ctx, sandbox.Compiler, ".", append([]string{b.compiler.path}, b.compiler.build(b.compiler, asked)...), nil)
	if err != nil {
		return "", err
	}
	log := b.compiler.reword(b.workspace, b.cleanLog(outcome.Stdout)+b.cleanLog(outcome.Stderr))
	err = b.failure(outcome, log, ".")
	fault, isStudents := errors.AsType[*project.Fault](err)
	if isStudents && fault.Reason == noReason {
		err = fmt.Errorf("the compiler has failed with status %d, and named no error", outcome.Status)
	}
	return log, err
}

var (
	newerStandard = regexp.MustCompile(`(?i)only available (with|from) .*c\+\+2|c\+\+20 extension|no member named '(contains|starts_with|ends_with)'`)
	// C++17 took these names for std, or took them away. Visual Studio compiles C++14 unless told otherwise.
	olderStandard = regexp.MustCompile(`reference to '(byte|size|data|empty|sample|any|apply|visit|clamp|gcd)' is ambiguous|ISO C\+\+17 does not allow|'random_shuffle'`)
	lenience      = regexp.MustCompile(`(?m)^(.+?:\d+):\d+: warning: (.*) \[-fpermissive\]$`)
)

// amend changes a plan that failed, and reports whether it found anything to change.
func (b *builder) amend(p *plan, fault *project.Fault, log string) bool {
	isFirstStandard := p.standard == firstStandard && !p.isAllC()
	gaveHeaders := b.supplyHeaders(p, log)
	gaveNamespace := b.supplyNamespace(p, log)
	switch {
	case gaveHeaders || gaveNamespace:
	case b.applyEdits(p, log):
	case isFirstStandard && olderStandard.MatchString(log):
		p.standard = olderStandardName
		p.forgive("It compiles as C++14, but not as C++17.")
	case isFirstStandard && newerStandard.MatchString(log):
		p.standard = newerStandardName
	case p.cStandard == usualC && nameClash.MatchString(log):
		p.cStandard = strictC
	case b.compiler.isClang && !p.isAllC() && !p.isLenient && fault.Line > 0:
		p.isLenient = true
		p.forgive("It needs a lenient compiler, first at %s:%d: %s.", fault.File, fault.Line, fault.Reason)
	case !p.lacksHarness && fault.Line == 0 && strings.Contains(log, path.Base(harnessObject)):
		p.lacksHarness = true
	case strings.HasSuffix(fault.Reason, neverDefined) && len(p.spare) > 0:
		p.units = append(p.units, p.spare...)
		p.spare = nil
		return b.mend(p) == nil
	case p.useGold && fault.Line == 0 && strings.Contains(log, "ld.gold"):
		p.useGold = false // the usual linker has the last word, and names the sources that clash
	case strings.HasSuffix(fault.Reason, definedTwice):
		return b.dropLeftover(p, log)
	default:
		return false
	}
	return true
}

// dropLeftover leaves out a source that spoils the build and has no header of its own in the
// program, such as Stack_old.cpp.
func (b *builder) dropLeftover(p *plan, log string) bool {
	used := b.reach(p.units...)
	for _, unit := range slices.Backward(p.units[1:]) {
		hasHeader := slices.ContainsFunc(used, func(name string) bool {
			return !isSource(name) && project.SameStem(name, unit)
		})
		if !hasHeader && strings.Contains(log, path.Base(unit)) {
			p.units = slices.DeleteFunc(slices.Clone(p.units), func(name string) bool { return name == unit })
			p.forgive("%s was left out, as it defines what another file does.", unit)
			return true
		}
	}
	return false
}

// noteLenience reports the errors that -fpermissive made into warnings.
func noteLenience(p *plan, log string) {
	warnings := lenience.FindAllStringSubmatch(log, -1)
	if len(warnings) > 0 {
		p.forgive("It needs -fpermissive, first at %s: %s.", warnings[0][1], plainMessage(warnings[0][2]))
	}
}
