package cc

import (
	"context"
	"debug/elf"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
)

// A debugger reads the traces of one program.
type debugger struct {
	*builder
	program   string
	plan      *plan        // nil unless our own rules built it
	lines     lineTable    // once a trace has been read
	functions []elf.Symbol // likewise
}

// sanitized fails where the compiler has no sanitizers.
func (d *debugger) sanitized(ctx context.Context) (*project.Program, error) {
	if d.compiler == nil {
		return nil, errNoCompiler
	}
	var err error
	if d.plan == nil {
		d.plan, err = d.makePlan()
		if err != nil {
			return nil, err
		}
	}
	p := *d.plan
	err = d.offerHarness(ctx, &p, sanitizedHarness)
	if err != nil {
		return nil, err
	}
	sanitized, _, err := d.callCompiler(ctx, call{plan: &p, output: "sanitized", isSanitized: true})
	if err != nil {
		return nil, err
	}
	sanitized.ReadsOwnProc = true
	if d.compiler.isOnWindows {
		sanitized.Env = append(sanitized.Env, "PATH="+d.compiler.searchPath()) // for the sanitizer's DLL
	}
	return sanitized, nil
}

// runEnv asks for traces, and keeps sanitizers to what crashes a program: a leak does not.
func runEnv() []string {
	options := ":color=never"
	if runtime.GOOS == "linux" {
		options += ":symbolize=0" // we do that, faster and with no further tool
	}
	return []string{
		"MAZE_TRACE=1",
		"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:" +
			"handle_abort=1:handle_sigill=1:quarantine_size_mb=16:malloc_context_size=0:print_legend=0" + options,
		"UBSAN_OPTIONS=print_stacktrace=1" + options,
	}
}

var (
	stackFrame  = regexp.MustCompile(`^\s*#\d+ 0x([0-9a-f]+) (?:(.*?):(\d+)(?::\d+)?\s*$)?`)
	boundsError = regexp.MustCompile(`^(.*?):(\d+):\d+: runtime error: `)
	overflow    = regexp.MustCompile(`\x01overflow |Sanitizer: stack-overflow`)
	lateEffect  = regexp.MustCompile(`(?m)^(free|malloc|munmap_chunk|realloc)\(\): |double free or corruption|corrupted |malloc\.c:|stack smashing|Fatal glibc`)
)

// locate reads the trace of a crash in what a program wrote on standard error: the harness's, or a sanitizer's.
func (d *debugger) locate(stderr string) project.Crash {
	const longestReport = 256 << 10 // it comes last, after the program's own text
	report := stderr[max(0, len(stderr)-longestReport):]
	frames := d.sanitizersFrames(report)
	for _, match := range traceLine.FindAllStringSubmatch(report, -1) {
		if match[1] != sampleWord && match[1] != blocksWord {
			frames = d.ownFrames(strings.Fields(match[2]))
		}
	}
	crash := project.Crash{What: describeCrash(report), IsStackOverflow: overflow.MatchString(report), IsLateEffect: lateEffect.MatchString(report)}
	if d.isInC() {
		crash.What = wordsOfC.Replace(crash.What)
	}
	crash.Frames = d.WithText(frames)
	return crash
}

var wordsOfC = strings.NewReplacer("that was deleted", "that was freed", "deletes ", "frees ", "come from new", "come from malloc")

func (d *debugger) isInC() bool {
	if d.plan != nil {
		return d.plan.isAllC()
	}
	return !slices.ContainsFunc(d.Names, func(name string) bool { return isSource(name) && !isNamedC(name) })
}

