package cc

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// microsoft is Visual Studio's cl.exe.
var microsoft = dialect{
	build: func(_ *compiler, asked call) []string {
		if asked.isObject {
			return slices.Concat(microsoftFlags(asked), []string{"/c", "/Fo" + asked.output}, asked.unitPaths())
		}
		files := []string{"/Fe" + asked.output, "/Fo" + ourFolder + "/"}
		return slices.Concat(microsoftFlags(asked), files, asked.unitPaths(), []string{"/link", "/STACK:8388608", "/INCREMENTAL:NO"}, asked.objects)
	},
	preprocess: func(_ *compiler, asked call) []string {
		return slices.Concat(microsoftFlags(asked), []string{"/E"}, asked.unitPaths())
	},
	reword: rewordMicrosoft,
	// An array of variable size, and the headers of other systems.
	refusesAlone: regexp.MustCompile(`\(C(2131|2057)\)$|^(unistd\.h|(bits|sys)/\S+) is included`),
	doubt:        "Visual Studio refuses this program, and g++ may build it.",
}

var microsoftStandards = map[string]string{olderStandardName: "c++14", firstStandard: "c++17", newerStandardName: "c++20"}

func microsoftFlags(asked call) []string {
	flags := []string{
		"/nologo", "/Od", "/Z7", "/D_CRT_SECURE_NO_WARNINGS",
		"/MT",                // needs no DLL and, unlike the library for debugging, opens no dialog
		"/wd4716", "/wd4430", // as with g++, a function may lack its return or its type
		"/FIiso646.h", // and, or, not
	}
	if asked.isAllC() {
		flags = append(flags, "/TC", "/std:c11")
	} else {
		flags = append(flags, "/TP", "/EHsc", "/std:"+microsoftStandards[asked.standard])
	}
	if asked.isSanitized {
		flags = append(flags, "/fsanitize=address")
	}
	for _, header := range asked.first {
		flags = append(flags, "/FI"+header)
	}
	return flags
}

// Visual Studio translates its words, even "error". Only a message's shape, its code and its quoted names are sure.
var (
	microsoftPlace   = regexp.MustCompile(`^(.+?)\((\d+)(?:,\d+)?\) ?: (.*)`)
	microsoftMessage = regexp.MustCompile(`^(?:[^:]*: )??([^:]*?) ((?:C|D|LNK)\d{4})\W{0,2}: (.*)`)
	warningCode      = regexp.MustCompile(`^(C[45]|D9|LNK4)`)
	quotedName       = regexp.MustCompile(`['"“«][\s\x{A0}]*([^'"“”«»]+?)[\s\x{A0}]*['"”»]`)
	objectName       = regexp.MustCompile(`[^\s"\\/]+\.cpp\b`)
	linkedName       = regexp.MustCompile(`([\w:~]+(?:<.*?>::[\w~]+)?\([^"]*\)|[\w:]+)(?:const| |__ptr64)*["”] ?\(\?`)
)

// microsoftWords are g++'s words for a code. The %s stands for the first name that the message quotes.
var microsoftWords = map[string]string{
	"C1083": "%s: No such file or directory",
	"C2039": "no member named '%s'",
	"C2065": "'%s' was not declared",
	"C2872": "reference to '%s' is ambiguous",
	"C3861": "'%s' was not declared",
}

// microsoftTroubles are the codes that are no fault of the program's, by their signs among the troubles.
var microsoftTroubles = map[string]string{
	"memory exhausted":        "C1002 C1060 C1076 LNK1102",
	"No space left on device": "C1085 C1088 LNK1106 LNK1180 LNK1201",
	"internal compiler error": "C1001 LNK1000",
	brokenCompiler:            "C1034 C1356 C1510 C1902 D8021 D8027 D8037 D8050 LNK1104 LNK1112 LNK1158 LNK1171 LNK1181 LNK1318",
}

// rewordMicrosoft leaves out the lines that are no messages, such as the name of each source.
func rewordMicrosoft(w *workspace, log string) string {
	var reworded strings.Builder
	lines := strings.Split(log, "\n")
	for i, text := range lines {
		place, rest := w.cutMicrosoftPlace(text)
		message := microsoftMessage.FindStringSubmatch(rest)
		switch {
		case message == nil && place == "":
		case message == nil:
			fmt.Fprintf(&reworded, "%snote: %s\n", place, strings.TrimPrefix(rest, "note: "))
		case warningCode.MatchString(message[2]) && !strings.Contains(message[1], "err"):
			fmt.Fprintf(&reworded, "%swarning: %s (%s)\n", place, message[3], message[2])
		default:
			fmt.Fprintf(&reworded, "%serror: %s\n", cmp.Or(w.studentsPlace(lines[i:]), place), microsoftError(place, message[2], message[3], text))
		}
	}
	return reworded.String()
}

// cutMicrosoftPlace parts `.\src\main.cpp(3): words` into "src/main.cpp:3: " and the words.
func (w *workspace) cutMicrosoftPlace(text string) (place, rest string) {
	match := microsoftPlace.FindStringSubmatch(text)
	if match == nil {
		return "", text
	}
	file := strings.TrimPrefix(strings.ReplaceAll(match[1], `\`, "/"), "./")
	namesakes := w.Namesakes(file) // it may be in lower case, or in another code page
	if !w.Has(file) && len(namesakes) == 1 {
		file = namesakes[0]
	}
	return file + ":" + match[2] + ": ", match[3]
}

// studentsPlace finds the place of the error in the first line. For one in a library's template, the notes after it have that.
func (w *workspace) studentsPlace(lines []string) string {
	for i, text := range lines {
		place, rest := w.cutMicrosoftPlace(text)
		file, _, _ := strings.Cut(place, ":")
		switch {
		case i > 0 && microsoftMessage.MatchString(rest):
			return ""
		case w.Has(file):
			return place
		}
	}
	return ""
}

// microsoftError words the error of a line.
func microsoftError(place, code, words, line string) string {
	for sign, codes := range microsoftTroubles {
		if slices.Contains(strings.Fields(codes), code) {
			return fmt.Sprintf("%s: %s (%s)", sign, words, code)
		}
	}
	names := quotedName.FindAllStringSubmatch(words, -1)
	switch {
	case code == "LNK2019" || code == "LNK2001":
		return "undefined reference to `" + linkedNameIn(words) + "'"
	case code == "LNK2005":
		return "multiple definition of `" + linkedNameIn(words) + "'; " + strings.Join(objectName.FindAllString(strings.ReplaceAll(line, ".obj", ".cpp"), -1), ", ")
	case len(names) == 0:
	case code == "C1083" && (place == "" || namesByHeader[names[0][1]] != ""):
		return fmt.Sprintf("%s: %s (%s)", brokenCompiler, words, code)
	case code == "C2079":
		return "invalid use of incomplete type '" + names[len(names)-1][1] + "'"
	case microsoftWords[code] != "":
		return fmt.Sprintf(microsoftWords[code], names[0][1])
	}
	return fmt.Sprintf("%s (%s)", words, code)
}

// linkedNameIn finds answer() in `"int __cdecl answer(void)" (?answer@@YAHXZ)`.
func linkedNameIn(words string) string {
	match := linkedName.FindStringSubmatch(words)
	if match == nil {
		return "a function or a variable"
	}
	return strings.Replace(match[1], "(void)", "()", 1)
}
