package cc

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maze/internal/course/lang/project"
)

// put writes executable files below a folder, and returns the folder.
func put(t *testing.T, folder string, files map[string]string) string {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(folder, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o755))
		if err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func builderOf(t *testing.T, c *compiler, root string, files map[string]string) *builder {
	origins := map[string]project.Origin{}
	for name := range files {
		origins[name] = project.Origin{}
	}
	return &builder{workspace: newWorkspace(project.NewSources(put(t, root, files), origins)), compiler: c}
}

// clStandIn says what the file "says" holds, and fails, unless its arguments hold what the file "cure" does.
const clStandIn = `#!/bin/sh
[ -n "$INCLUDE" ] && [ -n "$LIB" ] || exit 9
case " $* " in *" /E "*) cat marks; exit ;; esac
echo main.cpp
if [ -f cure ] && echo "$*" | grep -qE -e "$(cat cure)"; then
	for word; do case $word in /Fe*) echo "$*" > "${word#/Fe}" ;; esac; done
	exit 0
fi
sed 's/$/\r/' says
exit 2
`

// visualStudio is found as on Windows, among stand-ins for vswhere, cmd and cl.
func visualStudio(t *testing.T) *compiler {
	root := t.TempDir()
	studio := filepath.Join(root, "Visual Studio")
	settings := "Path=" + studio + "/bin:/usr/bin:/bin\r\nINCLUDE=" + studio + "/include\r\nLIB=lib\r\nVCToolsVersion=14.38\r\n"
	put(t, root, map[string]string{
		"Microsoft Visual Studio/Installer/vswhere.exe": "#!/bin/sh\necho '" + studio + "'",
		"system/cmd.exe": "#!/bin/sh\n/bin/cat vcvarsall.bat",
		"Visual Studio/VC/Auxiliary/Build/vcvarsall.bat": strings.Join(strings.Split(settings, ""), "\x00") + "\x00",
		"Visual Studio/bin/cl.exe":                       clStandIn,
	})
	t.Setenv("ProgramFiles(x86)", root)
	t.Setenv("PATH", filepath.Join(root, "system"))
	c := findOnWindows()
	if c == nil || c.version != "Visual C++ 14.38" {
		t.Fatalf("found %+v", c)
	}
	return c
}

