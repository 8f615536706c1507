package submission

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	textProgram = "#include <cstdio>\n" + emptyMain
	someUUID    = "0f8fad5b-d9cb-469f-a165-70867728950e"
)

// rows describe each student by name, ID and files. A file that holds //=new is shown with =new.
func rows(class *Class) []string {
	var lines []string
	for _, s := range class.Students {
		var names []string
		for _, f := range s.files {
			_, tag, tagged := strings.Cut(string(f.head(1000)), "//=")
			if tagged {
				f.name += "=" + tag
			}
			names = append(names, f.name)
		}
		line := s.Name + "|" + s.ID + "|" + strings.Join(names, ",")
		if s.Late {
			line += "|late"
		}
		lines = append(lines, strings.Join(append([]string{line}, s.Look...), "|"))
	}
	return lines
}

var downloads = map[string]struct {
	files            tree
	want, passedOver []string
}{
	"Moodle's plugins and teams": {
		files: tree{
			"Ann_7_assignsubmission_file/a.cpp": "", "Ann_7_assignsubmission_pdf2/b.txt": "", "Team 2_31_assignsubmission_file/a.cpp": "",
			"Default group_assignsubmission_file/a.cpp": "", ". Sukarno_9_assignsubmission_file/a.cpp": "", "Bo_8_assignsubmission_file.zip": "",
		},
		want: []string{". Sukarno|9|a.cpp", "Ann|7|a.cpp,b.txt", "Bo|8|Bo_8_assignsubmission_file.zip", "Default group||a.cpp", "Team 2|31|a.cpp"},
	},
	"a platform's download beside a handout and its own zip": {
		files: tree{"all/Ann_7_assignsubmission_file/a.cpp": "", "all/solution.cpp": "", "all/key.pdf": "", "all.zip": "", "handout.pdf": ""},
		want:  []string{"Ann|7|a.cpp", "solution||solution.cpp|Moodle did not name solution.cpp, so it may be no student's work."},

		passedOver: []string{"all.zip", "all/key.pdf", "handout.pdf"},
	},
	"Canvas's versions": {
		files: tree{
			"ann_1001_99_main.cpp": "//=old", "ann_LATE_1001_100_main-1.cpp": "//=new", "ann_1001_52_Stack-1-1.h": "",
			"bob_1002_61_main-" + someUUID + ".cpp": `#include "stack-2.h"`, "bob_1002_62_stack-2-1.h": "", "bob_1002_63_stack-2.cpp": "",
			"cy_1003_72_main.cpp": "//=new", "cy_1003_71_main-1.cpp": emptyMain, "cy_1003_73_hw-12.h": "", "di_1004_81_hw-3.tar.gz": "",
			"ed_1005_91_part-1.cpp": "", "ed_1005_92_part-2.cpp": emptyMain, "fay_1006_93_lib-1.cpp": "", "fay_1006_94_lib-2.cpp": "",
		},
		want: []string{
			"ann|1001|Stack.h,main.cpp=new|late", "bob|1002|main.cpp,stack-2.h,stack-2.cpp", "cy|1003|main-1.cpp,main.cpp=new,hw-12.h", "di|1004|hw.tar.gz",
			"ed|1005|part-1.cpp,part.cpp", "fay|1006|lib.cpp|lib-1.cpp was taken for an older version of lib-2.cpp, and left out.",
		},
		passedOver: []string{"ann_1001_99_main.cpp", "fay_1006_93_lib-1.cpp"},
	},
	"a teacher's scripts among a class": {
		files: tree{"ann/main.cpp": "", "bob/maze.py": "", "grade_all.py": "print()", "look.py": "import subprocess", "go": "#!/usr/bin/python3\nprint()"},
		want:  []string{"ann||main.cpp", "bob||maze.py"},

		passedOver: []string{"go", "grade_all.py", "look.py"},
	},
	"Canvas's versions of Java and Python": {
		files: tree{"ann_1001_51_Maze.java": "//=old", "ann_1001_52_Maze-1.java": "//=new", "bob_1002_53_maze-2.py": ""},
		want:  []string{"ann|1001|Maze.java=new", "bob|1002|maze.py"},

		passedOver: []string{"ann_1001_51_Maze.java"},
	},
	"Canvas's groups": {
		files: tree{
			"team_2_1001_51_main.cpp": "", "team_2_1001_52_Stack.h": "", "team_3_LATE_1002_53_hw.zip": "", "team_4_1003_text.html": "",
			"ann_1004_5001_20240012_hw.cpp": "", "bo_7_5002_20240013_hw.cpp": "", "bo_7_5003_Stack.h": "", "pathak_1005_54_hw1.txt": "",
		},
		want: []string{
			"ann|1004|20240012_hw.cpp", "bo|7|20240013_hw.cpp,Stack.h", "pathak|1005|hw1.txt",
			"team_2|1001|main.cpp,Stack.h", "team_3|1002|hw.zip|late", "team_4|1003|text.html",
		},
	},
	"names that only look like a group's": {
		files: tree{"hw_1_2024_5001_ann.zip": "", "hw_1_2024_5002_bob.zip": ""},
		want:  []string{"hw_1_2024_5001_ann||hw_1_2024_5001_ann.zip", "hw_1_2024_5002_bob||hw_1_2024_5002_bob.zip"},
	},
	"anonymous Canvas": {
		files: tree{"anon_aB3xZ_51_main.cpp": "", "anon_aB3xZ_52_Stack-1.h": "", "LATE_anon_12345_53_main.cpp": ""},
		want:  []string{"anon_12345|12345|main.cpp|late", "anon_aB3xZ|aB3xZ|main.cpp,Stack.h"},
	},
	"Blackboard": {
		files: tree{
			"Maze_1_a_lee_attempt_2024-10-05-09-00-00.txt": "Name: Ann Lee (a_lee)\r\n", "Maze_1_a_lee_attempt_2024-10-05-09-00-00_old.cpp": emptyMain,
			"Maze_1_a_lee_attempt_2024-10-06-08-00-00.txt": "Name: Ann Lee (a_lee)\r\n", "Maze_1_a_lee_attempt_2024-10-06-08-00-00_my_hw.txt": textProgram,
			"Maze_1_bo_poging_2024-10-05-09-00-00_main.cpp": "", "Maze_1_bo_poging_2024-10-05-09-00-00_Stack-1.h": "",
			"Maze_1_cy_Versuch_2024-10-05-09-00-00.txt": "Name: Cy (C) Öz (cy)\n",
		},
		want:       []string{"Ann Lee|a_lee|my_hw.txt", "bo|bo|Stack-1.h,main.cpp", "Cy (C) Öz|cy|"},
		passedOver: []string{"Maze_1_a_lee_attempt_2024-10-05-09-00-00_old.cpp"},
	},
	"Brightspace in folders": {
		files: tree{
			"11-90 - Ann Lee-Roy - Oct 9, 2024 905 PM/main.cpp": "//=old", "11-90 - Ann Lee-Roy - Oct 10, 2024 1130 AM/main.cpp": "//=new",
			"12-90 - Bo Ek - 5 lokakuuta 2024 0900/main.cpp": "", "index.html": "",
		},
		want:       []string{"Ann Lee-Roy|11|main.cpp=new", "Bo Ek|12|main.cpp"},
		passedOver: []string{"11-90 - Ann Lee-Roy - Oct 9, 2024 905 PM/main.cpp"},
	},
	"flat Brightspace, with last attempts that lack something": {
		files: tree{
			"11-90 - Ann - Oct 9, 2024 905 AM - main.cpp": emptyMain, "11-90 - Ann - Oct 9, 2024 906 AM - my - report.pdf": "",
			"12-90 - Bo - Oct 9, 2024 905 AM - Stack.h": "", "12-90 - Bo - Oct 9, 2024 906 AM - main.cpp": `#include "Stack.h"` + "\n" + emptyMain,
		},
		want: []string{
			"Ann|11|my - report.pdf|The last attempt holds no program, but an earlier one does.",
			"Bo|12|main.cpp|The last attempt includes stack.h, which only an earlier one holds.",
		},
		passedOver: []string{"11-90 - Ann - Oct 9, 2024 905 AM - main.cpp", "12-90 - Bo - Oct 9, 2024 905 AM - Stack.h"},
	},
	"Gradescope": {
		files: tree{
			"export/submission_1/a.cpp": "", "export/submission_2/b.cpp": "", "export/submission_3/c.cpp": "",
			"export/submission_metadata.yml": "submission_1:\n  :submitters:\n  - :name: Ann\n    :sid: 0071\n  :score: 1.0\n" +
				"submission_2:\n  :submitters:\n  - :name: Bo\n    :sid: '72'\n  - :name: Cy\n    :sid:\n    :email: cy@example.org\n",
		},
		want: []string{
			"Ann|0071|a.cpp", "Bo|72|b.cpp", "Cy|cy@example.org|b.cpp",
			"submission_3||c.cpp|submission_metadata.yml does not say whose work this is, or cannot be read.",
		},
	},
	"GitHub Classroom": {
		files: tree{
			"hw-1-submissions/hw-1-ann-lee/a.cpp": answer, "hw-1-submissions/hw-1-bo/a.cpp": emptyMain, "hw-1-submissions/hw-1-bo/README.md": "",
			"hw-1-submissions/hw-1-cy/a.cpp": emptyMain, "hw-1-submissions/hw-1-di/.git/HEAD": "",
		},
		want: []string{
			"ann-lee|ann-lee|a.cpp",
			"bo|bo|README.md,a.cpp|The code is the same as that of 1 other student, so it may be the untouched starter.",
			"cy|cy|a.cpp|The code is the same as that of 1 other student, so it may be the untouched starter.",
			"di|di|",
		},
	},
}