// sanitizersFrames reads the first stack of a report. Later ones say where memory came from.
func (d *debugger) sanitizersFrames(report string) (frames []results.Frame) {
	hasBegun := false
	for line := range strings.Lines(report) {
		frame, bounds := stackFrame.FindStringSubmatch(line), boundsError.FindStringSubmatch(line)
		switch {
		case frame == nil && hasBegun:
			return frames
		case bounds != nil:
			frames = project.AddFrame(frames, d.fileEnding(bounds[1]), number(bounds[2]))
		case frame != nil && frame[2] != "":
			frames = project.AddFrame(frames, d.fileEnding(frame[2]), number(frame[3]))
		case frame != nil:
			for _, own := range d.ownFrames(frame[1:2]) {
				frames = project.AddFrame(frames, own.File, own.Line)
			}
		}
		hasBegun = frame != nil
	}
	return frames
}

// A cause is a sign in a report, and what it means. In the words, $1 is the sign's first group,
// and ACCESS is "reads" or "writes".
type cause struct {
	sign  *regexp.Regexp
	words string
}

// causes go from the most telling to the least.
var causes = []cause{
	{regexp.MustCompile(`runtime error: index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\]`), "uses index $1 of an array of $2"},
	{regexp.MustCompile(`runtime error: index (-?\d+) out of bounds`), "uses index $1, which is outside its array"},
	{regexp.MustCompile(`basic_string.*Assertion '__pos <=? size\(\)'`), "uses an index outside a string"},
	{regexp.MustCompile(`Assertion '__n < this->size\(\)'|index out of bounds`), "uses an index outside a vector"},
	{regexp.MustCompile(`Assertion '!(this->)?empty\(\)'|called on an empty`), "takes an element from an empty container"},
	{regexp.MustCompile(`Assertion '__a <= __b'|Assertion '_M_a <= _M_b'`), "asks for a random number in an empty range"},
	{regexp.MustCompile("Assertion [`'](.{1,200})' failed"), "fails the assertion $1"},
	{regexp.MustCompile(`Assertion failed: (.{1,200}), file `), "fails the assertion $1"},
	{regexp.MustCompile(`instance of '(.{1,100})'\s+what\(\): +(.{1,200})`), "throws $1, which nothing catches ($2)"},
	{regexp.MustCompile(`(?:throwing an instance of '|uncaught exception of type )([^'\n]{1,200})`), "throws $1, which nothing catches"},
	{overflow, "causes a stack overflow, by too deep a recursion or too large a local array"},
	{regexp.MustCompile(`Sanitizer: heap-use-after-free`), "ACCESS memory that was deleted"},
	{regexp.MustCompile(`Sanitizer: attempting double-free|double free detected`), "deletes the same memory twice"},
	{regexp.MustCompile(`Sanitizer: attempting free`), "deletes memory that did not come from new"},
	{regexp.MustCompile(`Sanitizer: stack-use-after`), "ACCESS a local variable that no longer exists"},
	{regexp.MustCompile(`buffer-underflow|heap-buffer-overflow(?s:.*)bytes (to the left of|before)`), "ACCESS before the start of an array"},
	{regexp.MustCompile(`Sanitizer: [\w-]*-overflow`), "ACCESS past the end of an array"},
	{regexp.MustCompile(`allocation-size-too-big|out-of-memory|out of memory`), "asks for an impossible amount of memory"},
	{lateEffect, "finds memory that an earlier line has damaged"},
	{regexp.MustCompile(`address points to the zero page|\x01null `), "follows a null pointer"},
	{regexp.MustCompile(`Sanitizer: (SEGV|BUS|access-violation)|\x01wild `), "follows a pointer that leads nowhere"},
	{regexp.MustCompile(`Sanitizer: (FPE|int-divide-by-zero)|\x01divide `), "divides by zero"},
	{regexp.MustCompile(`Sanitizer: ABRT|\x01abort `), "aborts"},
}

func describeCrash(report string) string {
	index := slices.IndexFunc(causes, func(c cause) bool { return c.sign.MatchString(report) })
	if index < 0 {
		return "crashes"
	}
	access := "reads"
	if strings.Contains(report, "WRITE of size") {
		access = "writes"
	}
	sign := causes[index].sign
	words := strings.Replace(causes[index].words, "ACCESS", access, 1)
	return string(sign.ExpandString(nil, words, report, sign.FindStringSubmatchIndex(report)))
}
