package submission

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
	"maze/internal/disk"
)

// codeBeside lists the sources and headers in a file's folder.
func codeBeside(path string) []string {
	entries, _ := os.ReadDir(filepath.Dir(path)) // a folder that cannot be listed shows none
	var paths []string
	for _, entry := range entries {
		neighbour := filepath.Join(filepath.Dir(path), entry.Name())
		if lang.IsCode(entry.Name()) && !isLitter(entry.Name()) && isPlainFile(neighbour) {
			paths = append(paths, neighbour)
		}
	}
	return paths
}

func isPlainFile(path string) bool {
	info, err := os.Lstat(path) // a link may lead to anybody's file
	return err == nil && info.Mode().IsRegular()
}

// sourceWithNeighbours lists a source first, then the code beside it that is no other program,
// and whatever these include from other folders of its project.
func sourceWithNeighbours(main string) ([]file, error) {
	_, err := os.Stat(main)
	if err != nil {
		return nil, err
	}
	paths := []string{main}
	for _, neighbour := range codeBeside(main) {
		if neighbour != main && !diskFile(neighbour, neighbour).outline().HasMain {
			paths = append(paths, neighbour)
		}
	}
	root := filepath.Dir(main)
	for i := 0; i < len(paths); i++ {
		for _, used := range diskFile(paths[i], paths[i]).outline().Uses {
			included := filepath.Join(filepath.Dir(paths[i]), used)
			if !isPlainFile(included) {
				included = filepath.Join(filepath.Dir(main), used) // as Python and Java look for it
			}
			if lang.IsCode(included) && isInProject(main, included) && isPlainFile(included) && !slices.Contains(paths, included) {
				paths = append(paths, included)
				paths = append(paths, implementationsOf(included, paths)...)
				root = folderAbove(root, included)
			}
		}
	}
	files := make([]file, len(paths))
	for i, path := range paths {
		name, err := filepath.Rel(root, path)
		if err != nil {
			return nil, err
		}
		files[i] = diskFile(filepath.ToSlash(name), path)
	}
	return files, nil
}

var sourceFolder = regexp.MustCompile(`(?i)^(src|sources?)$`)

// isInProject keeps a/main.cpp from ../b/Stack.h, which may be a classmate's. Only a folder such as src lies inside its project.
func isInProject(main, path string) bool {
	project := filepath.Dir(main)
	if sourceFolder.MatchString(filepath.Base(project)) {
		project = filepath.Dir(project)
	}
	below, err := filepath.Rel(disk.FS{}.RealName(project), disk.FS{}.RealName(path))
	return err == nil && filepath.IsLocal(below)
}

// implementationsOf finds Stack.cpp beside Stack.h, unless it is known.
func implementationsOf(header string, known []string) []string {
	return slices.DeleteFunc(codeBeside(header), func(path string) bool {
		return !project.SameStem(filepath.Base(path), filepath.Base(header)) || slices.Contains(known, path)
	})
}

// folderAbove climbs from a folder until path is below it.
func folderAbove(folder, path string) string {
	for folder != filepath.Dir(folder) && !strings.HasPrefix(path, folder+string(filepath.Separator)) {
		folder = filepath.Dir(folder)
	}
	return folder
}
