package cc

import (
	"bytes"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
)

// microsoftNames stand in for what only Visual Studio has. sscanf_s takes a size after each string,
// and sscanf does not, so those two agree where strings come last or not at all.
var microsoftNames = map[string]string{
	"sscanf_s":  "#include <stdio.h>\n#define sscanf_s sscanf",
	"scanf_s":   "#include <stdio.h>\n#define scanf_s scanf",
	"fscanf_s":  "#include <stdio.h>\n#define fscanf_s fscanf",
	"printf_s":  "#include <stdio.h>\n#define printf_s printf",
	"fprintf_s": "#include <stdio.h>\n#define fprintf_s fprintf",
	"fopen_s":   "#include <stdio.h>\nstatic inline int fopen_s(FILE** f, const char* name, const char* mode) { return !(*f = fopen(name, mode)); }",
	"sprintf_s": "#include <stdio.h>\n#ifndef __cplusplus\n#define sprintf_s snprintf\n#else\n" +
		"template <class... A> int sprintf_s(char* s, size_t n, const char* f, A... a) { return snprintf(s, n, f, a...); }\n" +
		"template <size_t N, class... A> int sprintf_s(char (&s)[N], const char* f, A... a) { return snprintf(s, N, f, a...); }\n#endif",
	"_getch":  "#include <stdio.h>\n#define _getch getchar",
	"getch":   "#include <stdio.h>\n#define getch getchar",
	"Sleep":   "#include <unistd.h>\nstatic inline void Sleep(unsigned milliseconds) { usleep(1000 * milliseconds); }",
	"__int64": "#define __int64 long long",
	"_tmain":  "#define _tmain main\ntypedef char _TCHAR;",
}

var (
	// Visual Studio makes the first two for a new project, and students leave them behind.
	precompiledHeaders = []string{"stdafx.h", "pch.h"}
	windowsHeaders     = []string{"conio.h", "windows.h", "tchar.h", "sdkddkver.h"}

	voidMain = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	// Only Visual Studio's std::exception takes a message.
	exceptionWithText = regexp.MustCompile(`(\bthrow\s+(?:new\s+)?)(?:std::)?exception(\s*\(\s*")`)
)

// mend puts right, in our copy, what only Windows and Visual Studio let pass.
func (b *builder) mend(p *plan) error {
	for _, name := range b.reach(p.units...) {
		s := b.source(name)
		if len(s.text) >= project.MostText {
			continue // we have not read all of it
		}
		text := slices.Clone(s.text)
		if s.wasUTF16 {
			p.forgive("%s is saved as UTF-16.", name)
		}
		place := voidMain.FindIndex(s.code)
		if place != nil {
			copy(text[place[0]:], "int ")
			p.forgive("In %s, main returns void instead of int.", name)
		}
		for _, line := range slices.Backward(s.includes) {
			mended := b.mendInclude(p, name, line)
			if mended != "" {
				text = slices.Replace(text, line.start, line.end, []byte(mended)...)
			}
		}
		if exceptionWithText.Match(text) {
			text = exceptionWithText.ReplaceAll(text, []byte("${1}std::runtime_error$2"))
			p.headers = append(p.headers, "stdexcept")
			p.forgive("In %s, std::exception is given a message, as only Visual Studio allows.", name)
		}
		supplyMicrosoftNames(p, s)
		if s.wasUTF16 || !bytes.Equal(text, s.text) {
			err := b.rewrite(name, text)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// mendInclude returns what to include instead, or "" to leave the line alone.
func (b *builder) mendInclude(p *plan, from string, line include) string {
	name, exact := b.resolve(from, line)
	lower := strings.ToLower(line.name)
	onlyOnWindows := slices.Contains(windowsHeaders, lower) && runtime.GOOS != "windows"
	switch {
	case exact:
		return ""
	case name != "":
		relative, _ := filepath.Rel(path.Dir(from), name) // both are below the root
		p.forgive("%s includes %s, but the file is %s.", from, line.name, name)
		return `"` + filepath.ToSlash(relative) + `"`
	case onlyOnWindows || slices.Contains(precompiledHeaders, lower):
		p.forgive("%s includes %s, which was left out.", from, line.name)
		return "<stddef.h>"
	case lower != line.name && isStandardHeader(lower) && !line.quoted:
		p.forgive("%s includes %s, but the header is %s.", from, line.name, lower)
		return "<" + lower + ">"
	}
	return ""
}

func supplyMicrosoftNames(p *plan, s *source) {
	if runtime.GOOS == "windows" {
		return // MinGW has them
	}
	hasWindowsHeader := slices.ContainsFunc(s.includes, func(line include) bool {
		return slices.Contains(windowsHeaders, strings.ToLower(line.name))
	})
	for _, word := range identifier.FindAll(s.code, -1) {
		standIn := microsoftNames[string(word)]
		mayBeTheirOwn := !bytes.Contains(word, []byte("_")) && !hasWindowsHeader
		if standIn != "" && !mayBeTheirOwn && !strings.Contains(p.prelude, standIn) {
			p.prelude += standIn + "\n"
			p.forgive("It uses %s, which only Visual Studio has.", word)
		}
	}
}