func TestVisualStudiosErrorsAreReadInAnyLanguage(t *testing.T) {
	c := visualStudio(t)
	const library = `C:\Program Files (x86)\Microsoft Visual Studio\include\`
	for _, test := range []struct{ want, english, german string }{
		{"main.cpp:3: 'oops' was not declared",
			".\\main.cpp(1): warning C4244: '=': possible loss of data\n./main.cpp(3): error C2065: 'oops': undeclared identifier",
			`main.cpp(3,7): error C2065: "oops": nichtdeklarierter Bezeichner`},
		{"src/Stack.h:2: ", `.\src\Stack.h(2): error C2143: syntax error: missing ';' before '}'`,
			`c:\users\ay?e\src\stack.h(2) : error C2143: Syntaxfehler: Es fehlt ";" vor "}"`},
		{"main.cpp:1: Maze.h is included, but was not handed in",
			`main.cpp(1): fatal error C1083: Cannot open include file: 'Maze.h': No such file or directory`,
			"main.cpp(1): fatal error C1083: Datei (Include) kann nicht ge\x94ffnet werden: \"Maze.h\": No such file or directory"},
		{"main.cpp:7: ",
			library + "xutility(9): error C2676: binary '<': 'A' does not define this operator\nmain.cpp(7): note: see reference to function template instantiation",
			library + "xutility(9): error C2676: Bin\x84rer Operator \"<\": \"A\" definiert diesen Operator nicht\nmain.cpp(7): note: Siehe Verweis"},
		{"Stack<int>::pop() is used but never defined",
			`main.obj : error LNK2019: unresolved external symbol "public: int __cdecl Stack<int>::pop(void)" (?pop@?$Stack@H@@QEAAHXZ) referenced in function main`,
			"main.obj : error LNK2019: Verweis auf nicht aufgel\x94stes externes Symbol \"\"public: int __cdecl Stack<int>::pop(void)\" (?pop@?$Stack@H@@QEAAHXZ)\" in Funktion \"main\"."},
		{"count is defined more than once",
			`a.obj : error LNK2005: "int count" (?count@@3HA) already defined in main.obj`,
			`a.obj : error LNK2005: "int count" (?count@@3HA) ist bereits in main.obj definiert.`},
		{"ours: the compiler ran out of memory", `main.cpp(4): fatal error C1060: compiler is out of heap space`,
			"c1xx : fatal error C1060: Kein verf\x81gbarer Speicher mehr im Heap."},
		{"ours: the compiler has failed with status 2", "Access is denied.", "Zugriff verweigert"},
		{"ours: the disk is full", `LINK : fatal error LNK1180: insufficient disk space to complete link`,
			`LINK : fatal error LNK1180: Nicht genug Speicherplatz`},
		{"ours: the compiler cannot use a file", `LINK : fatal error LNK1104: cannot open file 'libcpmt.lib'`,
			`main.cpp(1): fatal error C1083: Datei (Include) kann nicht geöffnet werden: "iostream": No such file or directory`},
	} {
		for _, says := range []string{test.english, test.german} {
			_, err := builderOf(t, c, t.TempDir(), map[string]string{"main.cpp": "int main() {}", "src/Stack.h": "", "says": says}).build(t.Context())
			got := "ours: "
			fault, isStudents := errors.AsType[*project.Fault](err)
			if isStudents {
				got = ""
			}
			if err == nil || !strings.HasPrefix(got+err.Error(), test.want) || isStudents && strings.Contains(fault.Log, "Program Files") {
				t.Errorf("%s\ngot %s%v, want %s", says, got, err, test.want)
			}
		}
	}
}

func TestVisualStudioIsCalledAgainWithWhatWasMissing(t *testing.T) {
	c := visualStudio(t)
	for cure, says := range map[string]string{
		"/FIalgorithm":   `main.cpp(1): error C3861: "sort": Bezeichner wurde nicht gefunden.`,
		"/FIvector":      `main.cpp(1): error C2039: 'vector': is not a member of 'std'`,
		"/FIfstream":     `main.cpp(1): error C2079: 'in' uses undefined class 'std::basic_ifstream<char,std::char_traits<char>>'`,
		`/std:c\+\+14`:   `main.cpp(1): error C2872: 'byte': ambiguous symbol`,
		"main.cpp /link": `old.obj : error LNK2005: "int n" (?n@@3HA) already defined in main.obj`,
	} {
		files := map[string]string{"main.cpp": "#include \"a.h\"\nint main() {}", "a.h": "", "old.cpp": `#include "a.h"`, "says": says, "cure": cure}
		program, err := builderOf(t, c, t.TempDir(), files).build(t.Context())
		if err != nil || len(program.Forgiven) != 1 || program.HasOurChance {
			t.Fatalf("%s: got %+v, %v", cure, program, err)
		}
		checked, err := program.Debugger.Checked(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		arguments, _ := os.ReadFile(checked.Path)
		if !strings.Contains(string(arguments), "/fsanitize=address") {
			t.Errorf("the checked program was built by %s", arguments)
		}
	}
}

