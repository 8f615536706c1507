package cc

import (
	"regexp"
	"runtime"
	"slices"
)

// A dialect is how one family of compilers is called, and how it answers.
type dialect struct {
	// build and preprocess return the arguments for a call. The second prints the text that the first would compile.
	build, preprocess func(*compiler, call) []string
	// reword puts a log into g++'s form, which is the one that we read.
	reword func(w *workspace, log string) string
	// isGNU says that it can compile the harness and share headers.
	isGNU bool
	// refusesAlone matches the errors that g++ would let pass, and doubt says so. g++ itself has neither.
	refusesAlone *regexp.Regexp
	doubt        string
}

// A call is what a compiler is asked to do, in no dialect.
type call struct {
	*plan
	root, output string
	first        []string // headers to read before each unit
	isShared     bool     // the first of those is precompiled
	isSanitized  bool
	isObject     bool     // it is not linked
	objects      []string // to link with the units
}

// unitPaths begin with a folder, so that no name is read as an option.
func (c call) unitPaths() (paths []string) {
	for _, unit := range c.units {
		paths = append(paths, "./"+unit)
	}
	return paths
}

// gnuUnits say the language before each unit, as g++ takes any later .c file for C++.
func (c call) gnuUnits() (words []string) {
	language := "c++"
	if c.isAllC() {
		language = "c"
	}
	for _, unit := range c.unitPaths() {
		words = append(words, "-x", language, unit)
	}
	return words
}

// gnu is g++.
var gnu = dialect{
	build: gnuBuild,
	preprocess: func(c *compiler, asked call) []string {
		return slices.Concat(gnuFlags(c, asked), []string{"-E"}, asked.gnuUnits())
	},
	reword: func(_ *workspace, log string) string { return log },
	isGNU:  true,
}

// clang is called as g++ is.
var clang = dialect{
	build: gnu.build, preprocess: gnu.preprocess, reword: gnu.reword, isGNU: true,
	// These are errors that -fpermissive lets pass, and for which clang++ has no flag.
	refusesAlone: regexp.MustCompile(`^(cannot initialize|assigning to|incompatible .* conversion|comparison between pointer and integer|'this' argument|variable-sized)`),
	doubt:        "clang++ refuses this program, and g++ may build it.",
}

func gnuBuild(c *compiler, asked call) []string {
	// A debugger then finds the sources where it is started, and the program holds no path of ours.
	arguments := append(gnuFlags(c, asked), "-o", asked.output, "-fdebug-prefix-map="+asked.root+"=.")
	if c.isOnWindows && !isASCII(asked.root) {
		// The folder has no short name. MinGW's linker cannot open objects by its full one, so they get relative names.
		arguments = slices.DeleteFunc(arguments, func(flag string) bool { return flag == "-pipe" })
		arguments = append(arguments, "-save-temps=obj")
	}
	if asked.useGold && !asked.isSanitized {
		arguments = append(arguments, "-fuse-ld=gold")
	}
	if asked.isObject {
		arguments = append(arguments, "-c")
	} else if !asked.lacksHarness {
		arguments = append(arguments, harnessObject)
		if asked.isCounted {
			arguments = append(arguments, countingFlag)
		}
	}
	// The C++ compiler links the library of mathematics by itself, also for C.
	return slices.Concat(arguments, asked.objects, asked.gnuUnits())
}

// gnuFlags are all that can change the text that is compiled.
func gnuFlags(c *compiler, asked call) []string {
	flags := append(c.flags(), "-std="+asked.standard)
	if asked.isAllC() {
		flags = slices.Concat(c.commonFlags(), c.cFlags(), []string{"-std=" + asked.cStandard})
	}
	if asked.isShared {
		flags = append(flags, sharedFlags...)
	}
	if asked.isSanitized {
		flags = append(flags, "-fno-omit-frame-pointer", "-fsanitize=address,bounds", "-fno-sanitize-recover=bounds")
		flags = append(flags, "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST")
	}
	if asked.isSanitized && runtime.GOOS == "linux" {
		flags = append(flags, "-no-pie") // newer kernels may load a movable program where older sanitizers keep their heap
	}
	if asked.isLenient {
		flags = append(flags, lenientFlags...)
	}
	for _, header := range asked.first {
		flags = append(flags, "-include", header)
	}
	return flags
}

// commonFlags are for both languages, and do not optimise.
func (c *compiler) commonFlags() []string {
	flags := []string{"-O0", "-g", "-pipe", "-pthread", "-fdiagnostics-color=never", "-ftabstop=1"}
	if c.isClang {
		flags = append(flags, "-ferror-limit=20")
	} else {
		flags = append(flags, "-fmax-errors=20")
	}
	if c.isOnWindows {
		flags = append(flags, "-static", "-Wl,--stack,8388608") // no DLLs to find, and the stack of other systems
	}
	return flags
}

// flags are for C++. They let a function without its return go on, as Visual Studio does.
func (c *compiler) flags() []string {
	flags := append(c.commonFlags(), "-fpermissive")
	switch {
	case c.isClang:
		flags = append(flags, "-fno-strict-return", "-Wno-error=c++11-narrowing")
	case c.major >= 13:
		flags = append(flags, "-fno-unreachable-traps")
	}
	return flags
}

// lenientFlags make clang++ accept what g++ does with -fpermissive.
var lenientFlags = []string{"-fms-extensions", "-fdelayed-template-parsing", "-Wno-error=return-type", "-Wno-error=address-of-temporary"}