func TestEveryPlatformsDownload(t *testing.T) {
	for name, test := range downloads {
		t.Run(name, func(t *testing.T) {
			for _, path := range []string{test.files.folder(t), test.files.zipFile(t)} {
				class := openClass(t, path)
				wantLines(t, rows(class), test.want...)
				wantLines(t, class.PassedOver, test.passedOver...)
				if !IsClass(t.Context(), path) {
					t.Error("it is no class")
				}
			}
		})
	}
}

func TestGitHubClassroomsOwnFolderIsAClassEvenOfOne(t *testing.T) {
	path := filepath.Join(tree{"hw-submissions/hw-ann/a.cpp": ""}.folder(t), "hw-submissions")
	wantLines(t, roll(t, path), "ann|ann|hw-ann|a.cpp")
	if !IsClass(t.Context(), path) {
		t.Error("it is no class")
	}
}

func TestAttemptsInAnUnknownOrderAreADoubt(t *testing.T) {
	path := tree{"11-90 - Ann - 05-10-2024 0900/a.cpp": "", "11-90 - Ann - 06-09-2024 0900/b.cpp": ""}.zipFile(t)
	wantLines(t, rows(openClass(t, path)), "Ann|11|b.cpp|The order of the attempts cannot be told; that of 06-09-2024 0900 was taken.")
}

