package submission

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// A Crash is where and why a program crashed.
type Crash struct {
	File string // one of the student's own
	Line int
	What string // in plain words: "reads past the end of an array"
}

// Sanitized is the program rebuilt to say where it crashes, which Locate reads.
// It fails for an executable without sources, and where the compiler has no sanitizers.
func (p *Program) Sanitized(ctx context.Context) (*Program, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.sanitized != nil {
		return p.sanitized, nil
	}
	if p.builder == nil || p.builder.compiler == nil {
		return nil, errors.New("only sources can be rebuilt with sanitizers")
	}
	var err error
	if p.plan == nil {
		p.plan, err = p.builder.makePlan()
		if err != nil {
			return nil, fmt.Errorf("cannot rebuild with sanitizers: %s", err.Error()) // no longer the student's fault
		}
	}
	flags := []string{
		"-g", "-fno-omit-frame-pointer", "-fsanitize=address,bounds", "-fno-sanitize-recover=bounds",
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
	}
	if runtime.GOOS == "linux" {
		flags = append(flags, "-no-pie") // newer kernels may load a movable program where older sanitizers keep their heap
	}
	sanitized, _, err := p.builder.callCompiler(ctx, p.plan, "sanitized", flags...)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot rebuild with sanitizers: %s", err.Error())
	}
	p.sanitized = sanitized
	return sanitized, nil
}

// Env is for sandbox.Command.Env. It keeps sanitizers to what crashes a program: a leak does not.
func (p *Program) Env() []string {
	return []string{
		"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:" +
			"handle_abort=1:handle_sigill=1:quarantine_size_mb=16:malloc_context_size=0:print_legend=0:color=never",
		"UBSAN_OPTIONS=print_stacktrace=1:color=never",
	}
}

var (
	stackFrame      = regexp.MustCompile(`^\s*#\d+ 0x[0-9a-f]+ (.*?):(\d+)(?::\d+)?\s*$`)
	boundsError     = regexp.MustCompile(`^(.*?):(\d+):\d+: runtime error: `)
	failedAssertion = regexp.MustCompile(`^[^:]*: (.*?):(\d+): .*Assertion `)
)

// Locate finds the first place in the student's own files in what a crashed program wrote to stderr.
func (p *Program) Locate(stderr []byte) (crash Crash, found bool) {
	if p.builder == nil {
		return Crash{}, false
	}
	const longestReport = 256 << 10 // it comes last, after the program's own text
	report := string(stderr[max(0, len(stderr)-longestReport):])
	for _, text := range strings.Split(report, "\n") {
		if strings.Contains(text, "is located in stack of thread") {
			break // later frames say where memory came from, not where the fault is
		}
		for _, pattern := range []*regexp.Regexp{stackFrame, boundsError, failedAssertion} {
			match := pattern.FindStringSubmatch(text)
			if match == nil {
				continue
			}
			file := p.builder.fileEnding(match[1])
			line, _ := strconv.Atoi(match[2])
			if file != "" {
				return Crash{File: file, Line: line, What: describeCrash(report)}, true
			}
		}
	}
	return Crash{}, false
}

// fileEnding is the student's file whose path ends a text, or "".
func (w *workspace) fileEnding(text string) string {
	text = " " + filepath.ToSlash(text)
	root := filepath.ToSlash(w.root) + "/"
	_, below, isFull := strings.Cut(text, root)
	if isFull && w.has(path.Clean(below)) {
		return path.Clean(below)
	}
	for i := range len(text) { // a name may hold spaces, and so may the function before it
		if text[i] == ' ' && w.has(path.Clean(text[i+1:])) {
			return path.Clean(text[i+1:])
		}
	}
	return ""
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
	{regexp.MustCompile(`instance of '(.{1,100})'\s+what\(\): +(.{1,200})`), "throws $1, which nothing catches ($2)"},
	{regexp.MustCompile(`(?:throwing an instance of '|uncaught exception of type )([^'\n]{1,200})`), "throws $1, which nothing catches"},
	{regexp.MustCompile(`Sanitizer: stack-overflow`), "overflows the stack, by too deep a recursion or too large a local array"},
	{regexp.MustCompile(`Sanitizer: heap-use-after-free`), "ACCESS memory that was deleted"},
	{regexp.MustCompile(`Sanitizer: attempting double-free`), "deletes the same memory twice"},
	{regexp.MustCompile(`Sanitizer: attempting free`), "deletes memory that did not come from new"},
	{regexp.MustCompile(`Sanitizer: stack-use-after`), "ACCESS a local variable that no longer exists"},
	{regexp.MustCompile(`buffer-underflow|heap-buffer-overflow(?s:.*)bytes (to the left of|before)`), "ACCESS before the start of an array"},
	{regexp.MustCompile(`Sanitizer: [\w-]*-overflow`), "ACCESS past the end of an array"},
	{regexp.MustCompile(`allocation-size-too-big|out-of-memory|out of memory`), "asks for an impossible amount of memory"},
	{regexp.MustCompile(`address points to the zero page`), "follows a null pointer"},
	{regexp.MustCompile(`Sanitizer: (SEGV|BUS)`), "follows a pointer that leads nowhere"},
	{regexp.MustCompile(`Sanitizer: FPE`), "divides by zero"},
	{regexp.MustCompile(`Sanitizer: ABRT`), "aborts"},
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
