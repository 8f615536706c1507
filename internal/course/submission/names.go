package submission

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
)

// What a file is, as far as its name tells. Names here are relative, with forward slashes.

var (
	archiveExtensions = strings.Fields(".tar.gz .tar.bz2 .tar.xz .tar.zst .tgz .tbz2 .tbz .txz .tzst .tar .zip .zipx .rar .7z .gz .bz2 .xz .zst")

	// No build needs these. An old object file would even keep make from compiling its source.
	irrelevantExtensions = strings.Fields(`.o .obj .gch .pch .ipch .pdb .idb .ilk .tlog .log .sdf .suo .db .opendb
		.lastbuildstate .stackdump .class .pyc .pdf .doc .docx .png .jpg .jpeg .gif .svg .mp4 .mov`)

	toolFolder = regexp.MustCompile(`(?i)^(__MACOSX|CMakeFiles|DerivedData|xcuserdata|ipch|node_modules|__pycache__|site-packages|venv|maze-build-\d+|\.[^. ].*|.*\.dSYM|Thumbs\.db|desktop\.ini)$`)
	mazeOutput = regexp.MustCompile(`(?i)^(maze|path)[^.]*(\d[^.]*\.txt|_path[^.]*|_\d+)$`)
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)
)

func isArchive(name string) bool { return withoutArchiveExtension(name) != name }

// isCompressed is true of an archive that is one file, such as main.cpp.gz.
func isCompressed(name string) bool {
	rest := withoutArchiveExtension(name)
	return slices.Contains([]string{".gz", ".bz2", ".xz", ".zst"}, strings.ToLower(name[len(rest):]))
}

// holdsFiles is true of an archive that may hold work, so not of handout.pdf.gz.
func holdsFiles(name string) bool {
	inner := withoutArchiveExtension(name)
	return isArchive(name) && (!isCompressed(name) || lang.IsSource(inner) || project.Extension(inner) == "")
}

func withoutArchiveExtension(name string) string {
	for _, ending := range archiveExtensions {
		start := len(name) - len(ending)
		if start > 0 && strings.EqualFold(name[start:], ending) {
			return name[:start]
		}
	}
	return name
}

// isLitter reports whether a system or a tool, and not a person, made a file.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), toolFolder.MatchString)
}

// isIrrelevant reports whether a file is left out of the copy that is built.
func isIrrelevant(name string) bool {
	coursesDrawer := project.IsDrawer(name) && !lang.IsCode(name)
	oldOutput := mazeOutput.MatchString(path.Base(name))
	return isLitter(name) || coursesDrawer || oldOutput || slices.Contains(irrelevantExtensions, project.Extension(name))
}

// affectsBuild reports whether a change to a file may change the program.
func affectsBuild(name string) bool {
	mayBeProgram := slices.Contains([]string{"", ".exe", ".out"}, project.Extension(name)) && path.Base(name) != "core"
	return !isIrrelevant(name) && (lang.IsCode(name) || project.ListsSources(name) || isArchive(name) || mayBeProgram)
}