func TestBrightspaceDates(t *testing.T) {
	want := time.Date(2024, time.October, 1, 21, 5, 0, 0, time.UTC).Unix()
	for _, date := range []string{
		"Oct 1, 2024 905 PM", "Oct 1, 2024 9_05 PM", "1 October, 2024 2105", "mardi 1 octobre 2024 21h05",
		"1 de octubre de 2024 905 p. m.", "1 Eki 2024 2105", "2024-10-01 2105",
	} {
		if brightspaceTime(date) != want {
			t.Errorf("%s is %v", date, time.Unix(brightspaceTime(date), 0).UTC())
		}
	}
	if brightspaceTime("Oct 1, 2024 1205 AM") != want-21*60*60 {
		t.Error("12 AM is not midnight")
	}
}

func TestNoLooseFileIsPassedOverInSilence(t *testing.T) {
	files := tree{
		"ann.cpp": emptyMain, "ann.h": "", "bea.txt": textProgram, "dan.cpp.txt": textProgram, "eve.cpp.gz": "", "fay.tbz2": "",
		"gus.lee": "\x7fELF", "gus.kim": "\x7fELF", "hal.cpp": `#include "Stack.h"` + "\n" + emptyMain, "Stack.h": "", "Stack.cpp": `#include "Stack.h"`,
		"a.out": "\x7fELF", "notes.txt": "main", "README.txt": textProgram, "handout.pdf.gz": "", "mazeDrawer/draw.cpp": "", ".DS_Store": "",
	}
	for _, path := range []string{files.folder(t), files.zipFile(t)} {
		class := openClass(t, path)
		wantLines(t, rows(class), "ann||ann.cpp,ann.h", "bea||bea.txt", "dan||dan.cpp.txt", "eve||eve.cpp.gz", "fay||fay.tbz2", "gus.kim||gus.kim", "gus.lee||gus.lee",
			"hal||hal.cpp|The work includes stack.h, which lies loose in the download and went to no student.")
		wantLines(t, class.PassedOver, "README.txt", "Stack.cpp", "Stack.h", "a.out", "handout.pdf.gz", "mazeDrawer/draw.cpp", "notes.txt")
	}
}

func TestLooseJavaAndPythonAreStudentsToo(t *testing.T) {
	class := openClass(t, tree{"ann.cpp": "", "bob.py": "import turtle", "cy.java": "", "di.py": "import pygame", "grade.py": "", "cy.class": ""}.folder(t))
	wantLines(t, rows(class), "ann||ann.cpp", "bob||bob.py", "cy||cy.java", "di||di.py")
	wantLines(t, class.PassedOver, "cy.class", "grade.py")
}