func TestVisualStudiosMarksAreHeldAgainstItsFolders(t *testing.T) {
	c := visualStudio(t)
	for file, isAllowed := range map[string]bool{c.headers[0] + "/vector": true, c.headers[0] + "2/vector": false, "../b/x.h": false} {
		files := map[string]string{"main.cpp": "int main() {}", "cure": "/MT", "marks": "#line 1 \"" + file + "\"\r\n"}
		_, err := builderOf(t, c, t.TempDir(), files).build(t.Context())
		if (err == nil) != isAllowed {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

// asOnWindows is a real compiler, treated as on Windows.
func asOnWindows(t *testing.T, name string) *compiler {
	c := tryGNU(name)
	if c == nil {
		t.Skip("there is no " + name)
	}
	c.isOnWindows, c.hasGold, c.headers = true, false, c.searchedFolders()
	c.folders = append(c.folders, "/usr/share/mingw-w64") // Debian's MinGW has links to its headers there
	return c
}

const crossMinGW = "x86_64-w64-mingw32-g++"

func TestNoOutsideFileReachesAReportOrAProgram(t *testing.T) {
	for _, name := range []string{"g++", "clang++", crossMinGW} {
		t.Run(name, func(t *testing.T) {
			c := asOnWindows(t, name)
			readable := put(t, t.TempDir(), map[string]string{"good.h": "int secret;", "bad.h": "secret words\n#include <missing>"})
			for _, source := range []string{
				`#include "DECOY/good.h"`,
				"#define NAME \"DECOY/bad.h\"\n#include NAME",
				"#line 1 \"DECOY/bad.h\"\nwrong;",
				"#/**/ em\\\nbed \"DECOY/good.h\"",
				`asm(".inc" "bin \"DECOY/good.h\"");`,
				`asm(".include \"DECOY/bad.h\"");`,
			} {
				b := builderOf(t, c, t.TempDir(), map[string]string{"main.cpp": strings.ReplaceAll(source, "DECOY", readable) + "\nint main() {}"})
				b.recipe.Cache = readable
				_, err := b.build(t.Context())
				fault, isStudents := errors.AsType[*project.Fault](err)
				if !isStudents || !strings.Contains(fault.Reason, "outside the submission") || fault.Log != "" || fault.Doubt == "" {
					t.Errorf("%s\ngot %#v", source, err)
				}
			}
		})
	}
}

func TestACompilersHeadersNeedNotBeBesideIt(t *testing.T) {
	c := asOnWindows(t, "g++")
	c.folders = nil
	b := builderOf(t, c, t.TempDir(), map[string]string{"main.cpp": "#include <bits/stdc++.h>"})
	err := b.refuseOutsideFiles(t.Context(), call{plan: &plan{units: b.Names, standard: firstStandard}})
	if err != nil {
		t.Error(err)
	}
}

func TestMinGWLinksTheHarnessInATurkishFolder(t *testing.T) {
	const source = "#include <iostream>\n#include <random>\n#include \"../Yığın.h\"\nint main() { std::cout << std::random_device()(); }"
	c := asOnWindows(t, crossMinGW)
	b := builderOf(t, c, filepath.Join(t.TempDir(), "Ayşe Işık"), map[string]string{"src/main.cpp": source, "Yığın.h": ""})
	put(t, b.Root, map[string]string{ourFolder + "/program": ""}) // MinGW adds .exe, which we expect only on Windows
	program, err := b.build(t.Context())
	if err != nil || !program.HasOurChance || !hasHarness(b.Head(ourFolder+"/program.exe", project.MostBuildOutput)) {
		t.Fatalf("got %+v, %v", program, err)
	}

	// -### prints the commands that the compiler would run.
	asked := call{plan: &plan{units: []string{"src/main.cpp"}, standard: firstStandard}, root: b.Root, output: "program"}
	driver := exec.Command(c.path, append(c.build(c, asked), "-###")...)
	driver.Dir, driver.Env = b.Root, append(os.Environ(), "TMPDIR="+b.Root)
	commands, _ := driver.CombinedOutput()
	_, link, hasLink := strings.Cut(string(commands), "collect2")
	link, _, _ = strings.Cut(link, "\n")
	if !hasLink || !isASCII(link) {
		t.Errorf("the linker is given %s", link)
	}
}

func TestACompilerThatRefusesTheHarnessBuildsWithoutIt(t *testing.T) {
	c := tryGNU("g++")
	if c == nil {
		t.Skip("there is no g++")
	}
	folder := put(t, t.TempDir(), map[string]string{"g++": "#!/bin/sh\ncase $* in *-DPLAIN* | *-DCOUNTING*) exit 1 ;; esac\nexec " + c.path + ` "$@"`})
	c.path, c.folders = filepath.Join(folder, "g++"), append(c.folders, folder)
	program, err := builderOf(t, c, t.TempDir(), map[string]string{"main.cpp": "int main() {}"}).build(t.Context())
	if err != nil || program.HasOurChance {
		t.Errorf("got %+v, %v", program, err)
	}
}

func TestApplesShimsAreNeverStarted(t *testing.T) {
	developer := put(t, t.TempDir(), map[string]string{"usr/bin/clang++": "#!/bin/sh\necho Apple clang"})
	shims := t.TempDir()
	dialog := filepath.Join(shims, "dialog")
	opensDialog := "#!/bin/sh\necho > " + dialog
	put(t, shims, map[string]string{"g++": opensDialog, "clang++": opensDialog, "xcrun": opensDialog, "xcode-select": "#!/bin/sh\nexit 2"})
	t.Setenv("PATH", shims)
	if findOnMac(shims) != nil {
		t.Error("a compiler was found without the tools")
	}

	put(t, shims, map[string]string{
		"xcode-select": "#!/bin/sh\necho " + developer,
		"xcrun":        "#!/bin/sh\ncase $1 in --find) echo " + developer + "/usr/bin/$2 ;; *) echo /sdk ;; esac",
	})
	c := findOnMac(shims)
	if c == nil || !c.isClang || c.make != developer+"/usr/bin/make" || !slices.Contains(c.folders, developer) || !slices.Contains(c.env(), "SDKROOT=/sdk") {
		t.Errorf("found %+v", c)
	}
	_, err := os.Stat(dialog)
	if err == nil {
		t.Error("a shim was started")
	}
}

func TestACommandThatFailsWithoutACompilerBlamesNobody(t *testing.T) {
	b := builderOf(t, nil, t.TempDir(), map[string]string{"main.cpp": "int main() {}"})
	b.recipe = project.Recipe{Command: "exit 127", Program: "maze"}
	_, err := b.build(t.Context())
	if !errors.Is(err, errNoCompiler) {
		t.Errorf("got %v", err)
	}
}
