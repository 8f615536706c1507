package cc

import (
	"cmp"
	"debug/elf"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/lang/project"
)

// blocksWord starts the trace in which the harness says what each new has made.
const blocksWord = "blocks"

// countingFlag has the linker send the program's new and delete, in all their usual forms, through the harness.
const countingFlag = "-Wl,--wrap=_Znwm,--wrap=_Znam,--wrap=_ZdlPv,--wrap=_ZdaPv,--wrap=_ZdlPvm,--wrap=_ZdaPvm"

// canCount is true of C++ on Linux, where sizes have the 64 bits that those names spell.
func (c *compiler) canCount(p *plan) bool {
	return runtime.GOOS == "linux" && strconv.IntSize == 64 && !c.isOnWindows && !p.isAllC()
}

// blocks reads what a run has made with new. It is not counted unless the run has reached its end.
func (d *debugger) blocks(traces string) (all []project.Blocks, isCounted bool) {
	_, line, isCounted := strings.Cut(traces, "\x01"+blocksWord)
	line, _, _ = strings.Cut(line, "\n")
	if isCounted && d.functions == nil {
		d.functions = readFunctions(d.program)
	}
	const wordsOfANew = 4
	for words := range slices.Chunk(strings.Fields(line), wordsOfANew) {
		var numbers [wordsOfANew]uint64
		for i, word := range words {
			numbers[i], _ = strconv.ParseUint(word, 16, 32) // the program can write any number here
		}
		b := project.Blocks{Template: templateOf(d.functionAt(numbers[0])), Made: int(numbers[1]), Leaked: int(numbers[2]), Turns: int(numbers[3])}
		if b.Leaked > 0 {
			for _, place := range d.WithText(d.ownFrames(words[:1])) {
				b.Place = place
			}
		}
		all = append(all, b)
	}
	return all, isCounted && len(d.functions) > 0
}

// readFunctions returns those of a Linux program, by their addresses.
func readFunctions(program string) []elf.Symbol {
	file, err := elf.Open(program)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	symbols, _ := file.Symbols() // there are none to be had if that fails
	functions := slices.DeleteFunc(symbols, func(s elf.Symbol) bool { return elf.ST_TYPE(s.Info) != elf.STT_FUNC })
	slices.SortFunc(functions, func(a, b elf.Symbol) int { return cmp.Compare(a.Value, b.Value) })
	return functions
}

func (d *debugger) functionAt(address uint64) string {
	next, _ := slices.BinarySearchFunc(d.functions, address, func(s elf.Symbol, address uint64) int { return cmp.Compare(s.Value, address) })
	if next == 0 {
		return ""
	}
	return d.functions[next-1].Name
}

var (
	// beforeClass matches what comes before a class in a linker's name: for a smart pointer to it, or for its member.
	beforeClass = regexp.MustCompile(`^.*?(make_uniqueI|_Sp_counted_ptr_inplaceI|__shared_ptr_emplaceI)N?|^_ZZ?NK?`)
	nameLength  = regexp.MustCompile(`^\d{1,3}`)
)

// templateOf returns Stack for _ZN5StackIiE4pushEi, which is the linker's name for Stack<int>::push.
// Each name there follows its length, and an I follows a template.
func templateOf(function string) string {
	rest := function[len(beforeClass.FindString(function)):]
	for {
		digits := nameLength.FindString(rest)
		end := len(digits) + number(digits)
		if digits == "" || end >= len(rest) {
			return ""
		}
		if rest[end] == 'I' {
			return rest[len(digits):end]
		}
		rest = rest[end:]
	}
}