func TestAProgramWithItsScriptsIsNoClass(t *testing.T) {
	if IsClass(t.Context(), tree{"cpp/main.cpp": "", "scripts/show.py": ""}.folder(t)) {
		t.Error("it is a class")
	}
}

func TestFormerKeys(t *testing.T) {
	t.Setenv("LC_ALL", "en_US.UTF-8")
	for _, test := range []struct {
		files tree
		want  []string
	}{
		{tree{"ann/a.cpp": ""}, nil},
		{tree{"ann_LATE_1001_51_a.cpp": ""}, nil},
		{tree{"A_7_assignsubmission_file/a.cpp": "", "A_7_assignsubmission_pdf/a.pdf": ""}, nil},
		{tree{"A_7_assignsubmission_git_a.cpp": ""}, []string{"A_7_assignsubmission_git_a"}},
		{tree{"team_2_1001_51_a.cpp": ""}, []string{"2"}},
		{tree{"team_2_1001_51_a.cpp": "", "zed_2_52_a.cpp": ""}, nil},
		{tree{"anon_aB3xZ_51_a.cpp": "", "anon_aB3xZ_52_a.h": ""}, []string{"anon_aB3xZ_51_a"}},
		{tree{"11-90 - A - Oct 9, 2024 9:05 AM/a.cpp": ""}, []string{"11-90 - A - Oct 9, 2024 9_05 AM"}},
		{
			tree{"hw_a_attempt_2024-10-05-09-00-00_a.zip": "", "hw_a_attempt_2024-10-06-09-00-00_a.zip": ""},
			[]string{"hw_a_attempt_2024-10-06-09-00-00_a", "hw_a_attempt_2024-10-05-09-00-00_a"},
		},
		{tree{"submission_1001/a.cpp": "", gradescopeIndex: "submission_1001:\n  :submitters:\n  - :name: A\n"}, []string{"submission_1001"}},
		{tree{"hw/\x88\xa2/a.cpp": "", "hw/zed/a.cpp": ""}, []string{"łó", "טó", "Ив"}},
	} {
		wantLines(t, openClass(t, test.files.zipFile(t)).Students[0].FormerKeys, test.want...)
	}
}

func TestTenThousandFilesAreQuick(t *testing.T) {
	for format, students := range map[string]int{
		"s_%[1]d_%[1]d_main-1.cpp": 10_000, "ann_1001_%d_main-1.cpp": 1, "s%d.cpp": 10_000,
		"hw_s%d_attempt_2024-10-05-09-00-00.txt": 10_000, "11-90 - Ann - %d-2024/a.cpp": 1,
	} {
		files := tree{}
		for i := range 10_000 {
			files[fmt.Sprintf(format, 100_000+i)] = ""
		}
		path := files.zipFile(t)
		start := time.Now()
		got := len(openClass(t, path).Students)
		if got != students || time.Since(start) > 20*time.Second {
			t.Errorf("%s: %d students in %v", format, got, time.Since(start))
		}
	}
}

// Whatever the names, receipts and index say, a file is some student's or is named.
func FuzzNoFileIsLost(f *testing.F) {
	for _, test := range downloads {
		for name, content := range test.files {
			f.Add(name, content, "submission_1/a.cpp")
			f.Add(filepath.Base(name), content, "submission_1/a.cpp")
		}
	}
	f.Fuzz(func(t *testing.T, first, content, second string) {
		d := newDownload("hw-submissions", []file{textFile(first, content), textFile(second, content)})
		students, passedOver := d.students()
		for _, f := range d.files {
			isGiven := slices.ContainsFunc(students, func(s Submission) bool {
				return slices.ContainsFunc(s.files, func(own file) bool { return own.rawName == f.rawName })
			})
			isNobodys := slices.ContainsFunc(d.labels[topOf(f.name)], func(l label) bool { return l.isRecord || isLitter(l.ownName) })
			if !isGiven && !isNobodys && !isFolderName(f.name) && !slices.Contains(passedOver, d.wrapper+f.name) {
				t.Errorf("%q is lost", f.name)
			}
		}
	})
}

func FuzzBrightspaceTime(f *testing.F) {
	f.Add("Oct 1, 2024 905 PM")
	f.Add("2024-10-01 2105")
	f.Fuzz(func(t *testing.T, date string) {
		if brightspaceTime(date) < 0 {
			t.Errorf("%q is before 1970", date)
		}
	})
}
